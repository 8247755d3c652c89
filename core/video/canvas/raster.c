/* Exact-area scan conversion. Each edge adds, to the cells of a row that it crosses, the change in
 * coverage from one pixel to the next; a running sum then gives the coverage. Only cells that were
 * touched are visited, so the cost follows a shape's outline and not its bounds. */
#include "video/canvas/raster.h"

#include <string.h>

#include "base/memory.h"

#define END (-1)
#define FIRST_CAPACITY 64
#define MAX_EDGES (1 << 20)
#define WORD_BITS 32
/* An edge flatter than this covers nothing that shows, and its slope could overflow. */
#define LEAST_HEIGHT 1e-4f
/* Shorter solid runs are merged with their neighbours, which is cheaper than another call. */
#define SHORTEST_SOLID 12

typedef struct Row {
    float *change;
    uint32_t *touched; /* a bit for each cell */
    uint8_t *cover;
    int width;
    int first, last; /* touched cells */
    int x, y;        /* of its first pixel, on the plane */
    bool even_odd;
    SpanSink *sink;
    void *context;
} Row;

static void keep_edge(Raster *raster, Vec2 top, Vec2 bottom, float winding)
{
    float height = bottom.y - top.y;
    if (height < LEAST_HEIGHT || raster->failed) {
        return;
    }
    if (raster->count == raster->capacity) {
        int capacity = maxi(FIRST_CAPACITY, raster->capacity * 4);
        Edge *edges =
            capacity <= MAX_EDGES ? memory_resize(raster->edges, capacity * sizeof(Edge)) : NULL;
        if (!edges) {
            raster->failed = true;
            return;
        }
        raster->edges = edges;
        raster->capacity = capacity;
    }
    raster->edges[raster->count++] =
        (Edge){top.x, (bottom.x - top.x) / height, top.y, bottom.y, winding, END};
}

/* Parts of an edge that are left or right of the window are projected on to that side. */
static void keep_between_sides(Raster *raster, Vec2 top, Vec2 bottom, float winding)
{
    float width = (float)raster->window.width;
    Vec2 enters = {clampf(top.x, 0, width), top.y};
    Vec2 leaves = {clampf(bottom.x, 0, width), bottom.y};
    if (enters.x != leaves.x && (enters.x != top.x || leaves.x != bottom.x)) {
        float fall = (bottom.y - top.y) / (bottom.x - top.x);
        enters.y = clampf(top.y + (enters.x - top.x) * fall, top.y, bottom.y);
        leaves.y = clampf(top.y + (leaves.x - top.x) * fall, enters.y, bottom.y);
        keep_edge(raster, vec(enters.x, top.y), enters, winding);
        keep_edge(raster, leaves, vec(leaves.x, bottom.y), winding);
    }
    keep_edge(raster, enters, leaves, winding);
}

static void add_edge(Raster *raster, Vec2 from, Vec2 to)
{
    bool down = to.y > from.y;
    Vec2 top = down ? from : to;
    Vec2 bottom = down ? to : from;
    float height = (float)raster->window.height;
    if (bottom.y <= 0 || top.y >= height || bottom.y - top.y < LEAST_HEIGHT) {
        return;
    }
    if (top.y < 0 || bottom.y > height) {
        float slope = (bottom.x - top.x) / (bottom.y - top.y);
        if (top.y < 0) {
            top = vec(top.x - top.y * slope, 0);
        }
        if (bottom.y > height) {
            bottom = vec(top.x + (height - top.y) * slope, height);
        }
    }
    keep_between_sides(raster, top, bottom, down ? 1 : -1);
}

static Vec2 in_window(const Raster *raster, Vec2 point)
{
    Vec2 p = transform_point(raster->transform, point);
    return vec(clampf(p.x - (float)raster->window.x, -FAR_PIXELS, FAR_PIXELS),
               clampf(p.y - (float)raster->window.y, -FAR_PIXELS, FAR_PIXELS));
}

void raster_break(Raster *raster)
{
    if (raster->drawing) {
        add_edge(raster, raster->pen, raster->start);
    }
    raster->drawing = false;
}

void raster_line(Raster *raster, Vec2 point)
{
    Vec2 to = in_window(raster, point);
    if (raster->drawing) {
        add_edge(raster, raster->pen, to);
    } else {
        raster->start = to;
    }
    raster->drawing = true;
    raster->pen = to;
}

static inline void touch(Row *row, int cell)
{
    row->touched[(unsigned)cell / WORD_BITS] |= 1U << ((unsigned)cell % WORD_BITS);
}

/* A piece of edge that stays in one cell, and on average lies that far into it. */
static inline void add_piece(Row *row, int cell, float height, float inset)
{
    row->change[cell] += height - height * inset;
    row->change[cell + 1] += height * inset;
    touch(row, cell);
    touch(row, cell + 1);
}

