/* A part's marker is the lamp that the rules light for it, which they find by its name. */
#ifndef OUTLANE_EDIT_MARKERS_H
#define OUTLANE_EDIT_MARKERS_H

#include "edit/document.h"

/* A marker's name is its part's, and then one of these. */
#define MARKER_ENDING_COUNT 2
extern const char *const marker_endings[MARKER_ENDING_COUNT];

/* Where a ball comes to it. */
Vec2 part_mouth(const Element *part);
/* The marker that is moved, mirrored and removed with a part, or NONE. One that lies far from it
   belongs to the floor's design, and so does one of a row that marks several entries. */
int part_marker(const Document *document, int part, Change *change);
/* The selection, and then the markers of all its entries' copies. It lasts as long as the change.
 */
Selection with_markers(const Document *document, Selection selection, Change *change);

#endif
