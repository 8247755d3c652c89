/* What the mask model remembers beside the balls and devices. All zero at a reset. */
#ifndef OUTLANE_PHYSICS_MASK_STATE_H
#define OUTLANE_PHYSICS_MASK_STATE_H

#include "base/archive.h"

typedef struct MaskState {
    uint8_t shove;      /* Shove: the last button nudge */
    uint8_t shove_left; /* frames of it */
} MaskState;

void mask_sync(Archive *archive, MaskState *mask);

#endif
