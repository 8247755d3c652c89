/* Ramps: tinted plastic troughs, wire tracks, and railway track on trestles. */
#include "video/looks/parts.h"

/* A ramp is cut into steps of about this length, and so many of them make a slice. */
#define STEP_LENGTH 4.0f
#define SLICE_STEPS 12
#define MOST_SLICES 512
/* A slice is traced this many steps past each of its ends, so that slices meet without a seam. */
#define OVERLAP 2
#define MOST_POINTS (SLICE_STEPS + 2 * OVERLAP + 1)
#define SIDE_HEIGHT 9.0f
#define SIDE_WIDTH 3.6f
#define GLASS_OPACITY 0.36f
#define SOLID_OPACITY 0.88f
#define WIRE_WIDTH 3.0f
/* In pixels for each unit. Below it, four wires would hide a ball that rolls under them. */
#define FOUR_WIRES_SCALE 0.45f
#define FLAP_LENGTH 18.0f
#define SOFTEST_SHADOW 3.5f
#define TIE_STEPS 3

typedef struct Slice {
    const PaintedPart *subject;
    const Contour *line;
    float step; /* the length of one */
    int first;  /* step */
    bool is_first, is_last;
    Vec2 points[MOST_POINTS], shadow[MOST_POINTS];
    int count;
    float from, to; /* the part of the points' length that is its own */
    float shadow_length;
    float lowest;
    Solid piece; /* has its height and slope */
} Slice;

/* A line across the ramp. */
typedef struct CrossSection {
    Vec2 at, ahead, right;
    float height;
} CrossSection;

int ramp_slice_count(const Element *ramp)
{
    if (ramp->path.count == 0 || ramp->path.contours[0].count < 2) {
        return 0;
    }
    return 1 + (int)minf(contour_length(ramp->path.contours) / (STEP_LENGTH * SLICE_STEPS),
                         MOST_SLICES);
}

float ramp_height_at(const Element *ramp, float share)
{
    int last = ramp->heights.count - 1;
    if (last < 1) {
        return last == 0 ? ramp->heights.items[0] : 0;
    }
    float place = clampf(share, 0, 1) * (float)last;
    int before = mini((int)place, last - 1);
    return lerpf(ramp->heights.items[before], ramp->heights.items[before + 1],
                 place - (float)before);
}

float ramp_slice_height(const Element *ramp, int slice, int slices)
{
    return ramp_height_at(ramp, ((float)slice + 0.5f) / (float)slices);
}

static CrossSection section_at(const Slice *slice, float step)
{
    CrossSection section;
    float along = ((float)slice->first + step) * slice->step;
    section.at = contour_at(slice->line, along, &section.ahead);
    section.right = vec_right(section.ahead);
    section.height = ramp_height_at(slice->subject->element, along / contour_length(slice->line));
    return section;
}

static Vec2 shadow_place(Vec2 at, float height)
{
    return vec_along(at, SHADOW_DIRECTION, SHADOW_LENGTH * clampf(height + 4, 0, 120));
}

/* Slices meet in the middle of a step, where both agree on which of them owns each pixel. */
static Slice slice_of(const PaintedPart *subject, int index, int slices)
{
    const Contour *line = subject->element->path.contours;
    Slice slice = {subject,
                   line,
                   contour_length(line) / (float)(slices * SLICE_STEPS),
                   index * SLICE_STEPS,
                   index == 0,
                   index == slices - 1};
    float along = 0;
    for (int step = slice.is_first ? 0 : -OVERLAP;
         step <= SLICE_STEPS + (slice.is_last ? 0 : OVERLAP); step++) {
        CrossSection section = section_at(&slice, (float)step);
        float stride =
            slice.count > 0 ? vec_distance(section.at, slice.points[slice.count - 1]) : 0;
        if (step == 0 && !slice.is_first) {
            slice.from = along + 0.47f * stride;
        }
        if (step == SLICE_STEPS) {
            slice.to = along + (slice.is_last ? 1 : 0.47f) * stride;
        }
        along += stride;
        slice.shadow[slice.count] = shadow_place(section.at, section.height);
        slice.points[slice.count++] = section.at;
    }
    float start = section_at(&slice, 0).height + 1;
    float end = section_at(&slice, SLICE_STEPS).height + 1;
    slice.piece.slope = (end - start) / maxf(slice.to - slice.from, 1);
    slice.piece.height = maxf(start - slice.piece.slope * slice.from, 0.1f);
    slice.lowest = minf(start, end);
    slice.shadow_length = contour_length(&(Contour){.points = slice.shadow, .count = slice.count});
    return slice;
}

