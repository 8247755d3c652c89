/* Turns one tick's readings into Controls: flipper drive, cabinet motion, tilt and the rod. */
#ifndef OUTLANE_INPUT_INPUT_H
#define OUTLANE_INPUT_INPUT_H

#include "api/options.h"
#include "api/samples.h"
#include "base/archive.h"
#include "base/controls.h"
#include "input/action_button.h"
#include "input/cabinet_motion.h"
#include "input/pad.h"
#include "input/plunger_input.h"
#include "table/table.h"

typedef struct InputState {
    OutlanePad pad;       /* the last one reported */
    OutlaneSensor sensor; /* the last one reported; absent if its values were invalid */
    uint32_t setup;       /* a digest of the options that the axes were read under, or 0 */
    bool flipping[2];     /* by Side */
    uint8_t step_carry;   /* hundredths of a step left over in a slowed game */
    Nudge nudge;
    CabinetMotion cabinet;
    Tilt tilt;
    PlungerInput plunger;
    ActionButton action; /* followed only on a table that uses it, and saved apart */
} InputState;

/* For the picture's shake, the plunger gauge and the input test screen. */
typedef struct InputReadout {
    OutlanePad pad;
    OutlaneSensor sensor;
    Vec2 cabinet_offset;   /* mm */
    Vec2 cabinet_velocity; /* mm/s */
    float tilt;            /* 0 calm, 1 at the next warning */
    int warnings;
    bool tilted;
    float rod;         /* as Controls.rod */
    float last_strike; /* as Controls.strike; 0 before the first */
} InputReadout;

void input_reset(InputState *input);
/* Returns the pad of this player (from 0), rotated as the options say. */
OutlanePad input_choose_pad(const OutlaneSamples *samples, const OutlanePlayOptions *options,
                            int player);
/* Call this in every tick, with at least one reading. If `live` is false it only tracks the axes,
   so that resuming causes no jolt, and the controls hold only steps and flipper drive. */
Controls input_run(InputState *input, const NudgeSpec *spec, const OutlanePlayOptions *options,
                   const Readings *readings, bool live, Events *events);
/* The same, for a tick with one reading. */
Controls input_step(InputState *input, const NudgeSpec *spec, const OutlanePlayOptions *options,
                    OutlanePad pad, OutlaneSensor sensor, bool live, Events *events);
/* For a new ball: clears tilt and its warnings, and brings the cabinet to rest. */
void input_settle(InputState *input);
/* Call when another player takes over: cancels a plunger pull and ignores the axes' jump. */
void input_change_hands(InputState *input);
/* For a picture between ticks: puts the cabinet that share of the way from where it was before. */
void input_blend(InputState *input, const InputState *before, float share);
/* Whether these options allow nudges beyond the usual with nothing sure to tilt the game. */
bool input_is_tilt_free(const OutlanePlayOptions *options);
InputReadout input_readout(const InputState *input);
void input_sync(Archive *archive, InputState *input);
void input_options_sync(Archive *archive, OutlanePlayOptions *options);

#endif
