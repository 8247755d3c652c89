/* Times whole frames beside Gambatte's, and pictures, loading and states, and measures memory.
 * docs/speed.md gives the method.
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
#include "support/frontend.h"
#include "support/game_boy.h"
#include "support/tables.h"

#define FRAMES (60 * FRAMES_PER_SECOND)
/* Everything is timed this many times over, in turn, so that all meets the same spells of a shared
 * machine. Means are of every take. Each game is the same game, so the worst frame is taken from
 * each frame's least time, which leaves out interruptions. */
#define TAKES 5
#define CALLS 600
#define MULTIBALL 6

typedef struct Scenario {
    const char *name;
    int balls; /* kept in play; with none, no game starts */
    int rotation;
    bool pauses, browses; /* after a second; and then it goes through the menu's pages */
} Scenario;

/* Play comes first, and the still picture last. */
static const Scenario scenarios[] = {
    {"play", 1, 0},
    {"light show and demo", 0, 0},
    {"light show, rotated", 0, 90},
    {"six balls", MULTIBALL, 0},
    {"six balls, rotated", MULTIBALL, 90},
    {"menus", 1, 0, true, true},
    {"paused", 1, 0, true},
};

/* In microseconds. */
typedef struct Times {
    double sum, picture_sum; /* of every frame of every take, and of outlane_draw alone */
    int count;
    double least[FRAMES];
} Times;

static void keep_least(double *least, double time)
{
    *least = *least == 0 || time < *least ? time : *least;
}

