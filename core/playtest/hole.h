/* Finds where a lost ball got out, which may be far from where it left the table's bounds. */
#ifndef OUTLANE_PLAYTEST_HOLE_H
#define OUTLANE_PLAYTEST_HOLE_H

#include "playtest/study.h"

#define WAKE_POINTS 128

/* Where a ball has been in its last frames. */
typedef struct Wake {
    Vec2 points[WAKE_POINTS];
    int count; /* of all ever added */
} Wake;

static inline void wake_add(Wake *wake, Vec2 p) { wake->points[wake->count++ % WAKE_POINTS] = p; }

/* The last place at which walls stood round the ball. False if they never did. */
bool wake_find_hole(const Wake *wake, const Table *table, Vec2 *hole);

#endif
