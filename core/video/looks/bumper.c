/* Bumpers and slings: the parts that kick and flash. */
#include "video/looks/parts.h"

#include "base/maths.h"

/* Shares of a bumper's radius. */
#define CAP_RISE 0.1f
#define RING_RADIUS 0.84f
#define RING_WIDTH 0.15f
#define CAP_RAYS 12

/* How far the middle of a sling's band is thrown out. */
/* In perspective a sling's plastic is this much smaller, to show the rubber on its far side. */
#define COVER_INSET 2.5f
#define KICK_DEPTH 9.0f

static void ground_bumper(PaintContext context, const PaintedPart *subject)
{
    paint_light_pool(context, subject->element->at, 2.1f * subject->element->radius);
}

static void stand_bumper(PaintContext context, const PaintedPart *subject)
{
    const Element *bumper = subject->element;
    float radius = bumper->radius;
    Solid skirt = {
        FINISH_PLASTIC, trim_of(subject, IVORY), .bevel = 0.25f * radius, .flatten = 0.3f,
        .height = 10,   .translucence = 0.6f};
    context_fill_with_shadow(context, shape_circle(bumper->at, radius), skirt);
    context_paint(context, shape_circle(bumper->at, (RING_RADIUS + 0.04f) * radius),
                  paint_solid(0x100c14e0));
}

/* The ring is pulled down, and so away from the eye and under the cap. */
static void move_bumper(PaintContext context, const PaintedPart *subject, float down)
{
    const Element *bumper = subject->element;
    Solid ring = metal(FINISH_CHROME, 0, 0);
    ring.colour = colour_darker(ring.colour, 0.45f * down);
    ring.band = context_visible(context, RING_WIDTH * bumper->radius);
    context_fill_shape(context_raised(context, 0.03f * bumper->radius * (1 - down)),
                       shape_circle(bumper->at, bumper->radius * (RING_RADIUS - 0.13f * down)),
                       ring);
}

static void print_cap(PaintContext decal, const PaintedPart *subject, Colour colour, bool lit)
{
    const Element *bumper = subject->element;
    float radius = CAP_RADIUS * bumper->radius;
    PaintContext centred = context_at(decal, bumper->at, 0);
    Colour pale = lit ? 0xffffffff : colour_mix(IVORY, colour, 0.08f);
    canvas_clear(decal.canvas, lit ? colour_lighter(colour_vivid(colour), 0.22f) : colour);
    if (subject->look.art.count > 0) {
        print_art(decal, subject);
        if (lit) {
            Paint bulb = paint_radial(vec(0, 0), 1.2f * radius, 0xfff0d0d0, 0xffe0a030);
            context_paint(centred, shape_circle(vec(0, 0), 1.1f * radius),
                          paint_blended(bulb, BLEND_ADD, 1));
        }
    } else {
        Vec2 points[2 * CAP_RAYS];
        context_paint(
            centred, shape_star(points, CAP_RAYS, 0.86f * radius, 0.58f * radius),
            paint_solid(colour_mix(colour, lit ? 0xffffd0ff : 0xffd860ff, lit ? 1 : 0.8f)));
        context_paint(centred, shape_circle(vec(0, 0), 0.6f * radius),
                      paint_solid(colour_darker(colour, lit ? 0 : 0.35f)));
        context_paint(centred, shape_circle(vec(0, 0), 0.53f * radius), paint_solid(pale));
        if (subject->look.label[0] == '\0') {
            context_paint(centred, shape_star(points, 5, 0.43f * radius, 0.18f * radius),
                          paint_solid(colour));
        }
    }
    print_words(centred, subject->look.label, vec(0.9f * radius, 0.44f * radius),
                ink_on(subject, subject->look.art.count > 0 ? colour : IVORY));
}

void paint_cap(PaintContext context, const PaintedPart *subject, bool lit)
{
    const Element *bumper = subject->element;
    Shape shape = shape_circle(bumper->at, CAP_RADIUS * bumper->radius);
    Solid cap = body_of(subject, FINISH_PLASTIC, 0);
    cap.bevel = 0.34f * bumper->radius;
    cap.flatten = 0.12f;
    cap.glows = lit;
    cap.height = ROOF_HEIGHT;
    cap.translucence = 1;
    context = context_raised(context, CAP_RISE * bumper->radius);
    PaintContext decal = context_for_print(context, shape, 0);
    print_cap(decal, subject, cap.colour, lit);
    cap.print = &decal.canvas;
    context_trace(context, shape, maxf(cap.bevel + 1, SHADOW_REACH + 0.2f * bumper->radius));
    if (!lit) {
        Shadow shadow = shadow_of(cap);
        shadow.grow = 0.12f * bumper->radius;
        shadow.standing = false;
        context_shade(context, shadow);
    }
    context_fill(context, cap);
    canvas_free(&decal.canvas);
}

static void roof_bumper(PaintContext context, const PaintedPart *subject)
{
    paint_cap(context, subject, false);
}

static Glow light_bumper(PaintContext context, const PaintedPart *subject)
{
    const Element *bumper = subject->element;
    Colour colour = colour_mix(body_of(subject, FINISH_PLASTIC, 0).colour, WARM_LIGHT, 0.25f);
    Glow glow = {colour, minf(1.5f * bumper->radius, 45), 1, ROOF_HEIGHT};
    paint_cap(context, subject, true);
    context_trace(context, shape_circle(bumper->at, CAP_RADIUS * bumper->radius), glow.reach);
    return glow;
}

