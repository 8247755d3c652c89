/* Fills a traced shape with a lit material: its top, its rounded edge and its near side. */
#include "video/paint/colours.h"
#include "video/paint/paint_context.h"

/* Parts are nearer the room's light than the floor is, and lose only this share of its dimming. */
#define PART_DIMMING 0.3f
/* Table units from one band of reflection to the next on a flat face. */
#define WAVE_LENGTH 150.0f
#define GRAIN_STEPS_PER_UNIT 4.0f
/* Pixels. An edge narrower than this is sampled twice across each pixel, or the highlight of a
   wire would break into beads. */
#define NARROW_BEVEL 5.0f

/* A Solid in pixels, and what stays the same over all of it. */
typedef struct Filling {
    PaintContext context;
    const Solid *solid;
    const Outline *outline;
    const Finishes *finishes;
    const FinishSpec *spec;
    Colours ink;
    float grow, half_band, bevel, steepness;
    int face;
    float light, units_per_pixel;
    float grain_drift; /* of the row being filled */
} Filling;

typedef struct Sheens {
    F32x4 body, glint;
} Sheens;

static Filling filling_of(PaintContext context, const Solid *solid)
{
    const BakeContext *bake = context.bake;
    float scale = context_scale(context);
    float half_band = solid->band * scale / 2;
    return (Filling){.context = context,
                     .solid = solid,
                     .outline = &bake->outline,
                     .finishes = &bake->finishes,
                     .spec = &finish_specs[solid->finish],
                     .ink = colours_of((U32x4){0} + pixel_of(solid->colour)),
                     .grow = solid->grow * scale,
                     .half_band = half_band,
                     .bevel = maxf(solid->bevel > 0 ? solid->bevel * scale : half_band, 0.01f),
                     .steepness = clampf(1 - solid->flatten, -1, 1),
                     .face = roundi(clampf(solid->face * bake->scale, 0, 64)),
                     .light = 1 - (1 - bake->table->theme->ambient) * PART_DIMMING,
                     .units_per_pixel = minf(1 / bake->scale, 1000)};
}

static F32x4 edge_distance(const Filling *filling, F32x4 traced)
{
    F32x4 distance = traced - filling->grow;
    return filling->half_band > 0 ? f32x4_abs(distance) - filling->half_band : distance;
}

static Sheens gather(const Sheen *table, I32x4 at)
{
    Sheen a = table[at[0]];
    Sheen b = table[at[1]];
    Sheen c = table[at[2]];
    Sheen d = table[at[3]];
    return (Sheens){{a.body, b.body, c.body, d.body}, {a.glint, b.glint, c.glint, d.glint}};
}

static Sheens sheens_mix(Sheens a, Sheens b, F32x4 t)
{
    return (Sheens){a.body + (b.body - a.body) * t, a.glint + (b.glint - a.glint) * t};
}

static Sheens flat_sheens(const Filling *filling, int x, int y)
{
    float steps = filling->units_per_pixel * (WAVE_STEPS / WAVE_LENGTH);
    F32x4 phase = (((float)x + F32X4_INDICES) * 0.8f + (float)y * 0.6f) * steps;
    return gather(filling->finishes->waves[filling->solid->finish],
                  f32x4_to_i32(phase) & (WAVE_STEPS - 1));
}

/* Turn is 0 where the top is still flat and 1 at the very edge. */
static Sheens turned_sheens(const Filling *filling, Bearings bearings, F32x4 turn, int y)
{
    const float half = SHEEN_SIDE / 2.0f;
    /* Dithered, or the map's cells would show on a wide curve. */
    F32x4 jitter = y & 1 ? (F32x4){0.375f, -0.125f, 0.375f, -0.125f}
                         : (F32x4){-0.375f, 0.125f, -0.375f, 0.125f};
    F32x4 tilt = f32x4_clamp(turn, 0, 0.98f) * (filling->steepness * half);
    I32x4 column = f32x4_to_i32(bearings.outward_x * tilt + half + jitter) & (SHEEN_SIDE - 1);
    I32x4 row = f32x4_to_i32(bearings.outward_y * tilt + half + jitter) & (SHEEN_SIDE - 1);
    const SheenMap *map = &filling->finishes->sheens[filling->spec->lustre];
    return gather((const Sheen *)map->at, row * SHEEN_SIDE + column);
}

/* Tops is the traced distance of the top face: the part of the footprint that still has footprint
   below it on the screen, at row top_y. Lower marks where that row gave the distance. */
