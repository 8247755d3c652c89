/* The Settings page: what it changes, in which frontends, and that it does so once. */
#include <string.h>

#include "shell/shell.h"
#include "support/check.h"
#include "support/library_rig.h"
#include "support/screens.h"
#include "support/stored.h"
#include "support/tables.h"
#include "video/screen/screen.h"

static uint8_t state[OUTLANE_STATE_SIZE], other[OUTLANE_STATE_SIZE];

static void go_to_row(const char *key)
{
    library_rig_use_menu(MENU_SETTINGS);
    for (int row = 0; settings_page_option(row) != outlane_option_find(key); row++) {
        frontend_tap(OUTLANE_DOWN);
    }
}

static void begin(const char *key)
{
    library_rig_begin();
    frontend_option("outlane_resolution", "320x240");
    frontend_load_file(QUICK_TABLE);
    go_to_row(key);
}

static const char *value_of(const char *key) { return frontend_find_option(key)->value; }

/* From the page: starts a game, and says whether D-pad left is a flipper. */
static bool has_thumbs_layout(void)
{
    retro_reset();
    frontend_start_game();
    frontend_hold(OUTLANE_LEFT, 1);
    return frontend_status().left_flipper;
}

TEST(every_row_sets_the_frontends_own_option_and_shows_it)
{
    begin("layout");
    frontend.output = FRONTEND_VIDEO;
    for (int row = 0; row < SETTINGS_ROW_COUNT; row++) {
        const OutlaneOption *option = settings_page_option(row);
        uint64_t before = (frontend_run(1), frontend_picture_hash());
        frontend_tap(OUTLANE_LEFT);
        assert_int_equal(frontend.variables_set, row + 1);
        assert_true(*value_of(option->key));
        assert_string_not_equal(value_of(option->key), outlane_option_default(option)->value);
        assert_int_not_equal(frontend_picture_hash(), before);
        frontend_tap(OUTLANE_R);
    }
    frontend.output = 0;
    assert_true(has_thumbs_layout());
}

TEST(a_volume_stops_at_its_ends_but_goes_round_for_b)
{
    begin("music_volume");
    frontend_tap(OUTLANE_RIGHT);
    assert_string_equal(value_of("outlane_music_volume"), "100");
    frontend_tap(OUTLANE_B);
    frontend_tap(OUTLANE_LEFT);
    assert_string_equal(value_of("outlane_music_volume"), "0");
    frontend_hold(OUTLANE_RIGHT, 1);
    assert_string_equal(value_of("outlane_music_volume"), "10");
}

TEST(without_the_call_a_change_lasts_until_the_core_is_unloaded_or_the_frontend_changes_it)
{
    for (int says_yes = 0; says_yes < 2; says_yes++) {
        begin("layout");
        frontend.refusals[0] = says_yes ? 0 : RETRO_ENVIRONMENT_SET_VARIABLE;
        frontend.ignores_set_variable = says_yes;
        frontend_tap(OUTLANE_RIGHT);
        frontend_option("outlane_tilt", "off");
        assert_true(has_thumbs_layout());
        retro_unload_game();
        require(retro_load_game(&(struct retro_game_info){QUICK_TABLE}));
        assert_true(has_thumbs_layout());
        frontend_option("outlane_layout", "thumbs");
        frontend_run(1);
        frontend_option("outlane_layout", "shoulders");
        assert_false(has_thumbs_layout());

        go_to_row("layout");
        frontend_tap(OUTLANE_RIGHT);
        assert_true(has_thumbs_layout());
        frontend_load_file(QUICK_TABLE);
        assert_false(has_thumbs_layout());
    }
}

TEST(a_view_option_changes_no_byte_of_a_state)
{
    for (int row = 0; row < SETTINGS_ROW_COUNT; row++) {
        const OutlaneOption *option = settings_page_option(row);
        for (int take = 0; take < 2 && option->offset >= offsetof(OutlaneOptions, view); take++) {
            begin(option->key);
            frontend_option(option->key, option->choices[take].value);
            frontend_tap(OUTLANE_LEFT);
            frontend_save(take ? other : state);
        }
        assert_memory_equal(state, other, sizeof state);
    }
}

