/* The vari-target from above: a target that goes back along a slot, between the marks of its steps.
 */
#include "video/looks/wheels.h"

#include "base/maths.h"

Element vari_lever(const Element *vari, float depth)
{
    Element lever = *vari;
    lever.at = vec_along(vari->at, heading_vector(vari->heading), -vari->travel * depth);
    return lever;
}

static void ground_vari(PaintContext context, const PaintedPart *subject)
{
    const Element *vari = subject->element;
    Colour mark = trim_of(subject, IVORY);
    float half = vari->width / 2 - 1;
    context = context_at(context, vari->at, vari->heading);
    for (int step = 0; step < vari->capacity; step++) {
        float near = vari->travel * (float)step / (float)vari->capacity;
        float far = vari->travel * (float)(step + 1) / (float)vari->capacity;
        float strength = lerpf(0.25f, 0.9f, (float)(step + 1) / (float)vari->capacity);
        context_paint(context, shape_box((Box){{-half, near + 0.8f}, {half, far - 0.8f}}, 1.5f),
                      paint_solid(colour_fade(mark, strength)));
    }
    Vec2 end = vec(0, vari->travel);
    context_fill_shape(context, shape_capsule(vec(0, 0), 3.5f, end, 3.5f),
                       metal(FINISH_STEEL, 1.2f, 0));
    context_paint(context, shape_capsule(vec(0, 0), 2, end, 2), paint_solid(SOOT));
}

static void move_vari(PaintContext context, const PaintedPart *subject, float depth)
{
    Element lever = vari_lever(subject->element, depth);
    PaintedPart target = *subject;
    target.element = &lever;
    target_painter.move(context, &target, 0);
}

const Painter vari_target_painter = {
    .ground = ground_vari, .move = move_vari, .reading = device_position, .frames = 21};
