/* The loader's warnings of what would be ignored or garbled, and what is no longer either. */
#include <string.h>

#include "base/text.h"
#include "support/check.h"
#include "support/tables.h"
#include "table/state_names.h"
#include "video/text/dot_font.h"
#include "video/text/font.h"

#define ASSEMBLIES "{`type`: `cabinet`}, {`type`: `lower_playfield`}"
#define TABLE(keys, elements) "{`format`: 2, " keys " `elements`: [" ASSEMBLIES elements "]}"
#define MODERN "`model`: `modern`,"
#define MASK "`model`: `mask`,"
#define PIXELS MASK "`pixel_art`: {},"
#define SAYS(words) "`rules`: {`always`: [{`on`: `left_sling`, `do`: `say " words "`}]},"
#define FLOOR(item) "`art`: {`floor`: " item "},"
#define FIELDS(format, size, fields, elements)                                                     \
    "{`format`: " #format ", " MASK "`size`: " size ", `mask`: {`fields`: {" fields                \
    "}}, `elements`: [" elements "]}"
#define MAIN_ABOVE "`main`: [0, 0, 160, 288], `bonus`: [0, 288, 160, 144]"
#define MAIN_BELOW "`main`: [0, 144, 160, 288], `bonus`: [0, 0, 160, 144]"
#define MAIN_LEFT "`main`: [0, 0, 160, 288], `bonus`: [160, 0, 160, 144]"
#define MAIN_RIGHT "`main`: [160, 0, 160, 288], `bonus`: [0, 0, 160, 144]"

static OutlaneDiagnostics found;

static void load(const char *json)
{
    char *text = with_quotes(json);
    Table *table = table_load(text, strlen(text), &found);
    free(text);
    if (!table) {
        check_fail("%s in %s", found.items[0].message, json);
    }
    table_free(table);
}

static void assert_one_warning(const char *json, const char *words)
{
    char *quoted = with_quotes(words);
    load(json);
    if (found.count != 1 || !strstr(found.items[0].message, quoted)) {
        check_fail("expected only \"%s\", but %s has %d: %s", quoted, json, found.count,
                   found.items[0].message);
    }
    free(quoted);
}

static void assert_no_warning(const char *json)
{
    load(json);
    if (found.count > 0) {
        check_fail("%s in %s", found.items[0].message, json);
    }
}

