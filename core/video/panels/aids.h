/* What is drawn over the table to help the player. None of it touches Layout.flippers, but for the
 * marks that point at balls. */
#ifndef OUTLANE_VIDEO_PANELS_AIDS_H
#define OUTLANE_VIDEO_PANELS_AIDS_H

#include "video/panels/gauge.h"

/* An arrow and a ball, about the point of the field's edge that the arrow points at. */
typedef struct Marker {
    Stencil outline, arrow, ball;
} Marker;

typedef struct Aids {
    Marker markers[2]; /* for the top and the foot */
    Gauge gauge;
} Aids;

/* False if memory runs out. */
bool aids_create(Aids *aids, Skin *skin);
void aids_free(Aids *aids);
/* Markers for balls out of view, the plunger's gauge, tilt, the clock, the coach, the countdown,
   and the inset where the panels have no pane for it. */
void aids_draw(Aids *aids, FieldView *view, const FrameInputs *inputs);

#endif
