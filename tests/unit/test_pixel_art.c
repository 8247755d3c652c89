/* Pixel art: the floor's layers, actors, scaling, and what the loader refuses. */
#include <string.h>

#include "base/text.h"
#include "support/check.h"
#include "support/refusal.h"
#include "support/tables.h"
#include "table/pixel_art.h"
#include "video/playfield/playfield.h"

#define RED 0xf800
#define GREEN 0x07e0
#define BLUE 0x001f
#define WHITE 0xffff
#define WIDTH 160
#define HEIGHT 288
#define TABLE(art)                                                                                 \
    "{`format`:1,`model`:`mask`,`centre`:80,`elements`:[{`type`:`plunger`,`at`:[150,270]},"        \
    "{`type`:`drain`,`path`:`M0 280 H100`},{`type`:`wall`,`path`:`M100 100 H120 V120 H100 Z`},"    \
    "{`type`:`lamp`,`name`:`lamp`,`at`:[21,20.5]},{`type`:`bumper`,`name`:`pop`,`at`:[51,50.5]},"  \
    "{`type`:`mover`,`name`:`crab`,`at`:[31,200.5],`to`:[61,200.5]}],`pixel_art`:{"                \
    "`palettes`:{`a`:[`#f00`,`#0f0`],`b`:[`#00f`,`#fff`]}," art "}}"
#define DOT                                                                                        \
    "`sprites`:{`dot`:{`palette`:`a`,`time`:2,`frames`:[[`01`],[`11`]]},`bang`:{`palette`:`b`,`"   \
    "rows`:[`0.`]}},"

static Table *table;
static Playfield *field;
static State state;
static uint16_t picture[HEIGHT][WIDTH];

static void redraw(void)
{
    playfield_draw(field, &state, (Surface){picture[0], WIDTH, HEIGHT, WIDTH}, 0, 0);
}

static void show(Table *loaded)
{
    playfield_free(field);
    table_free(table);
    table = loaded;
    field = playfield_bake(table, 1, &(OutlaneViewOptions){0});
    require(field);
    memset(&state, 0, sizeof state);
    physics_reset(&state.machine.physics, table, 1);
    redraw();
}

static Device *device_named(const char *name)
{
    return &state.machine.physics.devices[table->elements.items[table_element(table, name)].slot];
}

TEST(tiles_repeat_and_turn_over_together_and_maps_place_them)
{
    show(table_from_text(TABLE(
        "`tiles`:{`t`:{`palette`:`a`,`frames`:[[`01`,`00`],[`10`,`00`]]},`u`:{`palette`:`b`,`rows`:"
        "[`01`]}},"
        "`tile_time`:5,`floor`:[{`tile`:`t`},{`map`:[`..`,`.x`],`legend`:{`x`:`u`},`at`:[2,0]}]")));
    assert_int_equal(picture[6][5], GREEN);
    assert_int_equal(picture[8][10], BLUE);
    assert_int_equal(picture[8][11], WHITE);
    state.machine.physics.clock = 5 * STEPS_PER_FRAME;
    redraw();
    assert_int_equal(picture[6][5], RED);
}

TEST(walls_are_painted_where_the_ball_meets_them_with_lit_and_shaded_edges)
{
    show(table_from_text(TABLE(
        "`floor`:{`colour`:`#f00`,`on`:`walls`,`edge`:[`#00f`,`#fff`],`shade`:[`#00f`,`#0f0`]}")));
    static const uint16_t across[] = {0, BLUE, WHITE, RED};
    static const uint16_t back[] = {0, BLUE, GREEN, RED};
    for (int i = 0; i < COUNT_OF(across); i++) {
        assert_int_equal(picture[110][99 + i], across[i]);
        assert_int_equal(picture[120 - i][110], back[i]);
    }
}

TEST(regions_are_mirrored_and_dithered_and_text_uses_the_font)
{
    show(table_from_text(TABLE(
        "`font`:{`glyphs`:{`A`:[`01`]}},`floor`:[{`text`:`Aa`,`palette`:`a`,`at`:[12.5,60.5]},"
        "{`colour`:`#fff`,`within`:`M0 0 H8 V8 H0 Z`,`mirror`:true,`dither`:0.25}]")));
    int white = 0;
    for (int y = 0; y < 10; y++) {
        for (int x = 0; x < WIDTH; x++) {
            white += picture[y][x] == WHITE;
        }
    }
    assert_int_equal(white, 2 * 16);
    assert_memory_equal(&picture[60][10], ((uint16_t[]){RED, GREEN, 0, RED, GREEN}), 10);
}

