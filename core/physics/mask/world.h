/* What a mask table's walls and parts come to, pixel by pixel. */
#ifndef OUTLANE_PHYSICS_MASK_WORLD_H
#define OUTLANE_PHYSICS_MASK_WORLD_H

#include "physics/mask/spec.h"

struct MaskWorld {
    int width, height;
};

#endif
