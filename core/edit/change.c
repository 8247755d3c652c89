/* Collects text edits in order, and applies them. */
#include "edit/change.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#include "base/vec.h"
#include "format/limits.h"

#define MEMORY_LIMIT (16 * MEGABYTE * MAX_FILE_MEGABYTES)
#define FIRST_CAPACITY 16

void change_free(Change *change)
{
    arena_free(&change->arena);
    *change = (Change){0};
}

bool change_refuse(Change *change, const char *format, ...)
{
    if (!change_is_refused(change)) {
        va_list arguments;
        va_start(arguments, format);
        text_format_list(change->refusal, sizeof change->refusal, format, arguments);
        va_end(arguments);
    }
    change->edits.count = 0;
    return false;
}

void *change_take(Change *change, size_t count, size_t size)
{
    change->arena.limit = MEMORY_LIMIT;
    void *memory = arena_take(&change->arena, count > 0 ? count : 1, size);
    if (!memory) {
        change_refuse(change, "There is not enough memory.");
    }
    return memory;
}

const char *change_format(Change *change, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    size_t size = (size_t)vsnprintf(NULL, 0, format, arguments) + 1;
    va_end(arguments);
    char *text = change_take(change, size, 1);
    if (!text) {
        return "";
    }
    va_start(arguments, format);
    vsnprintf(text, size, format, arguments);
    va_end(arguments);
    return text;
}

const char *change_number(Change *change, double value)
{
    const int decimals = 6;
    char digits[NUMBER_SIZE];
    return change_format(change, "%s", text_number(digits, sizeof digits, value, decimals));
}

const char *change_pair(Change *change, double x, double y)
{
    return change_format(change, "[%s, %s]", change_number(change, x), change_number(change, y));
}

double round_fine(double value) { return round(value * 100) / 100; }

/* The capacity is inferred from the count: it doubles at each power of two. */
static bool make_room(Change *change)
{
    int count = change->edits.count;
    if (count > 0 && (count < FIRST_CAPACITY || (count & (count - 1)) != 0)) {
        return true;
    }
    TextEdit *items = change_take(change, (size_t)maxi(2 * count, FIRST_CAPACITY), sizeof *items);
    if (items && count > 0) {
        memcpy(items, change->edits.items, (size_t)count * sizeof *items);
    }
    change->edits.items = items;
    return items != NULL;
}

void change_add(Change *change, TextEdit edit)
{
    if (change_is_refused(change) || !make_room(change)) {
        return;
    }
    TextEdit *items = change->edits.items;
    int at = change->edits.count++;
    for (; at > 0 && (items[at - 1].from > edit.from ||
                      (items[at - 1].from == edit.from && items[at - 1].to > edit.to));
         at--) {
        items[at] = items[at - 1];
    }
    items[at] = edit;
    for (int i = maxi(at, 1); i < change->edits.count; i++) {
        items[i].from = maxi(items[i].from, items[i - 1].to);
        items[i].to = maxi(items[i].to, items[i].from);
    }
}

void change_replace(Change *change, int from, int to, const char *text)
{
    change_add(change, (TextEdit){from, to, text, NONE});
}

const char *change_apply(Change *change, const char *original, int from, int to)
{
    size_t size = (size_t)(to - from) + 1;
    for (int i = 0; i < change->edits.count; i++) {
        size += strlen(change->edits.items[i].text);
    }
    char *result = change_take(change, size, 1);
    if (!result) {
        return "";
    }
    char *out = result;
    for (int i = 0; i < change->edits.count; i++) {
        const TextEdit *edit = &change->edits.items[i];
        if (edit->from >= from && edit->to <= to) {
            size_t kept = (size_t)(edit->from - from);
            size_t added = strlen(edit->text);
            memcpy(out, original + from, kept);
            memcpy(out + kept, edit->text, added);
            out += kept + added;
            from = edit->to;
        }
    }
    memcpy(out, original + from, (size_t)(to - from));
    return result;
}

static bool continues_character(char byte) { return ((unsigned char)byte & 0xc0) == 0x80; }

void change_from_difference(Change *change, const char *before, const char *after)
{
    change->edits.count = 0;
    for (const char *line = before; *line;) {
        int old_end = (int)strcspn(line, "\n");
        int new_end = (int)strcspn(after, "\n");
        const char *next_line = line + old_end + (line[old_end] != '\0');
        const char *next_after = after + new_end + (after[new_end] != '\0');
        int start = 0;
        while (start < mini(old_end, new_end) && line[start] == after[start]) {
            start++;
        }
        while (start > 0 && continues_character(line[start])) {
            start--;
        }
        while (mini(old_end, new_end) > start && line[old_end - 1] == after[new_end - 1]) {
            old_end--;
            new_end--;
        }
        if (maxi(old_end, new_end) > start) {
            int offset = (int)(line - before);
            change_replace(change, offset + start, offset + old_end,
                           change_format(change, "%.*s", new_end - start, after + start));
        }
        line = next_line;
        after = next_after;
    }
}
