/* A playtest finds the faults planted in a table, and measures what it claims to. */
#include <string.h>

#include "base/text.h"
#include "base/vec.h"
#include "support/check.h"
#include "support/playtest.h"

#define PLANTED "tests/tables/planted.pinball"

static OutlaneStudy *plain_table_with(const char *model, const char *parts, const char *rules)
{
    char text[2000];
    text_format(text, sizeof text,
                "{`format`: 1, `model`: `%s`, `elements`: [{`type`: `cabinet`},"
                " {`type`: `lower_playfield`}, %s], `rules`: {%s}}",
                model, parts, rules);
    return study_of_text(text);
}

static const OutlaneIncident *incident_of(const OutlaneIncidents *incidents, OutlaneMishap mishap)
{
    for (int i = 0; i < incidents->count; i++) {
        if (incidents->items[i].mishap == mishap) {
            return &incidents->items[i];
        }
    }
    check_fail("no %s was found", outlane_mishap_name(mishap));
}

TEST(a_planted_trap_and_leak_are_found_where_they_are_and_nothing_else_is)
{
    OutlaneStudy *study = study_of_file(PLANTED);
    const OutlaneIncidents *found = &drops_of(study, 1200)->incidents;
    const OutlaneIncident *trap = incident_of(found, OUTLANE_TRAP);
    assert_near(trap->at.x, 360, 2);
    assert_near(trap->at.y, 240, 3);
    assert_string_equal(trap->detail, "by cup");
    const OutlaneIncident *leak = incident_of(found, OUTLANE_LEAK);
    assert_near(leak->at.x, 85, 40);
    assert_near(leak->at.y, 100, 40);
    assert_int_equal(found->count, 2);
    outlane_study_close(study);
}

TEST(a_planted_unreachable_shot_has_no_window_and_an_open_one_has)
{
    OutlaneStudy *study = study_of_file(PLANTED);
    const OutlaneShotReport *report = shots_of(study);
    assert_int_equal(shot_named(report, "walled_in")->window_count, 0);
    assert_int_equal(shot_named(report, "walled_in")->flukes, 0);
    assert_between(window_of(shot_named(report, "open"), "cradle"), 3, 15);
    assert_between(window_of(shot_named(report, "open"), "inlane"), 2, 10);
    outlane_study_close(study);
}

TEST(a_planted_gap_is_warned_of_once)
{
    static OutlaneDiagnostics diagnostics;
    OutlaneStudy *study = study_of_file(PLANTED);
    require(outlane_study_gaps(study, &diagnostics));
    assert_int_equal(diagnostics.count, 1);
    assert_non_null(strstr(diagnostics.items[0].message, "gap at 300, 138.8"));
    assert_non_null(strstr(diagnostics.items[0].message, "25.5 wide"));
    outlane_study_close(study);
}

TEST(a_block_as_thick_as_the_ball_is_no_gap)
{
    static OutlaneDiagnostics diagnostics;
    OutlaneStudy *study = study_of_file("tables/tidepool.pinball");
    require(outlane_study_gaps(study, &diagnostics));
    assert_int_equal(diagnostics.count, 0);
    outlane_study_close(study);
}

TEST(a_cup_and_a_gap_that_no_ball_can_reach_are_no_faults)
{
    static OutlaneDiagnostics diagnostics;
    OutlaneStudy *study = plain_table_with(
        "classic",
        "{`type`: `wall`, `path`: `M237 150 L150 220 V330 L237 380 L324 330 V220 L237 150`},"
        "{`type`: `post`, `at`: [237, 230], `repeat`: {`count`: 2, `step`: [0, 37.5]}}",
        "");
    assert_no_incidents(&drops_of(study, 1000)->incidents);
    require(outlane_study_gaps(study, &diagnostics));
    assert_int_equal(diagnostics.count, 0);
    outlane_study_close(study);
}

TEST(a_saucer_that_kicks_into_itself_is_an_endless_loop)
{
    OutlaneStudy *study = plain_table_with(
        "classic", "{`type`: `saucer`, `at`: [237, 300], `heading`: 0, `speed`: 400, `scatter`: 0}",
        "");
    assert_near(incident_of(&drops_of(study, 300)->incidents, OUTLANE_LOOP)->at.x, 237, 15);
    outlane_study_close(study);
}

TEST(a_trap_is_found_on_a_ramp_and_on_a_mask_table)
{
    OutlaneStudy *study = plain_table_with("modern",
                                           "{`type`: `ramp`, `name`: `sagging`, `width`: 60,"
                                           " `path`: `M237 450 V150`, `heights`: [0, 35, 10, 45]}",
                                           "");
    const OutlaneIncident *trap = incident_of(&drops_of(study, 1000)->incidents, OUTLANE_TRAP);
    assert_non_null(strstr(trap->detail, "on sagging"));
    outlane_study_close(study);

    study = plain_table_with("mask", "{`type`: `wall`, `width`: 6, `path`: `M60 80 L74 98 L88 80`}",
                             "");
    assert_near(incident_of(&drops_of(study, 1000)->incidents, OUTLANE_TRAP)->at.x, 74, 3);
    outlane_study_close(study);
}

