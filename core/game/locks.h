/* Locked balls. Each player has their own, and finds the locks as they left them. */
#ifndef OUTLANE_GAME_LOCKS_H
#define OUTLANE_GAME_LOCKS_H

#include "game/rules/run.h"

/* The longest that the game waits, after a ball is locked, for rules that may start a multiball. */
#define LONGEST_LOCK_WAIT (6 * STEPS_PER_SECOND)

/* Notes the locked balls as those of the player who is up, and returns them to the trough. */
void locks_put_away(Run *run);
/* Puts back what was noted for the player who is up. */
void locks_bring_back(Run *run);
/* Fires every lock that has a ball. */
void locks_release(Run *run);
/* Tells the rules that a lock has taken a ball. If the lock is active but full, it then keeps the
   ball through any wait that they begin. */
void locks_report_hit(Run *run, Event hit);

#endif