static void trace_line(PaintContext context, const Slice *slice, const Vec2 *points, float reach)
{
    Shape line = shape_points(points, slice->count, false);
    context_trace(context, shape_stroked(line, maxf(slice->subject->element->width, 1)), reach);
}

static void trace_track(PaintContext context, const Slice *slice, float reach)
{
    trace_line(context, slice, slice->points, reach);
    context_trim(context, slice->from, slice->to);
}

/* Slices' shadows may overlap, since shadows do not add up. */
static void trace_shadow(PaintContext context, const Slice *slice, float reach)
{
    trace_line(context, slice, slice->shadow, reach + SOFTEST_SHADOW);
    context_trim(context, 0, slice->shadow_length);
}

/* The shadow of a strip whose middle is that far in from the ramp's edge; of all of it for no
   width. */
static Shadow strip_shadow(const Slice *slice, float inset, float width, float strength)
{
    return (Shadow){.grow = -inset,
                    .band = width,
                    .softness = clampf(1.2f + 0.03f * slice->lowest, 1, SOFTEST_SHADOW),
                    .strength = strength,
                    .ceiling = slice->lowest - 10};
}

static Solid strip(const Slice *slice, Solid material, float inset, float width, float above)
{
    Solid piece = slice->piece;
    piece.finish = material.finish;
    piece.colour = material.colour;
    piece.grow = -inset;
    piece.band = width;
    piece.height += above;
    return piece;
}

static Shape bar_across(CrossSection section, float half, float radius, Vec2 shift)
{
    Vec2 at = vec_add(section.at, shift);
    return shape_capsule(vec_along(at, section.right, -half), radius,
                         vec_along(at, section.right, half), radius);
}

static void cast_bar(PaintContext context, const Slice *slice, CrossSection section, float radius)
{
    float half = slice->subject->element->width / 2 - radius;
    Vec2 shift = shadow_place(vec(0, 0), section.height);
    context_trace(context, bar_across(section, half, radius, shift), SOFTEST_SHADOW);
    context_shade(context, strip_shadow(slice, 0, 0, 0.8f));
}

/* Paints an invisible occluder, so that a ball on the ramp is above whatever the ramp crosses. */
static void occlude_bed(PaintContext context, const Slice *slice)
{
    Solid air = strip(slice, (Solid){FINISH_RUBBER}, 0, 0, 0);
    air.glows = true;
    context_fill(context, air);
}

static void paint_flap(PaintContext context, const Slice *slice)
{
    CrossSection mouth = section_at(slice, 0);
    float half = slice->subject->element->width / 2 - 1;
    context =
        context_moved(context, (Transform){mouth.right, vec_scale(mouth.ahead, -1), mouth.at});
    Solid steel = metal(FINISH_STEEL, 1, 0);
    steel.flatten = 0.4f;
    context_fill_shape(context, shape_box((Box){{-half, -FLAP_LENGTH + 3}, {half, 3}}, 1.5f),
                       steel);
    for (int hand = -1; hand <= 1; hand += 2) {
        float x = (float)hand * (half + 1 + SIDE_WIDTH / 2);
        context_fill_shape(
            context, shape_capsule(vec(x, 1), 0.7f * SIDE_WIDTH, vec(x, -6), 0.7f * SIDE_WIDTH),
            metal(FINISH_CHROME, 0.7f * SIDE_WIDTH, 0));
    }
    paint_screw(context, vec(-0.6f * half, 7 - FLAP_LENGTH), 1.6f, 0);
    paint_screw(context, vec(0.6f * half, 7 - FLAP_LENGTH), 1.6f, 0);
}

float ramp_bed_opacity(const PaintedPart *subject)
{
    if (subject->look.opacity > 0) {
        return subject->look.opacity;
    }
    return body_of(subject, FINISH_GLASS, 0).finish == FINISH_GLASS ? GLASS_OPACITY : SOLID_OPACITY;
}

static void shade_trough(PaintContext context, const Slice *slice)
{
    float strength = lerpf(0.3f, 0.9f, ramp_bed_opacity(slice->subject));
    trace_shadow(context, slice, SIDE_WIDTH);
    context_shade(context, strip_shadow(slice, -SIDE_WIDTH / 2, 0, strength));
    context_shade(context, strip_shadow(slice, -SIDE_WIDTH / 2, SIDE_WIDTH, 0.85f));
}

