/* Progress through the libretro API: each way of losing it, and that it does not. */
#define _XOPEN_SOURCE 700

#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/text.h"
#include "game/progress/ledger.h"
#include "support/check.h"
#include "support/progress_rig.h"
#include "support/saved_state.h"
#include "support/stored.h"
#include "support/tables.h"

#define VERSION_AT 4

static uint8_t state[OUTLANE_STATE_SIZE];

static int goals_after_restart(void)
{
    progress_rig_restart(NULL, NULL);
    frontend_run(1);
    return frontend_status().goals_done;
}

/* The file that a new device has after that many games, the first begun after that wait. */
static FileCopy file_after(int games, int wait)
{
    progress_rig_begin();
    frontend_run(wait);
    for (int game = 0; game < games; game++) {
        progress_rig_play();
    }
    frontend_close();
    return progress_rig_file();
}

static void assert_file_is(const FileCopy *expected)
{
    FileCopy file = progress_rig_file();
    assert_int_equal(file.size, expected->size);
    assert_memory_equal(file.bytes, expected->bytes, file.size);
}

TEST(goals_finds_records_and_statistics_build_up_over_restarts)
{
    progress_rig_begin();
    frontend_run(1);
    assert_true(frontend_status().goals_done == 0 && frontend_status().goals == 4);
    frontend_start_game();
    progress_rig_launch();
    assert_int_equal(frontend_status().goals_done, 1);
    uint64_t first = frontend_finish_game();
    TableProgress one = progress_rig_stored();
    assert_int_equal(goals_after_restart(), 2);
    assert_int_equal(progress_rig_play(), first + 1000);
    assert_int_equal(goals_after_restart(), 2);
    progress_rig_play();
    assert_int_equal(goals_after_restart(), 3);
    progress_rig_check_games(3);
    TableProgress three = progress_rig_stored();
    assert_true(one.found == 1 && three.found == 7 && three.best.value == (int64_t)first + 2000);
    assert_true(three.standing.goals_done == 3 && three.standing.medal == MEDAL_BRONZE);
    int64_t turns = one.records[RECORD_TURNS].value;
    assert_true(turns > 0 && three.nearest[3] == turns);
    assert_int_equal(three.records[RECORD_TURNS].value, 3 * turns);
    assert_int_equal(three.records[RECORD_MOST_TURNS].value, turns);
    int64_t seconds = one.statistics[STATISTIC_SECONDS].value;
    assert_true(seconds > 0 && three.statistics[STATISTIC_SECONDS].value == 3 * seconds);
    assert_int_equal(three.statistics[STATISTIC_LONGEST_BALL].value, seconds);
    assert_int_equal(frontend.messages, 0);
}

TEST(a_goal_survives_a_process_that_is_killed_in_mid_ball)
{
    for (int with_states = 0; with_states <= 1; with_states++) {
        progress_rig_begin();
        pid_t child = fork();
        if (child == 0) {
            frontend_start_game();
            if (with_states) {
                frontend_save(state);
            }
            progress_rig_launch();
            frontend_run(with_states ? SECONDS(1) + 2 : 0);
            (void)raise(SIGKILL);
        }
        int ending = 0;
        require(waitpid(child, &ending, 0) == child && WIFSIGNALED(ending));
        assert_int_equal(goals_after_restart(), 1);
        assert_int_equal(progress_rig_stored().found, 1);
    }
}

TEST(quitting_or_resetting_keeps_what_an_unfinished_game_earned)
{
    for (int resets = 0; resets <= 1; resets++) {
        progress_rig_begin();
        frontend_start_game();
        frontend_save(state);
        progress_rig_launch();
        assert_int_equal(progress_rig_file().size, 0);
        if (resets) {
            retro_reset();
            frontend_run(1);
        } else {
            frontend_close();
        }
        TableProgress stored = progress_rig_stored();
        assert_true(stored.goals == GOAL_PLUNGE && stored.records[RECORD_VISITS].value == 1);
        assert_int_equal(stored.statistics[STATISTIC_GAMES].value, 0);
    }
}

