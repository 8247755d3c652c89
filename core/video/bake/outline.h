/* A shape's distance field: what gives parts their bevels, bands, shadows and glows. */
#ifndef OUTLANE_VIDEO_BAKE_OUTLINE_H
#define OUTLANE_VIDEO_BAKE_OUTLINE_H

#include "video/canvas.h"

/* In pixels. */
typedef struct OutlineEdge {
    Vec2 from, direction;
    float length;
    float along;         /* of its start, from the start of its contour */
    float radius, taper; /* of the stroke at its start, and the change for each pixel */
} OutlineEdge;

/* Start one zeroed. It keeps its memory from one shape to the next. */
typedef struct Outline {
    Rect area;
    float reach;       /* distances are held to this, on both sides */
    float *distances;  /* in pixels, negative inside */
    uint16_t *nearest; /* the edge that gave each distance that is within reach */
    int8_t *windings;
    size_t capacity;
    OutlineEdge *edges;
    int edge_count, edge_capacity;
    bool filled;
} Outline;

/* Where a pixel lies against its nearest edge. */
typedef struct Bearing {
    Vec2 outward; /* a unit vector, or zero on the edge itself */
    float along;  /* in pixels along the contour; it runs on past the ends of an open one */
} Bearing;

/* Measures the pixels within an area that are up to reach pixels from the shape, or inside it.
   Caps are round and dashes are ignored. It takes the pixels that it visits from *allowance, and
   leaves an empty area if that, or memory, runs out. */
void outline_measure(Outline *outline, Rect within, Transform transform, Shape shape, float reach,
                     int64_t *allowance);
void outline_free(Outline *outline);

static inline size_t outline_index(const Outline *outline, int x, int y)
{
    return (size_t)(y - outline->area.y) * (size_t)outline->area.width +
           (size_t)(x - outline->area.x);
}

/* For a pixel of the area. It means nothing where the distance is out of reach. */
static inline Bearing outline_bearing(const Outline *outline, int x, int y)
{
    size_t index = outline_index(outline, x, y);
    const OutlineEdge *edge = &outline->edges[outline->nearest[index]];
    Vec2 offset = vec_sub(vec((float)x + 0.5f, (float)y + 0.5f), edge->from);
    float ahead = vec_dot(offset, edge->direction);
    Vec2 away = vec_unit(vec_along(offset, edge->direction, -clampf(ahead, 0, edge->length)));
    bool inside = outline->filled && outline->distances[index] < -edge->radius;
    return (Bearing){inside ? vec_scale(away, -1) : away, edge->along + ahead};
}

#endif
