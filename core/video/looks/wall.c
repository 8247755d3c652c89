/* Walls and posts: rails, wire guides, rubber bands and blocks. */
#include "video/looks/parts.h"

#include "table/physics_spec.h"

#define WIRE_WIDTH 2.8f
/* A post thinner than this is a bare pin. */
#define PIN_RADIUS 3.6f

static BaseMaterial material_of(const PaintedPart *subject)
{
    return (BaseMaterial)subject->table->physics->materials.items[subject->element->material].like;
}

Solid wall_body(const PaintedPart *subject)
{
    static const Finish finishes[BASE_MATERIAL_COUNT] = {
        [MATERIAL_METAL] = FINISH_CHROME,    [MATERIAL_WOOD] = FINISH_WOOD,
        [MATERIAL_PLASTIC] = FINISH_PLASTIC, [MATERIAL_RUBBER] = FINISH_RUBBER,
        [MATERIAL_TARGET] = FINISH_PLASTIC,  [MATERIAL_FLIPPER] = FINISH_RUBBER};
    Finish finish = finishes[material_of(subject)];
    Solid body = body_of(subject, finish, 0);
    body.height = STANDING_HEIGHT;
    return body;
}

WallForm wall_form(const PaintedPart *subject)
{
    const Path *path = &subject->element->path;
    int style = subject->look.style;
    bool closed = path->count > 0;
    for (int i = 0; i < path->count; i++) {
        closed = closed && path->contours[i].closed;
    }
    if (closed && style != STYLE_WIRE) {
        return style == STYLE_APRON ? WALL_APRON : WALL_BLOCK;
    }
    if (style == STYLE_BAND ||
        (style == STYLE_AUTO && wall_body(subject).finish == FINISH_RUBBER)) {
        return WALL_BAND;
    }
    return style == STYLE_WIRE ? WALL_WIRE : WALL_RAIL;
}

float wall_width(const PaintedPart *subject)
{
    return maxf(subject->element->width, wall_form(subject) == WALL_BAND ? BAND_WIDTH : WIRE_WIDTH);
}

static float block_girth(const Element *wall)
{
    Vec2 size = vec_sub(wall->path.bounds.max, wall->path.bounds.min);
    return minf(size.x, size.y) + wall->width;
}

Solid block_body(const PaintedPart *subject)
{
    Solid body = wall_body(subject);
    if (body.finish == FINISH_RUBBER && block_girth(subject->element) > 4 * BAND_WIDTH) {
        body.finish = FINISH_PLASTIC;
        body.colour = subject->look.colour != 0 ? body.colour : accent_of(subject);
    }
    return body;
}

Solid block_edging(const PaintedPart *subject)
{
    Finish finish = wall_body(subject).finish;
    if (subject->look.style == STYLE_BAND || finish == FINISH_RUBBER) {
        return (Solid){FINISH_RUBBER, trim_of(subject, IVORY), .band = BAND_WIDTH};
    }
    /* Large blocks of wood and paint are edged with a metal strip. */
    bool faced = (finish == FINISH_WOOD || finish == FINISH_PAINT) &&
                 subject->look.style != STYLE_PLAIN && block_girth(subject->element) > 20;
    return (Solid){FINISH_CHROME, trim_of(subject, finish_specs[FINISH_CHROME].colour),
                   .band = faced || subject->look.trim != 0 ? WIRE_WIDTH : 0};
}