TEST(the_file_is_not_written_during_a_ball_that_earns_nothing_new)
{
    FileCopy file = file_after(3, 0);
    progress_rig_begin_with(&file);
    frontend_start_game();
    progress_rig_launch();
    frontend_run(SECONDS(1) + 10);
    require(frontend_status().phase == STATUS_PLAYING);
    assert_file_is(&file);
    frontend_finish_game();
    progress_rig_check_games(4);
}

TEST(a_full_card_is_reported_once_and_the_write_is_tried_again)
{
    FileCopy file = file_after(1, 0);
    progress_rig_restart(NULL, NULL);
    struct rlimit usual;
    require(getrlimit(RLIMIT_FSIZE, &usual) == 0);
    (void)signal(SIGXFSZ, SIG_IGN);
    require(setrlimit(RLIMIT_FSIZE, &(struct rlimit){600, usual.rlim_max}) == 0);
    frontend_start_game();
    progress_rig_launch();
    frontend_run(SECONDS(1) + 10);
    require(setrlimit(RLIMIT_FSIZE, &usual) == 0);
    assert_true(frontend.messages == 1 && strstr(frontend.message, "Cannot save progress"));
    assert_file_is(&file);
    assert_int_equal(scratch_count(&progress_card), 2);
    frontend_close();
    assert_int_equal(progress_rig_stored().found, 3);
}

TEST(any_one_damaged_byte_loses_nothing_and_is_repaired)
{
    FileCopy file = file_after(3, 0);
    for (size_t at = 0; at < file.size; at++) {
        FileCopy damaged = file;
        damaged.bytes[at] ^= (uint8_t)(1 + at % 255);
        ProgressStore store = {0};
        assert_int_equal(progress_file_read(&store, damaged.bytes, file.size), OUTLANE_SCORES_READ);
        assert_int_equal(progress_file_write(&store, damaged.bytes, file.size), file.size);
        assert_memory_equal(damaged.bytes, file.bytes, file.size);
        progress_store_free(&store);
    }
    static const size_t places[] = {0, VERSION_AT, 10, 30, 511, 512 + VERSION_AT, 1023};
    for (int i = 0; i < COUNT_OF(places); i++) {
        FileCopy damaged = file;
        damaged.bytes[places[i]] ^= 0x52;
        progress_rig_begin_with(&damaged);
        assert_true(goals_after_restart() == 3 && frontend.messages == 0);
        assert_file_is(&file);
    }
}

TEST(worse_damage_is_reported_and_what_is_sound_is_kept_beside_a_copy)
{
    FileCopy file = file_after(12, 0);
    size_t run = file.size / 2;
    require(run >= (size_t)2 * PROGRESS_BLOCK_SIZE);
    file.bytes[run - 9] ^= 1;
    file.bytes[2 * run - 9] ^= 1;
    progress_rig_begin_with(&file);
    assert_non_null(strstr(frontend.message, "damaged"));
    assert_int_equal(goals_after_restart(), 3);
    assert_int_equal(progress_rig_stored().found, 7);
    size_t size = 0;
    char *copy = file_read(scratch_path(&progress_card, PROGRESS_FILE ".damaged").text, &size);
    assert_true(size == file.size && memcmp(copy, file.bytes, size) == 0);
    free(copy);
}

TEST(a_file_that_was_cut_in_half_is_whole)
{
    FileCopy file = file_after(3, 0);
    file.size /= 2;
    progress_rig_begin_with(&file);
    assert_true(goals_after_restart() == 3 && frontend.messages == 0);
    progress_rig_check_games(3);
}

