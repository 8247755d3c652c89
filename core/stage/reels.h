/* Score reels, which follow the score one step at a time. Nothing in play reads them. */
#ifndef OUTLANE_STAGE_REELS_H
#define OUTLANE_STAGE_REELS_H

#include "game/game.h"
#include "table/display_spec.h"

#define REEL_STEP_FRAMES 4

/* Its numbers leave out the painted zeros, and include what has gone beyond the drums. */
typedef struct Reels {
    int64_t shown;
    int64_t before; /* the step that is under way */
    uint8_t left;   /* frames of that step */
    uint8_t player;
} Reels;

/* Reels that have caught up with that player's score. */
Reels reels_at_rest(const ReelSpec *spec, const GameState *game, int player);
/* The first number that is too large for the drums. */
int64_t reels_range(const ReelSpec *spec);
/* Once a frame. Each step adds an EVENT_REEL. */
void reels_step(Reels *reels, const ReelSpec *spec, const GameState *game, Events *events);
void reels_sync(Archive *archive, Reels *reels);

#endif
