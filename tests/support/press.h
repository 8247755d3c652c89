/* Steps an engine directly, for tests that need no frontend. */
#ifndef OUTLANE_TESTS_PRESS_H
#define OUTLANE_TESTS_PRESS_H

#include "outlane.h"

/* Runs that many frames with these buttons down on the first pad. */
static inline void press(Outlane *outlane, uint16_t buttons, int frames)
{
    for (int i = 0; i < frames; i++) {
        outlane_step(outlane, &(OutlaneSamples){.pads = {{.buttons = buttons}}});
    }
}

#endif
