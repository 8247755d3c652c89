/* Restores the contrast that anti-aliasing takes from lines of about a pixel. */
#ifndef OUTLANE_VIDEO_CANVAS_SHARPEN_H
#define OUTLANE_VIDEO_CANVAS_SHARPEN_H

#include "video/canvas/canvas.h"

/* Moves each pixel of an opaque canvas away from the mean of its four neighbours, by that share of
   the difference. The outermost pixels stay as they are. */
void canvas_sharpen(Canvas canvas, float amount);

#endif
