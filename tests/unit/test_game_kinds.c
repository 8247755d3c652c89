/* How each kind of game begins, goes on and ends. */
#include <string.h>

#include "game/machine.h"
#include "support/check.h"
#include "support/rules_rig.h"
#include "support/tables.h"

#define PLAIN                                                                                      \
    "{`ball_save`: 0, `match`: false, `always`: [{`on`: `sling`, `do`: `bonus += 1000`}, {`on`: "  \
    "`spinner`, `do`: `extra_ball`}]}"

static RulesRig *begin(const char *rules, GameKind kind)
{
    RulesRig *rig = rules_rig(rules);
    game_start(&rig->game, rig->table, &rig->physics, (GameSetup){kind}, &rig->events);
    return rig;
}

static int balls_played(const char *rules, GameKind kind)
{
    RulesRig *rig = begin(rules, kind);
    int balls = 0;
    for (; balls < 20 && rig->game.phase == GAME_BALL; balls++) {
        rig_launch(rig);
        rig_end_ball(rig);
    }
    rules_rig_free(rig);
    return balls;
}

TEST(the_kinds_have_their_balls_and_never_repeat_the_standard_game)
{
    assert_int_equal(balls_played(PLAIN, KIND_STANDARD), 3);
    assert_int_equal(balls_played(PLAIN, KIND_FIVE_BALLS), 5);
    assert_int_equal(balls_played(PLAIN, KIND_ONE_BALL), 1);
    assert_int_equal(balls_played(PLAIN, KIND_TIMED), 20);
    assert_int_equal(balls_played("{`balls`: 5, `ball_save`: 0}", KIND_STANDARD), 5);
    assert_int_equal(balls_played("{`balls`: 5, `ball_save`: 0}", KIND_FIVE_BALLS), 3);
    assert_int_equal(balls_played("{`balls`: 1, `ball_save`: 0}", KIND_ONE_BALL), 3);
}

TEST(each_player_of_a_timed_game_has_three_minutes_of_play_and_keeps_the_last_bonus)
{
    RulesRig *rig = begin(PLAIN, KIND_TIMED);
    require(game_add_player(&rig->game, &rig->events));
    for (int player = 0; player < 2; player++) {
        rig_wait(rig, 5);
        assert_true(rig->game.player == player && game_seconds_left(&rig->game) == 180);
        rig_launch(rig);
        rig_wait(rig, 100);
        rig_end_ball(rig);
        assert_true(rig->game.player == player && rig->game.ball == 1);
        rig_launch(rig);
        rig_hit(rig, "sling");
        rig_wait(rig, 79);
        assert_true(rig->physics.powered);
        rig_wait(rig, 1.5f);
        assert_false(rig->physics.powered || game_shows_tilt(&rig->game));
        assert_string_equal(rig_display_text(rig)->headline, "TIME UP");
        rig_hit(rig, "sling bumper_1");
        rig_end_ball(rig);
        assert_int_equal(rig->game.scores[player], 1000);
    }
    assert_int_equal(rig->game.phase, GAME_OVER);
    assert_int_equal(rig->seen[EVENT_COUNTDOWN], 10);
    rules_rig_free(rig);
}

TEST(in_a_timed_game_an_extra_ball_is_time_and_a_tilt_costs_only_the_bonus)
{
    RulesRig *rig = begin(PLAIN, KIND_TIMED);
    rig_launch(rig);
    rig_hit(rig, "spinner sling");
    assert_true(game_seconds_left(&rig->game) == 195 && rig->game.extra_balls == 0);
    rig_raise(rig, NULL, EVENT_TILT);
    assert_true(game_shows_tilt(&rig->game));
    rig_end_ball(rig);
    assert_true(rig->game.phase == GAME_BALL && rig_score(rig) == 0);
    rules_rig_free(rig);
}

