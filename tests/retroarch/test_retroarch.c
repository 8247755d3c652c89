/* The built core in real RetroArch, played by keys and mouse. run.sh provides the X server. */
#define _POSIX_C_SOURCE 200809L

#include <stdio.h>
#include <string.h>

#include <stb_image.h>

#include "base/text.h"
#include "controls.h"
#include "library.h"
#include "practice.h"
#include "steps.h"
#include "support/check.h"
#include "support/frontend.h"
#include "support/pinned_game.h"
#include "support/stored.h"
#include "support/table_edits.h"
#include "support/tables.h"

static int discard_sessions(void **fixture)
{
    (void)fixture;
    session_discard(host);
    session_discard(guest);
    return 0;
}

TEST(a_game_plays_at_120_frames_a_second)
{
    session_prepare(host, "");
    session_options(host, "outlane_frame_rate = \"120\"\n");
    session_start(host, ARGUMENTS(QUICK_TABLE));
    AWAIT(host, session_logged(host, "Running at 120"));
    start_game(host, KEY_START);
    check_flipper(host, KEY_L, true);
    launch_and_score(host, KEY_A);
    session_quit(host);
}

/* The share of the screenshot's pixels that are close to the test frontend's picture. */
static double likeness(const uint8_t *rgb, OutlanePicture picture, int *colours)
{
    static bool seen[1 << 16];
    int alike = 0;
    for (int i = 0; i < picture.width * picture.height; i++, rgb += 3) {
        int pixel = picture.pixels[i / picture.width * picture.pitch + i % picture.width];
        int error = abs(rgb[0] - (pixel >> 11) * 8) + abs(rgb[1] - (pixel >> 5 & 63) * 4) +
                    abs(rgb[2] - (pixel & 31) * 8);
        alike += error < 32;
        *colours += !seen[pixel];
        seen[pixel] = true;
    }
    return (double)alike / (picture.width * picture.height);
}

TEST(the_screenshot_shows_the_table)
{
    session_prepare(host, "");
    ScratchPath shot = scratch_path(&host->home, "shot.png");
    session_run_to_end(host, ARGUMENTS("--max-frames=10", "--max-frames-ss", "--max-frames-ss-path",
                                       shot.text, first_table().text));
    frontend_init();
    frontend_option("outlane_resolution", "320x240");
    frontend_load_shipped(0);
    frontend_run(10);
    int width = 0;
    int height = 0;
    int colours = 0;
    size_t size = 0;
    char *png = file_read(shot.text, &size);
    uint8_t *rgb = stbi_load_from_memory((uint8_t *)png, (int)size, &width, &height, NULL, 3);
    free(png);
    require(rgb && width == frontend.picture.width && height == frontend.picture.height);
    assert_between(likeness(rgb, frontend.picture, &colours), 0.95, 1);
    assert_true(colours > 200);
    stbi_image_free(rgb);
}

static bool at_the_start(Status status)
{
    return status.phase == STATUS_PLAYING && status.score == 0;
}

TEST(a_saved_state_loads_again)
{
    session_prepare(host, "");
    session_start(host, ARGUMENTS(QUICK_TABLE));
    start_game(host, KEY_START);
    session_command(host, "SAVE_STATE");
    AWAIT(host, scratch_has(&host->home, "quick.state"));
    launch_and_score(host, KEY_A);
    session_command(host, "LOAD_STATE");
    AWAIT(host, at_the_start(host->status) && host->status.waiting);
    launch_and_score(host, KEY_A);
}

/* As on a handheld that was switched off in a multiball, and has since had a new release. */
TEST(release_1s_automatic_state_goes_on_after_the_table_is_edited)
{
    static uint8_t state[OUTLANE_STATE_SIZE];
    const PinnedTable *table = &pinned_tables[PINNED_TABLE_COUNT - 1];
    char path[200];
    pinned_table_path(table, path, sizeof path);
    pinned_state_read(table, "multiball", state);
    cJSON *tree = edits_open(path);
    Random random = random_seeded(1);
    edits_change_play(&tree, EDIT_ADD, EDIT_MODE, &random);
    char *text = cJSON_Print(tree);
    session_prepare(host, "savestate_auto_load = \"true\"\n");
    scratch_write(&host->home, "edited.pinball", text, strlen(text));
    scratch_write(&host->home, "edited.state.auto", state, sizeof state);
    cJSON_Delete(tree);
    free(text);
    session_start(host, ARGUMENTS(scratch_path(&host->home, "edited.pinball").text));
    AWAIT(host, host->status.phase == STATUS_PAUSED);
    assert_int_equal(host->status.ball_count, 4);
    uint64_t score = host->status.score;
    assert_true(score > 0);
    session_focus(host);
    session_tap(host, KEY_B);
    AWAIT(host, host->status.phase == STATUS_PLAYING && host->status.score > score);
}

