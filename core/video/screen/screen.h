/* The whole picture: playfield, score display and menus, laid out and turned for the output. */
#ifndef OUTLANE_VIDEO_SCREEN_SCREEN_H
#define OUTLANE_VIDEO_SCREEN_SCREEN_H

#include "stage/state.h"
#include "video/menus/content.h"
#include "video/ui/skin.h"

typedef struct Screen Screen;

/* A screen serves one table, or one visit to the list, under one set of options. It bakes here,
   and screen_draw allocates only to bake the other camera's view, when that is first chosen. NULL
   if memory runs out. */
Screen *screen_create(const ScreenContent *content, const OutlaneViewOptions *options);
void screen_free(Screen *screen);
/* The picture is the screen's own, of the options' size, and valid until the next call. */
Surface screen_draw(Screen *screen, const State *state, const ScreenContent *content);
/* Whether, since the last call, there was no memory for a camera's view. The screen then keeps to
   the view that it was showing whenever that camera is chosen. */
bool screen_take_refusal(Screen *screen);
/* For tests: whether all its lettering has fitted. */
TextAudit screen_audit(const Screen *screen);
/* What takes a tap in the menu that was drawn last. */
const Hotspots *screen_hotspots(const Screen *screen);

#endif
