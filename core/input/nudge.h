/* Reads the nudge axes, the sensor and the nudge buttons, in the table's directions and units. */
#ifndef OUTLANE_INPUT_NUDGE_H
#define OUTLANE_INPUT_NUDGE_H

#include "api/options.h"
#include "base/controls.h"
#include "input/accelerometer.h"
#include "input/readings.h"

/* What each source last reported. */
typedef struct NudgeReport {
    Vec2 lean;     /* mm: where the stick would hold the cabinet */
    Vec2 cabinet;  /* mm/s: a real cabinet's velocity */
    Vec2 handheld; /* mm/s: the sensor's */
} NudgeReport;

typedef struct Nudge {
    Accelerometer axes, sensor;
    NudgeReport report;
    Accelerometer depth; /* the sensor's Z axis */
    bool touched;        /* the player is tapping the screen, which Z would take for knocks */
} Nudge;

/* What the sources did in one tick. The arrays have an entry for each span. */
typedef struct NudgeTick {
    const Spans *spans;
    NudgeReport changes[MAX_READINGS]; /* since the span before */
    Shove pressed[MAX_READINGS];
    Vec2 velocity; /* of the real cabinet and the handheld together, at the end */
} NudgeTick;

/* A stick at full travel leans the cabinet this far, so a flick is a firm nudge of 3 to 5 mm. */
#define FULL_LEAN 2.0f

/* Once in every tick. */
void nudge_read(Nudge *nudge, const OutlanePlayOptions *options, const Spans *spans,
                NudgeTick *tick);
/* Forgets the velocities that were summed from accelerations, without a jolt. */
void nudge_settle(Nudge *nudge);
void nudge_sync(Archive *archive, Nudge *nudge);
/* The fields after `report`, which came too late for a place in nudge_sync. */
void nudge_sync_depth(Archive *archive, Nudge *nudge);

#endif
