/* Paints, and painting runs of pixels with them. */
#include <string.h>

#include "base/simd.h"
#include "video/canvas/blend.h"
#include "video/canvas/raster.h"

#define CHUNK 128 /* pixels coloured at a time */

#define FIXED_ONE 65536

/* A paint made ready for one canvas and transform. */
typedef struct SpanPainter {
    Canvas canvas;
    const Paint *paint;
    /* From the plane to the paint's own space: a linear gradient runs from x = 0 to 1, a radial one
       fills the unit circle, and a pattern is in its pixels. */
    Transform to_paint;
    uint8_t opacity; /* whatever is not already multiplied into the colours */
    bool opaque;
    Pixel ramp[RAMP_SIZE];
    Pixel colours[CHUNK];
    int solid_ready; /* how many of them hold a solid paint's colour */
} SpanPainter;

Paint paint_solid(Colour colour) { return (Paint){.colour = colour, .opacity = 1}; }

Paint paint_linear(Vec2 from, Vec2 to, Colour first, Colour last)
{
    return (Paint){PAINT_LINEAR, first, last, .from = from, .to = to, .opacity = 1};
}

Paint paint_radial(Vec2 centre, float radius, Colour inner, Colour outer)
{
    return (Paint){PAINT_RADIAL, inner, outer, .from = centre, .radii = {radius, radius},
                   .opacity = 1};
}

Paint paint_stops(Paint gradient, const Stop *stops, int count)
{
    gradient.stops = stops;
    gradient.stop_count = count;
    return gradient;
}

Paint paint_pattern(const Canvas *picture, Transform placement)
{
    return (Paint){PAINT_PATTERN, .picture = picture, .placement = placement, .tiled = true,
                   .opacity = 1};
}

Paint paint_blended(Paint paint, Blend blend, float opacity)
{
    paint.blend = blend;
    paint.opacity = opacity;
    return paint;
}

Paint paint_clipped(Paint paint, const Stencil *clip)
{
    paint.clip = clip;
    return paint;
}

Pixel pixel_of(Colour colour)
{
    int alpha = colour_alpha(colour);
    return colour_of(cover_times(colour_red(colour), alpha),
                     cover_times(colour_green(colour), alpha),
                     cover_times(colour_blue(colour), alpha), alpha);
}

static Pixel faded(Colour colour, float opacity)
{
    return pixel_of(colour_fade(colour, clampf(opacity, 0, 1)));
}

/* The inverse. For a singular transform, it is one that sends every point to (1, 1). */
static Transform inverted(Transform t)
{
    float determinant = vec_cross(t.x, t.y);
    if (!(fabsf(determinant) > 1e-12f)) {
        return (Transform){.origin = {1, 1}};
    }
    Transform inverse = {{t.y.y / determinant, -t.x.y / determinant},
                         {-t.y.x / determinant, t.x.x / determinant}};
    inverse.origin = vec_scale(transform_vector(inverse, t.origin), -1);
    return inverse;
}

static Transform paint_space(const Paint *paint)
{
    Vec2 span = vec_sub(paint->to, paint->from);
    switch (paint->kind) {
    case PAINT_LINEAR:
        return (Transform){span, vec_right(span), paint->from};
    case PAINT_RADIAL:
        return (Transform){{paint->radii.x, 0}, {0, paint->radii.y}, paint->from};
    default:
        return paint->placement;
    }
}

/* Mixes premultiplied colours, so that a fade to clear does not darken. */
bool paint_ramp(const Paint *paint, Pixel ramp[RAMP_SIZE])
{
    Stop ends[] = {{0, paint->colour}, {1, paint->end_colour}};
    const Stop *stops = paint->stop_count > 0 ? paint->stops : ends;
    int count = paint->stop_count > 0 ? paint->stop_count : COUNT_OF(ends);
    Pixel before = faded(stops[0].colour, paint->opacity);
    Pixel common = before;
    int done = 0;
    for (int i = 0; i < count; i++) {
        Pixel after = faded(stops[i].colour, paint->opacity);
        int end = roundi(clampf(stops[i].at, 0, 1) * (RAMP_SIZE - 1));
        uint32_t step = FIXED_ONE / maxi(1, end - done);
        for (uint32_t t = 0; done < end; t += step) {
            ramp[done++] = pixel_between(before, after, t >> 8);
        }
        before = after;
        common &= after;
    }
    while (done < RAMP_SIZE) {
        ramp[done++] = before;
    }
    return colour_alpha(common) == 255;
}

static void prepare(SpanPainter *painter, Canvas canvas, Transform transform, const Paint *paint)
{
    painter->canvas = canvas;
    painter->paint = paint;
    painter->opacity = 255;
    painter->opaque = false;
    painter->solid_ready = 1;
    if (paint->kind == PAINT_SOLID) {
        painter->colours[0] = faded(paint->colour, paint->opacity);
        painter->opaque = colour_alpha(painter->colours[0]) == 255;
        return;
    }
    painter->to_paint = inverted(transform_nest(transform, paint_space(paint)));
    if (paint->kind == PAINT_PATTERN) {
        painter->opacity = cover_of(paint->opacity);
    } else {
        painter->opaque = paint_ramp(paint, painter->ramp);
    }
}

static inline Pixel ramp_at(const SpanPainter *painter, float t)
{
    return painter->ramp[(int)clampf(t * (RAMP_SIZE - 1) + 0.5f, 0, RAMP_SIZE - 1)];
}

