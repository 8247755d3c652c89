/* Rules that end a ball or a game, specials and the match, in every kind of game. */
#include "support/check.h"
#include "support/rules_rig.h"
#include "support/tables.h"

#define ENDINGS                                                                                    \
    "{`match`: false, `always`: [{`on`: `target_1`, `do`: `bonus = 700; end_ball`},"               \
    "{`on`: `target_2`, `do`: `end_game`}, {`on`: `sling`, `do`: `special`},"                      \
    "{`on`: `spinner`, `do`: `multiball 3`}, {`on`: `saucer`, `do`: `swallow saucer`}]}"

static RulesRig *begin(const char *rules, GameKind kind, int players)
{
    RulesRig *rig = rules_rig(rules);
    game_start(&rig->game, rig->table, &rig->physics, (GameSetup){kind, .seed = 1}, &rig->events);
    while (rig->game.players < players) {
        require(game_add_player(&rig->game, &rig->events));
    }
    rig_launch(rig);
    return rig;
}

static void await_turn(RulesRig *rig)
{
    for (int frame = 0; rig->game.phase == GAME_BONUS; frame++) {
        require(frame < 10 * FRAMES_PER_SECOND);
        rig_wait(rig, 1.0f / FRAMES_PER_SECOND);
    }
}

TEST(end_ball_ignores_the_ball_save_and_counts_the_bonus_except_in_practice)
{
    for (int kind = 0; kind < KIND_COUNT; kind++) {
        bool practice = kind == KIND_PRACTICE;
        RulesRig *rig = begin(ENDINGS, (GameKind)kind, practice ? 1 : 2);
        rig_hit(rig, "spinner target_1");
        assert_int_equal(rig->game.phase, practice ? GAME_BALL : GAME_BONUS);
        await_turn(rig);
        assert_int_equal(rig->game.scores[0], practice ? 0 : 700);
        assert_int_equal(rig->game.player, !practice && kind != KIND_TIMED);
        assert_int_equal(physics_balls_in_play(&rig->physics), 1);
        assert_true(!rig->game.multiball && rig->seen[EVENT_BALL_SAVED] == 0);
        rules_rig_free(rig);
    }
}

TEST(end_game_puts_out_only_the_player_who_is_up)
{
    RulesRig *rig = begin(ENDINGS, KIND_STANDARD, 3);
    rig_hit(rig, "sling target_2");
    await_turn(rig);
    const int turns[][2] = {{1, 1}, {2, 1}, {1, 2}, {2, 2}, {1, 3}};
    for (int i = 0; i < COUNT_OF(turns); i++) {
        assert_true(rig->game.player == turns[i][0] && rig->game.ball == turns[i][1]);
        rig_launch(rig);
        rig_hit(rig, i == 3 ? "target_2" : "target_1");
        await_turn(rig);
    }
    assert_int_equal(rig->game.phase, GAME_OVER);
    rules_rig_free(rig);
}

TEST(end_game_ends_every_game_that_has_an_end)
{
    for (int kind = 0; kind < KIND_COUNT; kind++) {
        RulesRig *rig = begin(ENDINGS, (GameKind)kind, 1);
        rig_hit(rig, "target_2");
        await_turn(rig);
        assert_int_equal(rig->game.phase,
                         game_kind_is_endless((GameKind)kind) ? GAME_BALL : GAME_OVER);
        rules_rig_free(rig);
    }
}

TEST(a_tilt_that_ends_the_game_still_loses_the_bonus)
{
    char *rules = rules_example_text("endings");
    for (int kind = KIND_STANDARD; kind <= KIND_TIMED; kind++) {
        RulesRig *rig = begin(rules, (GameKind)kind, 1);
        require(game_write(&rig->game, rig->table, "bonus", 900));
        rig_raise(rig, NULL, EVENT_TILT);
        rig_end_ball(rig);
        assert_true(rig->game.phase == GAME_OVER && rig_score(rig) == 0);
        rules_rig_free(rig);
    }
    free(rules);
}

