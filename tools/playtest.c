/* `outlane playtest`: drops balls, sweeps the flippers and plays games. */
#include "playtest.h"

#include <stdlib.h>
#include <string.h>

#define USUAL_DROPS 4000
#define USUAL_GAMES 20
#define MAP_HEIGHT 1100

static const char *const parts[] = {"traps",   "shots",   "games", "repeats",
                                    "control", "rhythms", "goals", NULL};
enum {
    PART_TRAPS = 1,
    PART_SHOTS = 2,
    PART_GAMES = 4,
    PART_REPEATS = 8,
    PART_CONTROL = 16,
    PART_RHYTHMS = 32,
    PART_GOALS = 64
};

static const char *const usual_players[] = {"casual", "skilled", "masher", "idle"};
/* Those who stand for people come first. */
#define PEOPLE 2

typedef struct Playtest {
    const Arguments *arguments;
    OutlaneStudy *study;
    Results *results;
    const char *reached[MAX_ARGUMENTS];
    OutlaneGamesPlan plan;
    bool control; /* ball control is measured in the casual player's games */
} Playtest;

static const void *checked(const void *report)
{
    if (!report) {
        stop_without_memory();
    }
    return report;
}

static void play_as(Playtest *test, const char *player)
{
    if (results_games(test->results, player) || test->results->player_count == MAX_PLAYERS) {
        return;
    }
    OutlaneGamesPlan plan = test->plan;
    plan.player = player;
    bool control = test->control && strcmp(player, "casual") == 0;
    test->results->games[test->results->player_count++] =
        checked((control ? outlane_study_control : outlane_study_games)(test->study, &plan));
}

/* Without --player, the first so many of the usual players play. */
static void play_games(Playtest *test, int usual_count)
{
    const char *player;
    for (int i = 0; (player = argument_at(test->arguments, "--player", i)); i++) {
        play_as(test, player);
    }
    for (int i = 0; i < usual_count && !argument(test->arguments, "--player"); i++) {
        play_as(test, usual_players[i]);
    }
}

static void repeat_shots(Playtest *test)
{
    play_as(test, "aiming");
    play_as(test, "masher");
    for (int shot = 0; shot < test->results->table.shots; shot++) {
        OutlaneShot about = outlane_study_shot(test->study, shot);
        char player[REMARK_SIZE];
        snprintf(player, sizeof player, "repeat:%s", about.name);
        if (about.major) {
            play_as(test, player);
        }
    }
}

static void play_rhythms(Playtest *test)
{
    play_as(test, "skilled");
    for (int i = 0; outlane_blind_rhythm(i); i++) {
        play_as(test, outlane_blind_rhythm(i));
    }
}

static void draw_map(Playtest *test, bool shots)
{
    const char *folder = argument(test->arguments, "--output");
    char stem[PATH_SIZE];
    path_stem(stem, test->results->path);
    char *path = test->results->maps[shots];
    if (snprintf(path, PATH_SIZE, "%s%s%s-%s.png", folder ? folder : "", folder ? "/" : "", stem,
                 shots ? "shots" : "heat") >= PATH_SIZE) {
        stop(STATUS_UNABLE, "the maps' names are too long");
    }
    OutlanePortrait image_spec = {.width = MAP_HEIGHT,
                                  .height = MAP_HEIGHT,
                                  .lamps = OUTLANE_LAMPS_OFF,
                                  .heat = !shots,
                                  .shots = shots};
    OutlaneImage image = outlane_study_portrait(test->study, &image_spec);
    checked_alloc(image.bytes);
    png_write(path, image);
}

