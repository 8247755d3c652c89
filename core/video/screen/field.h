/* The table as the camera sees it, and the aids drawn over it in every frame. */
#ifndef OUTLANE_VIDEO_SCREEN_FIELD_H
#define OUTLANE_VIDEO_SCREEN_FIELD_H

#include "video/playfield.h"
#include "video/screen/moment.h"
#include "video/screen/skin.h"

typedef struct FieldView {
    Playfield *playfield;
    const OutlaneViewOptions *options;
    Skin *skin;
    Surface surface;
    float scale;
    int covered; /* rows at the top and the foot that the score lies over */
    int x, y;    /* the pixel of the whole table's picture at the top left; field_draw sets it */
} FieldView;

void field_draw(FieldView *view, const Moment *moment);
/* Markers for balls out of view, the plunger's gauge and inset, tilt, and the countdown. */
void aids_draw(const FieldView *view, const Moment *moment);

#endif
