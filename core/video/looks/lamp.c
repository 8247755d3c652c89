/* Lamps, unlit and lit: inserts in the floor, bulbs, flashers' domes and general illumination. */
#include "video/looks/painter.h"

#include "base/maths.h"
#include "table/decor.h"

#define MOST_CORNERS 10
#define CORNER_ROUNDING 0.9f
#define KEYLINE 1.5f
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

/* A lamp's outline, and the easel that it is drawn on. */
typedef struct Lens {
    Easel easel;
    Shape shape;
    float rounding; /* added all round the shape */
} Lens;

static Lens lens_of(Easel easel, const Element *lamp, Vec2 corners[MOST_CORNERS])
{
    if (lamp->path.count > 0) {
        return (Lens){easel, shape_path(&lamp->path), 0};
    }
    const Figure *figure = &figures[lamp->decor->shape];
    Vec2 half = vec(lamp->width / 2, lamp->length / 2);
    easel = easel_at(easel, lamp->at, lamp->heading);
    if (figure->count == 0) {
        float corner = lamp->radius * (lamp->decor->shape == LAMP_ROUND ? 1 : 0.45f);
        return (Lens){easel, shape_box((Box){vec_scale(half, -1), half}, corner), 0};
    }
    for (int i = 0; i < figure->count; i++) {
        corners[i] = vec(figure->corners[i].x * maxf(half.x - CORNER_ROUNDING, 0.1f),
                         figure->corners[i].y * maxf(half.y - CORNER_ROUNDING, 0.1f));
    }
    return (Lens){easel, shape_points(corners, figure->count, true), CORNER_ROUNDING};
}

static void print_label(Easel sheet, const Element *lamp, Colour ink)
{
    const Figure *figure = &figures[lamp->path.count > 0 ? LAMP_ROUND : lamp->decor->shape];
    Vec2 half = vec(lamp->width / 2, lamp->length / 2);
    Vec2 box = vec(figure->label_size.x * half.x, figure->label_size.y * half.y);
    Vec2 at = vec_add(lamp->at, vec_turn(vec(0, figure->label_at.y * half.y), lamp->heading));
    const char *label = lamp->decor->label;
    float heading = lamp->heading;
    bool is_word = label[0] != '\0' && label[1] != '\0' && label[2] != '\0';
    if (lamp->decor->shape == LAMP_ARROW && is_word) {
        /* A word runs along the shaft. */
        box = vec(1.45f * half.y, 0.68f * half.x);
        at = vec_along(lamp->at, heading_vector(heading), -0.16f * half.y);
        heading -= 90;
    } else if (lamp->decor->shape == LAMP_BAR && half.y > half.x) {
        box = vec(figure->label_size.x * half.y, figure->label_size.y * half.x);
        heading -= 90;
    }
    for (const char *c = label; *c != '\0'; c++) {
        if (*c == '\n') {
            box.y *= 1.25f;
            break;
        }
    }
    print_words(easel_at(sheet, at, readable_heading(heading)), label, box, ink);
}

/* As if through twice as much of the glass. */
static Colour colour_deeper(Colour colour)
{
    Rgb c = rgb_of(colour);
    return rgb_pixel(
        rgb_scale((Rgb){c.red * c.red, c.green * c.green, c.blue * c.blue}, 1.0f / 255), 255);
}

static void print_lens(Easel sheet, const Subject *subject, bool lit)
{
    const Element *lamp = subject->element;
    Colour colour = colour_vivid(lamp->decor->colour);
    /* On a pale floor a dark lens would catch the eye, and a white one would not. */
    float pallor = floor_pallor(subject->table);
    Colour dull = colour_mix(colour, 0x84807cff, lerpf(0.22f, 0.55f, pallor));
    Colour deep = colour_mix(colour, colour_deeper(colour), pallor);
    const Stop dark[] = {{0, colour_darker(dull, lerpf(0.48f, 0.2f, pallor))},
                         {1, colour_darker(dull, lerpf(0.66f, 0.42f, pallor))}};
    const Stop bright[] = {{0, colour_lighter(colour, lerpf(0.9f, 0.82f, pallor))},
                           {0.4f, colour_lighter(colour, lerpf(0.55f, 0.25f, pallor))},
                           {1, deep}};
    Paint paint = paint_radial(vec(0, 0), 1, 0, 0);
    paint.radii = vec(maxf(lamp->width / 2, 0.5f), maxf(lamp->length / 2, 0.5f));
    paint = lit ? paint_stops(paint, bright, COUNT_OF(bright))
                : paint_stops(paint, dark, COUNT_OF(dark));
    Easel local = easel_at(sheet, lamp->at, lamp->path.count > 0 ? 0 : lamp->heading);
    easel_paint(local, shape_box(box_grow((Box){vec_scale(paint.radii, -1), paint.radii}, 4), 0),
                paint);
    print_art(sheet, subject);
    Colour ink = lit ? colour_darker(colour, 0.84f)
                     : colour_fade(colour_lighter(dull, lerpf(0.55f, 0.85f, pallor)), 0.85f);
    print_label(sheet, lamp, subject->look.ink != 0 ? subject->look.ink : ink);
}

