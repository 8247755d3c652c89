/* Loading tables for tests. */
#include "support/tables.h"

#include <stdio.h>
#include <string.h>

#include "support/check.h"
#include "table/rules.h"
#include "table/sound_bank.h"

char *file_read(const char *path, size_t *size)
{
    FILE *file = fopen(path, "rb");
    if (!file) {
        check_fail("cannot open %s", path);
    }
    fseek(file, 0, SEEK_END);
    size_t length = (size_t)ftell(file);
    rewind(file);
    char *text = calloc(length + 1, 1);
    require(text && fread(text, 1, length, file) == length);
    fclose(file);
    if (size) {
        *size = length;
    }
    return text;
}

static Table *must_load(const char *name, const void *text, size_t size)
{
    OutlaneDiagnostics diagnostics;
    Table *table = table_load(text, size, &diagnostics);
    if (!table) {
        const OutlaneDiagnostic *first = &diagnostics.items[0];
        check_fail("%s:%d:%d: %s", name, first->line, first->column, first->message);
    }
    return table;
}

char *with_quotes(const char *json)
{
    char *text = calloc(strlen(json) + 1, 1);
    require(text);
    for (size_t i = 0; json[i]; i++) {
        text[i] = (char)(json[i] == '`' ? '"' : json[i]);
    }
    return text;
}

Table *table_from_file(const char *path)
{
    size_t size = 0;
    char *text = file_read(path, &size);
    Table *table = must_load(path, text, size);
    free(text);
    return table;
}

Table *table_from_text(const char *json)
{
    char *text = with_quotes(json);
    Table *table = must_load("text", text, strlen(text));
    free(text);
    return table;
}

Table *table_from_shipped(int index)
{
    OutlaneFile file = embedded_tables[index];
    return must_load(file.name, file.bytes, file.size);
}

OutlaneDiagnostic table_error(const char *json)
{
    char *text = with_quotes(json);
    OutlaneDiagnostics diagnostics;
    Table *table = table_load(text, strlen(text), &diagnostics);
    free(text);
    if (table) {
        check_fail("this loads without an error: %.200s", json);
    }
    return diagnostics.items[0];
}

int table_element(const Table *table, const char *name)
{
    int index = table_find(table, name);
    if (index == NONE) {
        check_fail("%s has no element \"%s\"", table->name, name);
    }
    return index;
}

bool shipped_table_has_music(int index)
{
    Table *table = table_from_shipped(index);
    bool has_music = table->rules->music != NONE || table->sound->tunes.count > 1;
    table_free(table);
    return has_music;
}
