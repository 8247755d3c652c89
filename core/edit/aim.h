/* Which flippers play a place on the table, so that new parts and markers can face them. */
#ifndef OUTLANE_EDIT_AIM_H
#define OUTLANE_EDIT_AIM_H

#include "edit/document.h"

/* The middle of that side's lowest flipper on the place's level, or on the nearest level below it
   in its room. With none, it is the middle of the room's foot. */
Vec2 flipper_below(const Document *document, Vec2 at, Side side);
/* A place that is in no room counts as in the main one. */
int room_of_place(const Document *document, Vec2 at);

#endif
