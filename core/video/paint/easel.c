/* Places easels and traces shapes on them. */
#include "video/paint/easel.h"

#include "base/maths.h"

/* Lines are at least two pixels wide at this scale and above, and thinner in previews. */
#define FULL_LINE_SCALE 0.55f

void easel_touch(Easel easel, Rect area)
{
    if (easel.touched == NULL || rect_empty(area)) {
        return;
    }
    Rect old = rect_empty(*easel.touched) ? area : *easel.touched;
    int x = mini(old.x, area.x);
    int y = mini(old.y, area.y);
    *easel.touched = (Rect){x, y, maxi(old.x + old.width, area.x + area.width) - x,
                            maxi(old.y + old.height, area.y + area.height) - y};
}

Easel easel_moved(Easel easel, Transform transform)
{
    easel.transform = transform_nest(easel.transform, transform);
    return easel;
}

Easel easel_at(Easel easel, Vec2 at, float heading)
{
    return easel_moved(easel, transform_place(at, heading, 1));
}

float easel_visible(Easel easel, float width)
{
    return maxf(width, 2 / maxf(easel_scale(easel), FULL_LINE_SCALE));
}

bool easel_spend(Easel easel, int64_t pixels)
{
    easel.studio->allowance -= pixels;
    return easel.studio->allowance > 0;
}

bool easel_afford(Easel easel, Rect area)
{
    return easel_spend(easel, 1 + (int64_t)area.width * area.height);
}

Easel easel_sheet(Easel easel, Shape shape, float margin)
{
    int pixels = 2 + (int)minf(margin * easel_scale(easel), CANVAS_MAX_SIDE);
    Rect area = rect_overlap(shape_area(shape, easel.transform, pixels), easel.canvas.area);
    /* Starting on a Quad of the picture keeps every Quad within one of its tiles. */
    int slack = rect_empty(area) ? 0 : area.x % QUAD;
    area.x -= slack;
    area.width += slack;
    canvas_create(&easel.canvas, easel_afford(easel, area) ? area : (Rect){0});
    easel.is_picture = false;
    easel.touched = NULL;
    return easel;
}

void easel_trace(Easel easel, Shape shape, float reach)
{
    Studio *studio = easel.studio;
    outline_measure(&studio->outline, easel.canvas.area, easel.transform, shape,
                    reach * easel_scale(easel) + 1.5f, &studio->allowance);
    easel_touch(easel, studio->outline.area);
}

void easel_trim(Easel easel, float from, float to)
{
    outline_trim(&easel.studio->outline, from * easel_scale(easel), to * easel_scale(easel));
}

void easel_paint(Easel easel, Shape shape, Paint paint)
{
    Rect area = rect_overlap(shape_area(shape, easel.transform, 1), easel.canvas.area);
    if (easel_afford(easel, area)) {
        canvas_draw(easel.canvas, easel.transform, shape, paint);
        easel_touch(easel, area);
    }
}

static float reach_of(Solid solid, float outside)
{
    return maxf(solid.grow + solid.band / 2 + outside,
                solid.bevel + solid.band / 2 - solid.grow + 1);
}

static Shape visible_shape(Easel easel, Shape shape)
{
    shape.width = shape.width > 0 ? easel_visible(easel, shape.width) : 0;
    return shape;
}

void easel_stand(Easel easel, Shape shape, Solid solid)
{
    Shadow shadow = shadow_of(solid);
    float spread = minf(shadow.softness * 1.7f + 1, SHADOW_REACH);
    easel_trace(easel, visible_shape(easel, shape), reach_of(solid, spread));
    easel_shade(easel, shadow);
    easel_fill(easel, solid);
}

void easel_lay(Easel easel, Shape shape, Solid solid)
{
    easel_trace(easel, visible_shape(easel, shape), reach_of(solid, 0));
    easel_fill(easel, solid);
}
