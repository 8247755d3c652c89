/* Runs one frame of input: from the active player's pad to the Controls that the physics takes. */
#include "input/input.h"

#include <string.h>

#include "base/random.h"

void input_reset(InputState *input) { *input = (InputState){0}; }

void input_settle(InputState *input) { input->tilt = (Tilt){0}; }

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

Controls input_step(InputState *input, const NudgeSpec *spec, const OutlanePlayOptions *options,
                    OutlanePad pad, OutlaneSensor sensor, bool live, Events *events)
{
    Controls controls = {.steps = count_steps(input, options->speed)};
    for (int side = SIDE_LEFT; side <= SIDE_RIGHT; side++) {
        controls.flipper[side] = pad_flipper_drive(pad, options, side, input->flipping[side]);
        input->flipping[side] = controls.flipper[side] > 0;
    }
    uint16_t pressed = pad.buttons & (uint16_t)~input->pad.buttons;
    input->pad = pad;
    input->sensor = options->sensor && accelerometer_usable(sensor) ? sensor : (OutlaneSensor){0};
    NudgeFrame nudge = nudge_read(&input->nudge, options, pad, pressed, sensor);

    /* After a change of options or of player, a jump in the axes is not real motion. */
    uint32_t setup = options_digest(options);
    if (setup != input->setup) {
        input->setup = setup;
        nudge.change = (NudgeReport){0};
        plunger_input_recalibrate(&input->plunger, options, pad);
    }
    if (!live) {
        plunger_input_follow(&input->plunger, options, pad);
        return controls;
    }

    cabinet_step(&input->cabinet, &input->tilt, spec, options, &nudge, &controls, events);
    bool real_bob = pad.buttons & pad_buttons(options).tilt_bob;
    tilt_end_frame(&input->tilt, options, real_bob, controls.steps, events);
    controls.strike = plunger_input_step(&input->plunger, options, pad, pressed, controls.steps);
    controls.rod = input->plunger.position;
    if (controls.strike > 0) {
        events_signal(events, EVENT_ROD, minf(controls.strike, 1));
    }
    return controls;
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

static void sync_samples(Archive *archive, OutlanePad *pad, OutlaneSensor *sensor)
{
    int16_t *axes[] = {&pad->left_x,  &pad->left_y,     &pad->right_x,
                       &pad->right_y, &pad->trigger[0], &pad->trigger[1]};
    float *readings[] = {&sensor->x, &sensor->y, &sensor->z};
    archive_u16(archive, &pad->buttons, UINT16_MAX);
    for (int i = 0; i < COUNT_OF(axes); i++) {
        archive_i16(archive, axes[i], INT16_MIN, INT16_MAX);
    }
    archive_bool(archive, &sensor->present);
    for (int i = 0; i < COUNT_OF(readings); i++) {
        archive_float(archive, readings[i], -WILDEST_READING, WILDEST_READING);
    }
}

void input_sync(Archive *archive, InputState *input)
{
    sync_samples(archive, &input->pad, &input->sensor);
    archive_u32(archive, &input->setup);
    archive_bool(archive, &input->flipping[SIDE_LEFT]);
    archive_bool(archive, &input->flipping[SIDE_RIGHT]);
    archive_u8(archive, &input->step_carry, 99);
    nudge_sync(archive, &input->nudge);
    cabinet_sync(archive, &input->cabinet);
    tilt_sync(archive, &input->tilt);
    plunger_input_sync(archive, &input->plunger);
}