/* Posts at a band's corners, or feet along a wire. */
static void paint_fittings(PaintContext context, const PaintedPart *subject, float width,
                           bool is_band)
{
    const Path *path = &subject->element->path;
    Solid post = {FINISH_GLASS, trim_of(subject, accent_of(subject))};
    int left = context_spend_path(context, path, MOST_FITTINGS) ? MOST_FITTINGS : 0;
    for (int i = 0; i < mini(path->count, MOST_FITTINGS); i++) {
        const Contour *contour = &path->contours[i];
        for (int point = 0; is_band && point < contour->count; point++) {
            if (!contour->smooth[point] && left-- > 0) {
                paint_post_top(context, contour->points[point], maxf(0.5f * width, 3.4f), post);
            }
        }
        float length = contour_length(contour);
        int spans = 1 + (int)(length / LEG_SPACING);
        for (int leg = 0; !is_band && leg <= spans && left-- > 0; leg++) {
            Vec2 at = contour_at(contour, length * (float)leg / (float)spans, NULL);
            context_fill_with_shadow(context, shape_circle(at, 0.5f * width + 1),
                                     metal(FINISH_STEEL, 2, WIRE_HEIGHT - 3));
        }
    }
}

static void paint_rail(PaintContext context, const PaintedPart *subject)
{
    const Element *wall = subject->element;
    Solid body = wall_body(subject);
    bool is_band = wall_form(subject) == WALL_BAND;
    float width = context_visible(context, wall_width(subject));
    if (is_band) {
        body = body_of(subject, FINISH_RUBBER, IVORY);
        body.height = STANDING_HEIGHT - 6;
    } else if (subject->look.style == STYLE_WIRE) {
        paint_fittings(context, subject, width, false);
        body.height = WIRE_HEIGHT;
        body.floats = true;
    }
    bool is_beam = width >= BEAM_WIDTH && !is_band && !body.floats;
    body.bevel = is_beam ? 2.4f : width / 2;
    body.face = is_beam ? minf(0.3f * width, 4) : 0;
    context_fill_with_shadow(context, shape_stroked(shape_path(&wall->path), width), body);
    if (is_band) {
        paint_fittings(context, subject, width, true);
    }
}

static void paint_block(PaintContext context, const PaintedPart *subject)
{
    const Element *wall = subject->element;
    Shape shape = shape_path(&wall->path);
    Solid body = block_body(subject);
    float girth = block_girth(wall);
    body.grow = wall->width / 2;
    /* Metal is recognised by its curved highlights, so it gets a wider bevel and a lower side. */
    bool is_metal = finish_is_metal(body.finish);
    body.bevel = minf(is_metal ? 5.5f : 3, 0.4f * girth);
    body.face = minf(is_metal ? 1.5f : 5.5f, 0.2f * girth);
    PaintContext decal = {0};
    if (subject->look.art.count > 0 || subject->look.label[0] != '\0') {
        decal = context_for_print(context, shape, body.grow);
        canvas_clear(decal.canvas, body.colour);
        print_art(decal, subject);
        print_label_on(decal, subject, vec(1.8f, 0.7f), body.colour);
        body.print = &decal.canvas;
    }
    context_trace(
        context, shape,
        body.grow + maxf(context_shadow_reach(context), context_visible(context, BAND_WIDTH) + 1));
    context_shade(context, shadow_of(body));
    context_fill(context, body);
    canvas_free(&decal.canvas);
    Solid edge = block_edging(subject);
    if (edge.band > 0) {
        float width = edge.band = context_visible(context, edge.band);
        edge.grow = body.grow - width / 2;
        edge.face = edge.finish == FINISH_RUBBER ? 0 : body.face;
        edge.height = body.height;
        context_fill(context, (Solid){FINISH_RUBBER, 0x00000070, .grow = edge.grow - 0.6f * width,
                                      .band = 0.5f * width, .face = edge.face, .flatten = 1});
        context_fill(context, edge);
    }
}

static void stand_wall(PaintContext context, const PaintedPart *subject)
{
    WallForm form = wall_form(subject);
    if (form == WALL_APRON) {
        apron_paint(context, subject, subject->element->width / 2, STANDING_HEIGHT + 2);
    } else if (form == WALL_BLOCK) {
        paint_block(context, subject);
    } else {
        paint_rail(context, subject);
    }
}

