/* Colours as tables write them. */
#ifndef OUTLANE_BASE_COLOUR_H
#define OUTLANE_BASE_COLOUR_H

#include <stdint.h>

/* 0xRRGGBBAA in sRGB, not premultiplied: the digits of "#rrggbbaa". 0 means none. */
typedef uint32_t Colour;

static inline int colour_red(Colour c) { return (int)(c >> 24); }
static inline int colour_green(Colour c) { return (int)((c >> 16) & 255); }
static inline int colour_blue(Colour c) { return (int)((c >> 8) & 255); }
static inline int colour_alpha(Colour c) { return (int)(c & 255); }

static inline Colour colour_of(int red, int green, int blue, int alpha)
{
    return (Colour)red << 24 | (Colour)green << 16 | (Colour)blue << 8 | (Colour)alpha;
}

/* Opacity is 0 to 1, and multiplies the colour's own. */
static inline Colour colour_fade(Colour c, float opacity)
{
    return (c & ~255U) | (Colour)((float)colour_alpha(c) * opacity + 0.5f);
}

/* From a at 0 to b at 1. */
static inline Colour colour_mix(Colour a, Colour b, float t)
{
    Colour mixed = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        float from = (float)((a >> shift) & 255);
        float to = (float)((b >> shift) & 255);
        mixed |= (Colour)(from + (to - from) * t + 0.5f) << shift;
    }
    return mixed;
}

static inline uint16_t colour_565(Colour c)
{
    return (uint16_t)((colour_red(c) >> 3) << 11 | (colour_green(c) >> 2) << 5 |
                      colour_blue(c) >> 3);
}

#endif
