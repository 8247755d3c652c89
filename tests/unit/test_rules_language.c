/* The rules language's finer points: expressions, order, messages, mistakes and limits. */
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "support/check.h"
#include "support/rules_rig.h"
#include "support/tables.h"

static int64_t value_of(const char *expression)
{
    char rules[300];
    snprintf(rules, sizeof rules, "{`variables`: {`zero`: 0}, `formulas`: {`it`: `%s`}}",
             expression);
    RulesRig *rig = rules_rig(rules);
    int64_t value = rig_value(rig, "it");
    rules_rig_free(rig);
    return value;
}

TEST(expressions_follow_the_usual_precedence_and_saturate)
{
    const struct {
        const char *text;
        int64_t value;
    } cases[] = {
        {"2 + 3 * 4 - 10 / 3 % 2", 13},
        {"10 - 3 - 2", 5},
        {"-(2 + 3) * -2", 10},
        {"1.5M + 25K + 1_000 + 2b", 2001526000},
        {"NOT 1 > 2 and 2 >= 2 or false", 1},
        {"not zero and zero", 0},
        {"(1 < 2) + (2 <= 1) + (3 != 3) + (3 == 3)", 2},
        {"min(3, max(1, 2)) + if(zero, 10, 20)", 22},
        {"9223372036854775807 + 1", INT64_MAX},
        {"4B * -4B", INT64_MIN},
        {"(4B * -4B) / -1", INT64_MAX},
        {"(4B * -4B) % -1", 0},
        {"ball * 100 + player * 10 + players + score", 111},
        {"at_plunger + balls_in_play + barrier.active + lock.balls + ball_save * 10", 83},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        if (value_of(cases[i].text) != cases[i].value) {
            check_fail("%s is %lld", cases[i].text, (long long)value_of(cases[i].text));
        }
    }
}

TEST(scores_saturate_and_never_go_below_zero)
{
    RulesRig *rig = rules_rig_playing("{`always`: [{`on`: `sling`, `do`: `score 3B * 3B`},"
                                      "{`on`: `spinner`, `do`: `score -500`}],"
                                      "`bonus`: {`label`: `X`, `points`: `score`}}");
    rig_hit(rig, "spinner");
    assert_int_equal(rig_score(rig), 0);
    rig_hit(rig, "sling sling");
    rig_end_ball(rig);
    assert_int_equal(rig_score(rig), INT64_MAX);
    rules_rig_free(rig);
}

TEST(conditions_are_tested_before_any_rule_acts)
{
    RulesRig *rig =
        rules_rig_playing("{`variables`: {`n`: 0}, `always`: [{`on`: `sling`, `if`: `n == 0`, "
                          "`do`: `n = 1; start m`},"
                          "{`on`: `sling sling`, `if`: `n == 1`, `do`: `n += 1`}],"
                          "`modes`: {`m`: {`rules`: {`on`: `sling`, `do`: `score 1M`}}}}");
    rig_hit(rig, "sling");
    assert_true(rig_value(rig, "n") == 1 && rig_score(rig) < 1000);
    rig_hit(rig, "sling");
    assert_true(rig_value(rig, "n") == 2 && rig_score(rig) > 1000000);
    Place place;
    const char *mode;
    assert_true(game_traced(&rig->game, rig->table, 0, &place, &mode));
    assert_string_equal(mode, "m");
    assert_false(game_traced(&rig->game, rig->table, 2, &place, &mode));
    rules_rig_free(rig);
}

