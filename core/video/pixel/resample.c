/* Scales each row of the art across once, then mixes neighbouring rows. */
#include "video/pixel/resample.h"

#include <string.h>

#include "base/simd.h"

#define FULL_SHARE 32
/* A pixel's green in the upper half and its red and blue in the lower, with room to multiply. */
#define SPREAD_BITS 0x07e0f81fU

bool resampler_create(Resampler *resampler, float scale, Surface picture, Arena *arena)
{
    int count = ceili((float)maxi(picture.width, picture.height) * scale);
    resampler->taps = arena_take(arena, (size_t)count, sizeof(Tap));
    for (int i = 0; i < COUNT_OF(resampler->rows); i++) {
        resampler->rows[i] = arena_take(arena, (size_t)count, sizeof(uint16_t));
    }
    if (!resampler->taps || !resampler->rows[0] || !resampler->rows[1]) {
        return false;
    }
    resampler->period = scale == 1.5f || scale == 2.5f ? roundi(2 * scale) : 0;
    /* A window as wide as a scaled pixel, or as one of the art's if that is less. */
    float window = minf(1 / scale, 1);
    for (int i = 0; i < count; i++) {
        float start = ((float)i + 0.5f) / scale - window / 2;
        int first = maxi(floori(start + 0.001f), 0);
        float share = clampf((start + window - (float)(first + 1)) / window, 0, 1);
        resampler->taps[i] = (Tap){(uint16_t)first, (uint16_t)roundi(share * FULL_SHARE)};
    }
    return true;
}

static inline uint16_t mixed(uint32_t first, uint32_t next, uint32_t share)
{
    first = (first | first << 16) & SPREAD_BITS;
    next = (next | next << 16) & SPREAD_BITS;
    uint32_t sum = (first * (FULL_SHARE - share) + next * share) / FULL_SHARE & SPREAD_BITS;
    return (uint16_t)(sum | sum >> 16);
}

/* Each pair of pixels becomes copies of the first, their mean, and copies of the second. The number
   of copies is a constant at each call. */
static inline void scale_pairs(uint16_t *out, const uint16_t *row, int pairs, int copies)
{
    const uint32_t all_but_lowest_bits = 0xf7de;
    for (int i = 0; i < pairs; i++, out += 2 * copies + 1) {
        uint32_t first = row[2 * i];
        uint32_t second = row[2 * i + 1];
        for (int copy = 0; copy < copies; copy++) {
            out[copy] = (uint16_t)first;
            out[copies + 1 + copy] = (uint16_t)second;
        }
        out[copies] =
            (uint16_t)((first & second) + (((first ^ second) & all_but_lowest_bits) >> 1));
    }
}

/* Fills the columns from `from` up to `end` of a scaled row, and perhaps a few before them. */
static void scale_row(const Resampler *resampler, uint16_t *out, const uint16_t *row, int width,
                      int from, int end)
{
    int period = resampler->period;
    if (period > 0) {
        int first = from / period;
        int pairs = maxi(mini(end / period, width / 2) - first, 0);
        if (period == 3) {
            scale_pairs(out + first * period, row + 2 * first, pairs, 1);
        } else {
            scale_pairs(out + first * period, row + 2 * first, pairs, 2);
        }
        from = maxi(from, (first + pairs) * period);
    }
    for (int x = from; x < end; x++) {
        Tap tap = resampler->taps[x];
        out[x] = mixed(row[mini(tap.first, width - 1)], row[mini(tap.first + 1, width - 1)],
                       tap.next_share);
    }
}

static void mix_rows(uint16_t *out, const uint16_t *first, const uint16_t *next, int count,
                     uint16_t share)
{
    uint16_t rest = (uint16_t)(FULL_SHARE - share);
    int x = 0;
    for (; x + LANES_16 <= count; x += LANES_16) {
        U16x8 a;
        U16x8 b;
        memcpy(&a, first + x, sizeof a);
        memcpy(&b, next + x, sizeof b);
        U16x8 red = ((a >> 11) * rest + (b >> 11) * share) >> 5;
        U16x8 green = ((a >> 5 & 63) * rest + (b >> 5 & 63) * share) >> 5;
        U16x8 blue = ((a & 31) * rest + (b & 31) * share) >> 5;
        a = red << 11 | green << 5 | blue;
        memcpy(out + x, &a, sizeof a);
    }
    for (; x < count; x++) {
        out[x] = mixed(first[x], next[x], share);
    }
}

void resample(Resampler *resampler, Surface picture, Surface out, int x, int y)
{
    int scaled = -1; /* the last of the art's rows that has been scaled across */
    for (int row = 0; row < out.height; row++) {
        Tap tap = resampler->taps[y + row];
        int first = mini(tap.first, picture.height - 1);
        int last = mini(first + (tap.next_share > 0), picture.height - 1);
        for (int source = maxi(scaled + 1, first); source <= last; source++) {
            scale_row(resampler, resampler->rows[source % 2], surface_row(picture, source),
                      picture.width, x, x + out.width);
            scaled = source;
        }
        const uint16_t *upper = resampler->rows[first % 2] + x;
        if (last == first) {
            memcpy(surface_row(out, row), upper, out.width * sizeof(uint16_t));
        } else {
            mix_rows(surface_row(out, row), upper, resampler->rows[last % 2] + x, out.width,
                     tap.next_share);
        }
    }
}
