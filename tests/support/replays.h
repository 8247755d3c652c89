/* Plays a stretch of a game, then again in each way that frontends do, and compares every frame. */
#ifndef OUTLANE_TESTS_REPLAYS_H
#define OUTLANE_TESTS_REPLAYS_H

#include "base/random.h"
#include "outlane.h"

/* The next frame of a restless player who stays in the game: flips, nudges, plunges and sticks. */
OutlanePad replays_pad(Random *random, OutlanePad last);
/* On that shipped table, compares that many frames, beginning that far into a game. The replays
   roll back on every frame, start from a fresh core, and skip picture or sound. */
void replays_check(int table, const char *resolution, int lead_in, int frames, uint32_t seed);

#endif
