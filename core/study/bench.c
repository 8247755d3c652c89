/* Puts a machine on the bench: a game begun, its switchable parts set, and no ball on the table. */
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

void bench_step(const OutlaneStudy *study, Machine *machine, uint16_t buttons, Events *events)
{
    events->count = 0;
    machine_step(machine, study->table, &study->options, (OutlanePad){.buttons = buttons},
                 (OutlaneSensor){0}, MOTION_ALL, events);
}

static void serve(const OutlaneStudy *study, Machine *machine)
{
    Events events = {0};
    machine_init(machine, study->table);
    machine_start(machine, study->table, 1, &events);
    for (int frame = 0; frame < SERVE_FRAMES; frame++) {
        bench_step(study, machine, 0, &events);
        if (frame >= SETTLE_FRAMES && physics_ball_waiting(&machine->physics, study->table)) {
            break;
        }
    }
}

/* Whether the setting moves a device from where a game starts it, and how. */
static bool setting_moves(const Table *table, const PhysicsState *start, Setting setting, int slot,
                          Command *command)
{
    int index = table->devices.items[slot];
    int type = table->elements.items[index].type;
    bool active = start->devices[slot].active;
    *command = active ? COMMAND_DEACTIVATE : COMMAND_ACTIVATE;
    if (moved_in[type] == SETTING_START || moved_in[type] > setting) {
        return false;
    }
    return moved_in[type] == SETTING_CLEARED ? active : game_commands(table, index);
}

bool bench_prepare(const OutlaneStudy *study, Setting setting, Machine *machine)
{
    const Table *table = study->table;
    serve(study, machine);
    bool differs = setting == SETTING_START;
    for (int slot = 0; slot < table->devices.count; slot++) {
        Command command;
        if (setting_moves(table, &machine->physics, setting, slot, &command)) {
            int index = table->devices.items[slot];
            Events unheard = {0};
            physics_command(&machine->physics, table, index, command, &unheard);
            differs |= moved_in[table->elements.items[index].type] == setting;
        }
    }
    for (int frame = 0; frame < SETTLE_FRAMES; frame++) {
        physics_step_unheard(&machine->physics, table, false, false);
    }
    return differs;
}

void bench_script(const OutlaneStudy *study, Setting setting, char *script, size_t size)
{
    const Table *table = study->table;
    Machine machine;
    serve(study, &machine);
    text_append(script, size, "start; wait %d; ", 2 * SETTLE_FRAMES);
    for (int slot = 0; slot < table->devices.count; slot++) {
        const char *name = table->elements.items[table->devices.items[slot]].name;
        Command command;
        if (name[0] && setting_moves(table, &machine.physics, setting, slot, &command)) {
            text_append(script, size, "%s %s; ",
                        command == COMMAND_ACTIVATE ? "activate" : "deactivate", name);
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
