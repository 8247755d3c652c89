/* The cabinet round a pixel-art table, made of the table's own tiles and sprites. */
#ifndef OUTLANE_VIDEO_PANELS_PIXEL_SURROUND_H
#define OUTLANE_VIDEO_PANELS_PIXEL_SURROUND_H

#include "video/panels/layout.h"
#include "video/ui/skin.h"

/* The skin must have pixel art. */
void pixel_surround_paint(Surface out, Skin *skin, const Table *table, const Layout *layout);
void pixel_backdrop_paint(Surface out, const Skin *skin);
/* The logo, as large as fits, or else the name. */
void pixel_logo_paint(Surface out, Skin *skin, const char *name);

#endif