TEST(rewind_takes_the_game_back_and_keeps_its_score)
{
    session_prepare(host, "rewind_enable = \"true\"\n");
    session_start(host, ARGUMENTS(QUICK_TABLE));
    start_game(host, KEY_START);
    launch_and_score(host, KEY_A);
    AWAIT(host, host->status.phase == STATUS_INITIALS);
    uint64_t score = host->status.score;
    session_key(host, "r", true);
    AWAIT(host, at_the_start(host->status));
    session_key(host, "r", false);
    assert_int_equal(host->status.best, score);
}

static void check_run_ahead(const char *settings, const char *logged)
{
    session_prepare(host, settings);
    session_start(host, ARGUMENTS(QUICK_TABLE));
    start_game(host, KEY_START);
    check_flipper(host, KEY_L, true);
    launch_and_score(host, KEY_A);
    AWAIT(host, host->status.phase == STATUS_INITIALS);
    uint64_t score = host->status.score;
    session_quit(host);
    assert_true(session_logged(host, logged));
    assert_false(session_logged(host, "not loaded"));
    ScoreList stored = stored_in_file(&host->home, QUICK_TABLE);
    assert_int_equal(stored.count, 1);
    assert_int_equal(stored.entries[0].points, score);
}

TEST(run_ahead_in_one_instance_leaves_one_true_score)
{
    check_run_ahead(RUN_AHEAD "\"false\"\n", "Run-ahead with one instance");
}

TEST(run_ahead_in_two_instances_leaves_one_true_score)
{
    check_run_ahead(RUN_AHEAD "\"true\"\n", "Run-ahead with two instances");
}

/* A whole game on a real table is too long to play in real time, so this plays all but its end. */
static uint64_t write_state_near_the_end(const Scratch *home, const char *name)
{
    static uint8_t states[2][OUTLANE_STATE_SIZE];
    frontend_init();
    frontend.output = 0;
    frontend_load_shipped(0);
    frontend_start_game();
    for (int turn = 0; frontend_status().best == 0; turn++) {
        require(turn < 10000);
        memcpy(states[0], states[1], sizeof states[0]);
        frontend_save(states[1]);
        frontend_hold(frontend_status().waiting ? OUTLANE_A : 0, 1);
        frontend_run(10);
    }
    scratch_write(home, name, states[0], sizeof states[0]);
    return frontend_status().best;
}

TEST(scores_survive_a_restart_with_and_without_content)
{
    session_prepare(host, "");
    uint64_t score = write_state_near_the_end(&host->home, "Outlane.state");
    session_start(host, NO_ARGUMENTS);
    assert_int_equal(host->status.phase, STATUS_LIST);
    session_command(host, "LOAD_STATE");
    AWAIT(host, host->status.best == score);
    session_quit(host);

    session_start(host, NO_ARGUMENTS);
    session_focus(host);
    session_tap(host, KEY_B);
    AWAIT(host, host->status.phase != STATUS_LIST);
    assert_int_equal(host->status.best, score);
    session_quit(host);

    session_start(host, ARGUMENTS(first_table().text));
    AWAIT(host, host->status.best == score);
    session_quit(host);

    /* Now from save RAM alone. */
    require(remove(scratch_path(&host->home, SCORE_FILE).text) == 0);
    session_start(host, ARGUMENTS(first_table().text));
    AWAIT(host, host->status.best == score);
}

static void take_turn(Session *session, int player)
{
    session_focus(session);
    AWAIT(session, session->status.player == player && session->status.waiting);
    session_tap(session, KEY_A);
    session_tap(session, "Left");
    session_tap(session, KEY_L);
}

static bool peers_agree(void)
{
    session_poll(guest);
    return memcmp(host->block, guest->block, sizeof host->block) == 0;
}

