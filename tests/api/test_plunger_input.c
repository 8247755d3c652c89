/* Sticks and rods through the libretro API: the same gesture gives the same launch. */
#include "support/check.h"
#include "support/gestures.h"
#include "support/tables.h"

static const char *const modes[] = {"stick", "position", "position_speed"};

static void begin(const char *mode)
{
    frontend_init();
    frontend_option("outlane_plunger_input", mode);
    gesture_begin();
}

static Spread repeat(RodMotion motion, float lost, int count)
{
    float speeds[GESTURE_PHASES];
    gesture_launches(motion, lost, speeds, count);
    return spread_of(speeds, count);
}

static float launch_speed(RodMotion motion) { return repeat(motion, 0, 20).mean; }

static RodMotion shove(float pull, float seconds)
{
    return (RodMotion){.pull = pull, .stroke = seconds, .by_hand = true, .noise = 10};
}

TEST(one_release_launches_within_five_percent_at_any_phase)
{
    static const float strokes[] = {0.03f, 0.05f};
    for (int mode = 0; mode < COUNT_OF(modes); mode++) {
        begin(modes[mode]);
        for (int i = 0; i < COUNT_OF(strokes); i++) {
            Spread spread = repeat(rod_release(0.9f, strokes[i]), 0, GESTURE_PHASES);
            assert_between(spread.mean, 500, OPEN_TABLE_PLUNGE);
            assert_between(spread.band, 0, 0.05);
        }
    }
}

TEST(a_stock_pinscapes_signal_launches_by_its_pull_at_any_phase_and_frame_rate)
{
    static const char *const rates[] = {"60", "120", "240"};
    /* The firmware shows its calibrated minimum for one reading, and then the sensor's own. */
    static const float minimums[] = {-6000, 0, 1500};
    static const float strokes[] = {0.03f, 0.04f, 0.05f};
    for (int rate = 0; rate < COUNT_OF(rates); rate++) {
        frontend_init();
        frontend_option("outlane_frame_rate", rates[rate]);
        frontend_option("outlane_plunger_input", "position_speed");
        gesture_begin();
        for (int i = 0; i < COUNT_OF(minimums) * COUNT_OF(strokes); i++) {
            RodMotion motion = rod_processed_release(0.9f, strokes[i % COUNT_OF(strokes)]);
            motion.minimum = minimums[i / COUNT_OF(strokes)];
            Spread spread = repeat(motion, 0, 60);
            assert_near(spread.mean, 0.9f * OPEN_TABLE_PLUNGE, 30);
            assert_between(spread.band, 0, 0.05);
        }
    }
}

TEST(a_sticky_rod_launches_within_five_percent_once_its_friction_is_learnt)
{
    RodMotion sticky = rod_release(0.9f, 0.03f);
    sticky.damping = 0.08f;
    begin("position_speed");
    assert_between(repeat(sticky, 0, 300).band, 0.08, 0.15);
    gesture_practise(sticky, 20);
    assert_between(repeat(sticky, 0, 300).band, 0, 0.05);
}

TEST(nine_in_ten_stay_in_the_band_with_a_faster_stroke_or_dropped_reports)
{
    for (int mode = 0; mode < COUNT_OF(modes); mode++) {
        begin(modes[mode]);
        assert_between(repeat(rod_release(0.9f, 0.026f), 0, 300).in_band, 0.9, 1);
        assert_between(repeat(rod_release(0.9f, 0.03f), 0.05f, 300).in_band, 0.9, 1);
    }
}

/* The axes stand at one place, and in the next frame at another. */
static float jump(int from, int to)
{
    frontend.pads[0].right_y = (int16_t)from;
    frontend_run(30);
    frontend.pads[0].right_y = (int16_t)to;
    frontend_run(1);
    return -frontend_status().balls[0].velocity.y;
}

TEST(a_stroke_that_no_report_caught_launches_by_its_pull)
{
    for (int mode = 0; mode < COUNT_OF(modes); mode++) {
        begin(modes[mode]);
        assert_near(jump(32767, 0), OPEN_TABLE_PLUNGE, 30);
    }
    begin("position_speed");
    assert_near(jump(16384, -3000), OPEN_TABLE_PLUNGE / 2, 30);
}

TEST(launch_speed_rises_with_pull)
{
    for (int mode = 0; mode < COUNT_OF(modes); mode++) {
        begin(modes[mode]);
        float last = 0;
        for (int tenths = 3; tenths <= 10; tenths++) {
            float speed = launch_speed(rod_release((float)tenths / 10, 0.04f));
            assert_between(speed - last, 80, 500);
            last = speed;
        }
    }
}

