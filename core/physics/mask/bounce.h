/* The mask model's integer arithmetic. Lengths are in 256ths of a pixel, speeds in those a frame,
 * and angles in 256ths of a turn, clockwise from up. */
#ifndef OUTLANE_PHYSICS_MASK_BOUNCE_H
#define OUTLANE_PHYSICS_MASK_BOUNCE_H

#include <stdint.h>

#include "base/vec.h"

#define MASK_ONE 256 /* a pixel, and a whole turn */
#define MASK_POINTS 16
#define MASK_RADIUS 4
#define MASK_ALL_POINTS 0xffffU
#define MASK_LONGEST_MOVE 1279

typedef struct MaskVec {
    int x, y;
} MaskVec;

/* The points tested against walls, in pixels from the ball's centre, clockwise from the right. */
extern const MaskVec mask_points[MASK_POINTS];

/* Touching points, clockwise from first to last. */
typedef struct MaskRun {
    int first, last;
} MaskRun;

typedef struct MaskSurface {
    int normal;
    int amplification;
    int kick; /* 0 if nothing kicks */
} MaskSurface;

typedef struct MaskMotion {
    MaskVec velocity;
    int spin; /* a signed byte */
} MaskMotion;

/* Division that rounds down. */
static inline int mask_floor(int value, int divisor)
{
    return value / divisor - (value % divisor < 0);
}

/* From -255 to 255. */
int mask_sine(int angle);
/* The angle nearest to a direction's. */
int mask_angle(MaskVec direction);
/* A vector of that length and angle. */
MaskVec mask_along(int angle, int length);
/* The component of a vector in the direction of that angle. */
int mask_part(MaskVec vector, int angle);

/* For one axis of a velocity: the capped speed, and the distance that it moves in a frame. */
int mask_cap(int speed);
int mask_move(int speed);

/* The longest run of touching points; on a tie, the later one. Bit i is point i: at least one must
   be set, and not all. */
MaskRun mask_longest_run(unsigned touching);
int mask_normal(MaskRun run);
MaskVec mask_push_out(MaskRun run);

/* Returns the speed at which the ball came into the surface, which is negative if it was leaving.
 */
int mask_bounce(MaskMotion *motion, MaskSurface surface);
bool mask_hit_is_hard(int speed);

#endif
