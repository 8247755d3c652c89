/* Reads the nudge axes, the sensor and the nudge buttons, in the table's directions and units. */
#ifndef OUTLANE_INPUT_NUDGE_H
#define OUTLANE_INPUT_NUDGE_H

#include "api/options.h"
#include "base/controls.h"
#include "input/accelerometer.h"

/* What each source last reported. */
typedef struct NudgeReport {
    Vec2 lean;     /* mm: where the stick would hold the cabinet */
    Vec2 cabinet;  /* mm/s: a real cabinet's velocity */
    Vec2 handheld; /* mm/s: the sensor's */
} NudgeReport;

typedef struct Nudge {
    Accelerometer axes, sensor;
    NudgeReport report;
} Nudge;

typedef struct NudgeFrame {
    NudgeReport change; /* since the last frame */
    Vec2 velocity;      /* of the real cabinet and the handheld together */
    Shove pressed;
} NudgeFrame;

/* A stick at full travel leans the cabinet this far, so a flick is a firm nudge of 3 to 5 mm. */
#define FULL_LEAN 2.0f

/* Once in every frame. Pressed holds the buttons that have just gone down. */
NudgeFrame nudge_read(Nudge *nudge, const OutlanePlayOptions *options, OutlanePad pad,
                      uint16_t pressed, OutlaneSensor sensor);
void nudge_sync(Archive *archive, Nudge *nudge);

#endif