/* One real frame of run-ahead in one instance. */
static void run_ahead(unsigned buttons)
{
    frontend.output = 0;
    frontend_hold(buttons, 1);
    frontend_save(state);
    frontend_hold(buttons, 1);
    frontend.output = FRONTEND_AUDIO;
    frontend_hold(buttons, 1);
    frontend_restore(state);
}

TEST(run_ahead_makes_each_change_once)
{
    static const int contexts[] = {RETRO_SAVESTATE_CONTEXT_RUNAHEAD_SAME_INSTANCE,
                                   RETRO_SAVESTATE_CONTEXT_UNKNOWN};
    for (int i = 0; i < 2 * COUNT_OF(contexts); i++) {
        begin("music_volume");
        frontend_option("outlane_frame_rate", i < COUNT_OF(contexts) ? "60" : "240");
        frontend.context = contexts[i % COUNT_OF(contexts)];
        for (int frame = 0; frame < 48; frame++) {
            run_ahead(frame / 8 % 2 ? OUTLANE_LEFT : 0);
        }
        assert_string_equal(value_of("outlane_music_volume"), "70");
        assert_int_equal(frontend.variables_set, 3);
    }
}

/* RetroArch's preemptive frames play the last two frames again with the new input. */
TEST(a_press_that_first_shows_in_a_replayed_frame_counts_once)
{
    begin("music_volume");
    frontend.context = RETRO_SAVESTATE_CONTEXT_RUNAHEAD_SAME_INSTANCE;
    frontend.output = FRONTEND_AUDIO;
    frontend_run(1);
    frontend_save(state);
    frontend_run(2);
    frontend_restore(state);
    frontend_hold(OUTLANE_LEFT, 5);
    assert_string_equal(value_of("outlane_music_volume"), "90");
}

TEST(rewinding_over_a_change_and_loading_a_later_state_change_nothing)
{
    static uint8_t history[16][OUTLANE_STATE_SIZE];
    begin("music_volume");
    frontend_option("outlane_frame_rate", "240");
    for (int frame = 0; frame < COUNT_OF(history); frame++) {
        frontend_hold(frame == 5 ? OUTLANE_LEFT : 0, 1);
        frontend_save(history[frame]);
    }
    for (int frame = COUNT_OF(history) - 1; frame >= 0; frame--) {
        frontend_restore(history[frame]);
        frontend_run(1);
    }
    for (int frame = 0; frame < COUNT_OF(history); frame++) {
        frontend_restore(history[frame]);
        frontend_run(8);
    }
    assert_int_equal(frontend.variables_set, 1);
    frontend_hold(OUTLANE_LEFT, 8);
    assert_string_equal(value_of("outlane_music_volume"), "80");
}

TEST(the_second_instance_follows_only_where_the_frontend_keeps_no_value)
{
    begin("layout");
    frontend_tap(OUTLANE_RIGHT);
    frontend_save(state);
    for (int can_set = 0; can_set < 2; can_set++) {
        begin("layout");
        frontend.refusals[0] = can_set ? 0 : RETRO_ENVIRONMENT_SET_VARIABLE;
        frontend.context = RETRO_SAVESTATE_CONTEXT_RUNAHEAD_SAME_BINARY;
        frontend.output = FRONTEND_NEVER_AUDIO;
        for (int load = 0; load < 2; load++) {
            frontend_restore(state);
            frontend_run(2);
        }
        assert_int_equal(frontend.variables_set, 0);
        assert_int_equal(has_thumbs_layout(), !can_set);
    }
}

TEST(under_netplay_the_page_changes_no_peers_options)
{
    begin("layout");
    frontend.context = RETRO_SAVESTATE_CONTEXT_ROLLBACK_NETPLAY;
    for (int row = 0; row < SETTINGS_ROW_COUNT; row++) {
        frontend_save(state);
        frontend_tap(OUTLANE_LEFT);
        frontend_tap(OUTLANE_DOWN);
    }
    frontend.context = RETRO_SAVESTATE_CONTEXT_NORMAL;
    frontend_run(3 * OUTLANE_FRAME_RATE);
    frontend_option("outlane_tilt", "off");
    frontend_run(2);
    assert_int_equal(frontend.variables_set, 0);
    frontend_tap(OUTLANE_LEFT);
    assert_int_equal(frontend.variables_set, 1);
}

