/* The balls in play: serving, saving and multiball. */
#ifndef OUTLANE_GAME_BALLS_H
#define OUTLANE_GAME_BALLS_H

#include "game/rules/run.h"

#define MAX_EXTRA_BALLS 9

/* Returns every ball that is not locked to the trough. Rules may have released some as the last
 * ball ended. */
void balls_recall(Run *run);
/* The same, and none that was waiting to be served comes. */
void balls_clear(Run *run);
/* Releases every locked ball, then serves more until so many are in play. */
void balls_multiball(Run *run, int count);
void balls_add(Run *run);
/* Ends the multiball and its modes now, without any grace. */
void balls_end_multiball(Run *run);
/* Never shortens a save that is running. */
void balls_save(Run *run, int steps);
/* The steps of ball save that the display shows. The grace period after it is left out. */
int balls_save_shown(const GameState *game, const Rules *rules);
/* An extra ball, or in a timed game extra time, without a word. False if there can be no more. */
bool balls_add_extra(GameState *game);
void balls_award_extra(Run *run);
/* These send balls to the trough with no ball save: all that are in play, or those in one hole. */
void balls_take_all(Run *run);
void balls_swallow(Run *run, int hole);

/* Returns true if the ball was saved. */
bool balls_drained(Run *run);
/* Once a frame, with the steps of it that count as play. Returns false when the player's last ball
 * is gone. */
bool balls_step(Run *run, int steps, int steps_played, bool drained);

#endif