TEST(a_move_is_heard_from_an_action_in_play_but_not_from_a_rule_that_holds)
{
    const struct {
        const char *rule;
        int moves;
    } cases[] = {
        {"`on`: `sling`, `do`: `deactivate barrier`", 1},
        {"`on`: `ball_start`, `do`: `wait 0.1; deactivate barrier`", 1},
        {"`while`: `switches > 0`, `deactivate`: `barrier`", 0},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char rules[200];
        snprintf(rules, sizeof rules,
                 "{`variables`: {`moves`: 0}, `always`: [{`on`: `barrier.move`, `do`: `moves += "
                 "1`}, {%s}]}",
                 cases[i].rule);
        RulesRig *rig = rules_rig_playing(rules);
        rig_hit(rig, "sling");
        rig_wait(rig, 0.5f);
        assert_false(rig_active(rig, "barrier"));
        assert_int_equal(rig_value(rig, "moves"), cases[i].moves);
        rules_rig_free(rig);
    }
}

TEST(the_higher_mode_has_first_say_and_can_block)
{
    RulesRig *rig = rules_rig_playing(
        "{`switch_points`: 0, `modes`: {"
        "`low`: {`title`: `LOW`, `auto_start`: true, `rules`: {`shoot`: `left_ramp right_ramp`,"
        "  `style`: `flash`, `goal`: `A`, `activate`: `kickback`, `do`: `score 1`}},"
        "`high`: {`title`: `HIGH`, `priority`: 20, `seconds`: 5, `rules`: {`shoot`: `left_ramp`,"
        "  `goal`: `B`, `deactivate`: `kickback`, `block`: true, `do`: `score 10`}}},"
        "`always`: {`on`: `sling`, `do`: `start high`}}");
    rig_hit(rig, "sling left_ramp right_ramp");
    assert_int_equal(rig_score(rig), 11);
    assert_string_equal(rig_display_text(rig)->mode, "HIGH");
    assert_string_equal(rig_display_text(rig)->goal, "B");
    assert_int_equal(rig_lamp(rig, "left_ramp_arrow"), LIGHT_BLINK);
    assert_true(rig_urgency(rig, "left_ramp") > rig_urgency(rig, "right_ramp"));
    assert_false(rig_active(rig, "kickback"));
    rig_wait(rig, 5);
    assert_string_equal(rig_display_text(rig)->goal, "A");
    assert_int_equal(rig_lamp(rig, "left_ramp_arrow"), LIGHT_FLASH);
    assert_true(rig_active(rig, "kickback"));
    rules_rig_free(rig);
}

TEST(timers_pause_tick_and_follow_the_game_speed)
{
    RulesRig *rig =
        rules_rig("{`switch_points`: 0, `timers`: {`t`: {`seconds`: 10, `auto_start`: true},"
                  "`wall_clock`: {`seconds`: 1, `auto_start`: true, `pauses`: false}}, `always`: ["
                  "{`on`: `t.tick`, `do`: `score 1`}, {`on`: `sling`, `do`: `pause t`},"
                  "{`on`: `spinner`, `do`: `resume t`}]}");
    rig_wait(rig, 3);
    assert_true(rig_score(rig) == 0 && !rig_value(rig, "wall_clock"));
    rig_launch(rig);
    rig_wait(rig, 2.5f);
    rig_hit(rig, "sling");
    rig_wait(rig, 3);
    assert_int_equal(rig_score(rig), 2);
    rig_hit(rig, "spinner");
    rig->controls.steps = STEPS_PER_FRAME / 2;
    rig_wait(rig, 4);
    assert_int_equal(rig_score(rig), 4);
    rules_rig_free(rig);
}

TEST(advance_gives_the_next_member_and_reset_takes_all_back)
{
    RulesRig *rig = rules_rig_playing(
        "{`sets`: {`s`: {`of`: `lane_*`, `repeat`: false}}, `sequences`: {`q`: `sling sling`},"
        "`counters`: {`c`: {`to`: 2, `repeat`: false}}, `always`: ["
        "{`on`: `target_1`, `do`: `advance s c`}, {`on`: `target_2`, `do`: `reset s, c`},"
        "{`on`: `q`, `do`: `sound knocker; rotate_left s`}]}");
    rig_hit(rig, "lane_1 target_1 target_1 target_1");
    assert_true(rig_value(rig, "s") == 3 && rig_value(rig, "c") == 2);
    rig_hit(rig, "target_2 sling");
    assert_true(rig_value(rig, "s") == 0 && rig_value(rig, "c") == 0 && !rig->seen[EVENT_SOUND]);
    rig_hit(rig, "sling");
    assert_int_equal(rig->seen[EVENT_SOUND], 1);
    rules_rig_free(rig);
}