TEST(every_value_and_its_help_fit_the_smallest_screens)
{
    static const char *const paths[] = {QUICK_TABLE, "tests/tables/pixels.pinball"};
    static State shown;
    for (int trial = 0; trial < 2 * COUNT_OF(paths); trial++) {
        Table *table = table_from_file(paths[trial / 2]);
        OutlaneViewOptions view = screen_shape(trial % 2);
        ScreenContent content = {table, .options = {outlane_default_options()}};
        Screen *screen = screen_create(&content, &view);
        require(screen);
        state_reset(&shown, table, PHASE_ATTRACT, 0);
        shown.shell.page = PAGE_SETTINGS;
        for (int row = 0; row < SETTINGS_ROW_COUNT; row++) {
            const OutlaneOption *option = settings_page_option(row);
            shown.shell.choice = (uint16_t)row;
            for (const OutlaneChoice *choice = option->choices; choice->value; choice++) {
                outlane_option_set(&content.options.values, option, choice->value);
                content.options.netplay = choice == option->choices;
                screen_draw(screen, &shown, &content);
            }
        }
        assert_string_equal(screen_audit(screen).last_fault, "");
        screen_free(screen);
        table_free(table);
    }
}

static bool is_hidden(const char *key) { return frontend_find_option(key)->hidden; }

TEST(a_cabinets_options_are_hidden_until_its_mode_is_chosen)
{
    begin("layout");
    assert_true(is_hidden("outlane_plunger_rest") && is_hidden("outlane_nudge_rotation") &&
                is_hidden("outlane_tilt_bob"));
    assert_false(is_hidden("outlane_plunger_input") || is_hidden("outlane_nudge_input"));

    /* As RetroArch does while its menu is open and no frames run. */
    frontend_option("outlane_plunger_input", "position");
    assert_true(frontend.update_display());
    assert_false(frontend.update_display());
    assert_false(is_hidden("outlane_plunger_rest") || is_hidden("outlane_tilt_bob"));
    assert_true(is_hidden("outlane_nudge_rotation"));

    frontend_option("outlane_plunger_input", "stick");
    frontend_option("outlane_plunger_rest", "10");
    frontend_run(1);
    assert_true(is_hidden("outlane_plunger_travel") && !is_hidden("outlane_plunger_rest"));
    retro_set_controller_port_device(0, RETRO_DEVICE_SUBCLASS(RETRO_DEVICE_ANALOG, 0));
    for (int i = 0; i < OUTLANE_OPTION_COUNT; i++) {
        assert_false(is_hidden(outlane_option_list[i].key));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_row_sets_the_frontends_own_option_and_shows_it),
        cmocka_unit_test(a_volume_stops_at_its_ends_but_goes_round_for_b),
        cmocka_unit_test(
            without_the_call_a_change_lasts_until_the_core_is_unloaded_or_the_frontend_changes_it),
        cmocka_unit_test(a_view_option_changes_no_byte_of_a_state),
        cmocka_unit_test(run_ahead_makes_each_change_once),
        cmocka_unit_test(a_press_that_first_shows_in_a_replayed_frame_counts_once),
        cmocka_unit_test(rewinding_over_a_change_and_loading_a_later_state_change_nothing),
        cmocka_unit_test(the_second_instance_follows_only_where_the_frontend_keeps_no_value),
        cmocka_unit_test(under_netplay_the_page_changes_no_peers_options),
        cmocka_unit_test(every_value_and_its_help_fit_the_smallest_screens),
        cmocka_unit_test(a_cabinets_options_are_hidden_until_its_mode_is_chosen),
    };
    return cmocka_run_group_tests(tests, NULL, library_rig_end);
}
