/* Plays the device models' gestures to the core through the test frontend, and measures the ball.
 */
#ifndef OUTLANE_TESTS_GESTURES_H
#define OUTLANE_TESTS_GESTURES_H

#include "support/devices.h"
#include "support/frontend.h"

/* Its full plunge is well below the speed cap, and a launched ball touches nothing for seconds. */
#define OPEN_TABLE "tests/tables/open.pinball"
#define OPEN_TABLE_PLUNGE 1600.0f
#define GESTURE_PHASES 1000

typedef struct Spread {
    float mean;
    float band;    /* highest minus lowest, over the mean */
    float in_band; /* the largest share that fits in a band of 5% */
} Spread;

/* Sorts the values. */
Spread spread_of(float *values, int count);

/* A game on the open table under the options already set, without picture or sound. */
void gesture_begin(void);
/* The same, with the ball launched and in free flight. */
void gesture_begin_in_flight(void);
/* Runs a frame. Returns the change in the free ball's velocity, less the slope's. */
Vec2 gesture_felt(void);

/* From the game as it stands, pulls the rod and makes that motion at each of that many phases.
   Gives the launch speeds, 0 where there was none, and leaves the game as it was. */
void gesture_launches(RodMotion motion, float lost, float *speeds, int count);
/* Repeats that motion so that the core learns the rod's friction, and then starts a game. */
void gesture_practise(RodMotion motion, int count);

#endif
