/* Finds where a ball can go, within a limit on the work, so that no table makes a check slow. */
#ifndef OUTLANE_PLAYTEST_REACH_H
#define OUTLANE_PLAYTEST_REACH_H

#include "playtest/playtest.h"

typedef struct Reach {
    LIST_OF(Ball) balls; /* the first to come to each square of each layer */
    bool cut_short;      /* the limit was met, so some places may be missing */
} Reach;

/* The list lasts as long as the study. */
Reach reach_find(OutlaneStudy *study);

#endif
