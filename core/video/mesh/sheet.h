/* Pictures that the painters draw and that are then put in place: level sheets, such as the floor
 * and the tops of parts, and prints on faces that stand up. */
#ifndef OUTLANE_VIDEO_MESH_SHEET_H
#define OUTLANE_VIDEO_MESH_SHEET_H

#include "video/mesh/mesh.h"

/* A clear canvas that holds a box of the table, seen from above at that many pixels to a unit.
   Free it with canvas_free, or one of the functions below. */
PaintContext sheet_at_scale(const MeshContext *mesh, Box box, float scale);
/* The same, with as much detail as will show at a height above the base. */
PaintContext sheet_begin(const MeshContext *mesh, Box box, float height);
/* Draws the sheet at that height, casts its shadow and frees it. */
void sheet_finish(const MeshContext *mesh, PaintContext sheet, float height, float translucence);
/* The same for one piece of a large sheet, which gives only those pixels of the picture. */
void sheet_finish_within(const MeshContext *mesh, PaintContext sheet, float height,
                         float translucence, Rect window);
/* Writes the sheet straight to a canvas instead, in all of that canvas's rows, and frees it. */
void sheet_finish_on(const MeshContext *mesh, PaintContext sheet, float height, Canvas out);

/* A flat face: the point that is its origin, and the unit vectors of its x and y. */
typedef struct Facet {
    Vec3 origin, right, down;
} Facet;

/* A clear canvas that holds a box of the face, as the eye sees it. Only flat paint suits it. */
PaintContext print_begin(const MeshContext *mesh, Facet facet, Box box);
/* Lays the print on the face and frees it. */
void print_finish(const MeshContext *mesh, PaintContext print, Facet facet);
/* Whether the eye sees the face from the side on which its print reads forward. */
bool facet_shows(const MeshContext *mesh, Facet facet);

#endif
