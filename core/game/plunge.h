/* Decides when a plunge counts, and so how much of each frame counts as play. */
#ifndef OUTLANE_GAME_PLUNGE_H
#define OUTLANE_GAME_PLUNGE_H

#include "game/rules/run.h"

/* A ball that has not rolled back to the plunger by now is taken to have left the lane. */
#define LONGEST_PLUNGE (8 * STEPS_PER_SECOND)

/* The time that counts for the ball save, and for timers that pause. */
typedef struct PlayTime {
    int steps;      /* of this frame; none while no ball rolls, or the only one is in the lane */
    bool left_lane; /* this frame shows that a ball is out on the table */
    int lane_steps; /* the earlier frames of a plunge that has just got out, which now count */
} PlayTime;

/* Once a frame, before the rules hear its events. */
PlayTime plunge_step(Run *run, int steps);

#endif
