/* What the solvers and the devices share while a frame is simulated. */
#ifndef OUTLANE_PHYSICS_STEP_H
#define OUTLANE_PHYSICS_STEP_H

#include "physics/physics.h"
#include "physics/world.h"

#define STEP_SECONDS (1.0f / STEPS_PER_SECOND)
/* In ball radii: the furthest that a ball, or a moving part, goes between looks for contacts.
   Together they stay under one radius, so a ball's centre never reaches a surface. */
#define LONGEST_STRIDE 0.25f
#define LONGEST_PART_STRIDE 0.6f
/* The limit on any velocity, spin or device speed, whatever a table's parameters are. */
#define FASTEST 50000.0f

typedef struct Step {
    PhysicsState *physics;
    const Table *table;
    const PhysicsSpec *spec;
    const World *world;
    const Controls *controls; /* NULL while a command is obeyed */
    Events *events;
    /* The time that one move of a part, or one switches_sweep, stands for. A solver that steps once
       a frame sets it; it starts as STEP_SECONDS. */
    float seconds;
    Vec2 jolt;                   /* what the cabinet adds to velocities in that time */
    const ControlChange *change; /* the last of the controls' changes to have come, or NULL */
} Step;

/* A ball against a surface. */
typedef struct Contact {
    Vec2 normal;  /* out of the surface */
    float depth;  /* of the overlap; negative for a gap */
    Vec2 surface; /* its velocity */
    /* An impulse of 1 on the ball, which has a mass of 1, slows the surface along the normal by
       give, and takes recoil from its Device's speed. */
    float give, recoil;
    float glide; /* as Collider.glide */
    int element;
    bool movable; /* it belongs to a part that can move */
} Contact;

static inline Step step_begin(PhysicsState *physics, const Table *table, const Controls *controls,
                              Events *events)
{
    return (Step){physics, table, table->physics, table->world, controls, events, STEP_SECONDS};
}

static inline const Element *step_element(const Step *step, int element)
{
    return &step->table->elements.items[element];
}

/* The element must have a slot. */
static inline Device *step_device(const Step *step, int element)
{
    return &step->physics->devices[step_element(step, element)->slot];
}

static inline float step_frame_seconds(const Step *step)
{
    return (float)step->controls->steps * STEP_SECONDS;
}

/* Converts seconds to steps: at least 1, and no more than a timer holds. */
static inline uint16_t steps_in(float seconds)
{
    return (uint16_t)clampf(seconds * STEPS_PER_SECOND + 0.5f, 1, UINT16_MAX);
}

/* Raises an event at the ball or, if that is NULL, at the element. */
void step_report(const Step *step, EventType type, int element, const Ball *ball, float strength);
/* Likewise, and notes the time in the element's device. */
void step_trip(const Step *step, EventType type, int element, const Ball *ball, float strength);
/* Whether the debounce time has passed since the device last tripped. */
bool step_settled(const Step *step, int element);
/* The direction, turned at random by up to scatter degrees either way. */
Vec2 step_aim(const Step *step, Vec2 direction, float scatter);
/* Counts a frame off a timer. True if that makes it run out. */
bool step_count_down(const Step *step, uint16_t *timer);

/* Puts a ball on a layer, free and without spin. */
void ball_put(const Step *step, Ball *ball, Vec2 at, Vec2 velocity, int layer);
/* Limits the ball's speed to `cap`. */
void ball_cap_speed(Ball *ball, float cap);

#endif
