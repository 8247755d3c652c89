/* The 960 Hz solver of the classic and modern models. */
#ifndef OUTLANE_PHYSICS_SOLVER_H
#define OUTLANE_PHYSICS_SOLVER_H

#include "physics/step.h"

/* Simulates one frame. */
void solver_frame(Step *step);

#endif
