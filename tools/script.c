/* The language of replay scripts: reads each command and obeys it. */
#include "script.h"

#include <ctype.h>
#include <math.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#define MAX_WORDS 20
#define MOST_FRAMES (6 * 60 * 60 * OUTLANE_FRAME_RATE)
#define LONGEST_GAME (60 * 60) /* seconds */
#define FARTHEST 100000
#define STICK_TRAVEL 32767

typedef struct Statement {
    const char *script;
    int line, column;
    char words[MAX_WORDS][SCRIPT_WORD_SIZE];
    int count;
} Statement;

typedef struct Verb {
    const char *name, *operands, *help;
    int least, most;
    void (*run)(Runner *runner, const Statement *statement);
} Verb;

static _Noreturn PRINTF_LIKE(2, 3) void refuse(const Statement *statement, const char *format, ...)
{
    char message[4 * SCRIPT_WORD_SIZE];
    va_list values;
    va_start(values, format);
    vsnprintf(message, sizeof message, format, values);
    va_end(values);
    stop(STATUS_FAULTY, "%s:%d:%d: %s", statement->script, statement->line, statement->column,
         message);
}

static double number_at(const Statement *statement, int index, double least, double most)
{
    double value = 0;
    if (index < statement->count && !parse_number(statement->words[index], least, most, &value)) {
        refuse(statement, "expected a number from %.0f to %.0f, but found \"%s\"", least, most,
               statement->words[index]);
    }
    return value;
}

static OutlanePoint point_at(const Statement *statement, int index)
{
    float x = (float)number_at(statement, index, -FARTHEST, FARTHEST);
    return (OutlanePoint){x, (float)number_at(statement, index + 1, -FARTHEST, FARTHEST)};
}

/* A number of frames, or of seconds with an s after it. */
static int frames_at(const Runner *runner, const Statement *statement, int index)
{
    char *end;
    const char *word = statement->words[index];
    double frames = strtod(word, &end);
    if (end != word && *end == 's') {
        frames = round(frames * outlane_frame_rate(runner->outlane));
        end++;
    }
    if (end == word || *end || !(frames >= 0 && frames <= MOST_FRAMES) || frames != floor(frames)) {
        refuse(statement, "expected frames such as 90, or seconds such as 1.5s, but found \"%s\"",
               word);
    }
    return (int)frames;
}

static uint16_t buttons_in(const Statement *statement, int end)
{
    /* In the order of OutlaneButton's bits. */
    static const char *const names[] = {"b",    "y",     "select", "start", "up", "down",
                                        "left", "right", "a",      "x",     "l",  "r",
                                        "l2",   "r2",    "l3",     "r3",    NULL};
    uint16_t buttons = 0;
    for (int i = 1; i < end; i++) {
        int bit = 0;
        while (names[bit] && strcmp(names[bit], statement->words[i]) != 0) {
            bit++;
        }
        if (!names[bit]) {
            refuse(statement, "unknown button \"%s\"%s", statement->words[i],
                   suggestion(statement->words[i], names));
        }
        buttons |= (uint16_t)(1 << bit);
    }
    return buttons;
}

static void pass(Runner *runner, int frames)
{
    runner->autoplaying = false;
    for (int i = 0; i < frames; i++) {
        runner_step(runner);
    }
}

static void run_start(Runner *runner, const Statement *statement)
{
    runner->seed = statement->count > 1 ? (uint32_t)number_at(statement, 1, 0, UINT32_MAX) : 1;
    runner->autoplayer = NULL;
    runner->autoplaying = false;
    /* Starting takes a few frames. They are whole ticks, so that it is the same at every rate. */
    OutlaneOptions whole_ticks = runner->options;
    whole_ticks.view.frame_rate = OUTLANE_FRAME_RATE;
    outlane_set_options(runner->outlane, &whole_ticks);
    if (!outlane_probe_start(runner->outlane, runner->seed)) {
        refuse(statement, "no game can be started here");
    }
    outlane_set_options(runner->outlane, &runner->options);
    if (runner->on_events) {
        runner->on_events(runner, false);
    }
}