TEST(a_newer_releases_file_is_left_exactly_as_it_is)
{
    for (int same_checksum = 0; same_checksum <= 1; same_checksum++) {
        FileCopy file = file_after(1, 0);
        for (size_t at = 0; at < file.size; at += PROGRESS_BLOCK_SIZE) {
            file.bytes[at + VERSION_AT]++;
            if (same_checksum) {
                progress_block_seal(file.bytes + at);
            }
        }
        progress_rig_begin_with(&file);
        assert_non_null(strstr(frontend.message, "newer"));
        progress_rig_play();
        assert_int_equal(frontend_status().goals_done, 2);
        frontend_close();
        assert_file_is(&file);
    }
}

TEST(facts_that_this_release_does_not_know_are_kept)
{
    const Fact later = {77, fact_name(200, 5), 6, 1234567890123};
    FileCopy file = {0};
    ProgressStore store = {0};
    progress_store_raise(&store, later);
    file.size = progress_file_write(&store, file.bytes, sizeof file.bytes);
    progress_store_free(&store);
    progress_rig_begin_with(&file);
    progress_rig_play();
    progress_rig_check_games(1);
    file = progress_rig_file();
    progress_file_read(&store, file.bytes, file.size);
    assert_int_equal(progress_store_value(&store, later), later.value);
    progress_store_free(&store);
}

TEST(rewinding_loses_nothing_and_the_game_counts_once)
{
    static uint8_t past[SECONDS(8)][OUTLANE_STATE_SIZE];
    progress_rig_begin();
    frontend_start_game();
    int frames = 0;
    for (; frontend_status().phase == STATUS_PLAYING; frames++) {
        require(frames < COUNT_OF(past));
        frontend_save(past[frames]);
        frontend_hold(frames == 0 ? OUTLANE_A : 0, 1);
    }
    while (frames-- > 0) {
        frontend_restore(past[frames]);
        frontend_run(1);
        assert_int_equal(frontend_status().goals_done, 2);
    }
    progress_rig_check_games(1);
    int64_t turns = progress_rig_stored().records[RECORD_TURNS].value;
    frontend_finish_game();
    frontend_close();
    progress_rig_check_games(1);
    assert_int_equal(progress_rig_stored().records[RECORD_TURNS].value, turns);
}

TEST(an_older_state_takes_nothing_away_and_plays_as_it_did)
{
    for (int told = 0; told <= 1; told++) {
        progress_rig_begin();
        frontend.refusals[0] = told ? 0 : RETRO_ENVIRONMENT_GET_SAVESTATE_CONTEXT;
        frontend_start_game();
        frontend_save(state);
        uint64_t score = frontend_finish_game();
        progress_rig_sign();
        progress_rig_play();
        progress_rig_play();
        frontend_restore(state);
        assert_int_equal(frontend_status().goals_done, 3);
        assert_int_equal(frontend_finish_game(), score);
        progress_rig_sign();
        progress_rig_check_games(3);
        progress_rig_play();
        progress_rig_check_games(4);
    }
}

TEST(progress_follows_names_through_an_edit)
{
    file_after(2, 0);
    progress_rig_restart("`goals`: {",
                         "`goals`: {`new`: {`title`: `N`, `text`: `N`, `on`: `tilt`},");
    frontend_run(1);
    assert_true(frontend_status().goals_done == 2 && frontend_status().goals == 5);
    progress_rig_restart("`plunge`: {`title`", "`renamed`: {`title`");
    frontend_run(1);
    assert_int_equal(frontend_status().goals_done, 1);
    /* The third game finds the third member, which is now the goby that it has. */
    progress_rig_restart("`goby`: `Goby`, `eel`: `Eel`", "`eel`: `Eel`, `goby`: `Goby`");
    progress_rig_play();
    assert_int_equal(goals_after_restart(), 3);
    assert_int_equal(progress_rig_stored().found, 3);
}

