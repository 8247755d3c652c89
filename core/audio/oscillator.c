/* Reads a cycle with linear interpolation and adds it to a stereo mix: in plain C and in SIMD. */
#include "audio/oscillator.h"

#include "base/simd.h"
#include "base/vec.h"

/* The integer weights of two neighbouring samples add up to 1 << WEIGHT_BITS. */
#define WEIGHT_BITS 14
#define WHOLE_WEIGHT (1 << WEIGHT_BITS)
#define PER_WEIGHT (1.0f / WHOLE_WEIGHT)
/* Past the knee the output is a parabola, which levels out after this much more input. */
#define BEND_SPAN (2 * (OUTPUT_CEILING - OUTPUT_KNEE))
#define BEND (0.5f / BEND_SPAN)

void oscillator_add_plain(const SampleRun *run, float *left, float *right)
{
    const SampleRun s = *run;
    uint32_t phase = s.phase;
    /* Each of four samples in turn has a gain of its own, as the SIMD form's lanes do. */
    float gains[LANES_32];
    for (int i = 0; i < LANES_32; i++) {
        gains[i] = s.gain * PER_WEIGHT + s.slope * PER_WEIGHT * (float)i;
    }
    for (int i = 0; i < s.count; i++, phase += s.step) {
        const int16_t *pair = s.cycle.samples + (phase >> (32 - s.cycle.bits));
        int32_t weight = (int32_t)((phase << s.cycle.bits) >> (32 - WEIGHT_BITS));
        int32_t weighed = pair[0] * (WHOLE_WEIGHT - weight) + pair[1] * weight;
        float sample = (float)weighed * gains[i % LANES_32];
        gains[i % LANES_32] += s.slope * PER_WEIGHT * LANES_32;
        left[i] += sample * s.left;
        right[i] += sample * s.right;
    }
}

static int16_t limit_plain(float sample)
{
    float held = clampf(sample, -(OUTPUT_KNEE + BEND_SPAN), OUTPUT_KNEE + BEND_SPAN);
    float over = held - clampf(held, -OUTPUT_KNEE, OUTPUT_KNEE);
    return (int16_t)(held - over * fabsf(over) * BEND);
}

void oscillator_output_plain(const float *left, const float *right, int count, int16_t *out)
{
    for (int i = 0; i < count; i++) {
        out[2 * i] = limit_plain(left[i]);
        out[2 * i + 1] = limit_plain(right[i]);
    }
}

#if HAS_SIMD

/* The sample at a phase, with the next one in the upper half. */
static inline int32_t pair_at(Cycle cycle, uint32_t phase)
{
    int32_t pair;
    /* Multiplying spares x86 a shift by a variable, which is slow. */
    uint64_t index = ((uint64_t)phase * (1U << cycle.bits)) >> 32;
    memcpy(&pair, cycle.samples + index, sizeof pair);
    return pair;
}

void oscillator_add(const SampleRun *run, float *left, float *right)
{
    const SampleRun s = *run;
    uint32_t phase = s.phase;
    uint32_t fraction = s.phase << s.cycle.bits;
    uint32_t stride = s.step << s.cycle.bits;
    U32x4 fractions = {fraction, fraction + stride, fraction + 2 * stride, fraction + 3 * stride};
    F32x4 gains = f32x4_add(f32x4_of(s.gain * PER_WEIGHT),
                            f32x4_mul(f32x4_of(s.slope * PER_WEIGHT), F32X4_INDICES));
    F32x4 rise = f32x4_of(s.slope * PER_WEIGHT * LANES_32);
    for (int i = 0; i < s.count; i += LANES_32, phase += LANES_32 * s.step) {
        I32x4 pairs = {pair_at(s.cycle, phase), pair_at(s.cycle, phase + s.step),
                       pair_at(s.cycle, phase + 2 * s.step), pair_at(s.cycle, phase + 3 * s.step)};
        I32x4 weight = (I32x4)(fractions >> (32 - WEIGHT_BITS));
        I32x4 weighed = i32x4_mix_halves(pairs, weight, WHOLE_WEIGHT);
        F32x4 samples = f32x4_mul(f32x4_from_i32(weighed), gains);
        F32x4 to_left = f32x4_mul(samples, f32x4_of(s.left));
        F32x4 to_right = f32x4_mul(samples, f32x4_of(s.right));
        f32x4_store(left + i, f32x4_add(f32x4_load(left + i), to_left));
        f32x4_store(right + i, f32x4_add(f32x4_load(right + i), to_right));
        fractions += LANES_32 * stride;
        gains = f32x4_add(gains, rise);
    }
}

static inline U32x4 limit(F32x4 samples)
{
    F32x4 held = f32x4_clamp(samples, -(OUTPUT_KNEE + BEND_SPAN), OUTPUT_KNEE + BEND_SPAN);
    F32x4 over = f32x4_sub(held, f32x4_clamp(held, -OUTPUT_KNEE, OUTPUT_KNEE));
    F32x4 loss = f32x4_mul(f32x4_mul(over, f32x4_abs(over)), f32x4_of(BEND));
    return (U32x4)f32x4_to_i32(f32x4_sub(held, loss));
}

void oscillator_output(const float *left, const float *right, int count, int16_t *out)
{
    for (int i = 0; i < count; i += LANES_32) {
        U32x4 both = (limit(f32x4_load(left + i)) & 0xffff) | limit(f32x4_load(right + i)) << 16;
        i16x8_store(out + 2 * i, (I16x8)both);
    }
}

#else

void oscillator_add(const SampleRun *run, float *left, float *right)
{
    oscillator_add_plain(run, left, right);
}

void oscillator_output(const float *left, const float *right, int count, int16_t *out)
{
    oscillator_output_plain(left, right, count, out);
}

#endif
