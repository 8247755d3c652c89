/* Shapes, and the outlines that fill or stroke them. */

#include "base/maths.h"
#include "base/memory.h"
#include "video/canvas/raster.h"

/* How far, in pixels, the chords of an arc may stray from it. */
#define ARC_TOLERANCE 0.04f
#define MAX_QUARTER_STEPS 32
#define MAX_ROUND_POINTS (4 * MAX_QUARTER_STEPS + 2) /* in one arc */
/* Finer dashes are drawn as a plain line, so that their number is bounded. */
#define MAX_DASHES 4096

/* The angle between the points of a flattened arc. */
typedef struct ArcStep {
    int quarter_steps;
    float cosine, sine; /* of one step */
} ArcStep;

typedef struct Stroker {
    Raster *raster;
    float reach; /* half the width */
    Cap cap;
    ArcStep arc_step;
} Stroker;

Shape shape_path(const Path *path) { return (Shape){.kind = SHAPE_PATH, .path = path}; }

Shape shape_points(const Vec2 *points, int count, bool closed)
{
    return (Shape){.kind = SHAPE_POINTS, .points = {points, NULL, count, closed}};
}

Shape shape_circle(Vec2 centre, float radius)
{
    return shape_capsule(centre, radius, centre, radius);
}

Shape shape_capsule(Vec2 from, float from_radius, Vec2 to, float to_radius)
{
    return (Shape){.kind = SHAPE_CAPSULE,
                   .from = from,
                   .to = to,
                   .radius = maxf(from_radius, 0),
                   .to_radius = maxf(to_radius, 0)};
}

Shape shape_box(Box box, float corner_radius)
{
    Vec2 size = vec_sub(box.max, box.min);
    float radius = maxf(minf(corner_radius, minf(size.x, size.y) / 2), 0);
    return (Shape){.kind = SHAPE_BOX, .from = box.min, .to = box.max, .radius = radius};
}

Shape shape_stroked(Shape shape, float width)
{
    /* A width of 0 would mean a fill; this one draws nothing. */
    const float invisible = 1e-9f;
    shape.width = maxf(width, invisible);
    return shape;
}

Box shape_box_around(Shape shape)
{
    Box box = box_join(box_around(shape.from, 0), box_around(shape.to, 0));
    if (shape.kind == SHAPE_PATH) {
        box = shape.path->bounds;
    } else if (shape.kind == SHAPE_CAPSULE) {
        box = box_join(box_around(shape.from, shape.radius), box_around(shape.to, shape.to_radius));
    } else if (shape.kind == SHAPE_POINTS) {
        for (int i = 0; i < shape.points.count; i++) {
            Box point = box_around(shape.points.points[i], 0);
            box = i == 0 ? point : box_join(box, point);
        }
    }
    return box_grow(box, shape.width * (shape.cap == CAP_SQUARE ? 0.75f : 0.5f));
}

Box box_transformed(Box box, Transform transform)
{
    Vec2 corners[] = {box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}};
    Box moved = box_around(transform_point(transform, corners[0]), 0);
    for (int i = 1; i < COUNT_OF(corners); i++) {
        moved = box_join(moved, box_around(transform_point(transform, corners[i]), 0));
    }
    return moved;
}

float transform_stretch(Transform transform)
{
    return maxf(vec_length(transform.x), vec_length(transform.y));
}

Rect shape_area(Shape shape, Transform transform, int margin)
{
    Box box = box_transformed(shape_box_around(shape), transform);
    int left = floori(clampf(box.min.x, -FAR_PIXELS, FAR_PIXELS)) - margin;
    int top = floori(clampf(box.min.y, -FAR_PIXELS, FAR_PIXELS)) - margin;
    int right = ceili(clampf(box.max.x, -FAR_PIXELS, FAR_PIXELS)) + margin;
    int bottom = ceili(clampf(box.max.y, -FAR_PIXELS, FAR_PIXELS)) + margin;
    return (Rect){left, top, right - left, bottom - top};
}

static ArcStep arc_step_for(float radius, Transform transform)
{
    /* A chord over an angle a strays by r a² / 8. */
    float pixels = maxf(radius * transform_stretch(transform), 0);
    float steps = PI / 2 * sqrtf(pixels / (8 * ARC_TOLERANCE));
    int quarter_steps = ceili(clampf(steps, 2, MAX_QUARTER_STEPS));
    float degrees = 90 / (float)quarter_steps;
    return (ArcStep){quarter_steps, cos_deg(degrees), sin_deg(degrees)};
}

/* The points strictly between two unit directions, clockwise. Returns their number. */
static int arc_between(ArcStep arc_step, Vec2 centre, float radius, Vec2 from, Vec2 to, Vec2 *out)
{
    /* Rounding must not add a step that lands on the end, or hide that the end is near. */
    const float margin = 1e-5f;
    int count = 0;
    while (count < 4 * arc_step.quarter_steps && vec_dot(from, to) < arc_step.cosine - margin) {
        from = vec_along(vec_scale(from, arc_step.cosine), vec_right(from), arc_step.sine);
        out[count++] = vec_along(centre, from, radius);
    }
    return count;
}

