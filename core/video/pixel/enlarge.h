/* Scales a picture by a whole number. */
#ifndef OUTLANE_VIDEO_PIXEL_ENLARGE_H
#define OUTLANE_VIDEO_PIXEL_ENLARGE_H

#include "video/canvas/surface.h"

/* Fills out, which shows the enlarged picture from (x, y) on and lies within it. */
void enlarge(Surface picture, int scale, Surface out, int x, int y);

#endif
