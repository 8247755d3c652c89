/* The table as the camera sees it. */
#ifndef OUTLANE_VIDEO_PANELS_FIELD_H
#define OUTLANE_VIDEO_PANELS_FIELD_H

#include "video/panels/layout.h"
#include "video/playfield/playfield.h"
#include "video/ui/frame_inputs.h"
#include "video/ui/skin.h"

typedef struct FieldView {
    Playfield *playfield;
    const OutlaneViewOptions *options;
    const Layout *layout;
    Skin *skin;
    Surface surface;
    int x, y;        /* the pixel of the whole table's picture at the top left; field_aim sets it */
    Damage overlaid; /* what has been drawn over the table since field_draw */
} FieldView;

/* Points the view where the camera and the shake say. */
void field_aim(FieldView *view, const FrameInputs *inputs);
/* Redraws the table where it has changed or was overlaid, and lists those areas in `overlaid`. */
void field_draw(FieldView *view, const FrameInputs *inputs);

/* Layout.flippers, on the view's surface. */
static inline Rect field_flippers(const FieldView *view)
{
    return rect_moved(view->layout->flippers, -view->layout->field.x, -view->layout->field.y);
}

/* Where a point of the table, at a height above the floor, lies on the view's surface. */
static inline Vec2 field_point(const FieldView *view, Vec2 at, float height)
{
    return vec_sub(project(&view->layout->projection, at, height),
                   vec((float)view->x, (float)view->y));
}

#endif
