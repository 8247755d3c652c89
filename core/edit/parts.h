/* Adds, copies, mirrors, renames and removes parts. */
#ifndef OUTLANE_EDIT_PARTS_H
#define OUTLANE_EDIT_PARTS_H

#include "edit/document.h"

/* Adds a part of that type, at the end of the table's elements, with any that it needs beside it.
 */
void edit_add(const Document *document, const char *type, Vec2 at, Change *change);
/* Each copy follows its original, with a name of its own. */
void edit_copy(const Document *document, Selection selection, Vec2 by, Change *change);
/* Removes whole entries, but only the "mirror" of one that is selected only in its mirror image.
   Here and in edit_mirror, parts take their markers along. */
void edit_remove(const Document *document, Selection selection, Change *change);
/* Gives the entries a mirror image or, if they all have one, takes it away. A name that has no
   side is given one, everywhere. */
void edit_mirror(const Document *document, Selection selection, Change *change);

/* Changes the name of a part's entry as it is written, with its # and its side, and every use of
   it. A shot of that name, and its lamp, follow. Refuses if the table would play differently. */
void edit_rename(const Document *document, int part, const char *name, Change *change);

/* A name like that one, which nothing on the table or in the change has. With `apart` it is also
   unlike it, so that the rules' wildcards leave it out. */
const char *fresh_name(const Document *document, const char *like, bool apart, Change *change);
/* Whether the change brings an error to a table that had none; if so, returns its message. */
const char *new_error(const Document *document, Change *change);

#endif