static void run_wait(Runner *runner, const Statement *statement)
{
    pass(runner, frames_at(runner, statement, 1));
}

static void run_hold(Runner *runner, const Statement *statement)
{
    runner->autoplaying = false;
    runner->samples.pads[0].buttons |= buttons_in(statement, statement->count);
}

static void run_release(Runner *runner, const Statement *statement)
{
    uint16_t buttons = statement->count > 1 ? buttons_in(statement, statement->count) : UINT16_MAX;
    runner->samples.pads[0].buttons &= (uint16_t)~buttons;
}

static void run_press(Runner *runner, const Statement *statement)
{
    int last = statement->count - 1;
    bool timed = last > 1 && isdigit((unsigned char)statement->words[last][0]);
    uint16_t buttons = buttons_in(statement, timed ? last : statement->count);
    runner->samples.pads[0].buttons |= buttons;
    pass(runner, timed ? frames_at(runner, statement, last) : 1);
    runner->samples.pads[0].buttons &= (uint16_t)~buttons;
    pass(runner, 1);
}

static void run_stick(Runner *runner, const Statement *statement)
{
    bool left = strcmp(statement->words[1], "left") == 0;
    if (!left && strcmp(statement->words[1], "right") != 0) {
        refuse(statement, "expected left or right, but found \"%s\"", statement->words[1]);
    }
    OutlanePad *pad = &runner->samples.pads[0];
    *(left ? &pad->left_x : &pad->right_x) =
        (int16_t)number_at(statement, 2, -STICK_TRAVEL, STICK_TRAVEL);
    *(left ? &pad->left_y : &pad->right_y) =
        (int16_t)number_at(statement, 3, -STICK_TRAVEL, STICK_TRAVEL);
}

static int64_t value_of(Runner *runner, const Statement *statement, const char *name)
{
    int64_t value;
    if (!outlane_probe_read(runner->outlane, name, &value)) {
        refuse(statement, "the rules have no name \"%s\"", name);
    }
    return value;
}

static void require_game(Runner *runner, const Statement *statement)
{
    if (!outlane_probe_playing(runner->outlane)) {
        refuse(statement, "\"%s\" needs a game: put \"start\" before it", statement->words[0]);
    }
}

static void start_autoplayer(Runner *runner, const Statement *statement)
{
    const char *name = statement->words[1];
    if (!outlane_study_has_player(runner->study, name)) {
        refuse(statement, "unknown player \"%s\"; `outlane playtest --help` lists them", name);
    }
    if (!runner->autoplayer || !runner->autoplaying || strcmp(runner->autoplayer_name, name) != 0) {
        runner->autoplayer = checked_alloc(outlane_pilot_create(runner->study, name, runner->seed));
        memcpy(runner->autoplayer_name, name, SCRIPT_WORD_SIZE);
    }
    runner->autoplaying = true;
}

static void run_play(Runner *runner, const Statement *statement)
{
    int count = statement->count;
    bool conditional = count >= 4 && strcmp(statement->words[count - 2], "until") == 0;
    const char *goal = conditional ? statement->words[count - 1] : NULL;
    int plain_words = conditional ? count - 2 : count;
    if (plain_words > 3) {
        refuse(statement, "expected play PLAYER [TIME] [until NAME]");
    }
    int frames = plain_words == 3 ? frames_at(runner, statement, 2)
                                  : LONGEST_GAME * outlane_frame_rate(runner->outlane);
    /* It is not an error if an earlier `play` has already finished the game. */
    if (!runner->autoplayer) {
        require_game(runner, statement);
    }
    start_autoplayer(runner, statement);
    for (int i = 0; i < frames && outlane_probe_playing(runner->outlane); i++) {
        if (goal && value_of(runner, statement, goal) > 0) {
            return;
        }
        runner_step(runner);
    }
    if (goal && value_of(runner, statement, goal) <= 0) {
        refuse(statement, "%s did not reach \"%s\" in this game", statement->words[1], goal);
    }
}

