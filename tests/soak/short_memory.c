/* Fails every allocation in turn, on the test tables and the shipped ones, or on those named. */
#include "support/short_memory.h"

#include <stdio.h>

#include "support/check.h"
#include "support/tables.h"

/* Where each failure costs a whole bake of a large table, one fails for each chain of callers. */
#define CALLERS 24

static void try_table(OutlaneFile table, int depth_for_size)
{
    int load = fail_while_loading(table, EVERY_ALLOCATION);
    int picture = fail_in_first_picture(table, EVERY_ALLOCATION);
    int sound = fail_in_first_sound(table, EVERY_ALLOCATION);
    int size = fail_in_change_of_size(table, depth_for_size);
    int camera = fail_in_change_of_camera(table, EVERY_ALLOCATION);
    printf("%-34s %6d %7d %5d %6d %6d\n", table.name, load, picture, sound, size, camera);
}

static void try_file(const char *path)
{
    size_t size = 0;
    char *text = file_read(path, &size);
    try_table((OutlaneFile){path, text, size}, EVERY_ALLOCATION);
    free(text);
}

int main(int count, char **paths)
{
    printf("allocations failed                   load picture sound   size camera\n");
    for (int i = 1; i < count; i++) {
        try_file(paths[i]);
    }
    if (count > 1) {
        return 0;
    }
    try_file("tests/tables/every-part.pinball");
    try_file("tests/tables/pixels.pinball");
    for (int i = 0; i < embedded_tables_count; i++) {
        try_table(embedded_tables[i], CALLERS);
    }
    printf("%-34s %14d\n", "the list", fail_in_first_picture((OutlaneFile){0}, CALLERS));
    return 0;
}
