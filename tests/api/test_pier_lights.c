/* Pier Lights' rules and parts. tests/soak/fairness.c holds it to the figures of every table. */
#include <stdlib.h>

#include "support/check.h"
#include "support/frontend.h"
#include "support/rules_rig.h"
#include "support/tables.h"

#define TABLE "tables/pier-lights.pinball"
#define BULBS 7
#define ROCKETS 4
#define ZIPPED_FLIPS 8

static const char *const numbers[BULBS] = {"lane_1",  "lane_2", "lane_3", "vari",
                                           "coconut", "ices",   "door"};
/* In the order of the fireworks' variable `place`. */
static const char *const rocket_shots[] = {"vari", "coconut", "roto", "ices"};

static RulesRig *start_game(void)
{
    RulesRig *rig = rules_rig_on(table_from_file(TABLE), vec(238, 450));
    rig_launch(rig);
    return rig;
}

static void finish(RulesRig *rig)
{
    assert_int_equal(rig->seen[EVENT_RULE_FAULT], 0);
    rules_rig_free(rig);
}

static void hit_numbers(RulesRig *rig, int count)
{
    for (int i = 0; i < count; i++) {
        rig_hit(rig, numbers[i]);
    }
}

static int64_t points_for(RulesRig *rig, const char *switches)
{
    int64_t before = rig_score(rig);
    rig_hit(rig, switches);
    return rig_score(rig) - before;
}

static void flip(RulesRig *rig)
{
    rig_press(rig, SIDE_LEFT);
    rig_wait(rig, 0.3f);
}

TEST(the_first_day_takes_numbers_in_any_order_and_the_second_in_turn)
{
    RulesRig *rig = start_game();
    for (int i = BULBS - 1; i >= 0; i--) {
        assert_false(rig_value(rig, "fireworks"));
        rig_hit(rig, numbers[i]);
        assert_int_equal(rig_value(rig, "bulbs"), BULBS - i);
    }
    assert_true(rig_value(rig, "fireworks"));
    assert_int_equal(rig->game.moment.size, MOMENT_LARGE);
    rig_wait(rig, 35);
    assert_false(rig_value(rig, "fireworks"));
    rig_hit(rig, "coconut lane_2");
    assert_int_equal(rig_value(rig, "bulbs"), 0);
    hit_numbers(rig, BULBS);
    assert_int_equal(rig_value(rig, "nights"), 2);
    finish(rig);
}

TEST(the_wheel_gives_a_bulb_in_two_hits_at_most)
{
    RulesRig *rig = start_game();
    for (int hits = 0; hits < 2 * BULBS && rig_value(rig, "bulbs") < BULBS; hits++) {
        rig_hit(rig, "roto");
        rig_wait(rig, 2);
        assert_true(2 * rig_value(rig, "bulbs") >= hits);
    }
    assert_true(rig_value(rig, "fireworks"));
    finish(rig);
}

TEST(the_gobble_hole_takes_the_ball_for_a_bulb_that_stays_lit)
{
    RulesRig *rig = start_game();
    rig_hit(rig, "door");
    rig_drop(rig, "gobble");
    rig_wait(rig, 6);
    assert_int_equal(rig->game.ball, 2);
    assert_int_equal(rig_value(rig, "bulbs"), 2);
    assert_true(rig_active(rig, "door"));
    finish(rig);
}

TEST(the_gobble_hole_gives_the_ball_back_with_the_last_bulb)
{
    RulesRig *rig = start_game();
    rig_hit(rig, "lane_2 lane_3 vari coconut ices door");
    rig_drop(rig, "gobble");
    rig_wait(rig, 8);
    assert_int_equal(rig->game.ball, 1);
    assert_true(rig_value(rig, "fireworks"));
    finish(rig);
}

