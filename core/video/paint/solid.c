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
    Quad body, glint;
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
                     .ink = colours_of((QuadPixels){0} + pixel_of(solid->colour)),
                     .grow = solid->grow * scale,
                     .half_band = half_band,
                     .bevel = maxf(solid->bevel > 0 ? solid->bevel * scale : half_band, 0.01f),
                     .steepness = clampf(1 - solid->flatten, -1, 1),
                     .face = roundi(clampf(solid->face * bake->scale, 0, 64)),
                     .light = 1 - (1 - bake->table->theme->ambient) * PART_DIMMING,
                     .units_per_pixel = minf(1 / bake->scale, 1000)};
}

static Quad edge_distance(const Filling *filling, Quad traced)
{
    Quad distance = traced - filling->grow;
    return filling->half_band > 0 ? quad_abs(distance) - filling->half_band : distance;
}

static Sheens gather(const Sheen *table, QuadMask at)
{
    Sheen a = table[at[0]];
    Sheen b = table[at[1]];
    Sheen c = table[at[2]];
    Sheen d = table[at[3]];
    return (Sheens){{a.body, b.body, c.body, d.body}, {a.glint, b.glint, c.glint, d.glint}};
}

static Sheens sheens_mix(Sheens a, Sheens b, Quad t)
{
    return (Sheens){a.body + (b.body - a.body) * t, a.glint + (b.glint - a.glint) * t};
}

static Sheens flat_sheens(const Filling *filling, int x, int y)
{
    float steps = filling->units_per_pixel * (WAVE_STEPS / WAVE_LENGTH);
    Quad phase = (((float)x + QUAD_STEPS) * 0.8f + (float)y * 0.6f) * steps;
    return gather(filling->finishes->waves[filling->solid->finish],
                  quad_whole(phase) & (WAVE_STEPS - 1));
}

/* Turn is 0 where the top is still flat and 1 at the very edge. */
static Sheens turned_sheens(const Filling *filling, Bearings bearings, Quad turn, int y)
{
    const float half = SHEEN_SIDE / 2.0f;
    /* Dithered, or the map's cells would show on a wide curve. */
    Quad jitter =
        y & 1 ? (Quad){0.375f, -0.125f, 0.375f, -0.125f} : (Quad){-0.375f, 0.125f, -0.375f, 0.125f};
    Quad tilt = quad_clamp(turn, 0, 0.98f) * (filling->steepness * half);
    QuadMask column = quad_whole(bearings.outward_x * tilt + half + jitter) & (SHEEN_SIDE - 1);
    QuadMask row = quad_whole(bearings.outward_y * tilt + half + jitter) & (SHEEN_SIDE - 1);
    const SheenMap *map = &filling->finishes->sheens[filling->spec->lustre];
    return gather((const Sheen *)map->at, row * SHEEN_SIDE + column);
}

/* Tops is the traced distance of the top face: the part of the footprint that still has footprint
   below it on the screen, at row top_y. Lower marks where that row gave the distance. */
