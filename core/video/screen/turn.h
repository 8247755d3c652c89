/* Turns the upright picture on its side, for a screen that is mounted or held that way. */
#ifndef OUTLANE_VIDEO_SCREEN_TURN_H
#define OUTLANE_VIDEO_SCREEN_TURN_H

#include "video/canvas/surface.h"

/* Copies an area of the upright picture to its place in one that is turned 90 or 270 degrees
   clockwise. Up to 7 pixels round the area may be copied too. */
void turn_area(Surface turned, Surface upright, Rect area, int rotation);
/* The same without SIMD, and of exactly that area. */
void turn_area_plain(Surface turned, Surface upright, Rect area, int rotation);

#endif
