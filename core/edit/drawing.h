/* Adds the shapes of an SVG file to a table. */
#ifndef OUTLANE_EDIT_DRAWING_H
#define OUTLANE_EDIT_DRAWING_H

#include "edit/document.h"

/* The shapes are a JSON list, in SVG's own words and the table's coordinates: see DrawnShape in
   web/engine/edit-types.ts. They become one group on the floor, or a wall each. */
void edit_add_drawing(const Document *document, const char *shapes, bool as_walls, Change *change);

#endif
