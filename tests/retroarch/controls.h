/* The tests in controls.c, which test_retroarch.c runs with its own. */
#ifndef OUTLANE_TESTS_CONTROLS_H
#define OUTLANE_TESTS_CONTROLS_H

#define CONTROLS_TEST(name) void name(void **fixture __attribute__((unused)))

CONTROLS_TEST(keys_start_a_game_and_flip_and_launch_and_score);
CONTROLS_TEST(a_remap_moves_a_flipper_on_a_zipped_table);
CONTROLS_TEST(make_play_has_the_pinball_keys_and_leaves_the_users_settings_alone);
CONTROLS_TEST(touch_starts_flips_pauses_resumes_nudges_and_plunges);
CONTROLS_TEST(the_keyboard_option_needs_no_bindings_and_slow_motion_marks_the_score);
CONTROLS_TEST(claiming_the_keyboard_frees_the_keys_that_are_hotkeys);
CONTROLS_TEST(make_play_takes_up_an_edit_even_with_settings_from_before_it_could);

#endif
