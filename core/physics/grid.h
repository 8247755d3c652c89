/* The spatial index: for each square cell, the items that matter to a ball centred in it. */
#ifndef OUTLANE_PHYSICS_GRID_H
#define OUTLANE_PHYSICS_GRID_H

#include <stdint.h>

#include "base/vec.h"
#include "format/reader.h"

/* Bounds the cost of a step. Real tables stay under 60. */
#define MAX_ITEMS_IN_CELL 400

/* An item is filed in every cell within `reach` of the line from a to b. */
typedef struct Footprint {
    Vec2 a, b;
    float reach;
    Place place; /* where to report an overflow of the index */
} Footprint;

typedef struct Grid {
    int columns, rows; /* at least 2 of each */
    float cells_per_unit;
    const uint32_t *starts; /* where each cell's run of items begins, and one more for the end */
    const uint32_t *items;
} Grid;

typedef struct GridCell {
    const uint32_t *first, *end;
} GridCell;

/* Cells are at least cell_size wide, and wider on a huge table. Items keep their order. */
bool grid_build(Reader *reader, Grid *grid, float cell_size, const Footprint *items, int count);

/* Takes two grids of the same cell size. Gives each cell's distance to the nearest cell that holds
   an item or lies at the table's edge, in cells along the longer axis and at most 255. */
const uint8_t *grid_clearances(Reader *reader, const Grid *first, const Grid *second);

static inline GridCell grid_items(const Grid *grid, int cell)
{
    return (GridCell){grid->items + grid->starts[cell], grid->items + grid->starts[cell + 1]};
}

/* A cell's number, which is the same in grids of one cell size; NONE at or past the table's edge.
 */
static inline int grid_inner_cell(const Grid *grid, Vec2 p)
{
    int column = (int)(p.x * grid->cells_per_unit);
    int row = (int)(p.y * grid->cells_per_unit);
    bool inner = (unsigned)column - 1 < (unsigned)grid->columns - 2 &&
                 (unsigned)row - 1 < (unsigned)grid->rows - 2;
    return inner ? row * grid->columns + column : NONE;
}

/* A point off the table gets the nearest cell. */
static inline GridCell grid_cell(const Grid *grid, Vec2 p)
{
    int column = clampi((int)(p.x * grid->cells_per_unit), 0, grid->columns - 1);
    int row = clampi((int)(p.y * grid->cells_per_unit), 0, grid->rows - 1);
    return grid_items(grid, row * grid->columns + column);
}

#endif
