/* Sets, inserts and removes values in a document's text, following the layout round them. Each
 * `json` is a value's text, which must last as long as the change. */
#ifndef OUTLANE_EDIT_VALUES_H
#define OUTLANE_EDIT_VALUES_H

#include "edit/document.h"

/* Makes any missing parents. NULL removes the value. */
void edit_set(const Document *document, const ValuePath *path, const char *json, Change *change);
/* Adds an item before that index, or last if it is NONE. Makes the list if there is none. */
void edit_insert(const Document *document, const ValuePath *list, int index, const char *json,
                 Change *change);

/* `entry` is an item's text, or a member's with its key. */
void value_add_after(const Document *document, const Node *sibling, const char *entry,
                     Change *change);
void value_append(const Document *document, const Node *holder, const char *entry, Change *change);
/* The values may have different holders. */
void values_remove(const Document *document, const Node *const *nodes, int count, Change *change);
void member_set(const Document *document, const Node *object, const char *key, const char *json,
                Change *change);
/* These write only the numbers that differ. */
void number_set(const Node *node, double value, Change *change);
void pair_set(const Node *pair, double x, double y, Change *change);
void member_set_number(const Document *document, const Node *object, const char *key, double value,
                       Change *change);
void member_set_pair(const Document *document, const Node *object, const char *key, double x,
                     double y, Change *change);

/* The fallback if the node is NULL or no number. */
double number_of(const Node *node, double fallback);
/* The text of a member, or "". */
const char *member_text(const Node *object, const char *key);
bool member_is_true(const Node *object, const char *key);

#endif
