/* A list of edits to a table's text. Every operation of the editor gives one, and changes nothing.
 */
#ifndef OUTLANE_EDIT_CHANGE_H
#define OUTLANE_EDIT_CHANGE_H

#include "base/arena.h"
#include "base/text.h"
#include "format/field.h"

#define NUMBER_SIZE 32

/* Replaces the bytes from `from` up to `to`. */
typedef struct TextEdit {
    int from, to;
    const char *text;
    int entry_at; /* where a new entry starts in that text, or NONE */
} TextEdit;

/* Start one as (Change){0}. */
typedef struct Change {
    LIST_OF(TextEdit) edits; /* in order, and never overlapping */
    char refusal[320];       /* why nothing can be done; there are then no edits */
    Arena arena;
} Change;

void change_free(Change *change);
/* Drops all edits, and takes no more. The first refusal stands. Returns false. */
bool change_refuse(Change *change, const char *format, ...) PRINTF_LIKE(2, 3);
static inline bool change_is_refused(const Change *change) { return change->refusal[0] != '\0'; }

/* Zeroed memory that lasts as long as the change. NULL, with a refusal, if there is none. */
void *change_take(Change *change, size_t count, size_t size);
/* Text that lasts likewise; "" if memory runs out. */
const char *change_format(Change *change, const char *format, ...) PRINTF_LIKE(2, 3);
/* As a table's text writes it. */
const char *change_number(Change *change, double value);
const char *change_pair(Change *change, double x, double y);

/* The text must last as long as the change. Insertions at one offset keep their order, and an edit
   that overlaps an earlier one is cut short. */
void change_add(Change *change, TextEdit edit);
void change_replace(Change *change, int from, int to, const char *text);
/* That range of the original, with the edits inside it made. It lasts as long as the change. */
const char *change_apply(Change *change, const char *original, int from, int to);
/* Replaces the edits with those that turn one text into the other, one to a line. The texts must
   have the same lines. */
void change_from_difference(Change *change, const char *before, const char *after);

/* To hundredths, which is as fine as the editor places anything. */
double round_fine(double value);

#endif
