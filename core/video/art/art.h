/* Draws the art that a table describes. */
#ifndef OUTLANE_VIDEO_ART_ART_H
#define OUTLANE_VIDEO_ART_ART_H

#include "table/art.h"
#include "video/canvas/canvas.h"

/* The transform takes the list's units to pixels; if it mirrors, text still reads forward. The clip
   may be NULL. Drawing stops early rather than paint the canvas hundreds of times over. */
void art_draw(Canvas canvas, Transform transform, const ArtList *list, const Stencil *clip);

#endif
