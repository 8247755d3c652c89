/* The beat. The game keeps it, since scores depend on it, and the tune follows the game. */
#ifndef OUTLANE_GAME_BEAT_H
#define OUTLANE_GAME_BEAT_H

#include "game/rules/run.h"

/* Where the beat stood as the last tick began, in beats since the ball did. Negative if the table
   keeps no beat or no ball is being played. */
double game_beats(const GameState *game, const Table *table);
/* Moves it on by one tick of real time, whatever the game's speed, and tells the rules. */
void beat_step(Run *run);
/* Takes the tempo for the next tick from the tune that the rules now ask for. */
void beat_follow_tune(GameState *game, const Table *table);
/* One of the GameValues that are about the beat. */
int64_t beat_value(const Beat *beat, const Rules *rules, GameValue which);
void beat_sync(Archive *archive, Beat *beat);

#endif
