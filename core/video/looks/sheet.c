/* Sheets: printed plastics, upper playfields and the apron. */
#include "video/looks/parts.h"

#include "base/maths.h"
#include "table/lamp_spec.h"

#define CLEAR_EDGE 1.8f
#define PLASTIC_OPACITY 0.93f
#define SCREW_INSET 7.0f
#define SCREW_SPACING 42.0f
/* Degrees. A bend that is gentler than this is no corner to put a screw in. */
#define CORNER_TURN 35.0f
#define CARD_SIZE ((Vec2){92, 44})

static float opacity_of(const PaintedPart *subject, float usual)
{
    return subject->look.opacity > 0 ? subject->look.opacity : usual;
}

/* A sheet with nothing of its own on it gets stripes that follow its edge, and a star. */
static void print_stripes(PaintContext decal, const PaintedPart *subject, Colour colour, float grow,
                          float room)
{
    float stripe = clampf(0.13f * (room + grow), 1.4f, 4);
    context_trace(decal, shape_path(&subject->element->path),
                  fabsf(grow) + CLEAR_EDGE + 4 * stripe);
    Solid ink = {FINISH_RUBBER, colour_darker(colour, 0.62f), .flatten = 1, .glows = true};
    ink.band = 1.5f * stripe;
    ink.grow = grow - CLEAR_EDGE - 0.5f * stripe;
    context_fill(decal, ink);
    ink.colour = colour_mix(colour, 0xfff0c0ff, 0.85f);
    ink.band = 0.8f * stripe;
    ink.grow -= 1.15f * stripe;
    context_fill(decal, ink);
}

static void print_plastic(PaintContext decal, const PaintedPart *subject, Colour colour, float grow)
{
    const Element *element = subject->element;
    const Path *path = &element->path;
    bool has_art = subject->look.art.count > 0;
    float room;
    Vec2 middle = path_label_point(decal, path, &room);
    /* As if a bulb were burning under the middle of it. */
    float reach = 0.6f * vec_distance(path->bounds.min, path->bounds.max);
    const Stop stops[] = {{0, colour_mix(colour, 0xffe8a0ff, has_art ? 0.12f : 0.45f)},
                          {0.4f, colour},
                          {1, colour_darker(colour, 0.3f)}};
    context_paint(decal, shape_box(box_grow(path->bounds, fabsf(grow) + 2), 0),
                  paint_stops(paint_radial(middle, reach, 0, 0), stops, COUNT_OF(stops)));
    print_art(decal, subject);
    PaintContext centred = context_at(decal, middle, 0);
    room += minf(grow, 0);
    if (!has_art) {
        print_stripes(decal, subject, colour, grow, room);
    }
    if (!has_art && subject->look.label[0] == '\0' && room > 8) {
        Vec2 points[10];
        float size = minf(0.52f * room, 20);
        context_paint(centred, shape_star(points, 5, size + 1.8f, 0.42f * size + 0.9f),
                      paint_solid(colour_darker(colour, 0.62f)));
        context_paint(centred, shape_star(points, 5, size, 0.42f * size), paint_solid(0xfff4d0ff));
    }
    print_words(centred, subject->look.label, vec(1.7f * room, 0.62f * room),
                ink_on(subject, colour));
}

static void fade_print(Canvas print, float opacity)
{
    Shape all = shape_box((Box){{-1, -1}, {CANVAS_MAX_SIDE, CANVAS_MAX_SIDE}}, 0);
    if (opacity < 1) {
        canvas_draw(print, TRANSFORM_IDENTITY, all,
                    paint_blended(paint_solid(SOOT), BLEND_ERASE, 1 - opacity));
    }
}

