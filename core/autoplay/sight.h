/* What the casual and skilled players see: one ball's position, to a pixel, frame by frame.
 *
 * From that they judge its speed, a little wrongly. They cannot see spin.
 */
#ifndef OUTLANE_AUTOPLAY_SIGHT_H
#define OUTLANE_AUTOPLAY_SIGHT_H

#include "autoplay/bat.h"

#define SIGHT_FRAMES 6

typedef struct Sight {
    int ball;                  /* the slot of the one that is watched, or NONE */
    int watched;               /* frames for which it has been */
    Vec2 places[SIGHT_FRAMES]; /* where it was seen since it last turned sharply, latest first */
    int count;
    int still;       /* frames for which it has stayed on one pixel */
    float misjudged; /* the factor by which its speed is taken wrongly, until it turns again */
} Sight;

void sight_reset(Sight *sight);
/* Looks at the table for one frame. Leaves in `seen` the physics as the player believes it to be:
   the watched ball as judged, and the other free balls out of sight. */
void sight_look(Sight *sight, Random *random, const Table *table, const Bats *bats,
                PhysicsState *seen);

#endif
