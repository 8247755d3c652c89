/* Compares this CPU's mixing loops with the plain C ones. It needs no library but libc. */
#ifndef OUTLANE_TESTS_OSCILLATOR_TRIALS_H
#define OUTLANE_TESTS_OSCILLATOR_TRIALS_H

/* How many of that many seeded trials gave different bits. */
int oscillator_disagreements(int trials);

#endif
