/* What hangs over each pixel, so that a ball can pass under some things and over others. */
#ifndef OUTLANE_VIDEO_COMPOSITE_VEILS_H
#define OUTLANE_VIDEO_COMPOSITE_VEILS_H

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

static inline Veils veils_from(Veils veils, int index)
{
    return (Veils){{veils.heights[0] + index, veils.heights[1] + index},
                   {veils.hides[0] + index, veils.hides[1] + index}};
}

#endif
