/* The automatic players by name, ready to play the study's table. */
#ifndef OUTLANE_PLAYTEST_PILOT_H
#define OUTLANE_PLAYTEST_PILOT_H

#include "playtest/study.h"

struct OutlanePilot {
    Player player;
    const ShotBook *book;
};

/* False for an unknown name, or if memory runs out. */
bool pilot_reset(OutlanePilot *pilot, OutlaneStudy *study, const char *name, uint32_t seed);

#endif
