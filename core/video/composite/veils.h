/* What hangs over each pixel, so that a ball can pass under some things and over others. */
#ifndef OUTLANE_VIDEO_COMPOSITE_VEILS_H
#define OUTLANE_VIDEO_COMPOSITE_VEILS_H

#include <stddef.h>
#include <stdint.h>

#include "base/vec.h"

/* Two sheets for each pixel of the picture, the upper and the lower. Each has a height, in table
   units up to 255, and hides a share of what is under it, in 255ths. All zero is open air. */
typedef struct Veils {
    uint8_t *heights[2], *hides[2];
} Veils;

/* Sheets that are closer than this count as one, since no ball fits between them. */
#define VEIL_GAP 8
/* A ball can be between sheets that are this far apart. */
#define VEIL_HEADROOM 26

static inline int veil_height(float height) { return (int)clampf(height, 0, 255); }

static inline Veils veils_from(Veils veils, size_t index)
{
    return (Veils){{veils.heights[0] + index, veils.heights[1] + index},
                   {veils.hides[0] + index, veils.hides[1] + index}};
}

static inline uint8_t veil_both(int a, int b) { return (uint8_t)(a + b - (a * b + 127) / 255); }

/* The share, 0 to 1, that can be seen of something at a height. */
static inline float veils_let_through(Veils veils, size_t index, int height)
{
    int upper = veils.heights[0][index] > height ? veils.hides[0][index] : 0;
    int lower = veils.heights[1][index] > height ? veils.hides[1][index] : 0;
    return (float)((255 - upper) * (255 - lower)) * (1.0f / (255 * 255));
}

/* Hangs a sheet over all that is there, which then counts as no higher than it. */
static inline void veils_hang(Veils veils, size_t index, int height, int hides)
{
    int upper = mini(veils.heights[0][index], height);
    int lower = mini(veils.heights[1][index], height);
    int upper_hides = veils.hides[0][index];
    bool third_storey = upper - lower >= VEIL_HEADROOM && lower >= VEIL_HEADROOM;
    if (height - upper < VEIL_GAP || third_storey) {
        hides = veil_both(hides, upper_hides);
    } else {
        lower = upper;
        veils.hides[1][index] = veil_both(upper_hides, veils.hides[1][index]);
    }
    veils.heights[0][index] = (uint8_t)height;
    veils.hides[0][index] = (uint8_t)hides;
    veils.heights[1][index] = (uint8_t)lower;
}

#endif
