/* The tilt bob, a meter that button and stick nudges fill, and the warnings that either gives. */
#ifndef OUTLANE_INPUT_TILT_H
#define OUTLANE_INPUT_TILT_H

#include "api/options.h"
#include "base/archive.h"
#include "base/events.h"

/* All zero is the state for a new ball. */
typedef struct Tilt {
    Vec2 bob, bob_velocity; /* mm and mm/s, relative to the cabinet */
    float meter;            /* gives a warning on reaching 1 */
    float level;            /* how near the bob or the meter has lately come to a warning */
    bool touched;           /* the switch closed in this frame */
    uint8_t debounce;       /* frames until the switch counts as open again */
    uint8_t holdoff;        /* frames until a switch that never opens counts again */
    uint8_t warnings;
    bool tilted;
} Tilt;

/* One step of the pendulum, in a cabinet whose velocity changed by that much. */
void tilt_swing(Tilt *tilt, const OutlanePlayOptions *options, Vec2 change);
/* Adds that many button nudges' worth to the meter. */
void tilt_fill(Tilt *tilt, const OutlanePlayOptions *options, float nudges);
/* Ignores any closure of the tilt switch in the coming frame. */
void tilt_deafen(Tilt *tilt);
/* Ends a frame of that many steps, with the state of a real bob's switch. */
void tilt_end_frame(Tilt *tilt, const OutlanePlayOptions *options, bool real_bob, int steps,
                    Events *events);
void tilt_sync(Archive *archive, Tilt *tilt);

#endif
