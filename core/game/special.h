/* The special: the knocker, and an award in place of the free game that a machine would give. */
#ifndef OUTLANE_GAME_SPECIAL_H
#define OUTLANE_GAME_SPECIAL_H

#include "game/rules/run.h"

void special_award(Run *run, const Action *action);

#endif
