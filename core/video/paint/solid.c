/* Fills a traced shape with a lit material: its top, its rounded edge and its near side. */
#include "video/paint/colours.h"
#include "video/paint/paint_context.h"

/* Table units from one band of reflection to the next on a flat face. */
#define WAVE_LENGTH 150.0f
#define GRAIN_STEPS_PER_UNIT 4.0f
/* Pixels. An edge narrower than this is sampled twice across each pixel, or the highlight of a
   wire would break into beads. */
#define NARROW_BEVEL 5.0f

/* A Solid in pixels, and what stays the same over all of it. */
typedef struct SolidFill {
    PaintContext context;
    const Solid *solid;
    const Outline *outline;
    const Finishes *finishes;
    const FinishSpec *spec;
    Rgba4 ink;
    float grow, half_band, bevel, steepness;
    int face;
    float light, units_per_pixel;
    float grain_drift; /* of the row being filled */
} SolidFill;

typedef struct Shading4 {
    F32x4 body, specular;
} Shading4;

static SolidFill fill_of(PaintContext context, const Solid *solid)
{
    const BakeContext *bake = context.bake;
    float scale = context_scale(context);
    float half_band = solid->band * scale / 2;
    return (SolidFill){.context = context,
                       .solid = solid,
                       .outline = &bake->outline,
                       .finishes = &bake->finishes,
                       .spec = &finish_specs[solid->finish],
                       .ink = rgba4_unpack((U32x4){0} + pixel_of(solid->colour)),
                       .grow = solid->grow * scale,
                       .half_band = half_band,
                       .bevel = maxf(solid->bevel > 0 ? solid->bevel * scale : half_band, 0.01f),
                       .steepness = clampf(1 - solid->flatten, -1, 1),
                       .face =
                           context.top_only ? 0 : roundi(clampf(solid->face * bake->scale, 0, 64)),
                       .light = part_light(bake->table),
                       .units_per_pixel = minf(1 / bake->scale, 1000)};
}

static F32x4 edge_distance(const SolidFill *fill, F32x4 traced)
{
    F32x4 distance = traced - fill->grow;
    return fill->half_band > 0 ? f32x4_abs(distance) - fill->half_band : distance;
}

static Shading4 gather(const Shading *table, I32x4 at)
{
    Shading a = table[at[0]];
    Shading b = table[at[1]];
    Shading c = table[at[2]];
    Shading d = table[at[3]];
    return (Shading4){{a.body, b.body, c.body, d.body},
                      {a.specular, b.specular, c.specular, d.specular}};
}

static Shading4 shading_mix(Shading4 a, Shading4 b, F32x4 t)
{
    return (Shading4){a.body + (b.body - a.body) * t, a.specular + (b.specular - a.specular) * t};
}

static Shading4 flat_shading(const SolidFill *fill, int x, int y)
{
    float steps = fill->units_per_pixel * (WAVE_STEPS / WAVE_LENGTH);
    F32x4 phase = (((float)x + F32X4_INDICES) * 0.8f + (float)y * 0.6f) * steps;
    return gather(fill->finishes->waves[fill->solid->finish],
                  f32x4_to_i32(phase) & (WAVE_STEPS - 1));
}

/* Turn is 0 where the top is still flat and 1 at the very edge. */
static Shading4 curved_shading(const SolidFill *fill, EdgeNormals normals, F32x4 turn, int y)
{
    const float half = SHADING_MAP_SIDE / 2.0f;
    /* Dithered, or the map's cells would show on a wide curve. */
    F32x4 jitter = y & 1 ? (F32x4){0.375f, -0.125f, 0.375f, -0.125f}
                         : (F32x4){-0.375f, 0.125f, -0.375f, 0.125f};
    F32x4 tilt = f32x4_clamp(turn, 0, 0.98f) * (fill->steepness * half);
    I32x4 column = f32x4_to_i32(normals.outward_x * tilt + half + jitter) & (SHADING_MAP_SIDE - 1);
    I32x4 row = f32x4_to_i32(normals.outward_y * tilt + half + jitter) & (SHADING_MAP_SIDE - 1);
    const ShadingMap *map = &fill->finishes->maps[fill->spec->shader];
    return gather((const Shading *)map->at, row * SHADING_MAP_SIDE + column);
}

/* Shades the bevel and the near side. `tops` is the distance field of the top face: the greater of
   the distances at rows y and top_y. `lower` marks the lanes where row top_y gave it. */
