/* Flattens lines and curves into a Path. */
#ifndef OUTLANE_BASE_PEN_H
#define OUTLANE_BASE_PEN_H

#include "base/path.h"

#define PEN_MAX_POINTS 65536
#define PEN_REACH 100000

typedef struct PenPoint PenPoint;

/* Start as (Pen){.transform = t}. Positions are as written, before the transform. */
typedef struct Pen {
    Transform transform;
    Vec2 at, start;
    PenPoint *points;
    int count, capacity;
    int first;         /* the first point of the contour being drawn */
    const char *fault; /* after an error: what was expected instead */
} Pen;

void pen_move(Pen *pen, Vec2 to);
void pen_line(Pen *pen, Vec2 to);
void pen_cubic(Pen *pen, Vec2 first, Vec2 second, Vec2 to);
/* With the meaning of SVG's elliptical arc. */
void pen_arc(Pen *pen, Vec2 radii, float rotation, bool large, bool clockwise, Vec2 to);
void pen_close(Pen *pen);
/* Frees the pen's own memory, and returns false if it has a fault. */
bool pen_finish(Pen *pen, Arena *arena, Path *out);

#endif
