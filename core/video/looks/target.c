/* Targets, spinners, gates and rollovers: the switches. Each is drawn heading up the page. */
#include "video/looks/parts.h"

#include "base/maths.h"
#include "physics/mount.h"

/* A target is drawn at least this deep, back from its face, so that its colour and label show. */
#define TARGET_DEPTH 8.0f
#define DROP_TARGET_DEPTH 11.0f
#define RECOIL_DEPTH 2.5f
#define SPINNER_REACH 12.0f
/* The player sees a hanging plate from in front, as if it were turned by this much. */
#define SPINNER_LEAN 50.0f
#define AXLE_HEIGHT 31.0f

static Box target_box(const Element *target, float depth)
{
    float face = -target->length / 2;
    return (Box){{-target->width / 2, face},
                 {target->width / 2, face + maxf(target->length, depth)}};
}

static void print_target(PaintContext decal, const PaintedPart *subject, Box box, Colour colour)
{
    const Element *target = subject->element;
    PaintContext local = context_at(decal, target->at, target->heading);
    Vec2 middle = vec_lerp(box.min, box.max, 0.5f);
    Vec2 size = vec_sub(box.max, box.min);
    Colour ink = trim_of(subject, ink_on(subject, colour));
    canvas_clear(decal.canvas, colour);
    print_art(decal, subject);
    if (subject->look.label[0] != '\0') {
        float turn = readable_heading(target->heading) - target->heading;
        print_words(context_at(local, middle, turn), subject->look.label,
                    vec(0.8f * size.x, 0.62f * size.y), ink_on(subject, colour));
    } else if (subject->look.art.count == 0 && subject->look.style != STYLE_PLAIN) {
        Vec2 reach = vec(maxf(0.22f * size.x - 0.1f * size.y, 0), 0);
        float radius = 0.13f * size.y;
        context_paint(local,
                      shape_capsule(vec_sub(middle, reach), radius, vec_add(middle, reach), radius),
                      paint_solid(colour_fade(ink, 0.85f)));
    }
}

static void paint_plate(PaintContext context, const PaintedPart *subject, Box box, Solid plate)
{
    const Element *target = subject->element;
    PaintContext local = context_at(context, target->at, target->heading);
    Shape shape = shape_box(box, subject->look.style == STYLE_ROUND ? INFINITY : 2);
    shape.radius = minf(shape.radius, (box.max.y - box.min.y) / 2);
    PaintContext decal = context_for_print(local, shape, 0);
    decal.transform = context.transform;
    print_target(decal, subject, box, plate.colour);
    plate.print = &decal.canvas;
    plate.bevel = 2.2f;
    plate.flatten = 0.15f;
    context_fill_with_shadow(local, shape, plate);
    canvas_free(&decal.canvas);
}

static void stand_target(PaintContext context, const PaintedPart *subject)
{
    const Element *target = subject->element;
    if (mount_is_used(target)) {
        return;
    }
    Box box = target_box(target, TARGET_DEPTH);
    context = context_at(context, target->at, target->heading);
    context_paint(context, shape_box(box_grow(box, 0.7f), 2.5f), paint_solid(0x0c0b10d0));
    Box bracket = {{0.6f * box.min.x, box.max.y - 2}, {0.6f * box.max.x, box.max.y + 3}};
    context_fill_with_shadow(context, shape_box(bracket, 1),
                             metal(FINISH_STEEL, 1.4f, STANDING_HEIGHT));
}

static void move_target(PaintContext context, const PaintedPart *subject, float recoil)
{
    Box box = target_box(subject->element, TARGET_DEPTH);
    box.min.y += RECOIL_DEPTH * recoil;
    box.max.y += RECOIL_DEPTH * recoil;
    Solid plate = body_of(subject, FINISH_PLASTIC, 0);
    plate.colour = colour_lighter(plate.colour, 0.55f * recoil);
    plate.height = STANDING_HEIGHT - 4;
    paint_plate(context, subject, box, plate);
}

