/* Builds band-limited waves from their harmonics, so that they do not alias. */
#include "audio/waves.h"

#include "base/maths.h"
#include "base/random.h"
#include "base/simd.h"

#define HARMONICS 128
#define SINE_BITS 11
#define SINE_SIZE (1 << SINE_BITS)
/* With 16 samples or more to each harmonic's cycle, interpolation leaves images 47 dB under it. */
#define SMALLEST_BITS 8
#define HIGHEST_FREQUENCY (20000.0f / AUDIO_RATE)
#define FULL_SCALE 32767.0f
/* Enough points for the widest sidebands that the format allows. */
#define FM_POINTS 512

#define SHORT_NOISE_BITS 13
#define LASTING_NOISE_BITS 16
/* A band-pass alone leaves hiss, so a low-pass cuts at this multiple of the band's centre. */
#define NOISE_TOP 2.5f
#define NOISE_RMS 0.33f
/* The filter runs over the end of the loop first, so that the end joins the start. */
#define NOISE_WARM_UP 4096

typedef int16_t I16x4 __attribute__((vector_size(8)));

typedef struct Spectrum {
    float sines[HARMONICS + 1], cosines[HARMONICS + 1];
} Spectrum;

typedef struct WaveBaker {
    Arena *arena;
    float sine[SINE_SIZE];
    Cycle pure;
    float *work; /* room for the longest noise, or for every octave of a wave and one more */
} WaveBaker;

static float sine_at(const WaveBaker *baker, int index)
{
    return baker->sine[index & (SINE_SIZE - 1)];
}

static F32x4 four_sines(const WaveBaker *baker, int first, int stride)
{
    return (F32x4){sine_at(baker, first), sine_at(baker, first + stride),
                   sine_at(baker, first + 2 * stride), sine_at(baker, first + 3 * stride)};
}

/* Its samples are NULL if memory runs out. */
static Cycle store_cycle(WaveBaker *baker, const float *values, int bits, float scale)
{
    int size = 1 << bits;
    int16_t *samples = arena_take(baker->arena, (size_t)size + 1, sizeof *samples);
    if (samples) {
        for (int i = 0; i < size; i += LANES_32) {
            I32x4 four =
                f32x4_to_i32(f32x4_clamp(f32x4_load(values + i) * scale, -1, 1) * FULL_SCALE);
            I16x4 narrow = __builtin_convertvector(four, I16x4);
            memcpy(samples + i, &narrow, sizeof narrow);
        }
        samples[size] = samples[0];
    }
    return (Cycle){samples, bits};
}

static void analyse_fm(WaveBaker *baker, const Layer *layer, Spectrum *spectrum)
{
    const int stride = SINE_SIZE / FM_POINTS;
    for (int i = 0; i < FM_POINTS; i++) {
        float swing = layer->depth * sine_at(baker, i * stride * layer->modulator);
        float value = sin_deg(360.0f * (float)i / FM_POINTS + swing / RADIANS_PER_DEGREE);
        for (int n = 1; n <= HARMONICS; n++) {
            spectrum->sines[n] += value * sine_at(baker, i * stride * n);
        }
    }
}

static void set_harmonic(const Layer *layer, int n, Spectrum *spectrum)
{
    float share = 1 / (float)n;
    float angle = 360 * layer->width * (float)n;
    if (layer->wave == WAVE_TRIANGLE) {
        spectrum->sines[n] = sin_deg(90 * (float)n) * share * share;
    } else if (layer->wave == WAVE_SAW) {
        spectrum->sines[n] = share;
    } else if (layer->wave == WAVE_PULSE) {
        spectrum->sines[n] = (1 - cos_deg(angle)) * share;
        spectrum->cosines[n] = sin_deg(angle) * share;
    } else if (layer->wave == WAVE_PLUCK) {
        spectrum->sines[n] = sin_deg(angle / 2) * share;
    } else if (layer->wave == WAVE_ORGAN && n <= layer->harmonics.count) {
        spectrum->sines[n] = layer->harmonics.items[n - 1];
    }
}

/* The gain of a two-pole low-pass filter. */
static float filter_gain(const Layer *layer, int n)
{
    float x = (float)n / layer->cutoff;
    float real = 1 - x * x;
    float imaginary = x / layer->resonance;
    return 1 / sqrtf(real * real + imaginary * imaginary);
}

