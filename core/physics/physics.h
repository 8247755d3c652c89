/* Balls and devices. Every model raises the same events and takes the same commands. */
#ifndef OUTLANE_PHYSICS_PHYSICS_H
#define OUTLANE_PHYSICS_PHYSICS_H

#include "base/archive.h"
#include "base/controls.h"
#include "base/random.h"
#include "physics/element.h"
#include "physics/mask/state.h"
#include "table/table.h"

#define MAX_BALLS 8

typedef enum BallStatus {
    BALL_IN_TROUGH,
    BALL_FREE,   /* on its layer or in the air; also while it waits at the plunger */
    BALL_HELD,   /* in a device, in sight, and still in play */
    BALL_HIDDEN, /* in a device, out of sight, and still in play */
    BALL_LOCKED, /* out of play until its lock is fired */
} BallStatus;

/* What is being done to free a stuck ball. */
typedef enum Rescue {
    RESCUE_NONE,
    RESCUE_EVICTED, /* its ignored_hole stays ignored until the ball has come to a flipper */
    RESCUE_PINCHED, /* flippers that can reach it stay down until its timer runs out */
} Rescue;

typedef struct Ball {
    Vec2 at, velocity; /* table units, and those a second */
    float height;      /* of its underside above the floor */
    /* Radians a second, and zero but in the modern model. A rolling ball has x = -velocity.y /
       radius and y = velocity.x / radius; z is clockwise on screen. */
    Vec3 spin;
    uint8_t status;       /* BallStatus */
    int16_t layer;        /* as Element.layer */
    int16_t holder;       /* the element that has it, or NONE */
    int16_t ignored_hole; /* the hole that it has just left and is still over, or NONE */
    uint16_t timer;       /* steps until its holder lets go; 0 to wait for a command */
    uint16_t station;     /* how far along its ramp it is */
    float fall_speed;     /* while it is above its layer */
    Vec2 kick;            /* what a coil adds to its velocity... */
    uint8_t kick_due;     /* ...in this many steps; 0 for none */
    bool resting;         /* lying still, supported from both sides */
    uint8_t rescue;       /* Rescue */
} Ball;

/* Whether other balls can hit it. */
static inline bool ball_is_solid(const Ball *ball)
{
    return ball->status == BALL_FREE || ball->status == BALL_HELD;
}

/* element.h says what position and active mean for each kind. */
typedef struct Device {
    float position, speed;
    union {
        float drive; /* a flipper coil's share of its full torque */
        /* A creature's speed is its strain, and its position is used only if it goes once. */
        struct {
            uint8_t life; /* Life, in physics/creatures.h */
            uint8_t species;
            uint8_t health, full_health;
        } creature;
    };
    uint32_t struck_at; /* the clock when it was last hit or fired; 0 for never */
    uint16_t timer;
    bool active;
    bool engaged; /* a flipper's coil is on; a wall, post, popup or drop target blocks the ball */
} Device;

typedef struct PhysicsState {
    uint32_t clock; /* steps since the reset */
    Random random;
    bool powered; /* flippers, slings and bumpers work */
    /* Balls that wait in the trough to be served, and how many of them to launch unasked. */
    uint8_t queued, queued_launches;
    bool launch_due; /* the ball at the plunger is one of those */
    MaskState mask;
    Ball balls[MAX_BALLS];
    Device devices[MAX_DEVICES];
} PhysicsState;

typedef enum Command { COMMAND_ACTIVATE, COMMAND_DEACTIVATE, COMMAND_FIRE } Command;

/* Builds Table.world once elements and mask are read, and checks that the table can be played. */
bool physics_prepare(Reader *reader, const Node *elements);

/* Every ball in the trough, every device as the table starts it, and the power off. */
void physics_reset(PhysicsState *physics, const Table *table, uint32_t seed);
/* Only the devices. */
void physics_reset_devices(PhysicsState *physics, const Table *table);
/* One frame: controls->steps steps. */
void physics_step(PhysicsState *physics, const Table *table, const Controls *controls,
                  Events *events);
/* A frame in which only the flippers move, and no ball: the countdown after a pause. */
void physics_step_flippers(PhysicsState *physics, const Table *table, const Controls *controls,
                           Events *events);
/* Ignored by an element that does not take it. */
void physics_command(PhysicsState *physics, const Table *table, int element, Command command,
                     Events *events);
/* Sends a roto-target to a face, or sets a disc's speed in percent. */
void physics_turn(PhysicsState *physics, const Table *table, int element, int to);
/* A roto-target's face, a vari-target's step, or a disc's speed in percent. */
int physics_value(const PhysicsState *physics, const Element *element);
/* Reports a device's event with no ball behind it. A drop target that is hit falls, and a drain
   takes a ball out of play. */
void physics_trip(PhysicsState *physics, const Table *table, int element, EventType type,
                  Events *events);
/* Queues a ball for the plunger, and launches it if asked. False if the trough has none left. */
bool physics_serve(PhysicsState *physics, const Table *table, bool auto_launch);
/* Tries to free one ball. Each attempt, from 0, tries harder; in the end it returns the ball to the
 * plunger. */
void physics_search(PhysicsState *physics, const Table *table, int ball, int attempt,
                    Events *events);
/* Takes a ball from the trough and puts it in a lock. Does nothing if the lock is full. */
void physics_fill_lock(PhysicsState *physics, const Table *table, int lock);
/* Takes a ball from the trough and puts it on the table. Returns its slot, or NONE. */
int physics_place(PhysicsState *physics, const Table *table, Vec2 at, Vec2 velocity, int layer);

/* Free, held and hidden balls, and those queued to be served. */
int physics_balls_in_play(const PhysicsState *physics);
/* The balls that one device holds, hides or has locked. */
int physics_balls_in(const PhysicsState *physics, int element);
/* The same, or those that are in a zone. */
int physics_balls_at(const PhysicsState *physics, const Table *table, int element);
bool physics_ball_waiting(const PhysicsState *physics, const Table *table);
/* Whether it is this ball that waits at a plunger. */
bool physics_ball_at_plunger(const PhysicsState *physics, const Table *table, int ball);
/* Whether the ball rests on, or on other balls on, a raised flipper. */
bool physics_ball_cradled(const PhysicsState *physics, const Table *table, int ball);
/* If the ball is lodged against the very end of a held flipper, which cannot shoot it, that flipper
   drops for a moment. */
void physics_free_if_pinched(PhysicsState *physics, const Table *table, int ball);
float physics_ball_radius(const Table *table);
/* The height of a layer's surface at a point. */
float physics_layer_height(const Table *table, int layer, Vec2 at);
/* The nearest position that the element's device can have. */
static inline float element_clamp_position(const Element *element, float position)
{
    return clampf(position, element->type == ELEMENT_PLUNGER ? -1 : 0,
                  element->type == ELEMENT_CAPTIVE ? element->length : 1);
}
/* Maps a part that swings or travels from where the table describes it to where it is. */
Transform element_pose(const Element *element, float position);

void physics_sync(Archive *archive, PhysicsState *physics, const Table *table);
/* Each ball's rescue, which a state holds apart from the rest. */
void physics_sync_rescues(Archive *archive, PhysicsState *physics);
/* Loads what was saved on a table with those names. It is fit only for physics_carry_over. */
void physics_sync_named(Archive *archive, PhysicsState *physics, const StateNames *names);
/* Moves such a state to a table that may have been edited since. Returns how many balls in play
   had no place left on it and went back to the trough. */
int physics_carry_over(PhysicsState *physics, const Table *table, const PhysicsState *old,
                       const StateNames *saved);

#endif
