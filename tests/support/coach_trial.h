/* Checks the coach against real flips: one at every moment at which it draws a line. */
#ifndef OUTLANE_TESTS_COACH_TRIAL_H
#define OUTLANE_TESTS_COACH_TRIAL_H

#include "support/pupil.h"

typedef struct CoachTally {
    int flips, made;
    float line_error;  /* the furthest that a ball strayed from its line, in its radii */
    int false_greens;  /* lines that promised a shot that was then missed */
    int verdicts;      /* of early or late */
    int false_timings; /* of those, where flipping that much later or sooner also missed */
    int false_despair; /* verdicts of out of reach, where some flip made it */
} CoachTally;

/* Starts that drill, and adds its flips to the tally. With `trap`, the ball is first trapped and
   let go; nothing is added if it cannot be. */
void coach_trial(Pupil *pupil, PracticePlan plan, bool trap, CoachTally *tally);

#endif
