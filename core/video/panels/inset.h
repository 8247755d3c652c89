/* A window on a part of the table that matters now, and that the following camera does not show. */
#ifndef OUTLANE_VIDEO_PANELS_INSET_H
#define OUTLANE_VIDEO_PANELS_INSET_H

#include "video/panels/field.h"

typedef struct Inset {
    const char *label; /* NULL when there is nothing to show */
    Vec2 place;
    bool urgent; /* it is worth covering some of the table for */
} Inset;

/* The aim of the plunge, an upper flipper in multiball, the lit shot, or else the table's far end.
   The view has been aimed. */
Inset inset_choose(const FieldView *view, const FrameInputs *inputs);
/* The frame and the label fill the surface. */
void inset_draw_frame(const Inset *inset, Skin *skin, Surface surface);
/* The picture inside that frame. Returns its area. */
Rect inset_draw_window(const Inset *inset, const FieldView *view, const FrameInputs *inputs,
                       const Skin *skin, Surface surface);

#endif
