/* The view of someone standing at the machine: the eye, and the cabinet round the table. */
#ifndef OUTLANE_VIDEO_PROJECTION_PLAYER_VIEW_H
#define OUTLANE_VIDEO_PROJECTION_PLAYER_VIEW_H

#include "table/table.h"
#include "video/projection/projection.h"

/* The cabinet, in table units. Its side walls rise from the front to the back panel. */
#define CABINET_WALL_WIDTH 17.0f
#define CABINET_FRONT_HEIGHT 36.0f
#define CABINET_BACK_HEIGHT 84.0f

/* Where the cabinet is in the picture. Outside it are its painted shoulders and the room. */
typedef struct CabinetOutline {
    Vec2 back_left, back_right;   /* the top corners of the back panel */
    Vec2 front_left, front_right; /* the sides run straight to these, on the picture's last row */
    Box back_panel;               /* the part of it that no wall of the usual height hides */
} CabinetOutline;

/* False for pixel art and for tables of several screens, which the camera follows instead. */
bool player_view_suits(const Table *table);
/* Fits the table to a picture of that size, in the middle of its bottom edge. In a picture that is
   narrower than the table the eye rises to fill it, and past a limit leaves room above. */
Projection player_view_projection(const Table *table, int width, int height);
CabinetOutline player_view_outline(const Table *table, const Projection *projection);

#endif
