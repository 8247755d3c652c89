/* Bakes a pixel-art floor. Each layer is painted through a region, with optional border bands. */
#include "video/pixel/floor.h"

#include <string.h>

#include "base/memory.h"
#include "physics/mask/world.h"
#include "video/canvas/canvas.h"
#include "video/pixel/sprite.h"

/* A region holds 0 outside; inside, the number of the border's band from 1, or else this. */
#define INTERIOR 255
#define DITHER_LEVELS 16

typedef struct FloorBaker {
    const Table *table;
    const PixelArt *art;
    const bool *has_actor;
    Surface spare; /* of the table's size */
} FloorBaker;

static bool is_wall(const FloorBaker *baker, int x, int y)
{
    int owner = mask_fixed_owner(baker->table->mask->world, x, y);
    return owner == MASK_PLAIN || (owner != MASK_CLEAR && !baker->has_actor[owner] &&
                                   baker->table->elements.items[owner].type != ELEMENT_PLUNGER);
}

static bool find_region(const FloorBaker *baker, const PixelLayer *layer, Stencil *region)
{
    Rect area = surface_rect(baker->spare);
    Shape shape = shape_path(&layer->within);
    shape = layer->width > 0 ? shape_stroked(shape, layer->width) : shape;
    bool shaped = layer->within.count > 0;
    if (shaped && !layer->mirror) {
        area = rect_overlap(area, shape_area(shape, TRANSFORM_IDENTITY, 1));
    }
    if (!stencil_create(region, area)) {
        return false;
    }
    stencil_clear(*region, shaped ? 0 : 255);
    for (int side = 0; shaped && side <= layer->mirror; side++) {
        Transform image = {{-1, 0}, {0, 1}, {2 * baker->table->mirror_x, 0}};
        stencil_draw(*region, side == 0 ? TRANSFORM_IDENTITY : image, shape);
    }
    int shift_x = roundi(layer->shift.x);
    int shift_y = roundi(layer->shift.y);
    for (int y = area.y; y < area.y + region->area.height; y++) {
        uint8_t *row = stencil_at(*region, area.x, y);
        for (int i = 0; i < area.width; i++) {
            bool inside = row[i] >= 128 && (layer->ground == GROUND_ALL ||
                                            is_wall(baker, area.x + i - shift_x, y - shift_y) ==
                                                (layer->ground == GROUND_WALLS));
            row[i] = inside ? INTERIOR : 0;
        }
    }
    return true;
}

/* A region goes on past the table's edge, so that it has no border there. */
static int level_at(const FloorBaker *baker, Stencil region, int x, int y)
{
    x = clampi(x, 0, baker->spare.width - 1);
    y = clampi(y, 0, baker->spare.height - 1);
    Rect area = region.area;
    bool held = x >= area.x && y >= area.y && x < area.x + area.width && y < area.y + area.height;
    return held ? *stencil_at(region, x, y) : 0;
}

/* Numbers the border's bands inward. Every third counts diagonals, which keeps curves round. */
static void number_bands(const FloorBaker *baker, Stencil region, int bands)
{
    static const int steps[][2] = {{1, 0}, {-1, 0}, {0, 1},  {0, -1},
                                   {1, 1}, {-1, 1}, {1, -1}, {-1, -1}};
    for (int band = 1; band <= bands; band++) {
        int neighbours = band % 3 == 0 ? 8 : 4;
        for (int y = region.area.y; y < region.area.y + region.area.height; y++) {
            for (int x = region.area.x; x < region.area.x + region.area.width; x++) {
                uint8_t *level = stencil_at(region, x, y);
                for (int i = 0; i < neighbours && *level == INTERIOR; i++) {
                    if (level_at(baker, region, x + steps[i][0], y + steps[i][1]) < band) {
                        *level = (uint8_t)band;
                    }
                }
            }
        }
    }
}

static int openness(const FloorBaker *baker, Stencil region, int x, int y, int reach)
{
    return !level_at(baker, region, x + reach, y) + !level_at(baker, region, x, y + reach) +
           !level_at(baker, region, x + reach, y + reach);
}

static Colour border_colour(const FloorBaker *baker, const PixelLayer *layer, Stencil region, int x,
                            int y)
{
    int band = *stencil_at(region, x, y);
    bool shaded = layer->shade.count > 0 && openness(baker, region, x, y, band + 1) >
                                                openness(baker, region, x, y, -band - 1);
    const Colours *colours = shaded ? &layer->shade : &layer->edge;
    return band <= colours->count ? colours->items[band - 1] : 0;
}

static void draw_picture(const FloorBaker *baker, Surface out, const PixelPicture *picture,
                         int palette, int phase, PixelSpot spot)
{
    const PixelPalette *colours =
        &baker->art->palettes.items[palette != NONE ? palette : picture->palette];
    pixel_grid_draw(out, &picture->frames.items[phase % picture->frames.count], colours->colours,
                    spot);
}

static void draw_map(const FloorBaker *baker, Surface out, const PixelLayer *layer, int phase,
                     PixelSpot corner)
{
    for (int y = 0; y < layer->map.count; y++) {
        const char *row = layer->map.items[y];
        for (int x = 0; row[x]; x++) {
            int tile = pixel_legend_tile(layer, row[x]);
            if (tile != NONE) {
                draw_picture(
                    baker, out, &baker->art->tiles.items[tile], NONE, phase,
                    (PixelSpot){corner.x + x * MASK_TILE_SIDE, corner.y + y * MASK_TILE_SIDE, 1});
            }
        }
    }
}

