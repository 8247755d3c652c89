/* Fits the frontend's frames to the game's ticks of 1/60 s.
 *
 * A frame records its input for the steps that it covers, and a tick runs once all 16 of its steps
 * are covered. So the game depends on when buttons were pressed, and not on the frame rate.
 */
#include "engine/engine.h"

static const int frame_rates[] = {60, 90, 120, 144, OUTLANE_FASTEST_FRAME_RATE};

/* A display that is this much slower than a rate still shows it, as 59.94 Hz shows 60. */
#define DISPLAY_TOLERANCE 0.02f
#define FASTEST_DISPLAY 600.0f

bool frame_rate_is_valid(int rate)
{
    for (int i = 0; i < COUNT_OF(frame_rates); i++) {
        if (rate == frame_rates[i]) {
            return true;
        }
    }
    return false;
}

int outlane_frame_rate_for_display(float hertz)
{
    int rate = OUTLANE_FRAME_RATE;
    /* NaN fails both comparisons. */
    for (int i = 0; i < COUNT_OF(frame_rates) && hertz <= FASTEST_DISPLAY; i++) {
        if (hertz >= (float)frame_rates[i] * (1 - DISPLAY_TOLERANCE)) {
            rate = frame_rates[i];
        }
    }
    return rate;
}

int outlane_frame_rate(const Outlane *outlane) { return outlane->frame_rate; }
bool outlane_ticked(const Outlane *outlane) { return outlane->ticked; }

uint32_t outlane_clock(const Outlane *outlane)
{
    _Static_assert(OUTLANE_CLOCK_RATE == PHASES_PER_SECOND, "the clock counts phases");
    return outlane->state->frame * PHASES_PER_TICK + outlane->state->partial.phase;
}

/* The active player can change with each tick, so a frame that spans two chooses a pad for each.
   Keys and fingers work that player's pad, whatever its layout and rotation. */
static void record(const Outlane *outlane, const OutlaneSamples *samples, Gestures gestures,
                   Readings *readings, int phase)
{
    const State *state = outlane->state;
    OutlanePad pad = input_choose_pad(samples, &state->options, outlane_player(outlane));
    uint16_t direct = gestures.buttons | (outlane->netplay ? 0 : samples->keys);
    if (direct) {
        bool live = shell_is_live(&state->shell) || state->shell.page == PAGE_INPUT_TEST;
        pad.buttons |= live ? pad_from_shoulders(&state->options, direct) : direct;
    }
    if (gestures.pull > 0) {
        pad.right_y = plunger_input_axis(&state->options, gestures.pull);
    }
    OutlaneSensor sensor = outlane->netplay ? (OutlaneSensor){0} : samples->sensor;
    readings_add(readings, phase_to_steps(phase), pad, sensor);
}

static void finish_tick(Outlane *outlane, const OutlaneSamples *samples, Gestures gestures)
{
    PartialTick *partial = &outlane->state->partial;
    Readings readings;
    readings.count = 0;
    int phase = partial->phase;
    if (phase > 0) {
        readings = partial->readings;
        *partial = (PartialTick){0};
    }
    record(outlane, samples, gestures, &readings, phase);
    engine_run_tick(outlane, &readings);
}

void outlane_step(Outlane *outlane, const OutlaneSamples *samples)
{
    PartialTick *partial = &outlane->state->partial;
    outlane->events.count = 0;
    outlane->stepped = true;
    /* Applied in every frame, because a rollback can bring back options that have since been
     * changed. */
    engine_apply_options(outlane);
    samples = shortage_begin_frame(outlane, samples);

    /* At 60 a frame ends with its tick, even after a faster rate has left one half done. */
    int length = PHASES_PER_SECOND / outlane->frame_rate;
    int end = length == PHASES_PER_TICK ? length : partial->phase + length;
    Gestures gestures = engine_read_touch(outlane, samples, length);
    if (samples->slow_motion && !outlane->netplay) {
        score_commit_mark_slowed(outlane);
    }
    sound_begin_frame(outlane, length, end % PHASES_PER_TICK);
    outlane->ticked = end >= PHASES_PER_TICK;
    if (outlane->ticked) {
        finish_tick(outlane, samples, gestures);
        end -= PHASES_PER_TICK;
    }
    if (end > 0) {
        record(outlane, samples, gestures, &partial->readings, partial->phase);
        partial->phase = (uint8_t)end;
        preview_update(outlane);
    }
}