static Sheens edge_sheens(const Filling *filling, Sheens flat, F32x4 tops, I32x4 lower, int x,
                          int y, int top_y)
{
    Bearings bearings = outline_bearings(filling->outline, x, y);
    if (i32x4_any(lower)) {
        Bearings below = outline_bearings(filling->outline, x, top_y);
        bearings.outward_x = f32x4_select(lower, below.outward_x, bearings.outward_x);
        bearings.outward_y = f32x4_select(lower, below.outward_y, bearings.outward_y);
    }
    if (filling->half_band > 0) {
        F32x4 hand = f32x4_select(tops < filling->grow, f32x4_of(-1), f32x4_of(1));
        bearings.outward_x *= hand;
        bearings.outward_y *= hand;
    }
    F32x4 distance = edge_distance(filling, tops);
    float per_pixel = 1 / filling->bevel;
    F32x4 turn = 1 + distance * per_pixel;
    bool narrow = filling->bevel < NARROW_BEVEL;
    Sheens sheens = turned_sheens(filling, bearings, narrow ? turn - 0.28f * per_pixel : turn, y);
    if (narrow) {
        Sheens outer = turned_sheens(filling, bearings, turn + 0.28f * per_pixel, y);
        sheens = sheens_mix(sheens, outer, f32x4_of(0.5f));
    }
    if (filling->half_band <= 0) {
        sheens = sheens_mix(flat, sheens, f32x4_clamp(turn * 3, 0, 1));
    }
    if (filling->half_band <= 0 && i32x4_any(lower)) {
        F32x4 depth = f32x4_clamp(distance / (float)filling->face, 0, 1);
        Sheens side = {0.56f - 0.2f * bearings.outward_x - 0.22f * depth, f32x4_of(0)};
        sheens = sheens_mix(sheens, side,
                            f32x4_select(lower, f32x4_clamp(distance + 0.5f, 0, 1), f32x4_of(0)));
    }
    return sheens;
}

static Colours ink_at(const Filling *filling, int x, int y)
{
    const Canvas *print = filling->solid->print;
    if (print == NULL) {
        return filling->ink;
    }
    Rect area = print->area;
    U32x4 pixels = {0};
    if (y >= area.y && y < area.y + area.height) {
        if (x >= area.x && x + LANES_32 <= area.x + area.width) {
            return colours_of(pixels_load(canvas_at(*print, x, y), LANES_32));
        }
        for (int i = maxi(area.x - x, 0); i < mini(area.x + area.width - x, LANES_32); i++) {
            pixels[i] = *canvas_at(*print, x + i, y);
        }
    }
    return colours_of(pixels);
}

static Colours lit_colours(const Filling *filling, Colours ink, Sheens sheens, int x)
{
    F32x4 body = sheens.body * filling->light;
    F32x4 grain = f32x4_of(0);
    if (filling->spec->grain > 0) {
        F32x4 across = ((float)x + F32X4_INDICES) * filling->units_per_pixel + filling->grain_drift;
        I32x4 at = f32x4_to_i32(across * GRAIN_STEPS_PER_UNIT) & (GRAIN_STEPS - 1);
        const float *streaks = filling->finishes->grain;
        grain = (F32x4){streaks[at[0]], streaks[at[1]], streaks[at[2]], streaks[at[3]]} *
                filling->spec->grain;
    }
    F32x4 glint = f32x4_min(sheens.glint, f32x4_of(1));
    F32x4 kept = 1 - glint;
    return (Colours){f32x4_min(ink.red * body * (1 + 0.8f * grain), ink.alpha) * kept + 255 * glint,
                     f32x4_min(ink.green * body * (1 + grain), ink.alpha) * kept + 253 * glint,
                     f32x4_min(ink.blue * body * (1 + 1.2f * grain), ink.alpha) * kept +
                         246 * glint,
                     ink.alpha * kept + 255 * glint};
}

/* Hangs a sheet over all that is there, which then counts as no higher than it. */
static void hang_occlusion(Occlusion occlusion, I32x4 covered, F32x4 height, F32x4 hides)
{
    F32x4 old_upper = f32x4_load_u8(occlusion.heights[0]);
    F32x4 old_lower = f32x4_load_u8(occlusion.heights[1]);
    F32x4 upper_hides = f32x4_load_u8(occlusion.hides[0]);
    F32x4 lower_hides = f32x4_load_u8(occlusion.hides[1]);
    F32x4 upper = f32x4_min(old_upper, height);
    F32x4 lower = f32x4_min(old_lower, height);
    /* Only two sheets are kept. A third joins the upper one if a ball could be under the others. */
    I32x4 joins = (height - upper < OCCLUDER_GAP) |
                  ((upper - lower >= OCCLUDER_HEADROOM) & (lower >= OCCLUDER_HEADROOM));
    F32x4 joined = hides + upper_hides - hides * upper_hides * (1.0f / 255);
    F32x4 sunk = lower_hides + upper_hides - lower_hides * upper_hides * (1.0f / 255);
    f32x4_store_u8(occlusion.heights[0], f32x4_select(covered, height, old_upper));
    f32x4_store_u8(occlusion.hides[0],
                   f32x4_select(covered, f32x4_select(joins, joined, hides), upper_hides) + 0.4f);
    f32x4_store_u8(occlusion.heights[1],
                   f32x4_select(covered, f32x4_select(joins, lower, upper), old_lower));
    f32x4_store_u8(occlusion.hides[1], f32x4_select(covered & ~joins, sunk, lower_hides) + 0.4f);
}

