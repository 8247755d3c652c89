/* The table as the camera sees it, and the aids drawn over it in every frame. */
#ifndef OUTLANE_VIDEO_PANELS_FIELD_H
#define OUTLANE_VIDEO_PANELS_FIELD_H

#include "video/panels/layout.h"
#include "video/playfield/playfield.h"
#include "video/ui/frame_inputs.h"
#include "video/ui/skin.h"

/* An arrow and a ball, about the point of the field's edge that the arrow points at. */
typedef struct Marker {
    Stencil outline, arrow, ball;
} Marker;

typedef struct FieldView {
    Playfield *playfield;
    const OutlaneViewOptions *options;
    const Layout *layout;
    Skin *skin;
    Surface surface;
    float scale;
    int covered; /* rows at the top and the foot that the score lies over */
    int x, y;    /* the pixel of the whole table's picture at the top left; field_draw sets it */
    Damage overlaid;   /* what has been drawn over the table since field_draw */
    Marker markers[2]; /* for the top and the foot */
} FieldView;

/* Redraws the table where it has changed or was overlaid, and lists those areas in `overlaid`. */
void field_draw(FieldView *view, const FrameInputs *inputs);
/* False if memory runs out. */
bool aids_create(FieldView *view);
void aids_free(FieldView *view);
/* Markers for balls out of view, the plunger's gauge and inset, tilt, and the countdown. */
void aids_draw(FieldView *view, const FrameInputs *inputs);

#endif
