/* Gas-discharge tubes of 1980, behind a sheet of dark glass. */
#ifndef OUTLANE_VIDEO_DISPLAY_TUBES_H
#define OUTLANE_VIDEO_DISPLAY_TUBES_H

#include "video/canvas/canvas.h"

#define TUBE_LETTERS 64
#define MAX_TUBE_COLUMNS 32
#define MAX_TUBE_CELLS 64
#define MAX_TUBE_ROWS 2
/* A tube for text whose cells are this wide shows dots, not segments. */
#define DOT_CELL 6
#define FULL_STRENGTH 256

/* A row of equal cells. Each letter is baked with its glow, relative to a cell's top left. */
typedef struct Tube {
    Rect area;
    int columns, cell;
    Stencil letters[TUBE_LETTERS], unlit;
} Tube;

/* Text as cells. A comma or a full stop may share the cell before it, as on a real display. */
typedef struct Cells {
    int count;
    char letters[MAX_TUBE_CELLS], marks[MAX_TUBE_CELLS];
} Cells;

/* What a tube shows. A letter or mark of 0 is blank. */
typedef struct TubeRow {
    const Tube *tube;
    int y, strength;
    char letters[MAX_TUBE_COLUMNS], marks[MAX_TUBE_COLUMNS];
} TubeRow;

typedef struct Glass {
    TubeRow rows[MAX_TUBE_ROWS]; /* as last drawn */
    int row_count;
    Stencil light;
    uint16_t colours[256];
} Glass;

/* The caller has set its area, columns and cell. Both return false if memory runs out. */
bool tube_bake(Tube *tube, bool digits);
bool glass_create(Glass *glass, Colour glow, int width, int height);
void tube_free(Tube *tube);
void glass_free(Glass *glass);

Cells cells_of(const char *text, bool shared_marks);
/* The first is the index of the cell that falls in the leftmost column. */
TubeRow tube_row(const Tube *tube, int y, const Cells *cells, int first, int strength);
/* Repaints the cells that have changed. The window holds what was last drawn in it. */
void glass_show(Glass *glass, const TubeRow *rows, int count, Surface window);
/* For when something else has been drawn in the window. */
static inline void glass_forget(Glass *glass) { glass->rows[0].tube = NULL; }

#endif
