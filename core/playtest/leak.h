/* Finds where a lost ball got out, which may be far from where it left the table's bounds. */
#ifndef OUTLANE_PLAYTEST_LEAK_H
#define OUTLANE_PLAYTEST_LEAK_H

#include "playtest/playtest.h"

#define TRAIL_POINTS 128

/* Where a ball has been in its last frames. */
typedef struct Trail {
    Vec2 points[TRAIL_POINTS];
    int count; /* all points ever added, including overwritten ones */
} Trail;

static inline void trail_add(Trail *trail, Vec2 p)
{
    trail->points[trail->count++ % TRAIL_POINTS] = p;
}

/* Finds the last point of the trail that walls enclosed. Returns false if there is none. */
bool trail_find_hole(const Trail *trail, const Table *table, Vec2 *hole);

#endif
