/* The shapes by which the editor shows and picks parts. */
#ifndef OUTLANE_EDIT_OUTLINE_H
#define OUTLANE_EDIT_OUTLINE_H

#include "edit/document.h"

/* The points last only for the call. */
typedef void OutlineListener(void *context, const Vec2 *points, int count, bool closed);

void part_outlines(const Element *part, OutlineListener *listener, void *context);
Box part_bounds(const Element *part);
/* Whether their outlines are the same. */
bool parts_look_alike(const Element *a, const Element *b);

/* These fill `out`, which has room for every part, and return the count. */

/* The parts within reach of a point. Small parts and thin lines come before what lies round them.
 */
int document_pick(const Document *document, Vec2 at, float reach, int *out);
/* The parts that lie wholly inside. */
int document_pick_box(const Document *document, Box box, int *out);
/* The parts that come of the innermost entry that holds an offset. */
int document_parts_at(const Document *document, int offset, int *out);

#endif
