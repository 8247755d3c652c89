/* Rods: the plunger with its spring, the kickback, and the captive ball's channel. */
#include "video/looks/painter.h"

#define ROD_RADIUS 3.0f
#define TIP_LENGTH 8.0f
#define SPRING_RADIUS 6.5f
#define SPRING_TURNS 9
/* The spring's length when the rod is right back. */
#define SPRING_SHUT 16.0f
#define KICKBACK_STROKE 16.0f

/* The plunger is drawn heading up the page from the waiting ball. This is where its spring ends. */
static float housing_at(const PaintedPart *subject)
{
    return subject->ball + TIP_LENGTH + subject->element->length + SPRING_SHUT;
}

static void ground_plunger(PaintContext context, const PaintedPart *subject)
{
    float half = subject->ball * 0.82f;
    context = context_at(context, subject->element->at, subject->element->heading);
    Box bed = {{-half, subject->ball * 0.7f}, {half, housing_at(subject) + 4}};
    context_fill_shape(context, shape_box(bed, 4),
                       (Solid){FINISH_IRON, 0x2c2e36ff, .bevel = 6, .flatten = 1.8f});
}

static void roof_plunger(PaintContext context, const PaintedPart *subject)
{
    float top = housing_at(subject);
    context = context_at(context, subject->element->at, subject->element->heading);
    Box housing = {{-subject->ball, top}, {subject->ball, top + 12}};
    context_fill_with_shadow(context, shape_box(housing, 3), metal(FINISH_CHROME, 4, ROOF_HEIGHT));
}

/* The far side of each turn goes under the rod, and the near side over it. */
static void paint_turns(PaintContext context, const PaintedPart *subject, float from, float to,
                        bool near)
{
    float pitch = (to - from) / SPRING_TURNS;
    Solid wire = body_of(subject, FINISH_CHROME, 0);
    wire.colour = colour_darker(wire.colour, near ? 0 : 0.5f);
    wire.bevel = 1.1f;
    for (int turn = 0; turn < SPRING_TURNS; turn++) {
        float y = from + pitch * ((float)turn + (near ? 0 : 0.5f));
        float side = near ? SPRING_RADIUS : -SPRING_RADIUS;
        context_fill_shape(
            context, shape_capsule(vec(-side, y), 1.1f, vec(side, y + pitch / 2), 1.1f), wire);
    }
}

static void move_plunger(PaintContext context, const PaintedPart *subject, float pull)
{
    float tip = subject->ball + subject->element->length * pull;
    float collar = tip + TIP_LENGTH;
    float end = housing_at(subject);
    context = context_at(context, subject->element->at, subject->element->heading);
    paint_turns(context, subject, collar + 1, end, false);
    context_fill_shape(context, shape_capsule(vec(0, collar), ROD_RADIUS, vec(0, end), ROD_RADIUS),
                       metal(FINISH_STEEL, ROD_RADIUS, 0));
    paint_turns(context, subject, collar + 1, end, true);
    context_fill_shape(context, shape_box((Box){{-5.5f, tip}, {5.5f, collar}}, 3),
                       (Solid){FINISH_RUBBER, trim_of(subject, accent_of(subject)), .bevel = 3.5f});
    context_fill_shape(context, shape_capsule(vec(-7, collar), 1.5f, vec(7, collar), 1.5f),
                       metal(FINISH_BRASS, 1.5f, 0));
}

const Painter plunger_painter = {.ground = ground_plunger,
                                 .roof = roof_plunger,
                                 .move = move_plunger,
                                 .reading = device_position,
                                 .frames = 17};

/* It lies in the floor, since a ball that it does not kick rolls on over it. */
static void ground_kickback(PaintContext context, const PaintedPart *subject)
{
    float ball = subject->ball;
    context = context_at(context, subject->element->at, subject->element->heading);
    Box plate = {{-0.65f * ball, -0.5f * ball}, {0.65f * ball, 2.1f * ball}};
    context_fill_shape(context, shape_box(plate, 3), metal(FINISH_STEEL, 1.4f, 0));
    context_paint(context, shape_box(box_grow(plate, -2), 2), paint_solid(SOOT));
}

static void move_kickback(PaintContext context, const PaintedPart *subject, float kick)
{
    float ball = subject->ball;
    float tip = 0.9f * ball - KICKBACK_STROKE * kick;
    context = context_at(context, subject->element->at, subject->element->heading);
    context_fill_shape(context, shape_capsule(vec(0, tip + 3), 2.4f, vec(0, 1.7f * ball), 2.4f),
                       metal(FINISH_CHROME, 2.4f, 0));
    Solid head = body_of(subject, FINISH_PLASTIC, 0);
    head.bevel = 2.5f;
    context_fill_shape(context, shape_box((Box){{-0.42f * ball, tip}, {0.42f * ball, tip + 6}}, 2),
                       head);
}

const Painter kickback_painter = {
    .ground = ground_kickback, .move = move_kickback, .reading = device_recoil, .frames = 3};

/* The groove that it runs in. The ball itself is drawn like any other. */
static void ground_captive(PaintContext context, const PaintedPart *subject)
{
    float radius = 0.55f * subject->ball;
    context = context_at(context, subject->element->at, subject->element->heading);
    Shape groove = shape_capsule(vec(0, 0), radius, vec(0, -subject->element->length), radius);
    context_fill_shape(context, groove,
                       (Solid){FINISH_RUBBER, 0x00000060, .bevel = radius, .flatten = 1.7f});
    Solid rail = body_of(subject, FINISH_STEEL, 0);
    rail.band = context_visible(context, 1.8f);
    context_fill(context, rail);
}

const Painter captive_painter = {.ground = ground_captive};