/* Creatures are drawn in each frame, from their species' sprites: see bake/creature.c. */
const Painter creature_painter = {0};
const Painter target_painter = {
    .stand = stand_target, .rank = 1, .move = move_target, .reading = device_recoil, .frames = 3};

static void ground_drop_target(PaintContext context, const PaintedPart *subject)
{
    const Element *target = subject->element;
    Box box = target_box(target, DROP_TARGET_DEPTH);
    context = context_at(context, target->at, target->heading);
    context_fill_shape(context, shape_box(box_grow(box, 1), 2.5f), metal(FINISH_IRON, 0.8f, 0));
    context_paint(context, shape_box(box_grow(box, 0.3f), 2), paint_solid(SOOT));
}

static void move_drop_target(PaintContext context, const PaintedPart *subject, float down)
{
    const Element *target = subject->element;
    Box box = target_box(target, DROP_TARGET_DEPTH);
    Solid plate = body_of(subject, FINISH_PLASTIC, DROP_TARGET_COLOUR);
    plate.colour = colour_darker(plate.colour, 0.68f * down);
    plate.height = (STANDING_HEIGHT - 2) * (1 - down);
    box = box_grow(box, -0.4f - 0.8f * down);
    box.min.y += 0.5f * (box.max.y - box.min.y) * down;
    if (down < 0.6f) {
        paint_plate(context, subject, box, plate);
    } else {
        plate.bevel = 1.2f;
        context_fill_shape(context_at(context, target->at, target->heading), shape_box(box, 1),
                           plate);
    }
}

const Painter drop_target_painter = {.ground = ground_drop_target,
                                     .move = move_drop_target,
                                     .reading = device_position,
                                     .frames = 4};

/* The wire that a spinner or gate hangs from, on a post at each end. */
static void roof_axle(PaintContext context, const PaintedPart *subject)
{
    const Element *element = subject->element;
    Vec2 half = vec_scale(vec_right(heading_vector(element->heading)), element->width / 2);
    Vec2 ends[] = {vec_sub(element->at, half), vec_add(element->at, half)};
    Solid wire = metal(FINISH_CHROME, 1.3f, AXLE_HEIGHT - 3);
    wire.floats = true;
    context_fill_with_shadow(context, shape_stroked(shape_points(ends, 2, false), 2.6f), wire);
    for (int i = 0; i < COUNT_OF(ends); i++) {
        paint_screw(context, ends[i], 2.8f, AXLE_HEIGHT);
    }
}

static void move_spinner(PaintContext context, const PaintedPart *subject, float turns)
{
    const Element *spinner = subject->element;
    float angle = 360 * turns + SPINNER_LEAN;
    float showing = sin_deg(angle);
    float depth = maxf(fabsf(showing) * SPINNER_REACH, 1.2f);
    float half = maxf(spinner->width / 2 - 4, 2);
    Solid plate = body_of(subject, FINISH_PAINT, IVORY);
    Colour mark = trim_of(subject, accent_of(subject));
    if (showing < 0) {
        Colour front = plate.colour;
        plate.colour = mark;
        mark = front;
    }
    context = context_at(context, spinner->at, readable_heading(spinner->heading));
    Shape shape = shape_box((Box){{-half, -depth}, {half, depth}}, 1.5f);
    PaintContext decal = context_for_print(context, shape, 0);
    canvas_clear(decal.canvas, colour_darker(plate.colour, 0.2f * (1 - cos_deg(2 * angle - 100))));
    PaintContext face =
        context_moved(decal, (Transform){{1, 0}, {0, depth / SPINNER_REACH}, {0, 0}});
    if (subject->look.art.count > 0) {
        print_art(context_moved(face, transform_place(vec_scale(spinner->at, -1), 0, 1)), subject);
    } else if (subject->look.label[0] == '\0') {
        Vec2 points[10];
        float size = minf(0.85f * SPINNER_REACH, 0.85f * half);
        context_paint(face, shape_star(points, 5, size, 0.42f * size), paint_solid(mark));
    }
    print_words(face, subject->look.label, vec(1.6f * half, SPINNER_REACH),
                ink_on(subject, plate.colour));
    plate.print = &decal.canvas;
    plate.bevel = 1.2f;
    plate.height = 18;
    plate.floats = true;
    context_fill_with_shadow(context, shape, plate);
    Solid rim = metal(FINISH_CHROME, 0, 0);
    rim.band = 1.5f;
    rim.grow = -0.6f;
    context_fill(context, rim);
    canvas_free(&decal.canvas);
}

