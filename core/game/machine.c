/* The order of a tick: input, physics, game. */
#include "game/machine.h"

#include <string.h>

void machine_reset(Machine *machine, const Table *table)
{
    input_settle(&machine->input);
    physics_reset(&machine->physics, table, 0);
    game_abandon(&machine->game, table);
}

void machine_init(Machine *machine, const Table *table)
{
    memset(machine, 0, sizeof *machine);
    input_reset(&machine->input);
    machine_reset(machine, table);
}

void machine_start(Machine *machine, const Table *table, uint32_t seed, Events *events)
{
    machine_start_game(machine, table, (GameSetup){.seed = seed}, events);
}

void machine_start_game(Machine *machine, const Table *table, GameSetup setup, Events *events)
{
    input_settle(&machine->input);
    game_start(&machine->game, table, &machine->physics, setup, events);
}

/* For a table that uses the action button. */
static Controls read_with_action(Machine *machine, const Table *table,
                                 const OutlanePlayOptions *options, Readings readings, bool live,
                                 Events *events)
{
    InputState *input = &machine->input;
    bool offered = live && game_offers_action(&machine->game, table, &machine->physics);
    bool pressed = action_button_read(&input->action, options, offered, &readings);
    Controls controls = input_run(input, &table->physics->nudge, options, &readings, live, events);
    controls.action = action_button_is_held(input->action);
    controls.action_pressed = pressed;
    return controls;
}

static Controls read_input(Machine *machine, const Table *table, const OutlanePlayOptions *options,
                           const Readings *readings, Motion motion, Events *events)
{
    if (machine->game.phase != GAME_BALL) {
        tilt_deafen(&machine->input.tilt);
    }
    OutlanePlayOptions used = *options;
    if (machine->game.kind == KIND_RELAXED) {
        used.tilt = OUTLANE_TILT_OFF;
        used.speed = mini(used.speed, RELAXED_SPEED);
    }
    if (table->rules->uses.action_button) {
        return read_with_action(machine, table, &used, *readings, motion == MOTION_ALL, events);
    }
    return input_run(&machine->input, &table->physics->nudge, &used, readings, motion == MOTION_ALL,
                     events);
}

/* Nothing of one ball's nudging may reach the next. */
static void leave_nudging_behind(Machine *machine)
{
    input_settle(&machine->input);
    machine->physics.mask.shove_left = 0;
    /* The core cannot stop a real bob, or a real cabinet, that is still swinging. */
    tilt_deafen(&machine->input.tilt);
}

/* The input is read as it is during a pause, and a slowed game keeps its place between steps. */
static void run_build_up(Machine *machine, const Table *table, const OutlanePlayOptions *options,
                         const Readings *readings, Motion motion, Events *events)
{
    GameState *game = &machine->game;
    uint8_t step_carry = machine->input.step_carry;
    Controls controls = read_input(machine, table, options, readings, MOTION_NONE, events);
    machine->input.step_carry = step_carry;
    if (motion == MOTION_ALL) {
        moment_step_build_up(&game->moment, &game->rules, table->rules, &controls, events);
    }
}

void machine_run(Machine *machine, const Table *table, const OutlanePlayOptions *options,
                 const Readings *readings, Motion motion, Events *events)
{
    if (moment_holds_play(&machine->game.moment)) {
        run_build_up(machine, table, options, readings, motion, events);
        return;
    }
    Controls controls = read_input(machine, table, options, readings, motion, events);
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
        leave_nudging_behind(machine);
    }
    if (machine->game.player != player && options->own_ports) {
        input_change_hands(&machine->input);
    }
}

void machine_step(Machine *machine, const Table *table, const OutlanePlayOptions *options,
                  OutlanePad pad, OutlaneSensor sensor, Motion motion, Events *events)
{
    Readings readings;
    readings_hold(&readings, pad, sensor);
    machine_run(machine, table, options, &readings, motion, events);
}

void machine_step_changing(Machine *machine, const Table *table, const OutlanePlayOptions *options,
                           OutlanePad before, OutlanePad after, int step, Events *events)
{
    Readings readings;
    readings_hold(&readings, before, (OutlaneSensor){0});
    if (step < STEPS_PER_FRAME) {
        readings_add(&readings, step, after, (OutlaneSensor){0});
    }
    machine_run(machine, table, options, &readings, MOTION_ALL, events);
}

void machine_preview(Machine *machine, const Table *table, const OutlanePlayOptions *options,
                     const Readings *readings, Motion motion, int due)
{
    if (moment_holds_play(&machine->game.moment)) {
        return;
    }
    Events unheard;
    unheard.count = 0;
    InputState before = machine->input;
    Controls controls = read_input(machine, table, options, readings, motion, &unheard);
    input_blend(&machine->input, &before, (float)due / STEPS_PER_FRAME);
    /* In a slowed game too, the latest press gets at least one step. */
    int latest = controls.change_count > 0 ? controls.changes[controls.change_count - 1].step : 0;
    controls.steps_not_due =
        controls.steps - maxi(due * controls.steps / STEPS_PER_FRAME, latest + 1);
    if (motion == MOTION_FLIPPERS) {
        physics_step_flippers(&machine->physics, table, &controls, &unheard);
    } else if (motion == MOTION_ALL) {
        physics_step(&machine->physics, table, &controls, &unheard);
        /* For the display's pictures, which may show the buttons. */
        controls_flipper_presses(&controls, &machine->game.buttons);
        machine->game.action_button = controls.action;
    }
}
