/* Builds the spatial index in two passes: count each cell's items, then file them. */
#include "physics/grid.h"

#include "table/table.h"

#define MAX_CELLS 131072
/* Bounds the time and the memory that indexing takes. */
#define MAX_VISITS 4000000
/* In cells, each with a small margin for rounding. */
#define HALF_CELL 0.501f
#define HALF_DIAGONAL 0.71f

typedef struct GridPass {
    const Grid *grid;
    uint32_t *cursors; /* for each cell */
    uint32_t *items;   /* NULL while counting */
    int visits;
} GridPass;

static int cell_of(float coordinate, float cells_per_unit, int count)
{
    return (int)clampf(coordinate * cells_per_unit, 0, (float)(count - 1));
}

/* The least and greatest x of the part of a footprint's line between two heights. */
static Vec2 span_between(const Footprint *print, float top, float bottom)
{
    Vec2 line = vec_sub(print->b, print->a);
    float first = print->a.x;
    float last = print->b.x;
    if (fabsf(line.y) > 1) {
        first = print->a.x + line.x * clampf((top - print->a.y) / line.y, 0, 1);
        last = print->a.x + line.x * clampf((bottom - print->a.y) / line.y, 0, 1);
    }
    return vec(minf(first, last), maxf(first, last));
}

/* Whether any point of the cell round a centre is within a footprint. It may err toward yes. */
static bool reaches_cell(const Footprint *print, Vec2 centre, float half_cell)
{
    Vec2 offset = vec_sub(centre, vec_nearest_on(centre, print->a, print->b));
    Vec2 away = vec_unit(offset);
    return vec_length(offset) <= print->reach + half_cell * (fabsf(away.x) + fabsf(away.y));
}

/* False if a cell, or the whole index, overflows. */
static bool file_item(GridPass *pass, const Footprint *print, uint32_t item)
{
    const Grid *grid = pass->grid;
    float scale = grid->cells_per_unit;
    float reach = print->reach + HALF_DIAGONAL / scale;
    int last_row = cell_of(maxf(print->a.y, print->b.y) + print->reach, scale, grid->rows);
    int row = cell_of(minf(print->a.y, print->b.y) - print->reach, scale, grid->rows);
    for (; row <= last_row; row++) {
        float y = ((float)row + 0.5f) / scale;
        Vec2 span = span_between(print, y - reach, y + reach);
        int last_column = cell_of(span.y + print->reach, scale, grid->columns);
        int column = cell_of(span.x - print->reach, scale, grid->columns);
        for (; column <= last_column; column++) {
            Vec2 centre = vec(((float)column + 0.5f) / scale, y);
            if (++pass->visits > MAX_VISITS) {
                return false;
            }
            if (!reaches_cell(print, centre, HALF_CELL / scale)) {
                continue;
            }
            uint32_t at = pass->cursors[row * grid->columns + column]++;
            if (pass->items) {
                pass->items[at] = item;
            } else if (at >= MAX_ITEMS_IN_CELL) {
                return false;
            }
        }
    }
    return true;
}

bool grid_build(Reader *reader, Grid *grid, float cell_size, const Footprint *items, int count)
{
    Vec2 size = reader_table(reader)->size;
    cell_size = maxf(cell_size, sqrtf(size.x * size.y / MAX_CELLS));
    grid->cells_per_unit = 1 / cell_size;
    grid->columns = maxi((int)(size.x / cell_size) + 1, 2);
    grid->rows = maxi((int)(size.y / cell_size) + 1, 2);
    int cells = grid->columns * grid->rows;
    uint32_t *starts = reader_take(reader, cells + 1, sizeof *starts);
    if (!starts) {
        return false;
    }
    /* A cell's cursor is the next cell's start, so filling the cells leaves each start correct. */
    GridPass pass = {.grid = grid, .cursors = starts + 1};
    for (int i = 0; i < count; i++) {
        if (!file_item(&pass, &items[i], i)) {
            return reader_error(reader, items[i].place,
                                "expected fewer edges or switches: at most %d near one spot",
                                MAX_ITEMS_IN_CELL);
        }
    }
    uint32_t total = 0;
    for (int cell = 0; cell < cells; cell++) {
        uint32_t held = pass.cursors[cell];
        pass.cursors[cell] = total;
        total += held;
    }
    pass.items = reader_take(reader, total + 1, sizeof *pass.items);
    pass.visits = 0;
    if (!pass.items) {
        return false;
    }
    for (int i = 0; i < count; i++) {
        file_item(&pass, &items[i], i);
    }
    grid->starts = starts;
    grid->items = pass.items;
    return true;
}

/* One of the two passes of a distance transform: each cell takes the least of its neighbours in the
   row before it and the cell before it, plus one. */
static void spread_distances(uint8_t *distances, int columns, int first, int last, int way)
{
    for (int cell = first; cell != last + way; cell += way) {
        if (distances[cell] > 1) {
            const uint8_t *row = &distances[cell - way * columns];
            int nearest = mini(mini(row[-1], row[0]), mini(row[1], distances[cell - way]));
            distances[cell] = (uint8_t)mini(distances[cell], nearest + 1);
        }
    }
}

const uint8_t *grid_clearances(Reader *reader, const Grid *first, const Grid *second)
{
    int cells = first->columns * first->rows;
    uint8_t *distances = reader_take(reader, cells, 1);
    if (!distances) {
        return NULL;
    }
    for (int row = 1; row < first->rows - 1; row++) {
        for (int cell = row * first->columns + 1; cell < (row + 1) * first->columns - 1; cell++) {
            bool empty = first->starts[cell] == first->starts[cell + 1] &&
                         second->starts[cell] == second->starts[cell + 1];
            distances[cell] = empty ? UINT8_MAX : 0;
        }
    }
    spread_distances(distances, first->columns, 0, cells - 1, 1);
    spread_distances(distances, first->columns, cells - 1, 0, -1);
    return distances;
}
