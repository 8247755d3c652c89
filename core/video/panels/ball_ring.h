/* A ring round a ball that stands still, to show where play will go on. */
#ifndef OUTLANE_VIDEO_PANELS_BALL_RING_H
#define OUTLANE_VIDEO_PANELS_BALL_RING_H

#include "video/panels/field.h"

/* It closes on the ball as `left` falls from 1 to 0. Returns the ball's middle. */
Vec2 ball_ring_draw(FieldView *view, const Table *table, const Ball *ball, float left);
/* The same without the dark edge, which is quicker. */
void ball_ring_draw_in_dark(FieldView *view, const Table *table, const Ball *ball, float left);

#endif