TEST(a_shot_behind_drop_targets_is_swept_with_them_down)
{
    OutlaneStudy *study =
        plain_table_with("classic",
                         "{`type`: `wall`, `path`: `M200 340 V280 L237 250 L274 280 V340`},"
                         "{`type`: `drop_target`, `name`: `guard`, `at`: [237, 340], `width`: 66},"
                         "{`type`: `target`, `name`: `prize`, `at`: [237, 285], `width`: 60}",
                         "`shots`: {`prize`: {}}");
    const OutlaneShot *prize = shot_named(shots_of(study), "prize");
    require(prize->window_count > 0);
    assert_string_equal(prize->windows[0].setting, "targets down");
    outlane_study_close(study);
}

TEST(what_only_the_rules_switch_on_is_swept_too)
{
    OutlaneStudy *study = plain_table_with(
        "classic", "{`type`: `popup`, `name`: `mole`, `at`: [237, 350], `radius`: 20}",
        "`always`: [{`while`: `ball == 2`, `shoot`: `mole`, `activate`: `mole *_flipper`}]");
    const OutlaneShot *mole = shot_named(shots_of(study), "mole");
    require(window_of(mole, "cradle") > 0);
    assert_string_equal(mole->windows[0].setting, "parts switched");
    outlane_study_close(study);
}

TEST(ball_save_adds_balls_but_no_time_to_them)
{
    OutlaneStudy *study = plain_table_with("classic", "", "`ball_save`: 0, `grace`: 0");
    const OutlaneGamesReport *bare = games_of(study, "idle", 20, NULL);
    OutlaneStudy *saving = plain_table_with("classic", "", "`ball_save`: 30");
    const OutlaneGamesReport *saved = games_of(saving, "idle", 20, NULL);
    assert_int_equal(bare->balls, 20 * 3);
    assert_int_equal(bare->routes.total, bare->balls);
    assert_between(saved->balls, 1.9 * bare->balls, 2 * bare->balls);
    assert_near(saved->ball_seconds.mean / bare->ball_seconds.mean, 1, 0.25);
    /* Nor does waiting at the plunger, which takes each ball more than a second. */
    assert_true(3 * (bare->ball_seconds.mean + 1) < bare->game_seconds.mean);
    outlane_study_close(study);
    outlane_study_close(saving);
}

TEST(balls_that_are_steered_down_an_outlane_are_counted_there_and_as_untouched)
{
    OutlaneStudy *study = study_of_text(
        "{`format`: 1, `elements`: [{`type`: `cabinet`}, {`type`: `drain`, `path`: `M0 840 H470`},"
        " {`type`: `flipper`, `at`: [155, 750], `mirror`: true},"
        " {`type`: `wall`, `path`: `M470 400 L56 530 V830`}]}");
    const OutlaneGamesReport *games = games_of(study, "reference", 2, NULL);
    assert_int_equal(games->untouched, games->balls);
    assert_int_equal(tally_of(&games->routes, "left outlane"), games->balls);
    outlane_study_close(study);
}

TEST(a_drain_above_the_flippers_is_named_and_so_is_what_let_the_ball_go)
{
    OutlaneStudy *study = plain_table_with(
        "modern", "{`type`: `drain`, `name`: `gobble`, `path`: `M10 400 H463`}", "`ball_save`: 0");
    const OutlaneGamesReport *games = games_of(study, "reference", 2, NULL);
    assert_int_equal(games->balls, 6);
    assert_int_equal(tally_of(&games->routes, "gobble"), 6);
    outlane_study_close(study);

    study = plain_table_with("modern",
                             "{`type`: `magnet`, `name`: `trap`, `at`: [237, 250], `radius`: 240, "
                             "`delay`: 1, `active`: true},"
                             "{`type`: `drain`, `name`: `pit`, `path`: `M225 520 H249`}",
                             "`ball_save`: 0");
    games = games_of(study, "idle", 2, NULL);
    assert_true(tally_of(&games->causes, "pit, from trap") > 0);
    outlane_study_close(study);
}

/* Two posts that cradle a ball if both are up. */
#define POSTS                                                                                      \
    "{`type`: `post`, `name`: `p_#`, `at`: [187, 300], `radius`: 48, `active`: false,"             \
    " `repeat`: {`count`: 2, `step`: [100, 0]}}"

