/* What the coach draws over the table in practice, and what the panels say meanwhile. */
#ifndef OUTLANE_VIDEO_PANELS_COACHING_H
#define OUTLANE_VIDEO_PANELS_COACHING_H

#include "video/panels/field.h"

/* In a drill the rules are silent, so the goal and the display tell of the drill. */
void coaching_describe(FrameInputs *inputs);
/* The drill's shot, the line that a flip would take, and the verdict on the last. */
void coaching_draw(FieldView *view, const FrameInputs *inputs);

#endif
