/* Steps and saves each kind of effect. */
#include "stage/effects/effects.h"

#include "stage/effects/pace.h"

void effects_step(EffectsState *effects, const Table *table, const Machine *machine,
                  const Events *events)
{
    effects->clock = (uint16_t)((effects->clock + 1) % EFFECTS_CLOCK_FRAMES);
    hits_step(&effects->hits, table, machine, events);
    lighting_step(&effects->lighting, table, &machine->game, events, effects->clock);
    scenery_step(&effects->scenery, table, &machine->game, events, effects->clock);
}

void effects_sync(Archive *archive, EffectsState *effects, const Table *table)
{
    archive_u16(archive, &effects->clock, EFFECTS_CLOCK_FRAMES - 1);
    hits_sync(archive, &effects->hits);
    lighting_sync(archive, &effects->lighting, table);
    scenery_sync(archive, &effects->scenery, table);
}
