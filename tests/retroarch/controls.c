/* Keys, remaps, touch and `make play` in real RetroArch. */
#define _POSIX_C_SOURCE 200809L

#include "controls.h"

#include <string.h>
#include <sys/stat.h>

#include "base/text.h"
#include "steps.h"
#include "support/check.h"
#include "support/stored.h"
#include "support/tables.h"

CONTROLS_TEST(keys_start_a_game_and_flip_and_launch_and_score)
{
    session_prepare(host, "");
    session_start(host, ARGUMENTS(first_table().text));
    start_game(host, KEY_START);
    check_flipper(host, KEY_L, true);
    check_flipper(host, KEY_R, false);
    launch_and_score(host, KEY_A);
    session_quit(host);
}

CONTROLS_TEST(a_remap_moves_a_flipper_on_a_zipped_table)
{
    static const char remap[] = "input_player1_btn_y = \"10\"\ninput_player1_btn_l = \"-1\"\n";
    char zip[1024];
    session_prepare(host, "");
    require(mkdir(scratch_path(&host->home, "Outlane").text, 0700) == 0);
    scratch_write(&host->home, "Outlane/Outlane.rmp", remap, strlen(remap));
    text_copy(zip, sizeof zip, scratch_path(&host->home, "quick.zip").text);
    run_program(ARGUMENTS("zip", "-qj", zip, QUICK_TABLE));
    session_start(host, ARGUMENTS(zip));
    start_game(host, KEY_START);
    check_flipper(host, KEY_Y, true);
    session_key(host, KEY_L, true);
    assert_false(host->status.left_flipper);
    session_key(host, KEY_L, false);
    session_command(host, "RESET");
    AWAIT(host, host->status.phase == STATUS_ATTRACT);
    assert_false(session_logged(host, "Cannot read"));
}

CONTROLS_TEST(make_play_has_the_pinball_keys_and_leaves_the_users_settings_alone)
{
    session_prepare(host, "");
    session_start_play_script(host, ARGUMENTS(QUICK_TABLE));
    start_game(host, "1");
    check_flipper(host, "Shift_L", true);
    check_flipper(host, RIGHT_SHIFT, false);
    session_key(host, "Return", true);
    for (int frame = 0; frame < 45; frame++) {
        assert_true(session_poll(host).waiting);
    }
    session_key(host, "Return", false);
    AWAIT(host, host->status.score > 0);
    session_command(host, "RESET");

    /* Each nudge key tilts by itself, and so does an arrow. */
    static const char *const nudges[] = {"z", "slash", "space", "Left"};
    for (int i = 0; i < COUNT_OF(nudges); i++) {
        start_game(host, "1");
        AWAIT(host, host->status.tilted || (session_tap(host, nudges[i]), host->status.tilted));
        session_command(host, "RESET");
    }
    start_game(host, "1");
    session_tap(host, "p");
    AWAIT(host, host->status.phase == STATUS_PAUSED);
    session_quit(host);
    assert_false(scratch_has(&host->home, ".config"));
    assert_true(scratch_has(&host->home, ".local/share/outlane/retroarch/retroarch.cfg"));
}

static void touch(int x, int y)
{
    session_point(host, x, y);
    session_press(host, true);
}

static void tap(int x, int y)
{
    touch(x, y);
    session_press(host, false);
}

