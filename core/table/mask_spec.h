/* A table's "mask" section: walls written as rows of pixels. */
#ifndef OUTLANE_TABLE_MASK_SPEC_H
#define OUTLANE_TABLE_MASK_SPEC_H

#include "table/table.h"

#define MASK_MAX_SIDE 1024
#define MASK_TILE_SIDE 8

#define MASK_RISE_FRAMES 5 /* that a flipper takes to go up */

typedef struct MaskTile {
    const char *name;
    LIST_OF(const char *) rows;
} MaskTile;

typedef struct MaskBlock {
    Vec2 at;
    LIST_OF(MaskTile) tiles;
    LIST_OF(const char *) rows;
    int element; /* that it adds to, or NONE */
    Place place;
    /* What the rows come to: a byte for each pixel, 1 where it is solid. */
    const uint8_t *solid;
    int width, height;
} MaskBlock;

typedef struct MaskWorld MaskWorld;

struct MaskSpec {
    LIST_OF(MaskBlock) blocks;
    int gravity;      /* 256ths of a pixel a frame, each frame */
    int fall_frames;  /* that a flipper takes to come down */
    MaskWorld *world; /* filled by mask_prepare */
};

#endif
