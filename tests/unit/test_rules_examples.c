/* Plays each example in docs/rules.md, and so each construct of the rules language. */
#include <string.h>

#include "support/check.h"
#include "support/rules_rig.h"
#include "support/tables.h"

#define assert_scores(rig, action, points)                                                         \
    do {                                                                                           \
        int64_t before_ = rig_score(rig);                                                          \
        action;                                                                                    \
        assert_int_equal(rig_score(rig) - before_, points);                                        \
    } while (0)

/* What the bench's switches score without a rule. */
enum { SLING = 10, BUMPER = 100, TARGET = 500, HOLE = 2000, RAMP = 2500 };

TEST(every_example_loads_without_a_warning)
{
    size_t size;
    char *page = file_read("docs/rules.md", &size);
    int examples = 0;
    for (char *at = strstr(page, "```json"); at; at = strstr(at + 1, "```json"), examples++) {
        char name[32] = "";
        strncat(name, at + 8, strcspn(at + 8, "\n") % sizeof name);
        char *rules = rules_example_text(name);
        char *text = rules_bench_text(rules);
        static OutlaneDiagnostics diagnostics;
        table_free(table_load(text, strlen(text), &diagnostics));
        if (diagnostics.count > 0) {
            check_fail("%s: %s", name, diagnostics.items[0].message);
        }
        free(text);
        free(rules);
    }
    assert_int_equal(examples, 23);
    free(page);
}

TEST(a_rule_answers_its_event_if_its_condition_holds)
{
    RulesRig *rig = rules_rig_example("first");
    assert_scores(rig, rig_hit(rig, "bumper_1 bumper_2"), 2000);
    assert_scores(rig, rig_hit(rig, "left_ramp left_ramp"), 15000);
    assert_string_equal(rig_display_text(rig)->headline, "CAR 2");
    assert_string_equal(rig_display_text(rig)->detail, "10,000");
    assert_scores(rig, rig_hit(rig, "scoop"), HOLE + 500);
    rig_hit(rig, "left_ramp scoop");
    assert_int_equal(physics_balls_in_play(&rig->physics), 3);
    rules_rig_free(rig);
}

TEST(lists_wildcards_and_raised_events_share_actions)
{
    RulesRig *rig = rules_rig_example("lists");
    assert_scores(rig, rig_raise(rig, "right_ramp", EVENT_ENTER), 10);
    assert_scores(rig, rig_hit(rig, "left_ramp target_2"), 4000);
    rules_rig_free(rig);
}

TEST(standing_rules_light_lamps_set_goals_and_work_devices)
{
    RulesRig *rig = rules_rig_example("standing");
    assert_int_equal(rig_lamp(rig, "left_ramp_arrow"), LIGHT_BLINK);
    assert_int_equal(rig_lamp(rig, "shoot_again"), LIGHT_FLASH);
    assert_true(rig_urgency(rig, "right_ramp") > 0 && rig_urgency(rig, "scoop") == 0);
    assert_string_equal(rig_display_text(rig)->goal, "COUPLE 3 CARS");
    rig_hit(rig, "left_ramp right_ramp");
    assert_string_equal(rig_display_text(rig)->goal, "COUPLE 1 CAR");
    assert_int_equal(rig_lamp(rig, "car_2"), LIGHT_LIT);
    assert_int_equal(rig_lamp(rig, "car_3"), LIGHT_OFF);
    assert_scores(rig, rig_hit(rig, "scoop left_ramp"), HOLE + RAMP);
    assert_int_equal(rig_lamp(rig, "left_ramp_arrow"), LIGHT_OFF);
    assert_int_equal(rig_lamp(rig, "scoop_arrow"), LIGHT_FLASH);
    assert_scores(rig, rig_hit(rig, "scoop"), HOLE + 1000000);
    assert_true(rig_active(rig, "kickback"));
    rig_hit(rig, "kickback");
    assert_false(rig_active(rig, "kickback"));
    assert_int_equal(rig_lamp(rig, "kickback_lamp"), LIGHT_OFF);
    rules_rig_free(rig);
}

