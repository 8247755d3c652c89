/* Turns shapes into rows of coverage. */
#ifndef OUTLANE_VIDEO_CANVAS_RASTER_H
#define OUTLANE_VIDEO_CANVAS_RASTER_H

#include "video/canvas/canvas.h"

/* Takes a run of pixels of one row. A NULL cover means that they are wholly covered. */
typedef void SpanSink(void *context, int x, int y, int count, const uint8_t *cover);

/* The part of an outline between two heights, in pixels from the window's corner. */
typedef struct Edge {
    float x, slope; /* at top, and for each pixel down */
    float top, bottom;
    float winding; /* 1 if the outline runs down, or else -1 */
    int next;      /* among those that start on its row, or that cross the current one */
} Edge;

/* Gathers closed outlines. Start as (Raster){.window = ..., .transform = ...}. */
typedef struct Raster {
    Rect window;
    Transform transform;
    bool even_odd; /* the fill rule, or else non-zero */
    Edge *edges;
    int count, capacity;
    bool failed, drawing;
    Vec2 start, pen;
} Raster;

/* Closes the outline so far; the next point begins another. */
void raster_break(Raster *raster);
void raster_line(Raster *raster, Vec2 point);
/* Hands over all that is covered, from the top down, and frees the raster. */
void raster_finish(Raster *raster, SpanSink *sink, void *context);

/* All of the above for one shape. */
void shape_scan(Shape shape, Transform transform, Rect window, SpanSink *sink, void *context);

#endif