static void find_spectrum(WaveBaker *baker, const Layer *layer, Spectrum *spectrum)
{
    *spectrum = (Spectrum){0};
    if (layer->wave == WAVE_FM) {
        analyse_fm(baker, layer, spectrum);
    }
    for (int n = 1; n <= HARMONICS; n++) {
        set_harmonic(layer, n, spectrum);
        spectrum->sines[n] *= filter_gain(layer, n);
        spectrum->cosines[n] *= filter_gain(layer, n);
    }
}

static int octave_bits(int octave) { return maxi(SINE_BITS - octave, SMALLEST_BITS); }

static int reverse_bits(int value, int bits)
{
    int reversed = 0;
    for (int bit = 0; bit < bits; bit++) {
        reversed |= ((value >> bit) & 1) << (bits - 1 - bit);
    }
    return reversed;
}

/* An inverse fast Fourier transform, in place, of terms that stand at bit-reversed indices. They
   are that far apart, which is at least four, so its first stages would only copy each term. */
static void transform(const WaveBaker *baker, float *real, float *imaginary, int size, int spacing)
{
    for (int i = 0; i < size; i += spacing) {
        F32x4 real_term = f32x4_of(real[i]);
        F32x4 imaginary_term = f32x4_of(imaginary[i]);
        for (int k = 0; k < spacing; k += LANES_32) {
            f32x4_store(real + i + k, real_term);
            f32x4_store(imaginary + i + k, imaginary_term);
        }
    }
    for (int half = spacing; half < size; half *= 2) {
        int stride = SINE_SIZE / 2 / half;
        for (int k = 0; k < half; k += LANES_32) {
            F32x4 cosine = four_sines(baker, k * stride + SINE_SIZE / 4, stride);
            F32x4 sine = four_sines(baker, k * stride, stride);
            for (int i = k; i < size; i += 2 * half) {
                F32x4 far_real = f32x4_load(real + i + half);
                F32x4 far_imaginary = f32x4_load(imaginary + i + half);
                F32x4 turned_real = far_real * cosine - far_imaginary * sine;
                F32x4 turned_imaginary = far_real * sine + far_imaginary * cosine;
                F32x4 near_real = f32x4_load(real + i);
                F32x4 near_imaginary = f32x4_load(imaginary + i);
                f32x4_store(real + i + half, near_real - turned_real);
                f32x4_store(imaginary + i + half, near_imaginary - turned_imaginary);
                f32x4_store(real + i, near_real + turned_real);
                f32x4_store(imaginary + i, near_imaginary + turned_imaginary);
            }
        }
    }
}

/* Fills values with one cycle for an octave, and returns the cycle's peak. */
static float synthesise(const WaveBaker *baker, const Spectrum *spectrum, int octave, float *values)
{
    int bits = octave_bits(octave);
    int size = 1 << bits;
    float *imaginary = baker->work + WAVE_OCTAVES * SINE_SIZE;
    int spacing = size / maxi(2 * (HARMONICS >> octave), 2);
    for (int i = 0; i < size; i += spacing) {
        values[i] = imaginary[i] = 0;
    }
    for (int n = 1; n <= HARMONICS >> octave; n++) {
        values[reverse_bits(n, bits)] = spectrum->cosines[n];
        imaginary[reverse_bits(n, bits)] = -spectrum->sines[n];
    }
    transform(baker, values, imaginary, size, spacing);
    F32x4 peaks = f32x4_of(0);
    for (int i = 0; i < size; i += LANES_32) {
        peaks = f32x4_max(peaks, f32x4_abs(f32x4_load(values + i)));
    }
    return maxf(maxf(peaks[0], peaks[1]), maxf(peaks[2], peaks[3]));
}

static bool bake_tone(WaveBaker *baker, const Layer *layer, BakedWave *wave)
{
    Spectrum spectrum;
    find_spectrum(baker, layer, &spectrum);
    /* One scale serves every octave, so that a harmonic is as strong in each. */
    float peak = 1e-6f;
    for (int octave = 0; octave < WAVE_OCTAVES; octave++) {
        peak = maxf(peak, synthesise(baker, &spectrum, octave, baker->work + octave * SINE_SIZE));
    }
    for (int octave = 0; octave < WAVE_OCTAVES; octave++) {
        const float *values = baker->work + octave * SINE_SIZE;
        wave->octaves[octave] = store_cycle(baker, values, octave_bits(octave), 1 / peak);
        if (!wave->octaves[octave].samples) {
            return false;
        }
    }
    return true;
}

