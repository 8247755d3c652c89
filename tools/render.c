/* `outlane render`: a picture of the whole table, or of the game's screen during play. */
#include <stdlib.h>
#include <string.h>

#include "script.h"

#define LARGEST_SIDE 8192
#define FARTHEST 8000
#define USUAL_PLAYER "aiming"

static const char *const table_flags[] = {"--size", "--crop", "--lamps", "--names", "--grid", NULL};
static const char *const screen_flags[] = {"--screen", "--script", "--run",    "--option",
                                           "--frames", "--until",  "--player", "--seed",
                                           "--count",  "--every",  NULL};

typedef struct PictureOutput {
    const char *path;
    int count;      /* of numbered pictures */
    cJSON *written; /* NULL unless the result is to be JSON */
} PictureOutput;

static void write_picture(PictureOutput *output, const char *path, OutlaneImage image)
{
    if (output->written) {
        cJSON *entry = json_append(output->written);
        cJSON_AddStringToObject(entry, "file", path);
        json_number(entry, "width", image.width);
        json_number(entry, "height", image.height);
    }
    png_write(path, image);
}

/* "play.png" becomes "play-0001.png", "play-0002.png"... */
static void add_numbered(Runner *runner)
{
    PictureOutput *output = runner->context;
    const char *dot = strrchr(output->path, '.');
    size_t stem = dot && !strpbrk(dot, "/\\") ? (size_t)(dot - output->path) : strlen(output->path);
    char path[PATH_SIZE];
    snprintf(path, sizeof path, "%.*s-%04d%s", (int)stem, output->path, ++output->count,
             output->path + stem);
    write_picture(output, path, image_of_picture(outlane_draw(runner->outlane)));
}

static const char *first_given(const Arguments *arguments, const char *const *names)
{
    while (*names && !argument(arguments, *names)) {
        names++;
    }
    return *names;
}

/* Reads whole numbers with a separator between them. One that is left out is 0. */
static bool read_numbers(const char *text, char separator, int *numbers, int count, int most)
{
    for (int i = 0; i < count; i++) {
        int value = 0;
        for (; *text >= '0' && *text <= '9' && value <= most; text++) {
            value = 10 * value + *text - '0';
        }
        if (value > most || (*text && (*text != separator || i == count - 1))) {
            return false;
        }
        numbers[i] = value;
        text += *text ? 1 : 0;
    }
    return true;
}

static OutlanePortrait image_spec_from(const Arguments *arguments, OutlanePoint table)
{
    static const char *const lamps[] = {"game", "on", "off", NULL};
    int size[2] = {0};
    const char *text = argument(arguments, "--size");
    if (text && (!read_numbers(text, 'x', size, 2, LARGEST_SIDE) || size[0] + size[1] == 0)) {
        stop(STATUS_UNABLE, "expected WIDTH, xHEIGHT or WIDTHxHEIGHT for --size, each from 1 to %d",
             LARGEST_SIDE);
    }
    int crop[4] = {0};
    text = argument(arguments, "--crop");
    if (text && (!read_numbers(text, ',', crop, 4, FARTHEST) || crop[2] == 0 || crop[3] == 0 ||
                 (float)crop[0] >= table.x || (float)crop[1] >= table.y)) {
        stop(STATUS_UNABLE, "expected X,Y,WIDTH,HEIGHT for --crop, within the table's %.0f by %.0f",
             (double)table.x, (double)table.y);
    }
    return (OutlanePortrait){.width = size[0],
                             .height = size[1],
                             .corner = {(float)crop[0], (float)crop[1]},
                             .size = {(float)crop[2], (float)crop[3]},
                             .lamps = (OutlaneLamps)argument_keyword(arguments, "--lamps", lamps),
                             .shapes = argument(arguments, "--shapes"),
                             .names = argument(arguments, "--names"),
                             .grid = argument(arguments, "--grid")};
}

static void render_table(const Arguments *arguments, PictureOutput *output)
{
    Bytes text = file_load(arguments->operands[0]);
    OutlaneStudy *study = study_or_stop(arguments, arguments->operands[0], text);
    free(text.data);
    OutlanePortrait image_spec = image_spec_from(arguments, outlane_study_summary(study).size);
    OutlaneImage image = outlane_study_portrait(study, &image_spec);
    if (!image.bytes) {
        stop(STATUS_UNABLE, "the whole table would be too large at that scale: ask for a smaller "
                            "--size or a wider --crop");
    }
    write_picture(output, output->path, image);
    outlane_study_close(study);
}