TEST(two_peers_with_different_options_play_the_same_game)
{
    /* With its checks off RetroArch never repairs a desync, so one would last to the end. */
    static const char settings[] = "netplay_check_frames = \"0\"\n";
    if (!getenv("OUTLANE_NETWORK")) {
        skip();
    }
    session_prepare(host, settings);
    session_prepare(guest, settings);
    session_options(host, "outlane_pads = \"own\"\n");
    session_options(
        guest,
        "outlane_speed = \"50\"\noutlane_plunger_strength = \"60\"\noutlane_camera = \"whole\"\n"
        "outlane_frame_rate = \"120\"\n");
    session_start(host, ARGUMENTS("--host", QUICK_TABLE));
    AWAIT(host, session_logged(host, "Netplay: the host"));
    session_start(guest, ARGUMENTS("--connect=127.0.0.1", QUICK_TABLE));
    AWAIT(guest, session_logged(guest, "joined as player 2"));
    AWAIT(guest, session_logged(guest, "runs at the host's 60, not 120"));

    start_game(host, KEY_START);
    session_focus(guest);
    AWAIT(guest, guest->status.waiting);
    session_tap(guest, KEY_START);
    take_turn(host, 1);
    take_turn(guest, 2);
    AWAIT(host, host->status.phase == STATUS_INITIALS && peers_agree());
    AWAIT(host, stored_in_file(&host->home, QUICK_TABLE).count == 2);
    /* RetroArch gives a guest a save directory apart. */
    Scratch saves;
    text_copy(saves.path, sizeof saves.path, scratch_path(&guest->home, ".netplay").text);
    AWAIT(guest, stored_in_file(&saves, QUICK_TABLE).count == 2);
    ScoreList ours = stored_in_file(&host->home, QUICK_TABLE);
    ScoreList theirs = stored_in_file(&saves, QUICK_TABLE);
    for (int rank = 0; rank < 2; rank++) {
        assert_int_equal(ours.entries[rank].points, theirs.entries[rank].points);
    }
}

int main(int count, char **arguments)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_start_a_game_and_flip_and_launch_and_score),
        cmocka_unit_test(a_remap_moves_a_flipper_on_a_zipped_table),
        cmocka_unit_test(the_screenshot_shows_the_table),
        cmocka_unit_test(make_play_has_the_pinball_keys_and_leaves_the_users_settings_alone),
        cmocka_unit_test(touch_starts_flips_pauses_resumes_nudges_and_plunges),
        cmocka_unit_test(the_keyboard_option_needs_no_bindings_and_slow_motion_marks_the_score),
        cmocka_unit_test(claiming_the_keyboard_frees_the_keys_that_are_hotkeys),
        cmocka_unit_test(make_play_takes_up_an_edit_even_with_settings_from_before_it_could),
        cmocka_unit_test(a_saved_state_loads_again),
        cmocka_unit_test(release_1s_automatic_state_goes_on_after_the_table_is_edited),
        cmocka_unit_test(rewind_takes_the_game_back_and_keeps_its_score),
        cmocka_unit_test(run_ahead_in_one_instance_leaves_one_true_score),
        cmocka_unit_test(run_ahead_in_two_instances_leaves_one_true_score),
        cmocka_unit_test(scores_survive_a_restart_with_and_without_content),
        cmocka_unit_test(two_peers_with_different_options_play_the_same_game),
        cmocka_unit_test(a_game_plays_at_120_frames_a_second),
        cmocka_unit_test(a_drill_feeds_balls_without_a_plunge_under_run_ahead),
        cmocka_unit_test(a_library_table_opens_and_its_state_loads_under_run_ahead),
        cmocka_unit_test(a_setting_reaches_retroarchs_own_options_once_under_run_ahead),
    };
    /* Every other test, from the first or the second: run.sh runs the two halves side by side. */
    int half = count > 1 && strcmp(arguments[1], "second") == 0;
    struct CMUnitTest chosen[COUNT_OF(tests)] = {0};
    for (int i = half; i < COUNT_OF(tests); i += 2) {
        chosen[i / 2] = tests[i];
        chosen[i / 2].teardown_func = discard_sessions;
    }
    /* cmocka passes over the empty entries. */
    return cmocka_run_group_tests(chosen, NULL, NULL);
}
