/* Finds the room and the level that a point is in. */
#include "table/rooms.h"

int level_at(const Table *table, Vec2 at)
{
    for (int level = 0; level < table->levels.count; level++) {
        if (box_holds(table->levels.items[level].box, at)) {
            return level;
        }
    }
    return NONE;
}

int room_at(const Table *table, Vec2 at)
{
    int level = level_at(table, at);
    return level == NONE ? NONE : table->levels.items[level].room;
}

float room_centre(const Table *table, int room)
{
    Box box = room_box(table, room);
    bool crossed = table->mirror_x >= box.min.x && table->mirror_x <= box.max.x;
    return crossed ? table->mirror_x : (box.min.x + box.max.x) / 2;
}
