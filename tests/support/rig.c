/* Drives a table's physics for tests. */
#include "support/rig.h"

#include <string.h>

#include "base/text.h"
#include "support/check.h"
#include "support/tables.h"

static void adopt(Rig *rig, Table *table)
{
    rig->table = table;
    rig_reset(rig, 1);
}

void rig_open_format(Rig *rig, int format, const char *heading, const char *elements)
{
    char json[8192];
    text_format(json, sizeof json, "{`format`:%d,%s,`elements`:[%s]}", format, heading, elements);
    adopt(rig, table_from_text(json));
}

void rig_open(Rig *rig, const char *heading, const char *elements)
{
    rig_open_format(rig, 1, heading, elements);
}

void rig_open_file(Rig *rig, const char *path) { adopt(rig, table_from_file(path)); }

void rig_close(Rig *rig) { table_free(rig->table); }

void rig_reset(Rig *rig, uint32_t seed)
{
    physics_reset(&rig->physics, rig->table, seed);
    rig->physics.powered = true;
    rig->controls = (Controls){.steps = STEPS_PER_FRAME};
    memset(rig->tally, 0, sizeof rig->tally);
}

Ball *rig_place(Rig *rig, Vec2 at, Vec2 velocity)
{
    int slot = physics_place(&rig->physics, rig->table, at, velocity, NONE);
    require(slot != NONE);
    return &rig->physics.balls[slot];
}

Ball *rig_roll(Rig *rig, Vec2 at, Vec2 velocity)
{
    Ball *ball = rig_place(rig, at, velocity);
    float radius = physics_ball_radius(rig->table);
    if (rig->table->model == MODEL_MODERN) {
        ball->spin = (Vec3){-velocity.y / radius, velocity.x / radius, 0};
    }
    return ball;
}

static void count_events(Rig *rig, const Events *events)
{
    for (int i = 0; i < events->count; i++) {
        if (events->items[i].subject < RIG_ELEMENTS) {
            rig->tally[events->items[i].subject + 1][events->items[i].type]++;
        }
    }
}

void rig_step(Rig *rig)
{
    Events events;
    events.count = 0;
    physics_step(&rig->physics, rig->table, &rig->controls, &events);
    count_events(rig, &events);
    rig->controls.strike = 0;
    memset(rig->controls.jolt, 0, sizeof rig->controls.jolt);
}

void rig_run(Rig *rig, int frames, int buttons)
{
    rig->controls.flipper[SIDE_LEFT] = (buttons & PRESS_LEFT) ? 1.0f : 0.0f;
    rig->controls.flipper[SIDE_RIGHT] = (buttons & PRESS_RIGHT) ? 1.0f : 0.0f;
    for (int frame = 0; frame < frames; frame++) {
        rig_step(rig);
    }
}

void rig_command(Rig *rig, const char *name, Command command)
{
    Events events;
    events.count = 0;
    physics_command(&rig->physics, rig->table, table_element(rig->table, name), command, &events);
    count_events(rig, &events);
}

Ball *rig_cradle(Rig *rig)
{
    rig_run(rig, 10, PRESS_LEFT);
    Ball *ball =
        rig_place(rig, vec_add(rig_element(rig, "left_flipper")->at, vec(4, -30)), vec(0, 0));
    rig_run(rig, 2 * FRAMES_PER_SECOND, PRESS_LEFT);
    memset(rig->tally, 0, sizeof rig->tally);
    return ball;
}

int rig_count(const Rig *rig, const char *name, EventType type)
{
    int subject = name ? table_element(rig->table, name) : NONE;
    require(subject < RIG_ELEMENTS);
    return rig->tally[subject + 1][type];
}

const Element *rig_element(const Rig *rig, const char *name)
{
    return &rig->table->elements.items[table_element(rig->table, name)];
}

Device *rig_device(Rig *rig, const char *name)
{
    return &rig->physics.devices[rig_element(rig, name)->slot];
}

float rig_energy(const Rig *rig)
{
    const PhysicsSpec *spec = rig->table->physics;
    float inertia = 0.4f * spec->ball.radius * spec->ball.radius;
    float energy = 0;
    for (int i = 0; i < MAX_BALLS; i++) {
        const Ball *ball = &rig->physics.balls[i];
        Vec3 spin = ball->spin;
        if (ball->status == BALL_FREE) {
            energy +=
                (vec_dot(ball->velocity, ball->velocity) + ball->fall_speed * ball->fall_speed +
                 inertia * (spin.x * spin.x + spin.y * spin.y + spin.z * spin.z)) /
                2;
            energy +=
                spec->downhill * (rig->table->size.y - ball->at.y) + spec->downward * ball->height;
        }
    }
    return energy;
}