TEST(posts_are_a_trap_only_if_the_rules_raise_them_together_for_long_enough)
{
    const struct {
        const char *rules;
        int traps;
    } cases[] = {
        {"`variables`: {`p`: 0}, `always`: [{`on`: `*_sling`, `do`: `p = 1 - p`},"
         " {`while`: `p == 0`, `activate`: `p_1`}, {`while`: `p == 1`, `activate`: `p_2`}]",
         0},
        {"`always`: [{`on`: `left_sling`, `do`: `activate p_1; deactivate p_2`},"
         " {`on`: `right_sling`, `do`: `activate p_2; deactivate p_1`}]",
         0},
        {"`always`: {`on`: `left_sling`, `do`: `hold p_1 2; hold p_2 2`}", 0},
        {"`always`: [{`on`: `left_sling`, `do`: `activate p_1`}, {`on`: `right_sling`, `do`: "
         "`activate p_2`}]",
         1},
        {"`counters`: {`c`: {`on`: `left_inlane`, `to`: 25, `repeat`: false}},"
         " `always`: {`while`: `c == 25 and ball == 2`, `activate`: `p_*`}",
         1},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        OutlaneStudy *study = plain_table_with("classic", POSTS, cases[i].rules);
        const OutlaneDropReport *report = drops_of(study, 120);
        assert_int_equal(report->unmoved.count, 0);
        assert_int_equal(report->incidents.count, cases[i].traps);
        if (cases[i].traps > 0) {
            assert_near(incident_of(&report->incidents, OUTLANE_TRAP)->at.x, 237, 1);
        }
        outlane_study_close(study);
    }
}

TEST(parts_that_the_rules_never_came_to_switch_are_named)
{
    OutlaneStudy *study = plain_table_with("classic", POSTS,
                                           "`always`: [{`while`: `ball == 4`, `activate`: `p_2`}, "
                                           "{`on`: `switch`, `do`: `deactivate p_1`}]");
    const OutlaneDropReport *report = drops_of(study, 1);
    assert_int_equal(report->unmoved.count, 1);
    assert_int_equal(tally_of(&report->unmoved, "p_2"), 1);
    outlane_study_close(study);
}

TEST(games_report_modes_values_ball_searches_and_rule_faults)
{
    OutlaneStudy *study = plain_table_with(
        "classic", "{`type`: `wall`, `path`: `M8 400 L237 480 L470 400`}",
        "`balls`: 1, `variables`: {`zero`: 0, `one`: 0}, `modes`: {`soon`: {}, `never`: {}},"
        "`always`: [{`on`: `launch`, `do`: `start soon; one = 1; say WON 1,200; score 1 / zero`}]");
    const OutlaneGamesReport *games =
        games_of(study, "idle", 1, (const char *const[]){"zero", "one", NULL});
    assert_int_equal(tally_of(&games->modes, "soon"), 1);
    assert_int_equal(tally_of(&games->modes, "never"), 0);
    assert_int_equal(tally_of(&games->reached, "one"), 1);
    assert_int_equal(tally_of(&games->reached, "zero"), 0);
    assert_int_equal(tally_of(&games->messages, "WON #"), 1);
    assert_near(incident_of(&games->incidents, OUTLANE_SEARCH)->at.x, 237, 3);
    assert_non_null(strstr(incident_of(&games->incidents, OUTLANE_FAULT)->detail, "zero"));
    outlane_study_close(study);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_planted_trap_and_leak_are_found_where_they_are_and_nothing_else_is),
        cmocka_unit_test(a_planted_unreachable_shot_has_no_window_and_an_open_one_has),
        cmocka_unit_test(a_planted_gap_is_warned_of_once),
        cmocka_unit_test(a_block_as_thick_as_the_ball_is_no_gap),
        cmocka_unit_test(a_cup_and_a_gap_that_no_ball_can_reach_are_no_faults),
        cmocka_unit_test(a_saucer_that_kicks_into_itself_is_an_endless_loop),
        cmocka_unit_test(a_trap_is_found_on_a_ramp_and_on_a_mask_table),
        cmocka_unit_test(a_shot_behind_drop_targets_is_swept_with_them_down),
        cmocka_unit_test(what_only_the_rules_switch_on_is_swept_too),
        cmocka_unit_test(ball_save_adds_balls_but_no_time_to_them),
        cmocka_unit_test(balls_that_are_steered_down_an_outlane_are_counted_there_and_as_untouched),
        cmocka_unit_test(a_drain_above_the_flippers_is_named_and_so_is_what_let_the_ball_go),
        cmocka_unit_test(posts_are_a_trap_only_if_the_rules_raise_them_together_for_long_enough),
        cmocka_unit_test(parts_that_the_rules_never_came_to_switch_are_named),
        cmocka_unit_test(games_report_modes_values_ball_searches_and_rule_faults),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
