/* Reads the "rooms" section, and numbers the levels. */
#include "load/rooms.h"

#define LONGEST_SIDE 4000

static bool read_area(Reader *reader, const Node *node, void *out)
{
    static const Field field = {"area", FIELD_INTEGER, .max = LONGEST_SIDE, .shape = FIELD_LIST};
    LIST_OF(int) numbers = {0};
    if (!reader_field(reader, node, &field, &numbers)) {
        return false;
    }
    Vec2 size = reader_table(reader)->size;
    const int *n = numbers.items;
    if (numbers.count != 4 || n[2] == 0 || n[3] == 0 || (float)(n[0] + n[2]) > size.x ||
        (float)(n[1] + n[3]) > size.y) {
        return reader_error(reader, node->place,
                            "expected [x, y, width, height], within the table");
    }
    *(Box *)out = (Box){{(float)n[0], (float)n[1]}, {(float)(n[0] + n[2]), (float)(n[1] + n[3])}};
    return true;
}

static const CustomType area_type = {
    "[x, y, width, height]",
    "{\"type\": \"array\", \"items\": {\"type\": \"integer\"}, \"minItems\": 4, \"maxItems\": 4}",
    sizeof(Box), read_area};

static const Record level_record = {
    "level", "A part of a room's height, with flippers of its own.", sizeof(TableLevel),
    (const Field[]){{"foot", FIELD_NUMBER, offsetof(TableLevel, box.max.y),
                     "The y at which it ends, a little below its flippers.", .required = true,
                     .max = LONGEST_SIDE},
                    {0}},
    .shorthand = "foot"};

/* Each level begins where the one before it ends. */
static bool finish_room(Reader *reader, const Node *node, void *out)
{
    const Room *room = out;
    float top = room->box.min.y;
    bool ordered = true;
    for (int i = 0; i < room->levels.count; i++) {
        Box *box = &room->levels.items[i].box;
        ordered &= box->max.y > top;
        *box = (Box){{room->box.min.x, top}, {room->box.max.x, box->max.y}};
        top = box->max.y;
    }
    if (!ordered || (room->levels.count > 0 && top != room->box.max.y)) {
        return reader_error(reader, reader_place(node, "levels"),
                            "expected levels from the top down, the last with its foot at %d",
                            (int)room->box.max.y);
    }
    return true;
}

const Record room_record = {
    "room",
    "A part of the table that is shown on its own.",
    sizeof(Room),
    (const Field[]){{"area", FIELD_CUSTOM, offsetof(Room, box), "What it takes up.",
                     .required = true, .custom = &area_type},
                    {"levels", FIELD_RECORD, offsetof(Room, levels),
                     "For a room several screens high: its levels, from the top down.",
                     .shape = FIELD_MAP, .most = MAX_LEVELS, .record = &level_record},
                    {0}},
    .shorthand = "area",
    .finish = finish_room};

static int count_levels(const Table *table)
{
    int count = 0;
    for (int i = 0; i < table->rooms.count; i++) {
        count += maxi(table->rooms.items[i].levels.count, 1);
    }
    return count;
}

/* Moves a room's levels to the end of the table's, lowest first. */
static void number_levels(Table *table, int index)
{
    Room *room = &table->rooms.items[index];
    TableLevel *levels = table->levels.items + table->levels.count;
    int written = room->levels.count;
    levels[0] = (TableLevel){room->name, index, room->box};
    for (int i = 0; i < written; i++) {
        levels[i] = room->levels.items[written - 1 - i];
        levels[i].room = index;
    }
    room->levels.items = levels;
    room->levels.count = maxi(written, 1);
    table->levels.count += room->levels.count;
}

static bool read_rooms(Reader *reader, const Node *root, const Field *field)
{
    Table *table = reader_table(reader);
    const Node *node = node_member(root, "rooms");
    const Node *fields = node_member(node_member(root, "mask"), "fields");
    if (node && fields) {
        return reader_error(reader, fields->place,
                            "expected \"rooms\" or \"fields\", which is its older name, but not "
                            "both");
    }
    node = node ? node : fields;
    if (!node || !reader_field(reader, node, field, &table->rooms)) {
        return false;
    }
    if (count_levels(table) > MAX_LEVELS) {
        return reader_error(reader, node->place, "expected at most %d levels in all rooms",
                            MAX_LEVELS);
    }
    return table->rooms.count > 0;
}

void rooms_load(Reader *reader, const Node *root, const Field *field)
{
    Table *table = reader_table(reader);
    if (!read_rooms(reader, root, field)) {
        table->rooms.items = reader_take(reader, 1, sizeof(Room));
        table->rooms.count = table->rooms.items != NULL;
        if (table->rooms.items) {
            table->rooms.items[0] = (Room){"main", {.max = table->size}};
        }
    }
    table->levels.items = reader_take(reader, (size_t)count_levels(table), sizeof(TableLevel));
    for (int i = 0; i < table->rooms.count && table->levels.items; i++) {
        number_levels(table, i);
    }
}
