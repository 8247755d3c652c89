/* The whole table's picture, kept up to date tile by tile as lamps fade and parts move. */
#ifndef OUTLANE_VIDEO_COMPOSITE_PICTURE_H
#define OUTLANE_VIDEO_COMPOSITE_PICTURE_H

#include "physics/physics.h"
#include "video/composite/blend.h"
#include "video/composite/sprite.h"

/* Reads a visible quantity of an element, such as its position, from 0 to 1. */
typedef float Reading(const Element *element, const PhysicsState *physics);

typedef struct Light {
    const Element *element;
    Reading *reading; /* NULL for a lamp, whose glow is in the scene */
    bool baked_on;    /* it is lit in the base picture, and its patches turn it off */
    bool inverts;     /* its label goes from pale to dark as it lights */
    int level;        /* as last drawn */
    int first_link, end_link;
} Light;

typedef struct MovingPart {
    const Element *element;
    Reading *reading; /* chooses the frame: 0 for the first and 1 for the last */
    Sprite *frames;
    int frame_count;
    int frame; /* as last drawn */
    int height;
    bool depth_sorted; /* drawn among the balls in each frame, and not into the picture */
    bool slides;       /* its frames show only its rotation; its travel is an offset */
} MovingPart;

/* Puts a light's patch, or a part, on a tile's list. */
typedef struct TileLink {
    const Patch *patch;
    int owner, tile;
    int next; /* or NONE */
} TileLink;

typedef struct Tile {
    int lights, parts; /* the first link of each list, or NONE */
} Tile;

typedef struct Picture {
    Rect area;         /* of the table itself */
    Surface base, lit; /* these and the occlusion are rounded up to whole tiles */
    Occlusion occlusion;
    int columns, rows;
    Tile *tiles;
    bool changed;         /* a light or a part has, since whoever reads this cleared it */
    bool *stale;          /* for each tile */
    uint8_t *marks;       /* likewise, for video/composite/dirty_tiles.h */
    uint8_t *max_heights; /* the highest occluder on each tile */
    TileLink *links;
    int link_count, link_capacity;
    LIST_OF(Light) lights;
    LIST_OF(MovingPart) parts;
    Arena arena; /* for patches and sprites: its limit also bounds the cost of a frame */
} Picture;

/* With room for that many lights and parts. Free it even if this fails. */
bool picture_create(Picture *picture, int width, int height, int lights, int parts);
void picture_free(Picture *picture);
/* Adds a patch to the last light. False if memory runs out. */
bool picture_add_patch(Picture *picture, int column, int row, const Patch *patch);
/* Adds the last part, once it has its frames, to the lists of the tiles that they touch. */
void picture_place_part(Picture *picture);

/* Call this once the base surface and the occlusion are complete. */
void picture_finish(Picture *picture);

/* Marks as stale the tiles whose lights or parts have changed. Glows are by lamp slot. */
void picture_track_state(Picture *picture, const PhysicsState *physics, const uint8_t *glows,
                         bool calm);
/* Recomposes the stale tiles in an area of the lit surface. */
void picture_refresh(Picture *picture, Rect area);

#endif
