/* Fills a traced shape with a lit material: its top, its rounded edge and its near side. */
#include "video/bake/easel.h"

/* Parts are nearer the room's light than the floor is, and lose only this share of its dimming. */
#define PART_DIMMING 0.45f
/* Table units from one band of reflection to the next on a flat face. */
#define WAVE_LENGTH 150.0f

/* A Solid in pixels, and what stays the same over all of it. */
typedef struct Filling {
    const Solid *solid;
    const Outline *outline;
    const FinishSpec *spec;
    const SheenMap *sheens;
    float grow, half_band, bevel, steepness;
    int face;
    float from, to;
    float light, units_per_pixel;
} Filling;

static Filling filling_of(Easel easel, const Solid *solid)
{
    const Studio *studio = easel.studio;
    float scale = vec_length(easel.transform.x);
    const FinishSpec *spec = &finish_specs[solid->finish];
    float half_band = solid->band * scale / 2;
    return (Filling){.solid = solid,
                     .outline = &studio->outline,
                     .spec = spec,
                     .sheens = &studio->sheens[spec->lustre],
                     .grow = solid->grow * scale,
                     .half_band = half_band,
                     .bevel = maxf(solid->bevel > 0 ? solid->bevel * scale : half_band, 0.01f),
                     .steepness = 1 - solid->flatten,
                     .face = roundi(clampf(solid->face * studio->scale, 0, 64)),
                     .from = solid->stretch.from * scale,
                     .to = solid->stretch.to * scale,
                     .light =
                         solid->glows ? 1 : 1 - (1 - studio->table->theme->ambient) * PART_DIMMING,
                     .units_per_pixel = 1 / studio->scale};
}

static float edge_distance(const Filling *filling, float traced)
{
    float distance = traced - filling->grow;
    return filling->half_band > 0 ? fabsf(distance) - filling->half_band : distance;
}

static Vec2 outward_at(const Filling *filling, int x, int y)
{
    const Outline *outline = filling->outline;
    Vec2 outward = outline_bearing(outline, x, y).outward;
    bool inner_side =
        filling->half_band > 0 && outline->distances[outline_index(outline, x, y)] < filling->grow;
    return inner_side ? vec_scale(outward, -1) : outward;
}

/* A flat face leans to and fro a little, as real sheets do, so that it catches the light. */
static Vec2 lean_at(const Filling *filling, Vec2 at)
{
    float phase = (at.x * 0.8f + at.y * 0.6f) * (1 / WAVE_LENGTH);
    float wave = smooth_step(0, 1, 2 * fabsf(phase - (float)floori(phase) - 0.5f));
    return vec_scale(SHADOW_DIRECTION, filling->spec->waviness * (0.45f - wave));
}

/* Steps between the map's cells would show as stripes on a flat face, so this blends two. */
static Sheen flat_sheen(const Filling *filling, Vec2 lean)
{
    const float cell = 2.0f / SHEEN_SIDE;
    float steps = vec_dot(lean, SHADOW_DIRECTION) / (2 * cell);
    float whole = (float)floori(steps);
    Sheen a = sheen_at(filling->sheens, vec_scale(SHADOW_DIRECTION, whole * 2 * cell));
    Sheen b = sheen_at(filling->sheens, vec_scale(SHADOW_DIRECTION, (whole + 1) * 2 * cell));
    return (Sheen){lerpf(a.body, b.body, steps - whole), lerpf(a.glint, b.glint, steps - whole)};
}

/* Three samples across the edge keep the highlight of a thin wire from breaking into beads. */
static Sheen edge_sheen(const Filling *filling, float distance, Vec2 outward, Vec2 lean)
{
    Sheen sum = {0, 0};
    for (int i = -1; i <= 1; i++) {
        float turn = clampf(1 + (distance + (float)i * 0.36f) / filling->bevel, 0, 0.98f);
        Vec2 normal = vec_along(vec_scale(lean, 1 - turn), outward, turn * filling->steepness);
        Sheen sheen = sheen_at(filling->sheens, normal);
        sum.body += sheen.body * (1.0f / 3);
        sum.glint += sheen.glint * (1.0f / 3);
    }
    return sum;
}

