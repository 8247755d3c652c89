/* Brings a nearly stopped ball to rest, or topples it if it is balanced on a point. */
#ifndef OUTLANE_PHYSICS_REST_H
#define OUTLANE_PHYSICS_REST_H

#include "physics/step.h"

/* For a ball slower than rest_speed, which this step's pull would accelerate. If it is held from
   both sides, stops it dead and returns true. If it is balanced on one point, gives it a push. */
bool rest_settle(const Step *step, Ball *ball, Vec2 pull);

#endif
