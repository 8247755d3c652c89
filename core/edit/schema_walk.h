/* Pairs a document's values with the format's declarations. It works on a text with errors too. */
#ifndef OUTLANE_EDIT_SCHEMA_WALK_H
#define OUTLANE_EDIT_SCHEMA_WALK_H

#include "edit/document.h"

/* The record that a value is read as, or NULL. */
const Record *schema_record_of(const Document *document, const Node *node);
/* A field of that kind of part, or NULL. */
const Field *schema_part_field(int type, const char *key);

/* `space` is a noun, such as "sound" or "timer". The element is NULL for any other kind of name. */
typedef void NameListener(void *context, const char *name, const char *space,
                          const Element *element);

/* Reports the names that the text declares and, if it has no errors, the built-in ones. A name may
   come more than once. */
void document_names(const Document *document, NameListener *listener, void *context);

#endif
