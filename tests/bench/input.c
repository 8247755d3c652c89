/* How much one gesture's effect varies with the timing of its reports, beside the naive methods. */
#include <stdio.h>

#include "support/gestures.h"

#define MM_PER_SECOND_SQUARED (9806.65f / 16384) /* for each count */
#define KNOCK_FRAMES (100 * frontend_rate() / OUTLANE_FRAME_RATE)
#define PULL 0.9f
/* Damping ratios. */
#define LIVELY 0.015f
#define STICKY 0.08f

static float values[GESTURE_PHASES];

static void init_at(const char *rate)
{
    frontend_init();
    frontend_option("outlane_frame_rate", rate);
}

static void print_spread(float *samples)
{
    Spread spread = spread_of(samples, GESTURE_PHASES);
    printf(" %7.1f%% %4.0f%% |", (double)(100 * spread.band), (double)(100 * spread.in_band));
}

/* The rod's movement over the frame in which it is first seen near rest. */
static float differenced(const RodTrace *trace, uint32_t seed, float lost)
{
    Link link = link_open_at(seed, lost, frontend_rate());
    float last = PULL * 32767;
    for (int frame = 0; frame < frontend_rate() / 2; frame++) {
        float position = rod_report(trace, link_next(&link), seed).position;
        if (position < 0.05f * 32767) {
            return last - position;
        }
        last = position;
    }
    return 0;
}

static void compare_plungers(const char *rate, float stroke, float lost, float damping,
                             int practice)
{
    static const char *const modes[] = {"stick", "position", "position_speed"};
    static RodTrace trace;
    RodMotion motion = rod_release(PULL, stroke);
    motion.damping = damping;
    printf("%3.0f ms | %6.0f%% | %7.3f | %7d |", (double)(1000 * stroke), (double)(100 * lost),
           (double)damping, practice);
    for (int mode = 0; mode < COUNT_OF(modes); mode++) {
        init_at(rate);
        frontend_option("outlane_plunger_input", modes[mode]);
        gesture_begin();
        gesture_practise(motion, practice);
        gesture_launches(motion, lost, values, GESTURE_PHASES);
        print_spread(values);
    }
    rod_trace(&trace, motion);
    for (int i = 0; i < GESTURE_PHASES; i++) {
        values[i] = differenced(&trace, (uint32_t)i, lost);
    }
    print_spread(values);
    printf("\n");
}

static void print_processed(const char *rate, float stroke, float minimum)
{
    RodMotion motion = rod_processed_release(PULL, stroke);
    motion.minimum = minimum;
    init_at(rate);
    frontend_option("outlane_plunger_input", "position_speed");
    gesture_begin();
    gesture_launches(motion, 0, values, GESTURE_PHASES);
    printf("%3.0f ms | plunger.z, minimum %5.0f |", (double)(1000 * stroke), (double)minimum);
    print_spread(values);
    printf("\n");
}

typedef enum Method { VELOCITY, ACCELERATION, SUMMED } Method;

/* The greatest speed that one knock gives a free ball, and what is left when it has died away. */
static float knock(Method method, uint32_t seed, float *left)
{
    Pinscape device = pinscape_open(seed, 40, 0);
    Link link = link_open_at(seed, 0.05f, frontend_rate());
    float speed = 0;
    float peak = 0;
    for (int frame = 0; frame < KNOCK_FRAMES; frame++) {
        pinscape_advance(&device, shake_knock, link_next(&link));
        frontend.pads[0].left_x =
            (int16_t)(method == VELOCITY ? device.velocity : device.acceleration);
        speed += method == SUMMED
                     ? -MM_PER_SECOND_SQUARED * (float)device.acceleration / (float)frontend_rate()
                     : gesture_felt().x;
        peak = maxf(peak, fabsf(speed));
    }
    *left = fabsf(speed);
    return peak;
}

static void compare_nudges(const char *rate, Method method, const char *name)
{
    uint8_t flying[OUTLANE_STATE_SIZE];
    init_at(rate);
    frontend_option("outlane_nudge_input", method == VELOCITY ? "velocity" : "acceleration");
    gesture_begin_in_flight();
    frontend_save(flying);
    float worst_left = 0;
    for (int i = 0; i < GESTURE_PHASES; i++) {
        float left = 0;
        frontend_restore(flying);
        values[i] = knock(method, (uint32_t)i, &left);
        worst_left = maxf(worst_left, left);
    }
    Spread spread = spread_of(values, GESTURE_PHASES);
    printf("%-20s | %4.0f mm/s | %5.0f%% | %6.1f mm/s\n", name, (double)spread.mean,
           (double)(100 * spread.band), (double)worst_left);
}

static void compare_at(const char *rate)
{
    printf("\nAt %s frames a second\n", rate);
    printf(
        "\nOne release at %d phases: highest less lowest over the mean, and the share within 5%%\n",
        GESTURE_PHASES);
    printf("stroke | dropped | damping | earlier | %14s | %14s | %14s | %14s |\n", "stick",
           "position", "position_speed", "differenced");
    compare_plungers(rate, 0.05f, 0, LIVELY, 0);
    compare_plungers(rate, 0.04f, 0, LIVELY, 0);
    compare_plungers(rate, 0.03f, 0, LIVELY, 0);
    compare_plungers(rate, 0.026f, 0, LIVELY, 0);
    compare_plungers(rate, 0.03f, 0.05f, LIVELY, 0);
    compare_plungers(rate, 0.03f, 0, STICKY, 0);
    compare_plungers(rate, 0.03f, 0, STICKY, 20);
    static const float strokes[] = {0.05f, 0.04f, 0.03f, 0.026f};
    for (int i = 0; i < COUNT_OF(strokes); i++) {
        print_processed(rate, strokes[i], -6000);
        print_processed(rate, strokes[i], 0);
    }

    printf("\nOne 3 mm knock at %d phases, 5%% of reports dropped\n", GESTURE_PHASES);
    printf("%-20s | %9s | %6s | %s\n", "method", "mean peak", "spread", "most left after 1.6 s");
    compare_nudges(rate, VELOCITY, "velocity");
    compare_nudges(rate, ACCELERATION, "acceleration");
    compare_nudges(rate, SUMMED, "summed accelerations");
}

int main(void)
{
    compare_at("60");
    compare_at("120");
    compare_at("240");
    frontend_close();
    return 0;
}
