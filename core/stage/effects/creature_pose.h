/* What a creature looks like just now, whichever renderer draws it. */
#ifndef OUTLANE_STAGE_EFFECTS_CREATURE_POSE_H
#define OUTLANE_STAGE_EFFECTS_CREATURE_POSE_H

#include "physics/creatures.h"

typedef struct CreaturePose {
    const Species *species; /* NULL if it is unseen, and then nothing else is set */
    CreatureSpot spot;
    CycleKind cycle;
    float share;      /* of that cycle, from 0 to just under 1 */
    float walk_share; /* likewise, for a species that has no frames for the cycle */
    float presence;   /* 0 to 1, as it fades in or out */
    float flash;      /* 1 as it is hit, and soon 0 */
    bool yielding;    /* it is alive, but lets the ball through */
} CreaturePose;

CreaturePose creature_pose(const Table *table, const Element *creature,
                           const PhysicsState *physics);

static inline bool creature_faces_left(const CreaturePose *pose)
{
    return pose->species->facing == FACING_MIRROR && pose->spot.direction.x < -0.05f;
}

#endif
