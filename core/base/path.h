/* Shapes: SVG path data, flattened to polylines. */
#ifndef OUTLANE_BASE_PATH_H
#define OUTLANE_BASE_PATH_H

#include "base/arena.h"
#include "base/vec.h"

/* A closed contour does not repeat its first point, and neighbouring points always differ. */
typedef struct Contour {
    const Vec2 *points;
    const bool *smooth; /* for each point: it samples a curve and is no real corner */
    int count;
    bool closed;
} Contour;

typedef struct Path {
    const Contour *contours;
    int count;
    Box bounds;
} Path;

typedef struct PathError {
    int offset; /* in bytes from the start of the text */
    const char *expected;
} PathError;

/* Curves stay within 0.04 units and turn at most 7.5° at a point. The error may be NULL. */
bool path_parse(const char *text, Transform transform, Arena *arena, Path *out, PathError *error);
/* By the non-zero rule, with open contours taken as closed. */
bool path_contains(const Path *path, Vec2 p);
/* To the nearest point of the outline. */
float path_distance(const Path *path, Vec2 p);
int path_point_count(const Path *path);

static inline int contour_edges(const Contour *contour)
{
    return contour->closed ? contour->count : contour->count - 1;
}

/* The far end of an edge that starts at points[edge]. */
static inline Vec2 contour_edge_end(const Contour *contour, int edge)
{
    return contour->points[edge + 1 < contour->count ? edge + 1 : 0];
}

float contour_length(const Contour *contour);
/* The point at a distance along the contour, clamped to its ends. The direction may be NULL. */
Vec2 contour_at(const Contour *contour, float distance, Vec2 *direction);

#endif
