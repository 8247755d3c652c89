/* A list of best scores, with the table's medals among them as scores to beat. */
#ifndef OUTLANE_VIDEO_UI_SCORE_BOARD_H
#define OUTLANE_VIDEO_UI_SCORE_BOARD_H

#include "game/progress/standing.h"
#include "video/ui/skin.h"

/* "*" for a slowed game, "+" for one with no tilt, both or neither. */
const char *score_marks_text(int marks);
/* What those ScoreMarks mean, cut from the foot of the area if there are any. */
void score_marks_key(Skin *skin, Surface surface, Rect *area, int marks);
void score_board_draw(Skin *skin, Surface surface, Rect area, const Table *table, GameKind kind,
                      const ScoreList *scores);

#endif
