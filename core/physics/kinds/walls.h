/* A test of whether a point is inside a solid wall. */
#ifndef OUTLANE_PHYSICS_KINDS_WALLS_H
#define OUTLANE_PHYSICS_KINDS_WALLS_H

#include "table/element.h"

/* Whether a point is inside the block that an element's closed contours make. */
bool wall_encloses(const Element *wall, Vec2 at);

#endif
