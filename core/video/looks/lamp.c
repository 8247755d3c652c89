/* Lamps, unlit and lit: inserts in the floor, bulbs, flashers' domes and general illumination. */
#include "video/looks/parts.h"

#include <string.h>

#include "base/maths.h"
#include "table/lamp_spec.h"

#define MOST_CORNERS 10
#define CORNER_ROUNDING 0.9f
#define KEYLINE 1.5f
/* The share of a lit lens's radius that is nearly white. */
#define HOT_SPOT 0.4f
/* An arrow's name plate, in the arrow's lengths: its depth, its width for each letter, and how far
   back its middle is. */
#define PLATE_DEPTH 0.42f
#define PLATE_PER_LETTER 0.155f
#define PLATE_BACK 0.4f
/* The cosine of the heading past which an arrow lies across the table, and needs no plate. */
#define PLATE_COSINE 0.6f
#define DOME_HEIGHT (ROOF_HEIGHT + 6)

/* Corners in shares of half the width and half the length, pointing up; then where a label goes. */
typedef struct Figure {
    int count;
    Vec2 corners[MOST_CORNERS];
    Vec2 label_at, label_size;
} Figure;

static const Figure figures[] = {
    [LAMP_ROUND] = {0, {{0, 0}}, {0, 0}, {1.55f, 0.95f}},
    [LAMP_ARROW] = {7,
                    {{0, -1}, {1, 0}, {0.52f, 0}, {0.52f, 1}, {-0.52f, 1}, {-0.52f, 0}, {-1, 0}},
                    {0, -0.2f},
                    {1, 0.42f}},
    [LAMP_TRIANGLE] = {3, {{0, -1}, {1, 1}, {-1, 1}}, {0, 0.45f}, {1.05f, 0.65f}},
    [LAMP_BAR] = {0, {{0, 0}}, {0, 0}, {1.72f, 1.1f}},
    [LAMP_STAR] = {10,
                   {{0, -1},
                    {0.29f, -0.34f},
                    {1, -0.26f},
                    {0.47f, 0.23f},
                    {0.62f, 0.95f},
                    {0, 0.58f},
                    {-0.62f, 0.95f},
                    {-0.47f, 0.23f},
                    {-1, -0.26f},
                    {-0.29f, -0.34f}},
                   {0, 0.08f},
                   {0.85f, 0.62f}},
    [LAMP_DIAMOND] = {4, {{0, -1}, {1, 0}, {0, 1}, {-1, 0}}, {0, 0}, {1.1f, 0.62f}},
    [LAMP_CHEVRON] = {6,
                      {{0, -1}, {1, 0}, {1, 1}, {0, 0.1f}, {-1, 1}, {-1, 0}},
                      {0, -0.4f},
                      {0.7f, 0.55f}},
};

/* A lamp's outline, and the context that it is drawn in. */
typedef struct Lens {
    PaintContext context;
    Shape shape;
    float rounding; /* added all round the shape */
} Lens;

static Lens lens_of(PaintContext context, const Element *lamp, Vec2 corners[MOST_CORNERS])
{
    if (lamp->path.count > 0) {
        return (Lens){context, shape_path(&lamp->path), 0};
    }
    const Figure *figure = &figures[lamp->lamp_spec->shape];
    Vec2 half = vec(lamp->width / 2, lamp->length / 2);
    context = context_at(context, lamp->at, lamp->heading);
    if (figure->count == 0) {
        float corner = lamp->radius * (lamp->lamp_spec->shape == LAMP_ROUND ? 1 : 0.45f);
        return (Lens){context, shape_box((Box){vec_scale(half, -1), half}, corner), 0};
    }
    for (int i = 0; i < figure->count; i++) {
        corners[i] = vec(figure->corners[i].x * maxf(half.x - CORNER_ROUNDING, 0.1f),
                         figure->corners[i].y * maxf(half.y - CORNER_ROUNDING, 0.1f));
    }
    return (Lens){context, shape_points(corners, figure->count, true), CORNER_ROUNDING};
}

/* An arrow whose label is too long for its head. */
static bool is_named_arrow(const Element *lamp)
{
    return lamp->lamp_spec->shape == LAMP_ARROW && strlen(lamp->lamp_spec->label) > 2;
}

static void print_label(PaintContext decal, const Element *lamp, Colour ink)
{
    const Figure *figure = &figures[lamp->path.count > 0 ? LAMP_ROUND : lamp->lamp_spec->shape];
    Vec2 half = vec(lamp->width / 2, lamp->length / 2);
    Vec2 box = vec(figure->label_size.x * half.x, figure->label_size.y * half.y);
    Vec2 at = vec_add(lamp->at, vec_turn(vec(0, figure->label_at.y * half.y), lamp->heading));
    const char *label = lamp->lamp_spec->label;
    float heading = lamp->heading;
    if (is_named_arrow(lamp)) {
        /* A word runs along the shaft. */
        box = vec(1.45f * half.y, 0.68f * half.x);
        at = vec_along(lamp->at, heading_vector(heading), -0.16f * half.y);
        heading -= 90;
    } else if (lamp->lamp_spec->shape == LAMP_BAR && half.y > half.x) {
        box = vec(figure->label_size.x * half.y, figure->label_size.y * half.x);
        heading -= 90;
    }
    for (const char *c = label; *c != '\0'; c++) {
        if (*c == '\n') {
            box.y *= 1.25f;
            break;
        }
    }
    print_words(context_at(decal, at, readable_heading(heading)), label, box, ink);
}

