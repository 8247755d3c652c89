/* The recordings that are sounding now. A clip is to a recording what a voice is to a note. */
#ifndef OUTLANE_STAGE_SOUND_CLIPS_H
#define OUTLANE_STAGE_SOUND_CLIPS_H

#include "stage/sound/sequencer.h"

#define MAX_CLIPS 20

typedef struct Clip {
    int32_t age; /* in samples, as the frame begins; for music, the tune's position */
    int16_t cents, pan;
    uint16_t gain;
    uint16_t piece;    /* a tune on the music bus, and otherwise a sound */
    uint8_t part;      /* which has a recording */
    uint8_t bus;       /* Bus */
    uint8_t levels[2]; /* from 0 to FADE_FRAMES, as the frame begins and ends */
    bool stopping;
} Clip;

typedef struct Clips {
    uint8_t count;
    Clip items[MAX_CLIPS];
} Clips;

const Piece *clip_piece(const Clip *clip, const SoundBank *bank);
/* The frames of a sound's recording that pass in one sample, times 2^32. */
uint64_t clip_step(const Clip *clip, const Recording *recording);

/* Moves on by a frame, and forgets the clips that have ended. */
void clips_advance(Clips *clips, const SoundBank *bank);
/* Starts the recordings of the sounds that the sequencer has not yet stepped. */
void clips_start_sounds(Clips *clips, const SoundBank *bank, const Sequencer *sequencer);
/* Fades in the tune's recordings at that position, and fades out all other music. The tune may be
 * NONE. */
void clips_follow_tune(Clips *clips, const SoundBank *bank, int tune, int32_t position,
                       unsigned muted_parts);
/* Adds the sounds' recordings to an estimate of the effects' greatest sample. */
float clips_peak(const Clips *clips, const SoundBank *bank, float peak);
void clips_sync(Archive *archive, Clips *clips, const SoundBank *bank);

#endif
