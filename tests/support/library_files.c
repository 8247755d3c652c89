/* Makes table files from the shipped ones and the quick one. */
#define _POSIX_C_SOURCE 200809L

#include "support/library_files.h"

#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

#include "support/check.h"
#include "support/stored.h"
#include "support/tables.h"

#define MEDIA_BYTES (3 << 20)

Scratch library_folder(const char *system_directory)
{
    Scratch folder;
    text_format(folder.path, sizeof folder.path, "%s/outlane", system_directory);
    mkdir(folder.path, 0700);
    text_append(folder.path, sizeof folder.path, "/tables");
    mkdir(folder.path, 0700);
    return folder;
}

void library_write_quick(const Scratch *folder, const char *file, const char *heading, int height)
{
    size_t size = 0;
    char *quick = file_read(QUICK_TABLE, &size);
    size += strlen(heading);
    char *text = malloc(size);
    require(text);
    text_format(text, size, "{`format`: 1, %s `size`: [400, %d], %s", heading, height,
                strstr(quick, "\"physics\""));
    char *quoted = with_quotes(text);
    scratch_write(folder, file, quoted, strlen(quoted));
    free(quoted);
    free(text);
    free(quick);
}

static void write_copy(FILE *file, int number)
{
    OutlaneFile shipped = embedded_tables[number % embedded_tables_count];
    char *text = calloc(shipped.size + 1, 1);
    require(text);
    memcpy(text, shipped.bytes, shipped.size);
    const char *rest = strstr(text, "\"description\"");
    require(rest);
    fprintf(file, "{\"format\": 2, \"id\": \"copy-%d\", \"name\": \"Copy %d of %.*s\",\n", number,
            number, (int)strcspn(shipped.name, "."), shipped.name);
    fprintf(file, "\"version\": \"1.%d\", \"licence\": \"CC BY 4.0\", \"comment\": \"", number);
    for (int i = 0; number % 10 == 6 && i < MEDIA_BYTES / 8; i++) {
        fputs("iVBORw0K", file);
    }
    fprintf(file, "\",\n%.*s", number == 2 ? 5000 : (int)strlen(rest), rest);
    free(text);
}

static void write_crowded(FILE *file)
{
    fputs("{\"format\": 2, \"name\": \"Crowded\", \"elements\": [\n"
          "{\"type\": \"cabinet\"}, {\"type\": \"lower_playfield\"}",
          file);
    for (int row = 0; row < 80; row++) {
        fprintf(file,
                ",\n{\"type\": \"post\", \"at\": [40, %d], \"radius\": 2, "
                "\"repeat\": {\"count\": 100, \"step\": [4, 0]}}",
                150 + 5 * row);
    }
    fputs("]}\n", file);
}

void library_write_many(const Scratch *folder, int count)
{
    for (int number = 0; number < count; number++) {
        char name[32];
        text_format(name, sizeof name, "table-%04d.pinball", number);
        FILE *file = fopen(scratch_path(folder, name).text, "wb");
        require(file);
        if (number == 9) {
            write_crowded(file);
        } else {
            write_copy(file, number);
        }
        require(fclose(file) == 0);
    }
}
