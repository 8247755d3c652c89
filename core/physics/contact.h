/* Finds where a ball overlaps the table, moves it out and bounces it. */
#ifndef OUTLANE_PHYSICS_CONTACT_H
#define OUTLANE_PHYSICS_CONTACT_H

#include "physics/step.h"

/* Times rest_speed. A slower ball only leans: whatever lies still bears it as a wall would, which
   is what lets a cradle or a pile settle. */
#define LEANING 8.0f

/* The contact of a ball with the round end of a line, given the offset from that line. */
static inline Contact contact_at_offset(Vec2 offset, float reach)
{
    float distance = vec_length(offset);
    Vec2 normal = distance > 0 ? vec_scale(offset, 1 / distance) : vec(0, -1);
    return (Contact){.normal = normal, .depth = reach - distance};
}

/* Fills in the contact if the collider is solid for this ball and less than gap away. The ball
   came from `from`, which decides for one-way colliders. */
bool contact_with(const Table *table, const PhysicsState *physics, const Collider *collider,
                  const Ball *ball, Vec2 from, float gap, Contact *contact);
/* With the nearer side of the ramp that the ball is on; false if it is on none. */
bool contact_with_ramp(const Table *table, const Ball *ball, Contact *contact);
/* Resolves every overlap of a ball that has just come from a place where it had none. If they
   cannot all be resolved the ball goes back there, and the result is the moving part that pinned
   it. Otherwise, or if none did, the result is NONE. */
int contacts_resolve(const Step *step, Ball *ball, Vec2 from);
/* Whether a free ball overlaps any collider of an element, solid or not. */
bool contact_blocks(const Step *step, int element);

#endif