static Shading4 edge_shading(const SolidFill *fill, Shading4 flat, F32x4 tops, I32x4 lower, int x,
                             int y, int top_y)
{
    EdgeNormals normals = outline_normals(fill->outline, x, y);
    if (i32x4_any(lower)) {
        EdgeNormals below = outline_normals(fill->outline, x, top_y);
        normals.outward_x = f32x4_select(lower, below.outward_x, normals.outward_x);
        normals.outward_y = f32x4_select(lower, below.outward_y, normals.outward_y);
    }
    if (fill->half_band > 0) {
        F32x4 hand = f32x4_select(tops < fill->grow, f32x4_of(-1), f32x4_of(1));
        normals.outward_x *= hand;
        normals.outward_y *= hand;
    }
    F32x4 distance = edge_distance(fill, tops);
    float per_pixel = 1 / fill->bevel;
    F32x4 turn = 1 + distance * per_pixel;
    bool narrow = fill->bevel < NARROW_BEVEL;
    Shading4 shading = curved_shading(fill, normals, narrow ? turn - 0.28f * per_pixel : turn, y);
    if (narrow) {
        Shading4 outer = curved_shading(fill, normals, turn + 0.28f * per_pixel, y);
        shading = shading_mix(shading, outer, f32x4_of(0.5f));
    }
    if (fill->half_band <= 0) {
        shading = shading_mix(flat, shading, f32x4_clamp(turn * 3, 0, 1));
    }
    if (fill->half_band <= 0 && i32x4_any(lower)) {
        F32x4 depth = f32x4_clamp(distance / (float)fill->face, 0, 1);
        Shading4 side = {0.56f - 0.2f * normals.outward_x - 0.22f * depth, f32x4_of(0)};
        shading = shading_mix(shading, side,
                              f32x4_select(lower, f32x4_clamp(distance + 0.5f, 0, 1), f32x4_of(0)));
    }
    return shading;
}

static Rgba4 ink_at(const SolidFill *fill, int x, int y)
{
    const Canvas *print = fill->solid->print;
    if (print == NULL) {
        return fill->ink;
    }
    Rect area = print->area;
    U32x4 pixels = {0};
    if (y >= area.y && y < area.y + area.height) {
        if (x >= area.x && x + LANES_32 <= area.x + area.width) {
            return rgba4_unpack(pixels_load(canvas_at(*print, x, y), LANES_32));
        }
        for (int i = maxi(area.x - x, 0); i < mini(area.x + area.width - x, LANES_32); i++) {
            pixels[i] = *canvas_at(*print, x + i, y);
        }
    }
    return rgba4_unpack(pixels);
}

static Rgba4 lit_colours(const SolidFill *fill, Rgba4 ink, Shading4 shading, int x)
{
    F32x4 body = shading.body * fill->light;
    F32x4 grain = f32x4_of(0);
    if (fill->spec->grain > 0) {
        F32x4 across = ((float)x + F32X4_INDICES) * fill->units_per_pixel + fill->grain_drift;
        I32x4 at = f32x4_to_i32(across * GRAIN_STEPS_PER_UNIT) & (GRAIN_STEPS - 1);
        const float *streaks = fill->finishes->grain;
        grain = (F32x4){streaks[at[0]], streaks[at[1]], streaks[at[2]], streaks[at[3]]} *
                fill->spec->grain;
    }
    F32x4 specular = f32x4_min(shading.specular, f32x4_of(1));
    F32x4 kept = 1 - specular;
    return (Rgba4){
        f32x4_min(ink.red * body * (1 + 0.8f * grain), ink.alpha) * kept + 255 * specular,
        f32x4_min(ink.green * body * (1 + grain), ink.alpha) * kept + 253 * specular,
        f32x4_min(ink.blue * body * (1 + 1.2f * grain), ink.alpha) * kept + 246 * specular,
        ink.alpha * kept + 255 * specular};
}

/* Adds an occluder on top. Those already there are lowered to its height if they are above it. */
static void add_occluder(Occlusion occlusion, I32x4 covered, F32x4 height, F32x4 opacities)
{
    F32x4 old_upper = f32x4_load_u8(occlusion.heights[0]);
    F32x4 old_lower = f32x4_load_u8(occlusion.heights[1]);
    F32x4 upper_opacity = f32x4_load_u8(occlusion.opacities[0]);
    F32x4 lower_opacity = f32x4_load_u8(occlusion.opacities[1]);
    F32x4 upper = f32x4_min(old_upper, height);
    F32x4 lower = f32x4_min(old_lower, height);
    /* Only two are kept. A third merges with the upper if a ball fits under the others. */
    I32x4 joins = (height - upper < OCCLUDER_GAP) |
                  ((upper - lower >= OCCLUDER_HEADROOM) & (lower >= OCCLUDER_HEADROOM));
    F32x4 joined = opacities + upper_opacity - opacities * upper_opacity * (1.0f / 255);
    F32x4 sunk = lower_opacity + upper_opacity - lower_opacity * upper_opacity * (1.0f / 255);
    f32x4_store_u8(occlusion.heights[0], f32x4_select(covered, height, old_upper));
    f32x4_store_u8(occlusion.opacities[0],
                   f32x4_select(covered, f32x4_select(joins, joined, opacities), upper_opacity) +
                       0.4f);
    f32x4_store_u8(occlusion.heights[1],
                   f32x4_select(covered, f32x4_select(joins, lower, upper), old_lower));
    f32x4_store_u8(occlusion.opacities[1],
                   f32x4_select(covered & ~joins, sunk, lower_opacity) + 0.4f);
}

