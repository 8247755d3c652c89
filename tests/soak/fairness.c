/* Playtests every shipped table against the figures of docs/playtesting.md.
 *
 * Usage: fairness [quick] [PART OF A TABLE'S FILE NAME]. `make test` runs the quick form.
 */
#include <stdio.h>
#include <string.h>

#include "support/check.h"
#include "support/playtest.h"
#include "support/tables.h"

typedef struct Effort {
    int drops, reference_games, idle_games, skill_games;
    /* By what factor a figure from so few games may stray outside its range. */
    double slack;
} Effort;

static const Effort thorough = {30000, 1000, 200, 60, 1};
static const Effort quick = {800, 10, 10, 0, 1.6};
static const Effort *effort = &thorough;

static OutlaneStudy *study;

static bool is_modern(void) { return strcmp(outlane_study_summary(study).model, "modern") == 0; }

TEST(no_dropped_ball_is_trapped_or_leaks)
{
    const OutlaneDropReport *report = drops_of(study, effort->drops);
    print_message("%d drops at %d places\n", report->drops, report->places);
    assert_no_incidents(&report->incidents);
}

TEST(every_major_shot_can_be_made_from_a_flipper)
{
    const OutlaneShotReport *report = shots_of(study);
    int majors = 0;
    int forgiving = 0;
    for (int i = 0; i < report->shot_count; i++) {
        const OutlaneShot *shot = &report->shots[i];
        if (shot->major && window_of(shot, NULL) == 0) {
            check_fail("no flip makes %s", shot->name);
        }
        majors += shot->major;
        forgiving +=
            shot->major && (window_of(shot, "cradle") > 1 || window_of(shot, "inlane") > 1);
    }
    print_message("%d major shots, %d with two frames or more from a cradle or an inlane\n", majors,
                  forgiving);
    assert_between(forgiving, is_modern() ? 5 : 1, majors);
}

TEST(the_reference_player_has_fair_balls_and_never_a_stuck_or_lost_one)
{
    const OutlaneGamesReport *games = games_of(study, "reference", effort->reference_games, NULL);
    double untouched = (double)games->untouched / games->balls;
    print_message("%d games: median ball %.1f s, %.1f%% untouched\n", games->games,
                  games->ball_seconds.median, 100 * untouched);
    assert_no_incidents(&games->incidents);
    assert_between(games->ball_seconds.median, 30 / effort->slack, 90 * effort->slack);
    assert_true(untouched < 0.1 * effort->slack * effort->slack);
}

TEST(a_ball_is_soon_lost_without_flipping)
{
    const OutlaneGamesReport *games = games_of(study, "idle", effort->idle_games, NULL);
    print_message("%d games: median ball %.1f s\n", games->games, games->ball_seconds.median);
    assert_no_incidents(&games->incidents);
    assert_int_equal(games->unfinished, 0);
    assert_true(games->ball_seconds.median < 15 * effort->slack);
}

TEST(an_expert_reaches_every_mode)
{
    const OutlaneGamesReport *games = games_of(study, "expert", effort->skill_games / 3, NULL);
    assert_no_incidents(&games->incidents);
    for (int i = 0; i < games->modes.count; i++) {
        if (games->modes.items[i].count == 0) {
            check_fail("no game reached %s", games->modes.items[i].name);
        }
    }
}

static void assert_outscores(double aiming, const char *player, double times)
{
    const OutlaneGamesReport *games = games_of(study, player, effort->skill_games, NULL);
    print_message("aiming scores %.1f times what %s does\n", aiming / games->score.mean, player);
    assert_no_incidents(&games->incidents);
    assert_true(aiming >= times * games->score.mean);
}

/* The older tables are simpler, and need only reward aiming at all. */
TEST(aiming_beats_mashing_and_repeating_any_one_shot)
{
    const OutlaneGamesReport *aiming = games_of(study, "aiming", 3 * effort->skill_games, NULL);
    assert_no_incidents(&aiming->incidents);
    assert_outscores(aiming->score.mean, "masher", is_modern() ? 3 : 1);
    for (int i = 0; i < outlane_study_summary(study).shots && is_modern(); i++) {
        OutlaneShot shot = outlane_study_shot(study, i);
        char player[128];
        snprintf(player, sizeof player, "repeat:%s", shot.name);
        if (shot.major) {
            assert_outscores(aiming->score.mean, player, 2);
        }
    }
}

static int playtest(OutlaneFile file)
{
    const struct CMUnitTest always[] = {
        cmocka_unit_test(no_dropped_ball_is_trapped_or_leaks),
        cmocka_unit_test(every_major_shot_can_be_made_from_a_flipper),
        cmocka_unit_test(the_reference_player_has_fair_balls_and_never_a_stuck_or_lost_one),
        cmocka_unit_test(a_ball_is_soon_lost_without_flipping),
    };
    const struct CMUnitTest at_length[] = {
        cmocka_unit_test(an_expert_reaches_every_mode),
        cmocka_unit_test(aiming_beats_mashing_and_repeating_any_one_shot),
    };
    print_message("%s\n", file.name);
    study = study_of(file);
    int failures = cmocka_run_group_tests_name(file.name, always, NULL, NULL);
    if (effort->skill_games > 0) {
        failures += cmocka_run_group_tests_name(file.name, at_length, NULL, NULL);
    }
    outlane_study_close(study);
    return failures;
}

int main(int argc, char **argv)
{
    const char *wanted = "";
    for (int i = 1; i < argc; i++) {
        if (strcmp(argv[i], "quick") == 0) {
            effort = &quick;
        } else {
            wanted = argv[i];
        }
    }
    int tested = 0;
    int failures = 0;
    for (int i = 0; i < embedded_tables_count; i++) {
        if (strstr(embedded_tables[i].name, wanted)) {
            tested++;
            failures += playtest(embedded_tables[i]);
        }
    }
    if (tested == 0) {
        print_error("no shipped table's name has \"%s\" in it\n", wanted);
    }
    return tested == 0 || failures > 0;
}
