/* What hangs over each pixel, so that a ball can pass under some things and over others. */
#ifndef OUTLANE_VIDEO_COMPOSITE_OCCLUSION_H
#define OUTLANE_VIDEO_COMPOSITE_OCCLUSION_H

#include <stdint.h>

#include "base/vec.h"

/* Two occluders for each pixel of the picture, the upper and the lower. Each has a height, in table
   units up to 255, and an opacity in 255ths. All zero means that nothing is overhead. */
typedef struct Occlusion {
    uint8_t *heights[2], *opacities[2];
} Occlusion;

/* Occluders that are closer than this count as one, since no ball fits between them. */
#define OCCLUDER_GAP 8
/* A ball fits between occluders that are this far apart. */
#define OCCLUDER_HEADROOM 26

static inline int occluder_height(float height) { return (int)clampf(height, 0, 255); }

static inline Occlusion occlusion_from(Occlusion occlusion, int index)
{
    return (Occlusion){{occlusion.heights[0] + index, occlusion.heights[1] + index},
                       {occlusion.opacities[0] + index, occlusion.opacities[1] + index}};
}

#endif
