/* Finds a leak as the last point of a ball's trail that had walls on most sides. */
#include "playtest/leak.h"

#include "base/maths.h"
#include "physics/hulls.h"

#define SECTORS 64
/* A point is enclosed if walls fill this many sectors. In the mouth of a hole they fill half. */
#define ENCLOSING_SECTORS 42

typedef struct Surroundings {
    Vec2 centre;
    bool walled[SECTORS];
} Surroundings;

static int sector_of(Vec2 direction)
{
    return (floori(vector_heading(direction) * SECTORS / 360) + SECTORS) % SECTORS;
}

static void add_wall(void *context, const Hull *hull)
{
    Surroundings *surroundings = context;
    if (hull->role == HULL_SENSOR || hull->layer != NONE) {
        return;
    }
    Vec2 a = vec_sub(hull->a, surroundings->centre);
    Vec2 b = vec_sub(hull->b, surroundings->centre);
    bool clockwise = vec_cross(a, b) >= 0;
    int first = sector_of(clockwise ? a : b);
    int span = (sector_of(clockwise ? b : a) - first + SECTORS) % SECTORS;
    for (int i = 0; i <= span && span <= SECTORS / 2; i++) {
        surroundings->walled[(first + i) % SECTORS] = true;
    }
}

static bool is_enclosed(const Table *table, Vec2 p)
{
    Surroundings surroundings = {.centre = p};
    physics_hulls(table, NULL, add_wall, &surroundings);
    int walled = 0;
    for (int i = 0; i < SECTORS; i++) {
        walled += surroundings.walled[i];
    }
    return walled >= ENCLOSING_SECTORS;
}

bool trail_find_hole(const Trail *trail, const Table *table, Vec2 *hole)
{
    for (int i = trail->count - 1; i >= maxi(0, trail->count - TRAIL_POINTS); i--) {
        if (is_enclosed(table, trail->points[i % TRAIL_POINTS])) {
            *hole = trail->points[i % TRAIL_POINTS];
            return true;
        }
    }
    return false;
}
