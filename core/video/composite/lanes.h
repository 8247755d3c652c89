/* Eight 16-bit numbers in one SSE2 or NEON register. The compiler supplies the operators. */
#ifndef OUTLANE_VIDEO_COMPOSITE_LANES_H
#define OUTLANE_VIDEO_COMPOSITE_LANES_H

#include <stdint.h>
#include <string.h>

#if defined(__SSE2__)
#define LANES_NAME "SSE2"
#include <emmintrin.h>
#elif defined(__ARM_NEON)
#define LANES_NAME "NEON"
#include <arm_neon.h>
#endif

#ifdef LANES_NAME
#define LANE_COUNT 8

typedef int16_t Lanes __attribute__((vector_size(16)));
typedef uint16_t UnsignedLanes __attribute__((vector_size(16)));

static inline Lanes lanes_of(int value) { return (Lanes){0} + (int16_t)value; }

#if defined(__SSE2__)

static inline Lanes lanes_load(const void *from) { return (Lanes)_mm_loadu_si128(from); }
static inline void lanes_store(void *to, Lanes lanes) { _mm_storeu_si128(to, (__m128i)lanes); }

static inline Lanes lanes_load_bytes(const uint8_t *from)
{
    return (Lanes)_mm_unpacklo_epi8(_mm_loadl_epi64((const void *)from), _mm_setzero_si128());
}

static inline Lanes lanes_load_signed_bytes(const int8_t *from)
{
    __m128i bytes = _mm_loadl_epi64((const void *)from);
    return (Lanes)_mm_unpacklo_epi8(bytes, bytes) >> 8;
}

static inline void lanes_store_bytes(uint8_t *to, Lanes lanes)
{
    _mm_storel_epi64((void *)to, _mm_packus_epi16((__m128i)lanes, (__m128i)lanes));
}

static inline Lanes lanes_clamp(Lanes lanes, int most)
{
    __m128i positive = _mm_max_epi16((__m128i)lanes, _mm_setzero_si128());
    return (Lanes)_mm_min_epi16(positive, (__m128i)lanes_of(most));
}

#else

static inline Lanes lanes_load(const void *from) { return (Lanes)vld1q_s16(from); }
static inline void lanes_store(void *to, Lanes lanes) { vst1q_s16(to, (int16x8_t)lanes); }
static inline Lanes lanes_load_bytes(const uint8_t *from) { return (Lanes)vmovl_u8(vld1_u8(from)); }

static inline Lanes lanes_load_signed_bytes(const int8_t *from)
{
    return (Lanes)vmovl_s8(vld1_s8(from));
}

static inline void lanes_store_bytes(uint8_t *to, Lanes lanes)
{
    vst1_u8(to, vmovn_u16((uint16x8_t)lanes));
}

static inline Lanes lanes_clamp(Lanes lanes, int most)
{
    return (Lanes)vminq_s16(vmaxq_s16((int16x8_t)lanes, vdupq_n_s16(0)), (int16x8_t)lanes_of(most));
}

#endif
#endif
#endif