void sheet_paint(PaintContext context, const PaintedPart *subject, float grow, float height)
{
    Shape shape = shape_path(&subject->element->path);
    Solid body = body_of(subject, FINISH_PLASTIC, 0);
    PaintContext decal = context_for_print(context, shape, fabsf(grow));
    print_plastic(decal, subject, body.colour, grow);
    fade_print(decal.canvas, opacity_of(subject, PLASTIC_OPACITY));

    Solid clear = {FINISH_GLASS,
                   0xe4f0f8b0,
                   .grow = grow - CLEAR_EDGE / 2,
                   .band = CLEAR_EDGE + 0.4f,
                   .flatten = 0.1f,
                   .height = height,
                   .translucence = 1};
    body.print = &decal.canvas;
    body.grow = grow - CLEAR_EDGE;
    body.bevel = 0.6f;
    body.flatten = 0.6f;
    body.height = height;
    body.translucence = 1;
    Shadow shadow = shadow_of(body);
    shadow.grow = grow;
    shadow.strength = 0.85f;
    context_trace(context, shape,
                  fabsf(grow) + maxf(context_shadow_reach(context), CLEAR_EDGE + 1));
    context_shade(context, shadow);
    context_fill(context, body);
    context_fill(context, clear);
    canvas_free(&decal.canvas);
}

/* A place for a screw a little way in from a point of the edge, if there is room. */
static bool screw_place(const Path *path, const Contour *edge, float along, Vec2 *at)
{
    Vec2 point = contour_at(edge, along, NULL);
    Vec2 before = contour_at(edge, along >= 9 ? along - 9 : contour_length(edge) + along - 9, NULL);
    Vec2 back = vec_unit(vec_sub(before, point));
    Vec2 on = vec_unit(vec_sub(contour_at(edge, along + 9, NULL), point));
    if (vec_dot(back, on) < -cos_deg(CORNER_TURN)) {
        return false;
    }
    float half_sine = maxf(sqrtf(maxf(1 - vec_dot(back, on), 0) / 2), 0.3f);
    *at = vec_along(point, vec_unit(vec_add(back, on)), SCREW_INSET / half_sine);
    return path_contains(path, *at) && path_distance(path, *at) > 0.6f * SCREW_INSET;
}

int plastic_screws(PaintContext context, const Path *path, Vec2 screws[MOST_SCREWS])
{
    const Contour *edge = path->contours;
    int count = 0;
    float along = 0;
    for (int i = 0; i < edge->count && count < MOST_SCREWS; i++) {
        Vec2 at;
        if (!context_spend_path(context, path, 6)) {
            break;
        }
        bool wanted = screw_place(path, edge, along, &at);
        for (int other = 0; wanted && other < count; other++) {
            wanted = vec_distance(screws[other], at) > SCREW_SPACING;
        }
        if (wanted) {
            screws[count++] = at;
        }
        along += vec_distance(edge->points[i], contour_edge_end(edge, i));
    }
    return count;
}

PaintedPart plastic_subject(const PaintedPart *subject)
{
    const LampSpec *lamp_spec = subject->element->lamp_spec;
    PaintedPart own = *subject;
    own.look.colour = lamp_spec->colour != 0 ? lamp_spec->colour : own.look.colour;
    own.look.label = lamp_spec->label[0] != '\0' ? lamp_spec->label : own.look.label;
    own.look.art = lamp_spec->art.count > 0 ? lamp_spec->art : own.look.art;
    own.look.placement = lamp_spec->placement;
    return own;
}

static void roof_plastic(PaintContext context, const PaintedPart *subject)
{
    const Element *plastic = subject->element;
    const LampSpec *lamp_spec = plastic->lamp_spec;
    if (plastic->path.count == 0) {
        return;
    }
    PaintedPart own = plastic_subject(subject);
    if (own.look.style == STYLE_APRON) {
        apron_paint(context, &own, 0, plastic->height);
        return;
    }
    sheet_paint(context, &own, 0, plastic->height);
    for (int i = 0; i < lamp_spec->screws.count; i++) {
        paint_screw(context, lamp_spec->screws.items[i], 2.9f, plastic->height);
    }
    Vec2 screws[MOST_SCREWS];
    int count = lamp_spec->own_screws ? 0 : plastic_screws(context, &plastic->path, screws);
    for (int i = 0; i < count; i++) {
        paint_screw(context, screws[i], 2.9f, plastic->height);
    }
}

const Painter plastic_painter = {.roof = roof_plastic};

