/* The balls in play: serving, saving, multiball and the ball search. */
#ifndef OUTLANE_GAME_BALLS_H
#define OUTLANE_GAME_BALLS_H

#include "game/rules/run.h"

#define MAX_EXTRA_BALLS 9

/* Returns every ball that is not locked to the trough. Rules may have released some as the last
 * ball ended. */
void balls_recall(Run *run);
/* Releases every locked ball, then serves more until so many are in play. */
void balls_multiball(Run *run, int count);
void balls_add(Run *run);
/* Never shortens a save that is running. */
void balls_save(Run *run, int steps);
/* The steps of ball save that the display shows. The grace period after it is left out. */
int balls_save_shown(const GameState *game, const Rules *rules);
void balls_award_extra(Run *run);

/* Returns true if the ball was saved. */
bool balls_drained(Run *run);
/* Whether no ball is rolling: each is held, or waits at the plunger. */
bool balls_idle(const Run *run);
/* Once a frame. Returns false when the player's last ball is gone. */
bool balls_step(Run *run, int steps, bool idle, bool drained);
void balls_search(Run *run, int steps);

#endif
