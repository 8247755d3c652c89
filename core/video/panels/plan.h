/* A layout while it is being worked out, and the ways to share a panel among its panes. */
#ifndef OUTLANE_VIDEO_PANELS_PLAN_H
#define OUTLANE_VIDEO_PANELS_PLAN_H

#include "video/composite/brush.h"
#include "video/panels/layout.h"

/* In units. */
#define PLAN_MARGIN 4
#define BAR_HEIGHT 76
/* In pixels: a mode and four lines of a goal in the smallest lettering. */
#define LEAST_BAR_PIXELS 54
/* In pixels. A narrower backglass cannot be read, and goes on a card instead. */
#define LEAST_TITLE_WIDTH 90

typedef struct Plan {
    const Table *table;
    Layout layout;
    Rect screen;
    float unit;
} Plan;

static inline int plan_px(const Plan *plan, float units)
{
    return maxi(roundi(units * plan->unit), 1);
}

/* The same, but no fewer pixels than the smallest lettering needs. */
static inline int plan_least(const Plan *plan, float units, int pixels)
{
    return maxi(plan_px(plan, units), pixels);
}

/* arrange.c */

/* The narrowest panel that holds the table's display. */
int arrange_least_width(const Plan *plan);
/* Of a display with dots of that many pixels, and its bezel. */
int arrange_display_height(const Plan *plan, int pitch);
/* Each of these three fills in panes from the rectangle that they take up, frames included. */
void arrange_display(Plan *plan, Rect framed);
void arrange_score(Plan *plan, Rect box);
/* Cuts the waiting players' pane from the top of a column, if it has room for three. */
void arrange_players(Plan *plan, Rect *column);
int arrange_score_height(const Plan *plan, int width);
/* The score, the display and the goal in a row. */
void arrange_bar(Plan *plan, Rect bar);
void arrange_side(Plan *plan, Rect panel);
void arrange_wings(Plan *plan, Rect left, Rect right);

/* backbox.c */

/* The whole of the player's view. */
void plan_backbox(Plan *plan);

#endif
