/* Drops run without the rules. What one finds is a fault only if a replay, with them, shows it. */
#ifndef OUTLANE_PLAYTEST_REPRODUCE_H
#define OUTLANE_PLAYTEST_REPRODUCE_H

#include "playtest/settings.h"

#define LOOP_FRAMES (90 * FRAMES_PER_SECOND)

/* What seems to have become of a ball. */
typedef struct Finding {
    OutlaneMishap mishap;
    Vec2 at;
    int layer;
    bool has_hole; /* for a leak: `at` is where it got out, and not just where it was last seen */
} Finding;

/* Tries to bring about the finding by placing a ball as it is in `moment`, which a drop came to
   `frames` after the setting. If that works, adds the incident with the shortest script found. */
bool reproduce(OutlaneStudy *study, const Setting *setting, const PhysicsState *moment, int ball,
               int frames, Finding finding, OutlaneIncidents *incidents);

#endif
