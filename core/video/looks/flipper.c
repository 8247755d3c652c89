/* Flippers, diverters and movers: the parts that swing and slide. */
#include "video/looks/parts.h"

#include "base/maths.h"

Shape bat_shape(const Element *bat, float inset)
{
    Vec2 tip = vec_along(bat->at, heading_vector(bat->heading), bat->length);
    return shape_capsule(bat->at, maxf(bat->radius - inset, 0.5f), tip,
                         maxf(bat->bat.tip_radius - inset, 0.5f));
}

void paint_bat(PaintContext context, const PaintedPart *subject)
{
    const Element *flipper = subject->element;
    float rubber = RUBBER_SHARE * flipper->radius;
    PaintContext top = context_raised(context, 0.35f * rubber);
    Solid bat = body_of(subject, FINISH_PLASTIC, IVORY);
    bat.bevel = 0.42f * flipper->radius;
    bat.flatten = 0.25f;
    PaintContext decal = {0};
    if (subject->look.art.count > 0 || subject->look.label[0] != '\0') {
        decal = context_for_print(top, bat_shape(flipper, 0), 0);
        canvas_clear(decal.canvas, bat.colour);
        print_art(decal, subject);
        Vec2 middle =
            vec_along(flipper->at, heading_vector(flipper->heading), 0.45f * flipper->length);
        print_words(context_at(decal, middle, readable_heading(flipper->heading - 90)),
                    subject->look.label, vec(0.6f * flipper->length, 0.55f * flipper->radius),
                    ink_on(subject, bat.colour));
        bat.print = &decal.canvas;
    }
    context_fill_shape(top, bat_shape(flipper, rubber), bat);
    canvas_free(&decal.canvas);
    paint_screw(top, flipper->at, 0.26f * flipper->radius, BAT_HEIGHT);
}

static void move_flipper(PaintContext context, const PaintedPart *subject, float position)
{
    const Element *flipper = subject->element;
    context = context_moved(context, element_pose(flipper, position));
    float rubber = RUBBER_SHARE * flipper->radius;
    context_fill_with_shadow(context, bat_shape(flipper, 0),
                             (Solid){FINISH_RUBBER, trim_of(subject, accent_of(subject)),
                                     .bevel = rubber, .height = BAT_HEIGHT});
    context_paint(context, bat_shape(flipper, 0.85f * rubber), paint_solid(0x00000090));
    paint_bat(context, subject);
}

/* Four degrees apart on a usual flipper, which moves further than that in any frame. */
const Painter flipper_painter = {.move = move_flipper, .reading = device_position, .frames = 13};

static void move_diverter(PaintContext context, const PaintedPart *subject, float position)
{
    const Element *diverter = subject->element;
    context = context_moved(context, element_pose(diverter, position));
    Solid blade = body_of(subject, FINISH_CHROME, 0);
    blade.bevel = minf(diverter->radius, 3);
    blade.height = BAT_HEIGHT;
    context_fill_with_shadow(context, bat_shape(diverter, 0), blade);
    paint_post_top(context, diverter->at, maxf(0.9f * diverter->radius, 3.5f),
                   (Solid){FINISH_PLASTIC, trim_of(subject, accent_of(subject))});
}

const Painter diverter_painter = {.move = move_diverter, .reading = device_position, .frames = 7};

/* How far through its turn it is. */
static float mover_turning(const Element *mover, const PhysicsState *physics)
{
    float position = device_position(mover, physics);
    return fabsf(mover->motion.turn) >= 360 ? position : (1 - cos_deg(360 * position)) / 2;
}

static void ground_mover(PaintContext context, const PaintedPart *subject)
{
    const Element *mover = subject->element;
    Vec2 end = transform_point(element_pose(mover, 0.5f), mover->at);
    context_fill_shape(context, shape_capsule(mover->at, 4, end, 4), metal(FINISH_STEEL, 1.2f, 0));
    context_paint(context, shape_capsule(mover->at, 2.2f, end, 2.2f), paint_solid(SOOT));
}

/* Its art is printed on its body. The plain style has no body, and the art stands by itself. */
static void move_mover(PaintContext context, const PaintedPart *subject, float turning)
{
    const Element *mover = subject->element;
    context = context_moved(context_at(context, mover->at, mover->motion.turn * turning),
                            transform_place(vec_scale(mover->at, -1), 0, 1));
    bool is_disc = mover->path.count == 0;
    bool is_line = !is_disc && !mover->path.contours[0].closed;
    Shape shape = is_disc ? shape_circle(mover->at, mover->radius) : shape_path(&mover->path);
    Solid body = body_of(subject, FINISH_PLASTIC, 0);
    if (is_line) {
        shape = shape_stroked(shape, maxf(mover->width, 3));
    }
    body.grow = is_disc || is_line ? 0 : mover->width / 2;
    body.bevel = is_disc ? minf(0.5f * mover->radius, 8) : 2.5f;
    body.face = is_line ? 0 : 2.5f;
    body.height = STANDING_HEIGHT;
    if (subject->look.style == STYLE_PLAIN && subject->look.art.count > 0) {
        context_trace(context, shape, body.grow + 3 * SHADOW_REACH);
        context_shade(context, shadow_of(body));
        print_art(context, subject);
        return;
    }
    PaintContext decal = context_for_print(context, shape, body.grow + 1);
    canvas_clear(decal.canvas, body.colour);
    if (is_disc && subject->look.art.count == 0 && subject->look.label[0] == '\0') {
        Vec2 points[10];
        context_paint(context_at(decal, mover->at, 0),
                      shape_star(points, 5, 0.72f * mover->radius, 0.3f * mover->radius),
                      paint_solid(trim_of(subject, IVORY)));
    }
    print_art(decal, subject);
    print_label_on(decal, subject, vec(1.6f, 0.7f), body.colour);
    body.print = &decal.canvas;
    context_fill_with_shadow(context, shape, body);
    canvas_free(&decal.canvas);
}

const Painter mover_painter = {
    .ground = ground_mover, .move = move_mover, .reading = mover_turning, .frames = 49};
