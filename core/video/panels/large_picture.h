/* A picture of the dot display, shown across the screen while no ball is rolling. */
#ifndef OUTLANE_VIDEO_PANELS_LARGE_PICTURE_H
#define OUTLANE_VIDEO_PANELS_LARGE_PICTURE_H

#include "video/panels/field.h"

/* All zero on a table that has no large picture. */
typedef struct LargePicture {
    void *display;
    Surface framed;
    Rect window; /* within that */
    Rect place;  /* on the screen */
} LargePicture;

/* It keeps within that part of the screen. False if memory runs out. */
bool large_picture_create(LargePicture *large, const Table *table, const FieldView *view,
                          Rect screen);
void large_picture_free(LargePicture *large);
/* Whether the frame's picture, which it must have, is one to show large now. */
bool large_picture_is_due(const LargePicture *large, const FrameInputs *inputs);
void large_picture_draw(LargePicture *large, const FrameInputs *inputs, Surface screen);

#endif