/* Squares each channel, as if the light passed through twice as much glass. */
static Colour colour_deeper(Colour colour)
{
    Rgb c = rgb_of(colour);
    return rgb_pixel(
        rgb_scale((Rgb){c.red * c.red, c.green * c.green, c.blue * c.blue}, 1.0f / 255), 255);
}

static Colour dull_colour(const PaintedPart *subject)
{
    Colour colour = colour_vivid(subject->element->lamp_spec->colour);
    return colour_mix(colour, 0x84807cff, lerpf(0.22f, 0.55f, floor_paleness(subject->table)));
}

/* On a pale floor a dark lens would catch the eye, and a white one would not. */
Colour lens_colour(const PaintedPart *subject, bool lit, float outward)
{
    Colour colour = colour_vivid(subject->element->lamp_spec->colour);
    float paleness = floor_paleness(subject->table);
    if (!lit) {
        Colour dull = dull_colour(subject);
        return colour_mix(colour_darker(dull, lerpf(0.48f, 0.2f, paleness)),
                          colour_darker(dull, lerpf(0.66f, 0.42f, paleness)), outward);
    }
    Colour between = colour_lighter(colour, lerpf(0.55f, 0.25f, paleness));
    if (outward <= HOT_SPOT) {
        return colour_mix(colour_lighter(colour, lerpf(0.9f, 0.82f, paleness)), between,
                          outward / HOT_SPOT);
    }
    return colour_mix(between, colour_mix(colour, colour_deeper(colour), paleness),
                      (outward - HOT_SPOT) / (1 - HOT_SPOT));
}

static void print_lens(PaintContext decal, const PaintedPart *subject, bool lit)
{
    const Element *lamp = subject->element;
    Colour colour = colour_vivid(lamp->lamp_spec->colour);
    float paleness = floor_paleness(subject->table);
    Colour dull = dull_colour(subject);
    const Stop dark[] = {{0, lens_colour(subject, false, 0)}, {1, lens_colour(subject, false, 1)}};
    const Stop bright[] = {{0, lens_colour(subject, true, 0)},
                           {HOT_SPOT, lens_colour(subject, true, HOT_SPOT)},
                           {1, lens_colour(subject, true, 1)}};
    Paint paint = paint_radial(vec(0, 0), 1, 0, 0);
    paint.radii = vec(maxf(lamp->width / 2, 0.5f), maxf(lamp->length / 2, 0.5f));
    paint = lit ? paint_stops(paint, bright, COUNT_OF(bright))
                : paint_stops(paint, dark, COUNT_OF(dark));
    PaintContext local = context_at(decal, lamp->at, lamp->path.count > 0 ? 0 : lamp->heading);
    context_paint(local, shape_box(box_grow((Box){vec_scale(paint.radii, -1), paint.radii}, 4), 0),
                  paint);
    print_art(decal, subject);
    /* Perspective thins the strokes, so they need more contrast there. */
    Colour pale = decal.top_only
                      ? colour_lighter(dull, lerpf(0.7f, 0.92f, paleness))
                      : colour_fade(colour_lighter(dull, lerpf(0.55f, 0.85f, paleness)), 0.85f);
    Colour ink = lit ? colour_darker(colour, 0.84f) : pale;
    print_label(decal, lamp, subject->look.ink != 0 ? subject->look.ink : ink);
}

