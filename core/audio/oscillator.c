/* Reads a cycle with linear interpolation and adds it to a stereo mix: in C, SSE2 and NEON. */
#include "audio/oscillator.h"

#include <string.h>

#include "base/vec.h"

#define LANES 4
/* Two neighbouring samples are weighed in integers that add up to this. */
#define WEIGHT_BITS 14
#define WHOLE_WEIGHT (1 << WEIGHT_BITS)
#define UNWEIGH (1.0f / WHOLE_WEIGHT)
/* Past the knee the output is a parabola, which levels out after this much more input. */
#define BEND_SPAN (2 * (OUTPUT_CEILING - OUTPUT_KNEE))
#define BEND (0.5f / BEND_SPAN)

void oscillator_add_plain(const Stretch *stretch, float *left, float *right)
{
    const Stretch s = *stretch;
    uint32_t phase = s.phase;
    for (int i = 0; i < s.count; i++, phase += s.step) {
        const int16_t *pair = s.cycle.samples + (phase >> (32 - s.cycle.bits));
        int32_t weight = (int32_t)((phase << s.cycle.bits) >> (32 - WEIGHT_BITS));
        int32_t weighed = pair[0] * (WHOLE_WEIGHT - weight) + pair[1] * weight;
        float sample = (float)weighed * (s.gain * UNWEIGH + s.slope * UNWEIGH * (float)i);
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

#if defined(__SSE2__) || (defined(__ARM_NEON) && !defined(__ARM_BIG_ENDIAN))

/* The sample at a phase, with the next one in the upper half. */
static inline int32_t pair_at(Cycle cycle, uint32_t phase)
{
    int32_t pair;
    /* Multiplying spares x86 a shift by a variable, which is slow. */
    uint64_t index = ((uint64_t)phase * (1U << cycle.bits)) >> 32;
    memcpy(&pair, cycle.samples + index, sizeof pair);
    return pair;
}

#endif

#if defined(__SSE2__)

#include <emmintrin.h>

static inline __m128i two_pairs(Cycle cycle, uint32_t phase, uint32_t step)
{
    return _mm_unpacklo_epi32(_mm_cvtsi32_si128(pair_at(cycle, phase)),
                              _mm_cvtsi32_si128(pair_at(cycle, phase + step)));
}

void oscillator_add(const Stretch *stretch, float *left, float *right)
{
    const Stretch s = *stretch;
    uint32_t phase = s.phase;
    uint32_t fraction = s.phase << s.cycle.bits;
    uint32_t stride = s.step << s.cycle.bits;
    __m128i fractions = _mm_setr_epi32((int)fraction, (int)(fraction + stride),
                                       (int)(fraction + 2 * stride), (int)(fraction + 3 * stride));
    __m128 indices = _mm_setr_ps(0, 1, 2, 3);
    for (int i = 0; i < s.count; i += LANES, phase += LANES * s.step) {
        __m128i pairs = _mm_unpacklo_epi64(two_pairs(s.cycle, phase, s.step),
                                           two_pairs(s.cycle, phase + 2 * s.step, s.step));
        __m128i weight = _mm_srli_epi32(fractions, 32 - WEIGHT_BITS);
        __m128i weights = _mm_or_si128(_mm_slli_epi32(weight, 16),
                                       _mm_sub_epi32(_mm_set1_epi32(WHOLE_WEIGHT), weight));
        __m128 gains = _mm_add_ps(_mm_set1_ps(s.gain * UNWEIGH),
                                  _mm_mul_ps(_mm_set1_ps(s.slope * UNWEIGH), indices));
        __m128 samples = _mm_mul_ps(_mm_cvtepi32_ps(_mm_madd_epi16(pairs, weights)), gains);
        __m128 to_left = _mm_mul_ps(samples, _mm_set1_ps(s.left));
        __m128 to_right = _mm_mul_ps(samples, _mm_set1_ps(s.right));
        _mm_storeu_ps(left + i, _mm_add_ps(_mm_loadu_ps(left + i), to_left));
        _mm_storeu_ps(right + i, _mm_add_ps(_mm_loadu_ps(right + i), to_right));
        fractions = _mm_add_epi32(fractions, _mm_set1_epi32((int)(LANES * stride)));
        indices = _mm_add_ps(indices, _mm_set1_ps(LANES));
    }
}

static inline __m128 within(__m128 samples, float reach)
{
    return _mm_min_ps(_mm_max_ps(samples, _mm_set1_ps(-reach)), _mm_set1_ps(reach));
}

static inline __m128i limit(const float *samples)
{
    __m128 held = within(_mm_loadu_ps(samples), OUTPUT_KNEE + BEND_SPAN);
    __m128 over = _mm_sub_ps(held, within(held, OUTPUT_KNEE));
    __m128 size = _mm_andnot_ps(_mm_set1_ps(-0.0f), over);
    __m128 loss = _mm_mul_ps(_mm_mul_ps(over, size), _mm_set1_ps(BEND));
    return _mm_cvttps_epi32(_mm_sub_ps(held, loss));
}

void oscillator_output(const float *left, const float *right, int count, int16_t *out)
{
    for (int i = 0; i < count; i += LANES) {
        __m128i lefts = limit(left + i);
        __m128i rights = limit(right + i);
        __m128i both =
            _mm_packs_epi32(_mm_unpacklo_epi32(lefts, rights), _mm_unpackhi_epi32(lefts, rights));
        memcpy(out + 2 * i, &both, sizeof both);
    }
}

#elif defined(__ARM_NEON) && !defined(__ARM_BIG_ENDIAN)

#include <arm_neon.h>

void oscillator_add(const Stretch *stretch, float *left, float *right)
{
    static const uint32_t lanes[LANES] = {0, 1, 2, 3};
    const Stretch s = *stretch;
    uint32_t phase = s.phase;
    uint32_t stride = s.step << s.cycle.bits;
    uint32x4_t fractions =
        vmlaq_n_u32(vdupq_n_u32(phase << s.cycle.bits), vld1q_u32(lanes), stride);
    float32x4_t indices = vcvtq_f32_u32(vld1q_u32(lanes));
    for (int i = 0; i < s.count; i += LANES, phase += LANES * s.step) {
        int32x4_t pairs = vdupq_n_s32(pair_at(s.cycle, phase));
        pairs = vsetq_lane_s32(pair_at(s.cycle, phase + s.step), pairs, 1);
        pairs = vsetq_lane_s32(pair_at(s.cycle, phase + 2 * s.step), pairs, 2);
        pairs = vsetq_lane_s32(pair_at(s.cycle, phase + 3 * s.step), pairs, 3);
        int16x4_t weight =
            vmovn_s32(vreinterpretq_s32_u32(vshrq_n_u32(fractions, 32 - WEIGHT_BITS)));
        int32x4_t weighed = vmull_s16(vmovn_s32(pairs), vsub_s16(vdup_n_s16(WHOLE_WEIGHT), weight));
        weighed = vmlal_s16(weighed, vshrn_n_s32(pairs, 16), weight);
        float32x4_t gains =
            vaddq_f32(vdupq_n_f32(s.gain * UNWEIGH), vmulq_n_f32(indices, s.slope * UNWEIGH));
        float32x4_t samples = vmulq_f32(vcvtq_f32_s32(weighed), gains);
        vst1q_f32(left + i, vaddq_f32(vld1q_f32(left + i), vmulq_n_f32(samples, s.left)));
        vst1q_f32(right + i, vaddq_f32(vld1q_f32(right + i), vmulq_n_f32(samples, s.right)));
        fractions = vaddq_u32(fractions, vdupq_n_u32(LANES * stride));
        indices = vaddq_f32(indices, vdupq_n_f32(LANES));
    }
}

static inline float32x4_t within(float32x4_t samples, float reach)
{
    return vminq_f32(vmaxq_f32(samples, vdupq_n_f32(-reach)), vdupq_n_f32(reach));
}

static inline int16x4_t limit(const float *samples)
{
    float32x4_t held = within(vld1q_f32(samples), OUTPUT_KNEE + BEND_SPAN);
    float32x4_t over = vsubq_f32(held, within(held, OUTPUT_KNEE));
    float32x4_t loss = vmulq_n_f32(vmulq_f32(over, vabsq_f32(over)), BEND);
    return vmovn_s32(vcvtq_s32_f32(vsubq_f32(held, loss)));
}

void oscillator_output(const float *left, const float *right, int count, int16_t *out)
{
    for (int i = 0; i < count; i += LANES) {
        int16x4x2_t both = {{limit(left + i), limit(right + i)}};
        vst2_s16(out + 2 * i, both);
    }
}

#else

void oscillator_add(const Stretch *stretch, float *left, float *right)
{
    oscillator_add_plain(stretch, left, right);
}

void oscillator_output(const float *left, const float *right, int count, int16_t *out)
{
    oscillator_output_plain(left, right, count, out);
}

#endif
