/* Which sound an event makes, how loudly and from where. */
#ifndef OUTLANE_STAGE_SOUND_CUES_H
#define OUTLANE_STAGE_SOUND_CUES_H

#include "base/events.h"
#include "table/sound_bank.h"

typedef enum Source {
    SOURCE_MACHINE, /* never ducks the music */
    SOURCE_GAME,
    SOURCE_MENU, /* is always heard */
} Source;

typedef struct SoundRequest {
    const Piece *sound; /* NULL for silence */
    Source source;
    float gain, pan;
    int cents;
} SoundRequest;

/* The table may be NULL. */
SoundRequest cue_for_event(const Table *table, const Event *event);
/* A speed as a share of that of a hard shot on this table, up to 1. */
float cue_force(const Table *table, float speed);
/* From -1 on the left to 1 on the right, though a table never fills that whole width. */
float cue_pan(const Table *table, Vec2 at);

#endif
