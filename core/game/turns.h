/* Ending balls, turns and games. */
#ifndef OUTLANE_GAME_TURNS_H
#define OUTLANE_GAME_TURNS_H

#include "game/rules/run.h"

/* Counts steps of play, which may bring a timed turn to its end. */
void turn_pass_time(Run *run, int steps);
void turn_tilt(Run *run);
/* Ends the ball, and gives the player who is up no more. */
void turn_retire(Run *run);
/* When the last ball has drained. It begins the bonus count. */
void turn_end_ball(Run *run);
/* After the bonus count: the next ball, or else the match or the end. */
void turn_next_ball(Run *run);
void turn_end_game(Run *run);

#endif
