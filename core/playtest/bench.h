/* A Bench: a started game for experiments, with its switchable parts held in one setup. */
#ifndef OUTLANE_PLAYTEST_BENCH_H
#define OUTLANE_PLAYTEST_BENCH_H

#include "playtest/playtest.h"

/* Long enough for the rules to have finished what they do as a ball begins. */
#define OPENING_FRAMES (3 * FRAMES_PER_SECOND)
/* Long enough for any part to finish moving. */
#define SETTLE_FRAMES 45

/* Rules move parts of a table, so shots are tried in each of these setups. */
typedef enum BenchSetup {
    SETUP_START,
    SETUP_CLEARED,  /* drop targets and pop-up posts down */
    SETUP_SWITCHED, /* also diverters, gates, holes and walls switched over */
    SETUP_COUNT
} BenchSetup;

typedef enum Override {
    OVERRIDE_NONE,
    OVERRIDE_INACTIVE,
    OVERRIDE_ACTIVE,
    OVERRIDE_SENT /* a creature that goes once is sent again and again */
} Override;

typedef struct Bench {
    Machine machine;
    BenchSetup setup;
    uint8_t overrides[MAX_DEVICES]; /* an Override for each slot, which beats the rules */
} Bench;

/* The setup's name in reports; "" for SETUP_START. */
const char *setup_label(BenchSetup setup);
/* Starts a game with its first ball waiting at the plunger. Returns false if the setup is the same
   as the previous one on this table, and so is not worth trying. */
bool bench_prepare(const OutlaneStudy *study, BenchSetup setup, Bench *bench);
/* The frames after which the slowest moving target is back where it was; 0 if none moves. */
int movers_cycle(const Table *table, const PhysicsState *physics);
/* Steps only the physics, so that moving targets move while the rules' timers stand still. */
void bench_wait(const OutlaneStudy *study, Bench *bench, int frames);
/* Removes all balls and puts one there. Returns NULL if it cannot be placed. */
Ball *bench_place(PhysicsState *physics, const Table *table, Vec2 at, Vec2 velocity, int layer);
/* One frame with these buttons down. */
void bench_step(const OutlaneStudy *study, Bench *bench, uint16_t buttons, Events *events);
/* The same, but they go down only as that step of the frame begins. */
void bench_press_late(const OutlaneStudy *study, Bench *bench, uint16_t buttons, int step,
                      Events *events);
/* The first ball that is not in the trough, or NULL. */
Ball *bench_ball(PhysicsState *physics);

static inline uint16_t bat_button(const Bat *bat)
{
    return bat->side == SIDE_LEFT ? OUTLANE_L : OUTLANE_R;
}

#endif
