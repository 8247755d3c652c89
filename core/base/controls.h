/* What the player does to the machine in one tick of 1/60 s, whatever device it came from. */
#ifndef OUTLANE_BASE_CONTROLS_H
#define OUTLANE_BASE_CONTROLS_H

#include <stdint.h>

#include "base/events.h"

/* At 240 frames a second, the most frames that can begin after a tick's first step. */
#define MAX_CONTROL_CHANGES 4

typedef enum Shove { SHOVE_NONE, SHOVE_LEFT, SHOVE_RIGHT, SHOVE_UP } Shove;

/* What the player does in the middle of a tick, which only a frame rate above 60 can report. */
typedef struct ControlChange {
    int step;         /* the first that it affects, from 1 to Controls.steps - 1 */
    float flipper[2]; /* as in Controls, until the next change */
    float strike;     /* as in Controls */
} ControlChange;

typedef struct Controls {
    int steps; /* of 1/960 s to simulate: 16 at full speed, fewer in a slowed game */
    /* Coil drive by Side, from the first step: 0 off, 1 full, between for a soft flip. */
    float flipper[2];
    /* What each step adds to every free ball's velocity, in mm/s: the opposite of the cabinet's
       change of velocity. Button nudges are included, except on mask tables. */
    Vec2 jolt[STEPS_PER_FRAME];
    Shove shove;  /* a nudge button pressed in this tick, for the mask model's own nudge */
    float rod;    /* 0 at rest, 1 fully pulled, a little negative when pushed forward */
    float strike; /* above 0 if the rod hits as the tick begins: 1 is the table's full plunge */
    /* The action button: whether it is down as the tick ends, and whether it went down in it. */
    bool action, action_pressed;
    int change_count;
    ControlChange changes[MAX_CONTROL_CHANGES]; /* in order of step */
    /* Stops the physics this many steps before the tick's end, for a picture between ticks. The
       result is only fit to be shown. */
    int steps_not_due;
} Controls;

/* A bit for each Side whose coil has drive. */
static inline unsigned flipper_bits(const float flipper[2])
{
    return (unsigned)(flipper[0] > 0) | (unsigned)(flipper[1] > 0) << 1;
}

/* The flipper_bits that go down at any time in the tick. `held` has those that were down before
   it, and is left with those that are down after it. */
static inline unsigned controls_flipper_presses(const Controls *controls, uint8_t *held)
{
    unsigned down = flipper_bits(controls->flipper);
    unsigned pressed = down & ~(unsigned)*held;
    for (int i = 0; i < controls->change_count; i++) {
        unsigned next = flipper_bits(controls->changes[i].flipper);
        pressed |= next & ~down;
        down = next;
    }
    *held = (uint8_t)down;
    return pressed;
}

#endif