/* Leaves the lens traced as far as reach. */
static void paint_lens(Easel easel, const Subject *subject, bool lit, float reach)
{
    const Element *lamp = subject->element;
    Vec2 corners[MOST_CORNERS];
    Lens lens = lens_of(easel, lamp, corners);
    bool is_insert = lamp->decor->style == LAMP_INSERT;
    Easel sheet = easel_sheet(lens.easel, lens.shape, 1);
    sheet.transform = easel.transform;
    print_lens(sheet, subject, lit);
    Solid glass = {FINISH_GLASS,
                   .print = &sheet.canvas,
                   .grow = lens.rounding,
                   .bevel = is_insert ? minf(0.3f * lamp->radius, 2.6f) : lamp->radius,
                   .flatten = is_insert ? 0.4f : 0.05f,
                   .height = is_insert ? 0 : DOME_HEIGHT};
    float rim = is_insert ? KEYLINE : minf(0.25f * lamp->radius + 0.6f, 3);
    easel_trace(lens.easel, lens.shape, maxf(reach, maxf(glass.bevel, rim + SHADOW_REACH) + 1));
    if (!lit) {
        Solid mount = is_insert ? (Solid){FINISH_RUBBER, trim_of(subject, 0x141018d8), .flatten = 1}
                                : metal(FINISH_CHROME, rim, DOME_HEIGHT);
        mount.grow = lens.rounding + rim;
        if (!is_insert) {
            Shadow shadow = shadow_of((Solid){.colour = SOOT, .grow = rim, .height = 12});
            shadow.ceiling = DOME_HEIGHT;
            easel_shade(lens.easel, shadow);
        }
        easel_fill(lens.easel, mount);
    } else if (is_insert) {
        /* The keyline stays dark, or a lit lens would melt into a pale floor. */
        Colour keyline = colour_fade(colour_darker(lamp->decor->colour, 0.6f), 0.8f);
        easel_fill(lens.easel,
                   (Solid){.colour = keyline, .grow = lens.rounding + 0.8f * rim, .glows = true});
    }
    glass.glows = lit;
    easel_fill(lens.easel, glass);
    canvas_free(&sheet.canvas);
    if (lamp->decor->style == LAMP_FLASHER && lamp->path.count == 0) {
        for (int ring = 1; ring <= 2; ring++) {
            Shape rib =
                shape_stroked(shape_circle(lamp->at, 0.33f * (float)ring * lamp->radius), 0.9f);
            easel_paint(easel, rib, paint_solid(lit ? 0xffffff70 : 0xffffff28));
        }
    }
}

static void ground_lamp(Easel easel, const Subject *subject)
{
    if (subject->element->decor->style == LAMP_INSERT) {
        paint_lens(easel, subject, false, 0);
    }
}

static void roof_lamp(Easel easel, const Subject *subject)
{
    int style = subject->element->decor->style;
    if (style == LAMP_BULB || style == LAMP_FLASHER) {
        paint_lens(easel, subject, false, 0);
    }
}

static Glow shine_lamp(Easel easel, const Subject *subject)
{
    static const float strengths[] = {
        [LAMP_INSERT] = 0.9f, [LAMP_BULB] = 0.9f, [LAMP_FLASHER] = 1.3f, [LAMP_GENERAL] = 0.62f};
    const Element *lamp = subject->element;
    const Decor *decor = lamp->decor;
    bool on_top = decor->style == LAMP_BULB || decor->style == LAMP_FLASHER;
    if (decor->style == LAMP_GENERAL) {
        Vec2 corners[MOST_CORNERS];
        Lens lens = lens_of(easel, lamp, corners);
        easel_trace(lens.easel, lens.shape, decor->reach);
    } else {
        paint_lens(easel, subject, true, decor->reach);
    }
    Colour colour = colour_vivid(decor->colour);
    if (decor->style != LAMP_GENERAL) {
        colour = colour_mix(colour, colour_deeper(colour), 0.7f * floor_pallor(subject->table));
    }
    return (Glow){colour, decor->reach, strengths[decor->style], on_top ? DOME_HEIGHT + 1 : 2};
}

/* Its high rank puts bulbs and domes on top of plastics. */
const Painter lamp_painter = {
    .ground = ground_lamp, .roof = roof_lamp, .rank = 9, .shine = shine_lamp};
