/* Writes the table format's reference, in Markdown, from the loader's own declarations. */
#include <stdlib.h>
#include <string.h>

#include "api/study.h"
#include "base/text.h"
#include "playtest/records.h"

#define CELL_SIZE 1024

typedef struct Page {
    char *text; /* NULL once memory has run out */
    size_t length, room;
} Page;

static const char introduction[] =
    "# Table format reference\n\n"
    "Every key of a table file. [The tutorial](tutorial.md) is the place to start. "
    "`make format-reference` writes this page and `tables/outlane.schema.json` from the loader's "
    "own declarations.\n\n"
    "- Lengths are millimetres, or pixels on a mask table, from the top left. Headings are degrees "
    "clockwise from straight up the table.\n"
    "- A **bold** key is required. Where no default is shown, the key's text gives it, or it "
    "follows from the model or the kind of part. A part's default sizes and speeds are for a "
    "full-size ball, and are scaled to any other.\n"
    "- One bare value can stand for a list of one, and any object may hold a `\"comment\"`.\n"
    "- A colour is `\"#rgb\"` or `\"#rrggbb\"`, either with alpha, or a name from `colours`. "
    "`\"ink/40\"` is ink at 40%.\n"
    "- A path is SVG path data, as one string or as a list of strings that are joined.\n";

static void put(Page *page, const char *text)
{
    size_t length = strlen(text);
    if (page->text && page->length + length >= page->room) {
        page->room = 2 * (page->length + length + 1);
        char *larger = realloc(page->text, page->room);
        if (!larger) {
            free(page->text);
        }
        page->text = larger;
    }
    if (page->text) {
        memcpy(page->text + page->length, text, length + 1);
        page->length += length;
    }
}

static void put_cell(Page *page, const char *text)
{
    put(page, " ");
    for (; *text; text++) {
        put(page, *text == '|' || *text == '<' || *text == '*' ? "\\" : "");
        put(page, (char[]){*text, '\0'});
    }
    put(page, " |");
}

static void append_link(char *out, const Record *record)
{
    text_append(out, CELL_SIZE, "[%s](#%s)", record->name, record->name);
}

static void append_range(char *out, const Field *field)
{
    char least[48];
    char most[48];
    if (field_has_range(field)) {
        text_append(out, CELL_SIZE, ", %s to %s", text_number(least, sizeof least, field->min, 6),
                    text_number(most, sizeof most, field->max, 6));
    }
}

static void describe_value(char *out, const Field *field)
{
    static const struct {
        const char *noun;
        bool ranged;
    } plain[FIELD_CUSTOM + 1] = {
        [FIELD_NUMBER] = {"number", true},
        [FIELD_INTEGER] = {"whole number", true},
        [FIELD_SCORE] = {"points", true},
        [FIELD_FLAG] = {"true or false"},
        [FIELD_TEXT] = {"text"},
        [FIELD_COLOUR] = {"colour"},
        [FIELD_PAIR] = {"[x, y]", true},
        [FIELD_POINT] = {"[x, y]", true},
        [FIELD_HEADING] = {"heading", true},
        [FIELD_PATH] = {"path"},
    };
    static const char *const shapes[] = {
        [FIELD_ONE] = "", [FIELD_LIST] = "list of ", [FIELD_MAP] = "names, each for "};
    text_format(out, CELL_SIZE, "%s%s", shapes[field->shape],
                plain[field->type].noun ? plain[field->type].noun : "");
    if (plain[field->type].ranged) {
        append_range(out, field);
    }
    for (int i = 0; field->type == FIELD_KEYWORD && field->keywords[i]; i++) {
        text_append(out, CELL_SIZE, "%s`%s`", i > 0 ? ", " : "", field->keywords[i]);
    }
    if (field->type == FIELD_REFERENCE) {
        text_append(out, CELL_SIZE, "%s name", field->names->noun);
    } else if (field->type == FIELD_CUSTOM) {
        text_append(out, CELL_SIZE, "%s%s", field->custom->noun, field->record ? "; see " : "");
    }
    if (field->record) {
        append_link(out, field->record);
    }
    if (field->most > 0) {
        text_append(out, CELL_SIZE, " (at most %d)", field->most);
    }
}

static void describe_default(char *out, const Field *field)
{
    if (!field_has_default(field)) {
        out[0] = '\0';
    } else if (field->type == FIELD_KEYWORD) {
        text_format(out, CELL_SIZE, "`%s`", field->keywords[(int)field->fallback]);
    } else if (field->type == FIELD_FLAG) {
        text_copy(out, CELL_SIZE, field->fallback != 0 ? "true" : "false");
    } else {
        text_number(out, CELL_SIZE, field->fallback, 3);
    }
}

static void put_fields(Page *page, const Record *record)
{
    if (record->fields && record->fields[0].key) {
        put(page, "\n| Key | Value | Default | Meaning |\n|---|---|---|---|\n");
    }
    for (const Field *field = record->fields; field && field->key; field++) {
        char cell[CELL_SIZE];
        const char *bold = field->required ? "**" : "";
        text_format(cell, sizeof cell, "| %s`%s`%s |", bold, field->key, bold);
        put(page, cell);
        describe_value(cell, field);
        put_cell(page, cell);
        describe_default(cell, field);
        put_cell(page, cell);
        put_cell(page, field->help);
        put(page, "\n");
    }
}

static void put_record(Page *page, const Record *record, const Record *owner)
{
    char line[CELL_SIZE];
    if (owner) {
        text_format(line, sizeof line, "\n### %s: %s\n\n", owner->name, record->name);
    } else {
        text_format(line, sizeof line, "\n## %s\n\n", record->name);
    }
    put(page, line);
    text_copy(line, sizeof line, record->help);
    if (record->shorthand) {
        text_append(line, sizeof line, " A bare value stands for `%s`.", record->shorthand);
    }
    if (record->tag_key) {
        text_append(line, sizeof line, " Its `%s` is one of the kinds below.", record->tag_key);
    } else if (record->variants) {
        text_append(line, sizeof line, " It has the key of one of the kinds below.");
    }
    if (record->sibling) {
        text_append(line, sizeof line, " In its place there may be: ");
        append_link(line, record->sibling);
        text_append(line, sizeof line, ".");
    }
    put(page, line);
    put(page, "\n");
    put_fields(page, record);
    for (int i = 0; record->variants && record->variants[i]; i++) {
        put_record(page, record->variants[i], record);
    }
}

char *outlane_format_reference(void)
{
    Records records;
    records_gather(&records);
    Page page = {calloc(1, 1), 0, 1};
    put(&page, introduction);
    for (int i = 0; i < records.count; i++) {
        put_record(&page, records.items[i], NULL);
    }
    return page.text;
}
