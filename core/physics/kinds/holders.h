/* The timers of balls that a saucer, scoop, lock or other holder has taken. */
#ifndef OUTLANE_PHYSICS_KINDS_HOLDERS_H
#define OUTLANE_PHYSICS_KINDS_HOLDERS_H

#include "physics/step.h"

/* Once a frame: counts down every held ball's timer, and lets go of those whose time is up. */
void holders_tick(const Step *step);
/* Lets go of a held or hidden ball now, and will not take it back before it reaches a flipper. */
void holder_evict(const Step *step, Ball *ball);
/* Makes a held or hidden ball's holder let go in the next frame. */
static inline void holder_hurry(Ball *ball) { ball->timer = 1; }

#endif
