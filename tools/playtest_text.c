/* Prints a playtest's findings for people. */
#include <string.h>

#include "playtest.h"

#define LINE_WIDTH 100
#define INDENT 13
/* How many entries of each list are printed without --verbose. */
#define BRIEF_WINDOWS 4
#define BRIEF_CAUSES 6

/* Prints a labelled, wrapped list. Counts are percentages of `whole`, or plain if that is 0. */
static void print_tallies(const char *label, const OutlaneTallies *tallies, int whole, int most)
{
    if (tallies->count == 0) {
        return;
    }
    int column = printf("  %-*s", INDENT - 2, label);
    for (int i = 0; i < tallies->count && i < most; i++) {
        const OutlaneTally *tally = &tallies->items[i];
        char item[REMARK_SIZE];
        double percent = 100 * share(tally->count, whole);
        if (whole > 0) {
            snprintf(item, sizeof item, "%s %.*f%%", tally->name, percent > 0 && percent < 1,
                     percent);
        } else {
            snprintf(item, sizeof item, "%s %d", tally->name, tally->count);
        }
        if (i > 0 && column + (int)strlen(item) + 2 > LINE_WIDTH) {
            column = printf(";\n%*s", INDENT, "") - 2;
        } else if (i > 0) {
            column += printf("; ");
        }
        column += printf("%s", item);
    }
    puts(tallies->count > most ? "; ..." : "");
}

static void print_shot(const OutlaneShot *shot, bool verbose)
{
    printf("%s%s\n", shot->name, shot->major ? "" : " (minor)");
    if (shot->window_count == 0) {
        printf("  no window; %d flips make it by a ricochet\n", shot->flukes);
    }
    for (int i = 0; i < shot->window_count; i++) {
        const OutlaneWindow *window = &shot->windows[i];
        bool standard = strcmp(window->feed, "cradle") == 0 || strcmp(window->feed, "inlane") == 0;
        if (verbose || standard || i < BRIEF_WINDOWS) {
            printf("  %3d ms  %s, %s, from frame %d%s%s\n", window_milliseconds(window),
                   window->flipper, window->feed, window->first,
                   window->setting[0] ? ", with " : "", window->setting);
        }
    }
    print_tallies("goes on to", &shot->returns, shot->returns.total, INT32_MAX);
}

static void print_shots(const OutlaneShotReport *report, bool verbose)
{
    printf("\nSHOTS: %d flips and plunges from %d feeds\n", report->flips, report->feeds.count);
    if (verbose) {
        print_tallies("frames", &report->feeds, 0, INT32_MAX);
    }
    for (int i = 0; i < report->shot_count; i++) {
        print_shot(&report->shots[i], verbose);
    }
}

static void print_overview(const Results *results)
{
    printf("\nGAMES %24s %21s %9s %38s %12s\n", "games", "ball: 10%/median/90%", "untouched",
           "score: 10%/median/90%", "mean");
    for (int i = 0; i < results->player_count; i++) {
        const OutlaneGamesReport *games = results->games[i];
        printf("%-24s %5d %5.0f %6.1f %6.0f s %8.1f%% %12.0f %12.0f %12.0f %12.0f\n", games->player,
               games->games, games->ball_seconds.tenth, games->ball_seconds.median,
               games->ball_seconds.ninetieth, 100 * share(games->untouched, games->balls),
               games->score.tenth, games->score.median, games->score.ninetieth, games->score.mean);
    }
}

static void print_control(const OutlaneControl *control)
{
    if (control->inlane_balls > 0) {
        printf("  %-*s%.0f%% of %d inlane balls, by holding the flipper\n", INDENT - 2, "trapped",
               100 * share(control->trapped, control->inlane_balls), control->inlane_balls);
    }
    if (control->outlane_balls > 0) {
        printf("  %-*s%.0f%% of %d outlane balls by the best nudge, and %.0f%% by a random one\n",
               INDENT - 2, "saved", 100 * control->saved_by_best / control->outlane_balls,
               control->outlane_balls, 100 * control->saved_by_random / control->outlane_balls);
    }
}

