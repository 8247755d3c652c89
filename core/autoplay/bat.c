/* Finds a table's flippers, and tests whether one can reach a ball. */
#include "autoplay/bat.h"

#include "base/maths.h"
#include "physics/mount.h"
#include "table/rooms.h"

/* A ball that arrives up to this many frames into a stroke is still struck. */
#define STROKE_FRAMES 3
#define STROKE_DONE 0.9f
/* Neither an element nor the floor, so that no ball is on it. */
#define NO_LAYER (NONE - 1)

Bat bat_of(const Table *table, int index)
{
    const Element *flipper = &table->elements.items[index];
    float ball = physics_ball_radius(table);
    float face = flipper->heading + (flipper->bat.sweep < 0 ? -90.0f : 90.0f);
    return (Bat){.element = index,
                 .slot = flipper->slot,
                 .side = flipper->bat.side,
                 .layer = flipper->layer,
                 .level = maxi(level_at(table, flipper->at), 0),
                 .pivot = flipper->at,
                 .home = flipper->at,
                 .axis = heading_vector(flipper->heading),
                 .face = heading_vector(face),
                 .aim = heading_vector(face + flipper->bat.sweep / 2),
                 .raised_face = heading_vector(face + flipper->bat.sweep),
                 .length = flipper->length,
                 .reach = flipper->length + flipper->bat.tip_radius + ball,
                 .clearance = flipper->radius + ball};
}

void bats_find(Bats *bats, const Table *table)
{
    bats->count = 0;
    for (int slot = 0; slot < table->devices.count && bats->count < MAX_BATS; slot++) {
        int index = table->devices.items[slot];
        if (table->elements.items[index].type == ELEMENT_FLIPPER) {
            bats->items[bats->count++] = bat_of(table, index);
        }
    }
}

Bat bat_slid(const Bat *bat, const Table *table, const PhysicsState *physics)
{
    Bat slid = *bat;
    slid.pivot =
        vec_add(bat->home, mount_shift(table, physics, &table->elements.items[bat->element]));
    return slid;
}

void bats_follow(Bats *bats, const Table *table, const PhysicsState *physics)
{
    for (Bat *bat = bats->items; bat < bats->items + bats->count; bat++) {
        const Element *flipper = &table->elements.items[bat->element];
        if (mount_is_used(flipper)) {
            *bat = bat_slid(bat, table, physics);
            bat->layer = mount_is_hidden(flipper, physics) ? NO_LAYER : flipper->layer;
        }
    }
}

static bool sweeps_over(const Bat *bat, Vec2 p)
{
    Vec2 offset = vec_sub(p, bat->pivot);
    return vec_dot(offset, offset) < bat->reach * bat->reach && vec_dot(offset, bat->axis) > 0 &&
           vec_dot(offset, bat->face) > 0 && vec_dot(offset, bat->raised_face) < bat->clearance;
}

bool bat_faces(const Bat *bat, const Ball *ball)
{
    if (ball->status != BALL_FREE || ball->layer != bat->layer) {
        return false;
    }
    for (int frame = 0; frame <= STROKE_FRAMES; frame++) {
        float seconds = (float)frame / FRAMES_PER_SECOND;
        if (sweeps_over(bat, vec_along(ball->at, ball->velocity, seconds))) {
            return true;
        }
    }
    return false;
}

int bats_facing(const Bats *bats, const Ball *ball)
{
    for (int i = 0; i < bats->count; i++) {
        if (bat_faces(&bats->items[i], ball)) {
            return i;
        }
    }
    return NONE;
}

float bat_along(const Bat *bat, Vec2 p)
{
    return vec_dot(vec_sub(p, bat->pivot), bat->axis) / bat->length;
}

bool bat_is_near(const Bat *bat, Vec2 p, float lengths)
{
    Vec2 middle = vec_along(bat->pivot, bat->axis, bat->length / 2);
    return vec_distance(p, middle) < lengths * bat->length;
}

void physics_step_silently(PhysicsState *physics, const Table *table, bool left, bool right)
{
    Controls controls = {.steps = STEPS_PER_FRAME, .flipper = {left, right}};
    Events events;
    events.count = 0;
    physics_step(physics, table, &controls, &events);
}

void bat_step(const Bat *bat, PhysicsState *physics, const Table *table, bool down, int steps,
              Events *events)
{
    Controls controls = {.steps = steps};
    controls.flipper[bat->side] = down;
    events->count = 0;
    physics_step(physics, table, &controls, events);
}

void bat_swing(const Bat *bat, PhysicsState *physics, const Table *table)
{
    bool done = false;
    for (int frame = 0; frame < FLIP_FRAMES && !done; frame++) {
        /* Testing before the step gives the ball one more frame to get clear. */
        done = frame > 0 && physics->devices[bat->slot].position > STROKE_DONE;
        physics_step_silently(physics, table, bat->side == SIDE_LEFT, bat->side == SIDE_RIGHT);
    }
}
