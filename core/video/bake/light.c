/* Bakes what one light does to the picture: its own lit face, and its bloom on all round it. */
#include "video/bake/bake.h"

#include <string.h>

#include "table/lamp_spec.h"
#include "video/paint/colours.h"

/* Room for the glow of any light that is not a lamp. */
#define PART_GLOW_REACH 50.0f
/* Light from below reaches the tops of things up to the first height, and none past the second. */
#define SPILL_FULL 36.0f
#define SPILL_END 48.0f
/* Against the floor: how much of the light a solid top gets, and how much a translucent one. */
#define SPILL_SHARE 0.55f
#define TRANSLUCENT_SHARE 1.25f
/* A tile that changes by no more than this, in 128ths, would not show it. */
#define FAINTEST_PATCH 2

typedef struct LightBake {
    const BakeContext *bake;
    const Outline *outline;
    Canvas lit;
    Rgb hue; /* its greatest channel is 1 */
    float reach, strength;
    int height;
    bool baked_on;
} LightBake;

/* How strongly the light falls on four pixels, and how. */
typedef struct Bloom {
    F32x4 amount;
    F32x4 haze; /* light that shows even on black */
    F32x4 tint; /* how far the ground's own colour gives way */
} Bloom;

/* Light raises a channel toward 255. A pale floor has little headroom, so there the other channels
   are lowered, which the eye reads as a bright lamp. */
static F32x4 bloom_channel(F32x4 under, float hue, Bloom bloom)
{
    F32x4 gained =
        (255 - under) * (hue * lerpf(hue, 1, 0.4f)) * (bloom.haze + under * (1.1f / 255));
    return f32x4_max(under + bloom.amount * (gained - under * (1 - hue) * bloom.tint), f32x4_of(0));
}

static U32x4 light_pixels(const LightBake *lighting, int x, int y, U32x4 pixels, F32x4 distance,
                          int remaining)
{
    const BakeContext *bake = lighting->bake;
    int index = bake_pixel_index(bake, x, y);
    Occlusion occlusion = occlusion_from(bake->occlusion, index);
    F32x4 open = occlusion_visibility(occlusion, lighting->height);
    F32x4 above = f32x4_load_u8(occlusion.heights[0]) - (float)lighting->height;
    F32x4 spill = SPILL_SHARE * f32x4_clamp((SPILL_END - above) / (SPILL_END - SPILL_FULL), 0, 1);
    spill += (TRANSLUCENT_SHARE - spill) * f32x4_load_u8(bake->translucence + index) * (1.0f / 255);

    F32x4 near = f32x4_clamp(1 - distance / lighting->reach, 0, 1);
    F32x4 square = near * near;
    F32x4 amount = lighting->strength * square * (0.55f + 0.45f * square * square);
    Rgba4 under = rgba4_unpack(pixels);
    F32x4 brightness = (0.3f * under.red + 0.59f * under.green + 0.11f * under.blue) * (1.0f / 255);
    Bloom bloom = {f32x4_min(amount * (spill + (1 - spill) * open), f32x4_of(1)),
                   0.3f + 0.32f * open, 0.3f + 0.6f * brightness * brightness};

    Rgba4 face = rgba4_unpack(pixels_load(canvas_at(lighting->lit, x, y), remaining));
    F32x4 kept = f32x4_max(1 - open * face.alpha * (1.0f / 255), f32x4_of(0));
    Rgb hue = lighting->hue;
    return rgba4_pack((Rgba4){
        bloom_channel(under.red, hue.red, bloom) * kept + face.red * open,
        bloom_channel(under.green, hue.green, bloom) * kept + face.green * open,
        bloom_channel(under.blue, hue.blue, bloom) * kept + face.blue * open, f32x4_of(255)});
}

