/* Ball times and drain statistics for playtest games. */
#ifndef OUTLANE_PLAYTEST_DRAINS_H
#define OUTLANE_PLAYTEST_DRAINS_H

#include "playtest/playtest.h"

typedef struct Samples {
    double *items;
    int count;
} Samples;

typedef struct BallHistory {
    Vec2 last_at;
    bool crossed[MAX_BATS];    /* whether it has come down past each bat's pivot... */
    float crossed_x[MAX_BATS]; /* ...and where */
    int sent_by;               /* the element that last turned it, or NONE */
} BallHistory;

typedef struct DrainWatch {
    int frames;    /* of this ball's play */
    bool touched;  /* whether the ball has touched a flipper */
    bool touching; /* whether any did in the last frame */
    int on_table;  /* balls, before the frame */
    BallHistory histories[MAX_BALLS];
} DrainWatch;

void drains_reset(DrainWatch *watch);
/* After each frame. Adds to the report's balls, untouched, routes and causes. */
void drains_watch(DrainWatch *watch, OutlaneStudy *study, const Machine *machine,
                  const Events *events, OutlaneGamesReport *report, Samples *ball_seconds);

void samples_add(OutlaneStudy *study, Samples *samples, double value);
/* Sorts them. */
OutlaneSpread samples_spread(Samples samples);
double samples_percentile(Samples sorted, int percent);

#endif
