/* The usual pinball keys, through libretro's keyboard device. */
#include "support/check.h"
#include "support/gestures.h"
#include "support/stored.h"

static void begin(const char *layout)
{
    frontend_init();
    frontend.output = 0;
    frontend_option("outlane_keyboard", "enabled");
    frontend_option("outlane_layout", layout);
}

static void start_game(void)
{
    frontend_load_file(QUICK_TABLE);
    frontend_start_game();
}

static void hold(enum retro_key key, int frames)
{
    frontend.keys[key] = true;
    frontend_run(frames);
    frontend.keys[key] = false;
}

static void press(enum retro_key key)
{
    hold(key, 1);
    frontend_run(1);
}

TEST(keys_do_nothing_until_the_option_is_enabled)
{
    frontend_init();
    frontend.output = 0;
    frontend_load_file(QUICK_TABLE);
    press(RETROK_1);
    assert_true(frontend_status().phase == STATUS_ATTRACT && !frontend.keyboard_claimed);
    frontend_option("outlane_keyboard", "enabled");
    press(RETROK_1);
    assert_true(frontend_status().phase == STATUS_PLAYING && frontend.keyboard_claimed);
}

TEST(keys_flip_plunge_and_work_the_menus_in_either_layout)
{
    for (int thumbs = 0; thumbs <= 1; thumbs++) {
        begin(thumbs ? "thumbs" : "shoulders");
        frontend_option("outlane_control_rotation", "90");
        start_game();
        hold(RETROK_LSHIFT, 1);
        assert_true(frontend_status().left_flipper && !frontend_status().right_flipper);
        hold(RETROK_RSHIFT, 1);
        assert_true(!frontend_status().left_flipper && frontend_status().right_flipper);
        hold(RETROK_RETURN, 80);
        frontend_run(1);
        assert_near(-frontend_status().balls[0].velocity.y, 2000, 50);

        press(RETROK_p);
        assert_int_equal(frontend_status().phase, STATUS_PAUSED);
        press(RETROK_UP);
        press(RETROK_RETURN);
        press(RETROK_RSHIFT);
        press(RETROK_RETURN);
        assert_int_equal(frontend_status().phase, STATUS_LIST);
    }
}

TEST(each_nudge_key_pushes_its_own_way_in_either_layout)
{
    static const enum retro_key keys[] = {RETROK_z, RETROK_SLASH, RETROK_SPACE};
    static const uint16_t buttons[] = {OUTLANE_LEFT, OUTLANE_RIGHT, OUTLANE_UP};
    for (int trial = 0; trial < 2 * COUNT_OF(keys); trial++) {
        begin("shoulders");
        gesture_begin_in_flight();
        frontend.pads[0].buttons = buttons[trial / 2];
        Vec2 expected = gesture_felt();
        assert_true(vec_length(expected) > 10);
        begin("shoulders");
        gesture_begin_in_flight();
        frontend_option("outlane_layout", trial % 2 ? "thumbs" : "shoulders");
        frontend.keys[keys[trial / 2]] = true;
        assert_near(vec_distance(gesture_felt(), expected), 0, 0.1);
    }
}

TEST(right_shift_flips_and_does_not_pause_though_retroarch_binds_it_to_select)
{
    begin("shoulders");
    start_game();
    frontend.pads[0].buttons = OUTLANE_SELECT;
    hold(RETROK_RSHIFT, 2);
    assert_true(frontend_status().right_flipper && frontend_status().phase == STATUS_PLAYING);
}

TEST(netplay_ignores_the_keys)
{
    static uint8_t state[OUTLANE_STATE_SIZE];
    begin("shoulders");
    start_game();
    frontend.context = RETRO_SAVESTATE_CONTEXT_ROLLBACK_NETPLAY;
    frontend_save(state);
    hold(RETROK_LSHIFT, 2);
    assert_false(frontend_status().left_flipper);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_do_nothing_until_the_option_is_enabled),
        cmocka_unit_test(keys_flip_plunge_and_work_the_menus_in_either_layout),
        cmocka_unit_test(each_nudge_key_pushes_its_own_way_in_either_layout),
        cmocka_unit_test(right_shift_flips_and_does_not_pause_though_retroarch_binds_it_to_select),
        cmocka_unit_test(netplay_ignores_the_keys),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