TEST(a_game_that_is_carried_over_an_edit_keeps_its_earnings_by_name)
{
    static const char *const edits[][2] = {
        {"`goals`: {", "`goals`: {`new`: {`title`: `N`, `text`: `N`, `on`: `tilt`},"},
        {"`records`: {", "`records`: {`new`: {`title`: `N`, `on`: `tilt`},"},
        {"`of`: {", "`of`: {`new`: `N`,"},
    };
    FileCopy first = file_after(1, 0);
    for (int i = 0; i < COUNT_OF(edits); i++) {
        progress_rig_begin_with(&first);
        frontend_start_game();
        progress_rig_launch();
        frontend_save(state);
        /* The game is known only from its state. */
        progress_rig_begin_with(&first);
        progress_rig_restart(edits[i][0], edits[i][1]);
        frontend_restore(state);
        frontend_run(1);
        frontend_tap(frontend_status().phase == STATUS_PAUSED ? OUTLANE_B : 0);
        frontend_await_phase(STATUS_PLAYING, SECONDS(2));
        frontend_finish_game();
        progress_rig_sign();
        assert_int_equal(frontend_status().goals_done, 2);
        progress_rig_check_games(2);
        assert_int_equal(progress_rig_stored().found, 3);
    }
}

/* The core reads the file again before it writes, so a file that is put in its place is merged. */
static FileCopy merged(const FileCopy *own, const FileCopy *other)
{
    progress_rig_begin_with(own);
    scratch_write(&progress_card, PROGRESS_FILE, other->bytes, other->size);
    frontend_close();
    return progress_rig_file();
}

TEST(merging_two_devices_keeps_both_and_counts_shared_games_once)
{
    FileCopy shared = file_after(2, 0);
    FileCopy devices[2];
    for (int i = 0; i < 2; i++) {
        progress_rig_begin_with(&shared);
        frontend_run(10 * i);
        for (int game = 0; game < 1 + 2 * i; game++) {
            progress_rig_play();
        }
        devices[i] = progress_rig_file();
    }
    FileCopy both = merged(&devices[0], &devices[1]);
    progress_rig_check_games(2 + 1 + 3);
    merged(&devices[1], &devices[0]);
    assert_file_is(&both);
    merged(&both, &shared);
    assert_file_is(&both);
}

TEST(two_files_joined_end_to_end_are_merged)
{
    FileCopy file = file_after(1, 0);
    FileCopy other = file_after(2, 9);
    memcpy(file.bytes + file.size, other.bytes, other.size);
    file.size += other.size;
    progress_rig_begin_with(&file);
    assert_int_equal(frontend.messages, 0);
    frontend_close();
    progress_rig_check_games(3);
}

TEST(the_first_releases_progress_file_opens_whole_and_is_written_the_same)
{
    FileCopy file = {0};
    char *bytes = file_read("tests/fixtures/progress-1/" PROGRESS_FILE, &file.size);
    memcpy(file.bytes, bytes, file.size);
    free(bytes);
    progress_rig_begin_with(&file);
    assert_int_equal(goals_after_restart(), 3);
    assert_file_is(&file);
    progress_rig_check_games(3);
    TableProgress stored = progress_rig_stored();
    assert_true(stored.found == 7 && stored.standing.medal == MEDAL_BRONZE);
    assert_true(stored.records[RECORD_MOST_TURNS].value > 0 && stored.nearest[3] > 0);
}

TEST(release_1s_scores_open_whole_and_win_their_medal)
{
    progress_rig_begin();
    size_t size = 0;
    char *scores = file_read("tests/fixtures/version-1.srm", &size);
    scratch_write(&progress_card, SCORE_FILE, scores, size);
    progress_rig_restart("`test-lasting`", "`table-6636e48d08d58-4e01`");
    frontend_run(1);
    assert_int_equal(frontend_status().best, 11900);
    frontend_close();
    size_t size_now = 0;
    char *now = file_read(scratch_path(&progress_card, SCORE_FILE).text, &size_now);
    assert_true(size_now == size && memcmp(now, scores, size) == 0);
    free(now);
    free(scores);
    FileCopy file = progress_rig_file();
    ProgressStore store = {0};
    progress_file_read(&store, file.bytes, file.size);
    assert_int_equal(ledger_totals(&store).stars, 1);
    progress_store_free(&store);
}