TEST(actions_branch_and_wait)
{
    RulesRig *rig = rules_rig_example("actions");
    assert_scores(rig, rig_hit(rig, "target_1"), 100);
    assert_scores(rig, rig_hit(rig, "target_1"), 200);
    assert_scores(rig, rig_hit(rig, "target_1"), 0);
    assert_string_equal(rig_display_text(rig)->headline, "BIG POINTS");
    assert_int_not_equal(rig_display_text(rig)->animation, NONE);
    assert_scores(rig, rig_wait(rig, 1.45f), 0);
    assert_scores(rig, rig_wait(rig, 0.1f), 1000000);
    rules_rig_free(rig);
}

TEST(variables_last_for_a_ball_a_player_or_the_game)
{
    char *rules = rules_example_text("variables");
    RulesRig *rig = rules_rig(rules);
    assert_true(game_add_player(&rig->game, &rig->events));
    rig_launch(rig);
    rig_hit(rig, "left_ramp");
    assert_scores(rig, rig_hit(rig, "spinner spinner spinner"), 600);
    assert_int_equal(rig_value(rig, "jackpot"), 100500);
    rig_end_ball(rig);
    assert_int_equal(rig_value(rig, "ramps"), 0);
    assert_int_equal(rig_value(rig, "jackpot"), 100500);
    rig_end_ball(rig);
    assert_int_equal(rig_value(rig, "ramps"), 1);
    assert_int_equal(rig_value(rig, "spins"), 0);
    rules_rig_free(rig);
    free(rules);
}

static void go_round(RulesRig *rig, float seconds, const char *on_the_way)
{
    rig_hit(rig, "left_loop");
    rig_wait(rig, seconds);
    rig_hit(rig, on_the_way);
    rig_raise(rig, "right_loop", EVENT_REVERSE);
}

TEST(an_orbit_is_made_through_its_switches_in_time)
{
    RulesRig *rig = rules_rig_example("shots");
    assert_scores(rig, go_round(rig, 1.4f, ""), 20000);
    assert_int_equal(game_shots_made(&rig->game), 1 << 2);
    assert_scores(rig, rig_raise(rig, "right_loop", EVENT_REVERSE), 0);
    assert_scores(rig, go_round(rig, 1.6f, ""), 0);
    assert_scores(rig, go_round(rig, 0.5f, "bumper_1"), BUMPER);
    assert_int_equal(game_shot(rig->table, 0).lamp, table_element(rig->table, "left_ramp_arrow"));
    assert_false(game_shot(rig->table, 1).major);
    assert_int_equal(game_shot(rig->table, 2).event, EVENT_REVERSE);
    rules_rig_free(rig);
}

TEST(shots_pass_through_states_which_rotate)
{
    RulesRig *rig = rules_rig_example("states");
    rig_hit(rig, "left_ramp");
    assert_int_equal(rig_lamp(rig, "left_ramp_arrow"), LIGHT_FLASH);
    rig_hit(rig, "sling");
    assert_int_equal(rig_lamp(rig, "left_ramp_arrow"), LIGHT_BLINK);
    assert_scores(rig, rig_hit(rig, "right_ramp right_ramp"), 2 * RAMP + 100000);
    assert_int_equal(rig_lamp(rig, "right_ramp_arrow"), LIGHT_LIT);
    assert_int_equal(rig_urgency(rig, "right_ramp"), 0);
    rules_rig_free(rig);
}

TEST(a_counter_lights_its_lamps_and_starts_again)
{
    RulesRig *rig = rules_rig_example("progress");
    rig_hit(rig, "bumper_1 bumper_1");
    assert_int_equal(rig_lamp(rig, "car_2"), LIGHT_LIT);
    assert_scores(rig, rig_hit(rig, "bumper_2"), BUMPER + 10000);
    assert_int_equal(rig_lamp(rig, "car_1"), LIGHT_OFF);
    rules_rig_free(rig);
}

