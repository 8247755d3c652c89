/* What the ball really meets, as plain shapes, for overlays and for checks on a layout. */
#ifndef OUTLANE_PHYSICS_HULLS_H
#define OUTLANE_PHYSICS_HULLS_H

#include "physics/physics.h"

typedef enum HullRole {
    HULL_FIXED,    /* always solid */
    HULL_SWITCHED, /* solid at times, or from one side: a drop target, a gate, a named wall */
    HULL_MOVING,
    HULL_SENSOR, /* trips when the ball's centre crosses the line or enters the disc */
} HullRole;

/* Two discs and all that lies between them. A line has no radius, and a disc has a equal to b. */
typedef struct Hull {
    Vec2 a, b;
    float radius_a, radius_b;
    int element, layer;
    HullRole role;
    bool present; /* false for a switched one that lets the ball through just now */
} Hull;

typedef void HullVisitor(void *context, const Hull *hull);

/* Visits every hull where it is now or, if physics is NULL, as a game starts. */
void physics_hulls(const Table *table, const PhysicsState *physics, HullVisitor *visit,
                   void *context);
/* Whether a ball could lie there: on that layer, touching nothing solid and inside no block. */
bool physics_ball_fits(const PhysicsState *physics, const Table *table, Vec2 at, int layer);

#endif
