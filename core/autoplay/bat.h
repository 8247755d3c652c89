/* Flipper geometry for the automatic players. A bat is the part of a flipper that swings. */
#ifndef OUTLANE_AUTOPLAY_BAT_H
#define OUTLANE_AUTOPLAY_BAT_H

#include "physics/physics.h"

#define MAX_BATS 16
/* Frames for which a flip holds its button: a brisk press, but longer than any model's stroke. */
#define FLIP_FRAMES 7

typedef struct Bat {
    int element, slot, side, layer;
    int level; /* one that is in no room counts as being on level 0 */
    Vec2 pivot;
    Vec2 home;       /* the pivot before any slide has moved it, which bearings are measured from */
    Vec2 axis, face; /* at rest: toward the tip, and out of the side that strikes */
    Vec2 aim;        /* the face in mid-swing */
    Vec2 raised_face; /* and at the top of the swing */
    float length;
    float reach;     /* from the pivot to the centre of a ball at the very tip */
    float clearance; /* from the axis to the centre of a ball that lies on the bat */
} Bat;

typedef struct Bats {
    Bat items[MAX_BATS];
    int count;
} Bats;

/* The index is a flipper's, among the elements. */
Bat bat_of(const Table *table, int index);
void bats_find(Bats *bats, const Table *table);
/* The bat where its slide has it now. */
Bat bat_slid(const Bat *bat, const Table *table, const PhysicsState *physics);
/* Moves them all likewise. One that is hidden then faces no ball. */
void bats_follow(Bats *bats, const Table *table, const PhysicsState *physics);
/* The index of a bat that could strike the ball if it swung now, or NONE. */
int bats_facing(const Bats *bats, const Ball *ball);

bool bat_faces(const Bat *bat, const Ball *ball);
/* 0 at the pivot and 1 at the tip. */
float bat_along(const Bat *bat, Vec2 p);
/* Whether a point is within some bat lengths of the bat's middle. */
bool bat_is_near(const Bat *bat, Vec2 p, float lengths);
/* One frame of that many steps, with the bat's button down or up. The events are its alone. */
void bat_step(const Bat *bat, PhysicsState *physics, const Table *table, bool down, int steps,
              Events *events);
/* Holds the bat's button until its stroke is over. */
void bat_swing(const Bat *bat, PhysicsState *physics, const Table *table);

/* Steps the physics one frame with these flipper buttons held, and discards the events. */
void physics_step_silently(PhysicsState *physics, const Table *table, bool left, bool right);

#endif
