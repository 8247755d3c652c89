/* Searches a place's room for its flippers. */
#include "edit/aim.h"

#include "base/maths.h"
#include "table/rooms.h"

int room_of_place(const Document *document, Vec2 at)
{
    return maxi(room_at(&document->before_elements.table, at), 0);
}

Vec2 flipper_below(const Document *document, Vec2 at, Side side)
{
    const Table *table = &document->before_elements.table;
    int room = room_of_place(document, at);
    int own_level = maxi(level_at(table, at), 0);
    int best_level = NONE;
    Vec2 best = vec(room_centre(table, room), room_box(table, room).max.y);
    for (int i = 0; i < document->layout.part_count; i++) {
        const Element *part = document_part(document, i);
        if (part->type != ELEMENT_FLIPPER || part->bat.side != (int)side) {
            continue;
        }
        Vec2 middle = vec_along(part->at, heading_vector(part->heading), part->length / 2);
        int level = level_at(table, part->at);
        bool is_below = level >= room_first_level(table, room) && level <= own_level;
        if (is_below && (level > best_level || (level == best_level && middle.y > best.y))) {
            best_level = level;
            best = middle;
        }
    }
    return best;
}
