/* Runs the bake's painters over one region. A game's bake covers the whole table and every frame of
 * each moving part, so its cost grows with the zoom; this one's depends only on the pixels shown.
 */
#include "edit/picture.h"

#include <stdlib.h>

#include "base/memory.h"
#include "edit/outline.h"
#include "table/effects_spec.h"
#include "table/lamp_spec.h"
#include "table/pixel_art.h"
#include "table/species.h"
#include "video/art/art.h"
#include "video/bake/bake.h"

#define MOST_SIDE 4000.0f
#define MOST_PIXELS 8e6f
#define LEAST_SCALE 0.05f
#define MOST_SCALE 40.0f
/* Shadows and glows fall from parts outside the region, so this many units more are painted. */
#define MARGIN 10.0f
#define MOST_MARGIN_PIXELS 64
/* How far trim, rods and shadows reach beyond a part's outline, besides a unit for each of height.
 */
#define PAINT_REACH 30.0f
/* How far a creature's art may reach beyond its body, in radii. */
#define CREATURE_REACH 3.0f
#define VISITS_PER_PIXEL 300
#define SPARE_VISITS 80000000
/* A moving part is painted after the fixed parts that stand on its layer, and before any roof. */
#define MOVING_LEVEL 0.85f
#define STEEL 0xe8ecf0ff

typedef struct RegionBake {
    BakeContext bake;
    Picture picture;
    Box region;
    Rect area,
        painted; /* of the canvas and of the part that is needed, in the whole table's pixels */
} RegionBake;

static float highest_point(const Element *part)
{
    float height = part->height;
    for (int i = 0; i < part->heights.count; i++) {
        height = maxf(height, part->heights.items[i]);
    }
    return height;
}

/* It serves a Layout's table too, which has no World to ask for a layer's height. */
Box picture_reach(const Table *table, const Element *part)
{
    float base = part->layer == NONE ? 0 : highest_point(&table->elements.items[part->layer]);
    float glow = part->type == ELEMENT_LAMP       ? part->lamp_spec->reach
                 : part->type == ELEMENT_CREATURE ? CREATURE_REACH * part->radius
                                                  : 0;
    return box_grow(part_bounds(part), maxf(PAINT_REACH + base + highest_point(part), glow));
}

static bool is_in_sight(const RegionBake *self, const Element *element)
{
    Box box = picture_reach(self->bake.table, element);
    return box.max.x > self->region.min.x && box.min.x < self->region.max.x &&
           box.max.y > self->region.min.y && box.min.y < self->region.max.y;
}

/* The first pose of a toy or a creature, which a game draws as a sprite. The frame may be NULL. */
static void paint_figure(PaintContext context, Vec2 at, const ArtList *art, const ArtList *frame)
{
    Transform place = transform_nest(context.transform, transform_place(at, 0, 1));
    const ArtList *layers[] = {art, frame};
    for (int i = 0; i < COUNT_OF(layers); i++) {
        if (layers[i] && layers[i]->count > 0) {
            art_draw(context.canvas, place, layers[i], NULL);
        }
    }
}

static void paint_creature(PaintContext context, const Element *creature)
{
    const Species *species = &context.bake->table->species.items[creature->creature.species];
    const Cycle *walk = &species->cycles[CYCLE_WALK];
    paint_figure(context, creature->at, &species->art,
                 walk->frames.count > 0 ? walk->frames.items : NULL);
}

/* Those that are always in sight, and lie either under the parts or over them. */
static void paint_toys(PaintContext context, bool over_parts)
{
    const Table *table = context.bake->table;
    for (int i = 0; i < table->effects->toys.count; i++) {
        const Toy *toy = &table->effects->toys.items[i];
        bool is_over = toy->upright || toy->height >= physics_ball_radius(table);
        if (!toy->hidden && !toy_travels(toy) && is_over == over_parts) {
            paint_figure(context, toy->at, &toy->art,
                         toy->frames.count > 0 ? toy->frames.items : NULL);
        }
    }
}