TEST(four_rockets_open_the_door_for_a_special_and_each_beats_the_skill_shot)
{
    RulesRig *rig = start_game();
    int64_t skill_shot = points_for(rig, "lane_3");
    hit_numbers(rig, BULBS);
    rig_wait(rig, 7);
    for (int i = 0; i < ROCKETS; i++) {
        assert_true(rig_active(rig, "door"));
        assert_true(points_for(rig, rocket_shots[rig_value(rig, "place")]) > skill_shot);
        rig_wait(rig, 1);
    }
    assert_false(rig_active(rig, "door"));
    rig_drop(rig, "gobble");
    rig_wait(rig, 8);
    assert_int_equal(rig->seen[EVENT_SPECIAL], 1);
    assert_int_equal(rig->game.ball, 1);
    assert_int_equal(rig_value(rig, "bulbs"), 0);
    assert_true(rig_active(rig, "door"));
    finish(rig);
}

TEST(every_fifth_bell_is_a_special)
{
    RulesRig *rig = start_game();
    for (int bells = 1; bells <= 10; bells++) {
        rig_raise(rig, "vari", EVENT_MADE);
        assert_int_equal(rig->seen[EVENT_SPECIAL], bells / 5);
    }
    finish(rig);
}

TEST(the_flippers_stay_zipped_for_eight_flips)
{
    RulesRig *rig = start_game();
    rig_wait(rig, 20);
    for (int round = 0; round < 2; round++) {
        for (int i = 0; i < ZIPPED_FLIPS; i++) {
            assert_true(rig_active(rig, "zipper"));
            flip(rig);
        }
        assert_false(rig_active(rig, "zipper"));
        rig_hit(rig, "right_buoy");
    }
    finish(rig);
}

TEST(a_ball_left_on_the_zipped_tips_waits_and_then_falls_without_a_search)
{
    RulesRig *rig = start_game();
    rig_wait(rig, 1);
    rig->dropped = 0;
    rig->physics.balls[0].at = vec(238, 690);
    rig_wait(rig, 2.5f);
    assert_int_equal(rig->seen[EVENT_DRAIN], 0);
    rig_wait(rig, 2.5f);
    assert_int_equal(rig->seen[EVENT_DRAIN], 1);
    assert_int_equal(rig->seen[EVENT_BALL_SEARCH], 0);
    finish(rig);
}

static int loudest_sample_in(int frames)
{
    int loudest = 0;
    for (int frame = 0; frame < frames; frame++) {
        frontend_run(1);
        for (int i = 0; i < 2 * frontend.sound_frames; i++) {
            loudest = maxi(loudest, abs(frontend.sound[i]));
        }
    }
    return loudest;
}

TEST(a_game_has_five_balls_and_chimes_but_no_music)
{
    frontend_init();
    frontend.output = FRONTEND_AUDIO;
    frontend_load_file(TABLE);
    frontend_start_game();
    assert_true(loudest_sample_in(3 * FRAMES_PER_SECOND) > 1000);
    frontend_run(3 * FRAMES_PER_SECOND);
    assert_int_equal(loudest_sample_in(FRAMES_PER_SECOND), 0);
    frontend.output = 0;
    int balls = 0;
    for (int frame = 0; frontend_status().phase == STATUS_PLAYING; frame++) {
        require(frame < 300 * FRAMES_PER_SECOND);
        balls = maxi(balls, frontend_status().ball);
        frontend_hold(frontend_status().waiting && frame % 90 < 75 ? OUTLANE_B : 0, 1);
    }
    assert_int_equal(balls, 5);
    frontend_close();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_day_takes_numbers_in_any_order_and_the_second_in_turn),
        cmocka_unit_test(the_wheel_gives_a_bulb_in_two_hits_at_most),
        cmocka_unit_test(the_gobble_hole_takes_the_ball_for_a_bulb_that_stays_lit),
        cmocka_unit_test(the_gobble_hole_gives_the_ball_back_with_the_last_bulb),
        cmocka_unit_test(four_rockets_open_the_door_for_a_special_and_each_beats_the_skill_shot),
        cmocka_unit_test(every_fifth_bell_is_a_special),
        cmocka_unit_test(the_flippers_stay_zipped_for_eight_flips),
        cmocka_unit_test(a_ball_left_on_the_zipped_tips_waits_and_then_falls_without_a_search),
        cmocka_unit_test(a_game_has_five_balls_and_chimes_but_no_music),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
