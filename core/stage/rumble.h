/* Rumble: pulses from events, mixed so that none cuts another off. */
#ifndef OUTLANE_STAGE_RUMBLE_H
#define OUTLANE_STAGE_RUMBLE_H

#include "base/archive.h"
#include "base/events.h"
#include "game/moment.h"
#include "table/table.h"

/* All zero is at rest. */
typedef struct RumbleState {
    uint16_t strong, weak;
    bool knock; /* a hard hit on a mask table, which is felt for just this frame */
} RumbleState;

/* Once in every frame. The table may be NULL when the events have no subjects.
   The moment is NULL unless a player's game is moving. */
void rumble_step(RumbleState *rumble, const Table *table, const Events *events,
                 const Moment *moment);
/* The strong and weak motors' levels, 0 to 65535, at a strength in percent. */
void rumble_levels(const RumbleState *rumble, int strength, uint16_t levels[2]);
/* Whether a motor that is only on or off should run. */
bool rumble_switch(const RumbleState *rumble, int strength);
void rumble_sync(Archive *archive, RumbleState *rumble);

#endif
