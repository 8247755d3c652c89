/* Bakes a lamp in the other colours that rules give it, by changing the hue of its own patches. */
#include "video/bake/bake.h"

#include "table/rules.h"
#include "video/composite/tint.h"

/* A pixel that the lamp changes by this much, in 128ths, shows only the lamp's own colour. */
#define WHOLLY_LIT 24

static void recolour_pixel(const int8_t *from, int8_t *to, uint16_t unlit, Colour hue)
{
    const int under[3] = {(unlit >> 11) * 4, (unlit >> 5 & 63) * 2, (unlit & 31) * 4};
    int glow[3];
    int face[3];
    int strength = 0;
    for (int i = 0; i < 3; i++) {
        glow[i] = (int)from[i * TILE_SIDE];
        face[i] = clampi(under[i] + glow[i], 0, 127);
        strength = maxi(strength, maxi(glow[i], -glow[i]));
    }
    channels_take_hue(glow, hue);
    channels_take_hue(face, hue);
    int share = mini(strength * 256 / WHOLLY_LIT, 256);
    for (int i = 0; i < 3; i++) {
        to[i * TILE_SIDE] = (int8_t)(glow[i] + (face[i] - under[i] - glow[i]) * share / 256);
    }
}

static bool add_recoloured(Picture *picture, TileLink link, Colour hue)
{
    int column = link.tile % picture->columns;
    int row = link.tile / picture->columns;
    Patch patch = {0};
    for (int y = 0; y < TILE_SIDE; y++) {
        const uint16_t *unlit =
            surface_row(picture->base, row * TILE_SIDE + y) + column * TILE_SIDE;
        const int8_t(*from)[TILE_SIDE] = link.patch->change[y];
        for (int x = 0; x < TILE_SIDE; x++) {
            if (from[0][x] | from[1][x] | from[2][x]) {
                int at = y * 3 * TILE_SIDE + x;
                recolour_pixel((const int8_t *)link.patch + at, (int8_t *)&patch + at, unlit[x],
                               hue);
            }
        }
    }
    return picture_add_patch(picture, column, row, &patch);
}

static void add_colour(Picture *picture, Light light, int colour, Colour hue)
{
    Light *added = &picture->lights.items[picture->lights.count++];
    *added = light;
    added->colour = colour;
    added->first_link = added->end_link = picture->link_count;
    bool fits = true;
    for (int link = light.first_link; link < light.end_link && fits; link++) {
        fits = add_recoloured(picture, picture->links[link], hue);
    }
}

void bake_lamp_colours(Picture *picture, const Table *table)
{
    int own_count = picture->lights.count;
    for (int i = 0; i < own_count; i++) {
        Light *light = &picture->lights.items[i];
        bool is_lamp = light->element->type == ELEMENT_LAMP && !light->baked_on;
        unsigned colours = is_lamp ? table->rules->colours_of_lamps[light->element->slot] : 0;
        light->changes_colour = colours != 0;
        for (int colour = 1; colours >> colour != 0; colour++) {
            if (colours >> colour & 1) {
                add_colour(picture, *light, colour,
                           colour_vivid(table->rules->lamp_colours[colour]));
            }
        }
    }
}