static void paint_at_rest(PaintContext context, int index)
{
    PaintedPart subject = subject_of(context.bake->table, index);
    const Element *element = subject.element;
    const Painter *painter = painters[element->type];
    context.base = element_base(context.bake->table, element);
    if (subject.look.style == STYLE_HIDDEN) {
        return;
    }
    if (painter->move && !(painter->scenery && element->slot == NONE)) {
        painter->move(context, &subject, painter->scenery && element->active ? 1.0f : 0.0f);
    }
    if (element->type == ELEMENT_CREATURE) {
        paint_creature(context, element);
    }
    if (element->type == ELEMENT_CAPTIVE) {
        float radius = physics_ball_radius(context.bake->table);
        context_fill_with_shadow(context, shape_circle(element->at, radius),
                                 (Solid){FINISH_CHROME, STEEL, .bevel = radius, .height = radius});
    }
}

/* Paints the moving parts whose level lies in that range. */
static void paint_moving_parts(RegionBake *self, PaintContext context, float above, float up_to)
{
    for (int i = 0; i < self->bake.table->elements.count; i++) {
        float level =
            element_base(self->bake.table, &self->bake.table->elements.items[i]) + MOVING_LEVEL;
        if (level > above && level <= up_to &&
            is_in_sight(self, &self->bake.table->elements.items[i])) {
            paint_at_rest(context, i);
        }
    }
}

static void paint_parts(RegionBake *self, PaintContext context)
{
    PaintJobs jobs = bake_plan_fixed(self->bake.table);
    float painted_level = 0;
    for (int i = 0; jobs.items && i < jobs.count && self->bake.budget > 0; i++) {
        const PaintJob *job = &jobs.items[i];
        if (job->level > painted_level + MOVING_LEVEL) {
            paint_moving_parts(self, context, painted_level, job->level);
            painted_level = job->level;
        }
        bake_run_job(context, job);
    }
    paint_moving_parts(self, context, painted_level, INFINITY);
    memory_free(jobs.items);
}

static void paint_lights(RegionBake *self, PaintContext context, bool all)
{
    for (int i = 0; i < self->bake.table->elements.count && self->bake.budget > 0; i++) {
        PaintedPart subject = subject_of(self->bake.table, i);
        Element lamp = *subject.element;
        if (lamp.type != ELEMENT_LAMP || subject.look.style == STYLE_HIDDEN ||
            !is_in_sight(self, &lamp)) {
            continue;
        }
        /* A steady lamp is baked into the picture. Flashers would wash out what is round them. */
        LampSpec spec = *lamp.lamp_spec;
        spec.steady |= all && spec.style != LAMP_FLASHER;
        lamp.lamp_spec = &spec;
        subject.element = &lamp;
        context.base = element_base(self->bake.table, &lamp);
        if (spec.steady) {
            bake_light(&self->picture, context, &subject, painters[ELEMENT_LAMP]);
        }
    }
}

static void paint(RegionBake *self, OutlaneLamps lamps)
{
    BakeContext *bake = &self->bake;
    Rect part = self->painted;
    part.x -= self->area.x;
    part.y -= self->area.y;
    PaintContext context = {.bake = bake,
                            .canvas = canvas_part(bake->picture, part),
                            .is_picture = true,
                            .transform = {{bake->scale, 0}, {0, bake->scale}, {0, 0}}};
    finishes_prepare(&bake->finishes);
    /* The floor's light goes by a pixel's place in the whole table. The rest count from 0. */
    context.canvas.area = self->painted;
    floor_paint(context);
    context.canvas.area = part;
    context.transform.origin = vec((float)-self->area.x, (float)-self->area.y);
    paint_toys(context, false);
    paint_parts(self, context);
    paint_toys(context, true);
    paint_lights(self, context, lamps == OUTLANE_LAMPS_ON);
}

static void copy_out(const RegionBake *self, Rect wanted, uint8_t *out)
{
    for (int y = 0; y < wanted.height; y++) {
        const Pixel *row =
            canvas_at(self->bake.picture, wanted.x - self->area.x, wanted.y - self->area.y + y);
        for (int x = 0; x < wanted.width; x++) {
            *out++ = (uint8_t)colour_red(row[x]);
            *out++ = (uint8_t)colour_green(row[x]);
            *out++ = (uint8_t)colour_blue(row[x]);
            *out++ = UINT8_MAX;
        }
    }
}

/* The pixels that hold a box, and a margin of that many more. */
static Rect pixels_of(Box box, float scale, int margin)
{
    int left = floori(box.min.x * scale) - margin;
    int top = floori(box.min.y * scale) - margin;
    return (Rect){left, top, maxi(ceili(box.max.x * scale) + margin - left, 1),
                  maxi(ceili(box.max.y * scale) + margin - top, 1)};
}

