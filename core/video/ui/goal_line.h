/* A goal, as the pages offer it. */
#ifndef OUTLANE_VIDEO_UI_GOAL_LINE_H
#define OUTLANE_VIDEO_UI_GOAL_LINE_H

#include "game/progress/standing.h"
#include "video/ui/skin.h"

typedef struct GoalLine {
    const char *heading; /* "NEXT GOAL" */
    const Goal *goal;
    int64_t reached; /* of its `to` */
} GoalLine;

/* The next goal on the table, with the nearest that any game has come. False if there is none. */
bool goal_line_next(GoalLine *line, const Table *table, const TableProgress *progress);
/* In pixels, at that width. */
int goal_line_height(const Skin *skin, GoalLine line, int width);
/* Its title, its words and a bar, cut from the top of the area. */
void goal_line_draw(Skin *skin, Surface surface, Rect *area, GoalLine line);
/* A bar with "3/5" beside it. */
void goal_bar_draw(Skin *skin, Surface surface, Rect area, int64_t reached, int64_t to, Colour ink);

#endif
