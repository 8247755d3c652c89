/* Measures a table's game, tunes and awards as a handheld's speaker would give them. */
#include "support/loudness.h"

#include "support/check.h"
#include "support/listening.h"

#define MARGIN_DECIBELS 6
#define LEAST_MAIN_SECONDS 45
/* Music much under this is lost beneath the machine. */
#define QUIETEST_TUNE (-42)

static void measure_tunes(SoundRig *rig, int seconds, Loudness *loudness)
{
    const SoundBank *bank = rig->table->sound;
    for (int i = 0; i < bank->tunes.count; i++) {
        const Piece *tune = &bank->tunes.items[i];
        int frames = (tune->length - tune->loop_start) / AUDIO_FRAME_SAMPLES;
        sound_rig_clear(rig);
        rig->audio.sequencer.tune = (int16_t)i;
        rig->audio.sequencer.position = tune->loop_start;
        sound_rig_play_tune(rig, i, mini(frames, seconds * FRAMES_PER_SECOND));
        double level = tape_speaker_level(rig);
        if (i == 0 || level > loudness->loudest_tune) {
            loudness->loudest_tune = level;
            loudness->loudest_tune_name = tune->name;
        }
        loudness->quietest_tune = fmin(loudness->quietest_tune, level);
    }
    const Piece *main_tune = &bank->tunes.items[sound_rig_tune(rig, "main")];
    loudness->main_seconds = (double)(main_tune->length - main_tune->loop_start) / AUDIO_RATE;
}

static double burst_of(SoundRig *rig, const Piece *sound)
{
    const int ringing_frames = 6;
    sound_rig_clear(rig);
    sound_rig_ask(rig, sound->name);
    sound_rig_play_tune(rig, NONE, sound->length / AUDIO_FRAME_SAMPLES + ringing_frames);
    return tape_speaker_burst(rig);
}

/* Whatever a rule can duck the music with, and the engine's own awards. */
static bool is_award(const SoundBank *bank, const Piece *sound)
{
    for (int cue = 0; cue < CUE_COUNT; cue++) {
        if (bank->cues[cue] == sound) {
            return cue == CUE_EXTRA_BALL || cue == CUE_BALL_SAVED || cue == CUE_HIGH_SCORE;
        }
    }
    return sound->duck && sound->length > 0;
}

Loudness loudness_measure(const Table *table, int game_seconds, int tune_seconds)
{
    const SoundBank *bank = table->sound;
    SoundRig *rig = sound_rig_open(table);
    Loudness loudness = {0};
    measure_tunes(rig, tune_seconds, &loudness);
    loudness.flip = burst_of(rig, bank->cues[CUE_FLIPPER]);
    for (int i = 0; i < bank->sounds.count; i++) {
        const Piece *sound = &bank->sounds.items[i];
        double level = is_award(bank, sound) ? burst_of(rig, sound) : 0;
        if (level < loudness.quietest_award) {
            loudness.quietest_award = level;
            loudness.quietest_award_name = sound->name;
        }
    }
    sound_rig_clear(rig);
    sound_rig_play_game(rig, 1, game_seconds * FRAMES_PER_SECOND);
    loudness.play_peak = tape_peak(rig);
    sound_rig_close(rig);
    return loudness;
}

void loudness_check(const Table *table, Loudness loudness)
{
    print_message("%s: play peaks at %.1f dBFS; over the loudest tune (%s, %.1f dBFS) a flip "
                  "stands %.1f dB and the quietest award (%s) %.1f dB; main repeats after %.0f s\n",
                  table->name, loudness.play_peak, loudness.loudest_tune_name,
                  loudness.loudest_tune, loudness.flip - loudness.loudest_tune,
                  loudness.quietest_award_name, loudness.quietest_award - loudness.loudest_tune,
                  loudness.main_seconds);
    assert_between(loudness.play_peak, -12, -1);
    assert_between(loudness.flip - loudness.loudest_tune, MARGIN_DECIBELS, 30);
    assert_between(loudness.quietest_award - loudness.loudest_tune, MARGIN_DECIBELS, 30);
    assert_between(loudness.quietest_tune, QUIETEST_TUNE, 0);
    assert_between(loudness.main_seconds, LEAST_MAIN_SECONDS, 600);
}
