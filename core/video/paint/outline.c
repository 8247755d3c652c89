/* Measures distance fields, visiting only the pixels that are near each edge. */
#include "video/paint/outline.h"

#include <string.h>

#include "base/memory.h"

#define MAX_EDGES 65535
/* A slanting edge is measured in pieces this many pixels long, each within its own small box. */
#define PIECE_LENGTH 24.0f
/* Pixels. Whatever lies further out is brought in to here, so that every sum fits an int. */
#define FAR_AWAY 30000.0f

static Vec2 to_pixels(Transform transform, Vec2 p)
{
    Vec2 q = transform_point(transform, p);
    return vec(clampf(q.x, -FAR_AWAY, FAR_AWAY), clampf(q.y, -FAR_AWAY, FAR_AWAY));
}

static float add_edge(Outline *outline, Vec2 from, Vec2 to, float along, float radius, float end)
{
    if (outline->edge_count == outline->edge_capacity) {
        int capacity = mini(2 * outline->edge_capacity + 256, MAX_EDGES);
        OutlineEdge *edges = capacity > outline->edge_capacity
                                 ? memory_resize(outline->edges, (size_t)capacity * sizeof *edges)
                                 : NULL;
        if (edges == NULL) {
            return along;
        }
        outline->edges = edges;
        outline->edge_capacity = capacity;
    }
    float length = vec_distance(from, to);
    bool is_point = length < 1e-3f;
    outline->edges[outline->edge_count++] = (OutlineEdge){
        .from = from,
        .direction = is_point ? vec(1, 0) : vec_scale(vec_sub(to, from), 1 / length),
        .length = is_point ? 0 : length,
        .along = along,
        .radius = minf(radius, FAR_AWAY),
        .taper = is_point ? 0 : (minf(end, FAR_AWAY) - minf(radius, FAR_AWAY)) / length};
    return along + length;
}

static void add_contour(Outline *outline, Transform transform, const Contour *contour, float radius)
{
    bool closed = contour->closed || outline->filled || contour->count == 1;
    float along = 0;
    for (int i = 0; i < (closed ? contour->count : contour->count - 1); i++) {
        along = add_edge(outline, to_pixels(transform, contour->points[i]),
                         to_pixels(transform, contour_edge_end(contour, i)), along, radius, radius);
    }
}

static void add_box(Outline *outline, Transform transform, Shape shape, float scale)
{
    Vec2 size = vec_sub(shape.to, shape.from);
    float radius = clampf(shape.radius, 0, minf(size.x, size.y) / 2);
    Box core = box_grow((Box){shape.from, shape.to}, -radius);
    Vec2 corners[] = {core.min, {core.max.x, core.min.y}, core.max, {core.min.x, core.max.y}};
    add_contour(outline, transform, &(Contour){.points = corners, .count = 4, .closed = true},
                radius * scale);
}

static void add_shape(Outline *outline, Transform transform, Shape shape)
{
    float scale = vec_length(transform.x);
    float half_width = shape.width * scale / 2;
    outline->edge_count = 0;
    outline->filled = shape.kind == SHAPE_BOX || (shape.kind != SHAPE_CAPSULE && shape.width <= 0);
    if (shape.kind == SHAPE_CAPSULE) {
        add_edge(outline, to_pixels(transform, shape.from), to_pixels(transform, shape.to), 0,
                 shape.radius * scale, shape.to_radius * scale);
    } else if (shape.kind == SHAPE_BOX) {
        add_box(outline, transform, shape, scale);
    } else if (shape.kind == SHAPE_POINTS) {
        add_contour(outline, transform, &shape.points, half_width);
    } else {
        for (int i = 0; i < shape.path->count; i++) {
            add_contour(outline, transform, &shape.path->contours[i], half_width);
        }
    }
}

static float edge_max_radius(const OutlineEdge *edge)
{
    return maxf(edge->radius, edge->radius + edge->taper * edge->length);
}

/* Round the part of an edge between two distances from its start. */
static Box edge_box(const OutlineEdge *edge, float start, float end, float reach)
{
    float margin = edge_max_radius(edge) + reach;
    return box_join(box_around(vec_along(edge->from, edge->direction, start), margin),
                    box_around(vec_along(edge->from, edge->direction, end), margin));
}