TEST(flipper_buttons_change_lanes)
{
    RulesRig *rig = rules_rig_example("progress");
    rig_hit(rig, "lane_1 lane_1");
    rig_press(rig, SIDE_LEFT);
    assert_int_equal(rig_lamp(rig, "lane_lamp_3"), LIGHT_LIT);
    rig_hit(rig, "lane_1");
    rig_press(rig, SIDE_RIGHT);
    assert_int_equal(rig_lamp(rig, "lane_lamp_3"), LIGHT_OFF);
    assert_int_equal(rig_value(rig, "multiplier"), 1);
    rig_hit(rig, "lane_3");
    assert_int_equal(rig_value(rig, "multiplier"), 2);
    assert_int_equal(rig_value(rig, "lanes"), 0);
    rules_rig_free(rig);
}

TEST(a_bank_of_drop_targets_rises_once_all_are_down)
{
    RulesRig *rig = rules_rig_example("progress");
    rig_hit(rig, "drop_1");
    rig_wait(rig, 2);
    assert_false(rig_active(rig, "drop_1"));
    assert_scores(rig, rig_hit(rig, "drop_2"), TARGET + 50000);
    rig_wait(rig, 0.7f);
    assert_false(rig_active(rig, "drop_1"));
    rig_wait(rig, 0.2f);
    assert_true(rig_active(rig, "drop_1") && rig_active(rig, "drop_2"));
    rules_rig_free(rig);
}

TEST(sequences_want_their_steps_in_order_and_in_time)
{
    RulesRig *rig = rules_rig_example("progress");
    rig_hit(rig, "scoop left_ramp");
    assert_string_equal(rig_display_text(rig)->goal, "3 TO GO");
    rig_wait(rig, 4.1f);
    assert_scores(rig, rig_hit(rig, "right_ramp"), RAMP);
    assert_true(rig_urgency(rig, "scoop") > 0 && rig_urgency(rig, "saucer") > 0);
    assert_int_equal(rig_urgency(rig, "left_ramp"), 0);
    rig_hit(rig, "saucer left_ramp");
    rig_wait(rig, 3);
    rig_hit(rig, "left_ramp");
    rig_wait(rig, 3);
    assert_scores(rig, rig_hit(rig, "right_ramp"), RAMP + 200000);
    assert_string_equal(rig_display_text(rig)->goal, "0 TO GO");
    rules_rig_free(rig);
}

TEST(timers_run_out_and_hurry_ups_fall)
{
    RulesRig *rig = rules_rig_example("timers");
    rig_hit(rig, "target_1");
    rig_wait(rig, 9.9f);
    assert_scores(rig, rig_hit(rig, "bumper_1"), 2 * BUMPER);
    rig_wait(rig, 0.1f);
    assert_scores(rig, rig_hit(rig, "bumper_1"), BUMPER);
    rig_hit(rig, "target_2");
    assert_string_equal(rig_display_text(rig)->goal, "HURRY: 1,000,000");
    rig_wait(rig, 5 - 1.0f / FRAMES_PER_SECOND);
    assert_scores(rig, rig_hit(rig, "scoop"), HOLE + 600000);
    assert_scores(rig, rig_hit(rig, "scoop"), HOLE);
    rules_rig_free(rig);
}

TEST(a_mode_moves_its_shot_and_waits_while_the_ball_is_held)
{
    RulesRig *rig = rules_rig_example("modes");
    rig_drop(rig, "scoop");
    rig_wait(rig, 1.9f);
    assert_int_equal(rig->seen[EVENT_EJECT], 0);
    assert_string_equal(rig_display_text(rig)->mode, "THE CHASE");
    assert_string_equal(rig_display_text(rig)->goal, "CATCH IT");
    assert_int_equal(rig_display_text(rig)->seconds, 30);
    assert_scores(rig, rig_hit(rig, "right_ramp"), RAMP);
    rig_wait(rig, 4.5f);
    assert_int_equal(rig->seen[EVENT_EJECT], 1);
    assert_false(rig_active(rig, "scoop"));
    assert_int_equal(rig_lamp(rig, "left_ramp_arrow"), LIGHT_OFF);
    assert_scores(rig, rig_hit(rig, "right_ramp"), RAMP + 500000);
    assert_int_equal(rig_display_text(rig)->seconds, 31);
    rig_wait(rig, 31);
    assert_string_equal(rig_display_text(rig)->detail, "500,000");
    assert_string_equal(rig_display_text(rig)->goal, "START THE CHASE");
    rig_drop(rig, "scoop");
    assert_int_equal(rig_value(rig, "catches"), 0);
    rig_hit(rig, "left_ramp left_ramp left_ramp");
    assert_false(game_mode_running(&rig->game, rig->table, 0));
    rules_rig_free(rig);
}

