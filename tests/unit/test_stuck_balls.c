/* No ball holds up a game: not a tilted one, a stuck one, or one that a device would trap. */
#include "support/check.h"
#include "support/machine_rig.h"
#include "support/pinned_game.h"
#include "support/tables.h"

#define STILL vec(0, 0)
#define BOX ", {`type`: `wall`, `path`: `M200 300 V340 H260 V300 H200`}"
#define IN_BOX vec(230, 320)
#define ON_LEFT_FLIPPER vec(162, 700)
/* What docs/rules.md promises, and the pause between balls after it. */
#define TILT_LIMIT 15
#define TILT_PAUSE 1.1f

static void assert_next_ball_within(MachineRig *rig, float seconds)
{
    int64_t score = rig->machine.game.scores[0];
    machine_rig_await(rig, EVENT_SERVE, seconds + TILT_PAUSE);
    assert_int_equal(rig->machine.game.ball, 2);
    assert_int_equal(rig->machine.game.scores[0], score);
    machine_rig_wait(rig, 2);
    assert_int_equal(physics_balls_in_play(&rig->machine.physics), 1);
    assert_true(physics_ball_waiting(&rig->machine.physics, rig->table));
}

TEST(a_ball_tilted_at_the_plunger_ends_on_every_table)
{
    for (int i = 0; i < PINNED_TABLE_COUNT; i++) {
        MachineRig *rig = machine_rig_release_1(pinned_tables[i].name);
        machine_rig_tilt(rig);
        assert_next_ball_within(rig, 2);
        assert_false(game_can_add_player(&rig->machine.game));
        machine_rig_free(rig);
    }
}

TEST(a_tilted_ball_ends_wherever_it_is)
{
    static const char *const traps[] = {
        BOX,
        ", {`type`: `scoop`, `at`: [230, 320], `active`: true, `heading`: 0, `scatter`: 0}",
        ", {`type`: `saucer`, `at`: [230, 320], `active`: true, `speed`: 0}",
        ", {`type`: `saucer`, `at`: [230, 320], `delay`: 60}",
        ", {`type`: `magnet`, `at`: [230, 320], `active`: true, `speed`: 100}",
        ", {`type`: `subway`, `at`: [230, 320], `exit`: `end`, `delay`: 60}, {`type`: `saucer`, "
        "`name`: `end`, `at`: [230, 200], `delay`: 60}",
        ", {`type`: `wall`, `path`: `M214 150 V400 H246 V150`}, {`type`: `kickback`, `at`: [230, "
        "370], `active`: true, `speed`: 500}",
    };
    for (int i = 0; i < COUNT_OF(traps); i++) {
        MachineRig *rig = machine_rig(traps[i], "{}");
        machine_rig_place(rig, IN_BOX, STILL);
        machine_rig_tilt(rig);
        assert_next_ball_within(rig, TILT_LIMIT);
        assert_int_equal(rig->seen[EVENT_BALL_SEARCH], 0);
        machine_rig_free(rig);
    }
}

TEST(a_tilted_ball_that_never_lies_still_is_taken_at_the_limit)
{
    MachineRig *rig = machine_rig("", "{}");
    machine_rig_tilt(rig);
    Ball *ball = machine_rig_place(rig, vec(230, 300), STILL);
    int frames = 0;
    for (; rig->machine.game.phase == GAME_BALL && frames < 30 * FRAMES_PER_SECOND; frames++) {
        ball->at = vec(frames / 30 % 2 ? 150 : 300, 300);
        ball->velocity = STILL;
        machine_rig_step(rig);
    }
    assert_near(frames, TILT_LIMIT * FRAMES_PER_SECOND, 1);
    machine_rig_free(rig);
}

TEST(a_tilt_cancels_the_balls_that_are_still_to_be_served)
{
    MachineRig *rig = machine_rig("", "{`always`: {`on`: `tilt_warning`, `do`: `multiball 8`}}");
    machine_rig_tilt(rig);
    require(rig->machine.physics.queued > 2);
    assert_next_ball_within(rig, TILT_LIMIT);
    machine_rig_free(rig);
}

TEST(a_tilt_while_a_locked_balls_replacement_waits_ends_the_ball)
{
    MachineRig *rig = machine_rig(", {`type`: `lock`, `at`: [230, 320], `active`: true}", "{}");
    machine_rig_place(rig, IN_BOX, STILL);
    machine_rig_await(rig, EVENT_SERVE, 1);
    machine_rig_tilt(rig);
    assert_next_ball_within(rig, 2);
    machine_rig_free(rig);
}

TEST(a_stuck_ball_is_found_while_another_is_cradled)
{
    MachineRig *rig = machine_rig(BOX, "{`ball_save`: 0}");
    rig->pad.buttons = OUTLANE_L;
    machine_rig_wait(rig, 0.3f);
    machine_rig_place(rig, ON_LEFT_FLIPPER, STILL);
    machine_rig_place(rig, IN_BOX, STILL);
    assert_near(machine_rig_await(rig, EVENT_BALL_SEARCH, 9), 8, 0.5);
    machine_rig_await(rig, EVENT_SERVE, 13);
    assert_true(physics_ball_cradled(&rig->machine.physics, rig->table, 0));
    assert_int_equal(physics_balls_in_play(&rig->machine.physics), 2);
    machine_rig_free(rig);
}

