/* Art in table files: what it draws, and what the loader refuses. */
#include <string.h>

#include "base/text.h"
#include "support/art_table.h"
#include "support/check.h"
#include "support/refusal.h"
#include "support/tables.h"
#include "table/art.h"
#include "video/art/art.h"

#define RED 0xff0000ffU
#define BLUE 0x0000ffffU
#define WHITE 0xffffffffU
/* Red and green over blue and clear. */
#define PNG_START "iVBORw0KGgoAAAANSUhEUgAAAAIAAAACCAYAAABytg0kAAAAGUlEQVR42gXBAQ0A"
#define PNG_END "AAzDIJbcv+UeRNJNYg8/AAYBvv6kiAAAAABJRU5ErkJggg=="
#define WIDE_PNG "iVBORw0KGgoAAAANSUhEUgAAC7gAAAAKCAYAAAAkEBP9AAAAAElEQVQ="

static Canvas picture;

static void draw(const char *json)
{
    Table *table = table_from_text(json);
    canvas_free(&picture);
    require(canvas_create(&picture, (Rect){0, 0, 514, 860}));
    art_draw(picture, TRANSFORM_IDENTITY, &table->art->floor, NULL);
    Box bounds = box_grow(table->art->floor.bounds, 1.5f);
    for (int y = 0; y < 860; y++) {
        for (int x = 0; x < 514; x++) {
            require(*canvas_at(picture, x, y) == 0 || box_holds(bounds, vec((float)x, (float)y)));
        }
    }
    table_free(table);
}

static Pixel at(int x, int y) { return *canvas_at(picture, x, y); }

TEST(item_is_scaled_then_turned_then_moved_then_mirrored)
{
    draw(FLOOR_TABLE(
        "{`rect`: [0, 0, 10, 4], `scale`: [3, 1], `turn`: 90, `at`: [100, 100], `mirror`: true}"));
    assert_int_equal(at(97, 128), WHITE);
    assert_int_equal(at(402, 128), WHITE);
    assert_int_equal(at(101, 110), 0);
    assert_int_equal(at(97, 131), 0);
}

TEST(symbol_takes_the_inks_of_its_user_unless_it_has_its_own)
{
    draw(ART_TABLE(
        "`symbols`: {`pair`: [{`symbol`: `dot`}, {`circle`: 5, `at`: [20, 0], `fill`: `#00f`}],"
        "`dot`: {`circle`: 5}}, `floor`: {`symbol`: `pair`, `at`: [50, 50], `fill`: `#f00`}"));
    assert_int_equal(at(50, 50), RED);
    assert_int_equal(at(70, 50), BLUE);
}

TEST(outline_lies_outside_and_stroke_astride)
{
    draw(FLOOR_TABLE("{`rect`: [20, 20, 40, 40], `fill`: `#fff`, `outline`: `#f00`, `width`: 4},"
                     "{`rect`: [120, 20, 40, 40], `stroke`: `#00f`, `width`: 4}"));
    assert_int_equal(at(16, 40), RED);
    assert_int_equal(at(20, 40), WHITE);
    assert_int_equal(at(121, 40), BLUE);
    assert_int_equal(at(122, 40), 0);
}

TEST(even_odd_rule_makes_a_hole_of_an_outline_that_runs_the_same_way)
{
#define NESTED "`path`: `M100 200H380V480H100Z M180.5 280H300V400H180.5Z M220 320H260V360H220Z`"
    draw(FLOOR_TABLE("{" NESTED "}"));
    assert_int_equal(at(200, 340), WHITE);
    draw(FLOOR_TABLE("{" NESTED ", `fill_rule`: `evenodd`}"));
    assert_int_equal(at(140, 340), WHITE);
    assert_near(at(180, 340) & 255, 128, 1);
    assert_int_equal(at(200, 340), 0);
    assert_int_equal(at(240, 340), WHITE);
    draw(FLOOR_TABLE("{`path`: `M10 50H90 M50 10V90`, `stroke`: `#00f`, `fill_rule`: `evenodd`}"));
    assert_int_equal(at(50, 50), BLUE);
}

