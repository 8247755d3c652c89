/* Flattens curves into segments short enough for smooth rolling and for enlarged art. */
#include "base/pen.h"

#include "base/maths.h"
#include "base/memory.h"

#define TOLERANCE 0.04f
#define GREATEST_TURN 7.5f
/* Closer points are merged, because a shorter edge has no reliable direction. */
#define SAME_POINT 0.002f
#define MOST_PIECES 512

struct PenPoint {
    Vec2 at;
    bool starts, closes; /* both are set only on a contour's first point */
    bool curved;         /* it lies on a curve, ends included */
};

static void add_point(Pen *pen, Vec2 written, bool curved)
{
    Vec2 at = transform_point(pen->transform, written);
    if (!(fabsf(at.x) <= PEN_REACH && fabsf(at.y) <= PEN_REACH)) {
        pen->fault = "coordinates within 100,000";
    }
    if (pen->fault) {
        return;
    }
    if (pen->count > pen->first && vec_distance(pen->points[pen->count - 1].at, at) < SAME_POINT) {
        pen->points[pen->count - 1].curved |= curved;
        return;
    }
    if (pen->count == pen->capacity) {
        int capacity = maxi(64, pen->capacity * 2);
        PenPoint *points = capacity <= PEN_MAX_POINTS
                               ? memory_resize(pen->points, (size_t)capacity * sizeof *points)
                               : NULL;
        if (!points) {
            pen->fault = "a path of at most 65,536 points";
            return;
        }
        pen->points = points;
        pen->capacity = capacity;
    }
    pen->points[pen->count] =
        (PenPoint){.at = at, .starts = pen->count == pen->first, .curved = curved};
    pen->count++;
}

/* A lone point draws nothing. */
static void end_contour(Pen *pen)
{
    if (pen->count == pen->first + 1) {
        pen->count--;
    }
    pen->first = pen->count;
}

void pen_move(Pen *pen, Vec2 to)
{
    end_contour(pen);
    pen->at = pen->start = to;
}

static void draw_to(Pen *pen, Vec2 to, bool curved)
{
    add_point(pen, pen->at, curved);
    add_point(pen, to, curved);
    pen->at = to;
}

void pen_line(Pen *pen, Vec2 to) { draw_to(pen, to, false); }

static float pen_scale(const Pen *pen)
{
    return maxf(vec_length(pen->transform.x), vec_length(pen->transform.y));
}

static int piece_count(float wanted) { return ceili(clampf(wanted, 1, MOST_PIECES)); }

static float turn_between(Vec2 a, Vec2 b)
{
    return fabsf(atan2_deg(vec_cross(a, b), vec_dot(a, b)));
}

void pen_cubic(Pen *pen, Vec2 first, Vec2 second, Vec2 to)
{
    Vec2 from = pen->at;
    Vec2 a = vec_sub(first, from);
    Vec2 b = vec_sub(second, first);
    Vec2 c = vec_sub(to, second);
    /* Wang's bound on the distance between a cubic and its chords. */
    float bend = maxf(vec_distance(a, b), vec_distance(b, c)) * pen_scale(pen);
    float turn = maxf(turn_between(a, b) + turn_between(b, c), turn_between(a, c));
    int pieces = piece_count(maxf(sqrtf(0.75f * bend / TOLERANCE), turn / GREATEST_TURN));
    for (int i = 1; i < pieces; i++) {
        float t = (float)i / (float)pieces;
        Vec2 middle = vec_lerp(first, second, t);
        Vec2 near = vec_lerp(vec_lerp(from, first, t), middle, t);
        Vec2 far = vec_lerp(middle, vec_lerp(second, to, t), t);
        draw_to(pen, vec_lerp(near, far, t), true);
    }
    draw_to(pen, to, true);
}

