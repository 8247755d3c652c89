/* What never changes round the table: backdrop, rails, wells and backglass. Not for a frame. */
#ifndef OUTLANE_VIDEO_PANELS_SURROUND_H
#define OUTLANE_VIDEO_PANELS_SURROUND_H

#include "video/panels/layout.h"
#include "video/ui/skin.h"

/* Each returns false if memory runs out. */
bool surround_paint(Surface out, Skin *skin, const Table *table, const Layout *layout);
bool backglass_paint(Surface out, Skin *skin, const Table *table);
/* The ground of the list and error screens, with the game's name in the banner. */
bool menu_background_paint(Surface out, const Skin *skin, Rect banner, Rect area);

/* What the first two call for SURROUND_TILED. */
bool pixel_surround_paint(Surface out, Skin *skin, const Table *table, const Layout *layout);
bool pixel_backglass_paint(Surface out, Skin *skin, const Table *table);

#endif
