/* The score, in a window of its own that no message takes over. */
#ifndef OUTLANE_VIDEO_DISPLAY_SCORE_WINDOW_H
#define OUTLANE_VIDEO_DISPLAY_SCORE_WINDOW_H

#include "video/ui/skin.h"

typedef struct ScoreWindow ScoreWindow;

/* NULL if memory runs out. */
ScoreWindow *score_window_create(const Table *table, Skin *skin, int width, int height);
void score_window_free(ScoreWindow *window);
/* The surface is always the same one, and holds what was last drawn in it. False, with nothing
   drawn, if it shows that score already. */
bool score_window_draw(ScoreWindow *window, int64_t score, Surface surface);

#endif
