/* The counting between balls and after the game: the bonus and the match. */
#ifndef OUTLANE_GAME_BONUS_H
#define OUTLANE_GAME_BONUS_H

#include "game/rules/run.h"

/* After the table's own items. */
enum { STAGE_PLAIN_BONUS = MAX_BONUS_ITEMS, STAGE_MULTIPLIER, STAGE_TOTAL, STAGE_PAUSE };
enum { STAGE_MATCH_SPINS, STAGE_MATCH_SHOWN };

/* Whether the match's number is on the display, ahead of any message. */
static inline bool match_has_display(const GameState *game)
{
    return game->phase == GAME_MATCH && game->stage == STAGE_MATCH_SHOWN &&
           game->stage_age < STEPS_PER_SECOND;
}

void bonus_begin(Run *run);
void match_begin(Run *run);
/* Each returns false once it has finished. */
bool bonus_step(Run *run, int steps);
bool match_step(Run *run, int steps);
/* Fills in the message for the stage that the bonus or the match has reached. */
void bonus_stage_text(const GameState *game, const Table *table, DisplayText *out);

#endif
