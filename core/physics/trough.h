/* The trough, which keeps the balls that are out of play and serves them to the plunger. */
#ifndef OUTLANE_PHYSICS_TROUGH_H
#define OUTLANE_PHYSICS_TROUGH_H

#include "physics/step.h"

void trough_take(Ball *ball);
/* Serves the next queued ball once the plunger has room for it. */
void trough_tick(const Step *step);

#endif
