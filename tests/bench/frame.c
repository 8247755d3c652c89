/* Times whole frames, loading and states through outlane.h, beside one copy of the picture and
 * beside Gambatte, and measures memory. docs/speed.md gives the method.
 * Usage: frame [TABLE...]; without arguments, the shipped tables. */
#define _POSIX_C_SOURCE 200809L
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "engine/inspect.h"
#include "support/clock.h"
#include "support/game_boy.h"
#include "support/tables.h"

#define FRAMES (60 * FRAMES_PER_SECOND)
/* Everything is timed this many times over, in turn, so that all meets the same spells of a shared
 * machine. Each game is the same game, so a frame's least time is its cost without them. */
#define TAKES 9
#define CALLS 600
#define PICTURE_BYTES ((size_t)640 * 480 * 2)
#define MULTIBALL 6

typedef struct Scenario {
    const char *name;
    int balls; /* kept in play; with none, no game starts */
    int rotation;
    bool browses; /* it pauses the game and goes through the menu's pages */
} Scenario;

static const Scenario scenarios[] = {
    {"play", 1, 0},
    {"light show and demo", 0, 0},
    {"light show, rotated", 0, 90},
    {"six balls", MULTIBALL, 0},
    {"six balls, rotated", MULTIBALL, 90},
    {"menus, while paused", 1, 0, true},
};

/* In microseconds. */
typedef struct Times {
    double mean, percentile_99, worst;
} Times;

static int compare_times(const void *a, const void *b)
{
    double difference = *(const double *)a - *(const double *)b;
    return (difference > 0) - (difference < 0);
}

static Times summarise(double *times, int count)
{
    double sum = 0;
    for (int i = 0; i < count; i++) {
        sum += times[i];
    }
    qsort(times, (size_t)count, sizeof *times, compare_times);
    return (Times){sum / count, times[count * 99 / 100], times[count - 1]};
}

static void keep_least(double *least, double time)
{
    *least = *least == 0 || time < *least ? time : *least;
}

static void time_calls(void (*call)(void), double least[CALLS])
{
    for (int i = 0; i < CALLS; i++) {
        double start = wall_microseconds();
        call();
        keep_least(&least[i], wall_microseconds() - start);
    }
}

static void copy_picture(void)
{
    static uint8_t from[PICTURE_BYTES];
    static uint8_t to[PICTURE_BYTES];
    static void *(*volatile copy)(void *, const void *, size_t) = memcpy;
    /* Pages that were never written would all be one page of zeroes. */
    if (from[0] == 0) {
        memset(from, 1, sizeof from);
    }
    copy(to, from, sizeof to);
}

static void run_frame(Outlane *outlane, OutlanePad pad)
{
    int16_t sound[2 * OUTLANE_FRAME_SAMPLES];
    uint16_t rumble[2];
    uint8_t status[OUTLANE_STATUS_SIZE];
    outlane_step(outlane, &(OutlaneSamples){.pads = {pad}});
    outlane_draw(outlane);
    outlane_mix(outlane, sound);
    outlane_rumble(outlane, rumble);
    outlane_status(outlane, status);
}

/* Runs as far as the first picture. */
static Outlane *open_table(OutlaneFile file, int rotation)
{
    OutlaneOptions options = outlane_default_options();
    options.view.rotation = rotation;
    Outlane *outlane = outlane_create(NULL, 0, &options);
    if (outlane == NULL || !outlane_open(outlane, file)) {
        fprintf(stderr, "cannot open %s\n", file.name);
        exit(1);
    }
    run_frame(outlane, (OutlanePad){0});
    return outlane;
}

/* Pauses, then opens the rules and the scores, over and over. */
static uint16_t browsing_button(int frame)
{
    static const uint16_t round[] = {OUTLANE_DOWN,  OUTLANE_B,  OUTLANE_RIGHT, OUTLANE_RIGHT,
                                     OUTLANE_RIGHT, OUTLANE_A,  OUTLANE_DOWN,  OUTLANE_B,
                                     OUTLANE_A,     OUTLANE_UP, OUTLANE_UP};
    const int wait = 20;
    if (frame == 0) {
        return OUTLANE_SELECT;
    }
    return frame % wait == 0 ? round[(frame / wait - 1) % COUNT_OF(round)] : 0;
}

/* Keeps a game going, with as many balls as the scenario wants. */
static OutlanePad next_pad(Outlane *outlane, Player *player, Scenario scenario, int frame)
{
    State *state = engine_state(outlane);
    Machine *machine = &state->machine;
    if (scenario.balls == 0) {
        return (OutlanePad){0};
    }
    if (scenario.browses && frame >= FRAMES_PER_SECOND) {
        return (OutlanePad){.buttons = browsing_button(frame - FRAMES_PER_SECOND)};
    }
    if (state->owner != OWNER_PEOPLE || machine->game.phase == GAME_OVER) {
        return (OutlanePad){.buttons = frame % 20 == 10 ? OUTLANE_START : 0};
    }
    if (scenario.balls > 1 && machine->game.phase == GAME_BALL &&
        physics_balls_in_play(&machine->physics) < scenario.balls) {
        physics_serve(&machine->physics, engine_table(outlane), true);
    }
    return player_step(player, engine_table(outlane), machine);
}

