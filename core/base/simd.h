/* 128-bit vectors, named by the type and the number of their lanes. The compiler supplies their
 * operators on every CPU; this file adds what needs SSE2 or NEON intrinsics. Every form of a
 * function gives the same result, NaNs and ARMv7's denormals aside. */
#ifndef OUTLANE_BASE_SIMD_H
#define OUTLANE_BASE_SIMD_H

#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

/* HAS_SIMD says whether the CPU has vector instructions that this file can use. */
#if defined(__SSE2__)
#define HAS_SIMD 1
#include <emmintrin.h>
#elif defined(__ARM_NEON) && !defined(__ARM_BIG_ENDIAN)
#define HAS_SIMD 1
#include <arm_neon.h>
#else
#define HAS_SIMD 0
#endif

#define LANES_32 4
#define LANES_16 8
#define F32X4_INDICES ((F32x4){0, 1, 2, 3})

typedef float F32x4 __attribute__((vector_size(16)));
/* Also the mask that a comparison gives: all ones in each lane where it is true. */
typedef int32_t I32x4 __attribute__((vector_size(16)));
typedef uint32_t U32x4 __attribute__((vector_size(16)));
typedef int16_t I16x8 __attribute__((vector_size(16)));
typedef uint16_t U16x8 __attribute__((vector_size(16)));

static inline F32x4 f32x4_of(float value) { return (F32x4){value, value, value, value}; }
static inline I16x8 i16x8_of(int value) { return (I16x8){0} + (int16_t)value; }
static inline F32x4 f32x4_from_i32(I32x4 a) { return __builtin_convertvector(a, F32x4); }
static inline I32x4 f32x4_to_i32(F32x4 a) { return __builtin_convertvector(a, I32x4); }
static inline F32x4 f32x4_abs(F32x4 a) { return (F32x4)((I32x4)a & INT32_MAX); }
static inline void f32x4_store(float *to, F32x4 a) { memcpy(to, &a, sizeof a); }

static inline F32x4 f32x4_load(const float *from)
{
    F32x4 a;
    memcpy(&a, from, sizeof a);
    return a;
}

static inline F32x4 f32x4_select(I32x4 mask, F32x4 if_true, F32x4 if_false)
{
    return (F32x4)((mask & (I32x4)if_true) | (~mask & (I32x4)if_false));
}

/* Each section below defines these functions:
 *   f32x4_min, _max, _sqrt    lane by lane
 *   i16x8_min, _max           likewise
 *   i16x8_load, _store        eight 16-bit numbers at any address
 *   i32x4_any                 whether any lane of a mask is true
 *   f32x4_load_u8, _store_u8  from and to four bytes; storing truncates values of 0 to 255
 * The rest exist only if HAS_SIMD, so their callers keep a plain C form too:
 *   f32x4_add, _sub, _mul     like the operators, but use ARMv7's NEON without special flags
 *   i16x8_load_u8, _load_i8   eight bytes, widened
 *   i16x8_interleave          a0 b0 a1 b1 ... into two vectors
 *   i32x4_mix_halves          low half * (whole - weight) + high half * weight, for whole < 32768
 */
#if defined(__SSE2__)

static inline F32x4 f32x4_min(F32x4 a, F32x4 b) { return _mm_min_ps(a, b); }
static inline F32x4 f32x4_max(F32x4 a, F32x4 b) { return _mm_max_ps(a, b); }
static inline F32x4 f32x4_sqrt(F32x4 a) { return _mm_sqrt_ps(a); }
static inline bool i32x4_any(I32x4 mask) { return _mm_movemask_ps((F32x4)mask) != 0; }
static inline F32x4 f32x4_add(F32x4 a, F32x4 b) { return a + b; }
static inline F32x4 f32x4_sub(F32x4 a, F32x4 b) { return a - b; }
static inline F32x4 f32x4_mul(F32x4 a, F32x4 b) { return a * b; }
static inline I16x8 i16x8_load(const void *from) { return (I16x8)_mm_loadu_si128(from); }
static inline void i16x8_store(void *to, I16x8 a) { _mm_storeu_si128(to, (__m128i)a); }

static inline F32x4 f32x4_load_u8(const uint8_t *from)
{
    int32_t four;
    memcpy(&four, from, sizeof four);
    __m128i zero = _mm_setzero_si128();
    return _mm_cvtepi32_ps(
        _mm_unpacklo_epi16(_mm_unpacklo_epi8(_mm_cvtsi32_si128(four), zero), zero));
}

static inline void f32x4_store_u8(uint8_t *to, F32x4 a)
{
    __m128i whole = (__m128i)f32x4_to_i32(a);
    __m128i halves = _mm_packs_epi32(whole, whole);
    int32_t four = _mm_cvtsi128_si32(_mm_packus_epi16(halves, halves));
    memcpy(to, &four, sizeof four);
}

static inline I16x8 i16x8_load_u8(const uint8_t *from)
{
    return (I16x8)_mm_unpacklo_epi8(_mm_loadl_epi64((const void *)from), _mm_setzero_si128());
}

static inline I16x8 i16x8_load_i8(const int8_t *from)
{
    __m128i bytes = _mm_loadl_epi64((const void *)from);
    return (I16x8)_mm_unpacklo_epi8(bytes, bytes) >> 8;
}

static inline I16x8 i16x8_min(I16x8 a, I16x8 b)
{
    return (I16x8)_mm_min_epi16((__m128i)a, (__m128i)b);
}
static inline I16x8 i16x8_max(I16x8 a, I16x8 b)
{
    return (I16x8)_mm_max_epi16((__m128i)a, (__m128i)b);
}

