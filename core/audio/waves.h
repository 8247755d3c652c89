/* Each layer's wave, baked: a band-limited cycle for every octave, or a loop of filtered noise. */
#ifndef OUTLANE_AUDIO_WAVES_H
#define OUTLANE_AUDIO_WAVES_H

#include "audio/oscillator.h"
#include "table/sound_bank.h"

/* The first holds 128 harmonics, and each later one half as many. */
#define WAVE_OCTAVES 8

typedef struct BakedWave {
    Cycle octaves[WAVE_OCTAVES];
    float frequency; /* cycles a sample at NATURAL_KEY */
} BakedWave;

/* MAX_LAYERS waves for each of the bank's instruments, or NULL if memory runs out. */
const BakedWave *waves_bake(const SoundBank *bank, Arena *arena);
/* The richest cycle that will not alias up to that many cycles a sample; NULL if every one would.
 */
const Cycle *wave_cycle(const BakedWave *wave, float frequency);

#endif
