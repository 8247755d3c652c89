/* The surround: the fixed wall, rails, backbox, boxes and backglass. Painting it allocates. */
#ifndef OUTLANE_VIDEO_PANELS_SURROUND_H
#define OUTLANE_VIDEO_PANELS_SURROUND_H

#include "video/panels/layout.h"
#include "video/ui/skin.h"

/* Each returns false if memory runs out. In perspective, the surface holds the room already. */
bool surround_paint(Surface out, Skin *skin, const Table *table, const Layout *layout);
bool backglass_paint(Surface out, Skin *skin, const Table *table);
/* The backglass in a frame. */
bool title_paint(Surface out, Skin *skin, const Table *table);
/* The background of the list and error screens: the game's name, and a box in that area. */
bool menu_background_paint(Surface out, const Skin *skin, Rect banner, Rect area);

/* What the first two call for SURROUND_TILED. */
void pixel_surround_paint(Surface out, const Skin *skin, const Layout *layout);
bool pixel_backglass_paint(Surface out, Skin *skin, const Table *table);

#endif
