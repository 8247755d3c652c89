/* The blend modes, four pixels at a time in the compiler's portable vectors. */
#include "video/canvas/blend.h"

#include "base/simd.h"

/* The channels of four pixels, each widened to 16 bits so that it can be multiplied. */
typedef struct Wide {
    U16x8 green_alpha, red_blue;
} Wide;

static ALWAYS_INLINE Wide widen(U32x4 pixels)
{
    return (Wide){(U16x8)pixels & 255, (U16x8)pixels >> 8};
}

static ALWAYS_INLINE U16x8 in_both_lanes(U32x4 values) { return (U16x8)(values | values << 16); }

static ALWAYS_INLINE U16x8 alpha_of(Wide pixels)
{
    return in_both_lanes((U32x4)pixels.green_alpha & 255);
}

static ALWAYS_INLINE U16x8 times(U16x8 a, U16x8 b)
{
    U16x8 product = a * b + 128;
    return (product + (product >> 8)) >> 8;
}

static ALWAYS_INLINE U16x8 saturate(U16x8 sum) { return (sum | -(sum >> 8)) & 255; }

static ALWAYS_INLINE U16x8 mix(U16x8 below, U16x8 above, U16x8 below_alpha, U16x8 above_alpha,
                               Blend blend)
{
    U16x8 showing = 255 - above_alpha;
    switch (blend) {
    case BLEND_ADD:
        return saturate(below + above);
    case BLEND_MULTIPLY:
        return times(below, saturate(above + showing));
    case BLEND_ATOP:
        return saturate(times(above, below_alpha) + times(below, showing));
    case BLEND_ERASE:
        return times(below, showing);
    default:
        return saturate(above + times(below, showing));
    }
}

static ALWAYS_INLINE U32x4 blend_four(U32x4 under, U32x4 over, const uint8_t *cover, Blend blend)
{
    Wide below = widen(under);
    Wide above = widen(over);
    if (cover) {
        U16x8 share = in_both_lanes((U32x4){cover[0], cover[1], cover[2], cover[3]});
        above = (Wide){times(above.green_alpha, share), times(above.red_blue, share)};
    }
    U16x8 below_alpha = alpha_of(below);
    U16x8 above_alpha = alpha_of(above);
    U16x8 green_alpha = mix(below.green_alpha, above.green_alpha, below_alpha, above_alpha, blend);
    U16x8 red_blue = mix(below.red_blue, above.red_blue, below_alpha, above_alpha, blend);
    return (U32x4)(green_alpha | red_blue << 8);
}

static ALWAYS_INLINE void blend_as(Pixel *row, const Pixel *source, const uint8_t *cover, int count,
                                   Blend blend)
{
    int i = 0;
    for (; i + LANES_32 <= count; i += LANES_32) {
        U32x4 under;
        U32x4 over;
        memcpy(&under, row + i, sizeof under);
        memcpy(&over, source + i, sizeof over);
        under = blend_four(under, over, cover ? cover + i : NULL, blend);
        memcpy(row + i, &under, sizeof under);
    }
    if (i == count) {
        return;
    }
    /* The last one to three pixels; spare lanes repeat the last of them. */
    int last = count - 1;
    int middle = mini(i + 1, last);
    uint8_t shares[LANES_32] = {255, 255, 255};
    if (cover) {
        shares[0] = cover[i];
        shares[1] = cover[middle];
        shares[2] = cover[last];
    }
    U32x4 blended = blend_four((U32x4){row[i], row[middle], row[last]},
                               (U32x4){source[i], source[middle], source[last]}, shares, blend);
    row[i] = blended[0];
    row[middle] = blended[1];
    row[last] = blended[2];
}

void blend_row(Pixel *row, const Pixel *source, const uint8_t *cover, int count, Blend blend)
{
    /* A constant mode in each call lets the compiler make a loop for each. */
    switch (blend) {
    case BLEND_ADD:
        blend_as(row, source, cover, count, BLEND_ADD);
        break;
    case BLEND_MULTIPLY:
        blend_as(row, source, cover, count, BLEND_MULTIPLY);
        break;
    case BLEND_ATOP:
        blend_as(row, source, cover, count, BLEND_ATOP);
        break;
    case BLEND_ERASE:
        blend_as(row, source, cover, count, BLEND_ERASE);
        break;
    default:
        if (cover) {
            blend_as(row, source, cover, count, BLEND_OVER);
        } else {
            blend_as(row, source, NULL, count, BLEND_OVER);
        }
        break;
    }
}
