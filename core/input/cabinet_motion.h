/* Combines every kind of nudge into one motion of the cabinet. */
#ifndef OUTLANE_INPUT_CABINET_MOTION_H
#define OUTLANE_INPUT_CABINET_MOTION_H

#include "base/controls.h"
#include "input/nudge.h"
#include "input/tilt.h"
#include "table/physics_spec.h"

/* The cabinet on its legs, measured from where it would come to rest. */
typedef struct Spring {
    Vec2 stretch, velocity; /* mm and mm/s */
} Spring;

/* All zero is at rest. The legs are linear, so each cause has a spring of its own and they add. */
typedef struct CabinetMotion {
    Spring stick, button;
    uint8_t shove;    /* Shove: the last button */
    uint8_t cooldown; /* steps until another button nudge is allowed */
    Vec2 travel;      /* a real cabinet's recent movement, for the picture */
    float peak_speed; /* decays; a new nudge must be well above it */
} CabinetMotion;

/* Runs one tick: fills in the controls' jolt and shove, which must be zero, and swings the tilt
 * bob. */
void cabinet_step(CabinetMotion *cabinet, Tilt *tilt, const NudgeSpec *spec,
                  const OutlanePlayOptions *options, const NudgeTick *nudge, Controls *controls,
                  Events *events);
Vec2 cabinet_offset(const CabinetMotion *cabinet, const Nudge *nudge);
Vec2 cabinet_velocity(const CabinetMotion *cabinet, const Nudge *nudge);
void cabinet_sync(Archive *archive, CabinetMotion *cabinet);

#endif
