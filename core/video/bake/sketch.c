/* Runs the flat bake's painters one by one, with the lamps lit and the moving parts at rest. */
#include "video/bake/sketch.h"

#include "base/memory.h"
#include "table/lamp_spec.h"
#include "table/rooms.h"
#include "video/bake/bake.h"
#include "video/composite/brush.h"

#define FLOOR_BANDS 12
/* Instructions on ARMv7 at 640x480, from tests/cross/count-browsing.sh. A larger sketch is for a
   faster machine, so it is charged the same for the same share of its pixels. */
#define USUAL_PIXELS 40000
#define VISIT_COST 40
#define STEP_COST 30000
#define BAND_COST 1000000
/* One part may visit each pixel this many times. Past that, the rest of it is left out. */
#define MOST_VISITS_PER_PIXEL 3

typedef enum Stage { STAGE_FINISHES, STAGE_FLOOR, STAGE_FIXED, STAGE_MOVING, STAGE_DONE } Stage;

struct Sketch {
    BakeContext bake;
    PaintJobs jobs;
    int stage, index;
    uint8_t planes[]; /* the bake's shade, translucence and four of occlusion */
};

Sketch *sketch_create(const Table *table, int width, int height)
{
    Vec2 size = room_box(table, 0).max;
    float scale = minf((float)width / size.x, (float)height / size.y);
    Rect area = {0, 0, clampi(roundi(size.x * scale), 1, width),
                 clampi(roundi(size.y * scale), 1, height)};
    size_t plane = (size_t)area.width * (size_t)area.height + LANES_32;
    Sketch *sketch = memory_zeroed(1, sizeof *sketch + 6 * plane);
    if (sketch == NULL) {
        return NULL;
    }
    BakeContext *bake = &sketch->bake;
    uint8_t *at = sketch->planes;
    bake->table = table;
    bake->scale = scale;
    bake->occlusion = (Occlusion){{at, at + plane}, {at + 2 * plane, at + 3 * plane}};
    bake->shade = at + 4 * plane;
    bake->translucence = at + 5 * plane;
    sketch->jobs = bake_plan_fixed(table);
    if (!canvas_create(&bake->picture, area) || sketch->jobs.items == NULL) {
        sketch_free(sketch);
        return NULL;
    }
    return sketch;
}

void sketch_free(Sketch *sketch)
{
    if (sketch != NULL) {
        canvas_free(&sketch->bake.picture);
        outline_free(&sketch->bake.outline);
        memory_free(sketch->jobs.items);
        memory_free(sketch);
    }
}

static void paint_floor_band(PaintContext context, int band)
{
    Rect area = context.canvas.area;
    int top = area.height * band / FLOOR_BANDS;
    int bottom = area.height * (band + 1) / FLOOR_BANDS;
    context.canvas = canvas_part(context.canvas, (Rect){0, top, area.width, bottom - top});
    floor_paint(context);
}

/* An insert is painted lit, in place of its dark lens. */
static void paint_fixed_part(PaintContext context, const PaintJob *job)
{
    PaintedPart subject = subject_of(context.bake->table, job->element);
    const Painter *painter = painters[subject.element->type];
    bool is_insert = subject.element->type == ELEMENT_LAMP && job->paint == painter->ground &&
                     subject.element->lamp_spec->style == LAMP_INSERT;
    if (is_insert && subject.look.style != STYLE_HIDDEN) {
        painter->light(context, &subject);
    } else {
        bake_run_job(context, job);
    }
}

static void paint_moving_part(PaintContext context, int index)
{
    PaintedPart subject = subject_of(context.bake->table, index);
    const Element *element = subject.element;
    const Painter *painter = painters[element->type];
    bool stands = painter->scenery && element->slot == NONE;
    if (painter->move != NULL && !stands && subject.look.style != STYLE_HIDDEN) {
        painter->move(context, &subject, painter->scenery && element->active ? 1.0f : 0.0f);
    }
}

static int step_count(const Sketch *sketch)
{
    const int counts[] = {[STAGE_FINISHES] = 1,
                          [STAGE_FLOOR] = FLOOR_BANDS,
                          [STAGE_FIXED] = sketch->jobs.count,
                          [STAGE_MOVING] = sketch->bake.table->elements.count};
    return counts[sketch->stage];
}

/* Returns its cost. */
static int run_step(Sketch *sketch)
{
    BakeContext *bake = &sketch->bake;
    PaintContext context = {.bake = bake,
                            .canvas = bake->picture,
                            .is_picture = true,
                            .transform = {{bake->scale, 0}, {0, bake->scale}, {0, 0}}};
    int64_t pixels = maxi(bake->picture.area.width * bake->picture.area.height, USUAL_PIXELS);
    int64_t budget = bake->budget = pixels * MOST_VISITS_PER_PIXEL;
    switch (sketch->stage) {
    case STAGE_FINISHES:
        finishes_prepare(&bake->finishes);
        return BAND_COST;
    case STAGE_FLOOR:
        paint_floor_band(context, sketch->index);
        return BAND_COST;
    case STAGE_FIXED:
        paint_fixed_part(context, &sketch->jobs.items[sketch->index]);
        break;
    default:
        paint_moving_part(context, sketch->index);
    }
    int64_t visits = budget - (bake->budget > 0 ? bake->budget : 0);
    return visits == 0 ? 0 : STEP_COST + (int)(visits * USUAL_PIXELS / pixels) * VISIT_COST;
}

bool sketch_paint(Sketch *sketch, int *allowance)
{
    while (sketch->stage != STAGE_DONE && *allowance >= 0) {
        if (sketch->index == step_count(sketch)) {
            sketch->stage++;
            sketch->index = 0;
        } else {
            *allowance -= run_step(sketch);
            sketch->index++;
        }
    }
    return sketch->stage == STAGE_DONE;
}

Surface sketch_picture(const Sketch *sketch)
{
    Canvas canvas = sketch->bake.picture;
    Surface picture = surface_create(canvas.area.width, canvas.area.height);
    if (picture.pixels != NULL) {
        canvas_to_565(canvas, picture);
    }
    return picture;
}
