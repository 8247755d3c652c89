/* Works out the look of an element. */
#ifndef OUTLANE_VIDEO_PAINT_LOOK_H
#define OUTLANE_VIDEO_PAINT_LOOK_H

#include "table/theme.h"

/* The element's own look, filled in from those that it is like, then from the theme's look for its
   kind. What is still unset is for the kind's painter to choose. */
Look look_of(const Table *table, const Element *element);

#endif