/* A wall that the rules have taken away is drawn as a slot in the floor. */
static void move_wall(PaintContext context, const PaintedPart *subject, float there)
{
    if (there > 0) {
        stand_wall(context, subject);
        return;
    }
    Shape slot = shape_stroked(shape_path(&subject->element->path), context_visible(context, 2));
    context_paint(context, slot, paint_solid(0x00000058));
}

const Painter wall_painter = {
    .stand = stand_wall, .move = move_wall, .reading = device_active, .frames = 2, .scenery = true};

static bool post_is_rubber(const PaintedPart *subject)
{
    return material_of(subject) == MATERIAL_RUBBER && subject->look.style != STYLE_PLAIN;
}

bool post_is_ringed(const PaintedPart *subject)
{
    return post_is_rubber(subject) && subject->element->radius >= PIN_RADIUS;
}

Solid pin_body(const PaintedPart *subject)
{
    return post_is_rubber(subject) ? body_of(subject, FINISH_CHROME, 0) : wall_body(subject);
}

static void stand_post(PaintContext context, const PaintedPart *subject)
{
    const Element *post = subject->element;
    float radius = maxf(post->radius, context_visible(context, 0) * 0.75f);
    if (!post_is_ringed(subject)) {
        Solid pin = pin_body(subject);
        pin.bevel = minf(radius, 6);
        pin.height = STANDING_HEIGHT - 4;
        context_fill_with_shadow(context, shape_circle(post->at, radius), pin);
        if (radius > 2 * PIN_RADIUS) {
            paint_screw(context_raised(context, 1), post->at, 2.6f, pin.height);
        }
        return;
    }
    float ring = minf(0.4f * radius, 5);
    context_fill_with_shadow(context, shape_circle(post->at, radius),
                             (Solid){FINISH_RUBBER, trim_of(subject, IVORY), .bevel = ring,
                                     .height = STANDING_HEIGHT - 2});
    paint_post_top(context, post->at, radius - ring, body_of(subject, FINISH_GLASS, 0));
}

static void move_post(PaintContext context, const PaintedPart *subject, float there)
{
    if (there > 0) {
        stand_post(context, subject);
        return;
    }
    context_paint(context, shape_circle(subject->element->at, subject->element->radius),
                  paint_solid(0x00000058));
}

const Painter post_painter = {.stand = stand_post,
                              .rank = 2,
                              .move = move_post,
                              .reading = device_active,
                              .frames = 2,
                              .scenery = true};

static void ground_popup(PaintContext context, const PaintedPart *subject)
{
    const Element *popup = subject->element;
    context_fill_shape(context, shape_circle(popup->at, popup->radius + 2),
                       metal(FINISH_STEEL, 1.5f, 0));
    context_paint(context, shape_circle(popup->at, popup->radius + 0.5f), paint_solid(SOOT));
}

/* Down, it is a dull disc in the floor; up, it has a bright rubber ring and a shadow. */
static void move_popup(PaintContext context, const PaintedPart *subject, float up)
{
    const Element *popup = subject->element;
    Solid cap = body_of(subject, FINISH_PLASTIC, 0);
    cap.colour = colour_darker(cap.colour, 0.55f * (1 - up));
    cap.bevel = lerpf(0.8f, 0.5f * popup->radius, up);
    if (up > 0) {
        context_fill_with_shadow(
            context, shape_circle(popup->at, popup->radius + 0.5f),
            (Solid){FINISH_RUBBER, colour_darker(trim_of(subject, IVORY), 0.6f * (1 - up)),
                    .bevel = 0.3f * popup->radius, .height = STANDING_HEIGHT * up});
    }
    context_fill_shape(context_raised(context, 0.15f * popup->radius * up),
                       shape_circle(popup->at, popup->radius * lerpf(0.92f, 0.68f, up)), cap);
}

const Painter popup_painter = {
    .ground = ground_popup, .move = move_popup, .reading = device_position, .frames = 4};
