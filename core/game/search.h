/* Finds balls that would hold up the game: stuck ones, and those left after a tilt. */
#ifndef OUTLANE_GAME_SEARCH_H
#define OUTLANE_GAME_SEARCH_H

#include "game/rules/run.h"

/* Rules may hold a ball for a long while on purpose. */
#define SEARCH_AFTER_HOLD (30 * STEPS_PER_SECOND)
/* Attempts are forgotten this long after the last. It outlasts a hold, so that a ball which goes
   from hole to hole is served again in the end. */
#define SEARCH_MEMORY (40 * STEPS_PER_SECOND)
/* By this long after a tilt, every ball is back in the trough. */
#define LONGEST_TILT (15 * STEPS_PER_SECOND)

/* For a new ball. */
void search_reset(GameState *game);
/* Once a frame, before the rules hear its events. */
void search_step(Run *run, int steps);

#endif
