/* Starts each frame's sounds, ducks the music, and turns the effects down when they would clip. */
#include "stage/sound/audio_state.h"

#include <string.h>

#include "game/beat.h"
#include "stage/sound/cues.h"

#define DEMO_GAIN 0.4f
#define DUCKED_GAIN 0.35f
/* The share of the way to its target that a gain moves in a frame. */
#define DUCK_EASING 0.6f
#define RECOVERY_EASING 0.08f
/* The estimated peak of the effects that still fits under the mixer's ceiling with the music. */
#define EFFECTS_HEADROOM 0.9f

void audio_reset(AudioState *audio)
{
    memset(audio, 0, sizeof *audio);
    sequencer_reset(&audio->sequencer);
    for (int bus = 0; bus < BUS_COUNT; bus++) {
        audio->gains[bus][0] = audio->gains[bus][1] = UNIT_GAIN;
    }
}

static void play(AudioState *audio, const SoundBank *bank, SoundRequest request, AudioMode mode)
{
    const Piece *sound = request.sound;
    if (!sound) {
        return;
    }
    int cents = request.cents + roundi(random_between(&audio->random, -sound->vary, sound->vary));
    if (sound->shifts.count > 0) {
        int shift = sound->shifts.items[random_below(&audio->random, sound->shifts.count)];
        cents += shift * CENTS_PER_KEY;
    }
    bool distant = mode == AUDIO_DEMO && request.source != SOURCE_MENU;
    sequencer_play(
        &audio->sequencer,
        (ActiveSound){.sound = (uint16_t)(sound - bank->sounds.items),
                      .cents = (int16_t)clampi(cents, -MOST_SHIFT_CENTS, MOST_SHIFT_CENTS),
                      .pan = pan_to_fixed(request.pan),
                      .gain = gain_to_fixed(request.gain * (distant ? DEMO_GAIN : 1)),
                      .ducks = sound->duck && request.source != SOURCE_MACHINE});
}

static void play_events(AudioState *audio, const Table *table, const Events *events, AudioMode mode)
{
    /* Points ring a chime of their own only when no rule has a sound for them. */
    const Event *points = NULL;
    bool voiced = false;
    for (int i = 0; i < events->count; i++) {
        const Event *event = &events->items[i];
        if (event->type == EVENT_POINTS) {
            points = points && points->strength >= event->strength ? points : event;
            continue;
        }
        if (event->type == EVENT_GAME_START) {
            sequencer_choose(&audio->sequencer, &audio->voices, bank_of(table), NONE);
            memset(audio->sequencer.bookmarks, 0, sizeof audio->sequencer.bookmarks);
        }
        SoundRequest request = cue_for_event(table, event);
        voiced = voiced || request.source == SOURCE_GAME;
        play(audio, bank_of(table), request, mode);
    }
    if (points && !voiced) {
        play(audio, bank_of(table), cue_for_event(table, points), mode);
    }
}

static void follow_game(AudioState *audio, const SoundBank *bank, AudioInputs inputs)
{
    if (audio->ball_in_play && inputs.phase == GAME_BONUS) {
        SoundRequest request = {bank->cues[CUE_BALL_OVER], SOURCE_GAME, .gain = 1};
        play(audio, bank, request, inputs.mode);
    }
    audio->ball_in_play = inputs.phase == GAME_BALL;
    if (inputs.mode == AUDIO_PAUSED) {
        voices_fade(&audio->voices, BUS_MUSIC);
        clips_follow_tune(&audio->clips, bank, NONE, 0, 0);
        return;
    }
    int tune = inputs.mode == AUDIO_DEMO ? NONE : inputs.tune;
    sequencer_choose(&audio->sequencer, &audio->voices, bank, tune);
    if (inputs.keeps_beat) {
        sequencer_keep_beat(&audio->sequencer, bank, inputs.beats);
    }
    clips_follow_tune(&audio->clips, bank, tune, audio->sequencer.position, inputs.muted_parts);
    sequencer_step_tune(&audio->sequencer, &audio->voices, bank, inputs.muted_parts);
}

static void move_gain(uint16_t gains[2], float target, float falling)
{
    float gain = gain_from_fixed(gains[1]);
    int moved = gain_to_fixed(lerpf(gain, target, target < gain ? falling : RECOVERY_EASING));
    gains[0] = gains[1];
    /* Rounding down would otherwise leave it short of a higher target for ever. */
    gains[1] = (uint16_t)(target > gain ? mini(moved + 1, UNIT_GAIN) : moved);
}

static void balance(AudioState *audio, const SoundBank *bank)
{
    float peak = clips_peak(&audio->clips, bank, voices_peak(&audio->voices, bank, BUS_EFFECTS));
    float room = peak > EFFECTS_HEADROOM ? EFFECTS_HEADROOM / peak : 1;
    move_gain(audio->gains[BUS_EFFECTS], room, 1);
    float ducking = sequencer_ducks(&audio->sequencer, bank) ? DUCKED_GAIN : 1;
    move_gain(audio->gains[BUS_MUSIC], minf(ducking, room), DUCK_EASING);
}

void audio_perform(AudioState *audio, const Table *table, AudioInputs inputs, const Events *events)
{
    const SoundBank *bank = bank_of(table);
    voices_advance(&audio->voices, bank);
    clips_advance(&audio->clips, bank);
    play_events(audio, table, events, inputs.mode);
    follow_game(audio, bank, inputs);
    clips_start_sounds(&audio->clips, bank, &audio->sequencer);
    sequencer_step_sounds(&audio->sequencer, &audio->voices, bank);
    rolling_step(audio->rolls, table, inputs.mode == AUDIO_PAUSED ? NULL : inputs.balls,
                 inputs.mode == AUDIO_DEMO ? DEMO_GAIN : 1);
    balance(audio, bank);
}

void audio_step(AudioState *audio, const Table *table, const Machine *machine, const Events *events,
                AudioMode mode)
{
    AudioInputs inputs = {.mode = mode, .tune = NONE};
    if (table) {
        inputs.tune = game_music(&machine->game, table);
        inputs.muted_parts = machine->game.rules.outputs.muted_parts;
        inputs.beats = game_beats(&machine->game, table);
        inputs.keeps_beat = inputs.beats >= 0;
        inputs.phase = machine->game.phase;
        inputs.balls = moment_holds_play(&machine->game.moment) ? NULL : machine->physics.balls;
    }
    audio_perform(audio, table, inputs, events);
}

void audio_sync(Archive *archive, AudioState *audio, const Table *table)
{
    archive_u32(archive, &audio->random.state);
    archive_bool(archive, &audio->ball_in_play);
    for (int bus = 0; bus < BUS_COUNT; bus++) {
        archive_u16(archive, &audio->gains[bus][0], UNIT_GAIN);
        archive_u16(archive, &audio->gains[bus][1], UNIT_GAIN);
    }
    rolling_sync(archive, audio->rolls);
    sequencer_sync(archive, &audio->sequencer, bank_of(table));
    voices_sync(archive, &audio->voices, bank_of(table));
}
