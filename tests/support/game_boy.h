/* Gambatte running a small program that is busy for half of each frame: a peer for benchmarks. */
#ifndef OUTLANE_TESTS_GAME_BOY_H
#define OUTLANE_TESTS_GAME_BOY_H

#include <stdbool.h>

/* Finds the core where Debian installs it, or at $GAMBATTE. False unless the program runs and its
   picture scrolls. */
bool game_boy_start(void);
void game_boy_frame(void);

#endif
