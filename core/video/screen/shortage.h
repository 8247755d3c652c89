/* The picture that says that memory has run out. It is small and fixed, so it needs none. */
#ifndef OUTLANE_VIDEO_SCREEN_SHORTAGE_H
#define OUTLANE_VIDEO_SCREEN_SHORTAGE_H

#include "video/canvas/surface.h"

#define SHORTAGE_WIDTH 192
#define SHORTAGE_HEIGHT 144

/* Paints it in those pixels, turned clockwise by 0, 90 or 270 degrees. */
Surface shortage_paint(uint16_t pixels[SHORTAGE_WIDTH * SHORTAGE_HEIGHT], int rotation);

#endif
