/* What is sunk in the floor: saucers, scoops, subways, locks, magnets and the drain. */
#include "video/looks/parts.h"

#define RIM_WIDTH 3.4f

/* A hole is drawn wide enough to take the ball, however small its switch. */
float hole_radius(const PaintedPart *subject)
{
    return maxf(subject->element->radius, 1.08f * subject->ball);
}

float hood_radius(const PaintedPart *subject) { return hole_radius(subject) + RIM_WIDTH - 1; }

static void paint_rim(PaintContext context, const PaintedPart *subject, Finish finish)
{
    Shape hole = shape_circle(subject->element->at, hole_radius(subject));
    context_paint(context, shape_stroked(hole, 2 * RIM_WIDTH + 1.6f), paint_solid(0x00000060));
    Solid rim = body_of(subject, finish, 0);
    rim.band = context_visible(context, RIM_WIDTH);
    rim.grow = RIM_WIDTH / 2;
    context_fill_shape(context, hole, rim);
}

/* The far wall of a shaft catches a little light. */
static void paint_shaft(PaintContext context, Vec2 at, float radius)
{
    Vec2 deepest = vec_along(at, SHADOW_DIRECTION, -0.4f * radius);
    const Stop stops[] = {{0, 0x000000ff}, {0.62f, 0x040408ff}, {1, 0x4c4e5cff}};
    context_paint(context, shape_circle(at, radius + 0.5f),
                  paint_stops(paint_radial(deepest, 1.5f * radius, 0, 0), stops, COUNT_OF(stops)));
}

static void paint_dish(PaintContext context, const PaintedPart *subject)
{
    float radius = hole_radius(subject);
    context_fill_shape(context, shape_circle(subject->element->at, radius + 0.5f),
                       (Solid){FINISH_PLASTIC,
                               colour_darker(trim_of(subject, accent_of(subject)), 0.3f),
                               .bevel = 0.9f * radius, .flatten = 1.95f});
    paint_shaft(context, subject->element->at, 0.42f * radius);
}

static void ground_saucer(PaintContext context, const PaintedPart *subject)
{
    paint_dish(context, subject);
    paint_rim(context, subject, FINISH_CHROME);
}

/* The arm that throws the ball out. */
static void move_saucer(PaintContext context, const PaintedPart *subject, float kick)
{
    float radius = hole_radius(subject);
    context = context_at(context, subject->element->at, subject->element->heading);
    Vec2 tip = vec(0, radius * lerpf(0.15f, -0.6f, kick));
    context_fill_shape(context, shape_capsule(vec(0, 0.8f * radius), 1.6f, tip, 2.2f),
                       metal(FINISH_STEEL, 2, 0));
}

const Painter saucer_painter = {
    .ground = ground_saucer, .move = move_saucer, .reading = device_recoil, .frames = 3};

static void ground_upkicker(PaintContext context, const PaintedPart *subject)
{
    float radius = hole_radius(subject);
    paint_shaft(context, subject->element->at, radius);
    Solid cup = metal(FINISH_STEEL, 0.5f * radius, 0);
    cup.flatten = 1.8f;
    context_fill_shape(context, shape_circle(subject->element->at, 0.58f * radius), cup);
    paint_rim(context, subject, FINISH_BRASS);
}

const Painter upkicker_painter = {.ground = ground_upkicker};

static void ground_shaft(PaintContext context, const PaintedPart *subject)
{
    paint_shaft(context, subject->element->at, hole_radius(subject));
    paint_rim(context, subject, FINISH_STEEL);
}

/* A hood over the back of the hole, open toward its kick. */
static void roof_scoop(PaintContext context, const PaintedPart *subject)
{
    if (subject->look.style == STYLE_PLAIN) {
        return;
    }
    /* Square and flat, since anything round and shiny of this size would pass for a ball. */
    float radius = hood_radius(subject);
    Vec2 points[] = {{1, -0.25f}, {1, 0.62f},   {0.62f, 1},      {-0.62f, 1},
                     {-1, 0.62f}, {-1, -0.25f}, {-0.62f, 0.16f}, {0.62f, 0.16f}};
    for (int i = 0; i < COUNT_OF(points); i++) {
        points[i] = vec_scale(points[i], radius);
    }
    Solid hood = body_of(subject, FINISH_PAINT, 0);
    hood.grow = 1.5f;
    hood.bevel = 3;
    hood.height = ROOF_HEIGHT - 2;
    context = context_at(context, subject->element->at, subject->element->heading);
    context_fill_with_shadow(context, shape_points(points, COUNT_OF(points), true), hood);
    Vec2 lip[] = {points[5], points[6], points[7], points[0]};
    context_fill_shape(context, shape_stroked(shape_points(lip, COUNT_OF(lip), false), 3.4f),
                       metal(FINISH_CHROME, 1.7f, hood.height));
    for (int rib = -1; rib <= 1; rib++) {
        float x = 0.42f * radius * (float)rib;
        context_fill_shape(
            context, shape_capsule(vec(x, 0.42f * radius), 1.3f, vec(x, 0.84f * radius), 1.3f),
            (Solid){hood.finish, colour_darker(hood.colour, 0.25f), .bevel = 1.3f});
    }
}

