/* Locks are each player's own, and a multiball mode has a grace. */
#include "support/check.h"
#include "support/rules_rig.h"
#include "support/tables.h"

#define FRENZY "`modes`: {`frenzy`: {`multiball`: 2}}"
#define GRACE_RULES                                                                                \
    "{`ball_save`: 0, `variables`: {`stops`: 0, `ends`: 0}, " FRENZY ", `always`: ["               \
    "{`on`: `target_1`, `do`: `start frenzy`}, {`on`: `target_2`, `do`: `add_ball`},"              \
    "{`on`: `frenzy.stop`, `do`: `stops += 1`}, {`on`: `multiball_end`, `do`: `ends += 1`}]}"

static int locked(const RulesRig *rig)
{
    return physics_balls_in(&rig->physics, table_element(rig->table, "lock"));
}

static RulesRig *two_players(const char *rules)
{
    RulesRig *rig = rules_rig(rules);
    require(game_add_player(&rig->game, &rig->events));
    rig_launch(rig);
    return rig;
}

static void lock_balls(RulesRig *rig, int count)
{
    for (int i = 0; i < count; i++) {
        rig_drop(rig, "lock");
        rig_launch(rig);
    }
}

static void pass_turn(RulesRig *rig)
{
    rig_end_ball(rig);
    rig_launch(rig);
}

TEST(another_players_locked_balls_do_not_cost_a_multiball)
{
    RulesRig *rig = two_players(
        "{`variables`: {`locked`: 0}, `modes`: {`frenzy`: {`multiball`: 3}}, `always`: {`while`: "
        "`not multiball`, `shoot`: `lock`, `activate`: `lock`, `do`: [`locked += 1`, `if locked == "
        "3: locked = 0; wait 2; start frenzy`]}}");
    for (int player = 0; player < 2; player++) {
        lock_balls(rig, 2);
        pass_turn(rig);
    }
    rig_drop(rig, "lock");
    rig_wait(rig, 1.9f);
    assert_int_equal(rig->seen[EVENT_EJECT], 0);
    rig_wait(rig, 0.2f);
    assert_int_equal(rig_value(rig, "frenzy"), 1);
    assert_int_equal(physics_balls_in_play(&rig->physics), 3);
    rules_rig_free(rig);
}

TEST(each_player_finds_the_lock_as_they_left_it)
{
    RulesRig *rig =
        two_players("{`always`: [{`activate`: `lock`}, {`on`: `target_1`, `do`: `multiball 2`}]}");
    lock_balls(rig, 3);
    pass_turn(rig);
    assert_int_equal(locked(rig), 0);
    rig_hit(rig, "target_1");
    assert_int_equal(physics_balls_in_play(&rig->physics), 2);
    pass_turn(rig);
    assert_int_equal(locked(rig), 3);
    assert_int_equal(physics_balls_in_play(&rig->physics), 1);
    rules_rig_free(rig);
}

TEST(a_full_lock_keeps_the_ball_through_the_wait_that_it_begins)
{
    RulesRig *rig = rules_rig_playing(
        "{`variables`: {`locked`: 0}, `modes`: {`frenzy`: {`multiball`: 4}}, `always`: {`while`: "
        "`locked < 4`, `shoot`: `lock`, `activate`: `lock`, `do`: [`locked += 1`, `if locked == "
        "4: wait 2; start frenzy`]}}");
    lock_balls(rig, 3);
    rig_drop(rig, "lock");
    rig_wait(rig, 1.9f);
    assert_int_equal(rig->seen[EVENT_EJECT], 0);
    rig_wait(rig, 2.5f);
    assert_true(rig_value(rig, "frenzy") && rig->seen[EVENT_EJECT] == 4);
    rules_rig_free(rig);
}

static RulesRig *down_to_one_ball(void)
{
    RulesRig *rig = rules_rig_playing(GRACE_RULES);
    rig_hit(rig, "target_1");
    rig_wait(rig, 2);
    rig_drop(rig, "drain");
    return rig;
}

TEST(a_ball_added_within_the_grace_keeps_the_mode_going)
{
    RulesRig *rig = down_to_one_ball();
    rig_wait(rig, 1.0f / 3);
    rig_hit(rig, "target_2");
    rig_wait(rig, 5);
    assert_int_equal(rig_value(rig, "frenzy"), 1);
    assert_int_equal(rig_value(rig, "stops") + rig_value(rig, "ends"), 0);
    rig_drop(rig, "drain");
    rig_wait(rig, 1.9f);
    assert_int_equal(rig_value(rig, "frenzy"), 1);
    rig_wait(rig, 0.2f);
    assert_true(rig_value(rig, "stops") == 1 && rig_value(rig, "ends") == 1);
    rules_rig_free(rig);
}

TEST(losing_the_last_ball_ends_the_grace)
{
    RulesRig *rig = down_to_one_ball();
    assert_int_equal(rig_value(rig, "stops"), 0);
    rig_drop(rig, "drain");
    assert_int_equal(rig->game.phase, GAME_BONUS);
    assert_true(rig_value(rig, "stops") == 1 && rig_value(rig, "ends") == 1);
    rules_rig_free(rig);
}

TEST(a_multiball_mode_started_within_the_grace_begins_afresh)
{
    RulesRig *rig = down_to_one_ball();
    assert_int_equal(rig_value(rig, "stops"), 0);
    rig_hit(rig, "target_1");
    rig_wait(rig, 5);
    assert_true(rig_value(rig, "frenzy") == 1 && rig_value(rig, "stops") == 1);
    assert_int_equal(physics_balls_in_play(&rig->physics), 2);
    rules_rig_free(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(another_players_locked_balls_do_not_cost_a_multiball),
        cmocka_unit_test(each_player_finds_the_lock_as_they_left_it),
        cmocka_unit_test(a_full_lock_keeps_the_ball_through_the_wait_that_it_begins),
        cmocka_unit_test(a_ball_added_within_the_grace_keeps_the_mode_going),
        cmocka_unit_test(losing_the_last_ball_ends_the_grace),
        cmocka_unit_test(a_multiball_mode_started_within_the_grace_begins_afresh),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
