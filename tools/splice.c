/* Edits a table's text in place, at the offsets that outlane_locate gives. */
#include "splice.h"

#include <stdlib.h>
#include <string.h>

#define INDENT 2

static void put(Bytes *text, size_t from, size_t to, const char *insert)
{
    size_t length = strlen(insert);
    char *joined = checked_alloc(malloc(text->size + length + 1));
    memcpy(joined, text->data, from);
    memcpy(joined + from, insert, length + 1);
    memcpy(joined + from + length, text->data + to, text->size - to + 1);
    free(text->data);
    *text = (Bytes){joined, text->size + length - (to - from)};
}

/* Adds an entry on a line of its own at the end of the object or list at this depth. */
static void add_entry(Bytes *text, OutlaneLocation container, int depth, const char *entry)
{
    size_t closing = container.end - 1;
    /* The entry goes after any comment that follows the last one. */
    size_t at = closing;
    while (strchr(" \t\r\n", text->data[at - 1])) {
        at--;
    }
    size_t size = strlen(entry) + (size_t)(2 * INDENT * (depth + 1)) + 3;
    char *line = checked_alloc(malloc(size));
    snprintf(line, size, "\n%*s%s\n%*s", INDENT * (depth + 1), "", entry, INDENT * depth, "");
    put(text, at, closing, line);
    free(line);
    if (container.missing_comma) {
        put(text, container.missing_comma, container.missing_comma, ",");
    }
}

bool splice_find(const Bytes *text, const OutlanePathStep *path, int depth, OutlaneLocation *found)
{
    return outlane_locate(text->data, text->size, path, depth, found);
}

bool splice_ensure(Bytes *text, const OutlanePathStep *path, int depth, const char *value)
{
    OutlaneLocation found;
    if (splice_find(text, path, depth, &found)) {
        return true;
    }
    if (splice_find(text, path, depth - 1, &found)) {
        const char *key = path[depth - 1].key;
        size_t size = strlen(key) + strlen(value) + sizeof "\"\": ";
        char *entry = checked_alloc(malloc(size));
        snprintf(entry, size, "\"%s\": %s", key, value);
        add_entry(text, found, depth - 1, entry);
        free(entry);
    }
    return false;
}

void splice_replace(Bytes *text, const OutlanePathStep *path, int depth, const char *value)
{
    OutlaneLocation found;
    if (splice_find(text, path, depth, &found)) {
        put(text, found.start, found.end, value);
    }
}

void splice_append(Bytes *text, const OutlanePathStep *path, int depth, const char *item)
{
    OutlaneLocation list;
    if (splice_find(text, path, depth, &list) && text->data[list.start] != '[') {
        put(text, list.end, list.end, "]");
        put(text, list.start, list.start, "[");
    }
    if (splice_find(text, path, depth, &list)) {
        add_entry(text, list, depth, item);
    }
}