TEST(a_key_that_has_no_effect_is_warned_of)
{
    static const char *const cases[][2] = {
        {TABLE("`physics`: {`flippers`: {`torque`: 1}},", ""),
         "`torque` is ignored by the classic model"},
        {TABLE(MODERN "`physics`: {`flippers`: {`Rise_Time`: 0.1}},", ""),
         "`rise_time` is ignored by the modern model"},
        {TABLE(MASK "`physics`: {`slope`: 9},", ""), "`slope` is ignored by the mask model"},
        {TABLE(MASK "`physics`: {`materials`: {`wood`: {`bounce`: 1}}},", ""), "`bounce` is"},
        {TABLE(MASK "`theme`: {`eye`: {`above`: 400}},", ""), "has no player's view"},
        {TABLE(PIXELS FLOOR("{`circle`: 9}"), ""), "`floor` is ignored on a table that is drawn"},
        {TABLE(PIXELS "`theme`: {`bloom`: 2},", ""), "`bloom` is"},
        {TABLE(PIXELS "`display`: {`trim`: `#fff`},", ""), "`trim` is ignored in favour of"},
        {TABLE(PIXELS, ", {`type`: `post`, `at`: [80, 90], `radius`: 4, `look`: `brass`}"),
         "`look` is"},
        {TABLE(PIXELS, ", {`type`: `lamp`, `at`: [80, 90]}"), "this lamp is never seen"},
        {TABLE("", ", {`type`: `post`, `at`: [99, 200], `look`: {`label`: `A`}}"),
         "`label` is ignored in the look of a post"},
        {TABLE("", ", {`type`: `wall`, `path`: `M 99 200 h 50`, `look`: {`label`: `A`}}"),
         "is not closed"},
        {TABLE("`theme`: {`kinds`: {`bumper`: {`style`: `wire`}}},", ""),
         "the style `wire` is ignored in the look of a bumper"},
        {TABLE("", ", {`type`: `lamp`, `at`: [99, 200], `width`: 9, `radius`: 9}"),
         "`radius` is ignored together with `width`"},
        {TABLE(FLOOR("{`group`: {`circle`: 9}, `dash`: [2, 2]}"), ""), "`dash` is"},
        {TABLE(FLOOR("{`circle`: 9, `repeat`: {`count`: 3, `sweep`: 90}}"), ""),
         "`sweep` is ignored without `around`"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_one_warning(cases[i][0], cases[i][1]);
    }
}

TEST(the_same_keys_are_not_warned_of_where_they_work)
{
    assert_no_warning(TABLE(MODERN "`physics`: {`slope`: 9, `flippers`: {`torque`: 1}},"
                                   "`theme`: {`bloom`: 2, `eye`: {`above`: 400}},",
                            ", {`type`: `bumper`, `at`: [200, 200], `look`: {`label`: `A`}}"));
    assert_no_warning(TABLE(MASK FLOOR("{`circle`: 9}"), ", {`type`: `lamp`, `at`: [80, 90]}"));
    assert_no_warning(TABLE(PIXELS, ""));
}

TEST(words_that_would_be_garbled_or_cut_are_warned_of)
{
    assert_one_warning(TABLE("`name`: `Ночной`,", ""), "no glyph for `Н` (U+041D)");
    assert_one_warning(TABLE(FLOOR("{`text`: `夜`}"), ""), "U+591C");
    assert_one_warning(TABLE("", ", {`type`: `lamp`, `at`: [99, 200], `label`: `Ж`}"), "U+0416");
    assert_one_warning(TABLE("`rules`: {`card`: {`title`: `A`, `text`: `Ж`}},", ""), "U+0416");
    assert_one_warning(TABLE(SAYS("GROß"), ""), "the segment display has no glyph for `ß`");
    assert_one_warning(
        TABLE(MODERN SAYS("THIS MESSAGE IS A GOOD DEAL LONGER THAN ANY DISPLAY HAS ROOM FOR"), ""),
        "only the first 63 bytes");
    assert_no_warning(TABLE(MODERN SAYS("GROß") "`id`: `ночь`, `comment`: `夜`,", ""));
    assert_no_warning(TABLE(SAYS("CAFE\\u0301?") "`name`: `Noe\\u0308l`,", ""));
}

TEST(a_letter_and_a_combining_accent_are_drawn_as_the_accented_letter)
{
    const char *decomposed =
        "Cafe\u0301 Noe\u0308l Z\u030cs\u0327A\u030a e\u030ce\u0306 O\u0308O\u030b";
    const char *composed = "Café Noël ŽşÅ ěĕ ÖŐ";
    Lettering lettering = {FACE_BOLD, 10};
    assert_near(font_width(decomposed, lettering), font_width(composed, lettering), 0);
    while (*composed) {
        assert_int_equal(next_letter(&decomposed), next_letter(&composed));
    }
    assert_string_equal(decomposed, "");

    const char *no_such_letter = "q\u0301";
    assert_int_equal(next_letter(&no_such_letter), 'q');
    assert_int_equal(next_letter(&no_such_letter), 0x301);
}

/* Each part must be where it is on a table of the main field's size, moved to that field. */
static void assert_fills(const char *json, const char *plain_json, Vec2 corner)
{
    Table *table = table_from_text(json);
    Table *plain = table_from_text(plain_json);
    assert_int_equal(table->elements.count, plain->elements.count);
    for (int i = 0; i < table->elements.count; i++) {
        const Element *moved = &table->elements.items[i];
        const Element *usual = &plain->elements.items[i];
        bool drawn = usual->path.count > 0;
        Box box = drawn ? moved->path.bounds : box_around(moved->at, 0);
        Box expected = drawn ? usual->path.bounds : box_around(usual->at, 0);
        assert_near(vec_distance(box.min, vec_add(expected.min, corner)), 0, 0.02);
        assert_near(vec_distance(box.max, vec_add(expected.max, corner)), 0, 0.02);
    }
    table_free(table);
    table_free(plain);
}

TEST(assemblies_fill_the_main_field)
{
    const char *plain_1 = FIELDS(1, "[160, 288]", "", ASSEMBLIES);
    const char *plain_2 = FIELDS(2, "[160, 288]", "", ASSEMBLIES);
    assert_fills(FIELDS(1, "[160, 432]", MAIN_ABOVE, ASSEMBLIES), plain_1, vec(0, 0));
    assert_fills(FIELDS(1, "[320, 288]", MAIN_LEFT, ASSEMBLIES), plain_1, vec(0, 0));
    assert_fills(FIELDS(2, "[160, 432]", MAIN_BELOW, ASSEMBLIES), plain_2, vec(0, 144));
    assert_fills(FIELDS(2, "[320, 288]", MAIN_RIGHT, ASSEMBLIES), plain_2, vec(160, 0));
}

static void assert_same_play(const char *json, const char *other_json)
{
    Table *table = table_from_text(json);
    Table *other = table_from_text(other_json);
    assert_int_equal(table->names->play_hash, other->names->play_hash);
    table_free(table);
    table_free(other);
}

TEST(a_format_1_table_whose_assemblies_were_in_the_main_field_keeps_its_play_hash)
{
#define OWN_PLACE "{`type`: `lower_playfield`, `y`: 256}, {`type`: `plunger`, `at`: [152, 270]}"
    assert_same_play(FIELDS(1, "[160, 432]", MAIN_BELOW, ASSEMBLIES),
                     FIELDS(1, "[160, 432]", "", ASSEMBLIES));
    assert_same_play(FIELDS(1, "[160, 432]", MAIN_ABOVE, OWN_PLACE),
                     FIELDS(1, "[160, 432]", "", OWN_PLACE));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_key_that_has_no_effect_is_warned_of),
        cmocka_unit_test(the_same_keys_are_not_warned_of_where_they_work),
        cmocka_unit_test(words_that_would_be_garbled_or_cut_are_warned_of),
        cmocka_unit_test(a_letter_and_a_combining_accent_are_drawn_as_the_accented_letter),
        cmocka_unit_test(assemblies_fill_the_main_field),
        cmocka_unit_test(
            a_format_1_table_whose_assemblies_were_in_the_main_field_keeps_its_play_hash),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
