/* Calibrates the plunger's axes, times its button, and gives one rod position and one strike. */
#include "input/plunger_input.h"

#include "input/pad.h"

#define FULL_PULL_STEPS (FULL_PULL_FRAMES * STEPS_PER_FRAME)
/* The pull slows to a quarter of its first pace, because skill shots lie in its upper half. */
#define PULL_EASING 0.6f
/* The pull button also confirms in menus, so one still held from a menu waits this long to pull. */
#define GRACE_STEPS (15 * STEPS_PER_FRAME)
#define STICK_DEAD_ZONE 0.12f
#define FULL_RELEASE_COUNTS 20000.0f /* in 10 ms */
#define RECOIL_FRAMES 3
#define RECOIL_DEPTH 0.04f
#define HARDEST_STRIKE 4.0f

static RodReport read_axes(const OutlanePlayOptions *options, OutlanePad pad)
{
    float sign = options->plunger_invert ? -1.0f : 1.0f;
    float axis = sign * (float)pad.right_y / AXIS_RANGE;
    if (options->plunger_input == OUTLANE_PLUNGER_STICK) {
        return (RodReport){.position =
                               clampf((axis - STICK_DEAD_ZONE) / (1 - STICK_DEAD_ZONE), 0, 1)};
    }
    float travel = percent(options->plunger_travel);
    float position = (axis - percent(options->plunger_rest)) / travel;
    RodReport report = {.position = clampf(position, ROD_FARTHEST_FORWARD, ROD_FARTHEST_BACK)};
    if (options->plunger_input == OUTLANE_PLUNGER_POSITION_SPEED) {
        float counts = -sign * (float)pad.right_x * percent(options->plunger_strength) / travel;
        report.speed = clampf(counts / FULL_RELEASE_COUNTS, -ROD_FASTEST, ROD_FASTEST);
    }
    return report;
}

float plunger_input_position(const OutlanePlayOptions *options, OutlanePad pad)
{
    return read_axes(options, pad).position;
}

int16_t plunger_input_axis(const OutlanePlayOptions *options, float pull)
{
    float axis = options->plunger_input == OUTLANE_PLUNGER_STICK
                     ? lerpf(STICK_DEAD_ZONE, 1, pull)
                     : percent(options->plunger_rest) + pull * percent(options->plunger_travel);
    return (int16_t)roundi(clampf(options->plunger_invert ? -axis : axis, -1, 1) * AXIS_RANGE);
}

float plunger_input_pull(float frames)
{
    float time = clampf(frames / FULL_PULL_FRAMES, 0, 1);
    return time + PULL_EASING * time * (1 - time);
}

static float button_pull(const PlungerInput *plunger)
{
    return plunger_input_pull((float)plunger->held / STEPS_PER_FRAME);
}

static float work_buttons(PlungerInput *plunger, ButtonMap map, const Span *span)
{
    uint16_t pressed = span->pressed;
    float strike = 0;
    if (pressed & map.launch) {
        strike = 1;
        plunger->held = -GRACE_STEPS;
    } else if (span->reading->pad.buttons & map.pull) {
        int held = (pressed & map.pull) ? 0 : plunger->held;
        plunger->held = (int16_t)mini(held + span->end - span->first, FULL_PULL_STEPS);
    } else {
        strike = button_pull(plunger);
        plunger->held = 0;
    }
    int recoil = maxi(plunger->recoil - (span->first == 0), 0);
    plunger->recoil = (uint8_t)(strike > 0 ? RECOIL_FRAMES : recoil);
    return strike;
}

void plunger_input_recalibrate(PlungerInput *plunger, const OutlanePlayOptions *options,
                               OutlanePad pad)
{
    rod_follow(&plunger->rod, read_axes(options, pad).position);
}

void plunger_input_drop_pull(PlungerInput *plunger)
{
    plunger->held = -GRACE_STEPS;
    plunger->recoil = 0;
}

void plunger_input_follow(PlungerInput *plunger, const OutlanePlayOptions *options, OutlanePad pad)
{
    plunger_input_drop_pull(plunger);
    plunger_input_recalibrate(plunger, options, pad);
    plunger->position = minf(plunger->rod.history[0], 1);
}

float plunger_input_step(PlungerInput *plunger, const OutlanePlayOptions *options, const Span *span,
                         bool ends_tick)
{
    RodReport report = read_axes(options, span->reading->pad);
    if (span->first == 0) {
        rod_begin_tick(&plunger->rod);
    }
    float by_rod = rod_read(&plunger->rod, report, ends_tick);
    float by_button = work_buttons(plunger, pad_buttons(options), span);
    /* With a speed axis, read_axes has already applied the strength option. */
    bool converted = options->plunger_input == OUTLANE_PLUNGER_POSITION_SPEED;
    float strength = converted ? 1 : percent(options->plunger_strength);
    float strike = minf(maxf(by_rod, by_button) * strength, HARDEST_STRIKE);

    float position = minf(report.position, 1);
    if (plunger->held > 0) {
        position = maxf(position, button_pull(plunger));
    } else if (plunger->recoil > 0) {
        position = -RECOIL_DEPTH * (float)plunger->recoil;
    }
    plunger->position = position;
    plunger->last_strike = strike > 0 ? strike : plunger->last_strike;
    return strike;
}

void plunger_input_sync(Archive *archive, PlungerInput *plunger)
{
    rod_sync(archive, &plunger->rod);
    archive_i16(archive, &plunger->held, -GRACE_STEPS, FULL_PULL_STEPS);
    archive_u8(archive, &plunger->recoil, RECOIL_FRAMES);
    archive_float(archive, &plunger->position, ROD_FARTHEST_FORWARD, 1);
    archive_float(archive, &plunger->last_strike, 0, HARDEST_STRIKE);
}
