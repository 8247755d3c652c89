/* Instruments: a few layers, each one wave with its own pitch and envelope. */
#ifndef OUTLANE_TABLE_INSTRUMENT_H
#define OUTLANE_TABLE_INSTRUMENT_H

#include <stdint.h>

#include "format/field.h"

#define AUDIO_RATE 48000
#define AUDIO_FRAME_SAMPLES 800
/* Every time, in samples, is a multiple of this, so that mixing works on whole vectors. */
#define AUDIO_GRAIN 4

#define MAX_LAYERS 6
/* Pitches are MIDI keys. Drums and noise sound as written at this one, C5. */
#define NATURAL_KEY 72
#define NATURAL_HZ 523.2511f
#define HIGHEST_KEY 127
#define CENTS_PER_KEY 100

typedef enum Wave {
    WAVE_SINE,
    WAVE_TRIANGLE,
    WAVE_SAW,
    WAVE_PULSE,
    WAVE_PLUCK,
    WAVE_FM,
    WAVE_ORGAN,
    WAVE_NOISE
} Wave;

/* load/sound/instrument.c describes each field. */
typedef struct Layer {
    int wave; /* Wave */
    float ratio, hz, detune, level;
    float width, cutoff, resonance, depth;
    int modulator;
    LIST_OF(float) harmonics;
    float attack, decay, sustain, release;
    float bend, bend_time;

    /* Worked out from the above. */
    float frequency; /* at NATURAL_KEY */
    float gain;
    float overshoot; /* the frequency starts at 1 + overshoot times its own */
} Layer;

typedef struct Instrument {
    const char *name;
    LIST_OF(Layer) layers;
    float level, glide;
    float vibrato, vibrato_rate, vibrato_delay;
} Instrument;

float gain_of_decibels(float decibels);
/* To the nearest AUDIO_GRAIN. */
int32_t samples_of_seconds(float seconds);

/* Ages and lengths are in samples. A note's length is the age at which it is let go. */
int32_t layer_attack(const Layer *layer);
/* The age from which the layer is silent. */
int32_t layer_life(const Layer *layer, int32_t length);
/* Its amplitude at an age from 0. */
float layer_envelope(const Layer *layer, int32_t age, int32_t length);
/* Whether it is noise that is heard for long enough to need a long loop. */
bool layer_is_lasting_noise(const Layer *layer);

#endif
