/* The curve along which each of an instrument's layers swells and dies away. */
#include "table/instrument.h"

#include "base/maths.h"

#define DECIBELS_PER_DOUBLING 6.0206f
/* A decay falls by this many halvings (48 dB), and is then lowered so that it ends at nothing. */
#define DECAY_HALVINGS 8
#define DECAY_FLOOR (1.0f / (1 << DECAY_HALVINGS))
#define LASTING_SECONDS 0.6f

float gain_of_decibels(float decibels) { return power_of_two(decibels / DECIBELS_PER_DOUBLING); }

int32_t samples_of_seconds(float seconds)
{
    return AUDIO_GRAIN * roundi(seconds * ((float)AUDIO_RATE / AUDIO_GRAIN));
}

int32_t layer_attack(const Layer *layer) { return samples_of_seconds(layer->attack); }

int32_t layer_life(const Layer *layer, int32_t length)
{
    int32_t released = length + samples_of_seconds(layer->release);
    int32_t decayed = layer_attack(layer) + samples_of_seconds(layer->decay);
    if (layer->sustain > 0) {
        return released;
    }
    return layer->release > 0 ? mini(released, decayed) : decayed;
}

/* From 1 down to exactly 0, after that many seconds. */
static float fall(int32_t elapsed, float seconds)
{
    int32_t span = samples_of_seconds(seconds);
    if (elapsed >= span) {
        return 0;
    }
    float remaining = power_of_two(-DECAY_HALVINGS * (float)elapsed / (float)span);
    return (remaining - DECAY_FLOOR) / (1 - DECAY_FLOOR);
}

float layer_envelope(const Layer *layer, int32_t age, int32_t length)
{
    int32_t attack = layer_attack(layer);
    float level = age < attack ? (float)age / (float)attack
                               : lerpf(layer->sustain, 1, fall(age - attack, layer->decay));
    if (layer->release > 0 && age > length) {
        level *= fall(age - length, layer->release);
    }
    return level * layer->gain;
}

bool layer_is_lasting_noise(const Layer *layer)
{
    return layer->wave == WAVE_NOISE &&
           (layer->sustain > 0 || layer->attack + layer->decay > LASTING_SECONDS);
}
