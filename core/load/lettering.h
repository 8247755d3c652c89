/* Warnings of a table's words that would be garbled or cut short. */
#ifndef OUTLANE_LOAD_LETTERING_H
#define OUTLANE_LOAD_LETTERING_H

#include "format/reader.h"
#include "video/text/font.h"

/* Warns if the text has a character that the face would draw as a question mark. */
void lettering_warn_of_text(Reader *reader, Place place, const char *text, Face face);
/* For all words but art's, once the table has been read without an error. */
void lettering_warn(Reader *reader, const Node *root);

#endif
