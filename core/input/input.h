/* Turns one frame's samples into Controls: flipper drive, cabinet motion, tilt and the rod. */
#ifndef OUTLANE_INPUT_INPUT_H
#define OUTLANE_INPUT_INPUT_H

#include "api/options.h"
#include "api/samples.h"
#include "base/archive.h"
#include "base/controls.h"
#include "input/cabinet_motion.h"
#include "input/pad.h"
#include "input/plunger_input.h"
#include "table/table.h"

typedef struct InputState {
    OutlanePad pad;       /* the last one reported */
    OutlaneSensor sensor; /* likewise; absent if it made no sense */
    uint32_t setup;       /* a digest of the options that the axes were read under, or 0 */
    bool flipping[2];     /* by Side */
    uint8_t step_carry;   /* hundredths of a step that a slowed game is owed */
    Nudge nudge;
    CabinetMotion cabinet;
    Tilt tilt;
    PlungerInput plunger;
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
/* The pad that counts while this player (from 0) is up, turned as the options say. */
OutlanePad input_choose_pad(const OutlaneSamples *samples, const OutlanePlayOptions *options,
                            int player);
/* Runs in every frame. Unless live it only follows the axes, so that resuming gives no kick, and
   the controls hold nothing but steps and flipper drive. */
Controls input_step(InputState *input, Model model, const OutlanePlayOptions *options,
                    OutlanePad pad, OutlaneSensor sensor, bool live, Events *events);
/* Clears tilt and its warnings for a new ball. */
void input_settle(InputState *input);
/* The next pad is someone else's: a pull is dropped, and how that pad is held is no motion. */
void input_change_hands(InputState *input);
InputReadout input_readout(const InputState *input);
void input_sync(Archive *archive, InputState *input);
void input_options_sync(Archive *archive, OutlanePlayOptions *options);

#endif
