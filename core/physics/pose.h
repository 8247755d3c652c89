/* The motion behind element_pose. */
#ifndef OUTLANE_PHYSICS_POSE_H
#define OUTLANE_PHYSICS_POSE_H

#include "physics/physics.h"

/* Of the point at arm from a mover's centre, while its position grows by 1 a second. */
Vec2 mover_velocity(const Element *mover, float position, Vec2 arm);

#endif
