/* A rectangle of RGB565 pixels that someone else owns. */
#ifndef OUTLANE_VIDEO_CANVAS_SURFACE_H
#define OUTLANE_VIDEO_CANVAS_SURFACE_H

#include <stddef.h>
#include <stdint.h>

#include "base/vec.h"

/* Pixel coordinates are clamped to this, so that they fit an int and floats keep some fraction. */
#define FAR_PIXELS 1e6f

typedef struct Rect {
    int x, y, width, height;
} Rect;

typedef struct Surface {
    uint16_t *pixels;
    int width, height;
    int pitch; /* in pixels */
} Surface;

static inline Vec2 pixel_held(Vec2 pixel)
{
    return vec(clampf(pixel.x, -FAR_PIXELS, FAR_PIXELS), clampf(pixel.y, -FAR_PIXELS, FAR_PIXELS));
}

static inline bool rect_empty(Rect r) { return r.width <= 0 || r.height <= 0; }

static inline Rect rect_overlap(Rect a, Rect b)
{
    int x = maxi(a.x, b.x);
    int y = maxi(a.y, b.y);
    return (Rect){x, y, maxi(0, mini(a.x + a.width, b.x + b.width) - x),
                  maxi(0, mini(a.y + a.height, b.y + b.height) - y)};
}

/* Neither may be empty. */
static inline Rect rect_around(Rect a, Rect b)
{
    int x = mini(a.x, b.x);
    int y = mini(a.y, b.y);
    return (Rect){x, y, maxi(a.x + a.width, b.x + b.width) - x,
                  maxi(a.y + a.height, b.y + b.height) - y};
}

static inline Rect rect_moved(Rect r, int x, int y)
{
    return (Rect){r.x + x, r.y + y, r.width, r.height};
}

/* The pixels that a box touches. Its coordinates must fit an int. */
static inline Rect rect_covering(Box box)
{
    int x = floori(box.min.x);
    int y = floori(box.min.y);
    return (Rect){x, y, ceili(box.max.x) - x, ceili(box.max.y) - y};
}

static inline Rect surface_rect(Surface s) { return (Rect){0, 0, s.width, s.height}; }
static inline uint16_t *surface_row(Surface s, int y) { return s.pixels + (ptrdiff_t)y * s.pitch; }

/* The rectangle must lie within the surface. */
static inline Surface surface_part(Surface s, Rect r)
{
    return (Surface){surface_row(s, r.y) + r.x, r.width, r.height, s.pitch};
}

#endif
