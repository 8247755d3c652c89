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

/* Ends any game. What the input has learnt about the axes is kept, so zero a new Machine and
   input_reset it first: machine_init does. */
void machine_reset(Machine *machine, const Table *table);
void machine_init(Machine *machine, const Table *table);
void machine_start(Machine *machine, const Table *table, uint32_t seed, Events *events);
/* One frame. Adds to events, which the caller empties between frames. */
void machine_step(Machine *machine, const Table *table, const OutlanePlayOptions *options,
                  OutlanePad pad, OutlaneSensor sensor, Motion motion, Events *events);

#endif
