/* Four pixels at once, a Quad for each channel, from 0 to 255 and premultiplied. */
#ifndef OUTLANE_VIDEO_PAINT_COLOURS_H
#define OUTLANE_VIDEO_PAINT_COLOURS_H

#include "video/canvas/canvas.h"
#include "video/composite/occlusion.h"
#include "video/paint/quad.h"

typedef uint32_t QuadPixels __attribute__((vector_size(16)));

typedef struct Colours {
    Quad red, green, blue, alpha;
} Colours;

/* Up to four of a row's remaining pixels. Those past its end are clear. */
static inline QuadPixels pixels_load(const Pixel *from, int remaining)
{
    QuadPixels pixels = {0};
    if (remaining >= QUAD) {
        memcpy(&pixels, from, sizeof pixels);
        return pixels;
    }
    return (QuadPixels){from[0], remaining > 1 ? from[1] : 0, remaining > 2 ? from[2] : 0, 0};
}

static inline void pixels_store(Pixel *to, QuadPixels pixels, int remaining)
{
    if (remaining >= QUAD) {
        memcpy(to, &pixels, sizeof pixels);
        return;
    }
    for (int i = 0; i < remaining; i++) {
        to[i] = pixels[i];
    }
}

static inline Colours colours_of(QuadPixels pixels)
{
    return (Colours){
        quad_of_whole((QuadMask)(pixels >> 24)), quad_of_whole((QuadMask)(pixels >> 16) & 255),
        quad_of_whole((QuadMask)(pixels >> 8) & 255), quad_of_whole((QuadMask)pixels & 255)};
}

static inline QuadPixels channel_bits(Quad channel, Quad most)
{
    return (QuadPixels)quad_whole(quad_min(channel, most) + 0.5f);
}

/* No channel may be negative. */
static inline QuadPixels colours_pixels(Colours c)
{
    Quad most = quad_min(c.alpha, quad_of(255));
    return channel_bits(c.red, most) << 24 | channel_bits(c.green, most) << 16 |
           channel_bits(c.blue, most) << 8 | channel_bits(most, most);
}

/* Four bytes of one of the studio's planes, which have room for that past their ends. */
static inline Quad plane_load(const uint8_t *from)
{
#if defined(__SSE2__)
    int32_t four;
    memcpy(&four, from, sizeof four);
    __m128i zero = _mm_setzero_si128();
    return _mm_cvtepi32_ps(
        _mm_unpacklo_epi16(_mm_unpacklo_epi8(_mm_cvtsi32_si128(four), zero), zero));
#elif defined(__ARM_NEON)
    uint32_t four;
    memcpy(&four, from, sizeof four);
    return vcvtq_f32_u32(vmovl_u16(vget_low_u16(vmovl_u8(vreinterpret_u8_u32(vdup_n_u32(four))))));
#else
    return (Quad){from[0], from[1], from[2], from[3]};
#endif
}

/* Values lie from 0 to 255, and are rounded down. */
static inline void plane_store(uint8_t *to, Quad values)
{
    QuadMask whole = quad_whole(values);
#if defined(__SSE2__)
    __m128i halves = _mm_packs_epi32((__m128i)whole, (__m128i)whole);
    int32_t four = _mm_cvtsi128_si32(_mm_packus_epi16(halves, halves));
    memcpy(to, &four, sizeof four);
#elif defined(__ARM_NEON)
    int16x4_t halves = vmovn_s32(whole);
    int32_t four = vget_lane_s32(vreinterpret_s32_s8(vmovn_s16(vcombine_s16(halves, halves))), 0);
    memcpy(to, &four, sizeof four);
#else
    for (int i = 0; i < QUAD; i++) {
        to[i] = (uint8_t)whole[i];
    }
#endif
}

/* The share, 0 to 1, that can be seen of something at a height. */
static inline Quad veils_let_through(Occlusion occlusion, int height)
{
    Quad open = quad_of(1);
    for (int sheet = 0; sheet < 2; sheet++) {
        QuadMask above = plane_load(occlusion.heights[sheet]) > (float)height;
        open *= 1 - quad_choose(above, plane_load(occlusion.hides[sheet]) / 255, quad_of(0));
    }
    return open;
}

#endif