static void time_scenario(OutlaneFile file, Scenario scenario, double least[FRAMES])
{
    Outlane *outlane = open_table(file, scenario.rotation);
    Player player;
    player_reset(&player, PLAYER_DEMO, 1);
    for (int frame = 0; frame < FRAMES; frame++) {
        OutlanePad pad = next_pad(outlane, &player, scenario, frame);
        double start = wall_microseconds();
        run_frame(outlane, pad);
        keep_least(&least[frame], wall_microseconds() - start);
    }
    outlane_destroy(outlane);
}

/* A bake is long enough to be interrupted in every take, so this counts the thread's own time. */
static void time_bakes(OutlaneFile file, double *load, double *other_camera)
{
    double start = cpu_microseconds();
    Outlane *outlane = open_table(file, 0);
    keep_least(load, cpu_microseconds() - start);
    engine_state(outlane)->shell.camera_steps = 1;
    start = cpu_microseconds();
    run_frame(outlane, (OutlanePad){0});
    keep_least(other_camera, cpu_microseconds() - start);
    outlane_destroy(outlane);
}

static Outlane *play_a_while(OutlaneFile file)
{
    Outlane *outlane = open_table(file, 0);
    Player player;
    player_reset(&player, PLAYER_DEMO, 1);
    for (int frame = 0; frame < 10 * FRAMES_PER_SECOND; frame++) {
        run_frame(outlane, next_pad(outlane, &player, scenarios[0], frame));
    }
    return outlane;
}

static void time_state(OutlaneFile file, double *least)
{
    static uint8_t state[OUTLANE_STATE_SIZE];
    Outlane *outlane = play_a_while(file);
    for (int i = 0; i < CALLS; i++) {
        double start = wall_microseconds();
        outlane_save(outlane, state);
        outlane_load(outlane, state, sizeof state, OUTLANE_LOAD_ROLLBACK);
        keep_least(least, wall_microseconds() - start);
    }
    outlane_destroy(outlane);
}

/* In a process of its own, whose peak includes the program itself and the bake's scratch memory. */
static void print_memory(OutlaneFile file)
{
    fflush(stdout);
    pid_t child = fork();
    if (child == 0) {
        Outlane *outlane = play_a_while(file);
        engine_state(outlane)->shell.camera_steps = 1;
        run_frame(outlane, (OutlanePad){0});
        struct rusage usage;
        getrusage(RUSAGE_SELF, &usage);
        printf("%-32s peak memory, with both cameras: %.1f MB\n", file.name,
               (double)usage.ru_maxrss * 1024 / 1e6);
        exit(0);
    }
    waitpid(child, NULL, 0);
}

/* The least of every take, in microseconds. */
typedef struct Results {
    double copies[CALLS], game_boy[CALLS];
    double frames[COUNT_OF(scenarios)][FRAMES];
    double load, other_camera, state;
} Results;

static void measure(OutlaneFile file, bool has_game_boy, Results *results)
{
    memset(results, 0, sizeof *results);
    for (int take = 0; take < TAKES; take++) {
        time_calls(copy_picture, results->copies);
        if (has_game_boy) {
            time_calls(game_boy_frame, results->game_boy);
        }
        for (int i = 0; i < COUNT_OF(scenarios); i++) {
            time_scenario(file, scenarios[i], results->frames[i]);
        }
        time_bakes(file, &results->load, &results->other_camera);
        time_state(file, &results->state);
    }
}

static void print_times(OutlaneFile file, bool has_game_boy)
{
    static Results results;
    measure(file, has_game_boy, &results);
    double copy = summarise(results.copies, CALLS).mean;
    printf("\n%s\n  %-22s %7.1f us\n", file.name, "one copy of the picture", copy);
    if (has_game_boy) {
        printf("  %-22s %7.1f us\n", "a frame of Gambatte",
               summarise(results.game_boy, CALLS).mean);
    }
    for (int i = 0; i < COUNT_OF(scenarios); i++) {
        Times times = summarise(results.frames[i], FRAMES);
        printf("  %-22s mean %5.1f us (%4.1f copies), 99%% %5.1f (%4.1f), worst %5.1f (%4.1f)\n",
               scenarios[i].name, times.mean, times.mean / copy, times.percentile_99,
               times.percentile_99 / copy, times.worst, times.worst / copy);
    }
    printf("  %-22s %7.1f ms (%.0f copies)\n", "load to first picture", results.load / 1000,
           results.load / copy);
    printf("  %-22s %7.1f ms\n", "first change of camera", results.other_camera / 1000);
    printf("  %-22s %7.1f us\n", "save and load a state", results.state);
}

static OutlaneFile file_at(int index, int argc, char **argv)
{
    if (argc <= 1) {
        return embedded_tables[index];
    }
    OutlaneFile file = {argv[index + 1]};
    file.bytes = file_read(file.name, &file.size);
    return file;
}

int main(int argc, char **argv)
{
    int count = argc > 1 ? argc - 1 : embedded_tables_count;
    for (int i = 0; i < count; i++) {
        print_memory(file_at(i, argc, argv));
    }
    bool has_game_boy = game_boy_start();
    if (!has_game_boy) {
        puts("Gambatte did not run: install libretro-gambatte, or set GAMBATTE to its core");
    }
    for (int i = 0; i < count; i++) {
        print_times(file_at(i, argc, argv), has_game_boy);
    }
    return !has_game_boy;
}
