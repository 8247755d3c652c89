/* `outlane new`: a small table to start from, with a name and an id of its own. */
#define _POSIX_C_SOURCE 200809L

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/time.h>
#include <unistd.h>

#include "report.h"

#define NAME_SIZE 61 /* the most that a table's name may hold, and a terminator */

/* The text of tools/starter.pinball, which is itself a valid table. */
extern const OutlaneFile embedded_starter[];
static const char starter_name[] = "\"Starter\"";
static const char starter_id[] = "\"starter\"";

/* "my-table" becomes "My Table". */
static void name_from_path(char name[NAME_SIZE], const char *path)
{
    char stem[PATH_SIZE];
    path_stem(stem, path);
    size_t length = strlen(stem);
    while (length >= NAME_SIZE || (stem[length] & 0xc0) == 0x80) {
        length--;
    }
    for (size_t i = 0; i < length; i++) {
        name[i] = (char)(stem[i] == '-' || stem[i] == '_' ? ' ' : stem[i]);
        if ((i == 0 || name[i - 1] == ' ') && name[i] >= 'a' && name[i] <= 'z') {
            name[i] = (char)(name[i] - 'a' + 'A');
        }
    }
    name[length] = '\0';
}

/* Built from the time and the process id, so that two authors' tables never share high scores. */
static void make_id(char id[NAME_SIZE])
{
    struct timeval now;
    gettimeofday(&now, NULL);
    uint64_t microseconds = (uint64_t)now.tv_sec * 1000000 + (uint64_t)now.tv_usec;
    snprintf(id, NAME_SIZE, "table-%" PRIx64 "-%x", microseconds, (unsigned)getpid());
}

static void write_quoted(FILE *file, const char *text)
{
    cJSON *string = checked_alloc(cJSON_CreateString(text));
    char *quoted = checked_alloc(cJSON_PrintUnformatted(string));
    fputs(quoted, file);
    cJSON_free(quoted);
    cJSON_Delete(string);
}

static void write_table(const char *path, const char *name, const char *id)
{
    const char *text = embedded_starter[0].bytes;
    const char *end = text + embedded_starter[0].size;
    const struct {
        const char *from, *to;
    } swaps[] = {{starter_name, name}, {starter_id, id}};
    FILE *file = file_create(path);
    while (text < end) {
        size_t used = 0;
        for (int i = 0; i < COUNT_OF(swaps) && used == 0; i++) {
            size_t length = strlen(swaps[i].from);
            if ((size_t)(end - text) >= length && memcmp(text, swaps[i].from, length) == 0) {
                write_quoted(file, swaps[i].to);
                used = length;
            }
        }
        if (used == 0) {
            fputc(text[used++], file);
        }
        text += used;
    }
    file_close(file, path);
}

static Status run(const Arguments *arguments)
{
    const char *path = arguments->operands[0];
    const char *extension = strrchr(path, '.');
    if (!extension || (strcmp(extension, ".pinball") != 0 && strcmp(extension, ".json") != 0)) {
        stop(STATUS_UNABLE, "expected a name that ends in .pinball or .json, which frontends open");
    }
    if (file_exists(path) && !argument(arguments, "--force")) {
        stop(STATUS_UNABLE, "%s exists already; --force would replace it", path);
    }
    char usual_name[NAME_SIZE];
    name_from_path(usual_name, path);
    const char *name = argument(arguments, "--name") ? argument(arguments, "--name") : usual_name;
    if (strlen(name) >= NAME_SIZE) {
        stop(STATUS_UNABLE, "expected a name of at most %d bytes", NAME_SIZE - 1);
    }
    char id[NAME_SIZE];
    make_id(id);
    write_table(path, name, id);

    if (argument(arguments, "--json")) {
        cJSON *root = cJSON_CreateObject();
        cJSON_AddStringToObject(root, "file", path);
        cJSON_AddStringToObject(root, "name", name);
        cJSON_AddStringToObject(root, "id", id);
        json_print(root);
    } else {
        printf("Wrote %s. Open it in RetroArch with the Outlane core, or look at it with\n"
               "  outlane render %s%s%s -o table.png\n",
               path, path_quote(path), path, path_quote(path));
    }
    return STATUS_GOOD;
}

static const Flag flags[] = {
    {"--name", "TEXT", "its title; by default, made from the file's name"},
    {"--force", NULL, "replace a file that exists"},
    JSON_FLAG,
    {0},
};

const Subcommand new_command = {
    "new", "TABLE", 1, 1, "Write a small, commented table that is ready to play.", flags, run};
