/* A table's "physics" section: every parameter of the classic and modern models, and materials. */
#ifndef OUTLANE_TABLE_PHYSICS_SPEC_H
#define OUTLANE_TABLE_PHYSICS_SPEC_H

#include "table/table.h"

/* The built-in materials, which come first in PhysicsSpec.materials. */
typedef enum BaseMaterial {
    MATERIAL_METAL,
    MATERIAL_WOOD,
    MATERIAL_PLASTIC,
    MATERIAL_RUBBER,
    MATERIAL_TARGET,
    MATERIAL_FLIPPER,
    BASE_MATERIAL_COUNT
} BaseMaterial;

typedef struct Material {
    const char *name;
    int like;      /* BaseMaterial: what it looks and sounds like */
    float bounce;  /* restitution of the gentlest hit */
    float falloff; /* restitution is bounce / (1 + falloff * normal speed in m/s) */
    float friction;
} Material;

typedef struct BallSpec {
    float radius;
    float mass; /* grams */
    float max_speed;
    float damping, spin_damping; /* the share lost in a second */
    float bounce;                /* on another ball */
    float rest_speed;            /* slower contacts do not bounce */
    float unbalance;             /* the speed of the push that topples a balanced ball */
} BallSpec;

typedef struct FlipperSpec {
    /* Classic. Times are in seconds. */
    float rise_time, fall_time;
    float spin_up; /* the share of rise_time spent gathering speed */
    float swing_bounce;
    /* Modern. hold and spring are shares of torque. */
    float torque; /* newton metres */
    float mass;   /* grams */
    float ramp_time, release_time;
    float hold, hold_angle;
    float spring;
    float stop_bounce;
    float live_catch; /* seconds after topping out in which the bat deadens a ball */
} FlipperSpec;

/* A bumper's or a sling's. */
typedef struct CoilSpec {
    float kick, kick_spread; /* it adds kick, give or take the spread */
    float threshold;
    float delay;
    float scatter; /* degrees either way */
} CoilSpec;

/* What a nudge button does. */
typedef struct NudgeSpec {
    int model;      /* Model, which decides the kind of push */
    float strength; /* multiplies a classic table's kick or a modern cabinet's push */
    float bob;      /* the share of a modern cabinet's push that swings the tilt bob */
} NudgeSpec;

struct PhysicsSpec {
    float slope; /* degrees */
    float gravity;
    float floor_friction;
    BallSpec ball;
    FlipperSpec flippers;
    CoilSpec bumpers, slings;
    NudgeSpec nudge;
    LIST_OF(Material) own_materials; /* as the table writes them */

    /* Worked out from the above. */
    LIST_OF(Material) materials; /* what Element.material indexes */
    float downhill;              /* gravity along the table, toward the player */
    float downward;              /* gravity into the table */
    /* Default lengths and speeds are written for a full-size table, then multiplied by these. */
    float size_scale, speed_scale;
};

#endif
