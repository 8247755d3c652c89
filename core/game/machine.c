/* The order of a frame: input, physics, game. */
#include "game/machine.h"

#include <string.h>

void machine_reset(Machine *machine, const Table *table)
{
    input_settle(&machine->input);
    physics_reset(&machine->physics, table, 0);
    game_reset(&machine->game, table);
}

void machine_init(Machine *machine, const Table *table)
{
    memset(machine, 0, sizeof *machine);
    input_reset(&machine->input);
    machine_reset(machine, table);
}

void machine_start(Machine *machine, const Table *table, uint32_t seed, Events *events)
{
    input_settle(&machine->input);
    game_start(&machine->game, table, &machine->physics, seed, events);
}

void machine_step(Machine *machine, const Table *table, const OutlanePlayOptions *options,
                  OutlanePad pad, OutlaneSensor sensor, Motion motion, Events *events)
{
    if (machine->game.phase != GAME_BALL) {
        tilt_deafen(&machine->input.tilt);
    }
    Controls controls = input_step(&machine->input, &table->physics->nudge, options, pad, sensor,
                                   motion == MOTION_ALL, events);
    if (motion == MOTION_FLIPPERS) {
        physics_step_flippers(&machine->physics, table, &controls, events);
    }
    if (motion != MOTION_ALL) {
        return;
    }
    uint32_t serial = machine->game.serial;
    int player = machine->game.player;
    physics_step(&machine->physics, table, &controls, events);
    game_step(&machine->game, table, &machine->physics, &controls, events);
    if (machine->game.serial != serial) {
        input_settle(&machine->input);
    }
    if (machine->game.player != player && options->own_ports) {
        input_change_hands(&machine->input);
    }
}
