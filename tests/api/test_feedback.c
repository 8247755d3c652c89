/* Solenoids and on-or-off motors, through the libretro API. */
#include <string.h>

#include "support/check.h"
#include "support/frontend.h"
#include "support/stored.h"

#define TABLE "tests/tables/classic.pinball"
#define SHOWN FRONTEND_AUDIO

static uint8_t state[OUTLANE_STATE_SIZE];

static void begin(const char *table)
{
    frontend_init();
    frontend.output = 0;
    frontend_load_file(table);
    frontend_start_game();
    frontend.output = SHOWN;
    frontend_run(1);
    frontend.output = 0;
}

TEST(a_flippers_led_is_on_while_it_is_up_and_off_in_a_pause_and_on_unload)
{
    begin(QUICK_TABLE);
    frontend.pads[0].buttons = OUTLANE_R;
    frontend_run(30);
    assert_true(frontend.leds[OUTLANE_RIGHT_FLIPPER] && !frontend.leds[OUTLANE_LEFT_FLIPPER]);
    assert_int_equal(frontend.led_firings[OUTLANE_RIGHT_FLIPPER], 1);
    frontend_tap(OUTLANE_SELECT);
    assert_false(frontend.leds[OUTLANE_RIGHT_FLIPPER]);
    frontend.pads[0].buttons = OUTLANE_L;
    frontend_tap(OUTLANE_SELECT);
    assert_true(frontend.leds[OUTLANE_LEFT_FLIPPER]);
    frontend_close();
    assert_false(frontend.leds[OUTLANE_LEFT_FLIPPER]);
}

TEST(the_knocker_fires_for_50_ms_at_any_frame_rate)
{
    static const char *const rates[] = {"60", "240"};
    for (int i = 0; i < COUNT_OF(rates); i++) {
        frontend_init();
        frontend.output = 0;
        frontend_option("outlane_frame_rate", rates[i]);
        frontend_load_text("{`format`: 1, `elements`: [{`type`: `cabinet`}, {`type`: "
                           "`lower_playfield`}], `rules`: {`always`: ["
                           "{`on`: `left_button`, `do`: `sound knocker`}]}}");
        frontend_start_game();
        frontend.pads[0].buttons = OUTLANE_L;
        int frames_on = 0;
        for (int frame = 0; frame < frontend_rate(); frame++) {
            frontend_run(1);
            frames_on += frontend.leds[OUTLANE_KNOCKER];
        }
        assert_int_equal(frames_on, frontend_rate() / 20);
    }
}

typedef enum Rolling { RUN_AHEAD, RUN_AHEAD_UNTOLD, REPLAYING, ROLLING_COUNT } Rolling;

static void run_as(int output)
{
    frontend.output = output;
    frontend_run(1);
}

/* The guesses are wrong: they hold the other flipper. */
static void run_ahead(void)
{
    run_as(0);
    frontend_save(state);
    frontend.pads[0].buttons ^= OUTLANE_L | OUTLANE_R;
    run_as(0);
    run_as(SHOWN);
    frontend_restore(state);
}

/* As netplay and RetroArch's preemptive frames do: goes back, and plays the last frame again. */
static void replay_then_run(int frame)
{
    static uint16_t last;
    uint16_t buttons = frontend.pads[0].buttons;
    if (frame > 0) {
        frontend_restore(state);
        frontend.pads[0].buttons = last;
        run_as(0);
    }
    frontend_save(state);
    frontend.pads[0].buttons = last = buttons;
    run_as(SHOWN);
}

#define GAME_FRAMES 1500

static uint16_t presses[GAME_FRAMES];
static bool lit[GAME_FRAMES][OUTLANE_SOLENOID_COUNT];

/* Checks that each sling and bumper fires while the ball is on its own side. */
static void record_game(void)
{
    begin(TABLE);
    for (int frame = 0; frame < GAME_FRAMES; frame++) {
        int before[OUTLANE_SOLENOID_COUNT];
        memcpy(before, frontend.led_firings, sizeof before);
        frontend_play_frame();
        presses[frame] = frontend.pads[0].buttons;
        memcpy(lit[frame], frontend.leds, sizeof lit[frame]);
        Status status = frontend_status();
        for (int led = OUTLANE_LEFT_SLING; led <= OUTLANE_RIGHT_BUMPER; led++) {
            bool sling = led <= OUTLANE_RIGHT_SLING;
            if (frontend.led_firings[led] > before[led]) {
                Vec2 ball = status.balls[0].at;
                assert_int_equal(ball.y > status.size.y / 2, sling);
                assert_true(!sling || (ball.x < status.size.x / 2) == (led == OUTLANE_LEFT_SLING));
            }
        }
    }
    for (int led = 0; led < OUTLANE_KNOCKER; led++) {
        assert_between(frontend.led_firings[led], 1, 200);
    }
}