static void print_feats(const char *label, const OutlaneFeats *feats, int games)
{
    if (feats->count > 0) {
        printf("  %-26s %7s %10s %12s\n", label, "games", "first in", "best");
    }
    for (const OutlaneFeat *feat = feats->items; feat < feats->items + feats->count; feat++) {
        char first[16] = "never";
        if (feat->games > 0) {
            snprintf(first, sizeof first, "%d", feat->first_game);
        }
        printf("    %-24s %6.1f%% %10s", feat->name, 100 * share(feat->games, games), first);
        if (feat->target > 1) {
            printf(" %12.0f of %.0f", (double)feat->best, (double)feat->target);
        }
        putchar('\n');
    }
}

static void print_career(const OutlaneGamesReport *games)
{
    const OutlaneCareer *career = &games->career;
    printf("  %-*s", INDENT - 2, "scores");
    for (int i = 0; i < OUTLANE_QUANTILES; i++) {
        printf("%d%% %.0f; ", career->quantiles[i].percent, career->quantiles[i].score);
    }
    printf("best %.0f\n", games->score.most);
    print_feats("medals", &career->medals, games->games);
    print_feats("goals", &career->goals, games->games);
    print_feats("finds", &career->finds, games->games);
    for (int i = 0; i < career->records.count; i++) {
        const OutlaneFeat *record = &career->records.items[i];
        printf("  %-*s%s %.0f\n", INDENT - 2, i ? "" : "records", record->name,
               (double)record->best);
    }
}

static void print_games(const OutlaneGamesReport *games, bool verbose)
{
    printf("\n%s: %d balls; the median game lasts %.0f s; %.0f%% of games have a multiball\n",
           games->player, games->balls, games->game_seconds.median,
           100 * share(games->multiballs, games->games));
    if (games->unfinished > 0) {
        printf("  %d games were stopped after half an hour\n", games->unfinished);
    }
    printf("  %-*s%.1f%% of the median score, and %.1f%% of all points\n", INDENT - 2, "plunges",
           100 * plunge_share(games),
           games->score.mean > 0 ? 100 * games->career.plunge_points.mean / games->score.mean : 0);
    print_control(&games->control);
    print_tallies("drains", &games->routes, games->balls, INT32_MAX);
    print_tallies("causes", &games->causes, games->balls, verbose ? INT32_MAX : BRIEF_CAUSES);
    int seconds = 0;
    for (int i = 0; i < games->levels.count; i++) {
        seconds += games->levels.items[i].count;
    }
    print_tallies("time spent", &games->levels, seconds, INT32_MAX);
    print_tallies("modes", &games->modes, games->games, INT32_MAX);
    print_tallies("reached", &games->reached, games->games, INT32_MAX);
    print_tallies("shots made", &games->shots, 0, INT32_MAX);
    if (verbose) {
        print_tallies("messages", &games->messages, games->games, INT32_MAX);
        print_tallies("switches", &games->switches, 0, INT32_MAX);
    }
}

static void print_remarks(const Results *results, bool faults)
{
    for (int i = 0; i < results->remark_count; i++) {
        const Remark *remark = &results->remarks[i];
        if (remark->fault != faults) {
            continue;
        }
        printf("%s: %s\n", faults ? "fault" : "advice", remark->text);
        if (remark->script) {
            const char *quote = path_quote(results->path);
            printf("  outlane replay %s%s%s -e \"%s\"\n", quote, results->path, quote,
                   remark->script);
        }
    }
}

void results_print(const Results *results, bool verbose)
{
    printf("%s, on the %s model\n", results->table.name, results->table.model);
    if (results->drops) {
        printf("\nTRAPS AND LEAKS: %d found by %d drops at %d places\n",
               results->drops->incidents.count, results->drops->drops, results->drops->places);
    }
    if (results->shots) {
        print_shots(results->shots, verbose);
    }
    if (results->player_count > 0) {
        print_overview(results);
    }
    for (int i = 0; i < results->player_count; i++) {
        const OutlaneGamesReport *games = results->games[i];
        bool blind = strcmp(games->player, "idle") == 0 || strcmp(games->player, "masher") == 0;
        if (verbose || results->player_count == 1 ||
            !(blind || is_rhythm(games) || is_repeater(games))) {
            print_games(games, verbose);
            if (results->careers) {
                print_career(games);
            }
        }
    }
    putchar('\n');
    for (int i = 0; i < COUNT_OF(results->maps); i++) {
        if (results->maps[i][0]) {
            printf("Wrote %s\n", results->maps[i]);
        }
    }
    print_remarks(results, false);
    print_remarks(results, true);
    printf("%d fault%s\n", results->fault_count, results->fault_count == 1 ? "" : "s");
}