static inline void i16x8_interleave(I16x8 out[2], I16x8 a, I16x8 b)
{
    out[0] = (I16x8)_mm_unpacklo_epi16((__m128i)a, (__m128i)b);
    out[1] = (I16x8)_mm_unpackhi_epi16((__m128i)a, (__m128i)b);
}

static inline I32x4 i32x4_mix_halves(I32x4 a, I32x4 weight, int16_t whole)
{
    return (I32x4)_mm_madd_epi16((__m128i)a, (__m128i)(weight << 16 | (whole - weight)));
}

#elif HAS_SIMD

#if defined(__aarch64__)
static inline F32x4 f32x4_min(F32x4 a, F32x4 b) { return vminnmq_f32(a, b); }
static inline F32x4 f32x4_max(F32x4 a, F32x4 b) { return vmaxnmq_f32(a, b); }
static inline F32x4 f32x4_sqrt(F32x4 a) { return vsqrtq_f32(a); }
static inline bool i32x4_any(I32x4 mask) { return vminvq_s32(mask) != 0; }
#else
static inline F32x4 f32x4_min(F32x4 a, F32x4 b) { return vminq_f32(a, b); }
static inline F32x4 f32x4_max(F32x4 a, F32x4 b) { return vmaxq_f32(a, b); }

static inline F32x4 f32x4_sqrt(F32x4 a)
{
    return (F32x4){sqrtf(a[0]), sqrtf(a[1]), sqrtf(a[2]), sqrtf(a[3])};
}

static inline bool i32x4_any(I32x4 mask)
{
    int32x2_t two = vorr_s32(vget_low_s32(mask), vget_high_s32(mask));
    return vget_lane_s32(vpmin_s32(two, two), 0) != 0;
}
#endif

static inline F32x4 f32x4_add(F32x4 a, F32x4 b) { return vaddq_f32(a, b); }
static inline F32x4 f32x4_sub(F32x4 a, F32x4 b) { return vsubq_f32(a, b); }
static inline F32x4 f32x4_mul(F32x4 a, F32x4 b) { return vmulq_f32(a, b); }
static inline I16x8 i16x8_load(const void *from) { return vld1q_s16(from); }
static inline void i16x8_store(void *to, I16x8 a) { vst1q_s16(to, a); }
static inline I16x8 i16x8_load_u8(const uint8_t *from) { return (I16x8)vmovl_u8(vld1_u8(from)); }
static inline I16x8 i16x8_load_i8(const int8_t *from) { return vmovl_s8(vld1_s8(from)); }

static inline F32x4 f32x4_load_u8(const uint8_t *from)
{
    uint32_t four;
    memcpy(&four, from, sizeof four);
    return vcvtq_f32_u32(vmovl_u16(vget_low_u16(vmovl_u8(vreinterpret_u8_u32(vdup_n_u32(four))))));
}

static inline void f32x4_store_u8(uint8_t *to, F32x4 a)
{
    int16x4_t halves = vmovn_s32(f32x4_to_i32(a));
    int32_t four = vget_lane_s32(vreinterpret_s32_s8(vmovn_s16(vcombine_s16(halves, halves))), 0);
    memcpy(to, &four, sizeof four);
}

static inline I16x8 i16x8_min(I16x8 a, I16x8 b) { return vminq_s16(a, b); }
static inline I16x8 i16x8_max(I16x8 a, I16x8 b) { return vmaxq_s16(a, b); }

static inline void i16x8_interleave(I16x8 out[2], I16x8 a, I16x8 b)
{
    int16x8x2_t both = vzipq_s16(a, b);
    out[0] = both.val[0];
    out[1] = both.val[1];
}

static inline I32x4 i32x4_mix_halves(I32x4 a, I32x4 weight, int16_t whole)
{
    int16x4_t high = vmovn_s32(weight);
    int32x4_t low_part = vmull_s16(vmovn_s32(a), vsub_s16(vdup_n_s16(whole), high));
    return vmlal_s16(low_part, vshrn_n_s32(a, 16), high);
}

#else

static inline F32x4 f32x4_min(F32x4 a, F32x4 b) { return f32x4_select(a < b, a, b); }
static inline F32x4 f32x4_max(F32x4 a, F32x4 b) { return f32x4_select(a > b, a, b); }
static inline I16x8 i16x8_min(I16x8 a, I16x8 b) { return b ^ ((a ^ b) & (a < b)); }
static inline I16x8 i16x8_max(I16x8 a, I16x8 b) { return b ^ ((a ^ b) & (a > b)); }
static inline void i16x8_store(void *to, I16x8 a) { memcpy(to, &a, sizeof a); }

static inline I16x8 i16x8_load(const void *from)
{
    I16x8 a;
    memcpy(&a, from, sizeof a);
    return a;
}

static inline bool i32x4_any(I32x4 mask) { return (mask[0] | mask[1] | mask[2] | mask[3]) != 0; }

static inline F32x4 f32x4_sqrt(F32x4 a)
{
    return (F32x4){sqrtf(a[0]), sqrtf(a[1]), sqrtf(a[2]), sqrtf(a[3])};
}

static inline F32x4 f32x4_load_u8(const uint8_t *from)
{
    return (F32x4){from[0], from[1], from[2], from[3]};
}

static inline void f32x4_store_u8(uint8_t *to, F32x4 a)
{
    for (int i = 0; i < LANES_32; i++) {
        to[i] = (uint8_t)(int32_t)a[i];
    }
}

#endif

static inline I16x8 i16x8_clamp(I16x8 a, int most)
{
    return i16x8_min(i16x8_max(a, i16x8_of(0)), i16x8_of(most));
}

static inline F32x4 f32x4_clamp(F32x4 a, float low, float high)
{
    return f32x4_min(f32x4_max(a, f32x4_of(low)), f32x4_of(high));
}

#endif
