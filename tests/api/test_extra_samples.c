/* What the plunger and the nudge make of more than one report in a tick. */
#include "support/check.h"
#include "support/gestures.h"

#define PHASES 100

static const char *const fast_rates[] = {"90", "120", "144", "240"};

static void init_at(const char *rate, const char *key, const char *value)
{
    frontend_init();
    frontend_option("outlane_frame_rate", rate);
    frontend_option(key, value);
}

static Spread launches(const char *rate, const char *mode, RodMotion motion, float lost)
{
    float speeds[PHASES];
    init_at(rate, "outlane_plunger_input", mode);
    gesture_begin();
    gesture_launches(motion, lost, speeds, PHASES);
    return spread_of(speeds, PHASES);
}

TEST(a_release_launches_as_hard_at_every_rate_and_within_5_percent)
{
    static const char *const modes[] = {"stick", "position", "position_speed"};
    RodMotion motion = rod_release(0.9f, 0.03f);
    for (int mode = 0; mode < COUNT_OF(modes); mode++) {
        float at_60 = launches("60", modes[mode], motion, 0).mean;
        for (int i = 0; i < COUNT_OF(fast_rates); i++) {
            Spread spread = launches(fast_rates[i], modes[mode], motion, 0);
            assert_near(spread.mean, at_60, 0.02f * at_60);
            assert_between(spread.band, 0, 0.05);
        }
    }
}

TEST(extra_reports_catch_a_stroke_that_60_can_miss)
{
    RodMotion motion = rod_release(0.9f, 0.026f);
    assert_between(launches("60", "position_speed", motion, 0.3f).band, 0.05, 1);
    assert_between(launches("240", "position_speed", motion, 0.3f).band, 0, 0.05);
}

TEST(a_rod_that_is_pushed_or_eased_forward_acts_alike_at_every_rate)
{
    RodMotion pushed = {.pull = 0.9f, .stroke = 0.2f, .by_hand = true, .noise = 10};
    RodMotion eased = {.pull = 0.9f, .stroke = 1, .by_hand = true, .noise = 10};
    float at_60 = launches("60", "position", pushed, 0).mean;
    assert_true(at_60 > 0);
    for (int i = 0; i < COUNT_OF(fast_rates); i++) {
        assert_near(launches(fast_rates[i], "position", pushed, 0).mean, at_60, 0.15f * at_60);
        assert_near(launches(fast_rates[i], "position", eased, 0).mean, 0, 0);
    }
}

TEST(a_pull_that_peaks_in_the_middle_of_a_tick_counts_in_full)
{
    static const int16_t pulls[] = {8000, 16000, 20000, 24000, 28000, 32767, 26000, 15000, 0};
    init_at("240", "outlane_plunger_input", "position");
    frontend.output = 0;
    frontend_load_file(OPEN_TABLE);
    /* Whole ticks, so that the pull begins with one. */
    frontend_hold(OUTLANE_START, 4);
    frontend_run(480);
    for (int i = 0; i < COUNT_OF(pulls); i++) {
        frontend.pads[0].right_y = pulls[i];
        frontend_run(1);
    }
    frontend_run(4);
    assert_near(-frontend_status().balls[0].velocity.y, OPEN_TABLE_PLUNGE, 50);
}

/* How far a free ball is moved sideways by a reading that lasts one frame at 240. */
static float moved_by_blip(const char *mode, int frame)
{
    init_at("240", "outlane_nudge_input", mode);
    gesture_begin_in_flight();
    frontend_run(frame);
    float before = frontend_status().balls[0].at.x;
    frontend.pads[0].left_x = 30000;
    frontend_run(1);
    frontend.pads[0].left_x = 0;
    frontend_run(11);
    return before - frontend_status().balls[0].at.x;
}

TEST(a_knock_that_lasts_one_frame_is_felt_wherever_it_falls_in_a_tick)
{
    for (int frame = 0; frame < 4; frame++) {
        /* 300 mm/s for 1/240 s is 1.25 mm. Easing the velocity back over a tick can add to it. */
        assert_between(moved_by_blip("velocity", frame), 1.2, 3.3);
        /* 1.8 g for 1/240 s is 75 mm/s, which then acts for about 40 ms. */
        assert_between(moved_by_blip("acceleration", frame), 1.5, 4);
    }
}

static float felt_from_sensor(const char *rate)
{
    init_at(rate, "outlane_sensor", "enabled");
    frontend.sensor = (OutlaneSensor){true, 0, 0, 1};
    gesture_begin_in_flight();
    frontend.sensor.x = 0.5f;
    frontend_run(frontend_rate() / 30);
    frontend.sensor.x = 0;
    frontend_run(frontend_rate() / 30);
    return -frontend_status().balls[0].velocity.x;
}

TEST(the_sensors_filter_keeps_real_time)
{
    float at_60 = felt_from_sensor("60");
    assert_true(at_60 > 20);
    assert_near(felt_from_sensor("120"), at_60, 0.15f * at_60);
    assert_near(felt_from_sensor("240"), at_60, 0.15f * at_60);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_release_launches_as_hard_at_every_rate_and_within_5_percent),
        cmocka_unit_test(extra_reports_catch_a_stroke_that_60_can_miss),
        cmocka_unit_test(a_rod_that_is_pushed_or_eased_forward_acts_alike_at_every_rate),
        cmocka_unit_test(a_pull_that_peaks_in_the_middle_of_a_tick_counts_in_full),
        cmocka_unit_test(a_knock_that_lasts_one_frame_is_felt_wherever_it_falls_in_a_tick),
        cmocka_unit_test(the_sensors_filter_keeps_real_time),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    frontend_close();
    return failed;
}
