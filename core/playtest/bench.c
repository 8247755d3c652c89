/* Sets up and steps a Bench. */
#include "playtest/bench.h"

#include "physics/creatures.h"
#include "physics/trough.h"

#define SERVE_FRAMES (10 * FRAMES_PER_SECOND)

const char *setup_label(BenchSetup setup)
{
    static const char *const labels[SETUP_COUNT] = {"", "targets down", "parts switched"};
    return labels[setup];
}

void bench_press_late(const OutlaneStudy *study, Bench *bench, uint16_t buttons, int step,
                      Events *events)
{
    const Table *table = study->table;
    PhysicsState *physics = &bench->machine.physics;
    events->count = 0;
    machine_step_changing(&bench->machine, table, &study->options, (OutlanePad){0},
                          (OutlanePad){.buttons = buttons}, step, events);
    for (int slot = 0; slot < table->devices.count; slot++) {
        bool active = bench->overrides[slot] == OVERRIDE_ACTIVE;
        if (bench->overrides[slot] == OVERRIDE_SENT) {
            if (!creature_is_alive(&physics->devices[slot])) {
                physics_command(physics, table, table->devices.items[slot], COMMAND_FIRE, events);
            }
        } else if (bench->overrides[slot] != OVERRIDE_NONE &&
                   physics->devices[slot].active != active) {
            physics_command(physics, table, table->devices.items[slot],
                            active ? COMMAND_ACTIVATE : COMMAND_DEACTIVATE, events);
            /* A standing rule may send it away again before it could fade in. */
            const Element *element = &table->elements.items[table->devices.items[slot]];
            if (element->type == ELEMENT_CREATURE) {
                creature_begin(table, element, &physics->devices[slot]);
            }
        }
    }
}

void bench_step(const OutlaneStudy *study, Bench *bench, uint16_t buttons, Events *events)
{
    bench_press_late(study, bench, buttons, 0, events);
}

static void serve(const OutlaneStudy *study, Bench *bench)
{
    Events events = {0};
    *bench = (Bench){.setup = SETUP_START};
    machine_init(&bench->machine, study->table);
    machine_start(&bench->machine, study->table, 1, &events);
    for (int frame = 0; frame < SERVE_FRAMES; frame++) {
        bench_step(study, bench, 0, &events);
        if (frame >= OPENING_FRAMES &&
            physics_ball_waiting(&bench->machine.physics, study->table)) {
            break;
        }
    }
}

static bool is_shot_at(const Table *table, int element)
{
    for (int shot = 0; shot < game_shot_count(table); shot++) {
        if (game_shot(table, shot).element == element) {
            return true;
        }
        /* Any member of a swarm makes its shot. */
        Triggers ends = table->rules->shots.items[shot].ends;
        for (int i = 0; i < ends.count && table->elements.items[element].type == ELEMENT_CREATURE;
             i++) {
            if (signal_element(ends.items[i].signal) == element) {
                return true;
            }
        }
    }
    return false;
}

/* The first setup that switches this device from its starting state; SETUP_COUNT if none does. */
static BenchSetup first_moved_in(const Table *table, int index, bool active)
{
    bool worked = game_commands(table, index);
    const Element *element = &table->elements.items[index];
    const KindTraits *traits = element_traits(element);
    if (element->type == ELEMENT_FLIPPER) {
        return worked && !active ? SETUP_START : SETUP_COUNT;
    }
    if (element->creature.once) {
        return is_shot_at(table, index) ? SETUP_SWITCHED : SETUP_COUNT;
    }
    if (traits->steers || element->mount.hides) {
        return worked ? SETUP_SWITCHED : SETUP_COUNT;
    }
    if (traits->retracts && active) {
        return SETUP_CLEARED;
    }
    return traits->retracts && worked && is_shot_at(table, index) ? SETUP_SWITCHED : SETUP_COUNT;
}

bool bench_prepare(const OutlaneStudy *study, BenchSetup setup, Bench *bench)
{
    const Table *table = study->table;
    serve(study, bench);
    bench->setup = setup;
    bool differs = setup == SETUP_START;
    for (int slot = 0; slot < table->devices.count; slot++) {
        bool active = bench->machine.physics.devices[slot].active;
        BenchSetup first = first_moved_in(table, table->devices.items[slot], active);
        if (first <= setup) {
            bool once = table->elements.items[table->devices.items[slot]].creature.once;
            bench->overrides[slot] = once     ? OVERRIDE_SENT
                                     : active ? OVERRIDE_INACTIVE
                                              : OVERRIDE_ACTIVE;
            differs |= first == setup;
        }
    }
    for (int frame = 0; frame < SETTLE_FRAMES; frame++) {
        Events events;
        bench_step(study, bench, 0, &events);
    }
    return differs;
}

int movers_cycle(const Table *table, const PhysicsState *physics)
{
    float seconds = 0;
    for (int slot = 0; slot < table->devices.count; slot++) {
        const Element *element = &table->elements.items[table->devices.items[slot]];
        if (element->type == ELEMENT_MOVER && physics->devices[slot].active) {
            seconds = maxf(seconds, element->motion.period);
        } else if (element->type == ELEMENT_CREATURE && element->path.count > 0 &&
                   creature_is_alive(&physics->devices[slot]) &&
                   (creature_species(table, &physics->devices[slot])->solid ||
                    is_shot_at(table, table->devices.items[slot]))) {
            seconds = maxf(seconds, (float)element->creature.trip_steps / STEPS_PER_SECOND);
        }
    }
    return roundi(seconds * FRAMES_PER_SECOND);
}

void bench_wait(const OutlaneStudy *study, Bench *bench, int frames)
{
    for (int frame = 0; frame < frames; frame++) {
        physics_step_silently(&bench->machine.physics, study->table, false, false);
    }
}

Ball *bench_place(PhysicsState *physics, const Table *table, Vec2 at, Vec2 velocity, int layer)
{
    for (int slot = 0; slot < MAX_BALLS; slot++) {
        trough_take(&physics->balls[slot]);
    }
    int slot = physics_place(physics, table, at, velocity, layer);
    return slot == NONE ? NULL : &physics->balls[slot];
}

Ball *bench_ball(PhysicsState *physics)
{
    for (int slot = 0; slot < MAX_BALLS; slot++) {
        if (physics->balls[slot].status != BALL_IN_TROUGH) {
            return &physics->balls[slot];
        }
    }
    return NULL;
}
