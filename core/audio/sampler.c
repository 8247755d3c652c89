/* A clip's place in its recording is a formula of its age, and a recording's samples do not depend
 * on the order in which they are read. So, like the mixer, this needs nothing from earlier frames.
 */
#include "audio/sampler.h"

#include <string.h>

#include "base/maths.h"
#include "base/memory.h"
#include "media/vorbis.h"

/* Each sample is interpolated from this many frames, by one of PHASES sets of weights. */
#define TAPS 8
#define TAPS_BEFORE (TAPS / 2 - 1)
#define PHASE_BITS 8
#define PHASES (1 << PHASE_BITS)
#define WHOLE_WEIGHT (1 << 14)
#define WINDOW_FRAMES 1024

struct Sampler {
    const SoundBank *bank;
    int16_t weights[PHASES][TAPS];
    int16_t decoded[WINDOW_FRAMES * MAX_RECORDING_CHANNELS];
    int16_t window[MAX_RECORDING_CHANNELS][WINDOW_FRAMES];
    VorbisStream *streams[MAX_RECORDINGS];
};

/* A recording with its loop written out for ever, or with silence after it. */
typedef struct Source {
    const Recording *recording;
    int32_t loop_frame; /* NONE if it plays once */
} Source;

/* Samples at one rate. Places count frames, times 2^32. */
typedef struct Stretch {
    int from, to; /* in the frame's samples */
    uint64_t place, step;
} Stretch;

/* A sinc in a Hann window. Each set adds up to a whole, and the first leaves a frame as it is. */
static void bake_weights(int16_t weights[TAPS], float offset)
{
    float shape[TAPS];
    float sum = 0;
    for (int i = 0; i < TAPS; i++) {
        int frames = i - TAPS_BEFORE;
        float x = (float)frames - offset;
        shape[i] = (x == 0 ? 1 : sin_deg(180 * x) / (PI * x)) * (1 + cos_deg(360 * x / TAPS));
        sum += shape[i];
    }
    for (int i = 0; i < TAPS; i++) {
        weights[i] = (int16_t)roundi(WHOLE_WEIGHT * shape[i] / sum);
    }
}

Sampler *sampler_create(const SoundBank *bank)
{
    Sampler *sampler = memory_zeroed(1, sizeof *sampler);
    if (!sampler) {
        return NULL;
    }
    sampler->bank = bank;
    for (int phase = 0; phase < PHASES; phase++) {
        bake_weights(sampler->weights[phase], (float)phase / PHASES);
    }
    for (int i = 0; i < bank->recordings.count; i++) {
        const Recording *recording = &bank->recordings.items[i];
        sampler->streams[i] = recording->streamed ? vorbis_stream_open(recording->vorbis) : NULL;
        if (recording->streamed && !sampler->streams[i]) {
            sampler_free(sampler);
            return NULL;
        }
    }
    return sampler;
}

void sampler_free(Sampler *sampler)
{
    for (int i = 0; sampler && i < MAX_RECORDINGS; i++) {
        vorbis_stream_close(sampler->streams[i]);
    }
    memory_free(sampler);
}

static void copy_frames(Sampler *sampler, const Recording *recording, int32_t first, int count,
                        int at)
{
    const int16_t *samples = sampler->decoded;
    int channels = recording->channels;
    if (recording->samples) {
        samples = recording->samples + (size_t)first * channels;
    } else {
        vorbis_stream_read(sampler->streams[recording - sampler->bank->recordings.items], first,
                           count, sampler->decoded);
    }
    for (int channel = 0; channel < channels; channel++) {
        for (int i = 0; i < count; i++) {
            sampler->window[channel][at + i] = samples[i * channels + channel];
        }
    }
}

static void fill_window(Sampler *sampler, Source source, int64_t first, int count)
{
    int32_t frames = source.recording->frames;
    memset(sampler->window, 0, sizeof sampler->window);
    for (int at = first < 0 ? (int)-first : 0; at < count;) {
        int64_t frame = first + at;
        if (frame >= frames && source.loop_frame == NONE) {
            return;
        }
        if (frame >= frames) {
            frame = source.loop_frame + (frame - frames) % (frames - source.loop_frame);
        }
        int run = mini(count - at, frames - (int32_t)frame);
        copy_frames(sampler, source.recording, (int32_t)frame, run, at);
        at += run;
    }
}

