/* What the tools draw over a table's picture. */
#ifndef OUTLANE_PLAYTEST_OVERLAY_H
#define OUTLANE_PLAYTEST_OVERLAY_H

#include "playtest/study.h"
#include "video/canvas/canvas.h"

#define MAX_CAPTIONS 1024

/* A picture of part of a table, on the plane of the whole table's pixels. */
typedef struct Sheet {
    const OutlaneStudy *study;
    Canvas canvas;
    Transform transform; /* from table units */
    float pixel;         /* the size of one in table units */
    Box captions[MAX_CAPTIONS];
    int caption_count;
} Sheet;

/* playtest/overlay.c */
void overlay_grid(Sheet *sheet);
void overlay_names(Sheet *sheet);
/* Text on a dark plate, as near to a point as it can be without covering other captions. */
void overlay_caption(Sheet *sheet, Vec2 at, const char *text, Colour colour);

/* playtest/maps.c */
void overlay_heat(Sheet *sheet);
void overlay_traces(Sheet *sheet);

#endif
