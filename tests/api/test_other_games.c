/* The other kinds of game through the libretro API: each has its own scores, and earns its due. */
#include "game/score_store.h"
#include "shell/game_choice.h"
#include "support/check.h"
#include "support/progress_rig.h"
#include "support/stored.h"
#include "support/tables.h"

static uint8_t state[OUTLANE_STATE_SIZE];

/* From attract mode. Practice is free play, in which the rules run. */
static void start(GameKind kind)
{
    frontend_run(1);
    frontend_tap(OUTLANE_B);
    for (int row = game_row_of(KIND_STANDARD); row < game_row_of(kind); row++) {
        frontend_tap(OUTLANE_DOWN);
    }
    frontend_tap(OUTLANE_B);
    if (kind == KIND_PRACTICE) {
        frontend_tap(OUTLANE_LEFT);
        frontend_tap(OUTLANE_B);
    }
    require(frontend_status().phase == STATUS_PLAYING);
}

static void launch_for(int frames)
{
    for (int frame = 0; frame < frames; frame++) {
        frontend_hold(frontend_status().waiting && frame % 2 ? OUTLANE_A : 0, 1);
    }
}

static ScoreList listed(GameKind kind)
{
    static ScoreStore store;
    store = (ScoreStore){0};
    if (scratch_has(&progress_card, SCORE_FILE)) {
        size_t size = 0;
        char *image = file_read(scratch_path(&progress_card, SCORE_FILE).text, &size);
        score_store_read(&store, (const uint8_t *)image, size);
        free(image);
    }
    Table *table = table_from_file(LASTING_TABLE);
    ScoreList list = score_store_get(&store, game_kind_score_key(table, kind));
    table_free(table);
    return list;
}

static void assert_only_score(GameKind kind, uint64_t score)
{
    ScoreList list = listed(kind);
    assert_int_equal(list.count, 1);
    assert_int_equal(list.entries[0].points, score);
}

TEST(each_kind_has_its_own_list_and_best_stays_the_standard_games)
{
    static const GameKind kinds[] = {KIND_FIVE_BALLS, KIND_ONE_BALL, KIND_TIMED};
    uint64_t scores[COUNT_OF(kinds)];
    progress_rig_begin();
    uint64_t standard = progress_rig_play();
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        progress_rig_restart(NULL, NULL);
        start(kinds[i]);
        scores[i] = frontend_finish_game();
        assert_true(scores[i] > standard && frontend_status().phase == STATUS_INITIALS);
        progress_rig_sign();
        assert_int_equal(frontend_status().best, standard);
    }
    assert_only_score(KIND_STANDARD, standard);
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        assert_only_score(kinds[i], scores[i]);
        assert_true(listed(kinds[i]).entries[0].named);
    }
    TableProgress stored = progress_rig_stored();
    assert_true(stored.best.value == (int64_t)standard && (stored.goals & GOAL_REGULAR));
    assert_int_equal(stored.statistics[STATISTIC_GAMES].value, 4);
    assert_between(stored.statistics[STATISTIC_LONGEST_GAME].value, 180, 181);
}

TEST(a_state_keeps_its_kind_of_game_and_its_clock)
{
    progress_rig_begin();
    start(KIND_TIMED);
    launch_for(SECONDS(200));
    frontend_save(state);
    uint64_t score = frontend_finish_game();
    progress_rig_begin();
    frontend_restore(state);
    assert_int_equal(frontend_finish_game(), score);
    assert_only_score(KIND_TIMED, score);
    assert_int_equal(listed(KIND_STANDARD).count, 0);
}

TEST(a_relaxed_game_earns_finds_and_totals_but_no_goals_and_is_listed_as_it_goes)
{
    progress_rig_begin();
    start(KIND_RELAXED);
    launch_for(SECONDS(120));
    require(frontend_status().phase == STATUS_PLAYING);
    assert_true(listed(KIND_RELAXED).count == 1 && progress_rig_stored().found != 0);
    frontend_tap(OUTLANE_SELECT);
    frontend_tap(OUTLANE_DOWN);
    uint64_t score = frontend_status().score;
    frontend_tap(OUTLANE_B);
    frontend_await_phase(STATUS_INITIALS, SECONDS(1));
    progress_rig_sign();
    assert_only_score(KIND_RELAXED, score);
    assert_true(frontend_status().best == 0 && frontend_status().goals_done == 0);
    TableProgress stored = progress_rig_stored();
    assert_true(stored.goals == 0 && stored.standing.medal == MEDAL_NONE);
    assert_true(stored.records[RECORD_TURNS].value > 0 &&
                stored.records[RECORD_MOST_TURNS].value == 0);
    assert_int_equal(stored.statistics[STATISTIC_GAMES].value, 1);
}

TEST(practice_earns_nothing_and_leaves_nothing_to_the_next_game)
{
    progress_rig_begin();
    uint64_t first_score = progress_rig_play();
    progress_rig_begin();
    start(KIND_PRACTICE);
    launch_for(SECONDS(30));
    assert_true(frontend_status().phase == STATUS_PLAYING && frontend_status().score >= 1000);
    assert_int_equal(frontend_status().goals_done, 0);
    retro_reset();
    frontend_run(SECONDS(2));
    assert_int_equal(scratch_count(&progress_card), 0);
    assert_int_equal(progress_rig_play(), first_score);
    progress_rig_check_games(1);
}

TEST(peers_with_different_lists_stay_in_step_through_another_kind_of_game)
{
    static uint8_t ends[2][OUTLANE_STATE_SIZE];
    for (int is_guest = 0; is_guest <= 1; is_guest++) {
        progress_rig_begin();
        if (is_guest) {
            start(KIND_ONE_BALL);
            frontend_finish_game();
            progress_rig_sign();
        }
        frontend.context = RETRO_SAVESTATE_CONTEXT_ROLLBACK_NETPLAY;
        if (is_guest) {
            frontend_restore(state);
        } else {
            frontend_run(7);
            frontend_save(state);
        }
        start(KIND_ONE_BALL);
        frontend_finish_game();
        progress_rig_sign();
        frontend_save(ends[is_guest]);
        assert_int_equal(listed(KIND_ONE_BALL).count, 1 + is_guest);
    }
    assert_memory_equal(ends[0], ends[1], sizeof ends[0]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_kind_has_its_own_list_and_best_stays_the_standard_games),
        cmocka_unit_test(a_state_keeps_its_kind_of_game_and_its_clock),
        cmocka_unit_test(
            a_relaxed_game_earns_finds_and_totals_but_no_goals_and_is_listed_as_it_goes),
        cmocka_unit_test(practice_earns_nothing_and_leaves_nothing_to_the_next_game),
        cmocka_unit_test(peers_with_different_lists_stay_in_step_through_another_kind_of_game),
    };
    return cmocka_run_group_tests(tests, NULL, progress_rig_remove);
}
