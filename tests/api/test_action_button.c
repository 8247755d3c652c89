/* The action button through the libretro API. A press scores 1,000, and each tick that it is
 * held 1. */
#include "support/check.h"
#include "support/frontend.h"

#define PRESS 1000

typedef enum Means { BY_B, BY_A, BY_KEY, BY_STICK, BY_FINGER, MEANS_COUNT } Means;

static const char table[] =
    "{`format`: 2, `model`: `modern`, `elements`: [{`type`: `cabinet`}, {`type`: "
    "`lower_playfield`},"
    "{`type`: `magnet`, `at`: [237, 40], `radius`: 90, `active`: true, `catch_speed`: 5000}],"
    "`rules`: {`switch_points`: 0, `timers`: {`tick`: {`seconds`: 0.01, `repeat`: true, "
    "`auto_start`: true, `pauses`: false}},"
    "`always`: [{`on`: `action_button`, `do`: `score 1000`}, {`on`: `tick`, `do`: `score "
    "action_button`}]}}";

static void begin(const char *rate)
{
    frontend_init();
    frontend.output = 0;
    frontend_option("outlane_frame_rate", rate);
    frontend_option("outlane_keyboard", "enabled");
    frontend_load_text(table);
    frontend_start_game();
}

static void run_ticks(int ticks) { frontend_run(ticks * frontend_rate() / 60); }

static void work(Means means, bool down)
{
    frontend.pads[0].buttons = !down           ? 0
                               : means == BY_B ? OUTLANE_B
                               : means == BY_A ? OUTLANE_A
                                               : 0;
    frontend.keys[RETROK_RETURN] = down && means == BY_KEY;
    frontend.pads[0].right_y = down && means == BY_STICK ? INT16_MAX : 0;
    frontend.touches[0] = (OutlaneTouch){0, 15000};
    frontend.touch_count = down && means == BY_FINGER;
}

static void launch(void)
{
    frontend_hold(OUTLANE_A, 4);
    run_ticks(60);
    assert_true(!frontend_status().waiting && frontend_status().score == 0);
}

TEST(every_device_presses_and_holds_it_at_every_rate)
{
    const char *const rates[] = {"60", "90", "120", "144", "240"};
    for (int rate = 0; rate < COUNT_OF(rates); rate++) {
        begin(rates[rate]);
        launch();
        for (int means = 0; means < MEANS_COUNT; means++) {
            uint64_t before = frontend_status().score;
            work((Means)means, true);
            run_ticks(10);
            assert_false(frontend_status().left_flipper || frontend_status().right_flipper);
            work((Means)means, false);
            run_ticks(10);
            assert_in_range(frontend_status().score - before, PRESS + 10, PRESS + 11);
        }
    }
}

TEST(a_tap_within_one_tick_is_heard)
{
    begin("240");
    launch();
    for (int tap = 1; tap <= 4; tap++) {
        frontend_hold(OUTLANE_B, 1);
        frontend_run(8);
        assert_int_equal(frontend_status().score / PRESS, tap);
    }
}

TEST(no_way_of_launching_sets_it_off)
{
    for (int means = 0; means < BY_FINGER; means++) {
        begin("60");
        work((Means)means, true);
        run_ticks(means == BY_A ? 1 : 80);
        /* A second press while the ball is in the lane, kept down until it is far away. */
        for (int press = 0; press <= 1; press++) {
            work((Means)means, press);
            run_ticks(press ? 60 : 5);
        }
        assert_true(!frontend_status().waiting && frontend_status().score == 0);
    }
}

TEST(a_state_keeps_a_press_that_is_under_way)
{
    static uint8_t state[OUTLANE_STATE_SIZE];
    begin("60");
    launch();
    work(BY_B, true);
    run_ticks(3);
    frontend_save(state);
    work(BY_B, false);
    run_ticks(3);
    frontend_restore(state);
    work(BY_B, true);
    run_ticks(3);
    assert_int_equal(frontend_status().score, PRESS + 6);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_device_presses_and_holds_it_at_every_rate),
        cmocka_unit_test(a_tap_within_one_tick_is_heard),
        cmocka_unit_test(no_way_of_launching_sets_it_off),
        cmocka_unit_test(a_state_keeps_a_press_that_is_under_way),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    frontend_close();
    return failed;
}
