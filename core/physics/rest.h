/* Brings a nearly stopped ball to rest, or topples it if it is balanced on a point. */
#ifndef OUTLANE_PHYSICS_REST_H
#define OUTLANE_PHYSICS_REST_H

#include "physics/step.h"

/* For a ball slower than rest_speed, which this step's pull would accelerate. If it is held from
   both sides, stops it dead and returns true. If it is balanced on one point, gives it a push. */
bool rest_settle(const Step *step, Ball *ball, Vec2 pull);
/* Whether the ball is no further from some flipper's pivot than that flipper can reach. */
bool ball_is_at_a_flipper(const Table *table, const Ball *ball);
/* Whether the flipper has to stay down, to let go of a ball that was lodged against its end. */
bool flipper_must_give_way(const Step *step, int flipper);

#endif
