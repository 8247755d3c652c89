/* Runs one tick of input: from the active player's pad to the Controls that the physics takes. */
#include "input/input.h"

#include <string.h>

#include "base/random.h"

void input_reset(InputState *input) { *input = (InputState){0}; }

void input_settle(InputState *input)
{
    input->tilt = (Tilt){0};
    input->cabinet = (CabinetMotion){0};
    nudge_settle(&input->nudge);
}

void input_change_hands(InputState *input)
{
    input->pad.buttons = UINT16_MAX;
    input->setup = 0;
    plunger_input_drop_pull(&input->plunger);
}

static uint32_t options_digest(const OutlanePlayOptions *options)
{
    uint32_t values[sizeof *options / sizeof(uint32_t)];
    memcpy(values, options, sizeof values);
    uint32_t digest = 1;
    for (int i = 0; i < COUNT_OF(values); i++) {
        digest = random_scramble(digest + values[i]);
    }
    return digest;
}

static int count_steps(InputState *input, int speed)
{
    int hundredths = STEPS_PER_FRAME * speed + input->step_carry;
    input->step_carry = (uint8_t)(hundredths % 100);
    return hundredths / 100;
}

static void read_flippers(InputState *input, const OutlanePlayOptions *options, const Spans *spans,
                          Controls *controls)
{
    for (int i = 0; i < spans->count; i++) {
        const Span *span = &spans->items[i];
        float *drive = i == 0 ? controls->flipper : controls->changes[i - 1].flipper;
        for (int side = SIDE_LEFT; side <= SIDE_RIGHT; side++) {
            drive[side] =
                pad_flipper_drive(span->reading->pad, options, side, input->flipping[side]);
            input->flipping[side] = drive[side] > 0;
        }
    }
}

static void read_plunger(InputState *input, const OutlanePlayOptions *options, const Spans *spans,
                         Controls *controls, Events *events)
{
    for (int i = 0; i < spans->count; i++) {
        float strike =
            plunger_input_step(&input->plunger, options, &spans->items[i], i == spans->count - 1);
        *(i == 0 ? &controls->strike : &controls->changes[i - 1].strike) = strike;
        if (strike > 0) {
            events_signal(events, EVENT_ROD, minf(strike, 1));
        }
    }
    controls->rod = input->plunger.position;
}

/* The controls come with an entry for each span after the first. Keeps those that do something. */
static void keep_changes(const Spans *spans, Controls *controls)
{
    const float *drive = controls->flipper;
    for (int i = 1; i < spans->count; i++) {
        ControlChange change = controls->changes[i - 1];
        if (change.strike > 0 || change.flipper[SIDE_LEFT] != drive[SIDE_LEFT] ||
            change.flipper[SIDE_RIGHT] != drive[SIDE_RIGHT]) {
            ControlChange *kept = &controls->changes[controls->change_count++];
            *kept = change;
            kept->step = spans->items[i].first;
            drive = kept->flipper;
        }
    }
}

static bool real_bob_closes(const OutlanePlayOptions *options, const Readings *readings)
{
    return options->tilt_bob != OUTLANE_BOB_SIMULATED &&
           (readings_buttons(readings) & pad_buttons(options).tilt_bob);
}

Controls input_run(InputState *input, const NudgeSpec *spec, const OutlanePlayOptions *options,
                   const Readings *readings, bool live, Events *events)
{
    Controls controls = {.steps = count_steps(input, options->speed)};
    const InputReading *last = &readings->items[readings->count - 1];
    Spans spans;
    readings_to_spans(readings, controls.steps, input->pad.buttons, &spans);
    read_flippers(input, options, &spans, &controls);
    input->pad = last->pad;
    input->sensor =
        options->sensor && accelerometer_usable(last->sensor) ? last->sensor : (OutlaneSensor){0};
    NudgeTick nudge;
    nudge_read(&input->nudge, options, &spans, &nudge);

    /* After a change of options or of player, a jump in the axes is not real motion. */
    uint32_t setup = options_digest(options);
    if (setup != input->setup) {
        input->setup = setup;
        memset(nudge.changes, 0, sizeof nudge.changes);
        plunger_input_recalibrate(&input->plunger, options, readings->items[0].pad);
    }
    if (live) {
        cabinet_step(&input->cabinet, &input->tilt, spec, options, &nudge, &controls, events);
        tilt_end_frame(&input->tilt, options, real_bob_closes(options, readings), controls.steps,
                       events);
        read_plunger(input, options, &spans, &controls, events);
    } else {
        plunger_input_follow(&input->plunger, options, last->pad);
    }
    keep_changes(&spans, &controls);
    return controls;
}

Controls input_step(InputState *input, const NudgeSpec *spec, const OutlanePlayOptions *options,
                    OutlanePad pad, OutlaneSensor sensor, bool live, Events *events)
{
    Readings readings;
    readings_hold(&readings, pad, sensor);
    return input_run(input, spec, options, &readings, live, events);
}

void input_blend(InputState *input, const InputState *before, float share)
{
    CabinetMotion *cabinet = &input->cabinet;
    const CabinetMotion *old = &before->cabinet;
    input->nudge.report.lean = vec_lerp(before->nudge.report.lean, input->nudge.report.lean, share);
    cabinet->stick.stretch = vec_lerp(old->stick.stretch, cabinet->stick.stretch, share);
    cabinet->button.stretch = vec_lerp(old->button.stretch, cabinet->button.stretch, share);
    cabinet->travel = vec_lerp(old->travel, cabinet->travel, share);
}

/* The core cannot tell whether a real bob is wired. Without one, only the meter is left, which
   knows nothing of a cabinet or a sensor, and not how hard a stick has set the cabinet ringing. */
bool input_is_tilt_free(const OutlanePlayOptions *options)
{
    bool unmetered = options->sensor || options->nudge_input == OUTLANE_NUDGE_VELOCITY ||
                     options->nudge_input == OUTLANE_NUDGE_ACCELERATION;
    bool strong_stick = options->nudge_input == OUTLANE_NUDGE_STICK &&
                        maxi(options->nudge_gain_x, options->nudge_gain_y) > 100;
    return options->tilt == OUTLANE_TILT_OFF ||
           (options->tilt_bob != OUTLANE_BOB_SIMULATED && (unmetered || strong_stick));
}

InputReadout input_readout(const InputState *input)
{
    return (InputReadout){
        .pad = input->pad,
        .sensor = input->sensor,
        .cabinet_offset = cabinet_offset(&input->cabinet, &input->nudge),
        .cabinet_velocity = cabinet_velocity(&input->cabinet, &input->nudge),
        .tilt = input->tilt.level,
        .warnings = input->tilt.warnings,
        .tilted = input->tilt.tilted,
        .rod = input->plunger.position,
        .last_strike = input->plunger.last_strike,
    };
}

void input_sync(Archive *archive, InputState *input)
{
    samples_sync(archive, &input->pad, &input->sensor);
    archive_u32(archive, &input->setup);
    archive_bool(archive, &input->flipping[SIDE_LEFT]);
    archive_bool(archive, &input->flipping[SIDE_RIGHT]);
    archive_u8(archive, &input->step_carry, 99);
    nudge_sync(archive, &input->nudge);
    cabinet_sync(archive, &input->cabinet);
    tilt_sync(archive, &input->tilt);
    plunger_input_sync(archive, &input->plunger);
}
