/* The World: the colliders, sensors and ramp tracks that are built from a table's elements. */
#ifndef OUTLANE_PHYSICS_WORLD_H
#define OUTLANE_PHYSICS_WORLD_H

#include "physics/grid.h"
#include "table/physics_spec.h"

/* Those that move in every step. Each kind may take a quarter of this. */
#define MAX_MOVING_PARTS 64
/* Of roto-targets, and of discs. */
#define MAX_WHEELS 8
/* The furthest that one sweep of the sensors reaches, in ball radii. */
#define SWEEP_REACH 1.0f
/* A surface this near, in ball radii, can hold a resting ball. */
#define RESTING_GAP 0.002f

typedef enum ColliderKind {
    COLLIDER_FIXED,
    COLLIDER_SWITCHED, /* there while its device is engaged */
    COLLIDER_ONE_WAY,  /* stops a ball that is wholly on its left, while its device is active */
    COLLIDER_MOVING,   /* only bounds the part: its kind's touch finds the contact */
} ColliderKind;

/* A line with rounded thickness. A disc has no length. */
typedef struct Collider {
    Vec2 from, direction;
    float length, radius;
    /* On a curve, the sine of the steepest approach at which a ball glides instead of bouncing. */
    float glide;
    int16_t element, layer;
    uint8_t kind; /* ColliderKind */
} Collider;

/* A line, which a ball crosses forward when it passes from the right to the left of a-to-b, or a
   disc about a, if it has a radius. */
typedef struct Sensor {
    Vec2 a, b;
    float radius;
    int16_t element, layer;
    uint8_t part; /* which of its element's sensors it is, for kinds that care */
} Sensor;

/* One of the evenly spaced cross-sections of a ramp. */
typedef struct Station {
    Vec2 at, tangent;
    float height;
} Station;

typedef struct Track {
    const Station *stations;
    int count; /* at least 2 */
    float spacing;
    float room; /* how far a ball's centre may stray from the centre line */
    int feeder; /* the ramp that a ball rolls back on to, or NONE */
} Track;

/* What is worked out once for a flipper or a diverter. */
typedef struct BatShape {
    Vec2 stops[2];        /* from pivot to tip, at positions 0 and 1 */
    float taper, upright; /* the sine and cosine of the angle between its side and that line */
    Collider lowered;     /* its bounds at position 0, the usual case; zero if it slides */
} BatShape;

typedef LIST_OF(int) ElementList;

struct World {
    LIST_OF(Collider) colliders;
    LIST_OF(Sensor) sensors;
    Grid collider_grid, sensor_grid;
    const uint8_t *clearances; /* grid_clearances of the two grids */
    Track *tracks;             /* by device slot; only ramps have one */
    BatShape *bats;            /* likewise */
    int *next_in_bank;         /* likewise: leads round a bank or a family, by element */
    ElementList moving;        /* those that move in every step */
    ElementList ticking;       /* those that act once a frame */
    ElementList settling;      /* the slots of those that act until they are back at rest */
    ElementList hiding;        /* the flippers and targets that rules can hide */
    ElementList platforms, discs;
    ElementList creatures;
    int plunger; /* the one that the trough serves */
};

static inline Vec2 collider_end(const Collider *collider)
{
    return vec_along(collider->from, collider->direction, collider->length);
}

/* From the nearest point of the collider's line to p. */
static inline Vec2 collider_offset(const Collider *collider, Vec2 p)
{
    Vec2 relative = vec_sub(p, collider->from);
    float along = minf(vec_dot(relative, collider->direction), collider->length);
    /* Exactly -maxf(along, 0), for which compilers make a branch that is hard to predict. */
    return vec_along(relative, collider->direction, -0.5f * (along + fabsf(along)));
}

#endif
