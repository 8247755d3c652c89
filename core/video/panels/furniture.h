/* The parts that a smooth surround is painted from. They draw on a canvas of any area of the
 * screen, and allocate. */
#ifndef OUTLANE_VIDEO_PANELS_FURNITURE_H
#define OUTLANE_VIDEO_PANELS_FURNITURE_H

#include "video/panels/layout.h"
#include "video/ui/skin.h"

/* The panel's colour, darker toward the foot of a screen of that height. */
void furniture_wall(Canvas canvas, const Skin *skin, int screen_height);
/* The table's backdrop art, tiled. */
void furniture_backdrop(Canvas canvas, const Skin *skin, const Table *table);
/* A metal rail round the field. */
void furniture_rails(Canvas canvas, const Skin *skin, Rect field);
/* A dark box for lettering. */
void furniture_box(Canvas canvas, const Skin *skin, Rect area);
/* A slab of polished trim, most of which the caller covers. */
void furniture_bezel(Canvas canvas, const Skin *skin, Rect area);
/* The backbox, with its loudspeakers and the brackets that hold the plaques. */
void furniture_backbox(Canvas canvas, const Skin *skin, const Table *table, const Layout *layout);

#endif
