/* Chooses each element's builder, and builds the pieces that many kinds use. */
#include "video/builders/builder.h"

/* What a painter paints on the floor for a moving part, such as a saucer's arm, is this high. */
#define FLOOR_PART_HEIGHT 1.8f
#define RUBBER_BOTTOM 10.0f
#define RUBBER_TOP 16.0f
/* In ball radii, from the line that a plunger shoots along. */
#define LANE_REACH 1.8f

static const Builder *const builders[ELEMENT_TYPE_COUNT] = {
    [ELEMENT_WALL] = &wall_builder,
    [ELEMENT_POST] = &post_builder,
    [ELEMENT_POPUP] = &popup_builder,
    [ELEMENT_FLIPPER] = &flipper_builder,
    [ELEMENT_DIVERTER] = &diverter_builder,
    [ELEMENT_MOVER] = &mover_builder,
    [ELEMENT_PLUNGER] = &plunger_builder,
    [ELEMENT_BUMPER] = &bumper_builder,
    [ELEMENT_SLING] = &sling_builder,
    [ELEMENT_TARGET] = &target_builder,
    [ELEMENT_DROP_TARGET] = &drop_target_builder,
    [ELEMENT_ROTO_TARGET] = &roto_target_builder,
    [ELEMENT_VARI_TARGET] = &vari_target_builder,
    [ELEMENT_SPINNER] = &spinner_builder,
    [ELEMENT_GATE] = &gate_builder,
    [ELEMENT_SCOOP] = &scoop_builder,
    [ELEMENT_DRAIN] = &drain_builder,
    [ELEMENT_PLASTIC] = &plastic_builder,
    [ELEMENT_PLATFORM] = &platform_builder,
    [ELEMENT_LAMP] = &lamp_builder,
    [ELEMENT_RAMP] = &ramp_builder,
};

static Builder builder_of(const MeshContext *mesh, const PaintedPart *subject)
{
    const Builder *builder = builders[subject->element->type];
    mesh_next_solid(mesh, element_box(subject->element).min);
    return builder != NULL ? *builder : (Builder){0};
}

void build_fixed(const MeshContext *mesh, const PaintedPart *subject)
{
    const Painter *painter = painters[subject->element->type];
    Builder builder = builder_of(mesh, subject);
    if (painter->scenery && subject->element->slot != NONE) {
        return;
    }
    if (builder.fixed != NULL) {
        builder.fixed(mesh, subject);
    } else {
        build_top(mesh, subject, painter->stand, STANDING_HEIGHT, 0);
        build_top(mesh, subject, painter->roof, ROOF_HEIGHT, 0);
    }
}

void build_moving(const MeshContext *mesh, const PaintedPart *subject, float reading)
{
    const Painter *painter = painters[subject->element->type];
    Builder builder = builder_of(mesh, subject);
    if (builder.move != NULL) {
        builder.move(mesh, subject, reading);
    } else if (painter->scenery && reading > 0 && builder.fixed != NULL) {
        builder.fixed(mesh, subject);
    } else {
        Box box = box_grow(element_box(subject->element), 1.5f * subject->ball);
        PaintContext sheet = sheet_begin(mesh, box, FLOOR_PART_HEIGHT);
        painter->move(sheet, subject, reading);
        sheet_finish(mesh, sheet, FLOOR_PART_HEIGHT, 0);
    }
}

void build_lit(const MeshContext *mesh, const PaintedPart *subject, Glow glow)
{
    Builder builder = builder_of(mesh, subject);
    if (builder.lit != NULL) {
        builder.lit(mesh, subject);
        return;
    }
    /* A glow's height is just above what is lit. */
    float height = maxf(glow.height - 2, 0);
    Box box = box_grow(element_box(subject->element), subject->ball);
    PaintContext sheet = sheet_begin(mesh, box, height);
    painters[subject->element->type]->light(sheet, subject);
    sheet_finish(mesh, sheet, height, 0);
}

void build_support(const MeshContext *mesh, Vec3 head, float radius, Solid material)
{
    const Table *table = mesh->bake->table;
    float reach = LANE_REACH * physics_ball_radius(table);
    mesh->bake->budget -= table->devices.count;
    for (int i = 0; i < table->devices.count; i++) {
        const Element *device = &table->elements.items[table->devices.items[i]];
        Vec2 offset = vec_sub(vec3_plan(head), device->at);
        if (device->type == ELEMENT_PLUNGER &&
            fabsf(vec_cross(heading_vector(device->heading), offset)) < reach) {
            return;
        }
    }
    mesh_rod(mesh, vec3_at(vec3_plan(head), 0), head, radius, material);
}

void build_nut(const MeshContext *mesh, Vec2 at, float radius, float height)
{
    mesh_lathe(mesh, at,
               PROFILE({radius, height}, {radius, height + 0.8f * radius},
                       {0.65f * radius, height + 1.45f * radius}, {0, height + 1.7f * radius}),
               metal(FINISH_CHROME, 0, 0));
}

void build_post(const MeshContext *mesh, Vec2 at, float radius, float height, Solid body)
{
    body.translucence = finish_is_metal(body.finish) ? 0 : 0.8f;
    mesh_lathe(mesh, at,
               PROFILE({1.15f * radius, 0}, {0.85f * radius, RUBBER_BOTTOM},
                       {0.4f * radius, RUBBER_BOTTOM + 2}),
               body);
    /* The top half starts just above the rubber. Solids that cut each other meet in a jagged line.
     */
    mesh_lathe(mesh, at,
               PROFILE({radius, RUBBER_TOP + 0.7f}, {0.9f * radius, height - 1.2f},
                       {0.65f * radius, height}, {0, height}),
               body);
    build_nut(mesh, at, minf(0.52f * radius, 3), height);
}

Profile rubber_profile(float out, float thickness)
{
    return profile_band(out, thickness, RUBBER_BOTTOM, RUBBER_TOP);
}
