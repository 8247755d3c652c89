/* What the tools draw over a table's picture. */
#ifndef OUTLANE_PLAYTEST_OVERLAY_H
#define OUTLANE_PLAYTEST_OVERLAY_H

#include "playtest/playtest.h"
#include "video/canvas/canvas.h"

#define MAX_CAPTIONS 1024

/* A picture of part of a table, on the plane of the whole table's pixels. */
typedef struct Overlay {
    const OutlaneStudy *study;
    Canvas canvas;
    Transform transform; /* from table units */
    float pixel;         /* the size of one in table units */
    Box captions[MAX_CAPTIONS];
    int caption_count;
} Overlay;

/* playtest/overlay.c */
void overlay_grid(Overlay *overlay);
void overlay_names(Overlay *overlay);
/* Text on a dark plate, as near to a point as it can be without covering other captions. */
void overlay_caption(Overlay *overlay, Vec2 at, const char *text, Colour colour);

/* playtest/maps.c */
void overlay_heat(Overlay *overlay);
void overlay_traces(Overlay *overlay);

#endif
