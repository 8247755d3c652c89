/* Finds the reachable playfield by dropping balls wherever a ball has been, and so finds its traps
 * and leaks. It uses only the physics, so it works for every model, ramp and hidden passage. */
#ifndef OUTLANE_PLAYTEST_EXPLORE_H
#define OUTLANE_PLAYTEST_EXPLORE_H

#include "playtest/bench.h"

#define SCRIPT_SIZE 2000

/* The first ball to come to one square of one layer, and the table as it was then. */
typedef struct DropPoint {
    PhysicsState physics;
    int ball;
    int drops;
} DropPoint;

typedef struct Explorer {
    OutlaneStudy *study;
    Random random;
    DropPoint *drop_points;
    int count;
    uint32_t *squares; /* a hash set of the squares that have a drop point */
    float side;
    bool leaky;                  /* a leak has been reported */
    char script[SCRIPT_SIZE];    /* the commands that bring a game to the setup */
    OutlaneIncidents *incidents; /* NULL to ignore them */
} Explorer;

/* Makes that many drops, or none if the setup is not worth trying. Returns false if memory runs
   out. Either way, call explorer_free. */
bool explorer_run(Explorer *explorer, OutlaneStudy *study, BenchSetup setup, int drops,
                  uint32_t seed, OutlaneIncidents *incidents);
void explorer_free(Explorer *explorer);

#endif
