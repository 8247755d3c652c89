/* Watches a game from outside, and says when its flow goes wrong. */
#ifndef OUTLANE_TESTS_REFEREE_H
#define OUTLANE_TESTS_REFEREE_H

#include "support/machine_rig.h"

typedef struct Referee {
    GameState last; /* in the frame before */
    int tilt_age;
    bool touched;                    /* the player who is up has nudged or plunged */
    int locked[OUTLANE_MAX_PLAYERS]; /* as each player's last turn ended */
    /* A plunge that has not yet touched a switch, and how things stood before it. */
    bool in_lane, could_add_player;
    int save_before;
    Vec2 rest_at[MAX_BALLS];
    int still[MAX_BALLS], free_and_still[MAX_BALLS];
    int turns, short_plunges, locks_returned;
} Referee;

void referee_begin(Referee *referee, const MachineRig *rig);
/* After each frame. Returns what went wrong in it, or NULL. */
const char *referee_check(Referee *referee, const MachineRig *rig);

#endif
