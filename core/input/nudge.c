/* Converts each nudge source to the table's axes and units, and gives its change in each span. */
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

static Vec2 counts_of(const Span *span)
{
    return vec(span->reading->pad.left_x, span->reading->pad.left_y);
}

static Vec2 mean_counts(const Spans *spans)
{
    Vec2 sum = vec(0, 0);
    for (const Span *span = spans->items; span < spans->items + spans->count; span++) {
        sum = vec_along(sum, counts_of(span), (float)(span->end - span->first));
    }
    float steps = (float)spans->items[spans->count - 1].end;
    return vec(sum.x / steps, sum.y / steps);
}

/* Leaves out dropouts, which read as garbage or as all zeros, unless there is nothing else. */
static OutlaneSensor mean_sensor(const Spans *spans)
{
    OutlaneSensor mean = spans->items[0].reading->sensor;
    int steps = 0;
    for (const Span *span = spans->items; span < spans->items + spans->count; span++) {
        OutlaneSensor next = span->reading->sensor;
        if (accelerometer_usable(next) && (next.x != 0 || next.y != 0 || next.z != 0)) {
            int length = span->end - span->first;
            float share = (float)length / (float)(steps + length);
            mean = steps == 0 ? next
                              : (OutlaneSensor){true, lerpf(mean.x, next.x, share),
                                                lerpf(mean.y, next.y, share),
                                                lerpf(mean.z, next.z, share)};
            steps += length;
        }
    }
    return mean;
}

/* The velocities at the tick's end. Each accelerometer's filter runs once a tick, on the mean of
   its readings, so that its time constants are the same at every frame rate. */
static NudgeReport read_accelerometers(Nudge *nudge, const OutlanePlayOptions *options,
                                       const Spans *spans)
{
    NudgeReport report = {0};
    if (options->nudge_input == OUTLANE_NUDGE_ACCELERATION) {
        accelerometer_read_axes(&nudge->axes, mean_counts(spans));
        report.cabinet = to_table(nudge->axes.velocity, options, 0);
    } else {
        nudge->axes = (Accelerometer){0};
    }
    if (options->sensor) {
        OutlaneSensor sensor = mean_sensor(spans);
        accelerometer_read_sensor(&nudge->sensor, sensor);
        float depth = accelerometer_read_depth(&nudge->depth, &nudge->sensor, sensor);
        Vec2 velocity = vec_add(nudge->sensor.velocity, vec(0, nudge->touched ? 0 : depth));
        report.handheld = to_table(velocity, options, 360 - options->control_rotation);
    } else {
        nudge->sensor = nudge->depth = (Accelerometer){0};
    }
    return report;
}

/* A stick or a velocity needs no filter, so each of its readings acts at its own step. */
static void read_axes(NudgeReport *report, const OutlanePlayOptions *options, Vec2 counts)
{
    if (options->nudge_input == OUTLANE_NUDGE_VELOCITY) {
        report->cabinet = to_table(vec_scale(counts, MM_PER_SECOND_PER_COUNT), options, 0);
    }
    if (options->nudge_input == OUTLANE_NUDGE_STICK) {
        report->lean = to_table(stick_lean(counts), options, 0);
    }
}

static Shove read_buttons(const OutlanePlayOptions *options, uint16_t pressed)
{
    if (pressed == 0) {
        return SHOVE_NONE;
    }
    ButtonMap map = pad_buttons(options);
    bool left = pressed & map.nudge_left;
    bool right = pressed & map.nudge_right;
    if (left != right) {
        return left ? SHOVE_LEFT : SHOVE_RIGHT;
    }
    /* Both sides at once push forward, for pads that have no second pair of shoulder buttons. */
    return left || (pressed & map.nudge_up) ? SHOVE_UP : SHOVE_NONE;
}

void nudge_read(Nudge *nudge, const OutlanePlayOptions *options, const Spans *spans,
                NudgeTick *tick)
{
    NudgeReport at_end = read_accelerometers(nudge, options, spans);
    int steps = spans->items[spans->count - 1].end;
    for (int i = 0; i < spans->count; i++) {
        const Span *span = &spans->items[i];
        NudgeReport last = nudge->report;
        NudgeReport now = at_end;
        if (span->end < steps) {
            float share = (float)(span->end - span->first) / (float)(steps - span->first);
            now.cabinet = vec_lerp(last.cabinet, at_end.cabinet, share);
            now.handheld = vec_lerp(last.handheld, at_end.handheld, share);
        }
        read_axes(&now, options, counts_of(span));
        nudge->report = now;
        tick->changes[i] =
            (NudgeReport){vec_sub(now.lean, last.lean), vec_sub(now.cabinet, last.cabinet),
                          vec_sub(now.handheld, last.handheld)};
        tick->pressed[i] = read_buttons(options, span->pressed);
    }
    tick->spans = spans;
    tick->velocity = vec_add(nudge->report.cabinet, nudge->report.handheld);
}

void nudge_settle(Nudge *nudge)
{
    /* A velocity that the controller reports is real motion, and is left as it is. */
    if (nudge->axes.warm_up_frames > 0) {
        nudge->report.cabinet = vec(0, 0);
    }
    nudge->report.handheld = nudge->axes.velocity = nudge->sensor.velocity = vec(0, 0);
    nudge->depth.velocity = vec(0, 0);
}

void nudge_sync(Archive *archive, Nudge *nudge)
{
    accelerometer_sync(archive, &nudge->axes);
    accelerometer_sync(archive, &nudge->sensor);
    archive_vec(archive, &nudge->report.lean, 11 * FULL_LEAN);
    archive_vec(archive, &nudge->report.cabinet, REPORT_LIMIT);
    archive_vec(archive, &nudge->report.handheld, REPORT_LIMIT);
}

void nudge_sync_depth(Archive *archive, Nudge *nudge)
{
    accelerometer_sync(archive, &nudge->depth);
    archive_bool(archive, &nudge->touched);
}
