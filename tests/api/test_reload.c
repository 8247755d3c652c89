/* The Reload Edited Table option: a saved change is taken up, and the game goes on. */
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "support/check.h"
#include "support/frontend.h"
#include "support/stored.h"
#include "support/tables.h"

#define HALF_A_SECOND 30

static Scratch folder;

static int remove_folder(void **fixture)
{
    (void)fixture;
    frontend_close();
    scratch_remove(&folder);
    return 0;
}

/* Saves the quick table with one piece of text replaced. */
static void save(const char *old, const char *replacement)
{
    size_t size = 0;
    char edited[2000];
    char *text = file_read(QUICK_TABLE, &size);
    const char *at = strstr(text, old);
    require(at);
    text_format(edited, sizeof edited, "%.*s%s%s", (int)(at - text), text, replacement,
                at + strlen(old));
    scratch_write(&folder, "mine.pinball", edited, strlen(edited));
    free(text);
}

/* Leaves a game paused, and returns its score. */
static uint64_t begin(const char *reload)
{
    folder = scratch_create();
    save("", "");
    frontend_init();
    frontend.output = 0;
    frontend_option("outlane_reload", reload);
    frontend_load_file(scratch_path(&folder, "mine.pinball").text);
    frontend_start_game();
    frontend_hold(OUTLANE_A, 10);
    frontend_tap(OUTLANE_SELECT);
    assert_true(frontend_status().score > 0);
    return frontend_status().score;
}

static void check_game(uint64_t score, int height)
{
    assert_int_equal(frontend_status().phase, STATUS_PAUSED);
    assert_int_equal(frontend_status().score, score);
    assert_near(frontend_status().size.y, height, 0);
}

TEST(an_edit_is_taken_up_within_half_a_second_only_if_the_option_is_on)
{
    uint64_t score = begin("disabled");
    save("500]", "510]");
    frontend_run(2 * HALF_A_SECOND);
    check_game(score, 500);
    frontend_option("outlane_reload", "enabled");
    frontend_run(HALF_A_SECOND);
    check_game(score, 510);
    frontend_tap(OUTLANE_B);
    frontend_await_phase(STATUS_PLAYING, 100);
    assert_int_equal(frontend.messages, 0);
}

TEST(each_error_is_shown_once_and_the_game_goes_on_when_it_is_mended)
{
    uint64_t score = begin("enabled");
    static const char *const mistakes[] = {"wide]", "500"};
    for (int i = 0; i < COUNT_OF(mistakes); i++) {
        save("500]", mistakes[i]);
        frontend_run(4 * HALF_A_SECOND);
        assert_int_equal(frontend_status().phase, STATUS_ERROR);
        assert_int_equal(frontend.messages, i + 1);
    }
    save("500]", "520]");
    frontend_run(HALF_A_SECOND);
    check_game(score, 520);
}

TEST(a_file_that_is_missing_or_empty_as_it_is_saved_changes_nothing)
{
    uint64_t score = begin("enabled");
    require(remove(scratch_path(&folder, "mine.pinball").text) == 0);
    frontend_run(HALF_A_SECOND);
    scratch_write(&folder, "mine.pinball", "", 0);
    frontend_run(HALF_A_SECOND);
    check_game(score, 500);
    assert_int_equal(frontend.messages, 0);
}

TEST(a_new_id_or_a_restart_starts_afresh)
{
    begin("enabled");
    save("test-quick", "another");
    frontend_run(HALF_A_SECOND);
    assert_int_equal(frontend_status().phase, STATUS_ATTRACT);
    assert_true(frontend.messages == 1 && strstr(frontend.message, "another id"));

    save("", "");
    frontend_run(HALF_A_SECOND);
    frontend_start_game();
    save("500]", "wide]");
    frontend_run(HALF_A_SECOND);
    retro_reset();
    save("", "");
    frontend_run(HALF_A_SECOND);
    assert_int_equal(frontend_status().phase, STATUS_ATTRACT);
}

TEST(run_ahead_never_has_its_state_refused_and_netplay_keeps_its_table)
{
    static uint8_t state[OUTLANE_STATE_SIZE];
    uint64_t score = begin("enabled");
    frontend.context = RETRO_SAVESTATE_CONTEXT_RUNAHEAD_SAME_INSTANCE;
    for (int guesses = 1; guesses <= 3; guesses++) {
        save("500]", guesses % 2 ? "510]" : "520]");
        for (int frame = 0; frame < HALF_A_SECOND; frame++) {
            frontend_run(1);
            frontend_save(state);
            frontend_run(guesses);
            frontend_restore(state);
        }
        check_game(score, guesses % 2 ? 510 : 520);
    }
    frontend.context = RETRO_SAVESTATE_CONTEXT_ROLLBACK_NETPLAY;
    frontend_save(state);
    save("500]", "530]");
    frontend_run(2 * HALF_A_SECOND);
    check_game(score, 510);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(an_edit_is_taken_up_within_half_a_second_only_if_the_option_is_on,
                                  remove_folder),
        cmocka_unit_test_teardown(each_error_is_shown_once_and_the_game_goes_on_when_it_is_mended,
                                  remove_folder),
        cmocka_unit_test_teardown(a_file_that_is_missing_or_empty_as_it_is_saved_changes_nothing,
                                  remove_folder),
        cmocka_unit_test_teardown(a_new_id_or_a_restart_starts_afresh, remove_folder),
        cmocka_unit_test_teardown(run_ahead_never_has_its_state_refused_and_netplay_keeps_its_table,
                                  remove_folder),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
