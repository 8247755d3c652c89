/* Text in boxes, judged by the pixels that it marks. */
#include <string.h>

#include "base/random.h"
#include "support/check.h"
#include "video/text/dot_font.h"
#include "video/ui/skin.h"

#define SIDE 260
#define BORDER 20

static Skin skin;
static Surface page;

static int set_up(void **fixture)
{
    (void)fixture;
    page = surface_create(SIDE, SIDE);
    return page.pixels && skin_create(&skin, NULL, 1, false) ? 0 : -1;
}

static int tear_down(void **fixture)
{
    (void)fixture;
    skin_free(&skin);
    surface_free(&page);
    return 0;
}

static int marks_in(Rect area)
{
    int marks = 0;
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            marks += surface_row(page, y)[x] != 0;
        }
    }
    return marks;
}

static void random_text(Random *random, char *out, size_t size)
{
    static const char *const pieces[] = {
        " ",      "  ",   "\n",  "W",    "j",    "\t",   "Ångström",
        "ÉCLAIR", "Łódź", "gyp", "日本", "%s%n", "\xff", "9,223,372,036",
        "(Q)",    "—"};
    out[0] = 0;
    for (int count = random_below(random, 24); count >= 0; count--) {
        text_append(out, size, "%s", pieces[random_below(random, COUNT_OF(pieces))]);
    }
}

TEST(no_text_marks_a_pixel_outside_its_box)
{
    static const int faces[] = {FACE_BOLD, FACE_MEDIUM, FACE_CONDENSED, FACE_DOTS, FACE_BOLD_DOTS};
    Random random = random_seeded(7);
    int marked = 0;
    for (int trial = 0; trial < 600; trial++) {
        char text[300];
        random_text(&random, text, sizeof text);
        TextStyle style = {faces[trial % COUNT_OF(faces)], .colour = WHITE, .at_top = trial % 2};
        style.size = random_between(&random, 4, 40);
        style.align = (Align)random_below(&random, 3);
        style.lines = random_below(&random, 6);
        Rect box = {BORDER, BORDER};
        box.width = random_below(&random, SIDE - 2 * BORDER);
        box.height = random_below(&random, trial % 3 ? 30 : SIDE - 2 * BORDER);
        memset(page.pixels, 0, sizeof *page.pixels * SIDE * SIDE);
        skin_text(&skin, page, box, text, style);
        assert_int_equal(marks_in(surface_rect(page)), marks_in(box));
        marked += marks_in(box) > 0;
    }
    assert_between(marked, 450, 600);
}

static SetText set_in(const char *text, int lines, int width, int height)
{
    SetText set;
    typeset(skin.glyphs, text, (TextFit){{FACE_BOLD, 20}, .lines = lines},
            (Rect){0, 0, width, height}, &set);
    return set;
}

TEST(text_wraps_before_it_shrinks_and_shrinks_before_it_is_cut)
{
    const char *text = "SHOOT THE LEFT RAMP";
    SetText set = set_in(text, 3, 200, 200);
    assert_int_equal(set.font.size, 20);
    assert_int_equal(set.lines, 2);
    set = set_in(text, 1, 200, 200);
    assert_between(set.font.size, 9, 15);
    assert_false(set.cut);
    set = set_in(text, 1, 50, 200);
    assert_true(set.cut);
    assert_int_equal(set.font.size, DOT_CAPITAL);
    assert_int_equal(set.characters[set.count - 1].code, '.');
}

TEST(a_running_number_never_changes_how_its_text_is_set)
{
    for (int width = 120; width < 220; width += 3) {
        SetText narrow = set_in("COLLECT 1,111,110", 2, width, 70);
        SetText wide = set_in("COLLECT 8,888,880", 2, width, 70);
        assert_int_equal(narrow.font.size, wide.font.size);
        assert_int_equal(narrow.characters[0].x, wide.characters[0].x);
    }
}

TEST(centred_lines_are_of_like_length)
{
    SetText set = set_in("SHOOT THE LEFT RAMP", 2, 300, 70);
    assert_int_equal(set.lines, 2);
    assert_between(set.ink.width, 150, 210);
}

TEST(a_long_word_shrinks_and_is_not_split)
{
    SetText set = set_in("MULTIBALL", 3, 100, 200);
    assert_int_equal(set.lines, 1);
    assert_false(set.cut || set.broken);
    assert_true(set_in("MULTIBALL", 3, 30, 200).broken);
}

TEST(a_score_too_wide_for_its_box_loses_thousands_and_not_its_first_digits)
{
    char text[TEXT_SCORE_SIZE];
    skin_score_text(&skin, text, 123456780, 90);
    assert_string_equal(text, "123,456,780");
    skin_score_text(&skin, text, 123456780, 50);
    assert_string_equal(text, "123,456K");
    skin_score_text(&skin, text, INT64_MAX, 60);
    assert_string_equal(text, "9,223,372T");
}

TEST(every_character_of_the_dot_font_looks_different)
{
    DotGlyph glyphs['~' + 1];
    for (uint32_t code = ' '; code <= '~'; code++) {
        assert_true(dot_glyph(code, false, &glyphs[code]));
        for (uint32_t other = ' '; other < code; other++) {
            assert_memory_not_equal(glyphs[code].rows, glyphs[other].rows, DOT_ROWS);
        }
    }
    DotGlyph accented;
    assert_true(dot_glyph(0xc9, false, &accented));
    assert_memory_not_equal(accented.rows, glyphs['E'].rows, DOT_ACCENT_ROWS);
    assert_memory_equal(accented.rows + DOT_ACCENT_ROWS, glyphs['E'].rows + DOT_ACCENT_ROWS,
                        DOT_CAPITAL);
    assert_int_equal(plain_capital(0x17e), 'Z');
}

TEST(overflowing_the_glyph_cache_changes_no_pixel)
{
    const Rect box = {0, 0, SIDE, 40};
    const TextStyle style = {FACE_BOLD, 18, WHITE};
    static uint16_t first[SIDE * 40];
    memset(page.pixels, 0, sizeof first);
    skin_text(&skin, page, box, "AVATAR Way", style);
    memcpy(first, page.pixels, sizeof first);
    for (int size = 9; size < 64; size++) {
        for (uint32_t code = 'A'; code <= 'z'; code++) {
            glyphs_mask(skin.glyphs, (Font){FACE_BOLD, size}, code);
        }
    }
    memset(page.pixels, 0, sizeof first);
    skin_text(&skin, page, box, "AVATAR Way", style);
    assert_true(marks_in(box) > 500);
    assert_memory_equal(first, page.pixels, sizeof first);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_text_marks_a_pixel_outside_its_box),
        cmocka_unit_test(text_wraps_before_it_shrinks_and_shrinks_before_it_is_cut),
        cmocka_unit_test(a_running_number_never_changes_how_its_text_is_set),
        cmocka_unit_test(centred_lines_are_of_like_length),
        cmocka_unit_test(a_long_word_shrinks_and_is_not_split),
        cmocka_unit_test(a_score_too_wide_for_its_box_loses_thousands_and_not_its_first_digits),
        cmocka_unit_test(every_character_of_the_dot_font_looks_different),
        cmocka_unit_test(overflowing_the_glyph_cache_changes_no_pixel),
    };
    return cmocka_run_group_tests_name("typeset", tests, set_up, tear_down);
}