TEST(a_stuck_ball_is_found_while_another_moves_and_that_one_is_left_alone)
{
    MachineRig *rig = machine_rig(BOX, "{`ball_save`: 0}");
    Ball *moving = machine_rig_place(rig, vec(150, 450), STILL);
    machine_rig_place(rig, IN_BOX, STILL);
    for (int frame = 0; rig->seen[EVENT_SERVE] < 2; frame++) {
        require(frame < 21 * FRAMES_PER_SECOND);
        moving->at = vec(frame / 30 % 2 ? 150 : 300, 450);
        moving->velocity = STILL;
        machine_rig_step(rig);
        assert_true(moving->status == BALL_FREE && moving->velocity.y >= 0);
    }
    machine_rig_free(rig);
}

TEST(a_ball_in_a_pocket_that_shakes_cannot_empty_is_served_again)
{
    MachineRig *rig = machine_rig(
        ", {`type`: `wall`, `path`: `M130 100 V300 L230 400 L330 300 V100 H130`}", "{}");
    machine_rig_place(rig, IN_BOX, STILL);
    machine_rig_await(rig, EVENT_SERVE, 60);
    assert_int_equal(rig->seen[EVENT_BALL_SEARCH], 5);
    machine_rig_free(rig);
}

TEST(a_ball_that_the_search_frees_does_not_fall_back_in_and_score)
{
    static const char *const holes[] = {
        ", {`type`: `scoop`, `name`: `hole`, `at`: [237, 300], `heading`: 190}",
        ", {`type`: `scoop`, `name`: `hole`, `at`: [237, 300], `heading`: 0, `speed`: 300}",
        ", {`type`: `saucer`, `name`: `hole`, `at`: [237, 300], `speed`: 0}",
    };
    for (int i = 0; i < COUNT_OF(holes); i++) {
        MachineRig *rig = machine_rig(holes[i], "{`always`: {`activate`: `hole`}}");
        machine_rig_place(rig, vec(237, 300), STILL);
        assert_near(machine_rig_await(rig, EVENT_BALL_SEARCH, 31), 30, 0.5);
        int64_t score = rig->machine.game.scores[0];
        machine_rig_await(rig, EVENT_DRAIN, 10);
        assert_int_equal(rig->machine.game.scores[0], score);
        assert_int_equal(rig->seen[EVENT_BALL_SEARCH], 1);
        machine_rig_free(rig);
    }
}

TEST(a_hole_takes_a_freed_ball_again_once_it_has_been_to_a_flipper)
{
    MachineRig *rig = machine_rig(", {`type`: `scoop`, `at`: [237, 300], `active`: true}", "{}");
    Ball *ball = machine_rig_place(rig, vec(237, 300), STILL);
    machine_rig_await(rig, EVENT_BALL_SEARCH, 31);
    const Vec2 visits[] = {{237, 300}, {170, 715}, {237, 300}};
    for (int i = 0; i < COUNT_OF(visits); i++) {
        assert_int_equal(ball->status, BALL_FREE);
        for (int frame = 0; frame < 40 && ball->status == BALL_FREE; frame++) {
            ball->at = visits[i];
            ball->velocity = STILL;
            machine_rig_step(rig);
        }
    }
    assert_int_equal(ball->status, BALL_HIDDEN);
    machine_rig_free(rig);
}

TEST(a_ball_lodged_against_the_end_of_a_held_flipper_comes_down)
{
    MachineRig *rig = machine_rig_release_1("night-freight");
    rig->pad.buttons = OUTLANE_R;
    machine_rig_wait(rig, 0.3f);
    Ball *ball = machine_rig_place(rig, vec(400, 310), STILL);
    machine_rig_wait(rig, 2);
    assert_near(ball->at.y, 324, 2);
    assert_false(physics_ball_cradled(&rig->machine.physics, rig->table, 0));
    machine_rig_wait(rig, 2.2f);
    assert_true(ball->at.y > 400);
    assert_int_equal(rig->seen[EVENT_RELEASE], 1);
    assert_true(machine_rig_device(rig, "upper_flipper")->engaged);
    assert_int_equal(rig->seen[EVENT_BALL_SEARCH], 0);
    machine_rig_free(rig);
}

TEST(a_bank_rises_whole_or_waits_whole)
{
    MachineRig *rig = machine_rig_release_1("night-freight");
    machine_rig_wait(rig, 43.0f / FRAMES_PER_SECOND);
    machine_rig_place(rig, vec(264, 480), vec(-2, -467));
    int frames_waited = 0;
    while (rig->seen[EVENT_DRAIN] == 0) {
        machine_rig_step(rig);
        const Device *middle = machine_rig_device(rig, "depot_2");
        assert_int_equal(machine_rig_device(rig, "depot_1")->engaged, middle->engaged);
        assert_int_equal(machine_rig_device(rig, "depot_3")->engaged, middle->engaged);
        frames_waited += middle->active && !middle->engaged;
    }
    assert_true(frames_waited > 0 && machine_rig_device(rig, "depot_2")->engaged);
    assert_int_equal(rig->seen[EVENT_BALL_SEARCH], 0);
    machine_rig_free(rig);
}

