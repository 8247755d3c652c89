/* What the player does to the machine in one frame, whatever device it came from. */
#ifndef OUTLANE_BASE_CONTROLS_H
#define OUTLANE_BASE_CONTROLS_H

#include "base/events.h"

typedef enum Shove { SHOVE_NONE, SHOVE_LEFT, SHOVE_RIGHT, SHOVE_UP } Shove;

typedef struct Controls {
    int steps;        /* of 1/960 s to simulate: 16 at full speed, fewer in a slowed game */
    float flipper[2]; /* coil drive by Side: 0 off, 1 full, between for a soft flip */
    /* What each step adds to every free ball's velocity, in mm/s: the opposite of the cabinet's
       change of velocity. Button nudges are included, except on mask tables. */
    Vec2 jolt[STEPS_PER_FRAME];
    Shove shove;  /* a nudge button pressed in this frame, for the mask model's own nudge */
    float rod;    /* 0 at rest, 1 fully pulled, a little negative when pushed forward */
    float strike; /* above 0 in the frame that the rod hits: 1 is the table's full plunge */
} Controls;

#endif