TEST(repeats_go_in_grids_rings_and_along_paths)
{
    draw(FLOOR_TABLE(
        "{`circle`: 3, `at`: [10, 10], `repeat`: {`count`: 3, `step`: [10, 0], `rows`: 2,"
        "`row_step`: [0, 10], `fills`: [`#f00`, `#00f`]}},"
        "{`rect`: [0, -2, 20, 4], `at`: [230, 200], `repeat`: {`count`: 4, `around`: [200, 200]}},"
        "{`rect`: [-2, -9, 4, 18], `repeat`: {`along`: `M 400 100 V 200`, `spacing`: 24}}"));
    assert_int_equal(at(30, 10), RED);
    assert_int_equal(at(30, 20), BLUE);
    assert_int_equal(at(40, 10), 0);
    assert_int_equal(at(200, 248), WHITE);
    assert_int_equal(at(152, 200), WHITE);
    assert_int_equal(at(407, 125), WHITE);
    assert_int_equal(at(407, 200), WHITE);
    assert_int_equal(at(400, 112), 0);
}

TEST(scatter_fills_its_region_and_no_more)
{
    draw(
        FLOOR_TABLE("{`circle`: 2, `repeat`: {`count`: 3000, `within`: `M 0 0 H 100 L 0 100 Z`}}"));
    int inked = 0;
    for (int y = 0; y < 110; y++) {
        for (int x = 0; x < 110; x++) {
            require(x + y < 104 || at(x, y) == 0);
            inked += at(x, y) != 0;
        }
    }
    assert_between(inked, 4900, 5500);
}

TEST(faded_group_hides_its_own_overlaps)
{
    draw(FLOOR_TABLE("{`opacity`: 0.5, `group`: [{`rect`: [0, 0, 20, 20], `fill`: `#f00`},"
                     "{`rect`: [10, 0, 20, 20], `fill`: `#00f`}]}"));
    assert_int_equal(at(15, 10), 0x00008080);
}

TEST(clips_nest_and_may_be_soft)
{
    draw(FLOOR_TABLE(
        "{`clip`: [0, 0, 100, 50], `group`: {`rect`: [0, 0, 200, 200], `clip`:"
        "{`rect`: [0, 0, 200, 200], `fill`: {`linear`: 90, `colours`: [`#fff`, `#fff0`]}}}}"));
    assert_near(colour_alpha(at(50, 20)), 191, 2);
    assert_int_equal(at(50, 50), 0);
    assert_int_equal(at(100, 20), 0);
}

TEST(shadow_falls_one_way_however_the_item_is_turned)
{
    draw(FLOOR_TABLE("{`circle`: 9, `at`: [50, 50], `turn`: 120, `mirror`: true,"
                     "`shadow`: {`colour`: `#f00`, `blur`: 2, `offset`: [20, 0]}}"));
    assert_int_equal(at(70, 50), RED);
    assert_int_equal(at(470, 50), RED);
}

TEST(mirrored_text_reads_forward)
{
    draw(FLOOR_TABLE("{`text`: `L`, `size`: 40, `at`: [100, 100], `mirror`: true},"
                     "{`text`: `L`, `size`: 40, `along`: `M 50 200 H 150`, `mirror`: true}"));
    for (int y = 100; y <= 200; y += 100) {
        for (int x = 100; x <= 400; x += 300) {
            assert_int_equal(at(x - 8, y - 15), WHITE);
            assert_int_equal(at(x + 8, y - 15), 0);
        }
    }
}

TEST(group_hands_its_lettering_down_and_a_named_paint_may_be_a_list)
{
    draw(ART_TABLE(
        "`paints`: {`p`: [`#f00`, `#f00`]}, `floor`: [{`size`: 40, `fill`: `p`, `group`:"
        "[{`group`: {`text`: `L`, `at`: [100, 100]}}, {`text`: `L`, `size`: 9, `at`: [200, 100]}]},"
        "{`text`: `L`, `at`: [300, 100]}]"));
    assert_int_equal(at(92, 85), RED);
    assert_int_equal(at(192, 85), 0);
    assert_int_equal(at(292, 85), 0);
}

TEST(pattern_wraps_what_crosses_its_edges)
{
    draw(FLOOR_TABLE("{`rect`: [0, 0, 100, 100], `fill`: {`pattern`: {`circle`: 4}, `size`: 20}}"));
    assert_int_equal(at(41, 41), WHITE);
    assert_int_equal(at(38, 58), WHITE);
    assert_int_equal(at(50, 50), 0);
}

