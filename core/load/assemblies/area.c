/* Chooses the part of the table that the assemblies fill: the main room, if there are several. */
#include "load/assemblies/assemblies.h"
#include "load/assemblies/element_writer.h"
#include "table/rooms.h"

/* A shooter lane with its wall is about this many ball radii wide. */
#define SHOOTER_LANE_RADII 3

static float centre_of(const Table *table, Box area)
{
    float lane = SHOOTER_LANE_RADII * table->physics->ball.radius;
    return table->mirror_x != 0 ? table->mirror_x : (area.min.x + area.max.x - lane) / 2;
}

static bool is_assembly(const Node *element, const Record *assembly)
{
    const Node *type = node_member(element, "type");
    return type && type->text && text_same(type->text, assembly->name);
}

/* Whether assemblies that filled the whole table would put the plunger or the flippers outside the
   main room. One that has a "y", or is in a group, is where its author put it. */
static bool would_miss(const Table *table, const Node *elements, Box main)
{
    float scale = table->physics->size_scale;
    Vec2 plunger = vec(table->size.x - CABINET_WALL * scale - shooter_lane_width(table) / 2,
                       table->size.y - ROD_ROOM * scale);
    Vec2 flippers =
        vec(centre_of(table, (Box){.max = table->size}), table->size.y - BELOW_FLIPPERS * scale);
    for (const Node *element = elements ? elements->first : NULL; element;
         element = element->next) {
        if ((is_assembly(element, &cabinet_record) && !box_holds(main, plunger)) ||
            (is_assembly(element, &lower_playfield_record) && !node_member(element, "y") &&
             !box_holds(main, flippers))) {
            return true;
        }
    }
    return false;
}

/* Format 1 filled the whole table, and still does wherever that played correctly. */
void assemblies_place(Reader *reader, const Node *root)
{
    Table *table = reader_table(reader);
    Box main = room_box(table, 0);
    bool fills_main = table->format > 1 || would_miss(table, node_member(root, "elements"), main);
    table->assembly_area = fills_main ? main : (Box){.max = table->size};
    table->mirror_x = centre_of(table, table->assembly_area);
}
