/* The light on the whole table: the rules' moods, and the dimming and flashes of a moment. */
#ifndef OUTLANE_STAGE_EFFECTS_LIGHTING_H
#define OUTLANE_STAGE_EFFECTS_LIGHTING_H

#include "game/game.h"

#define FULL_GAIN 128

/* Each of red, green and blue is multiplied by its gain, and then has its lift (of 255) added. */
typedef struct Tint {
    int8_t boost[3]; /* the gain, less FULL_GAIN */
    uint8_t lift[3];
} Tint;

#define NO_TINT ((Tint){0})

static inline int tint_gain(Tint tint, int channel) { return FULL_GAIN + tint.boost[channel]; }

typedef struct Lighting {
    /* Moods count from 1 here, so that all zero is the usual light. */
    uint8_t timed_mood; /* that an action asked for, which outranks the standing rules' */
    int32_t timed_left; /* steps */
    uint8_t mood;       /* that it is fading to */
    uint16_t fade_left; /* frames */
    Tint tint;
    Tint calm, calm_target; /* for players who ask for less flashing */
} Lighting;

void lighting_step(Lighting *lighting, const Table *table, const GameState *game,
                   const Events *events, int clock);
/* What to draw the table in. */
Tint lighting_tint(const Lighting *lighting, const Table *table, const GameState *game, int clock,
                   bool calm);
void lighting_sync(Archive *archive, Lighting *lighting, const Table *table);

#endif
