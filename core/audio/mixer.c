/* Turns AudioState into samples. A voice's phase and level are formulae of its age alone, so the
 * mixer remembers nothing from one frame to the next. */
#include "audio/mixer.h"

#include <string.h>

#include "audio/sampler.h"
#include "audio/waves.h"
#include "base/maths.h"
#include "base/memory.h"

/* More than the largest sound bank that the format allows can need. */
#define MEMORY_LIMIT (8 << 20)
#define WHOLE_CYCLE 4294967296.0
#define LN_2 0.693147f
/* The relative change in frequency for one cent. */
#define CENT 0.000578f
/* Curves of pitch and gain are approximated by this many linear runs of samples. */
#define RUNS_PER_DECAY 16
#define RUNS_PER_SLIDE 48
#define RUNS_PER_HALVING 3
#define RUNS_PER_VIBRATO 8
#define SHORTEST_RUN 32
/* After this many halvings a bend is under a cent. */
#define BEND_HALVINGS 12
/* A layer weaker than this, -66 dBFS, is not worth mixing. */
#define INAUDIBLE 0.0005f

struct Mixer {
    const SoundBank *bank;
    const BakedWave *waves;
    Sampler *sampler; /* NULL if the table has no recordings */
    Arena arena;
    float left[AUDIO_FRAME_SAMPLES], right[AUDIO_FRAME_SAMPLES];
};

/* What all the layers of a voice share in this frame. */
typedef struct VoiceMix {
    const Voice *voice;
    const Instrument *instrument;
    float rate;        /* its frequency as a multiple of NATURAL_KEY's */
    float slide;       /* the frequency starts at 1 + slide times that... */
    int32_t slide_end; /* ...and arrives at this age */
    float gains[2];    /* as the frame begins and ends */
    float left, right;
} VoiceMix;

Mixer *mixer_create(const Table *table)
{
    Mixer *mixer = memory_zeroed(1, sizeof *mixer);
    if (!mixer) {
        return NULL;
    }
    mixer->bank = bank_of(table);
    mixer->arena.limit = MEMORY_LIMIT;
    mixer->waves = waves_bake(mixer->bank, &mixer->arena);
    bool recorded = mixer->bank->recordings.count > 0;
    mixer->sampler = recorded ? sampler_create(mixer->bank) : NULL;
    if (!mixer->waves || (recorded && !mixer->sampler)) {
        mixer_free(mixer);
        return NULL;
    }
    return mixer;
}

void mixer_free(Mixer *mixer)
{
    if (mixer) {
        sampler_free(mixer->sampler);
        arena_free(&mixer->arena);
        memory_free(mixer);
    }
}

static float ratio_of_cents(int cents) { return power_of_two((float)cents / (12 * CENTS_PER_KEY)); }
static float left_share(float pan) { return minf(1, 1 - pan); }
static float right_share(float pan) { return minf(1, 1 + pan); }

/* The phase offset, in samples, that slide, bend and vibrato have added up to by this age. Each
   term is the integral of a relative change in frequency. */
static float lead_at(const VoiceMix *mix, const Layer *layer, int32_t age)
{
    const Instrument *instrument = mix->instrument;
    float slid = (float)mini(age, mix->slide_end);
    float lead = mix->slide * slid * (1 - slid / (2 * (float)mix->slide_end));
    if (layer->overshoot != 0) {
        float halving = layer->bend_time * AUDIO_RATE;
        lead += layer->overshoot * halving / LN_2 * (1 - power_of_two(-(float)age / halving));
    }
    if (instrument->vibrato > 0) {
        float seconds = (float)age / AUDIO_RATE;
        float depth = instrument->vibrato * CENT * minf(seconds / instrument->vibrato_delay, 1);
        float reach = depth * AUDIO_RATE / (2 * PI * instrument->vibrato_rate);
        lead += reach * sin_deg(360 * instrument->vibrato_rate * seconds);
    }
    return lead;
}