static void remember(const Filling *filling, int x, int y, F32x4 cover, F32x4 opacity)
{
    const Solid *solid = filling->solid;
    BakeContext *bake = filling->context.bake;
    int index = bake_pixel_index(bake, x, y);
    f32x4_store_u8(bake->shade + index, f32x4_load_u8(bake->shade + index) * (1 - opacity));
    F32x4 translucence = f32x4_load_u8(bake->translucence + index);
    f32x4_store_u8(bake->translucence + index,
                   translucence + (solid->translucence * 255 - translucence) * opacity);
    if (solid->height > 0) {
        F32x4 height = f32x4_of(filling->context.base + solid->height);
        if (solid->slope != 0) {
            height += outline_bearings(filling->outline, x, y).along *
                      (solid->slope * filling->units_per_pixel);
        }
        hang_occlusion(occlusion_from(bake->occlusion, index), cover > 0.1f,
                       f32x4_clamp(height, 0, 255), opacity * 255);
    }
}

static void fill_row(const Filling *filling, int y)
{
    const Outline *outline = filling->outline;
    Rect area = outline->area;
    int top_y = mini(y + filling->face, area.y + area.height - 1);
    const float *row = outline->distances + outline_index(outline, area.x, y);
    const float *top_row = outline->distances + outline_index(outline, area.x, top_y);
    Pixel *pixels = canvas_at(filling->context.canvas, area.x, y);
    for (int i = 0; i < area.width; i += LANES_32) {
        F32x4 traced = f32x4_load(row + i);
        F32x4 tops = f32x4_max(traced, f32x4_load(top_row + i));
        F32x4 distance = edge_distance(filling, filling->half_band > 0 ? tops : traced);
        I32x4 inside = (distance < 0.5f) & (traced < outline->reach);
        if (!i32x4_any(inside)) {
            continue;
        }
        int x = area.x + i;
        Colours colours = ink_at(filling, x, y);
        if (!filling->solid->glows) {
            Sheens sheens = filling->half_band > 0 ? (Sheens){0} : flat_sheens(filling, x, y);
            if (filling->half_band > 0 ||
                i32x4_any(edge_distance(filling, tops) > -filling->bevel - 0.3f)) {
                sheens = edge_sheens(filling, sheens, tops, tops > traced, x, y, top_y);
            }
            colours = lit_colours(filling, colours, sheens, x);
        }
        F32x4 cover = f32x4_select(inside, f32x4_min(0.5f - distance, f32x4_of(1)), f32x4_of(0));
        F32x4 opacity = f32x4_min(colours.alpha * cover * (1.0f / 255), f32x4_of(1));
        Colours under = colours_of(pixels_load(pixels + i, area.width - i));
        Colours mixed = {colours.red * cover + under.red * (1 - opacity),
                         colours.green * cover + under.green * (1 - opacity),
                         colours.blue * cover + under.blue * (1 - opacity),
                         255 * opacity + under.alpha * (1 - opacity)};
        pixels_store(pixels + i, colours_pixels(mixed), area.width - i);
        if (filling->context.is_picture) {
            remember(filling, x, y, cover, opacity);
        }
    }
}

void context_fill(PaintContext context, Solid solid)
{
    Filling filling = filling_of(context, &solid);
    Rect area = filling.outline->area;
    Rect on_canvas = rect_overlap(area, context.canvas.area);
    bool fits = on_canvas.width == area.width && on_canvas.height == area.height;
    if (rect_empty(area) || !fits || !context_afford(context, area)) {
        return;
    }
    for (int y = area.y; y < area.y + area.height; y++) {
        if (filling.spec->grain > 0) {
            filling.grain_drift = 8 + 4 * noise_at((float)y * filling.units_per_pixel * 0.013f);
        }
        fill_row(&filling, y);
    }
}
