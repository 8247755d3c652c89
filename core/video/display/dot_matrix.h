/* A panel of glowing dots: turns their brightnesses into pixels. */
#ifndef OUTLANE_VIDEO_DISPLAY_DOT_MATRIX_H
#define OUTLANE_VIDEO_DISPLAY_DOT_MATRIX_H

#include "video/display/effects.h"

#define DOT_LEVELS 8
#define DOT_HALOS 4
#define MAX_DOT_PITCH 16

/* With a border of one dot, so that every dot has neighbours. */
typedef struct DotGrid {
    uint8_t dots[STAGE_HEIGHT + 2][MAX_DOT_COLUMNS + 2];
} DotGrid;

typedef struct DotMatrix {
    int pitch, columns;
    Colour glass;
    DotGrid picture, shown;
    bool drawn;
    uint16_t cells[MAX_DOT_PITCH][DOT_LEVELS * DOT_HALOS]
                  [MAX_DOT_PITCH]; /* by row of pixels, then cell */
} DotMatrix;

/* For a window of that size. The matrix is all zero. */
void dot_matrix_prepare(DotMatrix *matrix, Colour glow, int width, int height);
/* Shows its picture. The window holds what was last shown in it. */
void dot_matrix_show(DotMatrix *matrix, Surface window);

#endif
