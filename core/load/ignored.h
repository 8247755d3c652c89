/* Warnings of what a table may write, but the engine would then ignore or draw only in part. */
#ifndef OUTLANE_LOAD_IGNORED_H
#define OUTLANE_LOAD_IGNORED_H

#include "format/reader.h"

/* A Reader's review, for what one object shows. */
void ignored_review(Reader *reader, const Record *record, const Node *object, const void *out);
/* For what only the whole table shows, once it has been read without an error. */
void ignored_warn_of_table(Reader *reader, const Node *root);

#endif
