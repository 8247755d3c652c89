/* A mover's velocity, which matches the motion that element_pose gives it. */
#ifndef OUTLANE_PHYSICS_POSE_H
#define OUTLANE_PHYSICS_POSE_H

#include "physics/physics.h"

/* The velocity of the point at `arm` from a mover's centre, if its position grows by 1 a second. */
Vec2 mover_velocity(const Element *mover, float position, Vec2 arm);

#endif