static float interpolate(const int16_t *frames, const int16_t weights[TAPS])
{
    int32_t sum = 0;
    for (int i = 0; i < TAPS; i++) {
        sum += frames[i] * weights[i];
    }
    return (float)sum;
}

/* Its place counts from the window's start. */
static void add_window(const Sampler *sampler, bool stereo, Stretch stretch, const ClipMix *mix)
{
    float gain = mix->gains[0] / WHOLE_WEIGHT;
    float slope = (mix->gains[1] - mix->gains[0]) / (WHOLE_WEIGHT * AUDIO_FRAME_SAMPLES);
    for (int i = stretch.from; i < stretch.to; i++, stretch.place += stretch.step) {
        const int16_t *weights = sampler->weights[(uint32_t)stretch.place >> (32 - PHASE_BITS)];
        size_t frame = (size_t)(stretch.place >> 32);
        float left = interpolate(sampler->window[0] + frame, weights);
        float right = stereo ? interpolate(sampler->window[1] + frame, weights) : left;
        float now = gain + slope * (float)i;
        mix->out[0][i] += left * now * mix->shares[0];
        mix->out[1][i] += right * now * mix->shares[1];
    }
}

static void add_stretch(Sampler *sampler, Source source, Stretch stretch, const ClipMix *mix)
{
    uint64_t fitting = ((uint64_t)(WINDOW_FRAMES - TAPS - 1) << 32) / (stretch.step + 1);
    int most = fitting < AUDIO_FRAME_SAMPLES ? (int)fitting : AUDIO_FRAME_SAMPLES;
    while (stretch.from < stretch.to) {
        int count = mini(most, stretch.to - stretch.from);
        Stretch part = {stretch.from, stretch.from + count, (uint32_t)stretch.place, stretch.step};
        int frames = (int)((part.place + (uint64_t)(count - 1) * part.step) >> 32) + TAPS;
        fill_window(sampler, source, (int64_t)(stretch.place >> 32) - TAPS_BEFORE, frames);
        add_window(sampler, source.recording->channels == 2, part, mix);
        stretch.from += count;
        stretch.place += (uint64_t)count * stretch.step;
    }
}

/* The introduction and the loop are each stretched by a few samples at most, to be exactly as long
   as the sequencer takes them to be. So the loop has no seam at any rate. */
static void add_music(Sampler *sampler, const Piece *tune, const Recording *recording, int32_t age,
                      const ClipMix *mix)
{
    int32_t loop_frame = clampi((int32_t)((double)tune->loop_from * recording->rate + 0.5), 0,
                                recording->frames - 1);
    Source source = {recording, loop_frame};
    uint64_t loop_place = (uint64_t)(uint32_t)loop_frame << 32;
    int split = clampi(tune->loop_start - age, 0, AUDIO_FRAME_SAMPLES);
    if (split > 0) {
        uint64_t step = loop_place / (uint64_t)tune->loop_start;
        add_stretch(sampler, source, (Stretch){0, split, step * (uint64_t)age, step}, mix);
    }
    if (split < AUDIO_FRAME_SAMPLES) {
        uint64_t step = ((uint64_t)(recording->frames - loop_frame) << 32) /
                        (uint64_t)(tune->length - tune->loop_start);
        uint64_t place = loop_place + step * (uint64_t)(age + split - tune->loop_start);
        add_stretch(sampler, source, (Stretch){split, AUDIO_FRAME_SAMPLES, place, step}, mix);
    }
}

void sampler_add(Sampler *sampler, const Clip *clip, const ClipMix *mix)
{
    const Piece *piece = clip_piece(clip, sampler->bank);
    const Recording *recording = piece->parts.items[clip->part].recording;
    if (clip->bus == BUS_MUSIC) {
        add_music(sampler, piece, recording, clip->age, mix);
    } else {
        uint64_t step = clip_step(clip, recording);
        Stretch stretch = {0, AUDIO_FRAME_SAMPLES, step * (uint64_t)clip->age, step};
        add_stretch(sampler, (Source){recording, NONE}, stretch, mix);
    }
}
