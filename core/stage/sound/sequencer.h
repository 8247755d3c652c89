/* Plays through sounds and tunes, and starts a voice for each note as its time comes. */
#ifndef OUTLANE_STAGE_SOUND_SEQUENCER_H
#define OUTLANE_STAGE_SOUND_SEQUENCER_H

#include "stage/sound/voices.h"

#define MAX_ACTIVE_SOUNDS 12
#define MOST_SHIFT_CENTS 3000

/* A sound that still has notes to start, or that started a moment ago. */
typedef struct ActiveSound {
    int32_t position; /* in samples, as the coming frame begins */
    int16_t cents, pan;
    uint16_t gain;
    uint16_t sound;
    bool ducks;
} ActiveSound;

typedef struct Sequencer {
    int16_t tune; /* NONE for silence */
    int32_t position;
    uint8_t bookmarks[MAX_TUNES]; /* the phrase in which each tune was left */
    uint8_t count;
    ActiveSound sounds[MAX_ACTIVE_SOUNDS];
} Sequencer;

void sequencer_reset(Sequencer *sequencer);
/* A sound that is already playing starts again, unless it has only just begun at least as loudly.
 */
void sequencer_play(Sequencer *sequencer, ActiveSound active);
/* Fades out any other tune. One that was heard before goes on from the phrase that it was in. */
void sequencer_choose(Sequencer *sequencer, Voices *voices, const SoundBank *bank, int tune);
/* Moves the tune to the nearest place that is as far through its bar as so many beats are. */
void sequencer_keep_beat(Sequencer *sequencer, const SoundBank *bank, double beats);
/* Each of these plays one frame. */
void sequencer_step_tune(Sequencer *sequencer, Voices *voices, const SoundBank *bank,
                         unsigned muted_parts);
void sequencer_step_sounds(Sequencer *sequencer, Voices *voices, const SoundBank *bank);
/* Whether a sound is playing under which the music should dip. */
bool sequencer_ducks(const Sequencer *sequencer, const SoundBank *bank);
void sequencer_sync(Archive *archive, Sequencer *sequencer, const SoundBank *bank);

#endif
