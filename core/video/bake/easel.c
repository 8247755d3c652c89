/* Places easels, traces shapes on them and casts shadows. */
#include "video/bake/easel.h"

#include "base/maths.h"

/* Lines are at least two pixels wide at this scale and above, and thinner in previews. */
#define FULL_LINE_SCALE 0.55f
/* How dark the floor is at the very foot of a part, beside a full shadow. */
#define FOOT_SHADE 0.8f
/* A shadow fades out on things that come within this of its ceiling. */
#define CEILING_FADE 4.0f

static float pixels_per_unit(Easel easel) { return vec_length(easel.transform.x); }

static void touch(Easel easel, Rect area)
{
    if (easel.touched == NULL || rect_empty(area)) {
        return;
    }
    Rect old = rect_empty(*easel.touched) ? area : *easel.touched;
    int x = mini(old.x, area.x);
    int y = mini(old.y, area.y);
    *easel.touched = (Rect){x, y, maxi(old.x + old.width, area.x + area.width) - x,
                            maxi(old.y + old.height, area.y + area.height) - y};
}

Easel easel_moved(Easel easel, Transform transform)
{
    easel.transform = transform_nest(easel.transform, transform);
    return easel;
}

Easel easel_at(Easel easel, Vec2 at, float heading)
{
    return easel_moved(easel, transform_place(at, heading, 1));
}

float easel_visible(Easel easel, float width)
{
    return maxf(width, 2 / maxf(pixels_per_unit(easel), FULL_LINE_SCALE));
}

bool easel_afford(Easel easel, Rect area)
{
    easel.studio->allowance -= 1 + (int64_t)area.width * area.height;
    return easel.studio->allowance > 0;
}

Easel easel_sheet(Easel easel, Shape shape, float margin)
{
    int pixels = 2 + (int)minf(margin * pixels_per_unit(easel), CANVAS_MAX_SIDE);
    Rect area = rect_overlap(shape_area(shape, easel.transform, pixels), easel.canvas.area);
    canvas_create(&easel.canvas, easel_afford(easel, area) ? area : (Rect){0});
    easel.is_picture = false;
    easel.touched = NULL;
    return easel;
}

void easel_trace(Easel easel, Shape shape, float reach)
{
    Studio *studio = easel.studio;
    outline_measure(&studio->outline, easel.canvas.area, easel.transform, shape,
                    reach * pixels_per_unit(easel) + 1.5f, &studio->allowance);
    touch(easel, studio->outline.area);
}

void easel_paint(Easel easel, Shape shape, Paint paint)
{
    Rect area = rect_overlap(shape_area(shape, easel.transform, 1), easel.canvas.area);
    if (easel_afford(easel, area)) {
        canvas_draw(easel.canvas, easel.transform, shape, paint);
        touch(easel, area);
    }
}

Shadow shadow_of(Solid solid)
{
    float opacity = solid.print != NULL ? 1 : (float)colour_alpha(solid.colour) / 255;
    float length = minf(solid.height, 60) * SHADOW_LENGTH;
    return (Shadow){.grow = solid.grow,
                    .band = solid.band,
                    .offset = vec_scale(SHADOW_DIRECTION, length),
                    .softness = minf(0.9f + 0.36f * length, SHADOW_REACH - 1),
                    .strength = lerpf(0.4f, 1, opacity),
                    .ceiling = solid.height,
                    .standing = !solid.floats};
}

/* A Shadow in pixels. Tap 0 is the shape itself, and the last is at the full offset. */
#define TAPS 4
typedef struct Casting {
    float grow, half_band, ceiling, strength, foot;
    int first_tap;
    int x[TAPS], y[TAPS];
    float softness[TAPS];
} Casting;

static Casting casting_of(Easel easel, Shadow shadow)
{
    float scale = pixels_per_unit(easel);
    Casting casting = {.grow = shadow.grow * scale,
                       .half_band = shadow.band * scale / 2,
                       .ceiling = easel.base + shadow.ceiling,
                       .strength = shadow.strength * easel.studio->table->theme->shadows,
                       .foot = minf(shadow.softness * 1.7f, SHADOW_REACH - 1) * scale + 0.5f,
                       .first_tap = shadow.standing ? 0 : TAPS - 1};
    for (int tap = 0; tap < TAPS; tap++) {
        float share = (float)tap / (TAPS - 1);
        casting.x[tap] = roundi(shadow.offset.x * easel.studio->scale * share);
        casting.y[tap] = roundi(shadow.offset.y * easel.studio->scale * share);
        casting.softness[tap] = shadow.softness * scale * lerpf(0.45f, 1, share) + 0.5f;
    }
    return casting;
}

