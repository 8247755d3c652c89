/* Converts each nudge source to the table's axes and units, and gives its change in each frame. */
#include "input/nudge.h"

#include "input/pad.h"

#define MM_PER_SECOND_PER_COUNT 0.01f
/* Worn sticks rest a tenth of their travel off centre. */
#define STICK_DEAD_ZONE 0.15f
#define REPORT_LIMIT 50000.0f

/* Maps the device's axes to the table's: inverts, rotates, and then applies each axis's gain. */
static Vec2 to_table(Vec2 v, const OutlanePlayOptions *options, int turn)
{
    Vec2 signed_right =
        vec(options->nudge_invert_x ? -v.x : v.x, options->nudge_invert_y ? -v.y : v.y);
    Vec2 turned = pad_turn(signed_right, options->nudge_rotation + turn);
    return vec(turned.x * percent(options->nudge_gain_x),
               turned.y * percent(options->nudge_gain_y));
}

static Vec2 stick_lean(Vec2 counts)
{
    float travel = (vec_length(counts) / AXIS_RANGE - STICK_DEAD_ZONE) / (1 - STICK_DEAD_ZONE);
    return vec_scale(vec_unit(counts), FULL_LEAN * clampf(travel, 0, 1));
}

static NudgeReport read_sources(Nudge *nudge, const OutlanePlayOptions *options, Vec2 counts,
                                OutlaneSensor sensor)
{
    NudgeReport report = {0};
    if (options->nudge_input == OUTLANE_NUDGE_ACCELERATION) {
        accelerometer_read_axes(&nudge->axes, counts);
        report.cabinet = to_table(nudge->axes.velocity, options, 0);
    } else {
        nudge->axes = (Accelerometer){0};
    }
    if (options->nudge_input == OUTLANE_NUDGE_VELOCITY) {
        report.cabinet = to_table(vec_scale(counts, MM_PER_SECOND_PER_COUNT), options, 0);
    }
    if (options->nudge_input == OUTLANE_NUDGE_STICK) {
        report.lean = to_table(stick_lean(counts), options, 0);
    }
    if (options->sensor) {
        accelerometer_read_sensor(&nudge->sensor, sensor);
        report.handheld =
            to_table(nudge->sensor.velocity, options, 360 - options->control_rotation);
    } else {
        nudge->sensor = (Accelerometer){0};
    }
    return report;
}

static Shove read_buttons(const OutlanePlayOptions *options, uint16_t pressed)
{
    ButtonMap map = pad_buttons(options);
    bool left = pressed & map.nudge_left;
    bool right = pressed & map.nudge_right;
    if (left != right) {
        return left ? SHOVE_LEFT : SHOVE_RIGHT;
    }
    /* Both sides at once push forward, for pads that have no second pair of shoulder buttons. */
    return left || (pressed & map.nudge_up) ? SHOVE_UP : SHOVE_NONE;
}

NudgeFrame nudge_read(Nudge *nudge, const OutlanePlayOptions *options, OutlanePad pad,
                      uint16_t pressed, OutlaneSensor sensor)
{
    NudgeReport last = nudge->report;
    NudgeReport now = read_sources(nudge, options, vec(pad.left_x, pad.left_y), sensor);
    nudge->report = now;
    return (NudgeFrame){
        .change = {vec_sub(now.lean, last.lean), vec_sub(now.cabinet, last.cabinet),
                   vec_sub(now.handheld, last.handheld)},
        .velocity = vec_add(now.cabinet, now.handheld),
        .pressed = read_buttons(options, pressed),
    };
}

void nudge_sync(Archive *archive, Nudge *nudge)
{
    accelerometer_sync(archive, &nudge->axes);
    accelerometer_sync(archive, &nudge->sensor);
    archive_vec(archive, &nudge->report.lean, 11 * FULL_LEAN);
    archive_vec(archive, &nudge->report.cabinet, REPORT_LIMIT);
    archive_vec(archive, &nudge->report.handheld, REPORT_LIMIT);
}
