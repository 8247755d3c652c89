/* Sound. Stepping decides what plays; mixing only reads that, so it can be skipped. */
#ifndef OUTLANE_STAGE_SOUND_AUDIO_STATE_H
#define OUTLANE_STAGE_SOUND_AUDIO_STATE_H

#include "game/machine.h"
#include "stage/sound/clips.h"
#include "stage/sound/rolling.h"
#include "stage/sound/sequencer.h"

typedef struct AudioState {
    Random random;
    Sequencer sequencer;
    Voices voices;
    Clips clips; /* saved in a chunk of their own */
    Roll rolls[GROUND_COUNT];
    uint16_t gains[BUS_COUNT][2]; /* as the frame begins, and as it ends */
    bool ball_in_play;
} AudioState;

/* How much of the machine is heard. Menus always are. */
typedef enum AudioMode { AUDIO_PLAYING, AUDIO_PAUSED, AUDIO_DEMO } AudioMode;

/* All that sound needs to know of a machine. */
typedef struct AudioInputs {
    AudioMode mode;
    int tune;             /* or NONE */
    unsigned muted_parts; /* a bit for each of the tune's */
    bool keeps_beat;
    double beats; /* that the game has counted, if it keeps a beat */
    GamePhase phase;
    const Ball *balls; /* MAX_BALLS of them, or NULL */
} AudioInputs;

void audio_reset(AudioState *audio);
/* Once in every frame, last. Here and below, the table is NULL on the list and error screens. */
void audio_step(AudioState *audio, const Table *table, const Machine *machine, const Events *events,
                AudioMode mode);
/* What audio_step does once it has looked at the machine: for playing a tune by itself. */
void audio_perform(AudioState *audio, const Table *table, AudioInputs inputs, const Events *events);
void audio_sync(Archive *archive, AudioState *audio, const Table *table);

#endif
