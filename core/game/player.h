/* Automatic players, for the demo and for measuring tables. They press buttons like anyone else. */
#ifndef OUTLANE_GAME_PLAYER_H
#define OUTLANE_GAME_PLAYER_H

#include "game/machine.h"

typedef enum PlayerStyle {
    PLAYER_IDLE,      /* launches and never flips */
    PLAYER_REFERENCE, /* sees the ball 200 ms late and mistimes by 25 ms */
    PLAYER_DEMO,
} PlayerStyle;

typedef struct Player {
    uint8_t style; /* PlayerStyle */
    Random random;
} Player;

void player_reset(Player *player, PlayerStyle style, uint32_t seed);
/* What it presses in the coming frame, under the default options. */
OutlanePad player_step(Player *player, const Table *table, const Machine *machine);
void player_sync(Archive *archive, Player *player, const Table *table);

#endif
