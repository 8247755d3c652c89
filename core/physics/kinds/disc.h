/* What the modern model's solver needs of discs, on which a ball rolls as on a moving floor. */
#ifndef OUTLANE_PHYSICS_KINDS_DISC_H
#define OUTLANE_PHYSICS_KINDS_DISC_H

#include "physics/step.h"

/* Whether any ball could be on a disc before this frame ends. */
bool discs_are_near(const Step *step);
/* As modern_roll, if the ball is on a disc. Otherwise it does nothing, and returns false. */
bool discs_roll(const Step *step, Ball *ball, float load);

#endif
