/* The loudness and variety that every shipped table's sound must have. */
#ifndef OUTLANE_TESTS_LOUDNESS_H
#define OUTLANE_TESTS_LOUDNESS_H

#include "table/table.h"

typedef struct Loudness {
    double play_peak; /* dBFS */
    /* In dBFS, mono above 400 Hz: the average of a tune, and the loudest 50 ms of a sound. */
    double loudest_tune, quietest_tune, flip, quietest_award;
    const char *loudest_tune_name, *quietest_award_name;
    double main_seconds; /* before it repeats */
} Loudness;

/* Listens to at most that many seconds of a game, and of each tune. */
Loudness loudness_measure(const Table *table, int game_seconds, int tune_seconds);
/* Fails the test if a figure is out of bounds. */
void loudness_check(const Table *table, Loudness loudness);

#endif
