/* Finds the notes that begin in each frame, in the tune and in every sound that is playing. */
#include "stage/sound/sequencer.h"

#include <string.h>

#include "base/vec.h"

/* One note of a built-in instrument peaks near 1. These put a sound near -10 dBFS, and a band of
   five far enough under it that flips and awards stand out. */
#define EFFECTS_GAIN 0.32f
#define MUSIC_GAIN 0.088f
/* A sound started twice within this many samples would be heard as one harsh sound. */
#define RETRIGGER_SAMPLES (2 * AUDIO_FRAME_SAMPLES)
/* How far the tune may stray from the game's beat: 2 ms. */
#define BEAT_TOLERANCE 96
#define ECHO_PAN 0.7f
#define LATEST_POSITION (MAX_PIECE_SAMPLES + MAX_ECHO_SAMPLES + 2 * RETRIGGER_SAMPLES)

/* A range of a piece in samples, and how far into the frame it begins. */
typedef struct Window {
    int32_t from, to;
    int32_t delay;
} Window;

typedef struct Playback {
    Voices *voices;
    const SoundBank *bank;
    const Piece *piece;
    bool loops;
    unsigned muted_parts; /* a bit for each */
} Playback;

void sequencer_reset(Sequencer *sequencer)
{
    memset(sequencer, 0, sizeof *sequencer);
    sequencer->tune = NONE;
}

