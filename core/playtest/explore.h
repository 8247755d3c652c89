/* Finds the reachable playfield by dropping balls wherever a ball has been, and so finds its traps
 * and leaks. It uses only the physics, so it works for every model, ramp and hidden passage. */
#ifndef OUTLANE_PLAYTEST_EXPLORE_H
#define OUTLANE_PLAYTEST_EXPLORE_H

#include "playtest/bench.h"
#include "playtest/reproduce.h"

#define MAX_DOUBTS 256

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
    const Setting *setting;
    uint32_t first_clock;       /* of the physics, on reaching the setting */
    Finding doubts[MAX_DOUBTS]; /* what no replay showed */
    int doubt_count;
    OutlaneIncidents *incidents; /* NULL to ignore them */
} Explorer;

/* Makes that many drops in one of the study's settings, of which 0 is as a game starts. Returns
   false if memory runs out. Either way, call explorer_free. */
bool explorer_run(Explorer *explorer, OutlaneStudy *study, int setting, int drops, uint32_t seed,
                  OutlaneIncidents *incidents);
void explorer_free(Explorer *explorer);

#endif
