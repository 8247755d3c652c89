/* The "cabinet" assembly: outer walls, arch, shooter lane, gate and plunger. */
#include "base/maths.h"
#include "load/assemblies/assemblies.h"
#include "load/assemblies/element_writer.h"

/* The flap's angle from level. It is steep, so that a ball coming back round the arch is turned
   only a little, and heads for a flipper. */
#define GATE_ANGLE 62.0f

typedef struct OuterWallsPlan {
    float top, arch, lane_top, speed;
    bool gate;
    const char *wall_look;
} OuterWallsPlan;

static void write_outer_walls(ElementWriter *writer, const Table *table, const OuterWallsPlan *plan)
{
    float wall = CABINET_WALL * table->physics->size_scale;
    Box area = table->assembly_area;
    float right = area.max.x - wall;
    /* A sliver beside the lower playfield is filled in. */
    float left = table->mirror_x - playfield_half_width(table);
    left = left - area.min.x - wall < table->physics->ball.radius ? left : area.min.x + wall;
    float arch = minf(plan->arch, (right - left) / 2);
    float spring = plan->top + plan->arch;
    Vec2 radii = vec(arch, plan->arch);
    float above = maxf(plan->top - wall, area.min.y);
    writer->look = plan->wall_look;
    WRITE_ELEMENT(writer, "'type':'wall','path':'M@ L@ L@ L@ L@ L@ A@ 0 0 0 @ L@ A@ 0 0 0 @ L@ Z'",
                  {area.min.x, area.max.y}, {area.min.x, above}, {area.max.x, above}, area.max,
                  {right, area.max.y}, {right, spring}, radii, {right - arch, plan->top},
                  {left + arch, plan->top}, radii, {left, spring}, {left, area.max.y});
}

static void write_shooter_lane(ElementWriter *writer, const Table *table,
                               const OuterWallsPlan *plan)
{
    float scale = table->physics->size_scale;
    float lane = shooter_lane_width(table);
    float bottom = table->assembly_area.max.y;
    float right = table->assembly_area.max.x - CABINET_WALL * scale;
    float left = right - lane;
    float inner = table->mirror_x + playfield_half_width(table);
    float steepness = sin_deg(GATE_ANGLE) / cos_deg(GATE_ANGLE);
    Vec2 hinge = vec(right, plan->lane_top);
    Vec2 sill = vec(left, hinge.y + lane * steepness);
    writer->look = plan->wall_look;
    WRITE_ELEMENT(writer, "'type':'wall','path':'M@ L@ L@ L@ Z'", sill, {left, bottom},
                  {inner, bottom}, {inner, sill.y + (left - inner) * steepness});
    if (plan->gate) {
        WRITE_ELEMENT(writer, "'type':'gate','name':'shooter_gate','at':[@],'heading':$,'width':$",
                      vec_lerp(hinge, sill, 0.5f), {-GATE_ANGLE}, {vec_distance(hinge, sill)});
    }
    Vec2 seat = vec(right - lane / 2, bottom - ROD_ROOM * scale);
    if (plan->speed > 0) {
        WRITE_ELEMENT(writer, "'type':'plunger','name':'plunger','at':[@],'speed':$", seat,
                      {plan->speed});
    } else {
        WRITE_ELEMENT(writer, "'type':'plunger','name':'plunger','at':[@]", seat);
    }
}

static bool finish_cabinet(Reader *reader, const Node *node, void *out)
{
    OuterWallsPlan *plan = out;
    const Table *table = reader_table(reader);
    float wall = CABINET_WALL * table->physics->size_scale;
    Box area = table->assembly_area;
    float widest = (area.max.x - area.min.x) / 2 - wall;
    plan->top = maxf(plan->top, area.min.y + wall);
    plan->arch = plan->arch > 0 ? minf(plan->arch, widest) : widest;
    plan->lane_top = maxf(plan->lane_top, plan->top + plan->arch);
    float shortest_lane = 10 * table->physics->ball.radius + ROD_ROOM * table->physics->size_scale;
    if (widest < 4 * table->physics->ball.radius || plan->lane_top > area.max.y - shortest_lane) {
        return reader_error(reader, node->place,
                            "expected room for the shooter lane: make the table larger, or its "
                            "\"arch\", \"top\" or \"lane_top\" smaller");
    }
    ElementWriter writer = {""};
    write_outer_walls(&writer, table, plan);
    write_shooter_lane(&writer, table, plan);
    return writer_read_elements(reader, &writer, node);
}

static const Field cabinet_fields[] = {
    {"arch", FIELD_NUMBER, offsetof(OuterWallsPlan, arch),
     "The radius of the two top corners. If left out they meet in a half circle.", .inherits = true,
     .max = 2000},
    {"top", FIELD_NUMBER, offsetof(OuterWallsPlan, top),
     "The y of the inside of the arch: 8 if left out.", .inherits = true, .max = 4000},
    {"lane_top", FIELD_NUMBER, offsetof(OuterWallsPlan, lane_top),
     "The y at which the shooter lane ends: where the arch begins, or lower.", .inherits = true,
     .max = 4000},
    {"gate", FIELD_FLAG, offsetof(OuterWallsPlan, gate),
     "Whether shooter_gate closes the lane. Make it false to lead the lane on with your own rails.",
     .fallback = 1},
    LOOK_FIELD(OuterWallsPlan, wall_look, "The name of a look for the walls alone."),
    {"speed", FIELD_NUMBER, offsetof(OuterWallsPlan, speed),
     "The ball's speed after a full plunge, if not a plunger's usual one.", .inherits = true,
     .max = 10000},
    {NULL},
};

const Record cabinet_record = {"cabinet",
                               "The outer walls and arch, with a shooter lane on the right. It "
                               "names shooter_gate and plunger.",
                               sizeof(OuterWallsPlan), cabinet_fields, .finish = finish_cabinet};
