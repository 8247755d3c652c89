/* Plays clips: reads recordings at any rate and pitch, and adds them to a stereo mix. */
#ifndef OUTLANE_AUDIO_SAMPLER_H
#define OUTLANE_AUDIO_SAMPLER_H

#include "stage/sound/clips.h"

/* A cache: the interpolating filter, and a decoder for each streamed recording. */
typedef struct Sampler Sampler;

typedef struct ClipMix {
    float gains[2];  /* as the frame begins and ends */
    float shares[2]; /* of the left and the right */
    float *out[2];   /* AUDIO_FRAME_SAMPLES of each */
} ClipMix;

/* NULL if memory runs out. */
Sampler *sampler_create(const SoundBank *bank);
void sampler_free(Sampler *sampler);
void sampler_add(Sampler *sampler, const Clip *clip, const ClipMix *mix);

#endif
