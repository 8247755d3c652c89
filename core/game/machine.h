/* A playable machine without menus, pictures or sound: samples in, events out. */
#ifndef OUTLANE_GAME_MACHINE_H
#define OUTLANE_GAME_MACHINE_H

#include "game/game.h"
#include "input/input.h"

typedef struct Machine {
    InputState input;
    PhysicsState physics;
    GameState game;
} Machine;

typedef enum Motion {
    MOTION_NONE,
    MOTION_FLIPPERS, /* the countdown after a pause */
    MOTION_ALL,
} Motion;

/* Ends any game. What has been achieved, and what the input has learnt about the axes, is kept, so
   zero a new Machine and input_reset it first: machine_init does. */
void machine_reset(Machine *machine, const Table *table);
void machine_init(Machine *machine, const Table *table);
/* A standard game, or any other. */
void machine_start(Machine *machine, const Table *table, uint32_t seed, Events *events);
void machine_start_game(Machine *machine, const Table *table, GameSetup setup, Events *events);
/* One tick of 1/60 s. Adds to events, which the caller empties between ticks. */
void machine_run(Machine *machine, const Table *table, const OutlanePlayOptions *options,
                 const Readings *readings, Motion motion, Events *events);
/* One whole tick with one pad. */
void machine_step(Machine *machine, const Table *table, const OutlanePlayOptions *options,
                  OutlanePad pad, OutlaneSensor sensor, Motion motion, Events *events);
/* One tick of play in which the pad changes from `before` to `after` as that step begins: 0 gives
   `after` throughout and 16 `before`. A mask table takes a press as if at step 0. */
void machine_step_changing(Machine *machine, const Table *table, const OutlanePlayOptions *options,
                           OutlanePad before, OutlanePad after, int step, Events *events);
/* Moves the balls and parts through the first `due` of a tick's 16 steps, and leaves the rules
   out. The machine is then fit only to be shown, so pass a copy. */
void machine_preview(Machine *machine, const Table *table, const OutlanePlayOptions *options,
                     const Readings *readings, Motion motion, int due);

#endif