static int arc_points(ArcStep arc_step, Vec2 centre, float radius, Vec2 from, Vec2 to, Vec2 *out)
{
    int count = 1;
    out[0] = vec_along(centre, from, radius);
    if (radius > 0) {
        count += arc_between(arc_step, centre, radius, from, to, out + 1);
        out[count++] = vec_along(centre, to, radius);
    }
    return count;
}

static int box_points(const Shape *shape, Transform transform, Vec2 *out)
{
    ArcStep arc_step = arc_step_for(shape->radius, transform);
    Box inner = box_grow((Box){shape->from, shape->to}, -shape->radius);
    Vec2 centres[] = {{inner.max.x, inner.min.y}, inner.max, {inner.min.x, inner.max.y}, inner.min};
    Vec2 direction = {0, -1};
    int count = 0;
    for (int i = 0; i < COUNT_OF(centres); i++) {
        Vec2 next = vec_right(direction);
        count += arc_points(arc_step, centres[i], shape->radius, direction, next, out + count);
        direction = next;
    }
    return count;
}

static int capsule_points(const Shape *shape, Transform transform, Vec2 *out)
{
    float widest = maxf(shape->radius, shape->to_radius);
    ArcStep arc_step = arc_step_for(widest, transform);
    Vec2 span = vec_sub(shape->to, shape->from);
    float taper = (shape->radius - shape->to_radius) / vec_length(span);
    /* Nearer to 1, the ends would leave less than a step of the smaller circle. */
    const float steepest = 0.9f;
    if (!(fabsf(taper) < steepest)) {
        Vec2 centre = shape->radius >= shape->to_radius ? shape->from : shape->to;
        int count = arc_points(arc_step, centre, widest, vec(0, -1), vec(0, 1), out);
        return count + arc_between(arc_step, centre, widest, vec(0, 1), vec(0, -1), out + count);
    }
    Vec2 along = vec_unit(span);
    float across = sqrtf(1 - taper * taper);
    Vec2 left = vec_along(vec_scale(along, taper), vec_right(along), -across);
    Vec2 right = vec_along(vec_scale(along, taper), vec_right(along), across);
    int count = arc_points(arc_step, shape->to, shape->to_radius, left, right, out);
    return count + arc_points(arc_step, shape->from, shape->radius, right, left, out + count);
}

static void fill_contour(Raster *raster, const Contour *contour)
{
    raster_break(raster);
    for (int i = 0; i < contour->count; i++) {
        raster_line(raster, contour->points[i]);
    }
}

static void stroke_arc(const Stroker *stroker, Vec2 centre, Vec2 from, Vec2 to)
{
    Vec2 points[MAX_ROUND_POINTS];
    int count = arc_points(stroker->arc_step, centre, stroker->reach, from, to, points);
    for (int i = 0; i < count; i++) {
        raster_line(stroker->raster, points[i]);
    }
}

static Vec2 left_of(Vec2 span) { return vec_scale(vec_right(vec_unit(span)), -1); }

/* Follows the left side of the stroke round a corner. */
static void stroke_join(const Stroker *stroker, Vec2 before, Vec2 corner, Vec2 after)
{
    Vec2 in = vec_sub(corner, before);
    Vec2 out = vec_sub(after, corner);
    Vec2 from = left_of(in);
    Vec2 to = left_of(out);
    float turn = vec_cross(from, to);
    float closeness = 1 + vec_dot(from, to);
    bool gentle = closeness > 1 + stroker->arc_step.cosine;
    float room = sqrtf(minf(vec_dot(in, in), vec_dot(out, out))) / 2;
    if (turn >= 0 && !gentle) {
        stroke_arc(stroker, corner, from, to);
    } else if (gentle || stroker->reach * -turn < room * closeness) {
        raster_line(stroker->raster,
                    vec_along(corner, vec_add(from, to), stroker->reach / closeness));
    } else {
        /* The sides do not meet. Going by the corner makes a loop that the stroke covers. */
        raster_line(stroker->raster, vec_along(corner, from, stroker->reach));
        raster_line(stroker->raster, corner);
        raster_line(stroker->raster, vec_along(corner, to, stroker->reach));
    }
}

/* From the left side to the right, round an end that faces along a unit direction. */
static void stroke_cap(const Stroker *stroker, Vec2 end, Vec2 direction)
{
    Vec2 right = vec_right(direction);
    if (stroker->cap == CAP_ROUND) {
        stroke_arc(stroker, end, vec_scale(right, -1), right);
        return;
    }
    Vec2 tip = vec_along(end, direction, stroker->cap == CAP_SQUARE ? stroker->reach : 0);
    raster_line(stroker->raster, vec_along(tip, right, -stroker->reach));
    raster_line(stroker->raster, vec_along(tip, right, stroker->reach));
}