TEST(embedded_png_is_stretched_with_its_transparency)
{
    draw(ART_TABLE("`images`: {`a`: [`" PNG_START "`, `" PNG_END "`]},"
                   "`floor`: {`image`: `a`, `at`: [10, 10], `size`: [100, 100]}"));
    assert_int_equal(at(10, 10), RED);
    assert_int_equal(at(10, 109), BLUE);
    assert_int_equal(at(109, 109), 0);
}

TEST(bad_art_gets_a_clear_error)
{
    assert_refused(ART_TABLE("`images`: {`a`: `" PNG_START "`}"), "damaged");
    assert_refused(ART_TABLE("`images`: {`a`: `" WIDE_PNG "`}"), "not 3000 by 10");
    assert_refused(ART_TABLE("`images`: {`a`: `ab*`}"), "base64");
    assert_refused(FLOOR_TABLE("{`symbol`: `ghost`}"), "unknown symbol");
    assert_refused(FLOOR_TABLE("{`rect`: [1, 2, 3]}"), "[x, y, width, height]");
    assert_refused(FLOOR_TABLE("{`circle`: 1, `fill`: [`#fff`]}"), "two colours");
    assert_refused(FLOOR_TABLE("{`circle`: 1, `repeat`: {`step`: [1, 0]}}"), "count");
    assert_refused(
        FLOOR_TABLE("{`circle`: 1, `repeat`: {`count`: 2, `step`: [1, 0], `around`: [0, 0]}}"),
        "not both");
}

TEST(art_that_would_take_too_long_is_refused_at_load)
{
    assert_refused(
        ART_TABLE("`symbols`: {`a`: [{`symbol`: `a`}, {`symbol`: `a`}]}, `floor`: {`symbol`: `a`}"),
        "use itself");
    assert_refused(ART_TABLE("`paints`: {`p`: {`pattern`: {`circle`: 1, `fill`: `p`}, `size`: 5}},"
                             "`floor`: {`circle`: 9, `fill`: `p`}"),
                   "use itself");
    assert_refused(
        FLOOR_TABLE(
            "{`repeat`: {`count`: 4096}, `group`: {`circle`: 1, `repeat`: {`count`: 4096}}}"),
        "too long");
    assert_refused(FLOOR_TABLE("{`circle`: 900, `blur`: 9, `repeat`: {`count`: 400}}"), "too long");
}

TEST(examples_in_the_manual_load_and_draw)
{
    size_t size = 0;
    char *manual = file_read("docs/art.md", &size);
    int examples = 0;
    for (char *start = strstr(manual, "```json"); start; start = strstr(start, "```json")) {
        char *end = strstr(start + 1, "\n```");
        require(end);
        *end = '\0';
        char json[4096];
        text_format(json, sizeof json, ART_TABLE_START "%s}", start + strlen("```json"));
        draw(json);
        assert_int_not_equal(at(130, 330), 0);
        examples++;
        start = end + 1;
    }
    assert_int_equal(examples, 2);
    free(manual);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(item_is_scaled_then_turned_then_moved_then_mirrored),
        cmocka_unit_test(symbol_takes_the_inks_of_its_user_unless_it_has_its_own),
        cmocka_unit_test(outline_lies_outside_and_stroke_astride),
        cmocka_unit_test(even_odd_rule_makes_a_hole_of_an_outline_that_runs_the_same_way),
        cmocka_unit_test(repeats_go_in_grids_rings_and_along_paths),
        cmocka_unit_test(scatter_fills_its_region_and_no_more),
        cmocka_unit_test(faded_group_hides_its_own_overlaps),
        cmocka_unit_test(clips_nest_and_may_be_soft),
        cmocka_unit_test(shadow_falls_one_way_however_the_item_is_turned),
        cmocka_unit_test(mirrored_text_reads_forward),
        cmocka_unit_test(group_hands_its_lettering_down_and_a_named_paint_may_be_a_list),
        cmocka_unit_test(pattern_wraps_what_crosses_its_edges),
        cmocka_unit_test(embedded_png_is_stretched_with_its_transparency),
        cmocka_unit_test(bad_art_gets_a_clear_error),
        cmocka_unit_test(art_that_would_take_too_long_is_refused_at_load),
        cmocka_unit_test(examples_in_the_manual_load_and_draw),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
