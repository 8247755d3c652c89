/* Adds a fragment of a table to its text, as one change. */
#ifndef OUTLANE_EDIT_MERGE_H
#define OUTLANE_EDIT_MERGE_H

#include "edit/document.h"

/* Objects are merged, lists are lengthened, and what is new keeps the fragment's layout. Refuses if
   the table has an error, before or after. The fragment must last as long as the change. */
void edit_merge(const Document *document, const char *fragment, Change *change);

/* Parses any JSON into the reader's scratch, which the caller frees. NULL, with a refusal, if it
   cannot. */
const Node *fragment_parse(Reader *reader, const char *json, Change *change);
/* A node's text from that offset to its end. It lasts as long as the change. */
const char *fragment_text(const char *json, int from, const Node *node, Change *change);

#endif
