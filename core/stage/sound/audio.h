/* Sound. Stepping decides what plays; mixing only reads that, so it can be skipped. */
#ifndef OUTLANE_STAGE_SOUND_AUDIO_H
#define OUTLANE_STAGE_SOUND_AUDIO_H

#include "game/machine.h"
#include "stage/sound/rolling.h"
#include "stage/sound/sequencer.h"

typedef struct AudioState {
    Random random;
    Sequencer sequencer;
    Voices voices;
    Roll rolls[GROUND_COUNT];
    uint16_t gains[BUS_COUNT][2]; /* as the frame begins, and as it ends */
    bool ball_in_play;
} AudioState;

/* How much of the machine is heard. Menus always are. */
typedef enum Hearing { HEARING_ALL, HEARING_PAUSED, HEARING_DEMO } Hearing;

/* All that sound needs to know of a machine. */
typedef struct Programme {
    Hearing hearing;
    int tune; /* or NONE */
    GamePhase phase;
    const Ball *balls; /* MAX_BALLS of them, or NULL */
} Programme;

void audio_reset(AudioState *audio);
/* Once in every frame, last. Here and below, the table is NULL on the list and error screens. */
void audio_step(AudioState *audio, const Table *table, const Machine *machine, const Events *events,
                Hearing hearing);
/* What audio_step does once it has looked at the machine: for playing a tune by itself. */
void audio_perform(AudioState *audio, const Table *table, Programme programme,
                   const Events *events);
void audio_sync(Archive *archive, AudioState *audio, const Table *table);

#endif
