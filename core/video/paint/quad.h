/* Four floats at once, for the loops that baking spends its time in. The compiler supplies the
 * operators, exactly rounded on every CPU: where it has no such instructions it uses plain ones.
 */
#ifndef OUTLANE_VIDEO_PAINT_QUAD_H
#define OUTLANE_VIDEO_PAINT_QUAD_H

#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#if defined(__SSE2__)
#include <emmintrin.h>
#elif defined(__ARM_NEON)
#include <arm_neon.h>
#endif

#define QUAD 4
#define QUAD_STEPS ((Quad){0, 1, 2, 3})

typedef float Quad __attribute__((vector_size(16)));
/* What comparing two Quads gives: all ones where it holds. */
typedef int32_t QuadMask __attribute__((vector_size(16)));

static inline Quad quad_of(float value) { return (Quad){value, value, value, value}; }

static inline Quad quad_load(const float *from)
{
    Quad quad;
    memcpy(&quad, from, sizeof quad);
    return quad;
}

static inline void quad_store(float *to, Quad quad) { memcpy(to, &quad, sizeof quad); }

static inline Quad quad_choose(QuadMask mask, Quad chosen, Quad otherwise)
{
    return (Quad)((mask & (QuadMask)chosen) | (~mask & (QuadMask)otherwise));
}

static inline Quad quad_abs(Quad a) { return (Quad)((QuadMask)a & INT32_MAX); }

#if defined(__SSE2__)

static inline Quad quad_min(Quad a, Quad b) { return _mm_min_ps(a, b); }
static inline Quad quad_max(Quad a, Quad b) { return _mm_max_ps(a, b); }
static inline Quad quad_root(Quad a) { return _mm_sqrt_ps(a); }
static inline bool quad_any(QuadMask mask) { return _mm_movemask_ps((Quad)mask) != 0; }

#elif defined(__aarch64__)

static inline Quad quad_min(Quad a, Quad b) { return vminnmq_f32(a, b); }
static inline Quad quad_max(Quad a, Quad b) { return vmaxnmq_f32(a, b); }
static inline Quad quad_root(Quad a) { return vsqrtq_f32(a); }
static inline bool quad_any(QuadMask mask) { return vminvq_s32(mask) != 0; }

#else

static inline Quad quad_root(Quad a)
{
    return (Quad){sqrtf(a[0]), sqrtf(a[1]), sqrtf(a[2]), sqrtf(a[3])};
}

#if defined(__ARM_NEON)

static inline Quad quad_min(Quad a, Quad b) { return vminq_f32(a, b); }
static inline Quad quad_max(Quad a, Quad b) { return vmaxq_f32(a, b); }

static inline bool quad_any(QuadMask mask)
{
    int32x2_t two = vorr_s32(vget_low_s32(mask), vget_high_s32(mask));
    return vget_lane_s32(vpmin_s32(two, two), 0) != 0;
}

#else

static inline Quad quad_min(Quad a, Quad b) { return quad_choose(a < b, a, b); }
static inline Quad quad_max(Quad a, Quad b) { return quad_choose(a > b, a, b); }
static inline bool quad_any(QuadMask mask) { return (mask[0] | mask[1] | mask[2] | mask[3]) != 0; }

#endif
#endif

static inline Quad quad_clamp(Quad a, float low, float high)
{
    return quad_min(quad_max(a, quad_of(low)), quad_of(high));
}

static inline QuadMask quad_whole(Quad a) { return __builtin_convertvector(a, QuadMask); }
static inline Quad quad_of_whole(QuadMask a) { return __builtin_convertvector(a, Quad); }

#endif
