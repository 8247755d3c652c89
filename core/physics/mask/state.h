/* What the mask model remembers beside the balls and devices. All zero at a reset. */
#ifndef OUTLANE_PHYSICS_MASK_STATE_H
#define OUTLANE_PHYSICS_MASK_STATE_H

#include "base/archive.h"

typedef struct MaskState {
    uint8_t owed;       /* steps of 1/960 s toward the next whole frame, in a slowed game */
    uint8_t shove;      /* Shove: the button nudge under way */
    uint8_t shove_left; /* frames of it */
    Vec2 jolt;          /* from the cabinet, in mm/s, and not yet given to the balls */
    float drive[2];     /* the strongest that each flipper's has been since the last whole frame */
} MaskState;

void mask_sync(Archive *archive, MaskState *mask);

#endif
