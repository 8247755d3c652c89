/* Where the table and the panels go on an upright screen. */
#ifndef OUTLANE_VIDEO_PANELS_LAYOUT_H
#define OUTLANE_VIDEO_PANELS_LAYOUT_H

#include "table/table.h"
#include "video/canvas/surface.h"
#include "video/projection/projection.h"

typedef enum Arrangement {
    ARRANGE_SIDE,    /* one panel, on the right */
    ARRANGE_WINGS,   /* one on each side */
    ARRANGE_BAR,     /* one above the table */
    ARRANGE_OVERLAY, /* a pixel-art table fills the screen, and the score lies over it */
} Arrangement;

/* The parts of the panels. */
typedef enum Pane {
    PANE_BACKGLASS,
    PANE_DISPLAY,
    PANE_STATUS, /* balls, multiplier, ball save */
    PANE_GOAL,
    PANE_SCOREBOARD, /* players, meters and best scores */
    PANE_CARD,       /* the first of the rules */
    PANE_HINTS,
    PANE_BADGES, /* what there is to collect on a pixel-art table */
    PANE_COUNT
} Pane;

typedef struct Layout {
    Arrangement arrangement;
    float scale;          /* pixels for each table unit */
    float steps_per_unit; /* the shake moves the view in whole steps */
    bool can_flip;        /* the option to flip from screen to screen applies */
    bool clips_to_field;  /* other fields of the table are hidden */
    float panel_unit;     /* layout_unit, or less for a narrow panel */
    Rect field;
    Projection projection;  /* to the pixels of the whole table's picture */
    Rect panes[PANE_COUNT]; /* empty where there is no room */
    int badge_scale;
    int bezel; /* the width of the frame inside the display's pane */
} Layout;

/* The pixels, at a scale of 1, from one of a table's badges to the next; 0 if it has none. */
int layout_badge_step(const Table *table);
/* Pixels for each of the 640 by 480 screen's. */
float layout_unit(int width, int height);
/* The camera is an OUTLANE_CAMERA_ value, and the player's only if player_view_suits the table. */
Layout layout_plan(const Table *table, int width, int height, int camera);
/* What lies outside the field: above, below, left and right of it. Some may be empty. */
#define LAYOUT_STRIPS 4
void layout_strips(const Layout *layout, Rect screen, Rect strips[LAYOUT_STRIPS]);

#endif
