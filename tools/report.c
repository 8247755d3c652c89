/* What the subcommands share in reporting: a table's errors, progress and JSON. */
#define _POSIX_C_SOURCE 200809L

#include "report.h"

#include <math.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

/* Seconds between progress lines when they go to a file and cannot overwrite each other. */
#define LOGGED_PROGRESS_SECONDS 10

void diagnostics_print(FILE *out, const char *path, const OutlaneDiagnostics *diagnostics)
{
    for (int i = 0; i < diagnostics->count; i++) {
        const OutlaneDiagnostic *item = &diagnostics->items[i];
        fprintf(out, "%s:%d:%d: %s%s\n", path, item->line, item->column,
                item->error ? "" : "warning: ", item->message);
    }
}

cJSON *diagnostics_json(const char *path, const OutlaneDiagnostics *diagnostics)
{
    cJSON *root = checked_alloc(cJSON_CreateObject());
    cJSON_AddStringToObject(root, "file", path);
    json_number(root, "errors", diagnostics->errors);
    json_number(root, "warnings", diagnostics->count - diagnostics->errors);
    cJSON *list = cJSON_AddArrayToObject(root, "diagnostics");
    for (int i = 0; i < diagnostics->count; i++) {
        const OutlaneDiagnostic *item = &diagnostics->items[i];
        cJSON *entry = json_append(list);
        cJSON_AddStringToObject(entry, "severity", item->error ? "error" : "warning");
        json_number(entry, "line", item->line);
        json_number(entry, "column", item->column);
        cJSON_AddStringToObject(entry, "message", item->message);
    }
    return root;
}

static void show_progress(void *context, const char *task, int done, int total)
{
    (void)context;
    static int shown_percent = -1;
    static time_t logged_at;
    int percent = (int)(100.0 * done / total);
    if (percent == shown_percent && done < total) {
        return;
    }
    shown_percent = percent;
    if (isatty(fileno(stderr))) {
        if (done < total) {
            fprintf(stderr, "\r%3d%% %-60s", percent, task);
        } else {
            fprintf(stderr, "\r%65s\r", "");
        }
    } else if (logged_at == 0) {
        logged_at = time(NULL);
    } else if (difftime(time(NULL), logged_at) >= LOGGED_PROGRESS_SECONDS) {
        logged_at = time(NULL);
        fprintf(stderr, "%d%% %s\n", percent, task);
    }
}

OutlaneStudy *study_or_stop(const Arguments *arguments, const char *path, Bytes text)
{
    static OutlaneDiagnostics diagnostics;
    OutlaneStudy *study = outlane_study_open(text.data, text.size, &diagnostics);
    if (diagnostics.errors > 0) {
        diagnostics.count = diagnostics.errors;
        if (argument(arguments, "--json")) {
            json_print(diagnostics_json(path, &diagnostics));
        } else {
            diagnostics_print(stderr, path, &diagnostics);
        }
        stop(STATUS_FAULTY, "%s has errors", path);
    }
    outlane_study_watch(checked_alloc(study), show_progress, NULL);
    return study;
}

void require_player(const OutlaneStudy *study, const char *player)
{
    if (outlane_study_has_player(study, player)) {
        return;
    }
    const char *names[MAX_ARGUMENTS] = {0};
    for (int i = 0; i < MAX_ARGUMENTS - 1; i++) {
        names[i] = outlane_player_kind(i).name;
    }
    stop(STATUS_UNABLE, "unknown player \"%s\"%s\n`outlane playtest --help` lists them.", player,
         suggestion(player, names));
}

void explain_players(void)
{
    puts("Players:");
    for (int i = 0; outlane_player_kind(i).name; i++) {
        printf("  %-24s%s\n", outlane_player_kind(i).name, outlane_player_kind(i).help);
    }
    printf("  %-24s%s\n", "aiming:DELAY:ERROR", "aims, with a delay and an error in milliseconds");
    printf("  %-24s%s\n", "repeat:SHOT", "as aiming, but always at one shot");
}

cJSON *json_append(cJSON *array)
{
    cJSON *object = checked_alloc(cJSON_CreateObject());
    cJSON_AddItemToArray(array, object);
    return object;
}

static cJSON *rounded(double value) { return cJSON_CreateNumber(round(value * 1000) / 1000); }

void json_number(cJSON *object, const char *key, double value)
{
    cJSON_AddItemToObject(object, key, rounded(value));
}

void json_point(cJSON *object, const char *key, OutlanePoint point)
{
    cJSON *pair = cJSON_AddArrayToObject(object, key);
    cJSON_AddItemToArray(pair, rounded((double)point.x));
    cJSON_AddItemToArray(pair, rounded((double)point.y));
}

void json_print(cJSON *root)
{
    char *text = checked_alloc(cJSON_Print(root));
    puts(text);
    cJSON_free(text);
    cJSON_Delete(root);
}
