/* Walks: games in which switches close at random, to see where the rules can put the parts. */
#ifndef OUTLANE_PLAYTEST_WALK_H
#define OUTLANE_PLAYTEST_WALK_H

#include "playtest/rehearsal.h"

#define WALK_MOVES 800

/* Called after each move, which is by then the last of the walk's. */
typedef void WalkWatcher(void *context, const Machine *machine);

/* Fills in the moves. Walks of different numbers favour different switches. */
void walk_rules(const OutlaneStudy *study, int number, uint32_t seed, Moves *moves,
                WalkWatcher *watch, void *context);

#endif
