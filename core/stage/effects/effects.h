/* All that the playfield's effects remember between frames. Nothing in play reads it. */
#ifndef OUTLANE_STAGE_EFFECTS_EFFECTS_H
#define OUTLANE_STAGE_EFFECTS_EFFECTS_H

#include "stage/effects/hits.h"
#include "stage/effects/lighting.h"
#include "stage/effects/scenery.h"

/* All zero shows nothing. */
typedef struct EffectsState {
    uint16_t clock; /* in frames; unlike the game's, it runs during a build-up */
    Hits hits;
    Lighting lighting;
    Scenery scenery;
} EffectsState;

/* Once a frame while the game is not paused. */
void effects_step(EffectsState *effects, const Table *table, const Machine *machine,
                  const Events *events);
void effects_sync(Archive *archive, EffectsState *effects, const Table *table);

static inline Tint effects_tint(const EffectsState *effects, const Table *table,
                                const Machine *machine, bool calm)
{
    return lighting_tint(&effects->lighting, table, &machine->game, effects->clock, calm);
}

#endif
