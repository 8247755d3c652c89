/* The aim assist: turns a shot a little toward a point that the table names. */
#ifndef OUTLANE_PHYSICS_AIM_ASSIST_H
#define OUTLANE_PHYSICS_AIM_ASSIST_H

#include "physics/step.h"

/* One entry of a table's "aim_assist". */
extern const Record aim_record;

/* Call as a flipper reaches the top of its stroke. */
void aim_assist(const Step *step, int flipper);

#endif