static bool make_room(Outline *outline, size_t pixels)
{
    if (pixels > outline->capacity) {
        memory_free(outline->distances);
        outline->distances =
            memory_alloc(pixels * (sizeof(float) + sizeof(int32_t) + sizeof(int8_t)));
        outline->capacity = outline->distances != NULL ? pixels : 0;
    }
    if (outline->distances == NULL) {
        return false;
    }
    outline->nearest = (int32_t *)(outline->distances + pixels);
    outline->windings = (int8_t *)(outline->nearest + pixels);
    return true;
}

/* Keeps the least squared distance to a line that has no thickness. */
static void measure_edge(Outline *outline, int index, Rect part)
{
    OutlineEdge edge = outline->edges[index];
    int left = part.x - (part.x - outline->area.x) % LANES_32;
    int width = part.x + part.width - left;
    F32x4 offset_x = (float)left + 0.5f - edge.from.x + F32X4_INDICES;
    F32x4 edge_index = (F32x4)((I32x4){0} + index);
    for (int y = part.y; y < part.y + part.height; y++) {
        size_t start = outline_index(outline, left, y);
        float *squares = outline->distances + start;
        float *nearest = (float *)(void *)(outline->nearest + start);
        float offset_y = (float)y + 0.5f - edge.from.y;
        F32x4 ahead = offset_x * edge.direction.x + offset_y * edge.direction.y;
        F32x4 aside = offset_y * edge.direction.x - offset_x * edge.direction.y;
        for (int i = 0; i < width; i += LANES_32) {
            F32x4 beyond = ahead - f32x4_clamp(ahead, 0, edge.length);
            F32x4 square = beyond * beyond + aside * aside;
            F32x4 least = f32x4_load(squares + i);
            f32x4_store(squares + i, f32x4_min(square, least));
            f32x4_store(nearest + i,
                        f32x4_select(square < least, edge_index, f32x4_load(nearest + i)));
            ahead += LANES_32 * edge.direction.x;
            aside -= LANES_32 * edge.direction.y;
        }
    }
}

/* Marks where the edge crosses each row, for the non-zero rule. */
static void wind_edge(Outline *outline, int index)
{
    const OutlineEdge *edge = &outline->edges[index];
    /* The next edge's start, so that the two agree exactly on which rows they meet. */
    int next = index + 1;
    if (next == outline->edge_count || outline->edges[next].along == 0) {
        for (next = index; next > 0 && outline->edges[next].along > 0; next--) {
        }
    }
    Vec2 from = edge->from;
    Vec2 to = outline->edges[next].from;
    Rect area = outline->area;
    int top = maxi(ceili(minf(from.y, to.y) - 0.5f), area.y);
    int bottom = mini(ceili(maxf(from.y, to.y) - 0.5f), area.y + area.height);
    for (int y = top; y < bottom; y++) {
        float share = clampf(((float)y + 0.5f - from.y) / (to.y - from.y), 0, 1);
        int x = maxi(ceili(lerpf(from.x, to.x, share) - 0.5f), area.x);
        if (x < area.x + area.width) {
            int8_t *winding = &outline->windings[outline_index(outline, x, y)];
            *winding = (int8_t)clampi(*winding + (to.y > from.y ? 1 : -1), INT8_MIN, INT8_MAX);
        }
    }
}

/* Only a capsule tapers, and it has one edge. */
static F32x4 radii_near(const OutlineEdge *edge, int x, int y)
{
    F32x4 ahead = ((float)x + 0.5f - edge->from.x + F32X4_INDICES) * edge->direction.x +
                  ((float)y + 0.5f - edge->from.y) * edge->direction.y;
    return edge->radius + edge->taper * f32x4_clamp(ahead, 0, edge->length);
}

/* 1 outside and -1 inside, for the next four pixels of a row. */
static F32x4 sides_of(const int8_t *crossings, int *winding)
{
    uint32_t any;
    memcpy(&any, crossings, sizeof any);
    F32x4 sides = f32x4_of(*winding != 0 ? -1 : 1);
    for (int i = 0; any != 0 && i < LANES_32; i++) {
        *winding += crossings[i];
        sides[i] = *winding != 0 ? -1 : 1;
    }
    return sides;
}