static void paint_trough(PaintContext context, const Slice *slice)
{
    const PaintedPart *subject = slice->subject;
    float half = subject->element->width / 2;
    Solid body = body_of(subject, FINISH_GLASS, TROUGH_COLOUR);
    bool is_glass = body.finish == FINISH_GLASS;
    float opacity = ramp_bed_opacity(subject);
    float side = context_visible(context, SIDE_WIDTH);
    CrossSection middle = section_at(slice, SLICE_STEPS / 2.0f);
    if (slice->first % (3 * SLICE_STEPS) == 2 * SLICE_STEPS && middle.height > LOWEST_PROPPED) {
        for (int hand = -1; hand <= 1; hand += 2) {
            Vec2 at = vec_along(middle.at, middle.right, (float)hand * (half + side + 1.5f));
            context_fill_shape(context, shape_circle(at, 4.4f),
                               (Solid){body.finish, colour_fade(body.colour, 0.85f), .bevel = 1.5f,
                                       .height = middle.height});
            paint_screw(context, at, 2.3f, middle.height);
        }
    }
    trace_track(context, slice, side + 2);
    Solid bed = strip(slice, body, -0.5f, 0, 0);
    bed.colour = colour_fade(is_glass ? colour_lighter(body.colour, 0.1f) : body.colour, opacity);
    bed.bevel = 0.62f * half;
    bed.flatten = 1.6f;
    bed.translucence = is_glass ? 0.7f : 0;
    context_fill(context, bed);
    Solid wall = strip(slice, body, -side / 2, side, SIDE_HEIGHT);
    wall.colour =
        trim_of(subject, colour_fade(colour_lighter(body.colour, 0.22f), is_glass ? 0.92f : 1));
    wall.translucence = bed.translucence;
    /* A dark line and a bright one lift each side off whatever colour is behind it. */
    context_fill(context,
                 strip(slice, (Solid){FINISH_RUBBER, 0x08081078}, -side / 2, side + 1.6f, 0));
    context_fill(context, wall);
    Solid lip =
        strip(slice, (Solid){FINISH_GLASS, 0xffffffa8}, -0.62f * side, 0.3f * side, SIDE_HEIGHT);
    context_fill(context, lip);
    if (subject->look.style != STYLE_PLAIN && slice->first < 4 * SLICE_STEPS && !slice->is_first) {
        Vec2 back = vec_along(middle.at, middle.ahead, -0.3f * half);
        Vec2 chevron[] = {vec_along(back, middle.right, -0.45f * half),
                          vec_along(middle.at, middle.ahead, 0.15f * half),
                          vec_along(back, middle.right, 0.45f * half)};
        context_paint(context, shape_stroked(shape_points(chevron, 3, false), 3.2f),
                      paint_solid(colour_fade(ink_on(subject, SOOT), 0.6f)));
    }
    if (slice->is_first && slice->lowest < LOWEST_PROPPED) {
        paint_flap(context, slice);
    }
    if (slice->is_last) {
        wall = (Solid){wall.finish, wall.colour, .bevel = 1.3f};
        context_fill_shape(
            context,
            bar_across(section_at(slice, SLICE_STEPS), half + side - 1.3f, 1.3f, vec(0, 0)), wall);
    }
}

/* How far in from the edge the rails lie that are that many ball radii from the middle. */
static float rail_inset(const Slice *slice, float radii)
{
    return maxf(slice->subject->element->width / 2 - radii * slice->subject->ball, 0);
}

static void shade_wires(PaintContext context, const Slice *slice)
{
    trace_shadow(context, slice, WIRE_WIDTH);
    if (context_scale(context) >= FOUR_WIRES_SCALE) {
        context_shade(context,
                      strip_shadow(slice, rail_inset(slice, WIRE_GAUGE), WIRE_WIDTH, 0.95f));
    }
    context_shade(context, strip_shadow(slice, 0, WIRE_WIDTH, 0.85f));
    cast_bar(context, slice, section_at(slice, SLICE_STEPS / 2.0f), WIRE_WIDTH / 2);
}

static void paint_wires(PaintContext context, const Slice *slice)
{
    float half = slice->subject->element->width / 2;
    float wire = context_visible(context, WIRE_WIDTH);
    float running = rail_inset(slice, WIRE_GAUGE);
    Solid body = body_of(slice->subject, FINISH_CHROME, 0);
    const float hoops[] = {slice->is_first ? 0 : -1, SLICE_STEPS / 2.0f,
                           slice->is_last ? SLICE_STEPS : -1};
    for (int i = 0; i < COUNT_OF(hoops); i++) {
        if (hoops[i] >= 0) {
            CrossSection hoop = section_at(slice, hoops[i]);
            Solid tie = {body.finish, trim_of(slice->subject, colour_darker(body.colour, 0.2f)),
                         .bevel = wire / 2, .height = hoop.height + 1};
            context_fill_shape(context, bar_across(hoop, half, wire / 2, vec(0, 0)), tie);
        }
    }
    trace_track(context, slice, wire + 1);
    occlude_bed(context, slice);
    Solid edge = {FINISH_RUBBER, 0x08081098};
    context_fill(context, strip(slice, edge, 0, wire + 1.3f, 0));
    if (context_scale(context) >= FOUR_WIRES_SCALE) {
        context_fill(context, strip(slice, edge, running, wire + 1.3f, 0));
        context_fill(context, strip(slice, body, running, wire, 0));
    }
    context_fill(context, strip(slice, body, 0, wire, SIDE_HEIGHT));
}