void pen_arc(Pen *pen, Vec2 radii, float rotation, bool large, bool clockwise, Vec2 to)
{
    radii = vec(fabsf(radii.x), fabsf(radii.y));
    if (minf(radii.x, radii.y) < SAME_POINT || vec_distance(pen->at, to) < SAME_POINT) {
        pen_line(pen, to);
        return;
    }
    /* Work where the ellipse is the unit circle, with the chord's middle as the origin. */
    Vec2 half = vec_turn(vec_scale(vec_sub(to, pen->at), 0.5f), -rotation);
    half = vec(half.x / radii.x, half.y / radii.y);
    float reach = vec_length(half);
    if (reach > 1) {
        radii = vec_scale(radii, reach);
        half = vec_scale(half, 1 / reach);
        reach = 1;
    }
    float rise = sqrtf(1 - reach * reach);
    Vec2 centre = vec_scale(vec_right(vec_unit(half)), large != clockwise ? rise : -rise);
    float sweep = 2 * atan2_deg(reach, rise);
    sweep = large ? 360 - sweep : sweep;

    float radius = maxf(radii.x, radii.y) * pen_scale(pen);
    float step = minf(GREATEST_TURN, sqrtf(8 * TOLERANCE / radius) / RADIANS_PER_DEGREE);
    int pieces = piece_count(sweep / step);
    Vec2 middle = vec_lerp(pen->at, to, 0.5f);
    Vec2 spoke = vec_sub(vec_scale(half, -1), centre);
    for (int i = 1; i < pieces; i++) {
        float angle = sweep * (float)i / (float)pieces;
        Vec2 unit = vec_add(centre, vec_turn(spoke, clockwise ? angle : -angle));
        Vec2 offset = vec_turn(vec(unit.x * radii.x, unit.y * radii.y), rotation);
        draw_to(pen, vec_add(middle, offset), true);
    }
    draw_to(pen, to, true);
}

void pen_close(Pen *pen)
{
    if (pen->count > pen->first + 2) {
        PenPoint *first = &pen->points[pen->first];
        const PenPoint *last = &pen->points[pen->count - 1];
        if (vec_distance(first->at, last->at) < SAME_POINT) {
            first->curved |= last->curved;
            pen->count--;
        }
        first->closes = pen->count > pen->first + 2;
    }
    pen_move(pen, pen->start);
}

/* Whether a curve passes through the point without a corner. */
static bool is_smooth(const Contour *contour, int index)
{
    /* The cosine of 20°: a cubic's turning is not spread evenly over its pieces. */
    const float straight_enough = 0.94f;
    if (!contour->closed && (index == 0 || index == contour->count - 1)) {
        return false;
    }
    Vec2 at = contour->points[index];
    Vec2 in = vec_sub(at, contour->points[(index + contour->count - 1) % contour->count]);
    Vec2 out = vec_sub(contour_edge_end(contour, index), at);
    return vec_dot(vec_unit(in), vec_unit(out)) > straight_enough;
}

static bool copy_out(const Pen *pen, Arena *arena, Path *out)
{
    int count = 0;
    for (int i = 0; i < pen->count; i++) {
        count += pen->points[i].starts;
    }
    Contour *contours = arena_take(arena, (size_t)count, sizeof *contours);
    Vec2 *points = arena_take(arena, (size_t)pen->count, sizeof *points);
    bool *smooth = arena_take(arena, (size_t)pen->count, sizeof *smooth);
    if (!contours || !points || !smooth) {
        return false;
    }
    *out = (Path){contours, count, box_around(pen->points[0].at, 0)};
    for (int c = 0, first = 0; c < count; first += contours[c++].count) {
        Contour *contour = &contours[c];
        *contour = (Contour){points + first, smooth + first, 0, pen->points[first].closes};
        for (int i = first; i < pen->count && (i == first || !pen->points[i].starts); i++) {
            points[i] = pen->points[i].at;
            out->bounds = box_join(out->bounds, box_around(points[i], 0));
            contour->count++;
        }
        for (int i = 0; i < contour->count; i++) {
            smooth[first + i] = pen->points[first + i].curved && is_smooth(contour, i);
        }
    }
    return true;
}

bool pen_finish(Pen *pen, Arena *arena, Path *out)
{
    end_contour(pen);
    *out = (Path){0};
    if (!pen->fault && pen->count == 0) {
        pen->fault = "a path that draws a line";
    }
    if (!pen->fault && !copy_out(pen, arena, out)) {
        pen->fault = "a table that fits in memory";
    }
    memory_free(pen->points);
    pen->points = NULL;
    return !pen->fault;
}
