/* Names as a table's text writes them, with # for a repeat's number and * for any letters. */
#ifndef OUTLANE_EDIT_WORDS_H
#define OUTLANE_EDIT_WORDS_H

#include "edit/change.h"

/* Of the name or wildcard that starts there; 0 if none does. */
int word_length(const char *text);
/* In lower case. It lasts as long as the change. */
const char *word_copy(Change *change, const char *text, int length);
/* Both * and # in the pattern match any run of letters. */
bool word_matches(const char *pattern, const char *name);
/* With left and right exchanged, as in a mirror image. */
const char *word_swap_sides(Change *change, const char *word);

#endif