CONTROLS_TEST(touch_starts_flips_pauses_resumes_nudges_and_plunges)
{
    session_prepare(host, "");
    session_start(host, ARGUMENTS(QUICK_TABLE));
    session_focus(host);
    tap(160, 80);
    AWAIT(host, host->status.phase == STATUS_PLAYING && host->status.waiting);
    for (int left = 0; left <= 1; left++) {
        touch(left ? 60 : 260, 170);
        AWAIT(host, host->status.left_flipper == left && host->status.right_flipper == !left);
        session_press(host, false);
    }
    tap(160, 10);
    AWAIT(host, host->status.phase == STATUS_PAUSED);
    tap(160, 65); /* Resume */
    AWAIT(host, host->status.phase == STATUS_PLAYING);
    touch(260, 100);
    session_point(host, 260, 200);
    assert_true(host->status.waiting);
    session_press(host, false);
    AWAIT(host, host->status.score > 0);

    session_command(host, "RESET");
    AWAIT(host, host->status.phase == STATUS_ATTRACT);
    tap(160, 80);
    for (session_begin_wait(host); !host->status.tilted; session_keep_waiting(host, "a tilt")) {
        touch(60, 170);
        session_point(host, 130, 170);
        session_press(host, false);
    }
}

/* RetroArch's own bindings stay as they are: right Shift is Select, and Enter is Start. */
CONTROLS_TEST(the_keyboard_option_needs_no_bindings_and_slow_motion_marks_the_score)
{
    /* RetroArch reports slow motion only while it has sound, so not in run-ahead's real frames. */
    session_prepare(host,
                    "audio_driver = \"alsa\"\naudio_device = \"null\"\n" RUN_AHEAD "\"false\"\n");
    session_options(host, "outlane_keyboard = \"enabled\"\n");
    session_start(host, ARGUMENTS(QUICK_TABLE));
    start_game(host, "1");
    check_flipper(host, "Shift_L", true);
    check_flipper(host, RIGHT_SHIFT, false);
    session_tap(host, "e"); /* the hotkey that holds slow motion */
    session_key(host, "Return", true);
    /* A full pull, or the ball may roll back. Run-ahead answers up to three times in a frame. */
    for (int answer = 0; answer < 3 * 90; answer++) {
        assert_true(session_poll(host).waiting);
    }
    session_key(host, "Return", false);
    AWAIT(host, stored_in_file(&host->home, QUICK_TABLE).count > 0);
    ScoreList stored = stored_in_file(&host->home, QUICK_TABLE);
    assert_true(stored.count == 1 && stored.entries[0].marks == SCORE_SLOWED);
}

CONTROLS_TEST(claiming_the_keyboard_frees_the_keys_that_are_hotkeys)
{
    session_prepare(host, "input_auto_game_focus = \"2\"\n");
    session_options(host, "outlane_keyboard = \"enabled\"\n");
    session_start(host, ARGUMENTS(QUICK_TABLE));
    start_game(host, "1");
    session_tap(host, "p");
    AWAIT(host, host->status.phase == STATUS_PAUSED);
}

static void save_quick_table(const char *height)
{
    size_t size = 0;
    char *text = file_read(QUICK_TABLE, &size);
    char *at = strstr(text, "500]");
    require(at);
    memcpy(at, height, 3);
    scratch_write(&host->home, "mine.pinball", text, size);
    free(text);
}

CONTROLS_TEST(make_play_takes_up_an_edit_even_with_settings_from_before_it_could)
{
    static const char options[] = "outlane_resolution = \"320x240\"";
    size_t size = 0;
    session_prepare(host, "");
    /* The tests' settings would otherwise hide play.sh's own file of options. */
    char *settings = file_read(scratch_path(&host->home, "test.cfg").text, &size);
    char *hidden = strstr(settings, "core_options_path");
    require(hidden);
    *hidden = '#';
    scratch_write(&host->home, "test.cfg", settings, size);
    free(settings);
    save_quick_table("500");
    ScratchPath table = scratch_path(&host->home, "mine.pinball");
    session_start_play_script(host, NO_ARGUMENTS);
    session_quit(host);
    scratch_write(&host->home, ".local/share/outlane/retroarch/options.cfg", options,
                  strlen(options));
    session_start_play_script(host, ARGUMENTS(table.text));
    start_game(host, "1");
    save_quick_table("?!?");
    AWAIT(host, host->status.phase == STATUS_ERROR);
    save_quick_table("510");
    AWAIT(host, host->status.phase == STATUS_PAUSED && host->status.size.y == 510);
}
