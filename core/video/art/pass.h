/* One pass through art, which either draws it or only measures its bounds and cost. */
#ifndef OUTLANE_VIDEO_ART_PASS_H
#define OUTLANE_VIDEO_ART_PASS_H

#include "video/art/item.h"

/* Nanoseconds, roughly, as tests/bench/art.c measures them. */
#define SHAPE_COST 1000.0f
#define PIXEL_COST 1.0f /* blending one pixel */
#define TEXEL_COST 8.0f /* sampling a picture for one pixel */
#define LAYER_COST 3.0f /* clearing and compositing one pixel of a layer */
#define BLUR_COST 2.0f  /* blurring one pixel of a stencil; colour costs double */

/* An empty box, which box_join replaces with the other one. */
#define NO_BOUNDS ((Box){{FAR_PIXELS, FAR_PIXELS}, {-FAR_PIXELS, -FAR_PIXELS}})

typedef struct Budget {
    float spent, allowed;
    bool too_deep;
} Budget;

/* What an item hands down to those inside it. */
typedef struct ArtPass {
    const Art *art;
    Budget *budget;
    int depth;
    Canvas canvas;       /* when measuring, only its size counts */
    Box *bounds;         /* grows, in pixels, when measuring; NULL when drawing */
    const Stencil *clip; /* may be NULL */
    Transform transform;
    bool mirrored;
    Ink fill, stroke, outline;
    float width;
    float opacity;
    Blend blend;
    float blur; /* in pixels, of a shape with one ink */
} ArtPass;

static inline Transform transform_mirror_in(float x)
{
    return (Transform){{-1, 0}, {0, 1}, {2 * x, 0}};
}

/* Charges a cost to the budget. Returns false once that is spent. */
bool pass_spend(const ArtPass *pass, float cost);
/* How many pixels of the canvas a box, in pixels, could cover. */
float pass_pixels(const ArtPass *pass, Box box);
void pass_items(ArtPass pass, ArtItems items);
/* A pass that starts afresh on another canvas, one level deeper. */
ArtPass pass_on_canvas(const ArtPass *pass, Canvas canvas, Transform transform);
/* Draws or measures a shape, text or image, with the pass's transform. */
void pass_figure(ArtPass pass, const ArtItem *item);

#endif
