/* Draws small shapes straight on to RGB565. Unlike a Canvas it does not allocate, so it can be used
 * in a frame. Everything is clipped to the surface, and a colour's alpha is its opacity. */
#ifndef OUTLANE_VIDEO_COMPOSITE_BRUSH_H
#define OUTLANE_VIDEO_COMPOSITE_BRUSH_H

#include "video/canvas/canvas.h"

#define BLACK 0x000000ffU
#define WHITE 0xffffffffU

#define FULL_WEIGHT 32
#define SPREAD_MASK 0x07e0f81fU

/* RGB565 with green moved to the upper half, so that all three channels multiply at once. */
static inline uint32_t pixel_spread(uint16_t pixel)
{
    return (pixel | (uint32_t)pixel << 16) & SPREAD_MASK;
}

/* A spread colour laid over a pixel, with a weight up to FULL_WEIGHT. */
static inline uint16_t pixel_mixed(uint16_t below, uint32_t above, uint32_t weight)
{
    uint32_t sum = above * weight + pixel_spread(below) * (FULL_WEIGHT - weight);
    sum = (sum / FULL_WEIGHT) & SPREAD_MASK;
    return (uint16_t)(sum | sum >> 16);
}

static inline Rect rect_inset(Rect r, int x, int y)
{
    return (Rect){r.x + x, r.y + y, maxi(r.width - 2 * x, 0), maxi(r.height - 2 * y, 0)};
}

static inline Rect rect_centred(Rect within, int width, int height)
{
    return (Rect){within.x + (within.width - width) / 2, within.y + (within.height - height) / 2,
                  width, height};
}

static inline Vec2 rect_middle(Rect r)
{
    return vec((float)r.x + (float)r.width / 2, (float)r.y + (float)r.height / 2);
}

static inline Box rect_box(Rect r)
{
    return (Box){{(float)r.x, (float)r.y}, {(float)(r.x + r.width), (float)(r.y + r.height)}};
}

/* Each cuts a slice, of at most what there is, from one side of a rectangle and returns it. */
Rect cut_top(Rect *from, int height);
Rect cut_bottom(Rect *from, int height);
Rect cut_left(Rect *from, int width);
Rect cut_right(Rect *from, int width);

/* Allocates a black surface, so it is not for use in a frame. Pixels are NULL on failure. */
Surface surface_create(int width, int height);
void surface_free(Surface *picture);

void brush_fill(Surface surface, Rect area, Colour colour);
/* Fills all that is not in the area. */
void brush_surround(Surface surface, Rect area, Colour colour);
void brush_round(Surface surface, Rect area, int radius, Colour colour);
/* Shaded from top to bottom. */
void brush_shaded(Surface surface, Rect area, int radius, Colour top, Colour bottom);
/* A line of that width just inside the area. */
void brush_frame(Surface surface, Rect area, int radius, int width, Colour colour);
/* A disc if the inner radius is 0. */
void brush_ring(Surface surface, Vec2 centre, float inner, float outer, Colour colour);
/* An arrowhead about a centre, pointing along a unit vector. */
void brush_arrow(Surface surface, Vec2 centre, Vec2 direction, float size, Colour colour);
/* The colour counts as opaque. */
void brush_stencil(Surface surface, Stencil stencil, Colour colour);
/* Halves the brightness. */
void brush_dim(Surface surface, Rect area);
/* Copies a whole picture, with its top left corner at (x, y) and its corners rounded. */
void brush_copy(Surface surface, Surface picture, int x, int y, int radius);

#endif