/* Returns the time that the picture took. */
static double run_frame(Outlane *outlane, OutlanePad pad)
{
    int16_t sound[2 * OUTLANE_FRAME_SAMPLES];
    uint16_t rumble[2];
    uint8_t status[OUTLANE_STATUS_SIZE];
    outlane_step(outlane, &(OutlaneSamples){.pads = {pad}});
    double start = wall_microseconds();
    outlane_draw(outlane);
    double picture = wall_microseconds() - start;
    outlane_mix(outlane, sound);
    outlane_rumble(outlane, rumble);
    outlane_status(outlane, status);
    return picture;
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
    if (scenario.pauses && frame >= FRAMES_PER_SECOND) {
        int since = frame - FRAMES_PER_SECOND;
        return (OutlanePad){.buttons = scenario.browses || since == 0 ? browsing_button(since) : 0};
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

/* Records the pads too, and returns the first player's last score. */
static uint64_t time_scenario(OutlaneFile file, Scenario scenario, Times *times,
                              OutlanePad pads[FRAMES])
{
    Outlane *outlane = open_table(file, scenario.rotation);
    Player player;
    player_reset(&player, PLAYER_DEMO, 1);
    for (int frame = 0; frame < FRAMES; frame++) {
        pads[frame] = next_pad(outlane, &player, scenario, frame);
        double start = wall_microseconds();
        double picture = run_frame(outlane, pads[frame]);
        double time = wall_microseconds() - start;
        if (!scenario.pauses || frame > FRAMES_PER_SECOND) {
            times->count++;
            times->sum += time;
            times->picture_sum += picture;
            keep_least(&times->least[frame], time);
        }
    }
    uint64_t score = engine_state(outlane)->machine.game.scores[0];
    outlane_destroy(outlane);
    return score;
}

/* Plays the same game through libretro, with Gambatte's frames between its seconds. Both count the
   thread's own time. */
static void time_beside_game_boy(OutlaneFile file, const OutlanePad pads[FRAMES], uint64_t score,
                                 double sums[2])
{
    frontend_init();
    frontend_load(file.name, file.bytes, file.size);
    frontend_run(1);
    for (int first = 0; first < FRAMES; first += CALLS) {
        double start = cpu_microseconds();
        for (int frame = first; frame < first + CALLS; frame++) {
            frontend.pads[0] = pads[frame];
            frontend_run(1);
        }
        double middle = cpu_microseconds();
        for (int frame = 0; frame < CALLS; frame++) {
            game_boy_frame();
        }
        sums[0] += middle - start;
        sums[1] += cpu_microseconds() - middle;
    }
    if (frontend_status().score != score) {
        fprintf(stderr, "%s played another game through libretro\n", file.name);
        exit(1);
    }
    frontend_close();
}

/* Adds the time to the first picture, and then to that of the next camera. */
static void time_bakes(OutlaneFile file, double sums[2])
{
    double start = cpu_microseconds();
    Outlane *outlane = open_table(file, 0);
    double loaded = cpu_microseconds();
    engine_state(outlane)->shell.camera_steps = 1;
    run_frame(outlane, (OutlanePad){0});
    sums[0] += loaded - start;
    sums[1] += cpu_microseconds() - loaded;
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

static double time_state(OutlaneFile file)
{
    static uint8_t state[OUTLANE_STATE_SIZE];
    Outlane *outlane = play_a_while(file);
    double start = cpu_microseconds();
    for (int i = 0; i < CALLS; i++) {
        outlane_save(outlane, state);
        outlane_load(outlane, state, sizeof state, OUTLANE_LOAD_ROLLBACK);
    }
    double time = (cpu_microseconds() - start) / CALLS;
    outlane_destroy(outlane);
    return time;
}

/* In a process of its own, whose peak includes the program itself and the bake's scratch memory. */
static void print_memory(OutlaneFile file)
{
    fflush(stdout);
    pid_t child = fork();
    if (child == 0) {
        Outlane *outlane = play_a_while(file);
        for (uint8_t steps = 1; steps < CAMERA_STEP_COUNT; steps++) {
            engine_state(outlane)->shell.camera_steps = steps;
            run_frame(outlane, (OutlanePad){0});
        }
        struct rusage usage;
        getrusage(RUSAGE_SELF, &usage);
        printf("%-32s peak memory, with every camera: %.1f MB\n", file.name,
               (double)usage.ru_maxrss * 1024 / 1e6);
        exit(0);
    }
    waitpid(child, NULL, 0);
}

/* Sums over every take, in microseconds. */
typedef struct Results {
    Times frames[COUNT_OF(scenarios)];
    double beside_game_boy[2], bakes[2], state;
} Results;

static void measure(OutlaneFile file, bool has_game_boy, Results *results)
{
    static OutlanePad pads[FRAMES];
    memset(results, 0, sizeof *results);
    for (int take = 0; take < TAKES; take++) {
        for (int i = 0; i < COUNT_OF(scenarios); i++) {
            uint64_t score = time_scenario(file, scenarios[i], &results->frames[i], pads);
            if (i == 0 && has_game_boy) {
                time_beside_game_boy(file, pads, score, results->beside_game_boy);
            }
        }
        time_bakes(file, results->bakes);
        results->state += time_state(file);
    }
}

static double worst_frame(const Times *times)
{
    double worst = 0;
    for (int frame = 0; frame < FRAMES; frame++) {
        worst = times->least[frame] > worst ? times->least[frame] : worst;
    }
    return worst;
}

static void print_times(OutlaneFile file, bool has_game_boy)
{
    static Results results;
    const double count = TAKES * FRAMES;
    measure(file, has_game_boy, &results);
    printf("\n%s\n", file.name);
    if (has_game_boy) {
        const double *sums = results.beside_game_boy;
        printf("  %-22s mean %5.1f us, Gambatte's %5.1f us: %.2f of it (target 0.5)\n",
               "play, through libretro", sums[0] / count, sums[1] / count, sums[0] / sums[1]);
    }
    for (int i = 0; i < COUNT_OF(scenarios); i++) {
        const Times *times = &results.frames[i];
        printf("  %-22s mean %5.1f us, of which the picture %5.1f; worst %6.1f\n",
               scenarios[i].name, times->sum / times->count, times->picture_sum / times->count,
               worst_frame(times));
    }
    const Times *paused = &results.frames[COUNT_OF(scenarios) - 1];
    printf("  %-22s %7.3f of a picture of play (target 0.1)\n", "a paused picture",
           paused->picture_sum / paused->count / (results.frames[0].picture_sum / count));
    printf("  %-22s %7.1f ms\n", "load to first picture", results.bakes[0] / TAKES / 1000);
    printf("  %-22s %7.1f ms\n", "first change of camera", results.bakes[1] / TAKES / 1000);
    printf("  %-22s %7.1f us\n", "save and load a state", results.state / TAKES);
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
