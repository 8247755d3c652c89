/* Casts the soft shadow of a traced shape, and darkens the floor at its foot. */
#include "video/paint/colours.h"
#include "video/paint/paint_context.h"

/* How dark the floor is at the very foot of a part, beside a full shadow. */
#define FOOT_SHADE 0.8f
/* A shadow fades out on things that come within this of its ceiling. */
#define CEILING_FADE 4.0f
/* Each of a standing part's taps gives this much of a full shadow. */
#define TAP_SHARE 0.66f
/* Shadows are lit by a cool room, so they keep this share of the blue that they would lose. */
#define BLUE_KEPT 0.1f
#define LONGEST_OFFSET 1024

Shadow shadow_of(Solid solid)
{
    float opacity = solid.print != NULL ? 1 : (float)colour_alpha(solid.colour) / 255;
    float length = minf(solid.height, 60) * SHADOW_LENGTH;
    return (Shadow){.grow = solid.grow,
                    .band = solid.band,
                    .offset = vec_scale(SHADOW_DIRECTION, length),
                    .softness = minf(0.9f + 0.36f * length, SHADOW_REACH - 1),
                    .strength = lerpf(0.4f, 1.1f, opacity),
                    .ceiling = solid.height,
                    .standing = !solid.floats};
}

/* A Shadow in pixels. Tap 0 is the shape itself, and the last is at the full offset. */
#define TAPS 4
typedef struct ShadowTaps {
    float grow, half_band, ceiling, strength, foot;
    int first_tap;
    int x[TAPS], y[TAPS];
    float softness[TAPS];
} ShadowTaps;

static ShadowTaps taps_of(PaintContext context, Shadow shadow)
{
    float scale = context_scale(context);
    ShadowTaps taps = {.grow = shadow.grow * scale,
                       .half_band = shadow.band * scale / 2,
                       .ceiling = context.base + shadow.ceiling,
                       .strength = minf(shadow.strength * context.bake->table->theme->shadows, 1),
                       .foot = minf(shadow.softness * 1.7f, SHADOW_REACH - 1) * scale + 0.5f,
                       .first_tap = shadow.standing ? 0 : TAPS - 1};
    for (int tap = 0; tap < TAPS; tap++) {
        float share = (float)tap / (TAPS - 1);
        taps.x[tap] = roundi(minf(shadow.offset.x * context.bake->scale, LONGEST_OFFSET) * share);
        taps.y[tap] = roundi(minf(shadow.offset.y * context.bake->scale, LONGEST_OFFSET) * share);
        taps.softness[tap] = shadow.softness * scale * lerpf(0.45f, 1, share) + 0.5f;
    }
    return taps;
}

/* Dims a row of light by one tap's row of distances. */
static void dim_row(float *light, const float *distances, int width, const ShadowTaps *taps,
                    int tap, float reach)
{
    float softness = taps->softness[tap];
    float sharpness = tap == 0 ? 1 / taps->foot : 0.5f / softness;
    float middle = tap == 0 ? 1 : 0.5f;
    float share = taps->first_tap == 0 ? TAP_SHARE : 1;
    float grow = taps->grow;
    float half_band = taps->half_band;
    for (int i = 0; i < width; i += LANES_32) {
        F32x4 distance = f32x4_load(distances + i);
        I32x4 reached = distance < reach;
        if (!i32x4_any(reached)) {
            continue;
        }
        distance = half_band > 0 ? f32x4_abs(distance - grow) - half_band : distance - grow;
        F32x4 in = f32x4_clamp(middle - distance * sharpness, 0, 1);
        F32x4 dark = in * in * (tap == 0 ? f32x4_of(FOOT_SHADE) : share * (3 - 2 * in));
        f32x4_store(light + i,
                    f32x4_load(light + i) * (1 - f32x4_select(reached, dark, f32x4_of(0))));
    }
}

/* The share of a shadow that falls on four pixels of the picture, given what stands there. */
static F32x4 share_below_ceiling(PaintContext context, const ShadowTaps *taps, int index)
{
    Occlusion occlusion = occlusion_from(context.bake->occlusion, index);
    F32x4 ground = f32x4_load_u8(occlusion.heights[0]);
    F32x4 spared = f32x4_clamp(1 - (taps->ceiling - ground) * (1 / CEILING_FADE), 0, 1) *
                   f32x4_min(f32x4_load_u8(occlusion.opacities[0]) * (4.0f / 255), f32x4_of(1));
    return f32x4_select(ground > context.base + 1, 1 - spared, f32x4_of(1));
}

static void darken_row(PaintContext context, const ShadowTaps *taps, const float *light, Rect row)
{
    BakeContext *bake = context.bake;
    int index = bake_pixel_index(bake, row.x, row.y);
    Pixel *pixels = canvas_at(context.canvas, row.x, row.y);
    for (int i = 0; i < row.width; i += LANES_32) {
        F32x4 darkness = (1 - f32x4_load(light + i)) * taps->strength;
        if (!i32x4_any(darkness > 0.004f)) {
            continue;
        }
        if (!context.top_only) {
            darkness *= share_below_ceiling(context, taps, index + i);
        }
        darkness = f32x4_select(F32X4_INDICES < (float)(row.width - i), darkness, f32x4_of(0));
        F32x4 kept = 1 - darkness;
        if (context.is_picture) {
            F32x4 before = f32x4_load_u8(bake->shade + index + i);
            F32x4 after = f32x4_max(before, f32x4_from_i32(f32x4_to_i32(darkness * 240)));
            f32x4_store_u8(bake->shade + index + i, after);
            kept = (255 - after) / (255 - before);
        }
        Rgba4 under = rgba4_unpack(pixels_load(pixels + i, row.width - i));
        Rgba4 shaded = {under.red * kept, under.green * kept,
                        under.blue * (kept + BLUE_KEPT * (1 - kept)),
                        255 - (255 - under.alpha) * kept};
        pixels_store(pixels + i, rgba4_pack_on(shaded, context.bare_floor), row.width - i);
    }
}

void context_shade(PaintContext context, Shadow shadow)
{
    if (context.top_only && shadow.offset.y != 0) {
        return;
    }
    const Outline *outline = &context.bake->outline;
    Rect traced = outline->area;
    ShadowTaps taps = taps_of(context, shadow);
    int width = outline->pitch + taps.x[TAPS - 1];
    Rect area = rect_overlap((Rect){traced.x, traced.y, width, traced.height + taps.y[TAPS - 1]},
                             context.canvas.area);
    if (rect_empty(traced) || area.x != traced.x || !context_spend_area(context, area)) {
        return;
    }
    context_touch(context, area);
    float *light = context.bake->row;
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int i = 0; i < width; i += LANES_32) {
            f32x4_store(light + i, f32x4_of(1));
        }
        for (int tap = taps.first_tap; tap < TAPS; tap++) {
            int row = y - taps.y[tap];
            if (row >= traced.y && row < traced.y + traced.height) {
                dim_row(light + taps.x[tap],
                        outline->distances + outline_index(outline, traced.x, row), traced.width,
                        &taps, tap, outline->reach);
            }
        }
        darken_row(context, &taps, light, (Rect){area.x, y, area.width, 1});
    }
}
