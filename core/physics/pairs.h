/* Collisions between balls. */
#ifndef OUTLANE_PHYSICS_PAIRS_H
#define OUTLANE_PHYSICS_PAIRS_H

#include "physics/step.h"

/* Bounces two balls that overlap, and adds to each one's shove what would part them. A held ball
   does not give way. */
void pair_collide(const Step *step, Ball *a, Ball *b, Vec2 *shove_a, Vec2 *shove_b);

#endif
