/* `outlane replay`: runs a script, and tells what the ball and the rules did. */
#include <inttypes.h>
#include <string.h>

#include "script.h"

#define LINE_SIZE 320
#define USUAL_INTERVAL 10

/* The first three are OutlaneTrace's bits. */
static const char *const topics[] = {"events",  "impacts", "rules", "balls",
                                     "display", "none",    NULL};
enum { TOPIC_BALLS = 8, TOPIC_DISPLAY = 16 };

typedef struct Tracer {
    const Runner *runner;
    int topics;
    int interval, from;
    cJSON *entries; /* NULL to print lines of text */
    char display[LINE_SIZE];
    Wav wav;
} Tracer;

/* Returns the new entry for JSON, or else prints the start of a line and returns NULL. */
static cJSON *begin_entry(const Tracer *tracer, const char *kind)
{
    if (!tracer->entries) {
        printf("%6d %-9s ", tracer->runner->frame, kind);
        return NULL;
    }
    cJSON *entry = json_append(tracer->entries);
    json_number(entry, "frame", tracer->runner->frame);
    cJSON_AddStringToObject(entry, "kind", kind);
    return entry;
}

static void tell(void *tracer, const char *kind, const char *detail)
{
    cJSON *entry = begin_entry(tracer, kind);
    if (entry) {
        cJSON_AddStringToObject(entry, "detail", detail);
    } else {
        puts(detail);
    }
}

static void tell_ball(const Tracer *tracer, int slot, const OutlaneBall *ball)
{
    cJSON *entry = begin_entry(tracer, "ball");
    if (entry) {
        json_number(entry, "ball", slot + 1);
        json_point(entry, "at", ball->at);
        json_point(entry, "velocity", ball->velocity);
        json_number(entry, "height", (double)ball->height);
        cJSON_AddStringToObject(entry, "status", ball->status);
        cJSON_AddStringToObject(entry, "layer", ball->layer);
        return;
    }
    printf("%d at %.1f, %.1f, moving %.0f, %.0f", slot + 1, (double)ball->at.x, (double)ball->at.y,
           (double)ball->velocity.x, (double)ball->velocity.y);
    if (ball->height > 0) {
        printf(", %.1f high", (double)ball->height);
    }
    if (ball->layer[0]) {
        printf(", on %s", ball->layer);
    }
    printf(strcmp(ball->status, "free") == 0 ? "\n" : ", %s\n", ball->status);
}

static void tell_value(Runner *runner, const char *name, int64_t value)
{
    char detail[LINE_SIZE];
    snprintf(detail, sizeof detail, "%s = %" PRId64, name, value);
    tell(runner->context, "print", detail);
}

static void tell_display(Tracer *tracer, Outlane *outlane)
{
    char display[LINE_SIZE];
    outlane_probe_display(outlane, display, sizeof display);
    if (strcmp(display, tracer->display) != 0) {
        memcpy(tracer->display, display, sizeof display);
        tell(tracer, "display", display);
    }
}

static void after_frame(Runner *runner)
{
    Tracer *tracer = runner->context;
    if (runner->frame < tracer->from) {
        return;
    }
    outlane_probe_trace(runner->outlane, tracer->topics, tell, tracer);
    if (tracer->topics & TOPIC_DISPLAY) {
        tell_display(tracer, runner->outlane);
    }
    bool due = (tracer->topics & TOPIC_BALLS) && runner->frame % tracer->interval == 0;
    for (int slot = 0; slot < OUTLANE_MAX_BALLS && due; slot++) {
        OutlaneBall ball;
        if (outlane_probe_ball(runner->outlane, slot, &ball)) {
            tell_ball(tracer, slot, &ball);
        }
    }
    if (tracer->wav.file) {
        int16_t stereo[2 * OUTLANE_FRAME_SAMPLES];
        int samples = outlane_mix(runner->outlane, stereo);
        wav_add_frame(&tracer->wav, stereo, samples);
    }
}

static void tell_events(Runner *runner, bool with_rules)
{
    Tracer *tracer = runner->context;
    bool wants_faults = tracer->topics & (OUTLANE_TRACE_EVENTS | OUTLANE_TRACE_RULES);
    if (runner->frame >= tracer->from && wants_faults) {
        outlane_probe_trace(runner->outlane, with_rules ? tracer->topics : OUTLANE_TRACE_EVENTS,
                            tell, tracer);
    }
}

static void print_result(const Runner *runner, cJSON *entries)
{
    char score[LINE_SIZE];
    char hash[LINE_SIZE];
    snprintf(score, sizeof score, "%" PRId64, outlane_probe_score(runner->outlane));
    snprintf(hash, sizeof hash, "%016" PRIx64, outlane_state_hash(runner->outlane));
    if (!entries) {
        printf("frames %d\nscore %s\nhash %s\n", runner->frame, score, hash);
        return;
    }
    cJSON *root = cJSON_CreateObject();
    json_number(root, "frames", runner->frame);
    cJSON_AddRawToObject(root, "score", score);
    cJSON_AddStringToObject(root, "hash", hash);
    cJSON_AddItemToObject(root, "trace", entries);
    json_print(root);
}

static Status run(const Arguments *arguments)
{
    const char *script = arguments->operand_count > 1 ? arguments->operands[1] : NULL;
    if (!script && !argument(arguments, "--run")) {
        stop(STATUS_UNABLE, "expected a SCRIPT, or commands after -e");
    }
    Runner runner;
    Tracer tracer = {
        .runner = &runner,
        .topics =
            argument_keywords(arguments, "--trace", topics, OUTLANE_TRACE_EVENTS | TOPIC_BALLS),
        .interval = argument_integer(arguments, "--every", 1, INT32_MAX, USUAL_INTERVAL),
        .from = argument_integer(arguments, "--from", 0, INT32_MAX, 0),
    };
    runner_open(&runner, arguments, arguments->operands[0], argument_options(arguments));
    runner.context = &tracer;
    runner.after_frame = after_frame;
    runner.on_events = tell_events;
    runner.on_print = tell_value;
    tracer.entries = argument(arguments, "--json") ? checked_alloc(cJSON_CreateArray()) : NULL;
    if (argument(arguments, "--wav")) {
        tracer.wav = wav_create(argument(arguments, "--wav"));
    }
    runner_run_all(&runner, arguments, script);
    if (tracer.wav.file) {
        wav_close(&tracer.wav);
    }
    print_result(&runner, tracer.entries);
    runner_close(&runner);
    return STATUS_GOOD;
}

static const Flag flags[] = {
    SCRIPT_FLAGS,
    {"--trace", "TOPICS", "balls,events by default; also impacts, rules, display or none"},
    {"--every", "FRAMES", "how often balls are traced; 10 by default"},
    {"--from", "FRAME", "trace and record nothing before this frame"},
    {"--wav", "FILE", "write the sound"},
    JSON_FLAG,
    {0},
};

const Subcommand replay_command = {
    "replay",
    "TABLE [SCRIPT]",
    1,
    2,
    "Run a script of inputs; print a trace, the score and a state hash.",
    flags,
    run,
    explain_scripts};
