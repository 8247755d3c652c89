/* Finds where a ball overlaps the table, moves it out and bounces it. */
#ifndef OUTLANE_PHYSICS_CONTACT_H
#define OUTLANE_PHYSICS_CONTACT_H

#include "physics/step.h"

/* In multiples of rest_speed. A slower ball does not push a still part or ball, which acts as a
   wall instead. This lets a cradled ball or a pile of balls settle. */
#define LEANING 8.0f

/* The contact of a ball with the round end of a line, given the offset from that line. */
static inline Contact contact_at_offset(Vec2 offset, float reach)
{
    float distance = vec_length(offset);
    Vec2 normal = distance > 0 ? vec_scale(offset, 1 / distance) : vec(0, -1);
    return (Contact){.normal = normal, .depth = reach - distance};
}

typedef struct Resolution {
    int part;    /* the last moving part that the ball met, or NONE */
    int other;   /* a different one that it met before that, or NONE */
    bool pinned; /* the ball did not fit, and has gone back */
} Resolution;

static inline bool collider_is_near(const Collider *collider, const Ball *ball, float reach)
{
    Vec2 offset = collider_offset(collider, ball->at);
    reach += collider->radius;
    return vec_dot(offset, offset) < reach * reach && collider->layer == ball->layer;
}

/* A quick test that the ball is clear of a lowered bat, by its side or its bounding capsule. */
static ALWAYS_INLINE bool misses_lowered_bat(const Step *step, const Collider *collider,
                                             const Ball *ball)
{
    int slot = step_element(step, collider->element)->slot;
    const BatShape *bat = &step->world->bats[slot];
    if (bat->lowered.length == 0 || step->physics->devices[slot].position != 0) {
        return false;
    }
    float radius = step->spec->ball.radius;
    Vec2 arm = vec_sub(ball->at, bat->lowered.from);
    float from_side = vec_dot(arm, bat->lowered.direction) * bat->taper +
                      fabsf(vec_cross(bat->lowered.direction, arm)) * bat->upright;
    return from_side > bat->lowered.radius + radius * (1 + RESTING_GAP) ||
           !collider_is_near(&bat->lowered, ball, radius);
}

/* False if the ball surely touches none of a cell's colliders. */
static ALWAYS_INLINE bool contact_is_near(const Step *step, const Ball *ball, GridCell cell)
{
    for (const uint32_t *item = cell.first; item < cell.end; item++) {
        const Collider *collider = &step->world->colliders.items[*item];
        if (collider_is_near(collider, ball, step->spec->ball.radius) &&
            (collider->kind != COLLIDER_MOVING || !misses_lowered_bat(step, collider, ball))) {
            return true;
        }
    }
    return false;
}

/* Fills in the contact if the collider is solid for this ball and less than gap away. The ball
   came from `from`, which decides for one-way colliders. */
bool contact_with(const Table *table, const PhysicsState *physics, const Collider *collider,
                  const Ball *ball, Vec2 from, float gap, Contact *contact);
/* Fills in the contact with the nearer side of the ball's ramp. False if it is not on a ramp. */
bool contact_with_ramp(const Table *table, const Ball *ball, Contact *contact);
/* Resolves every overlap of a ball that has just come from a place where it had none. */
Resolution contacts_resolve(const Step *step, Ball *ball, Vec2 from);
/* Whether a free ball overlaps any collider of an element, solid or not. */
bool contact_blocks(const Step *step, int element);

#endif
