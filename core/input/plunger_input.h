/* The plunger as the player works it: by buttons, by a stick or by a real rod. */
#ifndef OUTLANE_INPUT_PLUNGER_INPUT_H
#define OUTLANE_INPUT_PLUNGER_INPUT_H

#include "api/options.h"
#include "api/samples.h"
#include "base/events.h"
#include "input/readings.h"
#include "input/rod.h"

/* Holding the button for this long draws the rod right back. */
#define FULL_PULL_FRAMES 75

/* All zero is at rest. */
typedef struct PlungerInput {
    Rod rod;
    int16_t held;   /* steps for which the button has pulled; below 0 it has yet to begin */
    uint8_t recoil; /* frames for which the rod is shown overshooting its rest */
    float position; /* as Controls.rod */
    float last_strike;
} PlungerInput;

/* Where the rod is after that many frames of the button, 0 to 1. */
float plunger_input_pull(float frames);
/* How far the stick or the real rod is pulled, up to about 1. */
float plunger_input_position(const OutlanePlayOptions *options, OutlanePad pad);
/* The position axis's reading for a rod that is pulled that far, under these options. */
int16_t plunger_input_axis(const OutlanePlayOptions *options, float pull);
/* Cancels the button's pull without a strike. */
void plunger_input_drop_pull(PlungerInput *plunger);
/* Tracks the rod for a frame in which the plunger may not fire. */
void plunger_input_follow(PlungerInput *plunger, const OutlanePlayOptions *options, OutlanePad pad);
/* Forgets the analog rod's stroke, when its axes have changed their meaning. */
void plunger_input_recalibrate(PlungerInput *plunger, const OutlanePlayOptions *options,
                               OutlanePad pad);
/* Runs one of a tick's spans, and returns the strike as it begins, as in Controls. */
float plunger_input_step(PlungerInput *plunger, const OutlanePlayOptions *options, const Span *span,
                         bool ends_tick);
void plunger_input_sync(Archive *archive, PlungerInput *plunger);

#endif
