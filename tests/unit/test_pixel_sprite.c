/* Sprites and tiles, against each pixel worked out by itself. */
#include "base/random.h"
#include "support/check.h"
#include "video/composite/brush.h"
#include "video/pixel/sprite.h"

#define GRID_WIDTH 5
#define GRID_HEIGHT 3
#define GROUND 0x406080ffU
#define ROUNDS 200

static const uint8_t indices[GRID_WIDTH * GRID_HEIGHT] = {0, 1, 2, 3, 0, 3, 3, 1,
                                                          0, 2, 2, 0, 0, 1, 1};
static const Colour opaque[] = {0xff0000ffU, 0x00ff00ffU, 0x0000ffffU, 0xffffffffU};
static const Colour partly_clear[] = {0xff0000ffU, 0x00ff0080U, 0, 0xffffffffU};

static Surface random_ground(Random *random)
{
    int width = 1 + random_below(random, 70);
    Surface surface = surface_create(width, 1 + random_below(random, 30));
    require(surface.pixels != NULL);
    brush_fill(surface, surface_rect(surface), GROUND);
    return surface;
}

static uint16_t shown(const Colour *colours, int column, int row)
{
    return pixel_tinted(colour_565(GROUND), colours[indices[row * GRID_WIDTH + column]]);
}

TEST(a_sprite_is_enlarged_flipped_and_cut_off_at_any_place)
{
    const PixelGrid grid = {indices, GRID_WIDTH, GRID_HEIGHT};
    Random random = random_seeded(1);
    for (int round = 0; round < ROUNDS; round++) {
        Surface out = random_ground(&random);
        PixelSpot spot = {.scale = 1 + round % 5, .flip = round % 2};
        spot.x = random_below(&random, out.width + 12) - 12;
        spot.y = random_below(&random, out.height + 8) - 8;
        pixel_grid_draw(out, &grid, partly_clear, spot);
        for (int i = 0; i < out.width * out.height; i++) {
            int column = floori((float)(i % out.width - spot.x) / (float)spot.scale);
            int down = i / out.width - spot.y;
            int row = floori((float)down / (float)spot.scale);
            bool inside = column >= 0 && column < GRID_WIDTH && row >= 0 && row < GRID_HEIGHT;
            column = spot.flip ? GRID_WIDTH - 1 - column : column;
            assert_int_equal(out.pixels[i],
                             inside ? shown(partly_clear, column, row) : colour_565(GROUND));
        }
        surface_free(&out);
    }
}

TEST(a_tile_repeats_over_any_size_and_keeps_what_shows_through_it)
{
    PixelGrid grid = {indices, GRID_WIDTH, GRID_HEIGHT};
    PixelPalette palette = {0};
    PixelArt art = {.palettes = {.items = &palette, .count = 1}};
    PixelPicture tile = {.frames = {.items = &grid, .count = 1}};
    Random random = random_seeded(2);
    for (int round = 0; round < ROUNDS; round++) {
        const Colour *colours = round % 2 ? opaque : partly_clear;
        int scale = 1 + round % 3;
        for (int i = 0; i < COUNT_OF(opaque); i++) {
            palette.colours[i] = colours[i];
        }
        Surface out = random_ground(&random);
        Rect stripe = {out.width / 2, 0, out.width, out.height};
        brush_fill(out, stripe, WHITE);
        pixel_picture_fill(out, &art, &tile, scale);
        for (int i = 0; i < out.width * out.height; i++) {
            int x = i % out.width;
            int index =
                indices[i / out.width / scale % GRID_HEIGHT * GRID_WIDTH + x / scale % GRID_WIDTH];
            uint16_t under = colour_565(x < stripe.x ? GROUND : WHITE);
            assert_int_equal(out.pixels[i], pixel_tinted(under, colours[index]));
        }
        surface_free(&out);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sprite_is_enlarged_flipped_and_cut_off_at_any_place),
        cmocka_unit_test(a_tile_repeats_over_any_size_and_keeps_what_shows_through_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