/* Paints the lens, and leaves its distance field measured as far as reach. */
static void paint_lens(PaintContext context, const PaintedPart *subject, bool lit, float reach)
{
    const Element *lamp = subject->element;
    Vec2 corners[MOST_CORNERS];
    Lens lens = lens_of(context, lamp, corners);
    bool is_insert = lamp->lamp_spec->style == LAMP_INSERT;
    PaintContext decal = context_for_print(lens.context, lens.shape, 1);
    decal.transform = context.transform;
    print_lens(decal, subject, lit);
    Solid glass = {FINISH_GLASS,
                   .print = &decal.canvas,
                   .grow = lens.rounding,
                   .bevel = is_insert ? minf(0.3f * lamp->radius, 2.6f) : lamp->radius,
                   .flatten = is_insert ? 0.4f : 0.05f,
                   .height = is_insert ? 0 : DOME_HEIGHT};
    float rim = is_insert ? KEYLINE : minf(0.25f * lamp->radius + 0.6f, 3);
    context_trace(lens.context, lens.shape,
                  maxf(reach, maxf(glass.bevel, rim + context_shadow_reach(context)) + 1));
    if (!lit) {
        Solid mount = is_insert ? (Solid){FINISH_RUBBER, trim_of(subject, 0x141018d8), .flatten = 1}
                                : metal(FINISH_CHROME, rim, DOME_HEIGHT);
        mount.grow = lens.rounding + rim;
        if (!is_insert) {
            Shadow shadow = shadow_of((Solid){.colour = SOOT, .grow = rim, .height = 12});
            shadow.ceiling = DOME_HEIGHT;
            context_shade(lens.context, shadow);
        }
        context_fill(lens.context, mount);
    } else if (is_insert) {
        /* The keyline stays dark, or a lit lens would melt into a pale floor. */
        Colour keyline = colour_fade(colour_darker(lamp->lamp_spec->colour, 0.6f), 0.8f);
        context_fill(lens.context,
                     (Solid){.colour = keyline, .grow = lens.rounding + 0.8f * rim, .glows = true});
    }
    glass.glows = lit;
    context_fill(lens.context, glass);
    canvas_free(&decal.canvas);
    if (lamp->lamp_spec->style == LAMP_FLASHER && lamp->path.count == 0) {
        for (int ring = 1; ring <= 2; ring++) {
            Shape rib =
                shape_stroked(shape_circle(lamp->at, 0.33f * (float)ring * lamp->radius), 0.9f);
            context_paint(context, rib, paint_solid(lit ? 0xffffff70 : 0xffffff28));
        }
    }
}

/* Perspective crushes a word that runs up the table, so there it goes on a level plate across the
   arrow's tail. */
static void paint_lamp(PaintContext context, const PaintedPart *subject, bool lit, float reach)
{
    const Element *lamp = subject->element;
    if (!context.top_only || context.traces_only || !is_named_arrow(lamp) || lamp->path.count > 0 ||
        fabsf(cos_deg(lamp->heading)) < PLATE_COSINE) {
        paint_lens(context, subject, lit, reach);
        return;
    }
    LampSpec spec = *lamp->lamp_spec;
    Element piece = *lamp;
    PaintedPart part = *subject;
    piece.lamp_spec = &spec;
    part.element = &piece;
    spec.label = "";
    paint_lens(context, &part, lit, reach);

    spec.label = lamp->lamp_spec->label;
    spec.shape = LAMP_BAR;
    piece.at = vec_along(lamp->at, heading_vector(lamp->heading), -PLATE_BACK * lamp->length);
    piece.heading = 0;
    piece.width = lamp->length * minf(PLATE_PER_LETTER * (float)(strlen(spec.label) + 1), 1.06f);
    piece.length = PLATE_DEPTH * lamp->length;
    piece.radius = piece.length / 2;
    part.look.art.count = 0;
    paint_lens(context, &part, lit, reach);
}

static void ground_lamp(PaintContext context, const PaintedPart *subject)
{
    if (subject->element->lamp_spec->style == LAMP_INSERT) {
        paint_lamp(context, subject, false, 0);
    }
}

static void roof_lamp(PaintContext context, const PaintedPart *subject)
{
    int style = subject->element->lamp_spec->style;
    if (style == LAMP_BULB || style == LAMP_FLASHER) {
        paint_lamp(context, subject, false, 0);
    }
}

static Glow light_lamp(PaintContext context, const PaintedPart *subject)
{
    static const float strengths[] = {
        [LAMP_INSERT] = 0.9f, [LAMP_BULB] = 0.9f, [LAMP_FLASHER] = 1.3f, [LAMP_GENERAL] = 0.62f};
    const Element *lamp = subject->element;
    const LampSpec *lamp_spec = lamp->lamp_spec;
    bool on_top = lamp_spec->style == LAMP_BULB || lamp_spec->style == LAMP_FLASHER;
    if (lamp_spec->style == LAMP_GENERAL) {
        Vec2 corners[MOST_CORNERS];
        Lens lens = lens_of(context, lamp, corners);
        context_trace(lens.context, lens.shape, lamp_spec->reach);
    } else {
        /* In perspective the glow is traced apart from the lens. */
        bool lens_only = context.top_only && !context.traces_only;
        paint_lamp(context, subject, true, lens_only ? 0 : lamp_spec->reach);
    }
    Colour colour = colour_vivid(lamp_spec->colour);
    if (lamp_spec->style != LAMP_GENERAL) {
        colour = colour_mix(colour, colour_deeper(colour), 0.7f * floor_paleness(subject->table));
    }
    return (Glow){colour, lamp_spec->reach, strengths[lamp_spec->style],
                  on_top ? DOME_HEIGHT + 1 : 2};
}

/* Its high rank puts bulbs and domes on top of plastics. */
const Painter lamp_painter = {
    .ground = ground_lamp, .roof = roof_lamp, .rank = 9, .light = light_lamp};
