/* A plunge counts only once the ball has left the shooter lane. */
#include "support/check.h"
#include "support/machine_rig.h"
#include "support/pinned_game.h"

/* Frames for which the rod is drawn. */
#define WEAK 22
#define FULL 70
#define COUNTING_RULES                                                                             \
    "{`variables`: {`launches`: 0}, `timers`: {`clock`: {`seconds`: 5, `auto_start`: true}}, "     \
    "`always`: {`on`: `launch`, `do`: `launches += 1`}}"

static void plunge_and_roll_back(MachineRig *rig, int frames)
{
    machine_rig_plunge(rig, frames);
    machine_rig_wait(rig, 5);
    require(physics_ball_waiting(&rig->machine.physics, rig->table));
}

TEST(short_plunges_leave_the_ball_save_whole)
{
    MachineRig *rig = machine_rig_release_1("patent-pending");
    plunge_and_roll_back(rig, WEAK);
    plunge_and_roll_back(rig, WEAK);
    machine_rig_plunge(rig, FULL);
    machine_rig_await(rig, EVENT_DRAIN, 12);
    assert_int_equal(rig->seen[EVENT_BALL_SAVED], 1);
    machine_rig_free(rig);
}

/* Patent Pending's lane curves, and Tidepool has the mask model. */
TEST(no_plunge_that_rolls_back_counts_on_any_table)
{
    for (int i = 0; i < PINNED_TABLE_COUNT; i++) {
        MachineRig *rig = machine_rig_release_1(pinned_tables[i].name);
        GameState *game = &rig->machine.game;
        int whole_save = game->save_left;
        int frames = 6;
        for (; rig->seen[EVENT_HIT] == 0; frames += 2) {
            assert_true(game_can_add_player(game));
            assert_int_equal(game->save_left, whole_save);
            machine_rig_plunge(rig, frames);
            machine_rig_wait(rig, 5);
        }
        assert_true(frames > 12 && !game_can_add_player(game));
        machine_rig_free(rig);
    }
}

TEST(rules_and_timers_wait_for_the_plunge_that_gets_out_and_then_count_from_it)
{
    MachineRig *rig = machine_rig("", COUNTING_RULES);
    for (int i = 0; i < 3; i++) {
        plunge_and_roll_back(rig, WEAK);
    }
    assert_int_equal(machine_rig_value(rig, "launches"), 0);
    machine_rig_plunge(rig, FULL);
    assert_true(game_can_add_player(&rig->machine.game));
    int frames = 0;
    for (; machine_rig_value(rig, "clock"); frames++) {
        if (frames > FRAMES_PER_SECOND) {
            rig->machine.physics.balls[0].at = vec(230, 300);
            rig->machine.physics.balls[0].velocity = vec(0, 0);
        }
        machine_rig_step(rig);
    }
    assert_int_equal(frames, 5 * FRAMES_PER_SECOND);
    assert_int_equal(machine_rig_value(rig, "launches"), 1);
    machine_rig_free(rig);
}

TEST(a_short_plunge_of_a_locked_balls_replacement_costs_no_time)
{
    MachineRig *rig = machine_rig(", {`type`: `lock`, `at`: [230, 320], `active`: true}", "{}");
    machine_rig_place(rig, vec(230, 320), vec(0, 0));
    machine_rig_wait(rig, 1);
    int save = rig->machine.game.save_left;
    plunge_and_roll_back(rig, WEAK);
    assert_int_equal(rig->machine.game.save_left, save);
    machine_rig_free(rig);
}

TEST(a_rollover_in_the_lane_does_not_show_that_the_ball_is_out)
{
    MachineRig *rig = machine_rig(", {`type`: `rollover`, `at`: [490, 700]}", "{}");
    int save = rig->machine.game.save_left;
    plunge_and_roll_back(rig, WEAK);
    assert_true(rig->machine.game.scores[0] > 0 && game_can_add_player(&rig->machine.game));
    assert_int_equal(rig->machine.game.save_left, save);
    machine_rig_free(rig);
}

TEST(a_ball_that_passes_no_gate_or_switch_is_out_once_it_crosses_the_table)
{
    MachineRig *rig = machine_rig("", "{`always`: {`deactivate`: `shooter_gate`}}");
    machine_rig_plunge(rig, FULL);
    const Ball *ball = &rig->machine.physics.balls[0];
    while (ball->at.x > 200) {
        assert_true(ball->at.x < 300 || game_can_add_player(&rig->machine.game));
        machine_rig_step(rig);
    }
    assert_false(game_can_add_player(&rig->machine.game));
    machine_rig_free(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(short_plunges_leave_the_ball_save_whole),
        cmocka_unit_test(no_plunge_that_rolls_back_counts_on_any_table),
        cmocka_unit_test(rules_and_timers_wait_for_the_plunge_that_gets_out_and_then_count_from_it),
        cmocka_unit_test(a_short_plunge_of_a_locked_balls_replacement_costs_no_time),
        cmocka_unit_test(a_rollover_in_the_lane_does_not_show_that_the_ball_is_out),
        cmocka_unit_test(a_ball_that_passes_no_gate_or_switch_is_out_once_it_crosses_the_table),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