TEST(a_relaxed_game_saves_quick_drains_takes_turns_and_ends_only_when_asked)
{
    RulesRig *rig = begin(PLAIN, KIND_RELAXED);
    require(game_add_player(&rig->game, &rig->events));
    rig_launch(rig);
    for (int drain = 1; drain <= 3; drain++) {
        rig_drop(rig, "drain");
        rig_wait(rig, 4);
        assert_int_equal(rig->seen[EVENT_BALL_SAVED], drain);
    }
    for (int turn = 0; turn < 12; turn++) {
        assert_true(rig->game.phase == GAME_BALL && rig->game.player == turn % 2);
        rig_hit(rig, "bumper_1");
        rig_wait(rig, RELAXED_SAVE_SECONDS + 3);
        rig_end_ball(rig);
        rig_launch(rig);
    }
    game_finish(&rig->game, rig->table, &rig->physics, &rig->events);
    assert_true(rig->game.phase == GAME_OVER && rig->game.earnings.finished);
    assert_true(rig->game.scores[1] == 600 && physics_balls_in_play(&rig->physics) == 0);
    rules_rig_free(rig);
}

/* Shakes the table for five seconds. */
static Machine shaken(const Table *table, GameKind kind)
{
    OutlanePlayOptions options = outlane_default_options().play;
    Machine machine;
    Events events = {0};
    machine_init(&machine, table);
    machine_start_game(&machine, table, (GameSetup){kind}, &events);
    for (int frame = 0; frame < 5 * FRAMES_PER_SECOND && !machine.game.tilted; frame++) {
        OutlanePad pad = {.buttons = frame % 20 < 5 ? OUTLANE_LEFT : 0};
        events.count = 0;
        machine_step(&machine, table, &options, pad, (OutlaneSensor){0}, MOTION_ALL, &events);
    }
    return machine;
}

TEST(a_relaxed_game_is_slower_and_cannot_be_tilted)
{
    Table *table = table_from_file("tests/tables/modern.pinball");
    assert_true(shaken(table, KIND_STANDARD).game.tilted);
    Machine relaxed = shaken(table, KIND_RELAXED);
    assert_false(relaxed.game.tilted);
    assert_near(relaxed.game.clock, 4 * STEPS_PER_SECOND, STEPS_PER_FRAME);
    table_free(table);
}

TEST(in_practice_a_mode_outlasts_a_drain_and_a_ball_can_be_placed)
{
    RulesRig *rig = begin("{`ball_save`: 0, `modes`: {`chase`: {}}}", KIND_PRACTICE);
    assert_false(game_add_player(&rig->game, &rig->events));
    require(game_start_mode(&rig->game, rig->table, &rig->physics, "chase", &rig->events));
    rig_launch(rig);
    rig_drop(rig, "drain");
    rig_wait(rig, 3);
    assert_true(rig_value(rig, "chase") && physics_ball_waiting(&rig->physics, rig->table));
    int slot = game_place_ball(&rig->game, rig->table, &rig->physics, vec(200, 500), vec(0, 9),
                               NONE, &rig->events);
    assert_true(slot != NONE && rig->physics.balls[slot].at.x == 200);
    rig_wait(rig, 3);
    assert_int_equal(physics_balls_in_play(&rig->physics), 1);
    rules_rig_free(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_kinds_have_their_balls_and_never_repeat_the_standard_game),
        cmocka_unit_test(
            each_player_of_a_timed_game_has_three_minutes_of_play_and_keeps_the_last_bonus),
        cmocka_unit_test(in_a_timed_game_an_extra_ball_is_time_and_a_tilt_costs_only_the_bonus),
        cmocka_unit_test(a_relaxed_game_saves_quick_drains_takes_turns_and_ends_only_when_asked),
        cmocka_unit_test(a_relaxed_game_is_slower_and_cannot_be_tilted),
        cmocka_unit_test(in_practice_a_mode_outlasts_a_drain_and_a_ball_can_be_placed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