static void run_place(Runner *runner, const Statement *statement)
{
    require_game(runner, statement);
    const char *layer = statement->count % 2 == 0 ? statement->words[statement->count - 1] : NULL;
    OutlanePoint velocity = statement->count > 4 ? point_at(statement, 3) : (OutlanePoint){0};
    if (!outlane_probe_place(runner->outlane, point_at(statement, 1), velocity, layer)) {
        refuse(statement, "cannot place a ball: that needs a ball to spare, a point on the table "
                          "and, for a layer, the name of a ramp or platform");
    }
}

static void run_trip(Runner *runner, const Statement *statement)
{
    require_game(runner, statement);
    for (int i = 1; i < statement->count; i++) {
        if (!outlane_probe_trip(runner->outlane, statement->words[i])) {
            refuse(statement, "no element raises \"%s\", or there is no ball in play",
                   statement->words[i]);
        }
        if (runner->on_events) {
            runner->on_events(runner, true);
        }
    }
}

static void run_skip(Runner *runner, const Statement *statement)
{
    require_game(runner, statement);
    int frames = frames_at(runner, statement, 1);
    outlane_probe_skip(runner->outlane,
                       frames * OUTLANE_FRAME_RATE / outlane_frame_rate(runner->outlane));
}

static void run_mode(Runner *runner, const Statement *statement)
{
    require_game(runner, statement);
    if (!outlane_probe_mode(runner->outlane, statement->words[1])) {
        refuse(statement, "there is no mode \"%s\", or no ball in play", statement->words[1]);
    }
}

static void run_animate(Runner *runner, const Statement *statement)
{
    require_game(runner, statement);
    if (!outlane_probe_animate(runner->outlane, statement->words[1])) {
        refuse(statement, "the table has no animation \"%s\", or no ball in play",
               statement->words[1]);
    }
}

static void run_set(Runner *runner, const Statement *statement)
{
    require_game(runner, statement);
    int64_t value = (int64_t)number_at(statement, 2, -9e15, 9e15);
    if (!outlane_probe_write(runner->outlane, statement->words[1], value)) {
        refuse(statement, "there is no variable \"%s\", or no ball in play", statement->words[1]);
    }
}

static void run_print(Runner *runner, const Statement *statement)
{
    for (int i = 1; i < statement->count; i++) {
        int64_t value = value_of(runner, statement, statement->words[i]);
        if (runner->on_print) {
            runner->on_print(runner, statement->words[i], value);
        }
    }
}

static void run_command(Runner *runner, const Statement *statement)
{
    for (int i = 1; i < statement->count; i++) {
        if (!outlane_probe_command(runner->outlane, statement->words[0], statement->words[i])) {
            refuse(statement, "there is no element \"%s\" that takes \"%s\"", statement->words[i],
                   statement->words[0]);
        }
    }
}

static void run_option(Runner *runner, const Statement *statement)
{
    const OutlaneOption *option = outlane_option_find(statement->words[1]);
    if (!option || !outlane_option_set(&runner->options, option, statement->words[2])) {
        refuse(statement, "there is no core option \"%s\" that takes \"%s\"", statement->words[1],
               statement->words[2]);
    }
    outlane_set_options(runner->outlane, &runner->options);
}

static void run_picture(Runner *runner, const Statement *statement)
{
    (void)statement;
    if (runner->on_picture) {
        runner->on_picture(runner);
    }
}

#define ANY (MAX_WORDS - 1)

