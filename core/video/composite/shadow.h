/* Where shadows fall, both the baked ones and the ball's. */
#ifndef OUTLANE_VIDEO_COMPOSITE_SHADOW_H
#define OUTLANE_VIDEO_COMPOSITE_SHADOW_H

#include "base/vec.h"

/* The way that shadows fall, as a unit vector, and their length for each unit of height. */
#define SHADOW_DIRECTION ((Vec2){0.6f, 0.8f})
#define SHADOW_LENGTH 0.3f
/* In perspective they are longer, or the solids that cast them would hide them. */
#define RAISED_SHADOW_LENGTH 0.42f

#endif
