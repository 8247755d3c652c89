/* How much the rules of one table may hold. */
#ifndef OUTLANE_TABLE_RULES_LIMITS_H
#define OUTLANE_TABLE_RULES_LIMITS_H

#include "base/events.h"

#define MAX_TABLE_OBJECTS 507
#define MAX_OBJECTS (MAX_TABLE_OBJECTS + MAX_BUILTIN_VARIABLES)
/* The built-in variables have cells of their own, so that adding one costs no table its room. */
#define MAX_TABLE_CELLS 395
#define MAX_BUILTIN_VARIABLES 32
#define MAX_CELLS (MAX_TABLE_CELLS + MAX_BUILTIN_VARIABLES)
#define MAX_BALLS_PER_GAME 9
#define MAX_SHOTS 64
#define MAX_METERS 6
#define MAX_TEXT_VALUES 4
#define MAX_RULES 1024
#define MAX_ACTIONS 8192
/* Terms, actions, listeners and lamps in one frame: far more than real rules need, and quick to
   spend. The rules that hold may spend as many again. */
#define MAX_FRAME_WORK 100000
#define MAX_PHRASES 2048
#define MAX_PHRASE_BYTES 160
#define GAME_TEXT_SIZE 64 /* of a line on the score display */
#define MAX_MEMBERS 32
#define MAX_NAMES 1024
#define MAX_BONUS_ITEMS 16
#define MOST_MULTIPLIER 99
#define MAX_LAMP_COLOURS 15
/* Pairs of a lamp and a colour that a rule gives it. Each is baked. */
#define MAX_COLOURED_LAMPS 255
#define MAX_PRIORITY 1000
#define MAX_SECONDS 3600
#define MAX_HOLD_SECONDS 120 /* for which a mode may hold the ball */
#define MAX_STEPS (MAX_SECONDS * STEPS_PER_SECOND)

#endif