TEST(lamps_switch_actors_and_scenes)
{
    show(
        table_from_text(TABLE(DOT "`scene_lamps`:`lamp`,`floor`:{`colour`:`#fff`,`scenes`:1},"
                                  "`actors`:{`element`:`lamp`,`sprite`:`dot`,`off_palette`:`b`}")));
    assert_int_equal(picture[20][20], BLUE);
    assert_int_equal(picture[0][0], 0);
    state.scene.glow[0] = 255;
    redraw();
    assert_int_equal(picture[20][20], RED);
    assert_int_equal(picture[0][0], WHITE);
}

TEST(actors_animate_show_hits_once_and_ride_on_movers)
{
    show(table_from_text(TABLE(DOT "`actors`:[{`element`:`pop`,`sprite`:`dot`,`hit`:`bang`},{`"
                                   "element`:`crab`,`sprite`:`dot`,`flip`:true}]")));
    assert_int_equal(picture[50][50], RED);
    assert_int_equal(picture[200][31], RED);
    state.machine.physics.clock = 2 * STEPS_PER_FRAME;
    device_named("pop")->struck_at = 1;
    device_named("crab")->position = 0.5f;
    state.machine.physics.clock = 10 * STEPS_PER_FRAME;
    redraw();
    assert_int_equal(picture[50][50], BLUE);
    assert_int_equal(picture[200][31], 0);
    assert_int_equal(picture[200][61], GREEN);
    state.machine.physics.clock++;
    redraw();
    assert_int_equal(picture[50][50], GREEN);
}

TEST(every_whole_scale_and_scroll_shows_the_same_pixels_as_sharp_squares)
{
    enum { ACROSS = 333, DOWN = 41 };
    static uint16_t view[DOWN][ACROSS];
    show(table_from_file("tables/tidepool.pinball"));
    uint16_t paper = colour_565(table->pixel_art->panel.paper);
    static const int scales[] = {2, 3, 4, 6, 9};
    for (int i = 0; i < COUNT_OF(scales); i++) {
        int scale = scales[i];
        Playfield *scaled = playfield_bake(table, (float)scale, &(OutlaneViewOptions){0});
        require(scaled);
        for (int top = -7, left = -5; top < HEIGHT * scale - DOWN;
             top += 19 * scale + 1, left += 31) {
            playfield_draw(scaled, &state, (Surface){view[0], ACROSS, DOWN, ACROSS}, left, top);
            for (int y = top; y < top + DOWN; y++) {
                for (int x = left; x < left + ACROSS; x++) {
                    bool on_table = x >= 0 && y >= 0 && x < WIDTH * scale;
                    require(view[y - top][x - left] ==
                            (on_table ? picture[y / scale][x / scale] : paper));
                }
            }
        }
        playfield_free(scaled);
    }
}

/* At a scale of 1.5, every third column and row lies across an edge. */
TEST(a_fractional_scale_mixes_only_the_pixels_that_lie_across_an_edge)
{
    enum { ACROSS = 57, DOWN = 45, LEFT = 4, TOP = 8, RED_AND_GREEN = 0x7be0 };
    static uint16_t view[DOWN][ACROSS];
    show(table_from_text(
        TABLE("`tiles`:{`t`:{`palette`:`a`,`rows`:[`01`,`10`]}},`floor`:[{`tile`:`t`}]")));
    Playfield *scaled = playfield_bake(table, 1.5f, &(OutlaneViewOptions){0});
    require(scaled);
    playfield_draw(scaled, &state, (Surface){view[0], ACROSS, DOWN, ACROSS}, LEFT, TOP);
    for (int y = TOP; y < TOP + DOWN; y++) {
        for (int x = LEFT; x < LEFT + ACROSS; x++) {
            bool across_edge = x % 3 == 1 || y % 3 == 1;
            uint16_t sharp = picture[(2 * y + 1) / 3][(2 * x + 1) / 3];
            assert_int_equal(view[y - TOP][x - LEFT], across_edge ? RED_AND_GREEN : sharp);
        }
    }
    playfield_free(scaled);
}

