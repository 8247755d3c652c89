/* An automatic player together with the shot book that it aims by. */
#ifndef OUTLANE_PLAYTEST_AUTOPLAYER_H
#define OUTLANE_PLAYTEST_AUTOPLAYER_H

#include "playtest/playtest.h"

struct OutlanePilot {
    Player player;
    const ShotBook *book;
};

/* False for an unknown name, or if memory runs out. */
bool autoplayer_reset(OutlanePilot *autoplayer, OutlaneStudy *study, const char *name,
                      uint32_t seed);

#endif