static Sheens edge_sheens(const Filling *filling, Sheens flat, Quad tops, QuadMask lower, int x,
                          int y, int top_y)
{
    Bearings bearings = outline_bearings(filling->outline, x, y);
    if (quad_any(lower)) {
        Bearings below = outline_bearings(filling->outline, x, top_y);
        bearings.outward_x = quad_choose(lower, below.outward_x, bearings.outward_x);
        bearings.outward_y = quad_choose(lower, below.outward_y, bearings.outward_y);
    }
    if (filling->half_band > 0) {
        Quad hand = quad_choose(tops < filling->grow, quad_of(-1), quad_of(1));
        bearings.outward_x *= hand;
        bearings.outward_y *= hand;
    }
    Quad distance = edge_distance(filling, tops);
    float per_pixel = 1 / filling->bevel;
    Quad turn = 1 + distance * per_pixel;
    bool narrow = filling->bevel < NARROW_BEVEL;
    Sheens sheens = turned_sheens(filling, bearings, narrow ? turn - 0.28f * per_pixel : turn, y);
    if (narrow) {
        Sheens outer = turned_sheens(filling, bearings, turn + 0.28f * per_pixel, y);
        sheens = sheens_mix(sheens, outer, quad_of(0.5f));
    }
    if (filling->half_band <= 0) {
        sheens = sheens_mix(flat, sheens, quad_clamp(turn * 3, 0, 1));
    }
    if (filling->half_band <= 0 && quad_any(lower)) {
        Quad depth = quad_clamp(distance / (float)filling->face, 0, 1);
        Sheens side = {0.56f - 0.2f * bearings.outward_x - 0.22f * depth, quad_of(0)};
        sheens = sheens_mix(sheens, side,
                            quad_choose(lower, quad_clamp(distance + 0.5f, 0, 1), quad_of(0)));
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
    QuadPixels pixels = {0};
    if (y >= area.y && y < area.y + area.height) {
        if (x >= area.x && x + QUAD <= area.x + area.width) {
            return colours_of(pixels_load(canvas_at(*print, x, y), QUAD));
        }
        for (int i = maxi(area.x - x, 0); i < mini(area.x + area.width - x, QUAD); i++) {
            pixels[i] = *canvas_at(*print, x + i, y);
        }
    }
    return colours_of(pixels);
}

static Colours lit_colours(const Filling *filling, Colours ink, Sheens sheens, int x)
{
    Quad body = sheens.body * filling->light;
    Quad grain = quad_of(0);
    if (filling->spec->grain > 0) {
        Quad across = ((float)x + QUAD_STEPS) * filling->units_per_pixel + filling->grain_drift;
        QuadMask at = quad_whole(across * GRAIN_STEPS_PER_UNIT) & (GRAIN_STEPS - 1);
        const float *streaks = filling->finishes->grain;
        grain = (Quad){streaks[at[0]], streaks[at[1]], streaks[at[2]], streaks[at[3]]} *
                filling->spec->grain;
    }
    Quad glint = quad_min(sheens.glint, quad_of(1));
    Quad kept = 1 - glint;
    return (Colours){quad_min(ink.red * body * (1 + 0.8f * grain), ink.alpha) * kept + 255 * glint,
                     quad_min(ink.green * body * (1 + grain), ink.alpha) * kept + 253 * glint,
                     quad_min(ink.blue * body * (1 + 1.2f * grain), ink.alpha) * kept + 246 * glint,
                     ink.alpha * kept + 255 * glint};
}

/* Hangs a sheet over all that is there, which then counts as no higher than it. */
static void hang_occlusion(Occlusion occlusion, QuadMask covered, Quad height, Quad hides)
{
    Quad old_upper = plane_load(occlusion.heights[0]);
    Quad old_lower = plane_load(occlusion.heights[1]);
    Quad upper_hides = plane_load(occlusion.hides[0]);
    Quad lower_hides = plane_load(occlusion.hides[1]);
    Quad upper = quad_min(old_upper, height);
    Quad lower = quad_min(old_lower, height);
    /* Only two sheets are kept. A third joins the upper one if a ball could be under the others. */
    QuadMask joins = (height - upper < OCCLUDER_GAP) |
                     ((upper - lower >= OCCLUDER_HEADROOM) & (lower >= OCCLUDER_HEADROOM));
    Quad joined = hides + upper_hides - hides * upper_hides * (1.0f / 255);
    Quad sunk = lower_hides + upper_hides - lower_hides * upper_hides * (1.0f / 255);
    plane_store(occlusion.heights[0], quad_choose(covered, height, old_upper));
    plane_store(occlusion.hides[0],
                quad_choose(covered, quad_choose(joins, joined, hides), upper_hides) + 0.4f);
    plane_store(occlusion.heights[1],
                quad_choose(covered, quad_choose(joins, lower, upper), old_lower));
    plane_store(occlusion.hides[1], quad_choose(covered & ~joins, sunk, lower_hides) + 0.4f);
}

static void remember(const Filling *filling, int x, int y, Quad cover, Quad opacity)
{
    const Solid *solid = filling->solid;
    BakeContext *bake = filling->context.bake;
    int index = bake_pixel_index(bake, x, y);
    plane_store(bake->shade + index, plane_load(bake->shade + index) * (1 - opacity));
    Quad translucence = plane_load(bake->translucence + index);
    plane_store(bake->translucence + index,
                translucence + (solid->translucence * 255 - translucence) * opacity);
    if (solid->height > 0) {
        Quad height = quad_of(filling->context.base + solid->height);
        if (solid->slope != 0) {
            height += outline_bearings(filling->outline, x, y).along *
                      (solid->slope * filling->units_per_pixel);
        }
        hang_occlusion(occlusion_from(bake->occlusion, index), cover > 0.1f,
                       quad_clamp(height, 0, 255), opacity * 255);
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
    for (int i = 0; i < area.width; i += QUAD) {
        Quad traced = quad_load(row + i);
        Quad tops = quad_max(traced, quad_load(top_row + i));
        Quad distance = edge_distance(filling, filling->half_band > 0 ? tops : traced);
        QuadMask inside = (distance < 0.5f) & (traced < outline->reach);
        if (!quad_any(inside)) {
            continue;
        }
        int x = area.x + i;
        Colours colours = ink_at(filling, x, y);
        if (!filling->solid->glows) {
            Sheens sheens = filling->half_band > 0 ? (Sheens){0} : flat_sheens(filling, x, y);
            if (filling->half_band > 0 ||
                quad_any(edge_distance(filling, tops) > -filling->bevel - 0.3f)) {
                sheens = edge_sheens(filling, sheens, tops, tops > traced, x, y, top_y);
            }
            colours = lit_colours(filling, colours, sheens, x);
        }
        Quad cover = quad_choose(inside, quad_min(0.5f - distance, quad_of(1)), quad_of(0));
        Quad opacity = quad_min(colours.alpha * cover * (1.0f / 255), quad_of(1));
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