static void cross_row(Row *row, const Edge *edge, float y)
{
    float top = maxf(edge->top, y);
    float bottom = minf(edge->bottom, y + 1);
    float enters = edge->x + (top - edge->top) * edge->slope;
    float leaves = edge->x + (bottom - edge->top) * edge->slope;
    float left = clampf(minf(enters, leaves), 0, (float)row->width);
    float right = clampf(maxf(enters, leaves), 0, (float)row->width);
    float height = (bottom - top) * edge->winding;
    int first = (int)left;
    int last = (int)right;
    row->first = mini(row->first, first);
    row->last = maxi(row->last, last + 1);
    if (first == last) {
        add_piece(row, first, height, (left + right) / 2 - (float)first);
        return;
    }
    float per_cell = height / (right - left);
    float head = (float)(first + 1) - left;
    float tail = right - (float)last;
    add_piece(row, first, per_cell * head, 1 - head / 2);
    for (int cell = first + 1; cell < last; cell++) {
        add_piece(row, cell, per_cell, 0.5f);
    }
    add_piece(row, last, per_cell * tail, tail / 2);
}

static void emit(const Row *row, int from, int to, bool solid)
{
    to = mini(to, row->width);
    if (to > from) {
        row->sink(row->context, row->x + from, row->y, to - from, solid ? NULL : row->cover + from);
    }
}

/* The share of a pixel that is filled, given its mean winding number. */
static inline float coverage_of(const Row *row, float winding)
{
    float turns = fabsf(winding);
    return row->even_odd ? fabsf(turns - 2 * (float)roundi(turns / 2)) : minf(turns, 1);
}

/* Hands over the row's coverage and leaves its cells clear. */
static void sweep_row(Row *row)
{
    float sum = 0;
    uint8_t level = 0;
    int start = row->first; /* of the run not yet handed over */
    int end = row->first;
    for (int word = row->first / WORD_BITS; word <= row->last / WORD_BITS; word++) {
        for (uint32_t bits = row->touched[word]; bits; bits &= bits - 1) {
            int cell = word * WORD_BITS + __builtin_ctz(bits);
            if (cell > end && (level == 0 || (level == 255 && cell - end >= SHORTEST_SOLID))) {
                emit(row, start, end, false);
                emit(row, end, level ? cell : end, true);
                start = cell;
            } else if (cell > end) {
                memset(row->cover + end, level, cell - end);
            }
            sum += row->change[cell];
            row->change[cell] = 0;
            level = (uint8_t)(coverage_of(row, sum) * 255 + 0.5f);
            row->cover[cell] = level;
            end = cell + 1;
        }
        row->touched[word] = 0;
    }
    emit(row, start, end, false);
}

/* starts holds, for each row from the top one, the first of the edges that begin on it. */
static void scan_rows(Raster *raster, Row *row, const int *starts, int top, int bottom)
{
    Edge *edges = raster->edges;
    int active = END;
    for (int y = top; y < bottom; y++) {
        for (int index = starts[y - top], next; index != END; index = next) {
            next = edges[index].next;
            edges[index].next = active;
            active = index;
        }
        row->first = row->width + 1;
        row->last = 0;
        row->y = raster->window.y + y;
        for (int *link = &active; *link != END;) {
            Edge *edge = &edges[*link];
            cross_row(row, edge, (float)y);
            if (edge->bottom <= (float)(y + 1)) {
                *link = edge->next;
            } else {
                link = &edge->next;
            }
        }
        if (row->last > 0) {
            sweep_row(row);
        }
    }
}

static void scan(Raster *raster, SpanSink *sink, void *context)
{
    int top = raster->window.height;
    int bottom = 0;
    for (int i = 0; i < raster->count; i++) {
        top = mini(top, (int)raster->edges[i].top);
        bottom = maxi(bottom, ceili(raster->edges[i].bottom));
    }
    size_t rows = (size_t)(bottom - top);
    size_t cells = (size_t)raster->window.width + 2;
    size_t words = cells / WORD_BITS + 1;
    int *starts = memory_zeroed(1, rows * sizeof(int) + words * sizeof(uint32_t) +
                                       cells * (sizeof(float) + 1));
    if (!starts) {
        return;
    }
    Row row = {.width = raster->window.width,
               .x = raster->window.x,
               .even_odd = raster->even_odd,
               .sink = sink,
               .context = context};
    row.touched = (uint32_t *)(starts + rows);
    row.change = (float *)(row.touched + words);
    row.cover = (uint8_t *)(row.change + cells);
    for (size_t y = 0; y < rows; y++) {
        starts[y] = END;
    }
    for (int i = 0; i < raster->count; i++) {
        int *start = &starts[(int)raster->edges[i].top - top];
        raster->edges[i].next = *start;
        *start = i;
    }
    scan_rows(raster, &row, starts, top, bottom);
    memory_free(starts);
}

void raster_finish(Raster *raster, SpanSink *sink, void *context)
{
    raster_break(raster);
    if (raster->count > 0 && !raster->failed) {
        scan(raster, sink, context);
    }
    memory_free(raster->edges);
    *raster = (Raster){0};
}