/* Checks every argument before the slow work begins. */
static void read_plan(Playtest *test)
{
    const Arguments *arguments = test->arguments;
    test->plan.games = argument_integer(arguments, "--games", 1, 1000000, USUAL_GAMES);
    test->plan.seed = (uint32_t)argument_integer(arguments, "--seed", 0, INT32_MAX, 1);
    test->plan.reached = test->reached;
    const char *name;
    while ((name = argument_at(arguments, "--reach", test->plan.reached_count))) {
        if (!outlane_study_has_name(test->study, name)) {
            stop(STATUS_UNABLE, "the rules have no name \"%s\"", name);
        }
        test->reached[test->plan.reached_count++] = name;
    }
    for (int i = 0; (name = argument_at(arguments, "--player", i)); i++) {
        require_player(test->study, name);
    }
    const char *folder = argument(arguments, "--output");
    if (folder && !folder_exists(folder)) {
        stop(STATUS_UNABLE, "there is no folder %s", folder);
    }
}

static void run_parts(Playtest *test)
{
    const Arguments *arguments = test->arguments;
    int chosen = argument_keywords(arguments, "--only", parts,
                                   PART_TRAPS | PART_SHOTS | PART_GAMES | PART_CONTROL);
    int drops = argument_integer(arguments, "--drops", 1, 10000000, USUAL_DROPS);
    Results *results = test->results;
    test->control = chosen & PART_CONTROL;
    results->careers = test->plan.carries_progress = chosen & PART_GOALS;
    if (chosen & PART_TRAPS) {
        results->drops = checked(outlane_study_drops(test->study, drops, test->plan.seed));
    }
    if (chosen & PART_SHOTS) {
        results->shots = checked(outlane_study_shots(test->study));
    }
    if (chosen & (PART_GAMES | PART_GOALS)) {
        play_games(test, chosen & PART_GAMES ? COUNT_OF(usual_players) : PEOPLE);
    }
    if (chosen & PART_REPEATS) {
        repeat_shots(test);
    }
    if (chosen & PART_CONTROL) {
        play_as(test, "casual");
    }
    if (chosen & PART_RHYTHMS) {
        play_rhythms(test);
    }
    results_judge(results);
    if (argument(arguments, "--no-maps")) {
        return;
    }
    if (results->player_count > 0 || (results->drops && results->drops->incidents.count > 0)) {
        draw_map(test, false);
    }
    if (results->shots) {
        draw_map(test, true);
    }
}

static Status run(const Arguments *arguments)
{
    static Results results;
    results.path = arguments->operands[0];
    Bytes text = file_load(results.path);
    Playtest test = {arguments, study_or_stop(arguments, results.path, text), &results};
    free(text.data);
    results.table = outlane_study_summary(test.study);
    read_plan(&test);
    run_parts(&test);
    if (argument(arguments, "--json")) {
        json_print(results_json(&results));
    } else {
        results_print(&results, argument(arguments, "--verbose"));
    }
    outlane_study_close(test.study);
    return results.fault_count > 0 ? STATUS_FAULTY : STATUS_GOOD;
}

static void explain(void)
{
    puts("The part `repeats` sets aiming against mashing and against repeating each major shot.\n"
         "The part `rhythms` sets the skilled player against eighteen blind rhythms.\n"
         "The part `goals` carries progress from game to game, and reports goals, medals, finds\n"
         "and records.\n"
         "The exit status is 1 for a trap, leak, ball search, rule fault or unreachable major "
         "shot.\n");
    explain_players();
}

static const Flag flags[] = {
    {"--only", "PARTS", "traps,shots,games,control by default; also repeats, rhythms, goals"},
    {"--drops", "COUNT", "balls to drop in each setting of the parts; 4000 by default"},
    {"--games", "COUNT", "games for each player; 20 by default"},
    {"--player", "PLAYER",
     "who plays; may be repeated; casual, skilled, masher and idle by default"},
    {"--reach", "NAME", "count the games in which this variable gets above 0; may be repeated"},
    {"--seed", "NUMBER", "for other drops and games; 1 by default"},
    {"--output", "FOLDER", "where TABLE-heat.png and TABLE-shots.png go; here by default", "-o"},
    {"--no-maps", NULL, "draw neither"},
    {"--verbose", NULL, "list every window, feed, message and switch", "-v"},
    JSON_FLAG,
    {0},
};

const Subcommand playtest_command = {
    "playtest", "TABLE", 1,      1, "Find traps, leaks and each shot's window, and play games.",
    flags,      run,     explain};
