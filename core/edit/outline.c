/* Each kind of part's outline, and picking by it. */
#include "edit/outline.h"

#include "base/hash.h"
#include "base/maths.h"
#include "base/memory.h"
#include "table/lamp_spec.h"

#define HALF_CIRCLE_STEPS 10
#define PLUNGER_HALF_WIDTH 5
/* Of a gate, sensor or spinner, as a share of its width. */
#define LINE_HALF_THICKNESS 0.06f
/* A part that is hit goes before one that is only within reach, unless it is this much larger. */
#define NEAR_MISS_PENALTY 4.0f

typedef struct Pen {
    OutlineListener *listener;
    void *context;
} Pen;

static void draw_capsule(Pen pen, Vec2 from, float from_radius, Vec2 to, float to_radius)
{
    Vec2 points[2 * (HALF_CIRCLE_STEPS + 1)];
    float heading = vector_heading(vec_sub(to, from));
    for (int i = 0; i <= HALF_CIRCLE_STEPS; i++) {
        Vec2 outward = heading_vector(heading - 90 + 180.0f * (float)i / HALF_CIRCLE_STEPS);
        points[i] = vec_along(to, outward, to_radius);
        points[HALF_CIRCLE_STEPS + 1 + i] = vec_along(from, outward, -from_radius);
    }
    pen.listener(pen.context, points, COUNT_OF(points), true);
}

static void draw_slab(Pen pen, const Element *part, float half_length)
{
    Vec2 ahead = heading_vector(part->heading);
    Vec2 side = vec_scale(vec_right(ahead), part->width / 2);
    Vec2 front = vec_along(part->at, ahead, half_length);
    Vec2 back = vec_along(part->at, ahead, -half_length);
    const Vec2 corners[] = {vec_sub(front, side), vec_add(front, side), vec_add(back, side),
                            vec_sub(back, side)};
    pen.listener(pen.context, corners, COUNT_OF(corners), true);
}

/* Both edges of a thick open line, as one closed outline. */
static void draw_band(Pen pen, const Contour *line, float width)
{
    int count = line->count;
    Vec2 *points = memory_alloc(2 * (size_t)count * sizeof *points);
    if (!points) {
        return;
    }
    for (int i = 0; i < count; i++) {
        Vec2 at = line->points[i];
        Vec2 incoming = vec_unit(vec_sub(at, line->points[maxi(i - 1, 0)]));
        Vec2 outgoing = vec_unit(vec_sub(line->points[mini(i + 1, count - 1)], at));
        Vec2 side = vec_scale(vec_right(vec_unit(vec_add(incoming, outgoing))), width / 2);
        points[i] = vec_add(at, side);
        points[2 * count - 1 - i] = vec_sub(at, side);
    }
    pen.listener(pen.context, points, 2 * count, true);
    memory_free(points);
}

static void draw_path(Pen pen, const Element *part)
{
    for (int i = 0; i < part->path.count; i++) {
        const Contour *contour = &part->path.contours[i];
        if (contour->closed || part->width <= 0 || part->type == ELEMENT_LAMP) {
            pen.listener(pen.context, contour->points, contour->count, contour->closed);
        } else {
            draw_band(pen, contour, part->width);
        }
    }
}

/* Its body where it starts, and its path as a line that encloses nothing. */
static void draw_creature(Pen pen, const Element *creature)
{
    draw_capsule(pen, creature->at, creature->radius, creature->at, creature->radius);
    for (int i = 0; i < creature->path.count; i++) {
        const Contour *line = &creature->path.contours[i];
        const Vec2 closing[] = {line->points[line->count - 1], line->points[0]};
        pen.listener(pen.context, line->points, line->count, false);
        if (line->closed) {
            pen.listener(pen.context, closing, COUNT_OF(closing), false);
        }
    }
}