TEST(any_scale_keeps_the_colours_and_shows_the_same_pixels_wherever_the_view_is)
{
    enum { ACROSS = 100, DOWN = 60, SHIFT = 7 };
    static const float scales[] = {0.83f, 1.5f, 2.5f, 3.5f};
    static uint16_t views[2][DOWN][ACROSS];
    show(table_from_text(TABLE("`tiles`:{`t`:{`palette`:`a`,`rows`:[`000111`,`000111`,`000000`]}},"
                               "`floor`:[{`tile`:`t`}]")));
    for (int i = 0; i < COUNT_OF(scales); i++) {
        Playfield *scaled = playfield_bake(table, scales[i], &(OutlaneViewOptions){0});
        require(scaled);
        for (int view = 0; view < 2; view++) {
            Surface out = {views[view][0], ACROSS, DOWN, ACROSS};
            playfield_draw(scaled, &state, out, view * SHIFT, view * SHIFT);
        }
        for (int y = SHIFT; y < DOWN; y++) {
            assert_memory_equal(&views[0][y][SHIFT], views[1][y - SHIFT],
                                (ACROSS - SHIFT) * sizeof(uint16_t));
        }
        assert_int_equal(views[0][0][floori(1.5f * scales[i])], RED);
        assert_int_equal(views[0][0][floori(4.5f * scales[i])], GREEN);
        playfield_free(scaled);
    }
}

TEST(bad_pixel_art_gets_a_clear_error)
{
    assert_refused(TABLE("`sprites`:{`s`:{`palette`:`a`,`rows`:[`00`,`0`]}}"), "a row of 2 pixels");
    assert_refused(TABLE("`sprites`:{`s`:{`palette`:`a`,`rows`:[`0#`]}}"), "a colour's number");
    assert_refused(TABLE("`sprites`:{`s`:{`palette`:`a`,`rows`:[`05`]}}"), "needs 6 colours");
    assert_refused(TABLE("`sprites`:{`s`:{`palette`:`a`,`frames`:[[`0`],[`00`]]}}"),
                   "like the first");
    assert_refused(TABLE("`sprites`:{`s`:{`palette`:`a`,`rows`:[`0`],`order`:[1]}}"),
                   "frame numbers");
    assert_refused(
        TABLE("`tiles`:{`t`:{`palette`:`a`,`frames`:[[`0`],[`0`],[`0`]]}},`floor`:{`tile`:`t`}"),
        "1, 2, 4 or 8");
    assert_refused(TABLE("`floor`:{`text`:`HI`,`palette`:`a`}"), "font");
    assert_refused(TABLE("`scene_lamps`:`pop`"), "lamps");
    assert_refused(TABLE(DOT "`actors`:{`sprite`:`dot`}"), "\"element\" or an \"at\"");
}

TEST(example_in_the_manual_loads_without_a_warning_and_draws_its_rows)
{
    static OutlaneDiagnostics diagnostics;
    size_t size = 0;
    char *manual = file_read("docs/mask.md", &size);
    const char *start = strstr(manual, "```json\n");
    require(start);
    start += strlen("```json\n");
    const char *end = strstr(start, "```");
    require(end);
    Table *pond = table_load(start, (size_t)(end - start), &diagnostics);
    free(manual);
    assert_string_equal(diagnostics.count > 0 ? diagnostics.items[0].message : "", "");
    show(pond);
    assert_int_equal(picture[110][103], colour_565(0x102030ff));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tiles_repeat_and_turn_over_together_and_maps_place_them),
        cmocka_unit_test(walls_are_painted_where_the_ball_meets_them_with_lit_and_shaded_edges),
        cmocka_unit_test(regions_are_mirrored_and_dithered_and_text_uses_the_font),
        cmocka_unit_test(lamps_switch_actors_and_scenes),
        cmocka_unit_test(actors_animate_show_hits_once_and_ride_on_movers),
        cmocka_unit_test(every_whole_scale_and_scroll_shows_the_same_pixels_as_sharp_squares),
        cmocka_unit_test(a_fractional_scale_mixes_only_the_pixels_that_lie_across_an_edge),
        cmocka_unit_test(
            any_scale_keeps_the_colours_and_shows_the_same_pixels_wherever_the_view_is),
        cmocka_unit_test(bad_pixel_art_gets_a_clear_error),
        cmocka_unit_test(example_in_the_manual_loads_without_a_warning_and_draws_its_rows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