TEST(a_skill_shot_counts_only_as_the_first_switch)
{
    RulesRig *rig = rules_rig_example("skill");
    const char *lanes[] = {"lane_1", "lane_2", "lane_3"};
    assert_scores(rig, rig_hit(rig, lanes[rig_value(rig, "lane")]), TARGET + 250000);
    rig_end_ball(rig);
    rig_launch(rig);
    rig_hit(rig, "sling");
    assert_scores(rig, rig_hit(rig, "lane_1 lane_2 lane_3"), 3 * TARGET);
    rules_rig_free(rig);
}

TEST(three_locks_start_a_multiball_with_jackpots)
{
    RulesRig *rig = rules_rig_example("multiball");
    for (int locked = 1; locked < 3; locked++) {
        rig_drop(rig, "lock");
        rig_launch(rig);
        assert_int_equal(physics_balls_in(&rig->physics, table_element(rig->table, "lock")),
                         locked);
    }
    rig_drop(rig, "lock");
    rig_wait(rig, 4);
    assert_int_equal(rig->seen[EVENT_SERVE], 3);
    assert_int_equal(physics_balls_in_play(&rig->physics), 3);
    assert_scores(rig, rig_hit(rig, "left_ramp left_ramp right_ramp"), 3 * RAMP + 2000000);
    assert_scores(rig, rig_hit(rig, "scoop"), HOLE + 5000000);
    rig_drop(rig, "drain");
    rig_drop(rig, "drain");
    assert_int_equal(physics_balls_in_play(&rig->physics), 4);
    rig_wait(rig, 12);
    rig_drop(rig, "drain");
    rig_drop(rig, "drain");
    assert_true(rig_value(rig, "frenzy"));
    rig_drop(rig, "drain");
    rig_wait(rig, 2.1f);
    assert_false(rig_value(rig, "frenzy"));
    assert_int_equal(rig->game.phase, GAME_BALL);
    rules_rig_free(rig);
}

TEST(a_subway_and_a_wall_open_the_way_to_a_stage)
{
    RulesRig *rig = rules_rig_example("stage");
    assert_true(rig_active(rig, "barrier") && !rig_active(rig, "way_in"));
    rig_hit(rig, "target_1");
    assert_true(!rig_active(rig, "barrier") && rig_active(rig, "way_in"));
    rig_drop(rig, "way_in");
    assert_true(rig_value(rig, "stage") && rig_active(rig, "barrier"));
    rig_hit(rig, "way_out");
    assert_false(rig_value(rig, "stage"));
    assert_true(game_commands(rig->table, table_element(rig->table, "barrier")));
    assert_false(game_commands(rig->table, table_element(rig->table, "way_out")));
    rules_rig_free(rig);
}

TEST(awards_do_not_repeat_until_all_have_come)
{
    RulesRig *rig = rules_rig_example("awards");
    for (int round = 1; round <= 20; round++) {
        assert_scores(rig, rig_hit(rig, "saucer saucer"), 100000);
        assert_int_equal(rig_value(rig, "multiplier"), 1 + round);
    }
    assert_int_equal(rig->game.extra_balls, 0);
    rig->game.ball = 3;
    rig_hit(rig, "saucer");
    assert_int_equal(rig->game.extra_balls, 1);
    rules_rig_free(rig);
}

