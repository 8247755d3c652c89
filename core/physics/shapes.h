/* What the ball really meets, as plain shapes, for overlays and for checks on a layout. */
#ifndef OUTLANE_PHYSICS_SHAPES_H
#define OUTLANE_PHYSICS_SHAPES_H

#include "physics/physics.h"

typedef enum ShapeRole {
    SHAPE_FIXED,    /* always solid */
    SHAPE_SWITCHED, /* solid at times, or from one side: a drop target, a gate, a named wall */
    SHAPE_MOVING,
    SHAPE_SENSOR, /* trips when the ball's centre crosses the line or enters the disc */
} ShapeRole;

/* Two discs and the hull between them. A line has no radius, and a disc has a equal to b. */
typedef struct Shape {
    Vec2 a, b;
    float radius_a, radius_b;
    int element, layer;
    ShapeRole role;
    bool present; /* false for a switched shape that lets the ball through just now */
} Shape;

typedef void ShapeVisitor(void *context, const Shape *shape);

/* Visits every shape where it is now or, if physics is NULL, as a game starts. */
void physics_shapes(const Table *table, const PhysicsState *physics, ShapeVisitor *visit,
                    void *context);
/* Whether a ball could lie there: on that layer, touching nothing solid and inside no block. */
bool physics_ball_fits(const PhysicsState *physics, const Table *table, Vec2 at, int layer);

#endif
