/* One flip or plunge on the bench, followed to see what it makes and where the ball goes next. */
#ifndef OUTLANE_PLAYTEST_TRIAL_H
#define OUTLANE_PLAYTEST_TRIAL_H

#include "playtest/bench.h"

#define TRIAL_FRAMES (10 * FRAMES_PER_SECOND)

typedef struct Trial {
    Bench bench; /* set by the caller, with one ball; left as the trial ends */
    bool brief;  /* set by the caller: stop as soon as `run` is complete */
    int late;    /* set by the caller: the step of the first frame in which the button goes down */

    bool struck;
    Departure departure; /* as it left the bat */
    uint64_t direct;     /* bit 1 << shot for those made without a ricochet... */
    uint64_t made;       /* ...and for all */
    ShotRun run;         /* the shots made with at most one ricochet */
    int next; /* the first flipper, sling, bumper, drain or ramp's foot after the last direct shot
               */
    int arrival; /* the bat that the ball came back to without a kick, or NONE */
    bool drained;
    Vec2 points[TRIAL_FRAMES];
    int point_count;
    int direct_points; /* up to the first ricochet */
} Trial;

/* Flips in the very next frame. */
void trial_flip(Trial *trial, const OutlaneStudy *study, const Bat *bat);
/* Lets go of the rod in the very next frame. */
void trial_plunge(Trial *trial, const OutlaneStudy *study);

/* The table's shot book, which the first call builds. Returns NULL if memory runs out. */
const ShotBook *playtest_book(OutlaneStudy *study);

#endif
