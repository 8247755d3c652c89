/* A table's "rooms": the areas that are shown on their own, and the levels that they divide into.
 *
 * Every table has at least one room, and every room at least one level. Room 0 is the main one.
 * Levels are numbered room by room from the bottom up, so level 0 has the main flippers.
 */
#ifndef OUTLANE_TABLE_ROOMS_H
#define OUTLANE_TABLE_ROOMS_H

#include "table/table.h"

#define MAX_ROOMS 8
#define MAX_LEVELS 16 /* in all rooms together */

struct TableLevel {
    const char *name; /* the room's, if that has no other level */
    int room;
    Box box;
};

struct Room {
    const char *name;
    Box box;                    /* whole units, within the table */
    LIST_OF(TableLevel) levels; /* a run of the table's */
};

static inline Box room_box(const Table *table, int room) { return table->rooms.items[room].box; }

static inline int room_first_level(const Table *table, int room)
{
    return (int)(table->rooms.items[room].levels.items - table->levels.items);
}

/* Whether any room has more than one level. */
static inline bool table_has_levels(const Table *table)
{
    return table->levels.count > table->rooms.count;
}

/* The first that holds the point, or NONE. */
int room_at(const Table *table, Vec2 at);
int level_at(const Table *table, Vec2 at);
/* The x that divides a room's left from its right: the table's centre if that is in it. */
float room_centre(const Table *table, int room);

#endif
