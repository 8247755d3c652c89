/* The roto-target from above. */
#include "video/looks/wheels.h"

#include "base/maths.h"
#include "video/looks/parts.h"

/* As shares of its radius. */
#define DIAL_RADIUS 0.93f
#define HUB_RADIUS 0.52f
#define CAP_HUB_RADIUS 0.76f
#define ARC_POINTS 9

int roto_face_shown(const Element *roto, float turns)
{
    return roundi(turns * (float)roto->faces.count) % roto->faces.count;
}

Colour roto_face_colour(const Element *roto, int face)
{
    static const Colour series[] = {0xe8402cff, 0xf8cc28ff, 0x2c84e0ff, 0xfaf6ecff, 0x38b458ff};
    Colour own = roto->faces.items[face].colour;
    return own != 0 ? own : series[face % COUNT_OF(series)];
}

float roto_face_heading(const Element *roto, int face, float turns)
{
    return roto->heading + 360 * (turns - (float)face / (float)roto->faces.count);
}

/* An arc about the origin, as far to each side of straight up. */
static void lay_arc(Vec2 points[ARC_POINTS], float radius, float half_angle)
{
    for (int i = 0; i < ARC_POINTS; i++) {
        float angle = lerpf(-half_angle, half_angle, (float)i / (ARC_POINTS - 1));
        points[i] = vec_scale(heading_vector(angle), radius);
    }
}

static void paint_wedge(PaintContext context, const PaintedPart *subject, int face, float turns,
                        Colour colour, bool labelled)
{
    const Element *roto = subject->element;
    float half_angle = 180 / (float)roto->faces.count;
    float ring = (DIAL_RADIUS - HUB_RADIUS) * roto->radius;
    float middle = HUB_RADIUS * roto->radius + ring / 2;
    Vec2 points[ARC_POINTS + 1] = {{0, 0}};
    lay_arc(points + 1, DIAL_RADIUS * roto->radius, half_angle - 1.2f);
    context = context_at(context, roto->at, roto_face_heading(roto, face, turns));
    context_paint(context, shape_points(points, COUNT_OF(points), true), paint_solid(colour));
    print_words(context_at(context, vec(0, -middle), cos_deg(roto->heading) < 0.01f ? 180 : 0),
                labelled ? roto->faces.items[face].label : "",
                vec(1.5f * middle * sin_deg(minf(half_angle, 35)), 0.56f * ring),
                ink_on(subject, colour));
}

/* The face on show is named on the hub alone: two small numerals, one above the other, run
 * together.
 */
static void paint_top(PaintContext context, const PaintedPart *subject, float turns, bool is_cap)
{
    const Element *roto = subject->element;
    int shown = roto_face_shown(roto, turns);
    Solid rim = body_of(subject, FINISH_CHROME, 0);
    rim.bevel = 2;
    rim.height = STANDING_HEIGHT;
    context_fill_with_shadow(context, shape_circle(roto->at, roto->radius), rim);
    context_paint(context, shape_circle(roto->at, DIAL_RADIUS * roto->radius), paint_solid(SOOT));
    for (int face = 0; face < roto->faces.count; face++) {
        Colour colour = roto_face_colour(roto, face);
        paint_wedge(context, subject, face, turns,
                    colour_darker(colour, face == shown ? 0 : ROTO_UNLIT),
                    !is_cap && face != shown);
    }
    float hub = (is_cap ? CAP_HUB_RADIUS : HUB_RADIUS) * roto->radius;
    Colour colour = roto_face_colour(roto, shown);
    context_paint(context, shape_circle(roto->at, hub + 0.8f), paint_solid(SOOT));
    context_fill_shape(context, shape_circle(roto->at, hub),
                       (Solid){FINISH_PLASTIC, colour, .bevel = 2, .flatten = 0.2f});
    print_words(context_at(context, roto->at, 0), roto->faces.items[shown].label,
                vec(1.6f * hub, (is_cap ? 1.3f : 1.05f) * hub), ink_on(subject, colour));

    /* The opening in the guard, where a hit scores. */
    float sine = minf(roto->width / 2 / roto->radius, 1);
    Vec2 points[ARC_POINTS];
    lay_arc(points, roto->radius - 1.5f, atan2_deg(sine, sqrtf(1 - sine * sine)));
    context_fill_shape(context_at(context, roto->at, roto->heading),
                       shape_stroked(shape_points(points, ARC_POINTS, false), 4),
                       (Solid){FINISH_PLASTIC, colour, .bevel = 1.5f});
}

static void paint_roto_dial(PaintContext context, const PaintedPart *subject, float turns)
{
    paint_top(context, subject, turns, false);
}

void paint_roto_cap(PaintContext context, const PaintedPart *subject, float turns)
{
    paint_top(context, subject, turns, true);
}

/* A wheel of few faces turns further from each to the next, and so has more frames for it. */
static int count_frames(const Element *roto)
{
    return roto->faces.count * (roto->faces.count > 6 ? 2 : 3) + 1;
}

const Painter roto_target_painter = {
    .move = paint_roto_dial, .reading = device_position, .count_frames = count_frames};