static const Verb verbs[] = {
    {"start", "[SEED]", "begin the game that playtest plays from that seed", 0, 1, run_start},
    {"wait", "TIME", "let frames pass: 90, or 1.5s", 1, 1, run_wait},
    {"hold", "BUTTON...", "L R A B X Y up down left right start select L2 R2 L3 R3", 1, ANY,
     run_hold},
    {"release", "[BUTTON...]", "let go of those, or of all", 0, ANY, run_release},
    {"press", "BUTTON... [TIME]", "hold for that long or one frame, then release for one", 1, ANY,
     run_press},
    {"stick", "left|right X Y", "move a stick, from -32767 to 32767", 3, 3, run_stick},
    {"play", "PLAYER [TIME] [until NAME]",
     "play for that long, until NAME is above 0, or to the end", 1, 4, run_play},
    {"place", "X Y [VX VY] [LAYER]", "put the waiting ball there, or else one more", 2, 5,
     run_place},
    {"trip", "ELEMENT[.EVENT]...", "raise elements' events, as a ball would", 1, ANY, run_trip},
    {"skip", "TIME", "let only the rules' time pass", 1, 1, run_skip},
    {"mode", "NAME", "start a mode", 1, 1, run_mode},
    {"animate", "NAME", "play one of the table's animations on the display", 1, 1, run_animate},
    {"set", "NAME VALUE", "set a variable or counter", 2, 2, run_set},
    {"print", "NAME...", "print what the rules' names stand for", 1, ANY, run_print},
    {"activate", "ELEMENT...", "command parts, as a rule would", 1, ANY, run_command},
    {"deactivate", "ELEMENT...", "likewise", 1, ANY, run_command},
    {"fire", "ELEMENT...", "likewise", 1, ANY, run_command},
    {"option", "KEY VALUE", "change a core option", 2, 2, run_option},
    {"picture", "", "in `render`, write the screen as the next numbered picture", 0, 0,
     run_picture},
};

void explain_scripts(void)
{
    puts("A script has a command on each line, or ; between them. # starts a comment.");
    for (int i = 0; i < COUNT_OF(verbs); i++) {
        printf("  %s %-*s%s\n", verbs[i].name, 32 - (int)strlen(verbs[i].name), verbs[i].operands,
               verbs[i].help);
    }
}

static void obey(Runner *runner, const Statement *statement)
{
    const char *names[COUNT_OF(verbs) + 1] = {0};
    for (int i = 0; i < COUNT_OF(verbs); i++) {
        const Verb *verb = &verbs[i];
        names[i] = verb->name;
        if (strcmp(verb->name, statement->words[0]) != 0) {
            continue;
        }
        if (statement->count - 1 < verb->least || statement->count - 1 > verb->most) {
            refuse(statement, "expected %s %s", verb->name, verb->operands);
        }
        verb->run(runner, statement);
        return;
    }
    refuse(statement, "unknown command \"%s\"%s", statement->words[0],
           suggestion(statement->words[0], names));
}

/* Reads words, in lower case, up to the end of the statement, and returns that place. */
static const char *read_words(Statement *statement, const char *text)
{
    for (statement->count = 0; !strchr("#;\n", *text); statement->count++) {
        size_t length = strcspn(text, " \t\r#;\n");
        if (statement->count == MAX_WORDS || length >= SCRIPT_WORD_SIZE) {
            refuse(statement, "this command is too long");
        }
        char *word = statement->words[statement->count];
        for (size_t i = 0; i < length; i++) {
            word[i] = (char)tolower((unsigned char)text[i]);
        }
        word[length] = '\0';
        text += length + strspn(text + length, " \t\r");
    }
    return *text == '#' ? text + strcspn(text, "\n") : text;
}

void runner_run(Runner *runner, const char *name, const char *script)
{
    static const char byte_order_mark[] = "\xef\xbb\xbf";
    Statement statement = {.script = name, .line = 1};
    const char *text = script + (strncmp(script, byte_order_mark, 3) == 0 ? 3 : 0);
    const char *line_start = text;
    while (*text) {
        text += strspn(text, " \t\r;");
        statement.column = (int)(text - line_start) + 1;
        text = read_words(&statement, text);
        if (statement.count > 0) {
            obey(runner, &statement);
        }
        if (*text == '\n') {
            statement.line++;
            line_start = ++text;
        }
    }
}
