/* A small flat picture of a table's parts, painted a few at a time so that no frame is late. */
#ifndef OUTLANE_VIDEO_BAKE_SKETCH_H
#define OUTLANE_VIDEO_BAKE_SKETCH_H

#include "table/table.h"
#include "video/canvas/surface.h"

typedef struct Sketch Sketch;

/* The table needs only its size, theme and elements. It is drawn as large as fits that size. NULL
   if memory runs out. */
Sketch *sketch_create(const Table *table, int width, int height);
void sketch_free(Sketch *sketch);
/* Paints until the allowance of ARMv7 instructions is below zero. Returns true once it is whole. */
bool sketch_paint(Sketch *sketch, int *allowance);
/* Free it with surface_free. Its pixels are NULL if memory runs out. */
Surface sketch_picture(const Sketch *sketch);

#endif
