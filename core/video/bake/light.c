/* Bakes what one light does to the picture: its own lit face, and its bloom on all round it. */
#include "video/bake/bake.h"

#include <string.h>

#include "video/decor.h"

/* Room for the glow of any light that is not a lamp. */
#define PART_GLOW_REACH 50.0f
/* Light from below reaches the tops of things up to the first height, and none past the second. */
#define SPILL_FULL 36.0f
#define SPILL_END 48.0f
/* A tile that changes by no more than this, in 128ths, would not show it. */
#define FAINTEST_PATCH 1

typedef struct Lighting {
    const Studio *studio;
    Canvas lit;
    Rgb hue; /* its greatest channel is 1 */
    float reach, strength;
    int height;
    bool baked_on;
} Lighting;

/* Light fills the room that a channel has left. A pale floor has little, so there the other
   channels are taken down instead, as the eye would take them down beside a bright lamp. */
static float bloom_channel(float under, float hue, float haze, float pallor, float amount)
{
    float gained = (255 - under) * hue * lerpf(hue, 1, 0.4f) * (haze + under * (1.1f / 255));
    return amount * (gained - under * (1 - hue) * pallor);
}

static Rgb bloom_at(const Lighting *lighting, Rgb under, size_t index, float distance, float open)
{
    const Studio *studio = lighting->studio;
    float near = 1 - maxf(distance, 0) / lighting->reach;
    float square = near * near;
    float amount = lighting->strength * square * (0.5f + 0.5f * square * square);
    float haze = 0.5f;
    if (open < 1) {
        float above = (float)(studio->veils.heights[0][index] - lighting->height);
        float translucence = (float)studio->translucence[index] / 255;
        float spill = 0.55f * (1 - smooth_step(SPILL_FULL, SPILL_END, above));
        amount *= lerpf(lerpf(spill, 1.25f, translucence), 1, open);
        haze = lerpf(0.3f, haze, open);
    }
    amount = minf(amount, 1);
    float brightness = rgb_brightness(under);
    float pallor = 0.85f * brightness * brightness;
    return (Rgb){bloom_channel(under.red, lighting->hue.red, haze, pallor, amount),
                 bloom_channel(under.green, lighting->hue.green, haze, pallor, amount),
                 bloom_channel(under.blue, lighting->hue.blue, haze, pallor, amount)};
}

/* False if the light leaves the pixel as it is. */
static bool light_pixel(const Lighting *lighting, int x, int y, Pixel *pixel)
{
    const Studio *studio = lighting->studio;
    float distance = studio->outline.distances[outline_index(&studio->outline, x, y)];
    if (distance >= lighting->reach) {
        return false;
    }
    size_t index = studio_index(studio, x, y);
    Rgb under = rgb_of(*pixel);
    float open = veils_let_through(studio->veils, index, lighting->height);
    Rgb colour = rgb_add(under, bloom_at(lighting, under, index, distance, open));
    Pixel face = *canvas_at(lighting->lit, x, y);
    if (face != 0) {
        float kept = 1 - open * (float)colour_alpha(face) / 255;
        colour = rgb_add(rgb_scale(colour, kept), rgb_scale(rgb_of(face), open));
    }
    *pixel = rgb_pixel(colour, 255);
    return true;
}

/* Returns the greatest change. */
static int fill_patch(const Lighting *lighting, Rect tile, Patch *patch)
{
    const Studio *studio = lighting->studio;
    Rect area = rect_overlap(tile, studio->outline.area);
    int greatest = 0;
    memset(patch, 0, sizeof *patch);
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            Pixel *pixel = canvas_at(studio->picture, x, y);
            Pixel from = *pixel;
            Pixel to = from;
            if (!light_pixel(lighting, x, y, &to)) {
                continue;
            }
            if (lighting->baked_on) {
                *pixel = to;
                to = from;
                from = *pixel;
            }
            for (int channel = 0; channel < 3; channel++) {
                int shift = 24 - 8 * channel;
                int change = ((int)((to >> shift) & 255) - (int)((from >> shift) & 255)) / 2;
                patch->change[y - tile.y][channel][x - tile.x] = (int8_t)change;
                greatest = maxi(greatest, maxi(change, -change));
            }
        }
    }
    return greatest;
}

static void add_patches(Picture *picture, const Lighting *lighting)
{
    Rect area = lighting->studio->outline.area;
    for (int row = area.y / TILE_SIDE; row * TILE_SIDE < area.y + area.height; row++) {
        for (int column = area.x / TILE_SIDE; column * TILE_SIDE < area.x + area.width; column++) {
            Patch patch;
            Rect tile = {column * TILE_SIDE, row * TILE_SIDE, TILE_SIDE, TILE_SIDE};
            if (fill_patch(lighting, tile, &patch) > FAINTEST_PATCH &&
                !picture_add_patch(picture, column, row, &patch)) {
                return;
            }
        }
    }
}

void bake_light(Picture *picture, Easel easel, const Subject *subject, const Painter *painter)
{
    const Element *element = subject->element;
    Studio *studio = easel.studio;
    bool is_lamp = element->type == ELEMENT_LAMP;
    Easel sheet =
        bake_patch_easel(easel, element, is_lamp ? element->decor->reach : PART_GLOW_REACH);
    Glow glow = painter->shine(sheet, subject);
    Rgb colour = rgb_of(glow.colour);
    float greatest = maxf(maxf(colour.red, colour.green), maxf(colour.blue, 1));
    Lighting lighting = {.studio = studio,
                         .lit = sheet.canvas,
                         .hue = rgb_scale(colour, 1 / greatest),
                         .reach = minf(glow.reach * studio->scale + 1, studio->outline.reach),
                         .strength = glow.strength * studio->table->theme->bloom,
                         .height = veil_height(easel.base + glow.height),
                         .baked_on = is_lamp && element->decor->steady};
    if (glow.reach > 0 && !rect_empty(studio->outline.area)) {
        picture->lights.items[picture->lights.count++] = (Light){.element = element,
                                                                 .reading = painter->brightness,
                                                                 .baked_on = lighting.baked_on,
                                                                 .first_link = picture->link_count};
        add_patches(picture, &lighting);
    }
    canvas_free(&sheet.canvas);
}
