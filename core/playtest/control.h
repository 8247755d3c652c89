/* Measures ball control in real play: whether balls can be trapped, and saved by a nudge.
 *
 * Each time that a lone ball rolls down an inlane or an outlane, the game is copied and tried
 * again with other buttons. The game itself is not affected.
 */
#ifndef OUTLANE_PLAYTEST_CONTROL_H
#define OUTLANE_PLAYTEST_CONTROL_H

#include "playtest/playtest.h"

/* How far back a nudge is tried, in frames. */
#define NUDGE_FRAMES 50

/* A frame that has been played: the machine as it began, and what was pressed. */
typedef struct PastFrame {
    Machine machine;
    OutlanePad pad;
} PastFrame;

typedef struct ControlWatch {
    PastFrame past[NUDGE_FRAMES]; /* a ring */
    int frames;                   /* ever noted */
} ControlWatch;

/* Before and after each frame of a game. */
void control_before(ControlWatch *watch, const Machine *machine, OutlanePad pad);
void control_after(ControlWatch *watch, const OutlaneStudy *study, const Machine *machine,
                   const Events *events, OutlaneControl *control);

#endif
