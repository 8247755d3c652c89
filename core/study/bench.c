/* Puts a machine on the bench: a game begun, with its switchable parts held in one setting. */
#include "study/bench.h"

#include "physics/trough.h"

#define SERVE_FRAMES (10 * FRAMES_PER_SECOND)
/* Long enough for a served ball to lie still, and for any part to finish moving. */
#define SETTLE_FRAMES 45

/* The first setting in which each kind of part is moved; 0 for never. */
static const Setting moved_in[ELEMENT_TYPE_COUNT] = {
    [ELEMENT_DROP_TARGET] = SETTING_CLEARED, [ELEMENT_POPUP] = SETTING_CLEARED,
    [ELEMENT_DIVERTER] = SETTING_SWITCHED,   [ELEMENT_GATE] = SETTING_SWITCHED,
    [ELEMENT_SUBWAY] = SETTING_SWITCHED,     [ELEMENT_WALL] = SETTING_SWITCHED,
    [ELEMENT_POST] = SETTING_SWITCHED,       [ELEMENT_MOVER] = SETTING_SWITCHED,
};

const char *setting_label(Setting setting)
{
    static const char *const labels[SETTING_COUNT] = {"", "targets down", "parts switched"};
    return labels[setting];
}

void bench_step(const OutlaneStudy *study, Bench *bench, uint16_t buttons, Events *events)
{
    const Table *table = study->table;
    PhysicsState *physics = &bench->machine.physics;
    events->count = 0;
    machine_step(&bench->machine, table, &study->options, (OutlanePad){.buttons = buttons},
                 (OutlaneSensor){0}, MOTION_ALL, events);
    for (int slot = 0; slot < table->devices.count && bench->setting != SETTING_START; slot++) {
        bool active = bench->pins[slot] == PIN_ACTIVE;
        if (bench->pins[slot] != PIN_NONE && physics->devices[slot].active != active) {
            physics_command(physics, table, table->devices.items[slot],
                            active ? COMMAND_ACTIVATE : COMMAND_DEACTIVATE, events);
        }
    }
}

static void serve(const OutlaneStudy *study, Bench *bench)
{
    Events events = {0};
    *bench = (Bench){.setting = SETTING_START};
    machine_init(&bench->machine, study->table);
    machine_start(&bench->machine, study->table, 1, &events);
    for (int frame = 0; frame < SERVE_FRAMES; frame++) {
        bench_step(study, bench, 0, &events);
        if (frame >= SETTLE_FRAMES && physics_ball_waiting(&bench->machine.physics, study->table)) {
            break;
        }
    }
}

bool bench_prepare(const OutlaneStudy *study, Setting setting, Bench *bench)
{
    const Table *table = study->table;
    serve(study, bench);
    bench->setting = setting;
    bool differs = setting == SETTING_START;
    for (int slot = 0; slot < table->devices.count; slot++) {
        int index = table->devices.items[slot];
        Setting first = moved_in[table->elements.items[index].type];
        bool active = bench->machine.physics.devices[slot].active;
        bool movable = first == SETTING_CLEARED ? active : game_commands(table, index);
        if (first != SETTING_START && first <= setting && movable) {
            bench->pins[slot] = active ? PIN_INACTIVE : PIN_ACTIVE;
            differs |= first == setting;
        }
    }
    for (int frame = 0; frame < SETTLE_FRAMES; frame++) {
        Events events;
        bench_step(study, bench, 0, &events);
    }
    return differs;
}

void bench_script(const OutlaneStudy *study, const Bench *bench, char *script, size_t size)
{
    const Table *table = study->table;
    text_format(script, size, "start; wait %d; ", 2 * SETTLE_FRAMES);
    for (int slot = 0; slot < table->devices.count; slot++) {
        const char *name = table->elements.items[table->devices.items[slot]].name;
        if (name[0] && bench->pins[slot] != PIN_NONE) {
            text_append(script, size, "%s %s; ",
                        bench->pins[slot] == PIN_ACTIVE ? "activate" : "deactivate", name);
        }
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