/* Stores the difference of four pixels in a patch's row. Returns whether it is visible. */
static bool store_changes(int8_t changes[3][TILE_SIDE], int column, U32x4 from, U32x4 to)
{
    I32x4 shows = {0};
    for (int channel = 0; channel < 3; channel++) {
        int shift = 24 - 8 * channel;
        I32x4 change = ((I32x4)((to >> shift) & 255) - (I32x4)((from >> shift) & 255)) / 2;
        shows |= (change > FAINTEST_PATCH) | (change < -FAINTEST_PATCH);
        f32x4_store_u8((uint8_t *)changes[channel] + column, f32x4_from_i32(change & 255));
    }
    return i32x4_any(shows);
}

/* Returns whether the patch would show. */
static bool fill_patch(const LightBake *lighting, Rect tile, Patch *patch)
{
    const BakeContext *bake = lighting->bake;
    const Outline *outline = lighting->outline;
    Rect area = rect_overlap(tile, outline->area);
    bool shows = false;
    memset(patch, 0, sizeof *patch);
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x += LANES_32) {
            F32x4 distance = f32x4_load(outline->distances + outline_index(outline, x, y));
            if (!i32x4_any(distance < lighting->reach)) {
                continue;
            }
            Pixel *pixels = canvas_at(bake->picture, x, y);
            U32x4 unlit = pixels_load(pixels, LANES_32);
            U32x4 lit = light_pixels(lighting, x, y, unlit, distance, area.x + area.width - x);
            if (lighting->baked_on) {
                pixels_store(pixels, lit, LANES_32);
            }
            shows |=
                store_changes(patch->change[y - tile.y], x - tile.x,
                              lighting->baked_on ? lit : unlit, lighting->baked_on ? unlit : lit);
        }
    }
    return shows;
}

static void add_patches(Picture *picture, const LightBake *lighting)
{
    Rect area = lighting->outline->area;
    for (int row = area.y / TILE_SIDE; row * TILE_SIDE < area.y + area.height; row++) {
        for (int column = area.x / TILE_SIDE; column * TILE_SIDE < area.x + area.width; column++) {
            Patch patch;
            Rect tile = {column * TILE_SIDE, row * TILE_SIDE, TILE_SIDE, TILE_SIDE};
            if (fill_patch(lighting, tile, &patch) &&
                !picture_add_patch(picture, column, row, &patch)) {
                return;
            }
        }
    }
}

float bake_light_margin(const Element *element)
{
    return element->type == ELEMENT_LAMP ? element->lamp_spec->reach : PART_GLOW_REACH;
}

void bake_light_patches(Picture *picture, const BakeContext *bake, const Element *element,
                        Glow glow, Canvas face, const Outline *outline)
{
    Rgb colour = rgb_of(glow.colour);
    float greatest = maxf(maxf(colour.red, colour.green), maxf(colour.blue, 1));
    LightBake lighting = {.bake = bake,
                          .outline = outline,
                          .lit = face,
                          .hue = rgb_scale(colour, 1 / greatest),
                          .reach = outline->reach,
                          .strength = glow.strength * bake->table->theme->bloom,
                          .height = occluder_height(glow.height),
                          .baked_on = element->type == ELEMENT_LAMP && element->lamp_spec->steady};
    picture->lights.items[picture->lights.count++] =
        (Light){.element = element,
                .reading = painters[element->type]->brightness,
                .baked_on = lighting.baked_on,
                .inverts = element->type == ELEMENT_LAMP && element->lamp_spec->label[0] != '\0',
                .first_link = picture->link_count};
    add_patches(picture, &lighting);
}

void bake_light(Picture *picture, PaintContext context, const PaintedPart *subject,
                const Painter *painter)
{
    const Element *element = subject->element;
    const BakeContext *bake = context.bake;
    PaintContext decal = bake_patch_context(context, element, bake_light_margin(element));
    Glow glow = painter->light(decal, subject);
    Outline outline = bake->outline;
    outline.reach = minf(glow.reach * bake->scale + 1, outline.reach);
    glow.height += context.base;
    if (glow.reach > 0 && !rect_empty(outline.area)) {
        bake_light_patches(picture, bake, element, glow, decal.canvas, &outline);
    }
    canvas_free(&decal.canvas);
}
