/* Records what a table sounds like, and measures recordings. */
#ifndef OUTLANE_TESTS_LISTENING_H
#define OUTLANE_TESTS_LISTENING_H

#include "api/diagnostics.h"
#include "audio/mixer.h"
#include "stage/sound/audio_state.h"

typedef enum Channel { CHANNEL_LEFT, CHANNEL_RIGHT, CHANNEL_MONO } Channel;

/* One table's sound, with a machine that moves only if the test moves it. */
typedef struct SoundRig {
    const Table *table;
    Table *own_table;
    Machine machine;
    AudioState audio;
    Mixer *mixer;
    OutlaneViewOptions options;
    AudioMode mode;
    Events events;        /* for the next frame */
    int16_t *tape;        /* left and right interleaved */
    int length, capacity; /* in pairs */
} SoundRig;

/* The table may be NULL. */
SoundRig *sound_rig_open(const Table *table);
/* On a bare table with this "sound" section, in which a backtick stands for a double quote. */
SoundRig *sound_rig_with_sound(const char *section);
/* The first error in such a section. It starts on line 2. */
OutlaneDiagnostic sound_error(const char *section);
void sound_rig_close(SoundRig *rig);
/* Back to silence and an empty tape. */
void sound_rig_clear(SoundRig *rig);
/* Adds the frame that was last stepped to the tape, and empties the events. */
void sound_rig_record(SoundRig *rig);
/* Records whole frames as the engine makes them. */
void sound_rig_run(SoundRig *rig, int frames);
/* Records a tune, or NONE, and whatever sounds were asked for, without asking the rules. */
void sound_rig_play_tune(SoundRig *rig, int tune, int frames);
/* Starts a game, and records the reference player for that many frames or until it ends. */
void sound_rig_play_game(SoundRig *rig, uint32_t seed, int frames);
/* Asks for a sound in the next frame, as a rule would. */
void sound_rig_ask(SoundRig *rig, const char *sound);
int sound_rig_tune(const SoundRig *rig, const char *name);

/* All levels are in dBFS, where a full-scale square wave is 0. Times are in seconds. */
double tape_peak(const SoundRig *rig);
double tape_level(const SoundRig *rig, Channel channel, double from, double to);
/* As a handheld's speaker gives it: in mono, above 400 Hz. Over the whole tape, and in the loudest
   50 ms. */
double tape_speaker_level(const SoundRig *rig);
double tape_speaker_burst(const SoundRig *rig);
/* The level of one frequency, through a window whose side lobes lie 92 dB down. */
double tape_tone(const SoundRig *rig, double hz, double from, double to);
/* The frequency of a pure tone, from its zero crossings. */
double tape_pitch(const SoundRig *rig, double from, double to);
/* The greatest second difference, as a share of full scale: a click shows as a spike in it. */
double tape_roughness(const SoundRig *rig, double from, double to);

#endif
