/* Takes out what refers to something that has been removed. */
#ifndef OUTLANE_EDIT_MEND_H
#define OUTLANE_EDIT_MEND_H

#include "edit/document.h"

/* Removes the least that could be rid of the first error: a name from a list, an action, an
   optional key, or else the whole rule or declaration. That may bring another error, so repeat it
   until the table loads. It never removes a part, and refuses if nothing else would do. */
void edit_mend(const Document *document, Change *change);

#endif
