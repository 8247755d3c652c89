/* The blending loops that take most of a frame's time. Each has a plain C form and a SIMD form that
 * gives the same bits. */
#ifndef OUTLANE_VIDEO_COMPOSITE_BLEND_H
#define OUTLANE_VIDEO_COMPOSITE_BLEND_H

#include "video/canvas/surface.h"
#include "video/composite/occlusion.h"

#define TILE_SIDE 16
#define TILE_PIXELS (TILE_SIDE * TILE_SIDE)
#define FULL_LEVEL 32
/* So many patches at full level still add up within 16 bits. */
#define MOST_PATCHES 8

/* The columns and rows of the tiles that an area of the picture touches. */
static inline Rect tiles_touched(Rect area)
{
    if (rect_empty(area)) {
        return (Rect){0};
    }
    int column = area.x / TILE_SIDE;
    int row = area.y / TILE_SIDE;
    return (Rect){column, row, (area.x + area.width - 1) / TILE_SIDE + 1 - column,
                  (area.y + area.height - 1) / TILE_SIDE + 1 - row};
}

/* What a lamp adds to one tile, or takes from it, in 128ths of each channel's range. */
typedef struct Patch {
    int8_t change[TILE_SIDE][3][TILE_SIDE]; /* by row, then red, green and blue */
} Patch;

typedef struct LitPatch {
    const Patch *patch;
    int level; /* 1 to FULL_LEVEL */
} LitPatch;

/* A rectangle of a sprite, and where it goes. */
typedef struct Blit {
    Surface out;
    const uint16_t *colours; /* NULL if it is all the tint */
    const uint8_t *alphas;
    int pitch;
    uint16_t tint;
    int opacity;   /* up to 256 */
    bool occluded; /* occluders above its height hide it */
    Occlusion occlusion;
    int occluder_pitch;
    int height, fall; /* in 256ths: that of its first row, and how much lower each next one is */
} Blit;

static inline int blit_height(const Blit *blit, int row)
{
    return maxi(blit->height - blit->fall * row, 0) >> 8;
}

/* Writes a tile: the unlit pixels plus each patch at its level, dithered. The two may be the same
   pixels. */
void blend_light(uint16_t *out, int out_pitch, const uint16_t *unlit, int unlit_pitch,
                 const LitPatch *patches, int count);
/* Blends colours on to a row. */
void blend_over(uint16_t *out, const uint16_t *colours, const uint8_t *alphas, int count);
/* Blends one colour on to a row. */
void blend_tint(uint16_t *out, uint16_t colour, const uint8_t *alphas, int count);
void blend_blit(const Blit *blit);

void blend_light_plain(uint16_t *out, int out_pitch, const uint16_t *unlit, int unlit_pitch,
                       const LitPatch *patches, int count);
void blend_over_plain(uint16_t *out, const uint16_t *colours, const uint8_t *alphas, int count);
void blend_tint_plain(uint16_t *out, uint16_t colour, const uint8_t *alphas, int count);
/* Only the columns from first on. */
void blend_blit_plain(const Blit *blit, int first);

/* Thresholds from 0 to 127 for light, by row and column. They are unlike those of the picture's own
   dither, or the two would add up to a coarser one. */
extern const int16_t light_dither[4][8];

#endif
