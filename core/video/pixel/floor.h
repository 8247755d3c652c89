/* Bakes the layers of a pixel-art table's floor. */
#ifndef OUTLANE_VIDEO_PIXEL_FLOOR_H
#define OUTLANE_VIDEO_PIXEL_FLOOR_H

#include "table/pixel_art.h"
#include "video/canvas/surface.h"

/* Paints one surface of the table's size for each phase of scene 0, then of scene 1, and so on.
   has_actor has a flag for each element. False if memory runs out. */
bool pixel_floor_bake(const Table *table, const bool *has_actor, const Surface *pictures);

#endif
