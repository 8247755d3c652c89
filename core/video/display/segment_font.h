/* The shapes of a segment display's characters. Not for use in a frame. */
#ifndef OUTLANE_VIDEO_DISPLAY_SEGMENT_FONT_H
#define OUTLANE_VIDEO_DISPLAY_SEGMENT_FONT_H

#include "video/canvas/canvas.h"

/* These light every segment, of an alphanumeric cell and of a numeric one. */
#define ALL_SEGMENTS '@'
#define SEVEN_SEGMENTS '8'

/* Draws a character from ' ' to '_' in a cell whose top left corner is the plane's origin. The
   thickness is a share of the cell's width. Commas and full stops stand between cells. */
void segment_draw(Stencil stencil, char letter, Vec2 cell, float thickness);

#endif
