/* Where the table and the panels go on an upright screen. */
#ifndef OUTLANE_VIDEO_PANELS_LAYOUT_H
#define OUTLANE_VIDEO_PANELS_LAYOUT_H

#include "table/table.h"
#include "video/canvas/surface.h"
#include "video/projection/projection.h"

/* The parts of the panels. */
typedef enum Pane {
    PANE_SCORE,
    PANE_DISPLAY, /* messages and animations, and between them the meters */
    PANE_STATUS,  /* player, ball, multiplier, ball save and extra ball */
    PANE_GOAL,    /* with the mode and its timer */
    PANE_PLAYERS, /* the scores of those who are waiting */
    PANE_BADGES,  /* what there is to collect on a pixel-art table */
    PANE_INSET,   /* a part of the table that the camera does not show */
    PANE_COUNT
} Pane;

#define MAX_COVERS 6

typedef struct Layout {
    float scale;          /* pixels for each table unit; in perspective, at the far end */
    float steps_per_unit; /* the shake moves the view in whole steps */
    bool scrolls;         /* the field is shorter than the table */
    bool can_flip;        /* the option to flip from screen to screen applies */
    bool clips_to_room;   /* other rooms of the table are hidden */
    float panel_unit;     /* layout_unit, or less for a narrow panel */
    Rect field;
    Projection projection; /* to the pixels of the whole table's picture */
    /* The main flippers wherever the camera may put them, and all below them. Nothing is drawn
       over this during play. */
    Rect flippers;
    /* What the panels own: all round a flat field, or the backbox and corners of one in
       perspective. Some may be empty, and they may overlap. */
    Rect covers[MAX_COVERS];
    Rect panes[PANE_COUNT]; /* the first four are always there; the others if there is room */
    Rect score_box;         /* round the score and the status */
    Rect solo_inset;        /* the inset while nobody waits, when it may take their pane */
    Rect backbox;           /* in perspective, round the display */
    Rect title; /* where the backglass lies over the panes between games; may be empty */
    int badge_scale;
    int bezel; /* the width of the frame round the display, outside its pane */
} Layout;

/* The pixels, at a scale of 1, from one of a table's badges to the next; 0 if it has none. */
int layout_badge_step(const Table *table);
/* Pixels for each of the 640 by 480 screen's. */
float layout_unit(int width, int height);
/* The camera is an OUTLANE_CAMERA_ value, and the player's only if player_view_suits the table. */
Layout layout_plan(const Table *table, int width, int height, int camera);

#endif
