/* The automatic players' flipping strategies. Each is called once a frame to set Player.presses. */
#ifndef OUTLANE_AUTOPLAY_FLIPPING_H
#define OUTLANE_AUTOPLAY_FLIPPING_H

#include "autoplay/forecast.h"

/* The reference, aiming, casual and skilled players: autoplay/judgement.c. */
void flip_by_judgement(Player *player, const Observation *observation);
/* The demo and the masher: autoplay/reflex.c. */
void flip_by_reflex(Player *player, const Observation *observation);
void flip_blindly(Player *player, const Observation *observation);
void flip_to_rhythm(Player *player, const Observation *observation);
/* The skilled player: autoplay/nudging.c. Returns the nudge button to press now, or 0. */
uint16_t nudge_if_lost(Player *player, const Observation *observation);

/* Holds a button for some frames, beginning so many frames from now. */
static inline void player_press(Player *player, int side, int from, int frames)
{
    for (int frame = from > 0 ? from : 0; frame < from + frames && frame < 64; frame++) {
        player->presses[side] |= UINT64_C(1) << frame;
    }
}

#endif