static int first_note_from(const Part *part, int32_t from)
{
    int low = 0;
    int high = part->notes.count;
    while (low < high) {
        int middle = (low + high) / 2;
        if (part->notes.items[middle].start < from) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

static void play_window(Playback playback, const Part *part, NoteStyle style, Window window)
{
    for (int i = first_note_from(part, window.from);
         i < part->notes.count && part->notes.items[i].start < window.to; i++) {
        const Note *note = &part->notes.items[i];
        NoteStyle scaled = style;
        scaled.gain *= gain_of_decibels(playback.piece->level + part->level);
        voices_start(playback.voices, playback.bank, note, scaled,
                     window.delay + note->start - window.from);
    }
}

static void play_frame(Playback playback, const Part *part, NoteStyle style, int32_t position)
{
    const Piece *piece = playback.piece;
    int32_t from = playback.loops ? tune_fold(piece, position) : position;
    play_window(playback, part, style, (Window){from, from + AUDIO_FRAME_SAMPLES, 0});
    int32_t over = from + AUDIO_FRAME_SAMPLES - piece->length;
    if (playback.loops && over > 0) {
        Window again = {piece->loop_start, piece->loop_start + over, AUDIO_FRAME_SAMPLES - over};
        play_window(playback, part, style, again);
    }
}

static void play_piece(Playback playback, NoteStyle style, int32_t position)
{
    for (int i = 0; i < playback.piece->parts.count; i++) {
        if (playback.muted_parts >> i & 1) {
            continue;
        }
        const Part *part = &playback.piece->parts.items[i];
        NoteStyle direct = style;
        direct.pan += part->pan;
        play_frame(playback, part, direct, position);
        if (part->echo > 0) {
            NoteStyle echo = style;
            echo.gain *= part->echo;
            echo.pan = direct.pan > 0 ? -ECHO_PAN : ECHO_PAN;
            play_frame(playback, part, echo, position - playback.piece->echo_delay);
        }
    }
}

static void stop_playing(Sequencer *sequencer, int index)
{
    sequencer->count--;
    for (int i = index; i < sequencer->count; i++) {
        sequencer->sounds[i] = sequencer->sounds[i + 1];
    }
    sequencer->sounds[sequencer->count] = (ActiveSound){0};
}

/* The sound to drop: the oldest that does not duck the music, or else the oldest of all. */
static int least_important(const Sequencer *sequencer)
{
    for (int i = 0; i < sequencer->count; i++) {
        if (!sequencer->sounds[i].ducks) {
            return i;
        }
    }
    return 0;
}

void sequencer_play(Sequencer *sequencer, ActiveSound active)
{
    for (int i = 0; i < sequencer->count; i++) {
        const ActiveSound *other = &sequencer->sounds[i];
        if (other->sound == active.sound) {
            if (other->position < RETRIGGER_SAMPLES && other->gain >= active.gain) {
                return;
            }
            stop_playing(sequencer, i);
            break;
        }
    }
    if (sequencer->count == MAX_ACTIVE_SOUNDS) {
        stop_playing(sequencer, least_important(sequencer));
    }
    sequencer->sounds[sequencer->count++] = active;
}

static int phrase_at(const Piece *tune, int32_t position)
{
    int phrase = tune->phrase_starts.count - 1;
    while (phrase > 0 && tune->phrase_starts.items[phrase] > position) {
        phrase--;
    }
    return phrase;
}

void sequencer_choose(Sequencer *sequencer, Voices *voices, const SoundBank *bank, int tune)
{
    if (tune == sequencer->tune) {
        return;
    }
    if (sequencer->tune != NONE) {
        const Piece *left = &bank->tunes.items[sequencer->tune];
        int phrase = phrase_at(left, tune_fold(left, sequencer->position));
        sequencer->bookmarks[sequencer->tune] = (uint8_t)phrase;
    }
    voices_fade(voices, BUS_MUSIC);
    sequencer->tune = (int16_t)tune;
    sequencer->position =
        tune == NONE ? 0 : bank->tunes.items[tune].phrase_starts.items[sequencer->bookmarks[tune]];
}

void sequencer_keep_beat(Sequencer *sequencer, const SoundBank *bank, double beats)
{
    if (sequencer->tune == NONE) {
        return;
    }
    const Piece *tune = &bank->tunes.items[sequencer->tune];
    int32_t position = tune_fold(tune, sequencer->position);
    double bar = tune->beats * 60.0 * AUDIO_RATE / (double)tune->tempo;
    double bars_behind = beats / tune->beats - position / bar;
    double behind = (bars_behind - floor(bars_behind + 0.5)) * bar;
    if (fabs(behind) > BEAT_TOLERANCE) {
        double moved = position + behind + (position + behind < 0 ? bar : 0);
        sequencer->position = tune_fold(tune, AUDIO_GRAIN * (int32_t)(moved / AUDIO_GRAIN));
    }
}

void sequencer_step_tune(Sequencer *sequencer, Voices *voices, const SoundBank *bank,
                         unsigned muted_parts)
{
    if (sequencer->tune == NONE) {
        return;
    }
    const Piece *tune = &bank->tunes.items[sequencer->tune];
    NoteStyle style = {BUS_MUSIC, MUSIC_GAIN * gain_of_decibels(bank->music_level)};
    play_piece((Playback){voices, bank, tune, true, muted_parts}, style, sequencer->position);
    sequencer->position += AUDIO_FRAME_SAMPLES;
    /* The position runs on past the end until the echoes have crossed it too. */
    if (sequencer->position >= tune->length + MAX_ECHO_SAMPLES) {
        sequencer->position -= tune->length - tune->loop_start;
    }
}

static int32_t sound_end(const Piece *sound)
{
    int32_t end = maxi(sound->length, RETRIGGER_SAMPLES);
    for (int i = 0; i < sound->parts.count; i++) {
        if (sound->parts.items[i].echo > 0) {
            return end + sound->echo_delay;
        }
    }
    return end;
}

void sequencer_step_sounds(Sequencer *sequencer, Voices *voices, const SoundBank *bank)
{
    for (int i = 0; i < sequencer->count;) {
        ActiveSound *active = &sequencer->sounds[i];
        const Piece *sound = &bank->sounds.items[active->sound];
        if (active->position >= sound_end(sound)) {
            stop_playing(sequencer, i);
            continue;
        }
        NoteStyle style = {BUS_EFFECTS, EFFECTS_GAIN * gain_from_fixed(active->gain),
                           pan_from_fixed(active->pan), active->cents};
        play_piece((Playback){voices, bank, sound, false}, style, active->position);
        active->position += AUDIO_FRAME_SAMPLES;
        i++;
    }
}

bool sequencer_ducks(const Sequencer *sequencer, const SoundBank *bank)
{
    for (int i = 0; i < sequencer->count; i++) {
        const ActiveSound *active = &sequencer->sounds[i];
        if (active->ducks && active->position <= bank->sounds.items[active->sound].length) {
            return true;
        }
    }
    return false;
}

void sequencer_sync(Archive *archive, Sequencer *sequencer, const SoundBank *bank)
{
    archive_i16(archive, &sequencer->tune, NONE, bank->tunes.count - 1);
    archive_i32(archive, &sequencer->position, 0, LATEST_POSITION);
    archive_require(archive, sequencer->position % AUDIO_GRAIN == 0);
    for (int i = 0; i < bank->tunes.count; i++) {
        archive_u8(archive, &sequencer->bookmarks[i], bank->tunes.items[i].phrase_starts.count - 1);
    }
    archive_u8(archive, &sequencer->count, MAX_ACTIVE_SOUNDS);
    for (int i = 0; i < sequencer->count; i++) {
        ActiveSound *active = &sequencer->sounds[i];
        archive_i32(archive, &active->position, 0, LATEST_POSITION);
        archive_require(archive, active->position % AUDIO_GRAIN == 0);
        archive_i16(archive, &active->cents, -MOST_SHIFT_CENTS, MOST_SHIFT_CENTS);
        archive_i16(archive, &active->pan, -FULL_PAN, FULL_PAN);
        archive_u16(archive, &active->gain, UINT16_MAX);
        archive_u16(archive, &active->sound, bank->sounds.count - 1);
        archive_bool(archive, &active->ducks);
    }
}
