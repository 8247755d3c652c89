/* Progress through the libretro API: each way of gaining it wrongly, and that it does not. */
#include "base/hash.h"
#include "support/check.h"
#include "support/progress_rig.h"

static uint8_t state[OUTLANE_STATE_SIZE];

TEST(a_demo_earns_nothing)
{
    progress_rig_begin();
    uint64_t shown = 0;
    for (int frame = 0; frame < SECONDS(60); frame++) {
        frontend_run(1);
        shown |= frontend_status().score;
        assert_int_equal(frontend_status().goals_done, 0);
    }
    assert_true(shown >= 1000);
    frontend_close();
    assert_int_equal(scratch_count(&progress_card), 0);
}

TEST(slowed_and_tilt_free_games_are_marked_until_the_feat_is_repeated_without)
{
    static const char *const options[][3] = {{"outlane_speed", "95", "100"},
                                             {"outlane_tilt", "off", "normal"}};
    static const int marks[] = {SCORE_SLOWED, SCORE_TILT_FREE};
    for (int i = 0; i < COUNT_OF(marks); i++) {
        progress_rig_begin();
        for (int game = 0; game < 3; game++) {
            frontend_option(options[i][0], options[i][1 + game % 2]);
            progress_rig_play();
            TableProgress stored = progress_rig_stored();
            assert_int_equal(stored.goal_marks[0], game == 0 ? marks[i] : 0);
            /* Each game scores more than the last. */
            assert_int_equal(stored.best.marks, game == 1 ? 0 : marks[i]);
            assert_true(game > 0 || stored.records[RECORD_MOST_TURNS].marks == marks[i]);
        }
    }
}

static const int guessing_contexts[] = {RETRO_SAVESTATE_CONTEXT_RUNAHEAD_SAME_INSTANCE,
                                        RETRO_SAVESTATE_CONTEXT_ROLLBACK_NETPLAY,
                                        RETRO_SAVESTATE_CONTEXT_UNKNOWN};

TEST(a_guessed_goal_leaves_no_trace)
{
    for (int i = 0; i < COUNT_OF(guessing_contexts); i++) {
        progress_rig_begin();
        frontend.context = guessing_contexts[i];
        frontend_start_game();
        frontend_save(state);
        progress_rig_launch();
        frontend_run(30);
        require(frontend_status().goals_done == 1);
        frontend_restore(state);
        assert_int_equal(frontend_status().goals_done, 0);
        frontend_run(SECONDS(5));
        frontend_close();
        assert_int_equal(scratch_count(&progress_card), 0);
    }
}

TEST(a_goal_that_a_rollback_moves_earlier_still_waits_its_second)
{
    static uint8_t earlier[OUTLANE_STATE_SIZE];
    progress_rig_begin();
    frontend.context = RETRO_SAVESTATE_CONTEXT_ROLLBACK_NETPLAY;
    frontend_start_game();
    frontend_save(state);
    progress_rig_launch();
    frontend_save(earlier);
    frontend_restore(state);
    frontend_run(10);
    progress_rig_launch();
    frontend_restore(earlier);
    frontend_run(SECONDS(1) - 2);
    assert_int_equal(progress_rig_file().size, 0);
    frontend_run(5);
    assert_true(progress_rig_stored().goals & GOAL_PLUNGE);
}

/* A gentle plunge, with or without a guess before each frame that the plunge is the hardest. */
static FileCopy file_after_a_game(int context, int guesses)
{
    progress_rig_begin();
    frontend.context = context;
    frontend_start_game();
    for (int frame = 0; frame < SECONDS(9); frame++) {
        frontend_save(state);
        frontend_hold(OUTLANE_A, guesses);
        frontend_restore(state);
        frontend_hold(frame >= 20 && frame < 65 ? OUTLANE_B : 0, 1);
    }
    progress_rig_check_games(1);
    return progress_rig_file();
}

