/* A mask table's rasterised walls, parts and bats, and the collision queries on them. */
#ifndef OUTLANE_PHYSICS_MASK_WORLD_H
#define OUTLANE_PHYSICS_MASK_WORLD_H

#include "physics/mask/bounce.h"
#include "physics/physics.h"
#include "table/mask_spec.h"

#define MASK_POSES 16
#define MASK_MAX_BATS 64
/* In pixels: how far a moving part may reach from its centre. */
#define MASK_LONGEST_PART 64
#define MASK_AXIS_ONE 4096

/* A pixel's owner is an element's index or one of these. */
#define MASK_CLEAR (-2)
#define MASK_PLAIN NONE /* a wall that belongs to no element */

typedef struct MaskArea {
    int x, y, width, height;
} MaskArea;

/* An element that is switched or that moves, with a mask of its own. */
typedef struct MaskPart {
    int element;
    MaskArea area; /* its position before any movement */
    uint8_t *solid;
} MaskPart;

typedef struct MaskPose {
    int angle;    /* from pivot to tip */
    MaskVec axis; /* the same, MASK_AXIS_ONE long */
} MaskPose;

/* A flipper, diverter or gate. A gate has one pose, and balls pass through it toward its left. */
typedef struct MaskBat {
    int element;
    MaskVec pivot;
    int length, radius, tip_radius;
    int swing; /* 1 if it rises clockwise, or else -1 */
    MaskPose poses[MASK_POSES];
} MaskBat;

struct MaskWorld {
    int width, height;
    int16_t *owners; /* of each pixel, for fixed walls only */
    LIST_OF(MaskPart) parts;
    LIST_OF(MaskBat) bats;
};

/* Which of a ball's points touch, and what each one touches. */
typedef struct MaskFeel {
    unsigned touching;
    int owners[MASK_POINTS];
} MaskFeel;

/* The contact between a ball and a bat. */
typedef struct BatTouch {
    int depth; /* negative for a gap */
    int normal;
    int distance; /* from the pivot, along the bat */
    int side;     /* 1 on its right, seen from the pivot, or else -1 */
} BatTouch;

static inline int mask_fixed_owner(const MaskWorld *world, int x, int y)
{
    bool inside = x >= 0 && y >= 0 && x < world->width && y < world->height;
    return inside ? world->owners[y * world->width + x] : MASK_PLAIN;
}

/* Converts a point to 256ths of a pixel, clamped to the solver's range. */
MaskVec mask_place(Vec2 at);
/* True for movers, captives and vari-targets, which their own position moves. */
bool mask_part_moves(const Element *element);
/* How far its centre has gone, in whole pixels so that its shape does not shimmer. */
Vec2 mask_part_travel(const Element *element, float position);
/* The transform from the table to a part's mask, for that position of its device. */
Transform mask_part_frame(const Element *element, float position);
bool mask_part_holds(const MaskPart *part, Transform frame, int x, int y);
MaskFeel mask_feel_fixed(const MaskWorld *world, MaskVec at);
/* Tests the ball's points against the fixed walls and the parts that are solid now. */
MaskFeel mask_feel(const Table *table, const PhysicsState *physics, MaskVec at);
/* Whether the pixel belongs to a fixed wall or to a part that is solid now. */
bool mask_walled(const Table *table, const PhysicsState *physics, int x, int y);

/* The bat where its slide has taken it, in `moved` if it has one. NULL if it is hidden. */
const MaskBat *mask_bat_now(const Table *table, const PhysicsState *physics, const MaskBat *bat,
                            MaskBat *moved);
int mask_pose_of(const Element *element, const Device *device);
/* With a side of 1 or -1, the ball counts as on that side even if it has gone through. */
BatTouch mask_bat_touch(const MaskBat *bat, int pose, MaskVec at, int side);
bool mask_bat_holds(const MaskBat *bat, int pose, int x, int y);

/* Warns of each wall that a ball at top speed would pass through. */
void mask_warn_of_thin_walls(Reader *reader, Place place);

#endif
