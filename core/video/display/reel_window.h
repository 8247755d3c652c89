/* The score on turning drums, with a lit numeral for what has gone beyond them. */
#ifndef OUTLANE_VIDEO_DISPLAY_REEL_WINDOW_H
#define OUTLANE_VIDEO_DISPLAY_REEL_WINDOW_H

#include "stage/reels.h"
#include "video/ui/skin.h"

typedef struct ReelWindow ReelWindow;

/* NULL if memory runs out. */
ReelWindow *reel_window_create(const ReelSpec *spec, Skin *skin, int width, int height);
void reel_window_free(ReelWindow *window);
/* The surface is always the same one, and holds what was last drawn in it. Returns the part that
   changed. */
Rect reel_window_draw(ReelWindow *window, const Reels *reels, Surface surface);

#endif
