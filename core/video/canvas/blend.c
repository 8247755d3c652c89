/* The blend modes, four pixels at a time in the compiler's portable vectors. */
#include "video/canvas/blend.h"

#include <string.h>

#define QUAD 4

typedef uint32_t Quad __attribute__((vector_size(16)));
/* Half of the channels of four pixels, each widened so that it can be multiplied. */
typedef uint16_t Lanes __attribute__((vector_size(16)));

typedef struct Wide {
    Lanes green_alpha, red_blue;
} Wide;

static ALWAYS_INLINE Wide widen(Quad pixels)
{
    return (Wide){(Lanes)pixels & 255, (Lanes)pixels >> 8};
}

static ALWAYS_INLINE Lanes in_both_lanes(Quad values) { return (Lanes)(values | values << 16); }

static ALWAYS_INLINE Lanes alpha_of(Wide pixels)
{
    return in_both_lanes((Quad)pixels.green_alpha & 255);
}

static ALWAYS_INLINE Lanes times(Lanes a, Lanes b)
{
    Lanes product = a * b + 128;
    return (product + (product >> 8)) >> 8;
}

static ALWAYS_INLINE Lanes saturate(Lanes sum) { return (sum | -(sum >> 8)) & 255; }

static ALWAYS_INLINE Lanes mix(Lanes below, Lanes above, Lanes below_alpha, Lanes above_alpha,
                               Blend blend)
{
    Lanes showing = 255 - above_alpha;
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

static ALWAYS_INLINE Quad blend_quad(Quad under, Quad over, const uint8_t *cover, Blend blend)
{
    Wide below = widen(under);
    Wide above = widen(over);
    if (cover) {
        Lanes share = in_both_lanes((Quad){cover[0], cover[1], cover[2], cover[3]});
        above = (Wide){times(above.green_alpha, share), times(above.red_blue, share)};
    }
    Lanes below_alpha = alpha_of(below);
    Lanes above_alpha = alpha_of(above);
    Lanes green_alpha = mix(below.green_alpha, above.green_alpha, below_alpha, above_alpha, blend);
    Lanes red_blue = mix(below.red_blue, above.red_blue, below_alpha, above_alpha, blend);
    return (Quad)(green_alpha | red_blue << 8);
}

static ALWAYS_INLINE void blend_as(Pixel *row, const Pixel *source, const uint8_t *cover, int count,
                                   Blend blend)
{
    int i = 0;
    for (; i + QUAD <= count; i += QUAD) {
        Quad under;
        Quad over;
        memcpy(&under, row + i, sizeof under);
        memcpy(&over, source + i, sizeof over);
        under = blend_quad(under, over, cover ? cover + i : NULL, blend);
        memcpy(row + i, &under, sizeof under);
    }
    if (i == count) {
        return;
    }
    /* The last one to three pixels; spare lanes repeat the last of them. */
    int last = count - 1;
    int middle = mini(i + 1, last);
    uint8_t shares[QUAD] = {255, 255, 255};
    if (cover) {
        shares[0] = cover[i];
        shares[1] = cover[middle];
        shares[2] = cover[last];
    }
    Quad blended = blend_quad((Quad){row[i], row[middle], row[last]},
                              (Quad){source[i], source[middle], source[last]}, shares, blend);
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
        blend_as(row, source, cover, count, BLEND_OVER);
        break;
    }
}