static void bake_region(const Table *table, PicturePlan plan, RegionPicture *out)
{
    RegionBake *self = memory_zeroed(1, sizeof *self);
    if (!self) {
        return;
    }
    float scale = plan.scale;
    int margin = mini(ceili(MARGIN * scale), MOST_MARGIN_PIXELS);
    Rect whole = pixels_of((Box){.max = table->size}, scale, 0);
    self->area = rect_overlap(whole, pixels_of(plan.region, scale, margin));
    self->painted = rect_overlap(self->area, pixels_of(plan.only, scale, margin));
    /* Painters work on four pixels at a time, counted from the canvas's edge. */
    int slack = (self->painted.x - self->area.x) % LANES_32;
    self->painted.x -= slack;
    self->painted.width += slack;
    self->region = out->region;
    BakeContext *bake = &self->bake;
    if (picture_create(&self->picture, self->area.width, self->area.height, table)) {
        Rect area = surface_rect(self->picture.base);
        size_t pixels = (size_t)area.width * (size_t)area.height;
        bake->table = table;
        bake->scale = scale;
        bake->occlusion = self->picture.occlusion;
        bake->budget = (int64_t)pixels * VISITS_PER_PIXEL + SPARE_VISITS;
        bake->shade = memory_zeroed(pixels + LANES_32, 1);
        bake->translucence = memory_zeroed(pixels + LANES_32, 1);
        if (canvas_create(&bake->picture, area) && bake->shade && bake->translucence) {
            paint(self, plan.lamps);
            copy_out(self, pixels_of(plan.only, scale, 0), out->rgba);
        }
    }
    canvas_free(&bake->picture);
    outline_free(&bake->outline);
    memory_free(bake->shade);
    memory_free(bake->translucence);
    picture_free(&self->picture);
    memory_free(self);
}

static void draw_pixel_art(OutlaneStudy *study, OutlaneLamps lamps, RegionPicture *out)
{
    OutlanePortrait plan = {out->width, out->height, point_of(out->region.min),
                            point_of(vec_sub(out->region.max, out->region.min)), lamps};
    OutlaneImage image = outlane_study_portrait(study, &plan);
    for (int i = 0; image.bytes && i < 4 * image.width * image.height; i++) {
        out->rgba[i] = i % 4 == 3 ? UINT8_MAX : image.bytes[i / 4 * 3 + i % 4];
    }
    if (!image.bytes) {
        memory_fail_job();
    }
    free(image.bytes);
}

static bool is_empty(Box box) { return !(box.max.x > box.min.x && box.max.y > box.min.y); }

RegionPicture picture_of_region(OutlaneStudy *study, PicturePlan plan)
{
    const Table *table = study->table;
    plan.region = box_within(plan.region, (Box){.max = table->size});
    plan.only = is_empty(plan.only) ? plan.region : box_within(plan.only, plan.region);
    if (is_empty(plan.only) || !(plan.scale > 0)) {
        return (RegionPicture){0};
    }
    Vec2 size = vec_sub(plan.region.max, plan.region.min);
    float most = minf(MOST_SIDE / maxf(size.x, size.y), sqrtf(MOST_PIXELS / (size.x * size.y)));
    plan.scale =
        pixel_art_present(table) ? 1 : clampf(plan.scale, LEAST_SCALE, minf(most, MOST_SCALE));
    float scale = plan.scale;
    Rect area = pixels_of(plan.only, scale, 0);
    Vec2 corner = vec((float)area.x, (float)area.y);
    Vec2 far_corner = vec_add(corner, vec((float)area.width, (float)area.height));
    memory_begin_job();
    RegionPicture picture = {{vec_scale(corner, 1 / scale), vec_scale(far_corner, 1 / scale)},
                             area.width,
                             area.height,
                             memory_zeroed((size_t)area.width * (size_t)area.height, 4)};
    if (picture.rgba && pixel_art_present(table)) {
        draw_pixel_art(study, plan.lamps, &picture);
    } else if (picture.rgba) {
        bake_region(table, plan, &picture);
    }
    if (!memory_end_job()) {
        memory_free(picture.rgba);
        picture.rgba = NULL;
    }
    return picture;
}