static Sheen sheen_of(const Filling *filling, int x, int y, float distance, Vec2 at)
{
    const Outline *outline = filling->outline;
    Vec2 lean = lean_at(filling, at);
    /* The top is the part of the footprint that still has footprint that far toward the player. */
    int top_y = y;
    float top = distance;
    if (filling->face > 0) {
        int below = mini(y + filling->face, outline->area.y + outline->area.height - 1);
        float there = edge_distance(filling, outline->distances[outline_index(outline, x, below)]);
        top_y = there > distance ? below : y;
        top = maxf(there, distance);
    }
    if (top < -filling->bevel - 0.4f) {
        return flat_sheen(filling, lean);
    }
    Vec2 outward = outward_at(filling, x, top_y);
    Sheen sheen = edge_sheen(filling, top, outward, lean);
    float side = top_y != y ? clampf(top + 0.5f, 0, 1) : 0;
    if (side > 0) {
        float depth = minf(top / (float)filling->face, 1);
        float body = 0.5f - 0.2f * outward.x - 0.17f * depth;
        sheen = (Sheen){lerpf(sheen.body, body, side), sheen.glint * (1 - side)};
    }
    return sheen;
}

static Pixel print_at(const Canvas *print, int x, int y)
{
    Rect area = print->area;
    bool inside = x >= area.x && y >= area.y && x < area.x + area.width && y < area.y + area.height;
    return inside ? *canvas_at(*print, x, y) : 0;
}

static void remember(Easel easel, const Solid *solid, size_t index, float height, float cover,
                     float alpha)
{
    Studio *studio = easel.studio;
    studio->shade[index] = (uint8_t)((float)studio->shade[index] * (1 - alpha));
    studio->translucence[index] =
        (uint8_t)lerpf(studio->translucence[index], solid->translucence * 255, alpha);
    if (solid->height > 0 && cover > 0.1f) {
        veils_hang(studio->veils, index, veil_height(easel.base + height), (int)(alpha * 255));
    }
}

static void fill_pixel(Easel easel, const Filling *filling, Pixel ink, int x, int y, float distance)
{
    const Solid *solid = filling->solid;
    float cover = minf(0.5f - distance, 1);
    float height = solid->height;
    if (filling->to > filling->from) {
        float along = outline_bearing(filling->outline, x, y).along;
        if (along < filling->from || along >= filling->to) {
            return;
        }
        height += solid->stretch.rise * (along - filling->from) / (filling->to - filling->from);
    }
    Vec2 at = vec_scale(vec((float)x, (float)y), filling->units_per_pixel);
    Sheen sheen = solid->glows ? (Sheen){1, 0} : sheen_of(filling, x, y, distance, at);
    if (solid->print != NULL) {
        ink = print_at(solid->print, x, y);
    }
    Rgb colour = rgb_scale(rgb_of(ink), sheen.body * filling->light);
    if (filling->spec->grain > 0) {
        float grain = grain_at(at) * filling->spec->grain;
        colour = (Rgb){colour.red * (1 + 0.8f * grain), colour.green * (1 + grain),
                       colour.blue * (1 + 1.2f * grain)};
    }
    float glint = minf(sheen.glint, 1);
    float alpha = lerpf((float)colour_alpha(ink) / 255, 1, glint);
    colour = rgb_mix(colour, (Rgb){255, 253, 245}, glint);
    float most = alpha * 255;
    colour = (Rgb){minf(colour.red, most), minf(colour.green, most), minf(colour.blue, most)};
    alpha *= cover;
    Pixel *pixel = canvas_at(easel.canvas, x, y);
    *pixel = rgb_pixel(rgb_add(rgb_scale(colour, cover), rgb_scale(rgb_of(*pixel), 1 - alpha)),
                       lerpf((float)colour_alpha(*pixel), 255, alpha));
    if (easel.is_picture) {
        remember(easel, solid, studio_index(easel.studio, x, y), height, cover, alpha);
    }
}

void easel_fill(Easel easel, Solid solid)
{
    Filling filling = filling_of(easel, &solid);
    const Outline *outline = filling.outline;
    Rect area = rect_overlap(outline->area, easel.canvas.area);
    if (rect_empty(area) || !easel_afford(easel, area)) {
        return;
    }
    Pixel ink = pixel_of(solid.colour);
    for (int y = area.y; y < area.y + area.height; y++) {
        const float *row = outline->distances + outline_index(outline, area.x, y);
        for (int i = 0; i < area.width; i++) {
            float distance = edge_distance(&filling, row[i]);
            if (distance < 0.5f && row[i] < outline->reach) {
                fill_pixel(easel, &filling, ink, area.x + i, y, distance);
            }
        }
    }
}