/* Turns squares into signed distances from the shape's surface. */
static void finish_distances(Outline *outline, float unreached)
{
    Rect area = outline->area;
    OutlineEdge first = outline->edges[0];
    float reach = outline->reach;
    for (int y = area.y; y < area.y + area.height; y++) {
        size_t start = outline_index(outline, area.x, y);
        float *distances = outline->distances + start;
        const int8_t *crossings = outline->windings + start;
        int winding = 0;
        for (int i = 0; i < area.width; i += LANES_32) {
            F32x4 sides = sides_of(crossings + i, &winding);
            F32x4 squares = f32x4_load(distances + i);
            I32x4 reached = squares < unreached;
            F32x4 distance =
                f32x4_min(sides * reach * 2 - first.radius * (1 - sides), f32x4_of(reach));
            if (i32x4_any(reached)) {
                F32x4 radii =
                    first.taper != 0 ? radii_near(&first, area.x + i, y) : f32x4_of(first.radius);
                F32x4 measured = f32x4_min(sides * f32x4_sqrt(squares) - radii, f32x4_of(reach));
                distance = f32x4_select(reached, measured, distance);
            }
            f32x4_store(distances + i, distance);
        }
        for (int i = area.width; i < outline->pitch; i++) {
            distances[i] = reach;
        }
    }
}

static bool measure_edges(Outline *outline, int64_t *budget)
{
    for (int i = 0; i<outline->edge_count && * budget> 0; i++) {
        const OutlineEdge *edge = &outline->edges[i];
        float slant = minf(fabsf(edge->direction.x), fabsf(edge->direction.y)) * edge->length;
        int pieces = 1 + (int)(slant / (PIECE_LENGTH + edge_max_radius(edge) + outline->reach));
        float step = edge->length / (float)pieces;
        for (int piece = 0; piece < pieces; piece++) {
            Box box =
                edge_box(edge, (float)piece * step, (float)(piece + 1) * step, outline->reach);
            Rect part = rect_overlap(rect_covering(box), outline->area);
            *budget -= 1 + part.width * part.height / 4;
            if (!rect_empty(part)) {
                measure_edge(outline, i, part);
            }
        }
        if (outline->filled) {
            wind_edge(outline, i);
        }
    }
    return *budget > 0;
}

void outline_measure(Outline *outline, Rect within, Transform transform, Shape shape, float reach,
                     int64_t *budget)
{
    outline->area = (Rect){0};
    outline->reach = clampf(reach, 1, FAR_AWAY);
    if (*budget <= 0) {
        return;
    }
    add_shape(outline, transform, shape);
    if (outline->edge_count == 0) {
        return;
    }
    /* A pixel more than the reach, so that the area's own edge is always out of reach. */
    Box bounds = edge_box(outline->edges, 0, 0, 0);
    for (int i = 0; i < outline->edge_count; i++) {
        const OutlineEdge *edge = &outline->edges[i];
        bounds = box_join(bounds, edge_box(edge, 0, edge->length, outline->reach + 1));
    }
    Rect area = rect_overlap(rect_covering(bounds), within);
    int slack = rect_empty(area) ? 0 : (area.x - within.x) % LANES_32;
    area.x -= slack;
    area.width += slack;
    outline->pitch = (area.width + LANES_32 - 1) / LANES_32 * LANES_32;
    size_t pixels = (size_t)outline->pitch * (size_t)area.height;
    *budget -= (int64_t)pixels + outline->edge_count;
    if (pixels == 0 || !make_room(outline, pixels)) {
        return;
    }
    outline->area = area;
    float furthest = outline->reach + edge_max_radius(outline->edges);
    for (size_t i = 0; i < pixels; i += LANES_32) {
        f32x4_store(outline->distances + i, f32x4_of(furthest * furthest));
    }
    memset(outline->nearest, 0, pixels * (sizeof(int32_t) + sizeof(int8_t)));
    if (measure_edges(outline, budget)) {
        finish_distances(outline, furthest * furthest);
    } else {
        outline->area = (Rect){0};
    }
}

void outline_trim(Outline *outline, float from, float to)
{
    Rect area = outline->area;
    F32x4 reach = f32x4_of(outline->reach);
    for (int y = area.y; y < area.y + area.height; y++) {
        float *row = outline->distances + outline_index(outline, area.x, y);
        for (int i = 0; i < area.width; i += LANES_32) {
            F32x4 distances = f32x4_load(row + i);
            if (i32x4_any(distances < reach)) {
                F32x4 along = outline_normals(outline, area.x + i, y).along;
                f32x4_store(row + i,
                            f32x4_select((along >= from) & (along < to), distances, reach));
            }
        }
    }
}

void outline_free(Outline *outline)
{
    memory_free(outline->distances);
    memory_free(outline->edges);
    *outline = (Outline){0};
}
