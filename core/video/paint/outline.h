/* A shape's distance field: what gives parts their bevels, bands, shadows and glows. */
#ifndef OUTLANE_VIDEO_PAINT_OUTLINE_H
#define OUTLANE_VIDEO_PAINT_OUTLINE_H

#include "base/simd.h"
#include "video/canvas/canvas.h"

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
    int pitch;        /* a multiple of 4; pixels past the area's width are out of reach */
    float reach;      /* distances are held to this, on both sides */
    float *distances; /* in pixels, negative inside */
    int32_t *nearest; /* the edge that gave each distance that is within reach */
    int8_t *windings;
    size_t capacity;
    OutlineEdge *edges;
    int edge_count, edge_capacity;
    bool filled;
} Outline;

/* The normals of four pixels' nearest edges, and their positions along the contour. */
typedef struct EdgeNormals {
    F32x4 outward_x, outward_y; /* a unit vector, or zero on the edge itself */
    F32x4 along; /* in pixels along the contour; it runs on past the ends of an open one */
} EdgeNormals;

/* Measures the pixels within an area that are inside the shape or up to reach pixels from it. The
   result's area starts a multiple of 4 pixels from that area's left. Caps are round and dashes are
   ignored. Visited pixels are charged to *budget; if that or memory runs out, the area is empty. */
void outline_measure(Outline *outline, Rect within, Transform transform, Shape shape, float reach,
                     int64_t *budget);
/* Puts out of reach whatever is not between two distances along the contour. */
void outline_trim(Outline *outline, float from, float to);
void outline_free(Outline *outline);

static inline size_t outline_index(const Outline *outline, int x, int y)
{
    return (size_t)(y - outline->area.y) * (size_t)outline->pitch + (size_t)(x - outline->area.x);
}

/* For the four pixels that start at (x, y). The result is meaningless where out of reach. */
static inline EdgeNormals outline_normals(const Outline *outline, int x, int y)
{
    size_t index = outline_index(outline, x, y);
    const OutlineEdge *a = &outline->edges[outline->nearest[index]];
    const OutlineEdge *b = &outline->edges[outline->nearest[index + 1]];
    const OutlineEdge *c = &outline->edges[outline->nearest[index + 2]];
    const OutlineEdge *d = &outline->edges[outline->nearest[index + 3]];
#define GATHER(member) ((F32x4){a->member, b->member, c->member, d->member})
    F32x4 offset_x = (float)x + 0.5f + F32X4_INDICES - GATHER(from.x);
    F32x4 offset_y = (float)y + 0.5f - GATHER(from.y);
    F32x4 direction_x = GATHER(direction.x);
    F32x4 direction_y = GATHER(direction.y);
    F32x4 ahead = offset_x * direction_x + offset_y * direction_y;
    F32x4 held = f32x4_min(f32x4_max(ahead, f32x4_of(0)), GATHER(length));
    F32x4 along = GATHER(along) + ahead;
#undef GATHER
    F32x4 away_x = offset_x - direction_x * held;
    F32x4 away_y = offset_y - direction_y * held;
    F32x4 scale = 1 / f32x4_sqrt(away_x * away_x + away_y * away_y + 1e-6f);
    if (outline->filled) {
        I32x4 inside = f32x4_load(outline->distances + index) < -a->radius;
        scale = f32x4_select(inside, -scale, scale);
    }
    return (EdgeNormals){away_x * scale, away_y * scale, along};
}

#endif
