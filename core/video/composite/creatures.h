/* Draws the creatures that are in view, under the balls. */
#ifndef OUTLANE_VIDEO_COMPOSITE_CREATURES_H
#define OUTLANE_VIDEO_COMPOSITE_CREATURES_H

#include "stage/effects/creature_pose.h"
#include "video/composite/sprite.h"
#include "video/projection/projection.h"

typedef struct SpeciesSprites {
    /* About the origin. For each size, the furthest first: the shadow, then every pose in each
       facing. NULL if no creature needs them. */
    const Sprite *sprites;
    int sizes, per_size;
    int reach; /* the most pixels from the origin to a side of any of them */
} SpeciesSprites;

/* Of its art's origin, above its layer. An upright one stands like a ball of its radius. */
static inline float creature_middle_height(const Species *species, const Projection *projection)
{
    float share = !projection->perspective ? 0 : species->facing == FACING_TURN ? 0.4f : 0.9f;
    return species->height + share * species->radius;
}

typedef struct CreatureScene {
    const Table *table;
    const PhysicsState *physics;
    const Projection *projection;
    const SpeciesSprites *species; /* by the table's */
    bool calm;                     /* the player asked for less flashing */
} CreatureScene;

void creatures_draw(const DrawTarget *view, const CreatureScene *scene);

#endif