TEST(a_state_holds_the_earnings_of_a_table_at_every_limit_in_a_thousand_bytes)
{
    static char json[16384];
    json[0] = '\0';
    text_append(json, sizeof json,
                "{`format`: 2, `elements`: [{`type`: `cabinet`}, {`type`: "
                "`lower_playfield`}], `rules`: {`always`: [");
    for (int i = 0; i < MAX_HIGHLIGHTS + 1; i++) {
        text_append(json, sizeof json, "{`on`: `ball_start`, `do`: `celebrate medium M%d`},", i);
    }
    text_append(json, sizeof json, "], `goals`: {");
    for (int i = 0; i < MAX_GOALS; i++) {
        text_append(json, sizeof json, "`g%d`: {`title`: `T`, `text`: `T`, `on`: `ball_start`},",
                    i);
    }
    text_append(json, sizeof json, "}, `records`: {");
    for (int i = 0; i < MAX_RECORDS; i++) {
        text_append(json, sizeof json, "`r%d`: {`title`: `T`, `best`: 9000000000000},", i);
    }
    text_append(json, sizeof json, "}, `collections`: {`all`: {`title`: `T`, `of`: {");
    for (int i = 0; i < MAX_COLLECTIBLES; i++) {
        text_append(json, sizeof json, "`m%d`: `M`,", i);
    }
    text_append(json, sizeof json, "}}}}}");
    progress_rig_begin();
    frontend_load_text(json);
    frontend_start_game();
    frontend_save(state);
    frontend_restore(state);
    assert_int_equal(frontend_status().goals_done, MAX_GOALS);
    assert_between(saved_chunk(state, "EARN").size, 800, 1000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(goals_finds_records_and_statistics_build_up_over_restarts),
        cmocka_unit_test(a_goal_survives_a_process_that_is_killed_in_mid_ball),
        cmocka_unit_test(quitting_or_resetting_keeps_what_an_unfinished_game_earned),
        cmocka_unit_test(the_file_is_not_written_during_a_ball_that_earns_nothing_new),
        cmocka_unit_test(a_full_card_is_reported_once_and_the_write_is_tried_again),
        cmocka_unit_test(any_one_damaged_byte_loses_nothing_and_is_repaired),
        cmocka_unit_test(worse_damage_is_reported_and_what_is_sound_is_kept_beside_a_copy),
        cmocka_unit_test(a_file_that_was_cut_in_half_is_whole),
        cmocka_unit_test(a_newer_releases_file_is_left_exactly_as_it_is),
        cmocka_unit_test(facts_that_this_release_does_not_know_are_kept),
        cmocka_unit_test(rewinding_loses_nothing_and_the_game_counts_once),
        cmocka_unit_test(an_older_state_takes_nothing_away_and_plays_as_it_did),
        cmocka_unit_test(progress_follows_names_through_an_edit),
        cmocka_unit_test(a_game_that_is_carried_over_an_edit_keeps_its_earnings_by_name),
        cmocka_unit_test(merging_two_devices_keeps_both_and_counts_shared_games_once),
        cmocka_unit_test(two_files_joined_end_to_end_are_merged),
        cmocka_unit_test(the_first_releases_progress_file_opens_whole_and_is_written_the_same),
        cmocka_unit_test(release_1s_scores_open_whole_and_win_their_medal),
        cmocka_unit_test(a_state_holds_the_earnings_of_a_table_at_every_limit_in_a_thousand_bytes),
    };
    return cmocka_run_group_tests(tests, NULL, progress_rig_remove);
}