/* A cap beam that stands out to each side, on posts with stone footings. */
static void paint_trestle(PaintContext context, CrossSection top, float half, Solid timber)
{
    Vec2 drop = vec(0, minf(0.13f * top.height, 9));
    float reach = half + 4;
    timber.colour = colour_darker(timber.colour, 0.45f);
    timber.bevel = 1.5f;
    for (int hand = -1; hand <= 1; hand += 2) {
        Vec2 head = vec_along(top.at, top.right, (float)hand * reach);
        Vec2 foot = vec_add(head, drop);
        context_fill_with_shadow(context, shape_box(box_around(foot, 3.4f), 0.8f),
                                 (Solid){FINISH_RUBBER, 0x8c8880ff, .bevel = 1.2f, .height = 5});
        context_fill_shape(context, shape_capsule(head, 2.3f, foot, 1.9f), timber);
    }
    timber.colour = colour_lighter(timber.colour, 0.08f);
    timber.height = top.height;
    context_fill_shape(context, bar_across(top, reach, 2.6f, vec(0, 0)), timber);
    for (int hand = -1; hand <= 1; hand += 2) {
        paint_screw(context, vec_along(top.at, top.right, (float)hand * reach), 1.4f, top.height);
    }
}

static void shade_railway(PaintContext context, const Slice *slice)
{
    trace_shadow(context, slice, 1);
    context_shade(context, strip_shadow(slice, 2, 0, 0.6f));
    for (int step = 1; step < SLICE_STEPS; step += TIE_STEPS) {
        cast_bar(context, slice, section_at(slice, (float)step), 2.6f);
    }
}

static void paint_railway(PaintContext context, const Slice *slice)
{
    float half = slice->subject->element->width / 2;
    float rail = context_visible(context, WIRE_WIDTH);
    float gauge = rail_inset(slice, RAILWAY_GAUGE);
    Solid timber = {FINISH_WOOD, trim_of(slice->subject, TIMBER_COLOUR)};
    CrossSection bent = section_at(slice, 1 + 1.5f * TIE_STEPS);
    if (bent.height > LOWEST_PROPPED) {
        paint_trestle(context, bent, half, timber);
    }
    trace_track(context, slice, 1);
    Solid deck = strip(slice, (Solid){FINISH_RUBBER, 0x100c0a98}, 3, 0, 0);
    deck.glows = true;
    context_fill(context, deck);
    context_fill(context, strip(slice, (Solid){FINISH_IRON, 0x484440ff}, 3.5f, 4, 0));
    for (int step = 1; step < SLICE_STEPS; step += TIE_STEPS) {
        CrossSection tie = section_at(slice, (float)step);
        Solid wood = timber;
        /* Varies the shade from tie to tie, as weathering would. */
        wood.colour = colour_darker(timber.colour, 0.05f * (float)((slice->first + step) * 7 % 5));
        wood.bevel = 1.3f;
        wood.height = tie.height + 1;
        PaintContext local =
            context_moved(context, (Transform){tie.right, vec_scale(tie.ahead, -1), tie.at});
        context_fill_shape(local, shape_box((Box){{-half, -2.9f}, {half, 2.9f}}, 0.8f), wood);
    }
    trace_track(context, slice, 1);
    context_fill(context, strip(slice, (Solid){FINISH_RUBBER, 0x080608a0}, gauge, rail + 1.6f, 0));
    context_fill(context, strip(slice, body_of(slice->subject, FINISH_CHROME, 0), gauge, rail, 2));
}

void ramp_paint_slice(PaintContext context, const PaintedPart *subject, int index, int slices,
                      bool shadow)
{
    /* Finding each point of a slice takes a walk along the whole line. */
    if (!context_spend_path(context, &subject->element->path, 4 * MOST_POINTS)) {
        return;
    }
    Slice slice = slice_of(subject, index, slices);
    if (subject->look.style == STYLE_WIRE) {
        (shadow ? shade_wires : paint_wires)(context, &slice);
    } else if (subject->look.style == STYLE_RAILWAY) {
        (shadow ? shade_railway : paint_railway)(context, &slice);
    } else {
        (shadow ? shade_trough : paint_trough)(context, &slice);
    }
}

const Painter ramp_painter = {0};
