/* Turns the voices in State into samples. */
#ifndef OUTLANE_AUDIO_MIXER_H
#define OUTLANE_AUDIO_MIXER_H

#include "stage/sound/audio_state.h"

/* Baked sounds: a cache of one table's sound bank. */
typedef struct Mixer Mixer;

/* NULL if memory runs out. */
Mixer *mixer_create(const Table *table);
void mixer_free(Mixer *mixer);
/* The frame that was last stepped, left and right interleaved. */
void mixer_render(Mixer *mixer, const AudioState *audio, const OutlaneViewOptions *options,
                  int16_t out[2 * AUDIO_FRAME_SAMPLES]);

#endif
