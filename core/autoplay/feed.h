/* Feeds a ball to a flipper on any table, and opens the way to a shot. */
#ifndef OUTLANE_AUTOPLAY_FEED_H
#define OUTLANE_AUTOPLAY_FEED_H

#include "autoplay/coach.h"

/* In bat lengths above the pivot: about where an inlane's switch is. */
#define FEED_HEIGHT 1.7f

/* Raises the shot's own targets, opens its holes, and lowers all else that might be in the way. */
void feed_clear_the_way(PhysicsState *physics, const Target *target);
/* Takes every ball away, and leaves one at rest in slot 0: up the lane that leads to the bat, at
   most that many of its lengths above it. */
void feed_ball(PhysicsState *physics, const Target *target, float height);
/* The same, straight above the outer half of the bat. */
void feed_drop(PhysicsState *physics, const Target *target, float height);

#endif
