/* Transforms paint contexts, traces shapes in them and charges the work to the budget. */
#include "video/paint/paint_context.h"

#include "base/maths.h"

/* Lines are at least two pixels wide at this scale and above, and thinner in previews. */
#define FULL_LINE_SCALE 0.55f

void context_touch(PaintContext context, Rect area)
{
    if (context.touched != NULL && !rect_empty(area)) {
        *context.touched =
            rect_empty(*context.touched) ? area : rect_around(*context.touched, area);
    }
}

PaintContext context_moved(PaintContext context, Transform transform)
{
    context.transform = transform_nest(context.transform, transform);
    return context;
}

PaintContext context_at(PaintContext context, Vec2 at, float heading)
{
    return context_moved(context, transform_place(at, heading, 1));
}

float context_visible(PaintContext context, float width)
{
    return maxf(width, 2 / maxf(context_scale(context), FULL_LINE_SCALE));
}

bool context_spend(PaintContext context, int64_t pixels)
{
    context.bake->budget -= pixels;
    return context.bake->budget > 0;
}

bool context_spend_area(PaintContext context, Rect area)
{
    return context_spend(context, 1 + (int64_t)area.width * area.height);
}

PaintContext context_for_print(PaintContext context, Shape shape, float margin)
{
    int pixels = 2 + (int)minf(margin * context_scale(context), CANVAS_MAX_SIDE);
    Rect area = rect_overlap(shape_area(shape, context.transform, pixels), context.canvas.area);
    /* Starting at a multiple of 4 pixels keeps each vector within one tile of the picture. */
    int slack = rect_empty(area) ? 0 : area.x % LANES_32;
    area.x -= slack;
    area.width += slack;
    canvas_create(&context.canvas,
                  !context.traces_only && context_spend_area(context, area) ? area : (Rect){0});
    context.is_picture = context.bare_floor = false;
    context.touched = NULL;
    return context;
}

void context_trace(PaintContext context, Shape shape, float reach)
{
    BakeContext *bake = context.bake;
    outline_measure(&bake->outline, context.canvas.area, context.transform, shape,
                    reach * context_scale(context) + 1.5f, &bake->budget);
    context_touch(context, bake->outline.area);
}

void context_trim(PaintContext context, float from, float to)
{
    outline_trim(&context.bake->outline, from * context_scale(context),
                 to * context_scale(context));
}

void context_paint(PaintContext context, Shape shape, Paint paint)
{
    Rect area = rect_overlap(shape_area(shape, context.transform, 1), context.canvas.area);
    if (!context.traces_only && context_spend_area(context, area)) {
        canvas_draw(context.canvas, context.transform, shape, paint);
        context_touch(context, area);
    }
}

static float reach_of(Solid solid, float outside)
{
    return maxf(solid.grow + solid.band / 2 + outside,
                solid.bevel + solid.band / 2 - solid.grow + 1);
}

static Shape visible_shape(PaintContext context, Shape shape)
{
    shape.width = shape.width > 0 ? context_visible(context, shape.width) : 0;
    return shape;
}

void context_fill_with_shadow(PaintContext context, Shape shape, Solid solid)
{
    if (context.top_only) {
        context_fill_shape(context, shape, solid);
        return;
    }
    Shadow shadow = shadow_of(solid);
    float spread = minf(shadow.softness * 1.7f + 1, SHADOW_REACH);
    context_trace(context, visible_shape(context, shape), reach_of(solid, spread));
    context_shade(context, shadow);
    context_fill(context, solid);
}

void context_fill_shape(PaintContext context, Shape shape, Solid solid)
{
    context_trace(context, visible_shape(context, shape), reach_of(solid, 0));
    context_fill(context, solid);
}
