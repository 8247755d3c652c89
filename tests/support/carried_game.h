/* Checks, name by name, that a game came whole through an edit to its table. */
#ifndef OUTLANE_TESTS_CARRIED_GAME_H
#define OUTLANE_TESTS_CARRIED_GAME_H

#include "outlane.h"

/* Both engines have just loaded or saved the same state. Compares the players, scores and ball
   number, the balls in play, and every rule object and device that the two tables share. */
void assert_game_kept(Outlane *original, Outlane *edited);

#endif