/* The age at which the linear run that starts at this age should end. */
static int32_t run_end(const VoiceMix *mix, const Layer *layer, int32_t age)
{
    int32_t attack = layer_attack(layer);
    int32_t length = mix->voice->length;
    float span = 1;
    if (age >= attack && age < attack + samples_of_seconds(layer->decay)) {
        span = layer->decay / RUNS_PER_DECAY;
    }
    if (layer->release > 0 && age >= length) {
        span = minf(span, layer->release / RUNS_PER_DECAY);
    }
    if (layer->overshoot != 0 && (float)age < BEND_HALVINGS * layer->bend_time * AUDIO_RATE) {
        span = minf(span, layer->bend_time / RUNS_PER_HALVING);
    }
    if (mix->slide != 0 && age < mix->slide_end) {
        span = minf(span, (float)mix->slide_end / (AUDIO_RATE * RUNS_PER_SLIDE));
    }
    if (mix->instrument->vibrato > 0) {
        span = minf(span, 1 / (mix->instrument->vibrato_rate * RUNS_PER_VIBRATO));
    }
    int32_t end = age + maxi(samples_of_seconds(span), SHORTEST_RUN);
    end = age < attack ? mini(end, attack) : end;
    return layer->release > 0 && age < length ? mini(end, length) : end;
}

static float gain_at(const VoiceMix *mix, const Layer *layer, int32_t age)
{
    float through = (float)(age - mix->voice->age) / AUDIO_FRAME_SAMPLES;
    return layer_envelope(layer, age, mix->voice->length) *
           lerpf(mix->gains[0], mix->gains[1], through);
}

static uint32_t phase_of(double cycles) { return (uint32_t)(int64_t)(cycles * WHOLE_CYCLE); }

static void mix_layer(Mixer *mixer, const VoiceMix *mix, const Layer *layer, const BakedWave *wave)
{
    const Voice *voice = mix->voice;
    int32_t age = maxi(voice->age, 0);
    int32_t last = mini(voice->age + AUDIO_FRAME_SAMPLES, layer_life(layer, voice->length));
    if (age >= last) {
        return;
    }
    float frequency = wave->frequency * mix->rate;
    float highest =
        1 + maxf(mix->slide, 0) + maxf(layer->overshoot, 0) + mix->instrument->vibrato * CENT;
    const Cycle *cycle = wave_cycle(wave, frequency * highest);
    if (!cycle) {
        return;
    }
    uint32_t origin = layer->wave == WAVE_NOISE ? random_scramble(voice->seed) : 0;
    double cycles = (double)frequency * (age + (double)lead_at(mix, layer, age));
    float gain = gain_at(mix, layer, age);
    while (age < last) {
        int32_t end = mini(run_end(mix, layer, age), last);
        double end_cycles = (double)frequency * (end + (double)lead_at(mix, layer, end));
        float end_gain = gain_at(mix, layer, end);
        int count = end - age;
        SampleRun run = {.cycle = *cycle,
                         .phase = origin + phase_of(cycles),
                         .step = phase_of((end_cycles - cycles) / count),
                         .gain = gain,
                         .slope = (end_gain - gain) / (float)count,
                         .left = mix->left,
                         .right = mix->right,
                         .count = count};
        if (maxf(gain, end_gain) > INAUDIBLE) {
            int at = age - voice->age;
            oscillator_add(&run, mixer->left + at, mixer->right + at);
        }
        age = end;
        cycles = end_cycles;
        gain = end_gain;
    }
}

static void mix_voice(Mixer *mixer, const Voice *voice, const uint16_t bus_gains[2], float volume)
{
    const Instrument *instrument = &mixer->bank->instruments.items[voice->instrument];
    VoiceMix mix = {
        .voice = voice,
        .instrument = instrument,
        .rate = ratio_of_cents(voice->cents - NATURAL_KEY * CENTS_PER_KEY),
        .slide = voice->from_cents == voice->cents
                     ? 0
                     : ratio_of_cents(voice->from_cents - voice->cents) - 1,
        .slide_end = clampi(voice->length, AUDIO_GRAIN, samples_of_seconds(instrument->glide)),
        .left = left_share(pan_from_fixed(voice->pan)),
        .right = right_share(pan_from_fixed(voice->pan)),
    };
    for (int end = 0; end < 2; end++) {
        /* A new voice has no earlier level to join, so it takes the bus's new gain at once. */
        float bus = gain_from_fixed(bus_gains[voice->age <= 0 ? 1 : end]);
        float fade = voice->fade ? 1 - (float)(voice->fade - 1 + end) / FADE_FRAMES : 1;
        mix.gains[end] = volume * bus * fade * gain_from_fixed(voice->gain);
    }
    for (int i = 0; i < instrument->layers.count; i++) {
        mix_layer(mixer, &mix, &instrument->layers.items[i],
                  &mixer->waves[voice->instrument * MAX_LAYERS + i]);
    }
}