TEST(with_the_speed_axis_a_shove_launches_in_proportion_to_its_speed)
{
    begin("position_speed");
    /* The ball has climbed for a frame by the time that it is measured. */
    float climb = 14;
    float fast = launch_speed(shove(0.8f, 0.05f)) + climb;
    float slow = launch_speed(shove(0.8f, 0.15f)) + climb;
    assert_near(fast / slow, 3, 0.2);
    assert_near(fast, OPEN_TABLE_PLUNGE * (0.8f * 32767 / 5) / 20000, 20);
}

TEST(easing_the_rod_forward_launches_softly_or_not_at_all)
{
    for (int mode = 0; mode < COUNT_OF(modes); mode++) {
        float speeds[40];
        begin(modes[mode]);
        gesture_launches(shove(1, 0.25f), 0, speeds, COUNT_OF(speeds));
        spread_of(speeds, COUNT_OF(speeds));
        assert_between(speeds[COUNT_OF(speeds) - 1], 0, 0.12f * OPEN_TABLE_PLUNGE);
        assert_true(launch_speed(shove(1, 1)) == 0);
    }
}

TEST(strength_scales_a_launch_or_converts_the_speed_axis)
{
    for (int mode = 0; mode < COUNT_OF(modes); mode++) {
        begin(modes[mode]);
        float usual = launch_speed(rod_release(0.8f, 0.04f));
        frontend_option("outlane_plunger_strength", "150");
        assert_near(launch_speed(rod_release(0.8f, 0.04f)) / usual, 1.5, 0.03);
        frontend_hold(OUTLANE_A, 1);
        assert_near(-frontend_status().balls[0].velocity.y,
                    OPEN_TABLE_PLUNGE * (mode == 2 ? 1 : 1.5f), 30);
    }
}

TEST(a_rod_may_rest_anywhere_on_its_axis_and_run_either_way)
{
    frontend_init();
    frontend_option("outlane_plunger_input", "position");
    frontend_option("outlane_plunger_invert", "enabled");
    frontend_option("outlane_plunger_rest", "-60");
    frontend_option("outlane_plunger_travel", "160");
    frontend.pads[0].right_y = 19660;
    gesture_begin();
    assert_near(jump(-6553, 19660), OPEN_TABLE_PLUNGE / 2, 30);
}

TEST(a_rod_let_go_during_a_pause_or_recalibrated_does_not_fire)
{
    begin("position");
    frontend.pads[0].right_y = 16000;
    frontend_run(20);
    frontend_option("outlane_plunger_rest", "50");
    frontend_run(20);
    frontend_option("outlane_plunger_rest", "0");
    frontend_run(20);
    frontend_tap(OUTLANE_SELECT);
    frontend.pads[0].right_y = 0;
    frontend_tap(OUTLANE_SELECT);
    frontend_await_phase(STATUS_PLAYING, 300);
    for (int frame = 0; frame < 20; frame++) {
        frontend_run(1);
        assert_near(frontend_status().balls[0].velocity.y, 0, 1);
    }
}

TEST(every_mode_plunges_by_its_pull_on_every_shipped_table)
{
    for (int trial = 0; trial < embedded_tables_count * COUNT_OF(modes); trial++) {
        frontend_init();
        frontend.output = 0;
        frontend_option("outlane_plunger_input", modes[trial % COUNT_OF(modes)]);
        frontend_load_shipped(trial / COUNT_OF(modes));
        frontend_start_game();
        float half = launch_speed(rod_release(0.5f, 0.03f));
        assert_true(half > 0 && launch_speed(rod_release(0.9f, 0.03f)) > 1.1f * half);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_release_launches_within_five_percent_at_any_phase),
        cmocka_unit_test(a_stock_pinscapes_signal_launches_by_its_pull_at_any_phase_and_frame_rate),
        cmocka_unit_test(a_sticky_rod_launches_within_five_percent_once_its_friction_is_learnt),
        cmocka_unit_test(nine_in_ten_stay_in_the_band_with_a_faster_stroke_or_dropped_reports),
        cmocka_unit_test(a_stroke_that_no_report_caught_launches_by_its_pull),
        cmocka_unit_test(launch_speed_rises_with_pull),
        cmocka_unit_test(with_the_speed_axis_a_shove_launches_in_proportion_to_its_speed),
        cmocka_unit_test(easing_the_rod_forward_launches_softly_or_not_at_all),
        cmocka_unit_test(strength_scales_a_launch_or_converts_the_speed_axis),
        cmocka_unit_test(a_rod_may_rest_anywhere_on_its_axis_and_run_either_way),
        cmocka_unit_test(a_rod_let_go_during_a_pause_or_recalibrated_does_not_fire),
        cmocka_unit_test(every_mode_plunges_by_its_pull_on_every_shipped_table),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