const Painter spinner_painter = {.roof = roof_axle,
                                 .move = move_spinner,
                                 .reading = device_position,
                                 .frames = 13,
                                 .overhead = true};

/* The flap narrows toward the way through. */
static void move_gate(PaintContext context, const PaintedPart *subject, float open)
{
    const Element *gate = subject->element;
    float half = maxf(gate->width / 2 - 4, 2);
    float reach = lerpf(6.5f, 17, open);
    Vec2 loop[] = {{-half, 0}, {-0.62f * half, -reach}, {0.62f * half, -reach}, {half, 0}};
    Solid wire = body_of(subject, FINISH_CHROME, 0);
    wire.bevel = 1.2f;
    wire.height = 14;
    wire.floats = true;
    context_fill_with_shadow(context_at(context, gate->at, gate->heading),
                             shape_stroked(shape_points(loop, COUNT_OF(loop), false), 2.3f), wire);
}

const Painter gate_painter = {.roof = roof_axle,
                              .move = move_gate,
                              .reading = device_position,
                              .frames = 4,
                              .overhead = true};

static float rollover_size(const PaintedPart *subject)
{
    return clampf(subject->element->radius, 0.8f * subject->ball, 1.15f * subject->ball);
}

static bool is_button(const PaintedPart *subject)
{
    return subject->look.style == STYLE_STAR || subject->look.style == STYLE_ROUND;
}

static void ground_rollover(PaintContext context, const PaintedPart *subject)
{
    float size = rollover_size(subject);
    context = context_at(context, subject->element->at, subject->element->heading);
    if (is_button(subject)) {
        context_paint(context, shape_circle(vec(0, 0), 0.9f * size + 1.2f), paint_solid(SOOT));
        context_fill_shape(context, shape_circle(vec(0, 0), 0.9f * size),
                           (Solid){FINISH_GLASS, trim_of(subject, accent_of(subject)), .bevel = 3,
                                   .flatten = 0.4f});
        return;
    }
    Vec2 end = vec(0, 1.25f * size);
    context_fill_shape(context, shape_capsule(vec_scale(end, -1), 3.5f, end, 3.5f),
                       (Solid){FINISH_RUBBER, 0x8a6238ff, .bevel = 1.4f, .flatten = 1.8f});
    context_paint(context, shape_capsule(vec_scale(end, -1), 2.5f, end, 2.5f), paint_solid(SOOT));
}

static void move_rollover(PaintContext context, const PaintedPart *subject, float pressed)
{
    float size = rollover_size(subject);
    context = context_at(context, subject->element->at, subject->element->heading);
    Solid body = is_button(subject) ? body_of(subject, FINISH_PLASTIC, IVORY)
                                    : body_of(subject, FINISH_CHROME, 0);
    body.colour = colour_darker(body.colour, 0.45f * pressed);
    body.height = 7 * (1 - pressed);
    body.bevel = subject->look.style == STYLE_ROUND ? 0.5f * size : 1.4f;
    Vec2 points[12];
    Vec2 end = vec(0, size * lerpf(0.95f, 0.7f, pressed));
    Shape shape = shape_capsule(vec_scale(end, -1), 1.2f, end, 1.6f);
    if (subject->look.style == STYLE_STAR) {
        shape = shape_star(points, 6, 0.8f * size, 0.3f * size);
    } else if (subject->look.style == STYLE_ROUND) {
        shape = shape_circle(vec(0, 0), 0.55f * size);
    }
    context_fill_with_shadow(context, shape, body);
}

const Painter rollover_painter = {
    .ground = ground_rollover, .move = move_rollover, .reading = device_position, .frames = 2};

const Painter sensor_painter = {0};
const Painter slide_painter = {0};
const Painter zone_painter = {0};