TEST(guesses_before_every_frame_leave_the_file_as_it_is_without_them)
{
    for (int i = 0; i < COUNT_OF(guessing_contexts); i++) {
        FileCopy straight = file_after_a_game(guessing_contexts[i], 0);
        FileCopy guessed = file_after_a_game(guessing_contexts[i], 12);
        assert_int_equal(guessed.size, straight.size);
        assert_memory_equal(guessed.bytes, straight.bytes, straight.size);
    }
}

TEST(the_second_instance_of_run_ahead_writes_no_progress)
{
    progress_rig_begin();
    frontend.context = RETRO_SAVESTATE_CONTEXT_RUNAHEAD_SAME_BINARY;
    frontend_start_game();
    frontend_save(state);
    frontend_restore(state);
    frontend.output = FRONTEND_NEVER_AUDIO;
    frontend_finish_game();
    frontend_run(SECONDS(3));
    assert_int_equal(frontend_status().goals_done, 2);
    frontend_close();
    assert_int_equal(scratch_count(&progress_card), 0);
}

/* Two games, with a state saved in every frame. Returns a hash of all those states. */
static uint64_t play_as_peer(void)
{
    uint64_t hash = 0;
    for (int frame = 0; frame < 2 * SECONDS(12); frame++) {
        int at = frame % SECONDS(12);
        bool starts = at == 5 || at == SECONDS(10);
        frontend_hold(starts ? OUTLANE_START : at == SECONDS(2) ? OUTLANE_A : 0, 1);
        frontend_save(state);
        hash = hash_bytes(state, sizeof state, hash);
    }
    return hash;
}

TEST(peers_with_different_progress_stay_in_step_and_each_keeps_only_its_own_and_the_shared)
{
    static uint8_t joined[OUTLANE_STATE_SIZE];
    for (int host_games = 0; host_games <= 4; host_games += 4) {
        uint64_t hashes[2];
        for (int is_guest = 0; is_guest <= 1; is_guest++) {
            int own_games = is_guest ? 4 - host_games : host_games;
            progress_rig_begin();
            for (int game = 0; game < own_games; game++) {
                progress_rig_play();
            }
            progress_rig_restart(NULL, NULL);
            frontend_run(3);
            frontend.context = RETRO_SAVESTATE_CONTEXT_ROLLBACK_NETPLAY;
            if (is_guest) {
                frontend_restore(joined);
            } else {
                frontend_save(joined);
            }
            hashes[is_guest] = play_as_peer();
            frontend_close();
            progress_rig_check_games(own_games + 2);
            TableProgress stored = progress_rig_stored();
            assert_int_equal(stored.goals & GOAL_REGULAR, own_games ? GOAL_REGULAR : 0);
            assert_int_equal(__builtin_popcountll(stored.found), own_games ? 3 : 2);
        }
        assert_int_equal(hashes[0], hashes[1]);
    }
}

TEST(someone_elses_state_gives_only_what_its_own_game_earns)
{
    progress_rig_begin();
    for (int game = 0; game < 3; game++) {
        progress_rig_play();
    }
    frontend_start_game();
    frontend_save(state);
    progress_rig_begin();
    frontend_restore(state);
    frontend_finish_game();
    frontend_close();
    progress_rig_check_games(1);
    TableProgress stored = progress_rig_stored();
    assert_true(stored.goals == (GOAL_PLUNGE | GOAL_DRAIN) && stored.found == 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_demo_earns_nothing),
        cmocka_unit_test(slowed_and_tilt_free_games_are_marked_until_the_feat_is_repeated_without),
        cmocka_unit_test(a_guessed_goal_leaves_no_trace),
        cmocka_unit_test(a_goal_that_a_rollback_moves_earlier_still_waits_its_second),
        cmocka_unit_test(guesses_before_every_frame_leave_the_file_as_it_is_without_them),
        cmocka_unit_test(the_second_instance_of_run_ahead_writes_no_progress),
        cmocka_unit_test(
            peers_with_different_progress_stay_in_step_and_each_keeps_only_its_own_and_the_shared),
        cmocka_unit_test(someone_elses_state_gives_only_what_its_own_game_earns),
    };
    return cmocka_run_group_tests(tests, NULL, progress_rig_remove);
}
