/* The coach finds the moments at which a flip would make a shot, by trying each on a ghost ball.
 *
 * It simulates only a few frames in each tick, so its two ghosts are part of State. They meet the
 * table's real parts, which is exact while the rules are not running.
 */
#ifndef OUTLANE_AUTOPLAY_COACH_H
#define OUTLANE_AUTOPLAY_COACH_H

#include "autoplay/bat.h"
#include "table/shot_place.h"

/* Frames of physics in a tick. */
#define COACH_FRAMES 12
#define COACH_MOMENTS 64

/* A shot from a flipper. */
typedef struct Target {
    const Table *table;
    Bat bat;
    ShotRoute route;
    float lowest; /* the y below which a falling ball can no longer reach the first switch */
} Target;

typedef struct Ghost {
    Ball ball;
    Device bat;
} Ghost;

typedef struct Coach {
    bool searching;
    Ghost rolling;  /* is never flipped */
    uint32_t clock; /* the physics' clock for that one */
    Ghost flipped;  /* a copy of it that has been, `flight` frames ago; 0 while there is none */
    uint8_t flight, step;
    uint8_t waited; /* frames before the rolling ghost came within reach */
    /* The moments since then, a frame apart and ending just before the clock, and a bit for each
       that makes the shot, from the earliest. */
    uint8_t moments;
    uint64_t makes;
} Coach;

/* The shot is an index among the rules', or NONE for a target that is never made. */
Target target_of(const Table *table, int flipper, int shot);
/* The steps of the route that are done, given those that were before these events. */
int target_follow(const Target *target, int step, const Events *events);
/* Whether a ball that was flipped so many frames ago, with those steps done, has missed. */
bool target_is_missed(const Target *target, const Ball *ball, int frames, int step);

/* Starts afresh from a ball that is on its way to the bat at the present clock. */
void coach_begin(Coach *coach, const Target *target, const PhysicsState *physics, const Ball *ball);
/* One tick's share of the search. */
void coach_step(Coach *coach, const Target *target, const PhysicsState *physics);
/* Whether a press at that clock is known to make the shot. */
bool coach_would_make(const Coach *coach, uint32_t clock);
/* The steps by which a press at that clock came after the nearest that makes the shot; negative if
   it was early. Some press must make it. */
int coach_lateness(const Coach *coach, uint32_t clock);
/* The most moments in a row that make it. */
int coach_window(const Coach *coach);
void coach_sync(Archive *archive, Coach *coach, const Table *table);

#endif
