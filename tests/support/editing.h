/* Opens tables for the editor's tests, and applies changes to them. */
#ifndef OUTLANE_TESTS_EDITING_H
#define OUTLANE_TESTS_EDITING_H

#include "edit/document.h"

/* The shipped tables, and then the one that `outlane new` writes. */
int editable_table_count(void);
Document *editable_table(int index);
/* Takes backticks for double quotes. */
Document *editable_text(const char *json);
Document *editable_starter(void);

/* The document after a change that must not be refused. Frees the change. */
Document *edited(const Document *document, Change *change);
/* Checks the text after a change, given with backticks, and frees the change. */
void assert_edited_text(const Document *document, Change *change, const char *expected);
/* Checks that the refusal holds those words, and frees the change. */
void assert_refused(Change *change, const char *words);
void assert_no_errors(const Document *document);

/* A selection of one part, which lasts to the end of the block. */
#define ONLY(part) ((Selection){(int[]){part}, 1})
/* The index of a part that must exist. */
int part_called(const Document *document, const char *name);

#endif