TEST(shows_sweep_by_position_loop_and_pulse)
{
    char *rules = rules_example_text("shows");
    RulesRig *rig = rules_rig(rules);
    for (int turn = 0; turn < 4; turn++) {
        rig_wait(rig, turn ? 0.25f : 0.1f);
        assert_int_equal(rig_drive(rig, "car_1", false), turn % 2 ? 0 : 255);
        assert_int_equal(rig_drive(rig, "car_3", false), turn % 2 ? 255 : 0);
    }
    rig_launch(rig);
    rig_hit(rig, "left_ramp");
    assert_true(rig_drive(rig, "shoot_again", false) && !rig_drive(rig, "lane_lamp_1", false));
    rig_wait(rig, 0.95f);
    assert_true(!rig_drive(rig, "shoot_again", false) && rig_drive(rig, "lane_lamp_1", false));
    rig_wait(rig, 0.2f);
    assert_int_equal(rig_drive(rig, "flasher", false), 0);
    rig_hit(rig, "sling");
    assert_int_equal(rig_drive(rig, "flasher", false), 255);
    rig_wait(rig, 0.2f);
    assert_int_equal(rig_drive(rig, "flasher", false), 0);
    rules_rig_free(rig);
    free(rules);
}

TEST(the_bonus_is_itemised_and_multiplied)
{
    RulesRig *rig = rules_rig_example("bonus");
    rig_hit(rig, "left_ramp left_ramp target_1 target_1");
    Meter cars = rig_display_text(rig)->meters[0];
    assert_true(cars.value == 2 && cars.most == 8 && strcmp(cars.label, "CARS") == 0);
    rig_drop(rig, "drain");
    const char *lines[][2] = {{"CARS", "2 X 10,000"},
                              {"BONUS", "1,000"},
                              {"MULTIPLIER", "3 X 21,000"},
                              {"TOTAL BONUS", "63,000"}};
    for (int i = 0; i < COUNT_OF(lines); i++) {
        assert_string_equal(rig_display_text(rig)->headline, lines[i][0]);
        assert_string_equal(rig_display_text(rig)->detail, lines[i][1]);
        rig_wait(rig, 0.75f);
    }
    assert_int_equal(rig_score(rig), 63000);
    CardEntry entry;
    assert_true(game_card(rig->table, 0, &entry) && !game_card(rig->table, 1, &entry));
    rules_rig_free(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_example_loads_without_a_warning),
        cmocka_unit_test(a_rule_answers_its_event_if_its_condition_holds),
        cmocka_unit_test(lists_wildcards_and_raised_events_share_actions),
        cmocka_unit_test(standing_rules_light_lamps_set_goals_and_work_devices),
        cmocka_unit_test(actions_branch_and_wait),
        cmocka_unit_test(variables_last_for_a_ball_a_player_or_the_game),
        cmocka_unit_test(an_orbit_is_made_through_its_switches_in_time),
        cmocka_unit_test(shots_pass_through_states_which_rotate),
        cmocka_unit_test(a_counter_lights_its_lamps_and_starts_again),
        cmocka_unit_test(flipper_buttons_change_lanes),
        cmocka_unit_test(a_bank_of_drop_targets_rises_once_all_are_down),
        cmocka_unit_test(sequences_want_their_steps_in_order_and_in_time),
        cmocka_unit_test(timers_run_out_and_hurry_ups_fall),
        cmocka_unit_test(a_mode_moves_its_shot_and_waits_while_the_ball_is_held),
        cmocka_unit_test(a_skill_shot_counts_only_as_the_first_switch),
        cmocka_unit_test(three_locks_start_a_multiball_with_jackpots),
        cmocka_unit_test(a_subway_and_a_wall_open_the_way_to_a_stage),
        cmocka_unit_test(awards_do_not_repeat_until_all_have_come),
        cmocka_unit_test(shows_sweep_by_position_loop_and_pulse),
        cmocka_unit_test(the_bonus_is_itemised_and_multiplied),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