const Painter scoop_painter = {.ground = ground_shaft, .roof = roof_scoop};

/* A lid covers it while it is shut. */
static void move_subway(PaintContext context, const PaintedPart *subject, float open)
{
    if (open > 0) {
        return;
    }
    Vec2 at = subject->element->at;
    float radius = hole_radius(subject) - 0.5f;
    context_fill_shape(context, shape_circle(at, radius), metal(FINISH_STEEL, 1.5f, 0));
    context_paint(context,
                  shape_capsule(vec(at.x, at.y - radius), 0.6f, vec(at.x, at.y + radius), 0.6f),
                  paint_solid(0x000000a0));
}

const Painter subway_painter = {
    .ground = ground_shaft, .move = move_subway, .reading = device_active, .frames = 2};

/* A lock is drawn as a lined trough with a seat for each ball. */
static void ground_lock(PaintContext context, const PaintedPart *subject)
{
    const Element *lock = subject->element;
    int seats = clampi(lock->capacity, 1, MAX_BALLS);
    float ball = subject->ball;
    context = context_at(context, lock->at, lock->heading);
    Shape trough = shape_capsule(vec(0, 0), ball, vec(0, 2 * ball * (float)(seats - 1)), ball);
    Colour lining = colour_darker(trim_of(subject, accent_of(subject)), 0.55f);
    context_fill_shape(context, trough,
                       (Solid){FINISH_PLASTIC, lining, .bevel = 0.7f * ball, .flatten = 1.9f});
    Solid rim = body_of(subject, FINISH_CHROME, 0);
    rim.band = context_visible(context, 2.6f);
    context_fill(context, rim);
    for (int seat = 0; seat < seats; seat++) {
        Vec2 at = vec(0, 2 * ball * (float)seat);
        paint_shaft(context, at, 0.4f * ball);
        context_fill_shape(context, shape_circle(at, 0.46f * ball), rim);
    }
}

const Painter lock_painter = {.ground = ground_lock};

static float coil_radius(const PaintedPart *subject)
{
    return clampf(0.4f * subject->element->radius, 0.9f * subject->ball, 1.7f * subject->ball);
}

/* The steel core, inside turns of copper under clear resin. */
static void ground_magnet(PaintContext context, const PaintedPart *subject)
{
    Vec2 at = subject->element->at;
    float radius = coil_radius(subject);
    context_paint(context, shape_circle(at, radius + 1.4f), paint_solid(SOOT));
    context_trace(context, shape_circle(at, radius), 0.6f * radius);
    Solid turn = body_of(subject, FINISH_COPPER, 0);
    turn.band = 0.15f * radius;
    turn.flatten = 0.3f;
    for (int i = 0; i < 3; i++) {
        turn.grow = -turn.band * ((float)i + 0.5f);
        context_fill(context, turn);
    }
    context_fill_shape(context, shape_circle(at, 0.48f * radius), metal(FINISH_STEEL, 1.2f, 0));
}

static Glow light_magnet(PaintContext context, const PaintedPart *subject)
{
    Glow glow = {trim_of(subject, 0x60c0ffff), 26, 0.8f, 1};
    Shape ring = shape_stroked(shape_circle(subject->element->at, coil_radius(subject) + 1), 2.4f);
    context_paint(context, ring, paint_solid(colour_lighter(glow.colour, 0.6f)));
    context_trace(context, shape_circle(subject->element->at, coil_radius(subject)), glow.reach);
    return glow;
}

const Painter magnet_painter = {
    .ground = ground_magnet, .light = light_magnet, .brightness = device_active};

/* A gobble hole. A ball is taken when its centre reaches the outline, so the hole is wider. */
static void ground_gobble_hole(PaintContext context, const PaintedPart *subject)
{
    Element hole = *subject->element;
    Vec2 size = vec_sub(hole.path.bounds.max, hole.path.bounds.min);
    hole.radius = maxf(size.x, size.y) / 2 + 0.5f * subject->ball;
    PaintedPart round = *subject;
    round.element = &hole;
    context_paint(context, shape_circle(hole.at, hole_radius(&round) + 2 * RIM_WIDTH),
                  paint_solid(trim_of(subject, accent_of(subject))));
    ground_shaft(context, &round);
}

/* The floor falls away into the dark. */
static void ground_drain(PaintContext context, const PaintedPart *subject)
{
    if (subject->look.style == STYLE_APRON) {
        return;
    }
    if (subject->look.style == STYLE_ROUND) {
        ground_gobble_hole(context, subject);
        return;
    }
    context_trace(context, shape_path(&subject->element->path), 16);
    Shadow dark = {.grow = 4, .softness = 11, .ceiling = 1};
    dark.strength = 0.95f / maxf(subject->table->theme->shadows, 0.05f);
    context_shade(context, dark);
}

static void roof_drain(PaintContext context, const PaintedPart *subject)
{
    if (subject->look.style == STYLE_APRON) {
        apron_paint(context, subject, subject->ball, ROOF_HEIGHT);
    }
}

const Painter drain_painter = {.ground = ground_drain, .roof = roof_drain};
