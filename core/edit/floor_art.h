/* The items of a table's floor art that can be dragged: those that are drawn once, and whole. */
#ifndef OUTLANE_EDIT_FLOOR_ART_H
#define OUTLANE_EDIT_FLOOR_ART_H

#include "edit/document.h"

/* Scaled and turned clockwise about the middle of its bounds, and then moved. */
typedef struct ArtMotion {
    Vec2 by;
    float degrees, factor;
} ArtMotion;

/* Of the floor's list. It is 0 while the table has an error. */
int floor_art_count(const Document *document);
/* NULL if that item cannot be dragged. */
const Node *floor_art_entry(const Document *document, int index);
Box floor_art_bounds(const Document *document, int index);
void edit_place_art(const Document *document, int index, ArtMotion motion, Change *change);

#endif