static void play_automatically(Runner *runner, const Arguments *arguments, bool scripted)
{
    const char *player = argument(arguments, "--player");
    const char *goal = argument(arguments, "--until");
    int frames = argument_integer(arguments, "--frames", 0, INT32_MAX, 0);
    if (scripted && !player && !goal && frames == 0) {
        return;
    }
    player = player ? player : USUAL_PLAYER;
    require_player(runner->study, player);
    if (goal && !outlane_study_has_name(runner->study, goal)) {
        stop(STATUS_UNABLE, "the rules have no name \"%s\"", goal);
    }
    char script[4 * SCRIPT_WORD_SIZE];
    if (!scripted) {
        snprintf(script, sizeof script, "start %d",
                 argument_integer(arguments, "--seed", 0, INT32_MAX, 1));
        runner_run(runner, "--seed", script);
    }
    if (goal) {
        snprintf(script, sizeof script, "play %s until %s", player, goal);
        runner_run(runner, "--until", script);
    }
    /* With no time given, play long enough for the first ball to be served. */
    bool timed = goal || argument(arguments, "--frames");
    snprintf(script, sizeof script, "play %s %d", player,
             timed ? frames : outlane_frame_rate(runner->outlane));
    runner_run(runner, "--frames", script);
}

static void render_screen(const Arguments *arguments, PictureOutput *output)
{
    OutlaneOptions options = argument_options(arguments);
    if (argument(arguments, "--screen")) {
        option_set(&options, "resolution", argument(arguments, "--screen"));
    }
    options.view.show_shapes |= argument(arguments, "--shapes") != NULL;
    int count = argument_integer(arguments, "--count", 1, 9999, 0);
    int interval = argument_integer(arguments, "--every", 1, 60 * 60 * OUTLANE_FRAME_RATE, 1);

    Runner runner;
    runner_open(&runner, arguments, arguments->operands[0], options);
    runner.context = output;
    runner.on_picture = add_numbered;
    play_automatically(&runner, arguments,
                       runner_run_all(&runner, arguments, argument(arguments, "--script")));
    for (int i = 0; i < count; i++) {
        for (int frame = 0; frame < interval && i > 0; frame++) {
            runner_step(&runner);
        }
        add_numbered(&runner);
    }
    if (output->count == 0) {
        write_picture(output, output->path, image_of_picture(outlane_draw(runner.outlane)));
    }
    runner_close(&runner);
}

static Status run(const Arguments *arguments)
{
    PictureOutput output = {argument(arguments, "--output"), 0, NULL};
    if (!output.path) {
        stop(STATUS_UNABLE, "expected -o and the name of a PNG file to write");
    }
    if (strcmp(output.path, arguments->operands[0]) == 0) {
        stop(STATUS_UNABLE, "the picture would replace the table");
    }
    const char *for_table = first_given(arguments, table_flags);
    const char *for_screen = first_given(arguments, screen_flags);
    if (for_table && for_screen) {
        stop(STATUS_UNABLE, "%s is for a picture of the table, and %s for one of the screen",
             for_table, for_screen);
    }
    cJSON *root = argument(arguments, "--json") ? checked_alloc(cJSON_CreateObject()) : NULL;
    output.written = root ? cJSON_AddArrayToObject(root, "pictures") : NULL;
    (for_screen ? render_screen : render_table)(arguments, &output);
    if (root) {
        json_print(root);
    }
    return STATUS_GOOD;
}

static void explain(void)
{
    puts("--screen and the options after it picture the game as a player sees it. A script runs\n"
         "first, then --until, then --frames, then --count. `outlane replay --help` describes\n"
         "scripts, and `outlane playtest --help` the players.");
}

static const Flag flags[] = {
    {"--output", "FILE", "the PNG to write", "-o"},
    {"--shapes", NULL, "outline what the ball meets"},
    {"--names", NULL, "label the named elements"},
    {"--grid", NULL, "draw a grid with coordinates"},
    {"--size", "WxH", "fit within this; W or xH alone will do; 1200 pixels by default"},
    {"--crop", "X,Y,W,H", "show only this region, in table units"},
    {"--lamps", "STATE", "game (as one starts), on or off"},
    {"--screen", "WxH", "the game's screen at this resolution"},
    {"--script", "FILE", "run this script first"},
    SCRIPT_FLAGS,
    {"--player", "PLAYER", "who plays; aiming by default"},
    {"--seed", "NUMBER", "which game, if no script starts one"},
    {"--until", "NAME", "play until this mode runs or this variable is above 0"},
    {"--frames", "COUNT", "play for this many frames"},
    {"--count", "COUNT", "write this many pictures, numbered FILE-0001.png and on"},
    {"--every", "FRAMES", "the frames from each of those to the next"},
    JSON_FLAG,
    {0},
};

const Subcommand render_command = {
    "render", "TABLE -o FILE", 1, 1, "Draw the table, or the game's screen, as a PNG.", flags,
    run,      explain};
