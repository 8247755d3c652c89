/* Moves parts together with all that must follow: the ramps and platforms that join them, whatever
 * stands on those, and their markers. Otherwise these are as in motion.h and handles.h. */
#ifndef OUTLANE_EDIT_JOINED_H
#define OUTLANE_EDIT_JOINED_H

#include "edit/document.h"

void edit_move_joined(const Document *document, Selection selection, Vec2 by, Change *change);
void edit_turn_joined(const Document *document, Selection selection, float degrees, Vec2 about,
                      Change *change);
void edit_flip_joined(const Document *document, Selection selection, float x, Change *change);
void edit_drag_joined(const Document *document, int part, int handle, Vec2 to, Change *change);

#endif