static void mix_clip(Mixer *mixer, const Clip *clip, const uint16_t bus_gains[2], float volume)
{
    float pan = pan_from_fixed(clip->pan);
    ClipMix mix = {.shares = {left_share(pan), right_share(pan)},
                   .out = {mixer->left, mixer->right}};
    for (int end = 0; end < 2; end++) {
        float bus = gain_from_fixed(bus_gains[clip->age == 0 ? 1 : end]);
        mix.gains[end] =
            volume * bus * gain_from_fixed(clip->gain) * (float)clip->levels[end] / FADE_FRAMES;
    }
    sampler_add(mixer->sampler, clip, &mix);
}

/* The rolling sound's pan changes only once a frame; in noise the step is inaudible. */
static void mix_roll(Mixer *mixer, const Roll *roll, const Instrument *instrument, float volume)
{
    const BakedWave *waves =
        &mixer->waves[(instrument - mixer->bank->instruments.items) * MAX_LAYERS];
    float from = volume * gain_from_fixed(roll->gains[0]);
    float to = volume * gain_from_fixed(roll->gains[1]);
    for (int i = 0; i < instrument->layers.count; i++) {
        float gain = instrument->layers.items[i].gain;
        const Cycle *cycle =
            wave_cycle(&waves[i], waves[i].frequency * FASTEST_RATE / NATURAL_RATE);
        if (!cycle || gain * maxf(from, to) <= INAUDIBLE) {
            continue;
        }
        uint32_t step = phase_of((double)waves[i].frequency / NATURAL_RATE);
        SampleRun run = {.cycle = *cycle,
                         .phase = step * roll->travel,
                         .step = step * roll->rate,
                         .gain = gain * from,
                         .slope = gain * (to - from) / AUDIO_FRAME_SAMPLES,
                         .left = left_share(pan_from_fixed(roll->pan)),
                         .right = right_share(pan_from_fixed(roll->pan)),
                         .count = AUDIO_FRAME_SAMPLES};
        oscillator_add(&run, mixer->left, mixer->right);
    }
}

/* Squared, so that equal steps of the option sound about equal. */
static float volume_of(int32_t percent)
{
    float share = (float)clampi(percent, 0, 100) / 100;
    return share * share;
}

void mixer_render(Mixer *mixer, const AudioState *audio, const OutlaneViewOptions *options,
                  int16_t out[2 * AUDIO_FRAME_SAMPLES])
{
    const float volumes[BUS_COUNT] = {[BUS_MUSIC] = volume_of(options->music_volume),
                                      [BUS_EFFECTS] = volume_of(options->effects_volume)};
    memset(mixer->left, 0, sizeof mixer->left);
    memset(mixer->right, 0, sizeof mixer->right);
    for (int i = 0; i < audio->voices.count; i++) {
        const Voice *voice = &audio->voices.items[i];
        if (volumes[voice->bus] > 0) {
            mix_voice(mixer, voice, audio->gains[voice->bus], volumes[voice->bus]);
        }
    }
    for (int i = 0; i < audio->clips.count; i++) {
        const Clip *clip = &audio->clips.items[i];
        if (volumes[clip->bus] > 0) {
            mix_clip(mixer, clip, audio->gains[clip->bus], volumes[clip->bus]);
        }
    }
    for (int ground = 0; ground < GROUND_COUNT; ground++) {
        if (mixer->bank->rolling[ground]) {
            mix_roll(mixer, &audio->rolls[ground], mixer->bank->rolling[ground],
                     volumes[BUS_EFFECTS]);
        }
    }
    oscillator_output(mixer->left, mixer->right, AUDIO_FRAME_SAMPLES, out);
}
