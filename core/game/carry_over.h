/* Moves a saved game to a table that may have been edited since, by the names of its parts. */
#ifndef OUTLANE_GAME_CARRY_OVER_H
#define OUTLANE_GAME_CARRY_OVER_H

#include "game/machine.h"
#include "table/state_names.h"

/* Fills the machine's physics and game from those of a state that was saved under other names.
   With the same play hash the game goes on exactly. Shows, messages and lamps are kept if
   has_display says that the old game's were loaded, and otherwise start afresh. */
void machine_carry_over(Machine *machine, const Table *table, const Machine *old,
                        const StateNames *saved, bool has_display);

/* The cells' part of that. The game's cells must have their starting values. */
void cells_carry_over(GameState *game, const Table *table, const int64_t *old_cells,
                      const StateNames *saved);

#endif
