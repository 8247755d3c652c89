/* Playtests every shipped table against the figures of docs/playtesting.md.
 *
 * Usage: fairness [quick] [PART OF A TABLE'S FILE NAME]. `make test` runs the quick form.
 */
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "support/check.h"
#include "support/playtest.h"
#include "support/tables.h"

typedef struct Effort {
    int drops, casual_games, idle_games, skill_games;
    /* By what factor a figure from so few games may stray outside its range. */
    double slack;
} Effort;

/* The tables were tuned on seeds below this. */
#define FIRST_SEED 5001

static const Effort thorough = {30000, 300, 200, 60, 1};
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

/* In whole milliseconds: the longest window from a cradle, or else from any moving feed. */
static int longest_window(const OutlaneShot *shot, bool from_cradle)
{
    float longest = 0;
    for (int i = 0; i < shot->window_count; i++) {
        const OutlaneWindow *window = &shot->windows[i];
        if (strcmp(window->feed, "pull") != 0 &&
            (strcmp(window->feed, "cradle") == 0) == from_cradle) {
            longest = fmaxf(longest, window->milliseconds);
        }
    }
    return (int)lroundf(longest);
}

TEST(every_major_shot_has_a_window_that_a_person_can_hit)
{
    const OutlaneShotReport *report = shots_of(study);
    for (const OutlaneShot *shot = report->shots; shot < report->shots + report->shot_count;
         shot++) {
        if (shot->major) {
            int cradled = longest_window(shot, true);
            int moving = longest_window(shot, false);
            print_message("%s: %d ms from a cradle, %d from a feed\n", shot->name, cradled, moving);
            /* A shot that only an upper flipper makes has no cradle. */
            assert_true(cradled == 0 || cradled >= 33);
            assert_true(moving >= 17);
        }
    }
}

static const OutlaneGamesReport *unseen_games(const char *player, int count)
{
    const OutlaneGamesReport *games =
        outlane_study_games(study, &(OutlaneGamesPlan){player, count, FIRST_SEED});
    require(games);
    assert_no_incidents(&games->incidents);
    return games;
}

static const OutlaneGamesReport *casual;

TEST(the_casual_player_has_fair_balls_and_never_a_stuck_or_lost_one)
{
    double untouched = (double)casual->untouched / casual->balls;
    print_message("%d games: median ball %.1f s, %.1f%% untouched, median score %.0f\n",
                  casual->games, casual->ball_seconds.median, 100 * untouched,
                  casual->score.median);
    assert_no_incidents(&casual->incidents);
    assert_between(casual->ball_seconds.median, 30 / effort->slack, 90 * effort->slack);
    assert_true(untouched < 0.1 * effort->slack * effort->slack);
}

TEST(plunges_give_under_a_tenth_of_a_casual_game)
{
    double share = casual->career.plunge_points.median / casual->score.median;
    print_message("plunges give %.1f%% of the median game\n", 100 * share);
    assert_between(share, 0, 0.1 * effort->slack);
}

TEST(a_held_flipper_traps_and_only_a_timed_nudge_saves)
{
    const OutlaneControl *control = &casual->control;
    double trapped = (double)control->trapped / control->inlane_balls;
    double by_best = control->saved_by_best / control->outlane_balls;
    double by_random = control->saved_by_random / control->outlane_balls;
    print_message("%.0f%% of %d trapped; of %d, %.0f%% saved by the best nudge, %.0f%% by any\n",
                  100 * trapped, control->inlane_balls, control->outlane_balls, 100 * by_best,
                  100 * by_random);
    assert_between(trapped, 0.6 / effort->slack, 1);
    assert_between(by_best, 0.6 / effort->slack, 1);
    assert_between(by_random, 0, 0.25 * effort->slack);
}

TEST(the_casual_player_outlasts_the_masher)
{
    double masher = unseen_games("masher", effort->casual_games)->ball_seconds.median;
    print_message("the masher's median ball: %.1f s\n", masher);
    assert_true(casual->ball_seconds.median >= 1.3 * masher);
}

TEST(half_of_casual_games_have_a_multiball_if_an_expert_ever_has_one)
{
    print_message("a multiball in %d of %d games\n", casual->multiballs, casual->games);
    if (unseen_games("expert", 5)->multiballs > 0) {
        assert_true(2 * casual->multiballs >= casual->games);
    }
}

TEST(the_skilled_player_scores_five_times_what_any_blind_rhythm_does)
{
    const OutlaneGamesReport *skilled = unseen_games("skilled", 2 * effort->skill_games);
    const OutlaneGamesReport *best = NULL;
    for (int i = 0; outlane_blind_rhythm(i); i++) {
        const OutlaneGamesReport *games =
            unseen_games(outlane_blind_rhythm(i), effort->skill_games);
        best = !best || games->score.median > best->score.median ? games : best;
    }
    require(best);
    print_message("skilled: median ball %.1f s, median score %.0f, %.1f times that of %s\n",
                  skilled->ball_seconds.median, skilled->score.median,
                  skilled->score.median / best->score.median, best->player);
    assert_true(skilled->score.median >= 5 * best->score.median);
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
        cmocka_unit_test(every_major_shot_has_a_window_that_a_person_can_hit),
        cmocka_unit_test(the_casual_player_has_fair_balls_and_never_a_stuck_or_lost_one),
        cmocka_unit_test(plunges_give_under_a_tenth_of_a_casual_game),
        cmocka_unit_test(a_held_flipper_traps_and_only_a_timed_nudge_saves),
        cmocka_unit_test(a_ball_is_soon_lost_without_flipping),
    };
    const struct CMUnitTest at_length[] = {
        cmocka_unit_test(the_casual_player_outlasts_the_masher),
        cmocka_unit_test(half_of_casual_games_have_a_multiball_if_an_expert_ever_has_one),
        cmocka_unit_test(the_skilled_player_scores_five_times_what_any_blind_rhythm_does),
        cmocka_unit_test(an_expert_reaches_every_mode),
        cmocka_unit_test(aiming_beats_mashing_and_repeating_any_one_shot),
    };
    print_message("%s\n", file.name);
    study = study_of(file);
    casual = outlane_study_control(study,
                                   &(OutlaneGamesPlan){"casual", effort->casual_games, FIRST_SEED});
    require(casual);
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