TEST(made_tells_which_members_a_set_has)
{
    RulesRig *rig =
        rules_rig_playing("{`sets`: {`s`: `lane_*`}, `formulas`: {`it`:"
                          "`made(s, 0) + 2 * made(s, 1) + made(s, -1) + made(s, 99)`}}");
    rig_hit(rig, "lane_2");
    assert_int_equal(rig_value(rig, "it"), 2);
    rules_rig_free(rig);
}

TEST(messages_queue_and_announcements_go_first)
{
    RulesRig *rig = rules_rig_playing("{`always`: [{`on`: `sling`, `do`: `say ONE; say TWO`},"
                                      "{`on`: `spinner`, `do`: `announce BIG`}]}");
    rig_hit(rig, "sling");
    assert_string_equal(rig_display_text(rig)->headline, "ONE");
    rig_hit(rig, "spinner");
    assert_string_equal(rig_display_text(rig)->headline, "BIG");
    rig_wait(rig, 2.1f);
    assert_string_equal(rig_display_text(rig)->headline, "TWO");
    rig_wait(rig, 2);
    assert_string_equal(rig_display_text(rig)->headline, "");
    rules_rig_free(rig);
}

TEST(a_running_total_stays_on_show_without_starting_again)
{
    RulesRig *rig = rules_rig_playing(
        "{`variables`: {`n`: 0}, `always`: [{`on`: `sling`, `do`: `n += 1; say HITS | {n}`}]}");
    for (int hit = 0; hit < 9; hit++) {
        rig_hit(rig, "sling");
        assert_int_equal(rig_display_text(rig)->detail[0], '1' + hit);
        assert_between(rig_display_text(rig)->age, hit * 90, hit * 91 + 1);
        rig_wait(rig, 1.5f);
    }
    rig_wait(rig, 0.6f);
    assert_string_equal(rig_display_text(rig)->headline, "");
    rig_hit(rig, "sling");
    assert_between(rig_display_text(rig)->age, 0, 1);
    rules_rig_free(rig);
}

TEST(the_same_words_start_again_only_after_a_pause)
{
    RulesRig *rig = rules_rig_playing("{`always`: [{`on`: `sling`, `do`: `announce JACKPOT`}]}");
    rig_hit(rig, "sling");
    rig_wait(rig, 0.5f);
    rig_hit(rig, "sling");
    assert_between(rig_display_text(rig)->age, 30, 32);
    rig_wait(rig, 1.5f);
    rig_hit(rig, "sling");
    assert_between(rig_display_text(rig)->age, 0, 1);
    rules_rig_free(rig);
}

TEST(an_animation_joins_the_message_of_an_award)
{
    RulesRig *rig = rules_rig_playing("{`awards`: {`a`: `say PRIZE`},"
                                      "`always`: {`on`: `sling`, `do`: `animate rings; draw a`}}");
    rig_hit(rig, "sling");
    assert_string_equal(rig_display_text(rig)->headline, "PRIZE");
    assert_int_not_equal(rig_display_text(rig)->animation, NONE);
    rules_rig_free(rig);
}