static void update_planes(const SolidFill *fill, int x, int y, F32x4 cover, F32x4 opacity)
{
    const Solid *solid = fill->solid;
    BakeContext *bake = fill->context.bake;
    int index = bake_pixel_index(bake, x, y);
    f32x4_store_u8(bake->shade + index, f32x4_load_u8(bake->shade + index) * (1 - opacity));
    F32x4 translucence = f32x4_load_u8(bake->translucence + index);
    f32x4_store_u8(bake->translucence + index,
                   translucence + (solid->translucence * 255 - translucence) * opacity);
    if (solid->height > 0) {
        F32x4 height = f32x4_of(fill->context.base + solid->height);
        if (solid->slope != 0) {
            height +=
                outline_normals(fill->outline, x, y).along * (solid->slope * fill->units_per_pixel);
        }
        add_occluder(occlusion_from(bake->occlusion, index), cover > 0.1f,
                     f32x4_clamp(height, 0, 255), opacity * 255);
    }
}

static void fill_row(const SolidFill *fill, int y)
{
    const Outline *outline = fill->outline;
    Rect area = outline->area;
    int top_y = mini(y + fill->face, area.y + area.height - 1);
    const float *row = outline->distances + outline_index(outline, area.x, y);
    const float *top_row = outline->distances + outline_index(outline, area.x, top_y);
    Pixel *pixels = canvas_at(fill->context.canvas, area.x, y);
    for (int i = 0; i < area.width; i += LANES_32) {
        F32x4 traced = f32x4_load(row + i);
        F32x4 tops = f32x4_max(traced, f32x4_load(top_row + i));
        F32x4 distance = edge_distance(fill, fill->half_band > 0 ? tops : traced);
        I32x4 inside = (distance < 0.5f) & (traced < outline->reach);
        if (!i32x4_any(inside)) {
            continue;
        }
        int x = area.x + i;
        Rgba4 colours = ink_at(fill, x, y);
        if (!fill->solid->glows) {
            Shading4 shading = fill->half_band > 0 ? (Shading4){0} : flat_shading(fill, x, y);
            if (fill->half_band > 0 || i32x4_any(edge_distance(fill, tops) > -fill->bevel - 0.3f)) {
                shading = edge_shading(fill, shading, tops, tops > traced, x, y, top_y);
            }
            colours = lit_colours(fill, colours, shading, x);
        }
        F32x4 cover = f32x4_select(inside, f32x4_min(0.5f - distance, f32x4_of(1)), f32x4_of(0));
        F32x4 opacity = f32x4_min(colours.alpha * cover * (1.0f / 255), f32x4_of(1));
        Rgba4 under = rgba4_unpack(pixels_load(pixels + i, area.width - i));
        Rgba4 mixed = {colours.red * cover + under.red * (1 - opacity),
                       colours.green * cover + under.green * (1 - opacity),
                       colours.blue * cover + under.blue * (1 - opacity),
                       255 * opacity + under.alpha * (1 - opacity)};
        pixels_store(pixels + i, rgba4_pack_on(mixed, fill->context.bare_floor), area.width - i);
        if (fill->context.is_picture) {
            update_planes(fill, x, y, cover, opacity);
        }
    }
}

void context_fill(PaintContext context, Solid solid)
{
    SolidFill fill = fill_of(context, &solid);
    Rect area = fill.outline->area;
    Rect on_canvas = rect_overlap(area, context.canvas.area);
    bool fits = on_canvas.width == area.width && on_canvas.height == area.height;
    if (rect_empty(area) || !fits || context.traces_only || !context_spend_area(context, area)) {
        return;
    }
    for (int y = area.y; y < area.y + area.height; y++) {
        if (fill.spec->grain > 0) {
            fill.grain_drift = 8 + 4 * noise_at((float)y * fill.units_per_pixel * 0.013f);
        }
        fill_row(&fill, y);
    }
}