static float darkness_at(const Casting *casting, const float distances[TAPS])
{
    float darkness = 0;
    for (int tap = casting->first_tap; tap < TAPS; tap++) {
        float distance = distances[tap] - casting->grow;
        if (casting->half_band > 0) {
            distance = fabsf(distance) - casting->half_band;
        }
        if (tap == 0) {
            float near = clampf(1 - distance / casting->foot, 0, 1);
            darkness = FOOT_SHADE * near * near;
        } else {
            float softness = casting->softness[tap];
            float cast = smooth_step(-softness, softness, -distance);
            darkness += (1 - darkness) * cast * (casting->first_tap == 0 ? 0.62f : 1);
        }
    }
    return darkness * casting->strength;
}

static void darken(Easel easel, const Casting *casting, int x, int y, float darkness)
{
    Studio *studio = easel.studio;
    size_t index = studio_index(studio, x, y);
    float ground = studio->veils.heights[0][index];
    if (ground > easel.base + 1) {
        float solidity = (float)studio->veils.hides[0][index] / 255;
        float spared = clampf(1 - (casting->ceiling - ground) / CEILING_FADE, 0, 1);
        darkness *= 1 - spared * minf(solidity * 4, 1);
    }
    float kept = 1 - darkness;
    if (easel.is_picture) {
        int shade = (int)(darkness * 240);
        if (shade <= studio->shade[index]) {
            return;
        }
        kept = (float)(255 - shade) / (float)(255 - studio->shade[index]);
        studio->shade[index] = (uint8_t)shade;
    }
    /* Shadows are lit by a cool room, so they keep a little more of their blue. */
    Pixel *pixel = canvas_at(easel.canvas, x, y);
    Rgb colour = rgb_scale(rgb_of(*pixel), kept);
    colour.blue += (float)colour_blue(*pixel) * (1 - kept) * 0.1f;
    *pixel = rgb_pixel(colour, 255 - (float)(255 - colour_alpha(*pixel)) * kept);
}

void easel_shade(Easel easel, Shadow shadow)
{
    const Outline *outline = &easel.studio->outline;
    Rect traced = outline->area;
    Casting casting = casting_of(easel, shadow);
    Rect area = rect_overlap((Rect){traced.x, traced.y, traced.width + casting.x[TAPS - 1],
                                    traced.height + casting.y[TAPS - 1]},
                             easel.canvas.area);
    if (rect_empty(traced) || !easel_afford(easel, area)) {
        return;
    }
    touch(easel, area);
    /* What an opaque part is about to cover needs no shadow. */
    bool covers = shadow.standing && shadow.band <= 0 && shadow.strength >= 1;
    float covered = covers ? casting.grow - 1 : -INFINITY;
    for (int y = area.y; y < area.y + area.height; y++) {
        const float *rows[TAPS];
        for (int tap = 0; tap < TAPS; tap++) {
            int row = clampi(y - casting.y[tap], traced.y, traced.y + traced.height - 1);
            rows[tap] = outline->distances + outline_index(outline, traced.x, row);
        }
        for (int i = 0; i < area.width; i++) {
            float distances[TAPS];
            float least = outline->reach;
            for (int tap = casting.first_tap; tap < TAPS; tap++) {
                distances[tap] = rows[tap][clampi(i - casting.x[tap], 0, traced.width - 1)];
                least = minf(least, distances[tap]);
            }
            if (least >= outline->reach || distances[casting.first_tap] < covered) {
                continue;
            }
            float darkness = darkness_at(&casting, distances);
            if (darkness > 0.004f) {
                darken(easel, &casting, area.x + i, y, darkness);
            }
        }
    }
}

static float reach_of(Solid solid, float outside)
{
    return maxf(solid.grow + solid.band / 2 + outside,
                solid.bevel + solid.band / 2 - solid.grow + 1);
}

static Shape visible_shape(Easel easel, Shape shape)
{
    shape.width = shape.width > 0 ? easel_visible(easel, shape.width) : 0;
    return shape;
}

void easel_stand(Easel easel, Shape shape, Solid solid)
{
    Shadow shadow = shadow_of(solid);
    float spread = minf(shadow.softness * 1.7f + 1, SHADOW_REACH);
    easel_trace(easel, visible_shape(easel, shape), reach_of(solid, spread));
    easel_shade(easel, shadow);
    easel_fill(easel, solid);
}

void easel_lay(Easel easel, Shape shape, Solid solid)
{
    easel_trace(easel, visible_shape(easel, shape), reach_of(solid, 0));
    easel_fill(easel, solid);
}
