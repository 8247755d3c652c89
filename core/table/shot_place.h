/* Where a player should look for a part or a shot. */
#ifndef OUTLANE_TABLE_SHOT_PLACE_H
#define OUTLANE_TABLE_SHOT_PLACE_H

#include "table/rules.h"

/* The switches that a shot passes. Those of one step are alternatives. */
typedef struct ShotRoute {
    Triggers switches;
    int steps;
} ShotRoute;

static inline int route_step(ShotRoute route, int index)
{
    return route.steps > 1 ? route.switches.items[index].member : 0;
}

ShotRoute shot_route(const Table *table, const Shot *shot);
/* Round an element on the table; for a ramp, round its entrance. */
Box element_place(const Element *element);
/* Whether the shot's first switch is one that cannot be seen, as in an orbit. Its arrow then shows
   the way in better. */
bool shot_is_unseen(const Table *table, const Shot *shot);
/* Round what to aim at. */
Box shot_place(const Table *table, const Shot *shot);

#endif