void part_outlines(const Element *part, OutlineListener *listener, void *context)
{
    Pen pen = {listener, context};
    Vec2 tip = vec_along(part->at, heading_vector(part->heading), part->length);
    int type = part->type;
    if (type == ELEMENT_CREATURE) {
        draw_creature(pen, part);
    } else if (part->path.count > 0) {
        draw_path(pen, part);
    } else if (type == ELEMENT_FLIPPER || type == ELEMENT_DIVERTER) {
        draw_capsule(pen, part->at, part->radius, tip, part->bat.tip_radius);
    } else if (type == ELEMENT_CAPTIVE) {
        float radius = maxf(part->radius, PLUNGER_HALF_WIDTH);
        draw_capsule(pen, part->at, radius, tip, radius);
    } else if (type == ELEMENT_VARI_TARGET) {
        Element lane = *part;
        lane.at = vec_along(part->at, heading_vector(part->heading), -part->travel / 2);
        draw_slab(pen, &lane, (part->travel + part->length) / 2);
    } else if (type == ELEMENT_PLUNGER) {
        draw_capsule(pen, part->at, PLUNGER_HALF_WIDTH, vec_lerp(tip, part->at, 2),
                     PLUNGER_HALF_WIDTH);
    } else if (type == ELEMENT_GATE || type == ELEMENT_SENSOR || type == ELEMENT_SPINNER) {
        draw_slab(pen, part, LINE_HALF_THICKNESS * part->width);
    } else if (type == ELEMENT_TARGET || type == ELEMENT_DROP_TARGET ||
               (type == ELEMENT_LAMP && part->lamp_spec->shape != LAMP_ROUND)) {
        draw_slab(pen, part, part->length / 2);
    } else {
        draw_capsule(pen, part->at, part->radius, part->at, part->radius);
    }
}

typedef struct Measure {
    Vec2 at;
    Box bounds;
    float distance; /* from `at`; 0 inside */
    float area;
} Measure;

static void measure_outline(void *context, const Vec2 *points, int count, bool closed)
{
    Measure *measure = context;
    Contour contour = {points, NULL, count, closed};
    float twice_area = 0;
    for (int i = 0; i < count; i++) {
        measure->bounds = box_join(measure->bounds, box_around(points[i], 0));
    }
    for (int i = 0; i < contour_edges(&contour); i++) {
        Vec2 end = contour_edge_end(&contour, i);
        Vec2 nearest = vec_nearest_on(measure->at, points[i], end);
        measure->distance = minf(measure->distance, vec_distance(measure->at, nearest));
        twice_area += closed ? vec_cross(points[i], end) : 2 * vec_distance(points[i], end);
    }
    if (closed && path_contains(&(Path){&contour, 1, measure->bounds}, measure->at)) {
        measure->distance = 0;
    }
    measure->area += fabsf(twice_area) / 2;
}

static Measure measure_part(const Element *part, Vec2 at)
{
    Measure measure = {at, part->path.count > 0 ? part->path.bounds : box_around(part->at, 0),
                       INFINITY};
    part_outlines(part, measure_outline, &measure);
    return measure;
}

Box part_bounds(const Element *part) { return measure_part(part, part->at).bounds; }

static void hash_outline(void *context, const Vec2 *points, int count, bool closed)
{
    uint64_t *hash = context;
    *hash = hash_bytes(points, (size_t)count * sizeof *points, *hash + closed);
}

bool parts_look_alike(const Element *a, const Element *b)
{
    uint64_t hashes[2] = {0};
    part_outlines(a, hash_outline, &hashes[0]);
    part_outlines(b, hash_outline, &hashes[1]);
    return hashes[0] == hashes[1];
}

int document_pick(const Document *document, Vec2 at, float reach, int *out)
{
    float *ranks = memory_alloc((size_t)(document->layout.part_count + 1) * sizeof *ranks);
    int count = 0;
    for (int part = 0; ranks && part < document->layout.part_count; part++) {
        Measure measure = measure_part(document_part(document, part), at);
        if (measure.distance > reach) {
            continue;
        }
        float rank = measure.area * (measure.distance > 0 ? NEAR_MISS_PENALTY : 1.0f);
        int place = count++;
        for (; place > 0 && ranks[place - 1] >= rank; place--) {
            ranks[place] = ranks[place - 1];
            out[place] = out[place - 1];
        }
        ranks[place] = rank;
        out[place] = part;
    }
    memory_free(ranks);
    return count;
}

int document_pick_box(const Document *document, Box box, int *out)
{
    box = box_join(box_around(box.min, 0), box_around(box.max, 0));
    int count = 0;
    for (int part = 0; part < document->layout.part_count; part++) {
        Box bounds = part_bounds(document_part(document, part));
        if (box_holds(box, bounds.min) && box_holds(box, bounds.max)) {
            out[count++] = part;
        }
    }
    return count;
}

int document_parts_at(const Document *document, int offset, int *out)
{
    const Layout *layout = &document->layout;
    const Node *innermost = NULL;
    int count = 0;
    /* An entry is listed before any that holds it, so the first to hold the offset is innermost. */
    for (int i = 0; i < layout->instances.count; i++) {
        const Instance *instance = &layout->instances.items[i];
        TextSpan span = instance->node->span;
        if (!innermost && !instance->generated && span.start <= offset && offset <= span.end) {
            innermost = instance->node;
        }
        for (int part = 0; instance->node == innermost && part < instance->count; part++) {
            out[count++] = instance->first + part;
        }
    }
    return count;
}
