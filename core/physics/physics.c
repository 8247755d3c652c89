/* Resetting, stepping and commanding the physics, whatever the model. */
#include "physics/physics.h"

#include <string.h>

#include "physics/creatures.h"
#include "physics/kind.h"
#include "physics/kinds/holders.h"
#include "physics/mount.h"
#include "physics/solver.h"
#include "physics/trough.h"

/* The ball search: which attempt first shakes the balls, and which gives up on them. */
#define FIRST_SHAKE 1
#define LAST_ATTEMPT 4
/* In mm/s, for each attempt. */
#define SHAKE_SPEED 250.0f

static void reset_device(Device *device, const Table *table, const Element *element)
{
    bool hidden = element->mount.hides && !element->active;
    *device = (Device){.active = element->active, .timer = hidden ? HIDDEN_TIMER : 0};
    if (kinds[element->type]->reset) {
        kinds[element->type]->reset(device);
    }
    if (kinds[element->type]->begin) {
        kinds[element->type]->begin(table, element, device);
    }
}

void physics_reset_devices(PhysicsState *physics, const Table *table)
{
    memset(physics->devices, 0, sizeof physics->devices);
    for (int slot = 0; slot < table->devices.count; slot++) {
        reset_device(&physics->devices[slot], table,
                     &table->elements.items[table->devices.items[slot]]);
    }
}

void physics_reset(PhysicsState *physics, const Table *table, uint32_t seed)
{
    memset(physics, 0, sizeof *physics);
    physics->random = random_seeded(seed);
    for (int i = 0; i < MAX_BALLS; i++) {
        trough_take(&physics->balls[i]);
    }
    physics_reset_devices(physics, table);
}

void physics_step(PhysicsState *physics, const Table *table, const Controls *controls,
                  Events *events)
{
    Step step = step_begin(physics, table, controls, events);
    solver_of(table)->frame(&step);
}

void physics_step_flippers(PhysicsState *physics, const Table *table, const Controls *controls,
                           Events *events)
{
    Step step = step_begin(physics, table, controls, events);
    solver_of(table)->flippers(&step);
}

void physics_command(PhysicsState *physics, const Table *table, int element, Command command,
                     Events *events)
{
    Step step = step_begin(physics, table, NULL, events);
    const Kind *kind = step_kind(&step, element);
    const Element *part = step_element(&step, element);
    if (!(element_commands(part) & BIT(command)) || part->slot == NONE) {
        return;
    }
    Device *device = step_device(&step, element);
    if (command != COMMAND_FIRE) {
        bool active = command == COMMAND_ACTIVATE;
        bool changes = device->active != active;
        if (!changes && !(active && kind->obeys_again)) {
            return;
        }
        device->active = active;
        if (changes && (element_events(part) & BIT(EVENT_MOVE))) {
            step_report(&step, EVENT_MOVE, element, NULL, 0);
        }
    }
    if (part->mount.hides) {
        mount_show_when_clear(&step, element);
    }
    if (kind->obey) {
        kind->obey(&step, element, command);
    }
}

void physics_turn(PhysicsState *physics, const Table *table, int element, int to)
{
    const Element *part = &table->elements.items[element];
    kinds[part->type]->turn(part, &physics->devices[part->slot], to);
}

int physics_value(const PhysicsState *physics, const Element *element)
{
    return kinds[element->type]->value(element, &physics->devices[element->slot]);
}

int physics_balls_at(const PhysicsState *physics, const Table *table, int element)
{
    const Element *part = &table->elements.items[element];
    return part->type == ELEMENT_ZONE
               ? __builtin_popcount(physics->devices[part->slot].timer % BIT(MAX_BALLS))
               : physics_balls_in(physics, element);
}

static void take_ball_in_play(PhysicsState *physics)
{
    for (Ball *ball = physics->balls; ball < physics->balls + MAX_BALLS; ball++) {
        if (ball->status != BALL_IN_TROUGH && ball->status != BALL_LOCKED) {
            trough_take(ball);
            return;
        }
    }
    physics->queued = (uint8_t)maxi(physics->queued - 1, 0);
    physics->queued_launches = (uint8_t)mini(physics->queued_launches, physics->queued);
}

void physics_trip(PhysicsState *physics, const Table *table, int element, EventType type,
                  Events *events)
{
    Step step = step_begin(physics, table, NULL, events);
    if (type == EVENT_HIT && step_element(&step, element)->type == ELEMENT_CREATURE) {
        creature_hit(&step, element, NULL, 0);
        return;
    }
    if (type == EVENT_DIE) {
        creature_set_health(&step, element, 0);
        return;
    }
    if (type == EVENT_DRAIN) {
        take_ball_in_play(physics);
    } else if (type == EVENT_HIT && step_element(&step, element)->type == ELEMENT_DROP_TARGET) {
        Device *target = step_device(&step, element);
        target->active = target->engaged = false;
    }
    step_trip(&step, type, element, NULL, 0);
}

void physics_search(PhysicsState *physics, const Table *table, int ball, int attempt,
                    Events *events)
{
    Step step = step_begin(physics, table, NULL, events);
    Ball *stuck = &physics->balls[ball];
    if (attempt >= LAST_ATTEMPT) {
        trough_take(stuck);
        physics_serve(physics, table, true);
    } else if (stuck->holder != NONE) {
        holder_evict(&step, stuck);
    } else if (attempt >= FIRST_SHAKE) {
        float speed = SHAKE_SPEED * step.spec->speed_scale * (float)attempt;
        stuck->velocity = vec_scale(step_aim(&step, vec(0, -1), 80), speed);
    }
}

float physics_ball_radius(const Table *table) { return table->physics->ball.radius; }