TEST(a_gobble_hole_takes_one_ball_of_a_multiball_and_ends_the_last)
{
    RulesRig *rig = begin(ENDINGS, KIND_STANDARD, 1);
    rig_hit(rig, "spinner");
    rig_wait(rig, 4);
    for (int left = 2; left >= 0; left--) {
        rig_drop(rig, "saucer");
        assert_int_equal(physics_balls_in_play(&rig->physics), left);
        assert_int_equal(rig->game.phase, left > 0 ? GAME_BALL : GAME_BONUS);
    }
    rules_rig_free(rig);

    rig = begin(ENDINGS, KIND_RELAXED, 1);
    rig_drop(rig, "saucer");
    assert_true(rig->game.phase == GAME_BALL && rig->seen[EVENT_BALL_SAVED] == 1);
    rules_rig_free(rig);
}

TEST(a_gobble_holes_message_outlasts_its_ball)
{
    RulesRig *rig = rules_rig_example("endings");
    rig_drop(rig, "saucer");
    rig_wait(rig, 1.1f);
    assert_int_equal(rig->game.phase, GAME_BONUS);
    assert_string_equal(rig_display_text(rig)->headline, "GOBBLED");
    rules_rig_free(rig);
}

TEST(a_special_gives_what_is_worth_having_in_each_kind_of_game)
{
    for (int kind = 0; kind < KIND_COUNT; kind++) {
        bool endless = game_kind_is_endless((GameKind)kind);
        RulesRig *rig = begin(ENDINGS, (GameKind)kind, 1);
        int seconds = game_seconds_left(&rig->game);
        rig_hit(rig, "sling sling sling");
        assert_int_equal(rig->seen[EVENT_SPECIAL], 3);
        assert_int_equal(rig_score(rig), endless ? 15000 : 5000);
        assert_int_equal(rig->game.extra_balls, endless || kind == KIND_TIMED ? 0 : 2);
        assert_int_equal(game_seconds_left(&rig->game) - seconds, kind == KIND_TIMED ? 30 : 0);
        rules_rig_free(rig);
    }
}

TEST(each_player_has_specials_of_their_own)
{
    RulesRig *rig = begin(ENDINGS, KIND_STANDARD, 2);
    rig_hit(rig, "sling sling target_2");
    await_turn(rig);
    rig_launch(rig);
    rig_hit(rig, "sling");
    assert_true(rig->game.player == 1 && rig->game.extra_balls == 1 && rig_score(rig) == 0);
    rules_rig_free(rig);
}

TEST(the_match_cannot_change_the_score_or_start_anything)
{
    RulesRig *rig = rules_rig_playing(
        "{`balls`: 1, `modes`: {`m`: {}}, `always`: {`on`: `match_won match_lost`, "
        "`do`: `score 5; special; start m; add_ball; wait 9; sound knocker; say BYE`}}");
    rig_end_ball(rig);
    assert_true(rig_score(rig) == 0 && rig->game.extra_balls == 0 && rig_value(rig, "m") == 0);
    assert_true(rig->seen[EVENT_SOUND] == 1 && physics_balls_in_play(&rig->physics) == 0);
    rules_rig_free(rig);
}

TEST(one_last_digit_in_ten_wins_a_prize_for_the_next_game)
{
    int prizes = 0;
    RulesRig *rig = rules_rig_example("specials");
    for (int digit = 0; digit < 10; digit++) {
        game_reset(&rig->game, rig->table);
        game_start(&rig->game, rig->table, &rig->physics, (GameSetup){KIND_ONE_BALL}, &rig->events);
        rig->game.scores[0] = digit;
        rig_end_ball(rig);
        game_start(&rig->game, rig->table, &rig->physics, (GameSetup){0}, &rig->events);
        prizes += rig_value(rig, "multiplier") == 2;
    }
    assert_int_equal(prizes, 1);
    rules_rig_free(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(end_ball_ignores_the_ball_save_and_counts_the_bonus_except_in_practice),
        cmocka_unit_test(end_game_puts_out_only_the_player_who_is_up),
        cmocka_unit_test(end_game_ends_every_game_that_has_an_end),
        cmocka_unit_test(a_tilt_that_ends_the_game_still_loses_the_bonus),
        cmocka_unit_test(a_gobble_hole_takes_one_ball_of_a_multiball_and_ends_the_last),
        cmocka_unit_test(a_gobble_holes_message_outlasts_its_ball),
        cmocka_unit_test(a_special_gives_what_is_worth_having_in_each_kind_of_game),
        cmocka_unit_test(each_player_has_specials_of_their_own),
        cmocka_unit_test(the_match_cannot_change_the_score_or_start_anything),
        cmocka_unit_test(one_last_digit_in_ten_wins_a_prize_for_the_next_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
