/* `outlane check`: every error and warning in a table file, and what the table costs. */
#include <stdlib.h>

#include "report.h"

static const char *plural(int count) { return count == 1 ? "" : "s"; }

/* Scripts read every line of standard output, so this goes to standard error. */
static void print_cost(const OutlaneCost *cost)
{
    fflush(stdout);
    fprintf(stderr,
            "On a handheld, about: %.1f s to open; %.0f MB of memory; %.0f%% of the CPU in play, "
            "%.0f%% with six balls and %.0f%% at the busiest\n",
            cost->load_seconds, cost->megabytes, 100 * cost->play_share,
            100 * cost->multiball_share, 100 * cost->busiest_share);
}

static void add_cost(cJSON *root, const OutlaneCost *cost)
{
    cJSON *object = cJSON_AddObjectToObject(root, "cost");
    json_number(object, "load_seconds", cost->load_seconds);
    json_number(object, "play_cpu_percent", 100 * cost->play_share);
    json_number(object, "multiball_cpu_percent", 100 * cost->multiball_share);
    json_number(object, "busiest_cpu_percent", 100 * cost->busiest_share);
    json_number(object, "memory_megabytes", cost->megabytes);
}

static void print_verdict(const char *path, const OutlaneStudy *study, const OutlaneCost *cost,
                          const OutlaneDiagnostics *diagnostics)
{
    int warnings = diagnostics->count - diagnostics->errors;
    diagnostics_print(stdout, path, diagnostics);
    if (diagnostics->count == OUTLANE_MAX_DIAGNOSTICS) {
        fflush(stdout);
        fputs("The list is full, and there may be more.\n", stderr);
    }
    if (!study) {
        printf("%d error%s\n", diagnostics->errors, plural(diagnostics->errors));
        return;
    }
    print_cost(cost);
    OutlaneSummary table = outlane_study_summary(study);
    printf("%s is good, with %d warning%s: %s, %s model, %d elements, %d shot%s, %d mode%s\n", path,
           warnings, plural(warnings), table.name, table.model, table.elements, table.shots,
           plural(table.shots), table.modes, plural(table.modes));
}

static Status run(const Arguments *arguments)
{
    static OutlaneDiagnostics diagnostics;
    const char *path = arguments->operands[0];
    Bytes text = file_load(path);
    OutlaneStudy *study = outlane_study_open(text.data, text.size, &diagnostics);
    OutlaneCost cost = {0};
    if (diagnostics.errors == 0 &&
        !(outlane_study_gaps(checked_alloc(study), &diagnostics) &&
          outlane_cost((OutlaneFile){path, text.data, text.size}, &cost, &diagnostics))) {
        stop_without_memory();
    }
    free(text.data);
    if (argument(arguments, "--json")) {
        cJSON *root = diagnostics_json(path, &diagnostics);
        if (study) {
            add_cost(root, &cost);
        }
        json_print(root);
    } else {
        print_verdict(path, study, &cost, &diagnostics);
    }
    outlane_study_close(study);
    int faults = argument(arguments, "--strict") ? diagnostics.count : diagnostics.errors;
    return faults > 0 ? STATUS_FAULTY : STATUS_GOOD;
}

static const Flag flags[] = {{"--strict", NULL, "fail on warnings too"}, JSON_FLAG, {0}};

const Subcommand check_command = {
    "check", "TABLE", 1, 1, "Report a table's errors and doubts, and its cost on a handheld.",
    flags,   run};
