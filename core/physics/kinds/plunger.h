/* The plunger function that the float solver calls directly. */
#ifndef OUTLANE_PHYSICS_KINDS_PLUNGER_H
#define OUTLANE_PHYSICS_KINDS_PLUNGER_H

#include "physics/step.h"

/* Strikes the ball on each plunger's seat, in the middle of a tick. Strength is as Controls.strike.
 */
void plungers_strike(const Step *step, float strength);

#endif