static void draw_at(const FloorBaker *baker, Surface out, const PixelLayer *layer, int phase,
                    Vec2 at)
{
    const PixelArt *art = baker->art;
    if (layer->kind == LAYER_MAP) {
        draw_map(baker, out, layer, phase, (PixelSpot){roundi(at.x), roundi(at.y), 1});
    } else if (layer->kind == LAYER_TEXT) {
        PixelGrid box = {.width = pixel_text_width(&art->font, layer->text),
                         .height = art->font.height};
        pixel_text_draw(out, &art->font, layer->text, art->palettes.items[layer->palette].colours,
                        pixel_spot_about(&box, at, false));
    } else {
        const PixelPicture *sprite = &art->sprites.items[layer->sprite];
        for (int side = 0; side <= layer->mirror; side++) {
            draw_picture(baker, out, sprite, layer->palette, phase,
                         pixel_spot_about(sprite->frames.items, at, layer->flip != side));
            at.x = 2 * baker->table->mirror_x - at.x;
        }
    }
}

/* Paints at least that area of the surface. */
static void draw_content(const FloorBaker *baker, Surface out, Rect area, const PixelLayer *layer,
                         int phase)
{
    if (layer->kind == LAYER_COLOUR) {
        for (int y = area.y; y < area.y + area.height; y++) {
            uint16_t *row = surface_row(out, y) + area.x;
            for (int x = 0; x < area.width; x++) {
                row[x] = pixel_tinted(row[x], layer->colour);
            }
        }
    } else if (layer->kind == LAYER_TILE) {
        const PixelPicture *tile = &baker->art->tiles.items[layer->tile];
        const PixelGrid *grid = tile->frames.items;
        for (int y = -(area.y % grid->height); y < area.height; y += grid->height) {
            for (int x = -(area.x % grid->width); x < area.width; x += grid->width) {
                draw_picture(baker, surface_part(out, area), tile, layer->palette, phase,
                             (PixelSpot){x, y, 1});
            }
        }
    } else {
        for (int i = 0; i < maxi(layer->places.count, 1); i++) {
            draw_at(baker, out, layer, phase,
                    layer->places.count > 0 ? layer->places.items[i] : vec(0, 0));
        }
    }
}

static void draw_through(const FloorBaker *baker, Surface out, const PixelLayer *layer, int phase,
                         Stencil region)
{
    static const uint8_t bayer[4][4] = {
        {0, 8, 2, 10}, {12, 4, 14, 6}, {3, 11, 1, 9}, {15, 7, 13, 5}};
    Rect area = region.area;
    int level = roundi(layer->dither * DITHER_LEVELS);
    for (int y = area.y; y < area.y + area.height; y++) {
        memcpy(surface_row(baker->spare, y) + area.x, surface_row(out, y) + area.x,
               area.width * sizeof(uint16_t));
    }
    draw_content(baker, baker->spare, area, layer, phase);
    for (int y = area.y; y < area.y + area.height; y++) {
        const uint16_t *painted = surface_row(baker->spare, y);
        uint16_t *row = surface_row(out, y);
        for (int x = area.x; x < area.x + area.width; x++) {
            int band = *stencil_at(region, x, y);
            if (band != 0 && bayer[y % 4][x % 4] < level) {
                row[x] = painted[x];
            }
            if (band != 0 && band != INTERIOR) {
                row[x] = pixel_tinted(row[x], border_colour(baker, layer, region, x, y));
            }
        }
    }
}

static bool is_in_scene(const PixelLayer *layer, int scene)
{
    for (int i = 0; i < layer->scenes.count; i++) {
        if (layer->scenes.items[i] == scene) {
            return true;
        }
    }
    return layer->scenes.count == 0;
}

static bool bake_layer(const FloorBaker *baker, const PixelLayer *layer, const Surface *pictures)
{
    int phases = baker->art->phases;
    bool confined = pixel_layer_confined(layer);
    Stencil region = {0};
    bool found = !confined || find_region(baker, layer, &region);
    number_bands(baker, region, maxi(layer->edge.count, layer->shade.count));
    for (int i = 0; i < pixel_floor_pictures(baker->art); i++) {
        if (!is_in_scene(layer, i / phases)) {
            continue;
        }
        if (!confined) {
            draw_content(baker, pictures[i], surface_rect(pictures[i]), layer, i % phases);
        } else if (!rect_empty(region.area)) {
            draw_through(baker, pictures[i], layer, i % phases, region);
        }
    }
    stencil_free(&region);
    return found;
}

bool pixel_floor_bake(const Table *table, const bool *has_actor, const Surface *pictures)
{
    const PixelArt *art = table->pixel_art;
    FloorBaker baker = {table, art, has_actor, pictures[0]};
    baker.spare.pixels =
        memory_zeroed((size_t)pictures[0].pitch * pictures[0].height, sizeof(uint16_t));
    bool baked = baker.spare.pixels != NULL;
    for (int i = 0; baked && i < art->floor.count; i++) {
        baked = bake_layer(&baker, &art->floor.items[i], pictures);
    }
    memory_free(baker.spare.pixels);
    return baked;
}
