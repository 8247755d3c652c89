/* Starts, ages and fades clips. None is ever cut off, and none starts abruptly in its middle. */
#include "stage/sound/clips.h"

#include "base/maths.h"
#include "media/recording.h"

/* With a tune's parts; the rest of MAX_CLIPS is room to fade in. */
#define EFFECT_CLIPS 8
/* A sound at its lowest pitch lasts under six times as long. */
#define OLDEST_CLIP (6 * MAX_PIECE_SAMPLES)

const Piece *clip_piece(const Clip *clip, const SoundBank *bank)
{
    return (clip->bus == BUS_MUSIC ? bank->tunes.items : bank->sounds.items) + clip->piece;
}

static const Recording *recording_of(const Clip *clip, const SoundBank *bank)
{
    return clip_piece(clip, bank)->parts.items[clip->part].recording;
}

uint64_t clip_step(const Clip *clip, const Recording *recording)
{
    double pitch = (double)power_of_two((float)clip->cents / (12 * CENTS_PER_KEY));
    return (uint64_t)(pitch * recording->rate / AUDIO_RATE * 4294967296.0);
}

static bool has_ended(const Clip *clip, const SoundBank *bank)
{
    const Recording *recording = recording_of(clip, bank);
    uint64_t frame = (uint64_t)clip->age * clip_step(clip, recording) >> 32;
    return (clip->stopping && clip->levels[0] == 0) || clip->age > OLDEST_CLIP ||
           (clip->bus == BUS_EFFECTS && frame >= (uint64_t)recording->frames);
}

static void stop(Clip *clip)
{
    clip->stopping = true;
    clip->levels[1] = (uint8_t)maxi(clip->levels[0] - 1, 0);
}

void clips_advance(Clips *clips, const SoundBank *bank)
{
    int kept = 0;
    for (int i = 0; i < clips->count; i++) {
        Clip clip = clips->items[i];
        clip.age += AUDIO_FRAME_SAMPLES;
        clip.levels[0] = clip.levels[1];
        clip.levels[1] = (uint8_t)clampi(clip.levels[0] + (clip.stopping ? -1 : 1), 0, FADE_FRAMES);
        clips->items[i] = (Clip){0};
        if (!has_ended(&clip, bank)) {
            clips->items[kept++] = clip;
        }
    }
    clips->count = (uint8_t)kept;
}

/* Adds the piece's and the part's own level and pan to the clip's. */
static void start(Clips *clips, const SoundBank *bank, Clip clip, float gain)
{
    const Piece *piece = clip_piece(&clip, bank);
    const Part *part = &piece->parts.items[clip.part];
    clip.gain = gain_to_fixed(gain * gain_of_decibels(piece->level + part->level));
    clip.pan = pan_to_fixed(pan_from_fixed(clip.pan) + part->pan);
    clip.levels[0] = clip.age == 0 ? FADE_FRAMES : 0;
    clip.levels[1] = clip.age == 0 ? FADE_FRAMES : 1;
    if (clips->count < MAX_CLIPS) {
        clips->items[clips->count++] = clip;
    }
}

/* A sound gives way to its own new start, and the oldest to any other's if there are too many. */
static void make_room(Clips *clips, int sound, int part)
{
    int playing = 0;
    for (Clip *clip = clips->items + clips->count; clip > clips->items;) {
        clip--;
        if (clip->bus == BUS_EFFECTS && !clip->stopping &&
            ((clip->piece == sound && clip->part == part) || ++playing >= EFFECT_CLIPS)) {
            stop(clip);
        }
    }
}

void clips_start_sounds(Clips *clips, const SoundBank *bank, const Sequencer *sequencer)
{
    for (int i = 0; i < sequencer->count; i++) {
        const ActiveSound *active = &sequencer->sounds[i];
        const Piece *sound = &bank->sounds.items[active->sound];
        for (int part = 0; active->position == 0 && part < sound->parts.count; part++) {
            if (sound->parts.items[part].recording) {
                make_room(clips, active->sound, part);
                Clip clip = {.cents = active->cents,
                             .pan = active->pan,
                             .piece = active->sound,
                             .part = (uint8_t)part,
                             .bus = BUS_EFFECTS};
                start(clips, bank, clip, gain_from_fixed(active->gain));
            }
        }
    }
}

void clips_follow_tune(Clips *clips, const SoundBank *bank, int tune, int32_t position,
                       unsigned muted_parts)
{
    const Piece *piece = tune == NONE ? NULL : &bank->tunes.items[tune];
    unsigned wanted =
        piece && piece->recorded ? ((1U << piece->parts.count) - 1) & ~muted_parts : 0;
    for (Clip *clip = clips->items; clip < clips->items + clips->count; clip++) {
        if (clip->bus != BUS_MUSIC || clip->stopping) {
            continue;
        }
        if (piece && clip->piece == tune && wanted >> clip->part & 1 &&
            tune_fold(piece, clip->age) == tune_fold(piece, position)) {
            clip->age = position;
            wanted &= ~(1U << clip->part);
        } else {
            stop(clip);
        }
    }
    for (int part = 0; wanted >> part; part++) {
        if (wanted >> part & 1) {
            Clip clip = {position, .piece = (uint16_t)tune, .part = (uint8_t)part,
                         .bus = BUS_MUSIC};
            start(clips, bank, clip, gain_of_decibels(bank->music_level));
        }
    }
}

float clips_peak(const Clips *clips, const SoundBank *bank, float peak)
{
    for (const Clip *clip = clips->items; clip < clips->items + clips->count; clip++) {
        if (clip->bus == BUS_EFFECTS) {
            float own = recording_of(clip, bank)->peak * gain_from_fixed(clip->gain);
            peak = sqrtf(peak * peak + own * own);
        }
    }
    return peak;
}

static void sync_clip(Archive *archive, Clip *clip, const SoundBank *bank)
{
    archive_u8(archive, &clip->bus, BUS_COUNT - 1);
    int pieces = clip->bus == BUS_MUSIC ? bank->tunes.count : bank->sounds.count;
    archive_u16(archive, &clip->piece, pieces - 1);
    const Piece *piece = clip_piece(clip, bank);
    archive_u8(archive, &clip->part, piece->parts.count - 1);
    archive_require(archive, piece->parts.count > 0 && recording_of(clip, bank));
    archive_i32(archive, &clip->age, 0, OLDEST_CLIP);
    archive_i16(archive, &clip->cents, -MOST_SHIFT_CENTS, MOST_SHIFT_CENTS);
    archive_i16(archive, &clip->pan, -FULL_PAN, FULL_PAN);
    archive_u16(archive, &clip->gain, UINT16_MAX);
    archive_u8(archive, &clip->levels[0], FADE_FRAMES);
    archive_u8(archive, &clip->levels[1], FADE_FRAMES);
    archive_bool(archive, &clip->stopping);
}

void clips_sync(Archive *archive, Clips *clips, const SoundBank *bank)
{
    archive_u8(archive, &clips->count, MAX_CLIPS);
    for (int i = 0; i < clips->count; i++) {
        sync_clip(archive, &clips->items[i], bank);
    }
}
