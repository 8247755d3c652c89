/* The disc: a dark well with a sheen, which stay still, and the face that turns in it. */
#include "video/looks/wheels.h"

#include "base/maths.h"

#define VINYL 0x17161cffU
#define WELL 0x000000ffU
/* As shares of its radius. */
#define LABEL_RADIUS 0.4f
#define GROOVES 14
#define SHEEN_STEPS 6

/* Grooves throw the light back in two opposite sectors, however they have turned. */
static void paint_sheen(PaintContext context, const Element *disc)
{
    for (int i = 0; i < 2 * SHEEN_STEPS; i++) {
        int step = i / 2 + 1;
        float half_angle = 3.5f * (float)step;
        Vec2 points[6];
        for (int n = 0; n < 3; n++) {
            Vec2 outward = heading_vector(half_angle * (float)(n - 1));
            points[n] = vec_scale(outward, 0.97f * disc->radius);
            points[5 - n] = vec_scale(outward, (LABEL_RADIUS + 0.05f) * disc->radius);
        }
        context_paint(context_at(context, disc->at, i % 2 ? 145 : -35),
                      shape_points(points, COUNT_OF(points), true), paint_solid(0xdce4ff0b));
    }
}

/* The face's colours are added to this, so it is black: see composite/turntable.h. */
static void ground_disc(PaintContext context, const PaintedPart *subject)
{
    const Element *disc = subject->element;
    context_paint(context, shape_circle(disc->at, disc->radius + 3.6f), paint_solid(0x00000060));
    context_fill_shape(context, shape_circle(disc->at, disc->radius + 2.6f),
                       metal(FINISH_STEEL, 1.4f, 0));
    context_paint(context, shape_circle(disc->at, disc->radius + 0.5f), paint_solid(WELL));
    if (subject->look.style != STYLE_PLAIN) {
        paint_sheen(context, disc);
    }
}

static void paint_grooves(PaintContext context, const Element *disc, Colour body)
{
    for (int i = 0; i < GROOVES; i++) {
        float radius = lerpf(LABEL_RADIUS + 0.08f, 0.95f, (float)i / (GROOVES - 1)) * disc->radius;
        bool between_tracks = i % 4 == 3;
        context_paint(context, shape_stroked(shape_circle(disc->at, radius), 0.016f * disc->radius),
                      paint_solid(between_tracks ? WELL : colour_lighter(body, 0.09f)));
    }
}

void paint_disc_face(PaintContext context, const PaintedPart *subject)
{
    const Element *disc = subject->element;
    const Look *look = &subject->look;
    Colour ground = look->colour != 0 ? look->colour : VINYL;
    float label = LABEL_RADIUS * disc->radius;
    canvas_clear(context.canvas, ground | 255);
    if (look->style != STYLE_PLAIN) {
        paint_grooves(context, disc, ground);
        ground = trim_of(subject, accent_of(subject));
        context_paint(context, shape_circle(disc->at, label), paint_solid(ground));
    }
    PaintContext centred = context_at(context, disc->at, 0);
    if (look->style != STYLE_PLAIN && look->art.count == 0) {
        Vec2 points[10];
        context_paint(context_at(centred, vec(0, 0.55f * label), 0),
                      shape_star(points, 5, 0.3f * label, 0.13f * label),
                      paint_solid(ink_on(subject, ground)));
        context_paint(centred, shape_circle(vec(0, 0), 0.1f * label), paint_solid(IVORY));
    }
    print_art(context, subject);
    print_words(context_at(centred, vec(0, -0.42f * label), 0), look->label,
                vec(1.45f * label, 0.36f * label), ink_on(subject, ground));
}

/* For sketches and an editor's pictures. In play it is drawn by composite/turntable.h. */
static void paint_still(PaintContext context, const PaintedPart *subject, float turns)
{
    (void)turns;
    Shape face = shape_circle(subject->element->at, subject->element->radius);
    PaintContext decal = context_for_print(context, face, 0);
    paint_disc_face(decal, subject);
    context_fill_shape(context, face, (Solid){FINISH_PAINT, WELL, .print = &decal.canvas});
    canvas_free(&decal.canvas);
}

const Painter disc_painter = {
    .ground = ground_disc, .move = paint_still, .reading = device_position};
