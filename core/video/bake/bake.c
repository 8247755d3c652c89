/* Paints a table's elements from the floor upward, then bakes what lights up and what moves. */
#include "video/bake/bake.h"

#include <stdlib.h>

#include "base/memory.h"
#include "table/lamp_spec.h"

/* Painting may visit each pixel this many times over. The busiest shipped table needs under a
   quarter of it; a table that asks for more loses its last parts, and still loads promptly. */
#define VISITS_PER_PIXEL 300
#define SPARE_VISITS 80000000
#define MAX_SLICES 4096
/* What stands on a ramp is painted after the slices that are this much higher than its foot. */
#define RAMP_LEEWAY 14.0f

/* A slice's shadow is cast as if it were this much lower, so that its neighbours cover it. */
#define SHADOW_LEAD 22.0f

static void add_job(PaintJobs *jobs, PaintJob job)
{
    job.order = jobs->count;
    jobs->items[jobs->count++] = job;
}

static void plan_element(PaintJobs *jobs, const Table *table, int index, int *spare_slices)
{
    const Element *element = &table->elements.items[index];
    const Painter *painter = painters[element->type];
    float base = element_base(table, element);
    if (element->layer != NONE && table->elements.items[element->layer].type == ELEMENT_RAMP) {
        base += RAMP_LEEWAY;
    }
    bool is_sheet = element->type == ELEMENT_PLASTIC || element->type == ELEMENT_PLATFORM;
    float roof = is_sheet ? element->height : ROOF_HEIGHT + 0.01f * (float)painter->rank;
    bool stands = !painter->scenery || element->slot == NONE;
    PaintFn *const paints[] = {painter->ground, stands ? painter->stand : NULL, painter->roof};
    const float levels[] = {0.1f, 0.2f + 0.01f * (float)painter->rank, roof};
    for (int i = 0; i < COUNT_OF(paints); i++) {
        if (paints[i] != NULL) {
            add_job(jobs, (PaintJob){base + levels[i], .element = index, .paint = paints[i]});
        }
    }
    int slices = element->type == ELEMENT_RAMP ? mini(ramp_slice_count(element), *spare_slices) : 0;
    *spare_slices -= slices;
    for (int slice = 0; slice < slices; slice++) {
        float level = 1 + maxf(ramp_slice_height(element, slice, slices), 0);
        add_job(jobs, (PaintJob){level, .element = index, .slice = slice, .slices = slices});
        add_job(jobs, (PaintJob){maxf(level - SHADOW_LEAD, 0.9f), .element = index, .slice = slice,
                                 .slices = slices, .shadow = true});
    }
}

static int compare_jobs(const void *first, const void *second)
{
    const PaintJob *a = first;
    const PaintJob *b = second;
    if (a->level != b->level) {
        return a->level < b->level ? -1 : 1;
    }
    return a->order - b->order;
}

PaintJobs bake_plan_fixed(const Table *table)
{
    size_t most = (size_t)table->elements.count * 3 + 2 * (size_t)MAX_SLICES;
    PaintJobs jobs = {memory_alloc(most * sizeof(PaintJob)), 0};
    if (jobs.items == NULL) {
        return jobs;
    }
    int spare_slices = MAX_SLICES;
    for (int i = 0; i < table->elements.count; i++) {
        plan_element(&jobs, table, i, &spare_slices);
    }
    qsort(jobs.items, (size_t)jobs.count, sizeof(PaintJob), compare_jobs);
    return jobs;
}

void bake_run_job(PaintContext context, const PaintJob *job)
{
    const Table *table = context.bake->table;
    PaintedPart subject = subject_of(table, job->element);
    context.base = element_base(table, subject.element);
    if (subject.look.style == STYLE_HIDDEN) {
        return;
    }
    if (job->paint != NULL) {
        job->paint(context, &subject);
    } else {
        ramp_paint_slice(context, &subject, job->slice, job->slices, job->shadow);
    }
}

