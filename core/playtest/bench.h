/* Puts a machine on the bench: a game begun, with its switchable parts held in one setting. */
#ifndef OUTLANE_PLAYTEST_BENCH_H
#define OUTLANE_PLAYTEST_BENCH_H

#include "playtest/playtest.h"

/* Rules move parts of a table about, so everything is tried in each of these. */
typedef enum BenchSetup {
    SETUP_START,
    SETUP_CLEARED,  /* drop targets and pop-up posts down */
    SETUP_SWITCHED, /* that, with the diverters, gates, holes and walls the other way */
    SETUP_COUNT
} BenchSetup;

typedef enum Override { OVERRIDE_NONE, OVERRIDE_INACTIVE, OVERRIDE_ACTIVE } Override;

typedef struct Bench {
    Machine machine;
    BenchSetup setup;
    uint8_t
        overrides[MAX_DEVICES]; /* Pin, by slot: what the setting holds, whatever the rules say */
} Bench;

/* "" for SETUP_START. */
const char *setup_label(BenchSetup setup);
/* A game with its first ball waiting at the plunger. False if the setting moves nothing that the
   one before it did not, so that it is not worth trying. */
bool bench_prepare(const OutlaneStudy *study, BenchSetup setup, Bench *bench);
/* The frames after which the slowest moving target is back where it was; 0 if none moves. */
int bench_cycle(const OutlaneStudy *study, const Bench *bench);
/* Lets moving targets move on, while the rules' time stands still. */
void bench_wait(const OutlaneStudy *study, Bench *bench, int frames);
/* Writes the replay commands that bring a game to its setting. */
void bench_script(const OutlaneStudy *study, const Bench *bench, char *script, size_t size);
/* Puts a ball there in place of any others. NULL if the table has none to give. */
Ball *bench_place(PhysicsState *physics, const Table *table, Vec2 at, Vec2 velocity, int layer);
/* One frame with these buttons down. */
void bench_step(const OutlaneStudy *study, Bench *bench, uint16_t buttons, Events *events);
/* The first ball that is not in the trough, or NULL. */
Ball *bench_ball(PhysicsState *physics);

static inline uint16_t bat_button(const Bat *bat)
{
    return bat->side == SIDE_LEFT ? OUTLANE_L : OUTLANE_R;
}

#endif