TEST(faults_in_play_are_reported_once_and_never_hang_a_frame)
{
    const char *cases[][2] = {
        {"`events`: {`a`: ``}, `always`: [{`on`: `sling a`, `do`: `raise a a`}]", "without end"},
        {"`awards`: {`a`: `draw a a a`}, `always`: {`on`: `sling`, `do`: `draw a`}", "without end"},
        {"`modes`: {`m`: {}}, `always`: {`on`: `sling m.stop`, `do`: `start m; stop m`}",
         "without end"},
        {"`always`: {`on`: `sling`, `do`: `score 1 / (ball - 1)`}", "division by zero"},
        {"`always`: {`goal`: `{1 % (ball - 1)}`}", "division by zero"},
        {"`always`: {`on`: `sling`, `do`: `wait 60; score 1`}", "too many waits"},
        {"`awards`: {`a`: `draw b`, `b`: `draw c`, `c`: `draw d`, `d`: `draw e`, `e`: `score 1`},"
         " `always`: {`on`: `sling`, `do`: `draw a`}",
         "more than 4 deep"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char rules[200];
        snprintf(rules, sizeof rules, "{%s}", cases[i][0]);
        RulesRig *rig = rules_rig_playing(rules);
        for (int hit = 0; hit < 20; hit++) {
            rig_hit(rig, "sling");
        }
        Place place;
        const char *fault = game_fault(&rig->game, &place);
        require(fault);
        assert_non_null(strstr(fault, cases[i][1]));
        assert_true(place.line > 1 && place.column > 1);
        assert_int_equal(rig->seen[EVENT_RULE_FAULT], 1);
        rules_rig_free(rig);
    }
}

/* A table of 500 lamps, and that many copies of the rule, each on its own line from the second. */
static char *table_with_copies(const char *rule, int copies)
{
    size_t size = 400 + (strlen(rule) + 2) * (size_t)copies;
    char *text = calloc(size, 1);
    require(text);
    text_copy(text, size,
              "{`format`: 1, `elements`: [{`type`: `cabinet`}, {`type`: `lower_playfield`}, "
              "{`type`: `lamp`, "
              "`name`: `l_#`, `at`: [237, 200], `repeat`: {`count`: 500, `step`: [0, 0.8]}}], "
              "`rules`: {`variables`: {`v`: 1}, `always`: [");
    for (int i = 0; i < copies; i++) {
        text_append(text, size, "\n%s%s", rule, i + 1 < copies ? "," : "]}}");
    }
    return text;
}

#define TEN_TERMS "v+v+v+v+v+"
#define FIFTY_TERMS TEN_TERMS TEN_TERMS TEN_TERMS TEN_TERMS TEN_TERMS
#define COSTLY_SCORE "score " FIFTY_TERMS FIFTY_TERMS FIFTY_TERMS "v;"

TEST(rules_that_are_only_too_many_are_told_the_limit_and_the_line_that_passes_it)
{
    const struct {
        const char *rule, *fault;
        int most, warnings;
    } cases[] = {
        {"{`while`: `v >= 0`, `light`: `l_*`}", "the rules that hold have more than 100,000", 199,
         1},
        {"{`on`: `ball_start`, `do`: `score v`, `light`: `l_1`}", "more than 128 rules answer", 128,
         0},
        {"{`on`: `ball_start`, `do`: `" COSTLY_SCORE COSTLY_SCORE COSTLY_SCORE COSTLY_SCORE
             COSTLY_SCORE COSTLY_SCORE COSTLY_SCORE "`}",
         "100,000 terms and actions", 93, 0},
    };
    for (int i = 0; i < 2 * COUNT_OF(cases); i++) {
        static OutlaneDiagnostics diagnostics;
        bool over = i % 2;
        char *text = table_with_copies(cases[i / 2].rule, cases[i / 2].most + over);
        char *json = with_quotes(text);
        Table *table = table_load(json, strlen(json), &diagnostics);
        require(table);
        int warnings = 0;
        for (int d = 0; d < diagnostics.count; d++) {
            warnings += strstr(diagnostics.items[d].message, "this rule is ignored") != NULL;
        }
        assert_int_equal(warnings, over ? cases[i / 2].warnings : 0);
        RulesRig *rig = rules_rig_on(table, vec(140, 470));
        Place place;
        const char *fault = game_fault(&rig->game, &place);
        assert_int_equal(fault != NULL, over);
        if (fault) {
            assert_non_null(strstr(fault, cases[i / 2].fault));
            assert_int_equal(place.line, cases[i / 2].most + 2);
        }
        rules_rig_free(rig);
        free(json);
        free(text);
    }
}

static OutlaneDiagnostic first_diagnostic(const char *members)
{
    char rules[1000];
    snprintf(rules, sizeof rules, "{%s}", members);
    char *text = rules_bench_text(rules);
    static OutlaneDiagnostics diagnostics;
    Table *table = table_load(text, strlen(text), &diagnostics);
    require(diagnostics.count > 0 && diagnostics.items[0].error == !table);
    table_free(table);
    free(text);
    return diagnostics.items[0];
}

static void expect_diagnostics(const char *const cases[][2], int count, bool error)
{
    for (int i = 0; i < count; i++) {
        OutlaneDiagnostic found = first_diagnostic(cases[i][0]);
        if (found.error != error || !strstr(found.message, cases[i][1])) {
            check_fail("%s: %s", cases[i][0], found.message);
        }
    }
}

#define DO(actions) "`always`: {`on`: `sling`, `do`: " actions "}"

TEST(mistakes_are_errors_that_say_what_was_meant)
{
    const char *const cases[][2] = {
        {"`always`: {`on`: `left_rmap`, `do`: `score 1`}", "left_ramp"},
        {"`always`: {`on`: `ball_strat`, `do`: `score 1`}", "ball_start"},
        {"`always`: {`on`: `left_ramp.hit`, `do`: `score 1`}", "expected enter, made, rollback"},
        {"`always`: {`on`: `car_*`, `do`: `score 1`}", "matches no element"},
        {"`always`: {`on`: `sling`}", "\"do\""},
        {"`always`: {`if`: `1`, `light`: `car_1`}", "\"while\""},
        {"`always`: {`light`: `sling`}", "expected a lamp"},
        {"`always`: {`shoot`: `tilt`}", "can aim at"},
        {"`always`: {`while`: `random(2)`, `light`: `car_1`}", "only in an action"},
        {"`always`: {`while`: `ball = 1`, `light`: `car_1`}", "=="},
        {"`always`: {`while`: `scoop`, `light`: `car_1`}", "scoop.active"},
        {"`variables`: {`cars`: 0}," DO("`score crs`"), "cars"},
        {"`variables`: {`cars`: 0}," DO("`start cars`"), "timer or mode"},
        {"`variables`: {`bonus`: 0}", "keeps \"bonus\""},
        {"`variables`: {`a`: 0}, `modes`: {`m`: {`timers`: {`a`: 1}}}", "\"a\""},
        {"`formulas`: {`a`: `a + 1`}", "declared before"},
        {"`counters`: {`a`: {`to`: `a.left`}}", "declared before"},
        {"`lists`: {`a`: `a a`}, `always`: {`light`: `a`}", "inside itself"},
        {"`sets`: {`s`: {`of`: `lane_*`, `lamps`: `car_1`}}", "3 lamps"},
        {"`shots`: {`scop`: {}}", "scoop"},
        {"`always`: {`while`: `target_1`, `light`: `car_1`}", "no value; hear it with \"on\""},
        {"`always`: {`while`: `car_2`, `light`: `car_1`}", "the condition that lights it"},
        {"`always`: {`while`: `lock`, `light`: `car_1`}", "lock.active or lock.balls"},
        {"`always`: {`while`: `hits`, `light`: `car_1`}", "under \"variables\""},
        {"`always`: {`on`: `whistle`, `do`: `score 1`}", "under \"events\""},
        {"`always`: {`light`: `beacon`}", "no lamp has that"},
        {DO("`light car_1`"), "{\"while\": \"VARIABLE\", \"light\""},
        {DO("`music main`"), "{\"while\": \"VARIABLE\", \"music\""},
        {DO("`explode`"), "docs/rules.md lists"},
        {DO("`hits += 1`"), "under \"variables\", \"shots\" or \"counters\""},
        {DO("`lanes += 1`"), "under \"variables\""},
        {DO("`bonus++`"), "+= or -= after \"bonus\""},
        {DO("`start frenzy`"), "under \"timers\" or \"modes\""},
        {DO("`show rainbow`"), "under \"shows\""},
        {DO("`score floor(1)`"), "min, max"},
        {DO("`wait 2s`"), "such as 2 or 0.5, not \"2s\""},
        {DO("`hold scoop .5`"), "such as 2 or 0.5"},
        {DO("`scroe 1`"), "score"},
        {DO("`score += 1`"), "score 500"},
        {DO("`score 1.5`"), "whole number"},
        {DO("`score 99999999999999999999`"), "whole number"},
        {DO("`score 1 / 0`"), "division by zero"},
        {DO("`score 1 say HI`"), "\";\""},
        {DO("`fire sling`"), "can be fired"},
        {DO("`show sweep_pu`"), "sweep_up"},
        {DO("`say {ball`"), "\"}\""},
        {DO("[`score 1`, `else: score 2`]"), "\"else\""},
        {DO("`score ((((((((((((((((((((((((((1))))))))))))))))))))))))))`"), "fewer brackets"},
        {"`formulas`: {`a`: `1+1+1+1`, `b`: `a*a*a*a*a*a`, `c`: `b*b*b*b*b*b`}", "200 terms"},
    };
    expect_diagnostics(cases, COUNT_OF(cases), true);
}

TEST(an_error_points_at_its_column_inside_the_string)
{
    const char *rules = DO("`say É; score 5 * nothing`");
    int bytes_before = (int)(strstr(rules, "nothing") - rules);
    assert_int_equal(first_diagnostic(rules).column, bytes_before + 1);
}

TEST(what_is_never_used_or_raised_gets_a_warning)
{
    const char *const cases[][2] = {
        {"`variables`: {`idle`: 0}", "idle"},
        {"`shows`: {`idle`: {}}", "idle"},
        {"`events`: {`e`: ``}, `always`: {`on`: `e`, `do`: `score 1`}", "nothing raises"},
        {"`modes`: {`m`: {}}", "nothing starts"},
    };
    expect_diagnostics(cases, COUNT_OF(cases), false);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(expressions_follow_the_usual_precedence_and_saturate),
        cmocka_unit_test(scores_saturate_and_never_go_below_zero),
        cmocka_unit_test(conditions_are_tested_before_any_rule_acts),
        cmocka_unit_test(a_move_is_heard_from_an_action_in_play_but_not_from_a_rule_that_holds),
        cmocka_unit_test(the_higher_mode_has_first_say_and_can_block),
        cmocka_unit_test(timers_pause_tick_and_follow_the_game_speed),
        cmocka_unit_test(advance_gives_the_next_member_and_reset_takes_all_back),
        cmocka_unit_test(made_tells_which_members_a_set_has),
        cmocka_unit_test(messages_queue_and_announcements_go_first),
        cmocka_unit_test(a_running_total_stays_on_show_without_starting_again),
        cmocka_unit_test(the_same_words_start_again_only_after_a_pause),
        cmocka_unit_test(an_animation_joins_the_message_of_an_award),
        cmocka_unit_test(faults_in_play_are_reported_once_and_never_hang_a_frame),
        cmocka_unit_test(
            rules_that_are_only_too_many_are_told_the_limit_and_the_line_that_passes_it),
        cmocka_unit_test(mistakes_are_errors_that_say_what_was_meant),
        cmocka_unit_test(an_error_points_at_its_column_inside_the_string),
        cmocka_unit_test(what_is_never_used_or_raised_gets_a_warning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