static void roof_platform(PaintContext context, const PaintedPart *subject)
{
    const Element *platform = subject->element;
    const Theme *theme = subject->table->theme;
    if (platform->path.count == 0) {
        return;
    }
    Shape shape = shape_path(&platform->path);
    Box box = platform->path.bounds;
    Solid deck = body_of(subject, FINISH_PAINT, colour_mix(theme->floor, 0x40d0c0ff, 0.45f));
    PaintContext decal = context_for_print(context, shape, 0);
    context_paint(decal, shape_box(box_grow(box, 2), 0),
                  paint_linear(box.min, box.max, colour_lighter(deck.colour, 0.12f),
                               colour_darker(deck.colour, 0.25f)));
    print_art(decal, subject);
    print_label_on(decal, subject, vec(1.7f, 0.4f), deck.colour);
    fade_print(decal.canvas, opacity_of(subject, 0.82f));
    deck.print = &decal.canvas;
    deck.bevel = 1.6f;
    deck.face = 4;
    deck.height = platform->height;
    context_fill_with_shadow(context, shape, deck);
    Solid edge = {FINISH_CHROME, trim_of(subject, finish_specs[FINISH_STEEL].colour), .grow = -1,
                  .band = context_visible(context, 2), .height = platform->height};
    context_fill(context, edge);
    canvas_free(&decal.canvas);
}

const Painter platform_painter = {.roof = roof_platform};

static bool holds_box(const Path *path, Box box)
{
    return path_contains(path, box.min) && path_contains(path, box.max) &&
           path_contains(path, vec(box.min.x, box.max.y)) &&
           path_contains(path, vec(box.max.x, box.min.y));
}

/* Puts a card as high and as far out as it fits, on the side that outward points to. */
static void print_card(PaintContext decal, const PaintedPart *subject, float outward,
                       const char *words)
{
    const Path *path = &subject->element->path;
    for (int attempt = 0; attempt < 12 && context_spend_path(decal, path, 4); attempt++) {
        int shrinkings = attempt / 3;
        Vec2 half = vec_scale(CARD_SIZE, 0.5f - 0.07f * (float)shrinkings);
        float edge = outward < 0 ? path->bounds.min.x : path->bounds.max.x;
        Vec2 at = vec(edge - outward * (half.x + 14 + 16 * (float)(attempt % 3)),
                      minf(path->bounds.max.y, subject->table->size.y) - half.y - 8);
        if (holds_box(path, box_grow((Box){vec_sub(at, half), vec_add(at, half)}, 6))) {
            Box card = {vec_scale(half, -1), half};
            decal = context_at(decal, at, 0);
            context_paint(decal, shape_box(box_grow(card, 1.5f), 3), paint_solid(0x00000090));
            context_paint(decal, shape_box(card, 2), paint_solid(0xe8dfc6ff));
            print_words(decal, words, vec(1.7f * half.x, 1.15f * half.y), 0x40342cff);
            return;
        }
    }
}

Solid apron_body(const PaintedPart *subject)
{
    return body_of(subject, FINISH_PAINT,
                   colour_mix(subject->table->theme->cabinet, 0x484858ff, 0.4f));
}

void apron_paint(PaintContext context, const PaintedPart *subject, float grow, float height)
{
    const Path *path = &subject->element->path;
    const Theme *theme = subject->table->theme;
    Shape shape = shape_path(path);
    Solid body = apron_body(subject);
    PaintContext decal = context_for_print(context, shape, grow);
    canvas_clear(decal.canvas, body.colour);
    if (subject->look.art.count == 0) {
        context_trace(decal, shape, 14);
        Solid stripe = {FINISH_RUBBER,    trim_of(subject, theme->accent),
                        .grow = grow - 7, .band = 4.5f,
                        .flatten = 1,     .glows = true};
        context_fill(decal, stripe);
        stripe.colour = ink_on(subject, body.colour);
        stripe.grow -= 4.5f;
        stripe.band = 1.4f;
        context_fill(decal, stripe);
        print_card(decal, subject, -1, "FOR AMUSEMENT\nONLY");
        print_card(decal, subject, 1, "1 TO 4 CAN PLAY\nFREE PLAY");
    }
    print_art(decal, subject);
    print_label_on(decal, subject, vec(3, 0.5f), body.colour);
    body.print = &decal.canvas;
    body.grow = grow;
    body.bevel = 3.5f;
    body.height = height;
    context_fill_with_shadow(context, shape, body);
    canvas_free(&decal.canvas);
}