/* Neighbouring points must differ. */
static void stroke_open(const Stroker *stroker, const Vec2 *points, int count)
{
    Vec2 backward = count > 1 ? vec_unit(vec_sub(points[0], points[1])) : vec(-1, 0);
    Vec2 forward = count > 1 ? vec_unit(vec_sub(points[count - 1], points[count - 2])) : vec(1, 0);
    raster_break(stroker->raster);
    for (int i = 1; i < count - 1; i++) {
        stroke_join(stroker, points[i - 1], points[i], points[i + 1]);
    }
    stroke_cap(stroker, points[count - 1], forward);
    for (int i = count - 2; i > 0; i--) {
        stroke_join(stroker, points[i + 1], points[i], points[i - 1]);
    }
    stroke_cap(stroker, points[0], backward);
}

static void stroke_closed(const Stroker *stroker, const Vec2 *points, int count)
{
    raster_break(stroker->raster);
    for (int i = 0; i < count; i++) {
        stroke_join(stroker, points[(i + count - 1) % count], points[i], points[(i + 1) % count]);
    }
    raster_break(stroker->raster);
    for (int i = count - 1; i >= 0; i--) {
        stroke_join(stroker, points[(i + 1) % count], points[i], points[(i + count - 1) % count]);
    }
}

static bool apart(Vec2 a, Vec2 b)
{
    const float least = 1e-4f;
    return fabsf(a.x - b.x) > least || fabsf(a.y - b.y) > least;
}

static int append_point(Vec2 *points, int count, Vec2 point)
{
    if (count == 0 || apart(points[count - 1], point)) {
        points[count++] = point;
    }
    return count;
}

/* The buffer has room for two points more than the contour. */
static void stroke_dashes(const Stroker *stroker, const Contour *contour, float dash, float gap,
                          Vec2 *buffer)
{
    int count = append_point(buffer, 0, contour->points[0]);
    float next = dash; /* the distance from the edge's start to where the pen lifts or falls */
    for (int edge = 0; edge < contour_edges(contour); edge++) {
        Vec2 from = contour->points[edge];
        Vec2 to = contour_edge_end(contour, edge);
        float length = vec_distance(from, to);
        while (next < length) {
            bool ends = count > 0;
            count = append_point(buffer, count, vec_lerp(from, to, next / length));
            if (ends) {
                stroke_open(stroker, buffer, count);
                count = 0;
            }
            next += ends ? gap : dash;
        }
        next -= length;
        count = count > 0 ? append_point(buffer, count, to) : 0;
    }
    if (count > 1) {
        stroke_open(stroker, buffer, count);
    }
}

static void stroke_contour(const Stroker *stroker, const Shape *shape, const Contour *contour)
{
    Vec2 *buffer = contour->count > 0 ? memory_alloc((contour->count + 2) * sizeof(Vec2)) : NULL;
    if (!buffer) {
        return;
    }
    float period = shape->dash + shape->gap;
    float dashes = shape->dash > 0 && shape->gap > 0 ? contour_length(contour) / period : 0;
    if (dashes > 0 && dashes < MAX_DASHES) {
        /* A loop holds a whole number of dashes, so that it has no seam. */
        float stretch = contour->closed ? dashes / (float)maxi(1, roundi(dashes)) : 1;
        stroke_dashes(stroker, contour, shape->dash * stretch, shape->gap * stretch, buffer);
    } else {
        int count = 0;
        for (int i = 0; i < contour->count; i++) {
            count = append_point(buffer, count, contour->points[i]);
        }
        bool loops = contour->closed && count > 2;
        if (loops && !apart(buffer[0], buffer[count - 1])) {
            count--;
        }
        (loops ? stroke_closed : stroke_open)(stroker, buffer, count);
    }
    memory_free(buffer);
}

void shape_scan(Shape shape, Transform transform, Rect window, SpanSink *sink, void *context)
{
    Raster raster = {.window = rect_overlap(window, shape_area(shape, transform, 1)),
                     .transform = transform,
                     .even_odd = shape.even_odd && shape.width == 0};
    if (rect_empty(raster.window)) {
        return;
    }
    Vec2 points[4 * MAX_ROUND_POINTS];
    Contour outline = shape.points;
    if (shape.kind == SHAPE_BOX) {
        outline = (Contour){points, NULL, box_points(&shape, transform, points), true};
    } else if (shape.kind == SHAPE_CAPSULE) {
        outline = (Contour){points, NULL, capsule_points(&shape, transform, points), true};
    }
    const Contour *contours = shape.kind == SHAPE_PATH ? shape.path->contours : &outline;
    int count = shape.kind == SHAPE_PATH ? shape.path->count : 1;
    if (shape.width > 0) {
        float reach = shape.width / 2;
        Stroker stroker = {&raster, reach, shape.cap, arc_step_for(reach, transform)};
        for (int i = 0; i < count; i++) {
            stroke_contour(&stroker, &shape, &contours[i]);
        }
    } else {
        for (int i = 0; i < count; i++) {
            fill_contour(&raster, &contours[i]);
        }
    }
    raster_finish(&raster, sink, context);
}