static bool paint_fixed(PaintContext context)
{
    PaintJobs jobs = bake_plan_fixed(context.bake->table);
    if (jobs.items == NULL) {
        return false;
    }
    floor_paint(context);
    bake_bare_floor(&context);
    bake_keep_floor(context.bake);
    for (int i = 0; i < jobs.count && context.bake->budget > 0; i++) {
        bake_run_job(context, &jobs.items[i]);
    }
    memory_free(jobs.items);
    return true;
}

PaintContext bake_patch_context(PaintContext context, const Element *element, float margin)
{
    return context_for_print(context, shape_box(element_box(element), 0), margin);
}

typedef enum BakeStep { BAKE_STEADY_LIGHTS, BAKE_PARTS, BAKE_LIGHTS, BAKE_STEP_COUNT } BakeStep;

/* Steady lamps come first, since they become part of the picture that other lights fall on. */
static void bake_changing(Picture *picture, PaintContext context, BakeStep step)
{
    const Table *table = context.bake->table;
    for (int i = 0; i < table->elements.count && context.bake->budget > 0; i++) {
        PaintedPart subject = subject_of(table, i);
        const Element *element = subject.element;
        const Painter *painter = painters[element->type];
        bool steady = element->type == ELEMENT_LAMP && element->lamp_spec->steady;
        context.base = element_base(table, element);
        if (subject.look.style == STYLE_HIDDEN) {
            continue;
        }
        if (step == BAKE_PARTS && painter->move != NULL) {
            bake_part(picture, context, &subject, painter);
        } else if (painter->light != NULL && step == (steady ? BAKE_STEADY_LIGHTS : BAKE_LIGHTS)) {
            bake_light(picture, context, &subject, painter);
        }
    }
}

static bool bake_flat(Picture *picture, BakeContext *bake, const Projection *projection)
{
    PaintContext context = {.bake = bake,
                            .canvas = bake->picture,
                            .is_picture = true,
                            .transform = {{bake->scale, 0}, {0, bake->scale}, {0, 0}}};
    if (!paint_fixed(context)) {
        return false;
    }
    /* The remaining steps need only small outlines, so the large one is freed. */
    outline_free(&bake->outline);
    bake_scenes(picture, bake, projection);
    for (int step = 0; step < BAKE_STEP_COUNT; step++) {
        bake_changing(picture, context, (BakeStep)step);
    }
    return true;
}

static bool bake_in(BakeContext *bake, Picture *picture, const Projection *projection)
{
    finishes_prepare(&bake->finishes);
    if (!(projection->perspective ? bake_perspective(picture, bake, projection)
                                  : bake_flat(picture, bake, projection))) {
        return false;
    }
    canvas_to_565(bake->picture, picture->base);
    bake_discs(picture, bake, projection);
    return true;
}

bool bake_picture(Picture *picture, const Table *table, const Projection *projection)
{
    BakeContext *bake = memory_zeroed(1, sizeof *bake);
    if (bake == NULL) {
        return false;
    }
    Rect area = surface_rect(picture->base);
    size_t pixels = (size_t)area.width * (size_t)area.height;
    bake->table = table;
    bake->scale = projection_scale(projection, vec(0, 0), 0);
    bake->occlusion = picture->occlusion;
    bake->budget = (int64_t)pixels * VISITS_PER_PIXEL + SPARE_VISITS;
    bake->shade = memory_zeroed(pixels + LANES_32, 1);
    bake->translucence = memory_zeroed(pixels + LANES_32, 1);
    bool baked = canvas_create(&bake->picture, area) && bake->shade != NULL &&
                 bake->translucence != NULL && bake_in(bake, picture, projection);
    canvas_free(&bake->picture);
    canvas_free(&bake->floor);
    outline_free(&bake->outline);
    memory_free(bake->shade);
    memory_free(bake->translucence);
    memory_free(bake);
    /* These need none of that, so they come after the peak of memory. */
    if (baked) {
        bake_toys(picture, table, projection);
        bake_creatures(picture, table, projection);
        bake_lamp_colours(picture, table);
        picture_finish(picture);
    }
    return baked;
}
