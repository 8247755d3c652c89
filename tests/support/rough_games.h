/* Seeded games of up to four players who nudge, tilt and plunge weakly, with every frame held to
 * the promises under "The flow of a game" in docs/rules.md. */
#ifndef OUTLANE_TESTS_ROUGH_GAMES_H
#define OUTLANE_TESTS_ROUGH_GAMES_H

#include "support/machine_rig.h"

/* What the games came to, so that a test can tell that they tried each promise. */
typedef struct RoughTally {
    int games, frames, turns, tilts, short_plunges, searches;
    int taken, retirements; /* balls that rules took; games in which they ended a player's */
    int locks_returned;     /* turns that began with that player's own locked balls */
} RoughTally;

/* Plays one whole game on the rig's table. Fails the test, naming the seed and the frame, if a
   promise is broken. */
void rough_game(MachineRig *rig, uint32_t seed, RoughTally *tally);
/* A table strewn with places that keep a ball, and rules that leave waits and holds pending. */
MachineRig *rough_table_of_traps(void);
/* One whose rules swallow balls, end them, end games and hold a ball through a long mode. */
MachineRig *rough_table_of_endings(void);
void rough_tally_print(const char *name, const RoughTally *tally);

#endif
