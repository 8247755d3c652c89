/* Edits a table's text in place, so that its comments and layout stay as the author left them. */
#include "splice.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#define INDENT 2

static size_t skip_blanks(const char *text, size_t at)
{
    for (;;) {
        at += strspn(text + at, " \t\r\n");
        if (strncmp(text + at, "//", 2) == 0) {
            at += strcspn(text + at, "\r\n");
        } else if (strncmp(text + at, "/*", 2) == 0) {
            const char *end = strstr(text + at + 2, "*/");
            at = end ? (size_t)(end - text) + 2 : strlen(text);
        } else {
            return at;
        }
    }
}

/* Past a string, a number or word, or one mark. */
static size_t skip_token(const char *text, size_t at)
{
    if (text[at] != '"') {
        size_t length = strcspn(text + at, "{}[],:/\" \t\r\n");
        return at + (length > 0 || !text[at] ? length : 1);
    }
    for (at++; text[at] && text[at] != '"'; at++) {
        at += text[at] == '\\' && text[at + 1];
    }
    return at + (text[at] == '"');
}

/* Also gives the end of the last token before the closing bracket, if the value has one. */
static size_t skip_value(const char *text, size_t at, size_t *last_end)
{
    int depth = 0;
    size_t end = at;
    do {
        *last_end = end;
        at = skip_blanks(text, end);
        depth += (text[at] == '{' || text[at] == '[') - (text[at] == '}' || text[at] == ']');
        end = skip_token(text, at);
    } while (depth > 0 && text[end]);
    return end;
}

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

size_t splice_root(const Bytes *text)
{
    return skip_blanks(text->data, strncmp(text->data, "\xef\xbb\xbf", 3) == 0 ? 3 : 0);
}

static bool is_key(const char *quoted, const char *key)
{
    size_t i = 0;
    while (key[i] && tolower((unsigned char)quoted[i + 1]) == key[i]) {
        i++;
    }
    return !key[i] && quoted[i + 1] == '"';
}

size_t splice_find(const Bytes *text, size_t object, const char *key)
{
    const char *data = text->data;
    size_t at = skip_blanks(data, object + 1);
    while (data[at] == '"') {
        size_t colon = skip_blanks(data, skip_token(data, at));
        size_t value = skip_blanks(data, skip_token(data, colon));
        if (is_key(data + at, key)) {
            return value;
        }
        size_t unused;
        at = skip_blanks(data, skip_value(data, value, &unused));
        at = skip_blanks(data, at + (data[at] == ','));
    }
    return 0;
}

/* Adds an entry on a line of its own at the end of an object or list, and returns where it ends. */
static size_t add_entry(Bytes *text, size_t container, const char *entry, int depth)
{
    size_t last_end;
    size_t closing = skip_value(text->data, container, &last_end) - 1;
    bool needs_comma = !strchr("{[,", text->data[last_end - 1]);
    /* After any comment that follows the last entry. */
    size_t at = closing;
    while (strchr(" \t\r\n", text->data[at - 1])) {
        at--;
    }
    size_t size = strlen(entry) + (size_t)(2 * INDENT * depth) + 3;
    char *line = checked_alloc(malloc(size));
    int length = snprintf(line, size, "\n%*s%s", INDENT * depth, "", entry);
    snprintf(line + length, size - (size_t)length, "\n%*s", INDENT * (depth - 1), "");
    put(text, at, closing, line);
    free(line);
    put(text, last_end, last_end, needs_comma ? "," : "");
    return at + (size_t)length + needs_comma;
}

size_t splice_member(Bytes *text, size_t object, const char *key, const char *value, int depth)
{
    size_t found = splice_find(text, object, key);
    if (found) {
        return found;
    }
    size_t size = strlen(key) + strlen(value) + sizeof "\"\": ";
    char *entry = checked_alloc(malloc(size));
    snprintf(entry, size, "\"%s\": %s", key, value);
    size_t end = add_entry(text, object, entry, depth);
    free(entry);
    return end - strlen(value);
}

void splice_replace(Bytes *text, size_t value, const char *replacement)
{
    size_t unused;
    put(text, value, skip_value(text->data, value, &unused), replacement);
}

void splice_append(Bytes *text, size_t list, const char *item, int depth)
{
    if (text->data[list] != '[') {
        size_t unused;
        size_t end = skip_value(text->data, list, &unused);
        put(text, end, end, "]");
        put(text, list, list, "[");
    }
    add_entry(text, list, item, depth);
}
