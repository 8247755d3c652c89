/* A toy's baked poses, and how they are put on the picture. */
#ifndef OUTLANE_VIDEO_COMPOSITE_TOYS_H
#define OUTLANE_VIDEO_COMPOSITE_TOYS_H

#include "stage/effects/scenery.h"
#include "video/composite/sprite.h"
#include "video/projection/projection.h"

/* A toy that stays in one place is part of the picture. One that travels is drawn in each frame,
   and its sprites lie about the origin. */
typedef struct ToySprites {
    const Toy *toy;
    Sprite *sprites; /* every pose at each size in turn, the furthest first */
    int sizes;
    bool large;    /* it counts as a large area, which Reduce Flashing keeps calm */
    ToyPose shown; /* as last drawn */
    bool spotlit;  /* likewise: no tint falls on it */
} ToySprites;

void toy_draw_travelling(const DrawTarget *view, const ToySprites *toy, const Table *table,
                         const Projection *projection);

#endif
