/* Splices text into a table's file, finding each place afresh. */
#include "edit/draft.h"

#include <stdlib.h>
#include <string.h>

#include "api/locate.h"

static void splice(Draft *draft, size_t from, size_t to, const char *insert, size_t length)
{
    char *text =
        change_is_refused(draft->change) ? NULL : realloc(draft->text, draft->size + length + 1);
    if (!text) {
        change_refuse(draft->change, "There is not enough memory.");
        return;
    }
    memmove(text + from + length, text + to, draft->size - to);
    memcpy(text + from, insert, length);
    draft->text = text;
    draft->size += length - (to - from);
    text[draft->size] = '\0';
}

static void replace(Draft *draft, size_t from, size_t to, const char *insert)
{
    splice(draft, from, to, insert, strlen(insert));
}

Draft draft_open(const void *bytes, size_t size, Change *change)
{
    Draft draft = {.change = change};
    splice(&draft, 0, 0, bytes, size);
    return draft;
}

static int depth_of(KeyPath path)
{
    int depth = 0;
    while (depth < MAX_KEYS && path.keys[depth]) {
        depth++;
    }
    return depth;
}

/* The value at the path or, unless the index is NONE, that entry of it. */
static bool locate(const Draft *draft, KeyPath path, int index, OutlaneLocation *found)
{
    OutlanePathStep steps[MAX_KEYS + 1];
    int depth = depth_of(path);
    for (int i = 0; i <= depth; i++) {
        steps[i] = (OutlanePathStep){i < depth ? path.keys[i] : NULL, index};
    }
    return !change_is_refused(draft->change) &&
           outlane_locate(draft->text, draft->size, steps, depth + (index != NONE), found);
}

/* A line break like the file's, and the indentation of the line that holds the offset. */
static const char *new_line_like(const Draft *draft, size_t at)
{
    while (at > 0 && !strchr("\r\n", draft->text[at - 1])) {
        at--;
    }
    const char *ending = strstr(draft->text, "\r\n") ? "\r\n"
                         : strchr(draft->text, '\r') ? "\r"
                                                     : "\n";
    return change_format(draft->change, "%s%.*s", ending, (int)strspn(draft->text + at, " \t"),
                         draft->text + at);
}

/* After any comment that follows the last entry, and indented like the first if that starts a line.
 */
static void add_entry(Draft *draft, KeyPath path, const char *entry)
{
    OutlaneLocation holder;
    OutlaneLocation first;
    if (!locate(draft, path, NONE, &holder)) {
        return;
    }
    size_t closing = holder.end - 1;
    size_t at = closing;
    while (strchr(" \t\r\n", draft->text[at - 1])) {
        at--;
    }
    const char *outer = new_line_like(draft, holder.start);
    const char *inner =
        locate(draft, path, 0, &first) ? new_line_like(draft, first.key_start) : outer;
    const char *deeper = strlen(inner) > strlen(outer) ? "" : strchr(outer, '\t') ? "\t" : "  ";
    replace(draft, at, closing,
            change_format(draft->change, "%s%s%s%s", inner, deeper, entry, outer));
    if (holder.missing_comma) {
        replace(draft, holder.missing_comma, holder.missing_comma, ",");
    }
}

static void make_if_missing(Draft *draft, KeyPath path, const char *json)
{
    OutlaneLocation found;
    int depth = depth_of(path);
    if (depth > 0 && !locate(draft, path, NONE, &found)) {
        const char *key = path.keys[depth - 1];
        path.keys[depth - 1] = NULL;
        make_if_missing(draft, path, "{}");
        add_entry(draft, path, change_format(draft->change, "\"%s\": %s", key, json));
    }
}

void draft_set(Draft *draft, KeyPath path, const char *json)
{
    OutlaneLocation found;
    make_if_missing(draft, path, "0");
    if (locate(draft, path, NONE, &found)) {
        replace(draft, found.start, found.end, json);
    }
}

static void put_entries(Draft *draft, KeyPath path, EntryRun old, const char *entries)
{
    OutlaneLocation first;
    OutlaneLocation last;
    if (old.count == 0) {
        add_entry(draft, path, entries);
    } else if (locate(draft, path, old.first, &first) &&
               locate(draft, path, old.first + old.count - 1, &last)) {
        replace(draft, first.key_start, last.end, entries);
    }
}

void draft_put_members(Draft *draft, KeyPath object, EntryRun old, const char *members)
{
    make_if_missing(draft, object, "{}");
    put_entries(draft, object, old, members);
}

void draft_put_items(Draft *draft, KeyPath list, EntryRun old, const char *items)
{
    OutlaneLocation found;
    make_if_missing(draft, list, "[]");
    /* A bare value becomes a list first. */
    if (locate(draft, list, NONE, &found) && draft->text[found.start] != '[') {
        replace(draft, found.end, found.end, "]");
        replace(draft, found.start, found.start, "[");
    }
    put_entries(draft, list, old, items);
}
