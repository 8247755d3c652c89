/* Repeats a gesture from one saved state, so that only the timing of its reports differs. */
#include "support/gestures.h"

#include "support/check.h"

#define HOLD_FRAMES (frontend_rate() / 3)

static Vec2 slope_in_a_frame;

static int compare_floats(const void *a, const void *b)
{
    float difference = *(const float *)a - *(const float *)b;
    return (difference > 0) - (difference < 0);
}

Spread spread_of(float *values, int count)
{
    qsort(values, (size_t)count, sizeof *values, compare_floats);
    double sum = 0;
    for (int i = 0; i < count; i++) {
        sum += (double)values[i];
    }
    float mean = (float)(sum / count);
    int most = 0;
    for (int low = 0, high = 0; high < count; high++) {
        while (values[high] - values[low] > 0.05f * fabsf(mean)) {
            low++;
        }
        most = maxi(most, high - low + 1);
    }
    return (Spread){mean, (values[count - 1] - values[0]) / fabsf(mean),
                    (float)most / (float)count};
}

void gesture_begin(void)
{
    frontend.output = 0;
    frontend_load_file(OPEN_TABLE);
    frontend_start_game();
}

void gesture_begin_in_flight(void)
{
    gesture_begin();
    frontend_hold(OUTLANE_A, HOLD_FRAMES);
    slope_in_a_frame = vec(0, 0);
    slope_in_a_frame = gesture_felt();
}

Vec2 gesture_felt(void)
{
    Vec2 before = frontend_status().balls[0].velocity;
    frontend_run(1);
    return vec_sub(vec_sub(frontend_status().balls[0].velocity, before), slope_in_a_frame);
}

static void report_rod(const RodTrace *trace, double time, uint32_t seed)
{
    RodAxes axes = rod_report(trace, time, seed);
    frontend.pads[0].right_y = axes.position;
    frontend.pads[0].right_x = axes.speed;
    frontend_run(1);
}

static float launch(const RodTrace *trace, Link link, uint32_t seed, int frames)
{
    for (int frame = 0; frame < frames; frame++) {
        report_rod(trace, link_next(&link), seed);
        float speed = -frontend_status().balls[0].velocity.y;
        if (speed > 10) {
            return speed;
        }
    }
    return 0;
}

void gesture_launches(RodMotion motion, float lost, float *speeds, int count)
{
    static RodTrace trace;
    static uint8_t before[OUTLANE_STATE_SIZE];
    static uint8_t pulled[OUTLANE_STATE_SIZE];
    OutlanePad pad = frontend.pads[0];
    rod_trace(&trace, motion);
    frontend_save(before);
    for (int frame = -HOLD_FRAMES; frame < 0; frame++) {
        report_rod(&trace, frame, 0);
    }
    frontend_save(pulled);
    int frames = HOLD_FRAMES + (int)(motion.stroke * (float)frontend_rate());
    for (int i = 0; i < count; i++) {
        frontend_restore(pulled);
        Link link = link_open_at((uint32_t)i, lost, frontend_rate());
        speeds[i] = launch(&trace, link, (uint32_t)i, frames);
    }
    frontend_restore(before);
    frontend.pads[0] = pad;
}

void gesture_practise(RodMotion motion, int count)
{
    static RodTrace trace;
    rod_trace(&trace, motion);
    for (uint32_t i = 0; i < (uint32_t)count; i++) {
        uint32_t seed = GESTURE_PHASES + i;
        Link link = link_open_at(seed, 0, frontend_rate());
        for (int frame = -HOLD_FRAMES; frame < frontend_rate(); frame++) {
            report_rod(&trace, frame < 0 ? frame : link_next(&link), seed);
        }
    }
    frontend.pads[0] = (OutlanePad){0};
    retro_reset();
    frontend_start_game();
}
