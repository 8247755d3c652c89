/* How load time grows with a table's size, and what it costs to refuse a file past each limit. */
#define _POSIX_C_SOURCE 200809L
#include <cJSON.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/text.h"
#include "support/check.h"
#include "support/clock.h"
#include "support/hostile.h"
#include "support/tables.h"

#define FLAGSHIP "tables/night-freight.pinball"
#define TAKES 7

/* Copies of a named entry get a prefix that no wildcard in the table matches. */
static void add_copies(cJSON *parent, int copies, bool (*wanted)(const cJSON *entry))
{
    int originals = cJSON_GetArraySize(parent);
    for (int copy = 1; copy < copies; copy++) {
        const cJSON *entry = parent ? parent->child : NULL;
        for (int i = 0; entry && i < originals; i++, entry = entry->next) {
            char name[64];
            text_format(name, sizeof name, "x%d_%s", copy, entry->string ? entry->string : "");
            if (wanted(entry)) {
                cJSON *twin = cJSON_Duplicate(entry, true);
                require(entry->string ? cJSON_AddItemToObject(parent, name, twin)
                                      : cJSON_AddItemToArray(parent, twin));
            }
        }
    }
}

static bool anything(const cJSON *entry) { return entry; }

/* Named parts are the switches and lamps, whose number State limits. */
static bool unnamed(const cJSON *element)
{
    char *text = cJSON_PrintUnformatted(element);
    require(text);
    bool plain =
        !strstr(text, "\"name\"") &&
        (strstr(text, "\"wall\"") || strstr(text, "\"post\"") || strstr(text, "\"plastic\""));
    cJSON_free(text);
    return plain;
}

/* Sounds, tunes and animations are left alone: their limits are about three times its own. */
static char *enlarged(const char *text, int copies)
{
    static const char *const lists[][2] = {
        {"art", "floor"}, {"art", "symbols"}, {"theme", "looks"}, {"rules", "always"}};
    cJSON *table = cJSON_Parse(text);
    add_copies(cJSON_GetObjectItem(table, "elements"), copies, unnamed);
    for (int i = 0; i < COUNT_OF(lists); i++) {
        add_copies(cJSON_GetObjectItem(cJSON_GetObjectItem(table, lists[i][0]), lists[i][1]),
                   copies, anything);
    }
    char *printed = cJSON_PrintUnformatted(table);
    cJSON_Delete(table);
    return printed;
}

static void time_growth(void)
{
    char *original = file_read(FLAGSHIP, NULL);
    const int copies[] = {1, 3, 10};
    printf("Reading %s with its walls, art and rules copied\n", FLAGSHIP);
    for (int i = 0; i < COUNT_OF(copies); i++) {
        char *text = enlarged(original, copies[i]);
        double least = HUGE_VAL;
        for (int take = 0; take < TAKES; take++) {
            OutlaneDiagnostics diagnostics;
            double start = cpu_microseconds();
            Table *table = table_load(text, strlen(text), &diagnostics);
            least = fmin(least, cpu_microseconds() - start);
            if (!table) {
                printf("refused: %s\n", diagnostics.items[0].message);
                exit(1);
            }
            table_free(table);
        }
        printf("  %2d times  %7zu bytes  %6.1f ms  %5.1f ns a byte\n", copies[i], strlen(text),
               least / 1e3, least * 1e3 / (double)strlen(text));
        cJSON_free(text);
    }
    free(original);
}

/* In a process of its own, so that the peak memory is this file's alone. */
static void time_refusal(const Hostile *hostile)
{
    fflush(stdout);
    pid_t child = fork();
    if (child == 0) {
        char *text = hostile_text(hostile);
        double start = cpu_microseconds();
        OutlaneDiagnostic error = table_error(text);
        double taken = cpu_microseconds() - start;
        struct rusage usage;
        getrusage(RUSAGE_SELF, &usage);
        printf("  %6.1f ms  %4.1f MB  %.70s\n", taken / 1e3, (double)usage.ru_maxrss / 1024,
               error.message);
        free(text);
        exit(0);
    }
    int status = 1;
    require(waitpid(child, &status, 0) == child && status == 0);
}

int main(void)
{
    printf("Refusing a file past each limit: time, and the whole process's peak memory\n");
    for (int i = 0; i < hostile_count; i++) {
        time_refusal(&hostile_tables[i]);
    }
    time_growth();
    return 0;
}