TEST(a_ball_over_one_bank_holds_down_all_of_it_and_no_other)
{
    MachineRig *rig = machine_rig(
        ", {`type`: `drop_target`, `name`: `row_#`, `at`: [100, 300], `active`: false, `repeat`: "
        "{`count`: 5, `step`: [26, 0]}}, {`type`: `drop_target`, `name`: `apart`, `at`: [270, "
        "300], "
        "`active`: false}",
        "{`always`: {`on`: `left_button`, `do`: `activate row_* apart`}}");
    machine_rig_place(rig, vec(204, 300), STILL);
    rig->pad.buttons = OUTLANE_L;
    machine_rig_wait(rig, 0.05f);
    assert_false(machine_rig_device(rig, "row_1")->engaged);
    assert_true(machine_rig_device(rig, "apart")->engaged);
    machine_rig_wait(rig, 0.5f);
    assert_true(machine_rig_device(rig, "row_1")->engaged);
    machine_rig_free(rig);
}

/* Tidepool's limpet, with a ball leaning on it and a second of its time left. */
static MachineRig *lean_on_limpet(void)
{
    MachineRig *rig = machine_rig_release_1("tidepool");
    require(game_write(&rig->machine.game, rig->table, "nips", 7));
    Ball *ball = machine_rig_place(rig, vec(37, 163), vec(0, -60));
    for (int frame = 0; !machine_rig_value(rig, "limpet_up"); frame++) {
        require(frame < 10 * FRAMES_PER_SECOND);
        if (frame % 20 == 0) {
            ball->at = vec(37, 163);
            ball->velocity = vec(0, -60);
        }
        machine_rig_step(rig);
    }
    for (int frame = 0; frame < 6 * FRAMES_PER_SECOND; frame++) {
        ball->at = frame < 5 * FRAMES_PER_SECOND ? vec(72, 200) : vec(58, 250);
        ball->velocity = STILL;
        machine_rig_step(rig);
    }
    machine_rig_wait(rig, 3);
    return rig;
}

TEST(a_centre_post_waits_two_seconds_for_a_ball_that_leans_on_it)
{
    MachineRig *rig = lean_on_limpet();
    machine_rig_wait(rig, 2.8f);
    const Device *limpet = machine_rig_device(rig, "limpet");
    assert_true(!limpet->active && limpet->engaged);
    assert_int_equal(rig->seen[EVENT_DRAIN], 0);
    machine_rig_await(rig, EVENT_DRAIN, 1);
    machine_rig_free(rig);
}

TEST(a_post_that_is_not_between_the_flippers_lets_its_ball_go_at_once)
{
    MachineRig *rig = machine_rig(", {`type`: `popup`, `name`: `stop`, `at`: [69, 600]}",
                                  "{`always`: {`on`: `ball_start`, `do`: `hold stop 2`}}");
    Ball *ball = machine_rig_place(rig, vec(69, 578), STILL);
    machine_rig_wait(rig, 1.8f);
    assert_between(ball->at.y, 578, 590);
    machine_rig_wait(rig, 0.15f);
    assert_false(machine_rig_device(rig, "stop")->engaged);
    machine_rig_free(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ball_tilted_at_the_plunger_ends_on_every_table),
        cmocka_unit_test(a_tilted_ball_ends_wherever_it_is),
        cmocka_unit_test(a_tilted_ball_that_never_lies_still_is_taken_at_the_limit),
        cmocka_unit_test(a_tilt_cancels_the_balls_that_are_still_to_be_served),
        cmocka_unit_test(a_tilt_while_a_locked_balls_replacement_waits_ends_the_ball),
        cmocka_unit_test(a_stuck_ball_is_found_while_another_is_cradled),
        cmocka_unit_test(a_stuck_ball_is_found_while_another_moves_and_that_one_is_left_alone),
        cmocka_unit_test(a_ball_in_a_pocket_that_shakes_cannot_empty_is_served_again),
        cmocka_unit_test(a_ball_that_the_search_frees_does_not_fall_back_in_and_score),
        cmocka_unit_test(a_hole_takes_a_freed_ball_again_once_it_has_been_to_a_flipper),
        cmocka_unit_test(a_ball_lodged_against_the_end_of_a_held_flipper_comes_down),
        cmocka_unit_test(a_bank_rises_whole_or_waits_whole),
        cmocka_unit_test(a_ball_over_one_bank_holds_down_all_of_it_and_no_other),
        cmocka_unit_test(a_centre_post_waits_two_seconds_for_a_ball_that_leans_on_it),
        cmocka_unit_test(a_post_that_is_not_between_the_flippers_lets_its_ball_go_at_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
