/* A copy of a table's file that is changed step by step, in its own encoding and line endings. */
#ifndef OUTLANE_EDIT_DRAFT_H
#define OUTLANE_EDIT_DRAFT_H

#include "edit/change.h"

#define MAX_KEYS 3

/* Keys from the top of the table, up to the first NULL. */
typedef struct KeyPath {
    const char *keys[MAX_KEYS];
} KeyPath;

#define KEYS(...) ((KeyPath){{__VA_ARGS__}})

/* Neighbouring entries of an object or list, by index. */
typedef struct EntryRun {
    int first, count;
} EntryRun;

/* Its edits do nothing once the change is refused, or the text is too large to parse. */
typedef struct Draft {
    char *text; /* terminated, and from malloc */
    size_t size;
    Change *change; /* for memory, and a refusal */
} Draft;

Draft draft_open(const void *bytes, size_t size, Change *change);
/* Each makes any missing parents. What is added gets a line of its own. */
void draft_set(Draft *draft, KeyPath path, const char *json);
/* These put members with their keys, or items, in place of the run; or last, if that is empty. */
void draft_put_members(Draft *draft, KeyPath object, EntryRun old, const char *members);
void draft_put_items(Draft *draft, KeyPath list, EntryRun old, const char *items);

#endif
