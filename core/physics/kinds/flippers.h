/* Flipper functions that the solvers call directly. */
#ifndef OUTLANE_PHYSICS_KINDS_FLIPPERS_H
#define OUTLANE_PHYSICS_KINDS_FLIPPERS_H

#include "physics/step.h"

/* Follows the button, raising EVENT_FLIP and EVENT_RELEASE. Returns the coil's drive, 0 to 1. */
float flipper_switch(const Step *step, int element);
/* Moves it for a whole frame among balls that stand still: it stops short of any in its way. */
void flipper_move_alone(const Step *step, int element);

#endif