const Painter bumper_painter = {.ground = ground_bumper,
                                .stand = stand_bumper,
                                .roof = roof_bumper,
                                .rank = 3,
                                .move = move_bumper,
                                .reading = device_recoil,
                                .frames = 3,
                                .light = light_bumper,
                                .brightness = device_flash};

const Contour *sling_band(const Element *sling)
{
    return sling->path.count > 0 && sling->path.contours[0].count >= 2 ? sling->path.contours
                                                                       : NULL;
}

/* Square to the kicking edge, and away from the rest of the sling. */
static Vec2 kick_direction(const Element *sling, const Contour *band)
{
    Vec2 normal = vec_right(vec_unit(vec_sub(band->points[1], band->points[0])));
    Vec2 middle = vec_scale(vec_add(sling->path.bounds.min, sling->path.bounds.max), 0.5f);
    Vec2 behind = band->count > 2 ? band->points[band->count / 2 + 1] : middle;
    return vec_dot(normal, vec_sub(behind, band->points[0])) > 0 ? vec_scale(normal, -1) : normal;
}

Contour sling_kicked(const Element *sling, float kick, Vec2 points[MOST_SLING_POINTS + 1])
{
    const Contour *band = sling_band(sling);
    int count = mini(band->count, MOST_SLING_POINTS);
    Vec2 middle = vec_lerp(band->points[0], band->points[1], 0.5f);
    points[0] = band->points[0];
    points[1] = vec_along(middle, kick_direction(sling, band), KICK_DEPTH * kick);
    for (int i = 1; i < count; i++) {
        points[i + 1] = band->points[i];
    }
    return (Contour){.points = points, .count = count + 1, .closed = band->closed};
}

static void move_sling(PaintContext context, const PaintedPart *subject, float kick)
{
    const Element *sling = subject->element;
    const Contour *band = sling_band(sling);
    if (band == NULL) {
        return;
    }
    Vec2 points[MOST_SLING_POINTS + 1];
    int count = sling_kicked(sling, kick, points).count;
    Vec2 middle = vec_lerp(band->points[0], band->points[1], 0.5f);
    float width = maxf(sling->width, THINNEST_BAND);
    if (kick > 0) {
        Vec2 root = vec_along(middle, kick_direction(sling, band), -width);
        context_fill_shape(context, shape_capsule(root, 2.5f, points[1], 2.5f),
                           metal(FINISH_CHROME, 2.5f, 0));
    }
    context_fill_with_shadow(
        context, shape_stroked(shape_points(points, count, band->closed), width),
        (Solid){FINISH_RUBBER, trim_of(subject, IVORY), .bevel = minf(width / 2, 3.5f),
                .height = STANDING_HEIGHT - 4});
}

/* The plastic stops short of the band's outside, so that the kick can be seen. */
static float cover_growth(const Element *sling)
{
    return maxf(sling->width, THINNEST_BAND) / 2 - 3.2f;
}

static bool is_covered(const PaintedPart *subject)
{
    const Contour *band = sling_band(subject->element);
    return band != NULL && band->count > 2 && subject->look.style != STYLE_PLAIN;
}

void paint_sling_cover(PaintContext context, const PaintedPart *subject)
{
    if (is_covered(subject)) {
        float growth = cover_growth(subject->element) - (context.top_only ? COVER_INSET : 0);
        sheet_paint(context, subject, growth, ROOF_HEIGHT);
    }
}

static void roof_sling(PaintContext context, const PaintedPart *subject)
{
    const Contour *band = sling_band(subject->element);
    paint_sling_cover(context, subject);
    for (int i = 0; band != NULL && i < mini(band->count, MOST_SLING_POINTS); i++) {
        if (!band->smooth[i]) {
            paint_post_top(context, band->points[i], 3.9f,
                           (Solid){FINISH_GLASS, IVORY, .height = ROOF_HEIGHT + 1});
        }
    }
}

static Glow light_sling(PaintContext context, const PaintedPart *subject)
{
    Glow glow = {WARM_LIGHT, 30, 0.8f, 1};
    const Contour *band = sling_band(subject->element);
    if (band == NULL) {
        return (Glow){0};
    }
    Vec2 inward = vec_scale(kick_direction(subject->element, band), -6);
    Vec2 from = vec_add(vec_lerp(band->points[0], band->points[1], 0.25f), inward);
    Vec2 to = vec_add(vec_lerp(band->points[0], band->points[1], 0.75f), inward);
    context_trace(context, shape_capsule(from, 8, to, 8), glow.reach);
    return glow;
}

static void ground_sling(PaintContext context, const PaintedPart *subject)
{
    const Contour *band = sling_band(subject->element);
    if (is_covered(subject)) {
        Vec2 middle = vec_lerp(band->points[0], band->points[1], 0.5f);
        float length = vec_distance(band->points[0], band->points[1]);
        paint_light_pool(context, vec_along(middle, kick_direction(subject->element, band), -10),
                         0.55f * length + 20);
    }
}

const Painter sling_painter = {.ground = ground_sling,
                               .roof = roof_sling,
                               .move = move_sling,
                               .reading = device_recoil,
                               .frames = 3,
                               .light = light_sling,
                               .brightness = device_flash};
