/* Compares the fast turn of a picture with the plain one. It needs no cmocka, so it runs on ARM. */
#ifndef OUTLANE_TESTS_TURN_TRIALS_H
#define OUTLANE_TESTS_TURN_TRIALS_H

/* In how many trials, of random sizes and areas, they differ. */
int turn_disagreements(int trials);

#endif
