/* Edits a table at random, as an author might between two sittings of a saved game. */
#ifndef OUTLANE_TESTS_TABLE_EDITS_H
#define OUTLANE_TESTS_TABLE_EDITS_H

#include <cJSON.h>
#include <stdbool.h>

#include "base/random.h"

typedef enum EditAction {
    EDIT_ADD,
    EDIT_REMOVE,
    EDIT_RENAME,
    EDIT_REORDER,
    EDIT_ACTION_COUNT
} EditAction;
typedef enum EditSubject { EDIT_PART, EDIT_VARIABLE, EDIT_MODE, EDIT_SUBJECT_COUNT } EditSubject;

/* A table file as a tree, for the caller to delete. */
cJSON *edits_open(const char *path);
/* Changes parts or rules. The result may not load, as when a part is gone that a set needs. */
void edits_change_play(cJSON **table, EditAction action, EditSubject subject, Random *random);
/* Changes words, lamps, looks, sounds and the order of keys, and nothing that decides play. */
void edits_change_presentation(cJSON *table, Random *random);

#endif
