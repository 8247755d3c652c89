/* Draws solids in perspective, as fragments, and casts their shadows. Sizes are in table units. */
#ifndef OUTLANE_VIDEO_MESH_MESH_H
#define OUTLANE_VIDEO_MESH_MESH_H

#include "video/mesh/fragments.h"
#include "video/mesh/shadow_map.h"
#include "video/paint/paint_context.h"
#include "video/projection/projection.h"

typedef struct MeshContext {
    BakeContext *bake; /* its picture holds the floor, for metal to reflect */
    const Projection *projection;
    Fragments *fragments;
    ShadowMap *shadows; /* NULL to cast none */
    int32_t *cells;     /* CANVAS_MAX_SIDE + 2 zeros, for covering one row */
    float base;         /* the height of the layer that parts stand on */
    Box bounds;         /* corners are held within this, so that nothing pierces the cabinet */
    int least_seen;     /* of 256: how much of a moving part shows through any fixed solid */
} MeshContext;

/* A corner of a face. Unlike the heights below, its z is not counted from the base. */
typedef struct Vertex {
    Vec3 point;
    Vec2 pixel;
    F32x4 colour; /* premultiplied red, green, blue and alpha */
} Vertex;

/* Of a Solid, these use only the finish, colour, translucence and glows. */
Vertex mesh_vertex(const MeshContext *mesh, Vec3 point, Vec3 normal, const Solid *material);
/* With a colour that is already lit. */
Vertex mesh_vertex_shaded(const MeshContext *mesh, Vec3 point, Colour colour, Shading shading);
/* What follows is a solid of its own, that lies over its neighbours and does not join them. */
void mesh_next_solid(const MeshContext *mesh, Vec2 near);
/* The corners go round in either direction. Edges are anti-aliased by area. */
void mesh_draw_quad(const MeshContext *mesh, const Vertex *const corners[4], const Solid *material);
void mesh_cast_quad(const MeshContext *mesh, const Vertex *const corners[4], float strength);
/* Draws a face if it is turned to the eye, and casts its shadow if it is turned to the light. */
void mesh_face(const MeshContext *mesh, const Vertex *const corners[4], Vec3 normal,
               const Solid *material);
/* The pixels that a box of the floor can touch between two heights. */
Rect mesh_area(const Projection *projection, Box box, float low, float high);

#endif