/* A two-pole band-pass filter and a one-pole low-pass. */
typedef struct NoiseFilter {
    float feedback, loss, smoothing;
    float last, before, smooth;
} NoiseFilter;

static inline float filter_noise(NoiseFilter *filter, float white)
{
    float next = (white - filter->loss * filter->before) + filter->feedback * filter->last;
    filter->smooth = lerpf(filter->smooth, next - filter->before, filter->smoothing);
    filter->before = filter->last;
    filter->last = next;
    return filter->smooth;
}

static Cycle bake_noise(WaveBaker *baker, const Layer *layer, uint32_t seed)
{
    int bits = layer_is_lasting_noise(layer) ? LASTING_NOISE_BITS : SHORT_NOISE_BITS;
    uint32_t size = 1U << bits;
    float angle = 360 * minf(layer->frequency / AUDIO_RATE, HIGHEST_FREQUENCY);
    float damping = sin_deg(angle) / (2 * layer->resonance);
    float corner = NOISE_TOP * angle * RADIANS_PER_DEGREE;
    NoiseFilter filter = {2 * cos_deg(angle) / (1 + damping), (1 - damping) / (1 + damping),
                          corner / (1 + corner)};
    float *values = baker->work;
    for (uint32_t i = 0; i < size; i += LANES_32) {
        for (uint32_t lane = 0; lane < LANES_32; lane++) {
            values[i + (size_t)lane] =
                (float)(int32_t)(random_scramble(seed << bits | (i + lane)) >> 16) - FULL_SCALE;
        }
    }
    for (uint32_t i = size - NOISE_WARM_UP; i < size; i++) {
        filter_noise(&filter, values[i]);
    }
    float squares = 0;
    for (uint32_t i = 0; i < size; i++) {
        values[i] = filter_noise(&filter, values[i]);
        squares += values[i] * values[i];
    }
    return store_cycle(baker, baker->work, bits, NOISE_RMS / sqrtf(squares / (float)size));
}

static bool bake_layer(WaveBaker *baker, const Layer *layer, uint32_t seed, BakedWave *wave)
{
    wave->frequency = layer->frequency / AUDIO_RATE;
    if (layer->wave != WAVE_SINE && layer->wave != WAVE_NOISE) {
        return bake_tone(baker, layer, wave);
    }
    Cycle cycle = baker->pure;
    if (layer->wave == WAVE_NOISE) {
        cycle = bake_noise(baker, layer, seed);
        wave->frequency = 1 / (float)(1 << cycle.bits);
    }
    for (int octave = 0; octave < WAVE_OCTAVES; octave++) {
        wave->octaves[octave] = cycle;
    }
    return cycle.samples != NULL;
}

const BakedWave *waves_bake(const SoundBank *bank, Arena *arena)
{
    Arena scratch = {.limit = arena->limit};
    WaveBaker baker = {.arena = arena};
    baker.work = arena_take(&scratch, 1 << LASTING_NOISE_BITS, sizeof *baker.work);
    for (int i = 0; i < SINE_SIZE; i++) {
        baker.sine[i] = sin_deg(360.0f * (float)i / SINE_SIZE);
    }
    baker.pure = store_cycle(&baker, baker.sine, SINE_BITS, 1);
    BakedWave *waves =
        arena_take(arena, (size_t)bank->instruments.count * MAX_LAYERS, sizeof *waves);
    bool baked = baker.work && baker.pure.samples && waves;
    for (int i = 0; baked && i < bank->instruments.count; i++) {
        const Instrument *instrument = &bank->instruments.items[i];
        for (int j = 0; baked && j < instrument->layers.count; j++) {
            baked = bake_layer(&baker, &instrument->layers.items[j], (uint32_t)j,
                               &waves[i * MAX_LAYERS + j]);
        }
    }
    arena_free(&scratch);
    return baked ? waves : NULL;
}

const Cycle *wave_cycle(const BakedWave *wave, float frequency)
{
    for (int octave = 0; octave < WAVE_OCTAVES; octave++) {
        if (frequency * (float)(HARMONICS >> octave) <= HIGHEST_FREQUENCY) {
            return &wave->octaves[octave];
        }
    }
    return NULL;
}