TEST(every_solenoid_fires_in_the_same_frames_however_the_frontend_rolls_back)
{
    int firings[OUTLANE_SOLENOID_COUNT];
    record_game();
    memcpy(firings, frontend.led_firings, sizeof firings);
    for (Rolling rolling = RUN_AHEAD; rolling < ROLLING_COUNT; rolling++) {
        begin(TABLE);
        frontend.context = RETRO_SAVESTATE_CONTEXT_RUNAHEAD_SAME_INSTANCE;
        frontend.refusals[0] =
            rolling == RUN_AHEAD_UNTOLD ? RETRO_ENVIRONMENT_GET_SAVESTATE_CONTEXT : 0;
        for (int frame = 0; frame < GAME_FRAMES; frame++) {
            frontend.pads[0].buttons = presses[frame];
            if (rolling == REPLAYING) {
                replay_then_run(frame);
            } else {
                run_ahead();
            }
            if (memcmp(frontend.leds, lit[frame], sizeof lit[frame]) != 0) {
                check_fail("the LEDs differ in frame %d of trial %d", frame, (int)rolling);
            }
        }
        assert_memory_equal(frontend.led_firings, firings, sizeof firings);
    }
}

TEST(run_aheads_second_instance_and_a_demo_fire_nothing)
{
    static const int none[OUTLANE_SOLENOID_COUNT];
    begin(TABLE);
    frontend.context = RETRO_SAVESTATE_CONTEXT_RUNAHEAD_SAME_BINARY;
    frontend_save(state);
    frontend_restore(state);
    frontend.output = FRONTEND_NEVER_AUDIO;
    frontend_hold(OUTLANE_L, 5);
    assert_true(frontend_status().left_flipper);
    frontend.output = 0;
    frontend_load_file(TABLE);
    frontend_run(30 * 60);
    assert_true(frontend_status().score > 0);
    assert_memory_equal(frontend.led_firings, none, sizeof none);
}

/* MinUI runs its one motor at full power for any level above 0. */
static int frames_of_buzz(unsigned options_version, const char *motors, const char *strength,
                          unsigned button)
{
    frontend_init();
    frontend.options_version = options_version;
    frontend.output = FRONTEND_AUDIO;
    frontend_option("outlane_motors", motors);
    frontend_option("outlane_rumble", strength);
    frontend_load_file(QUICK_TABLE);
    frontend_start_game();
    frontend_run(30);
    int frames = 0;
    for (int frame = 0; frame < 20; frame++) {
        frontend_hold(button, 1);
        frames += frontend.last_rumble > 0;
    }
    return frames;
}

TEST(a_motor_that_is_on_or_off_runs_only_for_strong_pulses_and_less_at_a_lower_strength)
{
    assert_int_equal(frames_of_buzz(1, "auto", "100", OUTLANE_L), 0);
    assert_int_equal(frames_of_buzz(2, "on_off", "100", OUTLANE_L), 0);
    assert_true(frames_of_buzz(1, "variable", "100", OUTLANE_L) > 0);
    int full = frames_of_buzz(1, "auto", "100", OUTLANE_UP);
    assert_between(frames_of_buzz(1, "auto", "50", OUTLANE_UP), 1, full - 1);
    assert_int_equal(frames_of_buzz(1, "auto", "0", OUTLANE_UP), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_flippers_led_is_on_while_it_is_up_and_off_in_a_pause_and_on_unload),
        cmocka_unit_test(the_knocker_fires_for_50_ms_at_any_frame_rate),
        cmocka_unit_test(every_solenoid_fires_in_the_same_frames_however_the_frontend_rolls_back),
        cmocka_unit_test(run_aheads_second_instance_and_a_demo_fire_nothing),
        cmocka_unit_test(
            a_motor_that_is_on_or_off_runs_only_for_strong_pulses_and_less_at_a_lower_strength),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
