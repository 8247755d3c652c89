/* The panels' picture: the surround, and on it each pane, redrawn only when its content changes. */
#ifndef OUTLANE_VIDEO_PANELS_PANELS_H
#define OUTLANE_VIDEO_PANELS_PANELS_H

#include "video/panels/field.h"

typedef struct Panels Panels;

/* The view's playfield has been baked, and the view outlives the panels. The scratch is as large as
   the screen, and is drawn over. NULL if memory runs out. */
Panels *panels_create(const Table *table, const FieldView *view, Surface scratch);
void panels_free(Panels *panels);
/* Brings every pane up to date, and adds the areas of the screen that changed. */
void panels_update(Panels *panels, const FrameInputs *inputs, Damage *changed);
/* Copies an area, which lies within one of the layout's covers, to the screen. */
void panels_show(const Panels *panels, Surface screen, Rect area);

#endif