/* Writes four colours, even at the end of a run: a chunk is a whole number of fours. */
static inline void ramp_four(const SpanPainter *painter, F32x4 t, Pixel *out)
{
    I32x4 at = f32x4_to_i32(f32x4_clamp(t * (RAMP_SIZE - 1) + 0.5f, 0, RAMP_SIZE - 1));
    at &= RAMP_SIZE - 1;
    out[0] = painter->ramp[at[0]];
    out[1] = painter->ramp[at[1]];
    out[2] = painter->ramp[at[2]];
    out[3] = painter->ramp[at[3]];
}

static void colour_run(SpanPainter *painter, int x, int y, int count)
{
    Pixel *out = painter->colours;
    if (painter->paint->kind == PAINT_SOLID) {
        while (painter->solid_ready < count) {
            out[painter->solid_ready++] = out[0];
        }
        return;
    }
    Vec2 start = transform_point(painter->to_paint, vec((float)x + 0.5f, (float)y + 0.5f));
    Vec2 step = painter->to_paint.x;
    if (painter->paint->kind == PAINT_PATTERN) {
        paint_sample(painter->paint, start, step, count, out);
    } else if (painter->paint->kind == PAINT_RADIAL) {
        for (int i = 0; i < count; i += LANES_32) {
            F32x4 across = start.x + step.x * ((float)i + F32X4_INDICES);
            F32x4 down = start.y + step.y * ((float)i + F32X4_INDICES);
            ramp_four(painter, f32x4_sqrt(across * across + down * down), out + i);
        }
    } else if (step.x == 0) {
        U32x4 level = (U32x4){0} + ramp_at(painter, start.x);
        for (int i = 0; i < count; i += LANES_32) {
            memcpy(out + i, &level, sizeof level);
        }
    } else {
        for (int i = 0; i < count; i += LANES_32) {
            ramp_four(painter, start.x + step.x * ((float)i + F32X4_INDICES), out + i);
        }
    }
}

/* The product of two covers, either of which may be NULL, and an opacity. */
static const uint8_t *combine(const uint8_t *cover, const uint8_t *clip, uint8_t opacity, int count,
                              uint8_t *buffer)
{
    if (cover && clip) {
        for (int i = 0; i < count; i++) {
            buffer[i] = cover_times(cover[i], clip[i]);
        }
        cover = buffer;
    } else if (clip) {
        cover = clip;
    }
    if (opacity == 255) {
        return cover;
    }
    for (int i = 0; i < count; i++) {
        buffer[i] = cover ? cover_times(cover[i], opacity) : opacity;
    }
    return buffer;
}

static bool is_all(const uint8_t *cover, int count, uint8_t level)
{
    int i = 0;
    for (uint32_t four; i + 4 <= count; i += 4) {
        memcpy(&four, cover + i, sizeof four);
        if (four != level * 0x01010101U) {
            return false;
        }
    }
    while (i < count && cover[i] == level) {
        i++;
    }
    return i == count;
}

static void paint_span(void *context, int x, int y, int count, const uint8_t *cover)
{
    SpanPainter *painter = context;
    const Paint *paint = painter->paint;
    for (int done = 0; done < count; done += CHUNK) {
        int length = mini(CHUNK, count - done);
        uint8_t buffer[CHUNK];
        const uint8_t *clip = paint->clip ? stencil_at(*paint->clip, x + done, y) : NULL;
        if (clip && is_all(clip, length, 0)) {
            continue;
        }
        clip = clip && is_all(clip, length, 255) ? NULL : clip;
        const uint8_t *shares =
            combine(cover ? cover + done : NULL, clip, painter->opacity, length, buffer);
        Pixel *row = canvas_at(painter->canvas, x + done, y);
        colour_run(painter, x + done, y, length);
        if (!shares && painter->opaque && paint->blend == BLEND_OVER) {
            memcpy(row, painter->colours, length * sizeof(Pixel));
        } else {
            blend_row(row, painter->colours, shares, length, paint->blend);
        }
    }
}

static Rect paintable(Canvas canvas, const Paint *paint)
{
    if (paint->kind == PAINT_PATTERN && rect_empty(paint->picture->area)) {
        return (Rect){0};
    }
    return paint->clip ? rect_overlap(canvas.area, paint->clip->area) : canvas.area;
}

void canvas_draw(Canvas canvas, Transform transform, Shape shape, Paint paint)
{
    SpanPainter painter;
    prepare(&painter, canvas, transform, &paint);
    shape_scan(shape, transform, paintable(canvas, &paint), paint_span, &painter);
}

void canvas_stamp(Canvas canvas, Transform transform, Stencil stencil, Paint paint)
{
    SpanPainter painter;
    prepare(&painter, canvas, transform, &paint);
    Rect area = rect_overlap(paintable(canvas, &paint), stencil.area);
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x += CHUNK) {
            int count = mini(CHUNK, area.x + area.width - x);
            const uint8_t *cover = stencil_at(stencil, x, y);
            if (!is_all(cover, count, 0)) {
                paint_span(&painter, x, y, count, cover);
            }
        }
    }
}

void canvas_composite(Canvas canvas, Canvas above, Blend blend, float opacity, const Stencil *clip)
{
    Rect area = rect_overlap(canvas.area, above.area);
    area = clip ? rect_overlap(area, clip->area) : area;
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x += CHUNK) {
            int count = mini(CHUNK, area.x + area.width - x);
            uint8_t buffer[CHUNK];
            const uint8_t *cover = clip ? stencil_at(*clip, x, y) : NULL;
            blend_row(canvas_at(canvas, x, y), canvas_at(above, x, y),
                      combine(cover, NULL, cover_of(opacity), count, buffer), count, blend);
        }
    }
}
