/* Table files as people save them, their mistakes, and the loader's limits. */
#include <string.h>

#include "base/text.h"
#include "support/check.h"
#include "support/hostile.h"
#include "support/tables.h"

#define HEAD "{`format`: 1, `elements`: [{`type`: `cabinet`}, {`type`: `lower_playfield`},\n"
#define WITH(elements) HEAD elements "]}"

static const Element *element(const Table *table, const char *name)
{
    return &table->elements.items[table_element(table, name)];
}

static void assert_at(const Table *table, const char *name, float x, float y, float heading)
{
    assert_near(element(table, name)->at.x, x, 1e-3);
    assert_near(element(table, name)->at.y, y, 1e-3);
    assert_near(remainderf(element(table, name)->heading - heading, 360), 0, 1e-3);
}

TEST(a_mirror_reflects_place_heading_and_name)
{
    Table *table = table_from_text(WITH("{`type`: `target`, `name`: `far_left_leftover`, `at`: "
                                        "[100, 300], `heading`: 150, `mirror`: true}"));
    assert_at(table, "far_left_leftover", 100, 300, 150);
    assert_at(table, "far_right_leftover", 2 * table->mirror_x - 100, 300, 210);
    assert_int_equal(element(table, "right_flipper")->bat.side, SIDE_RIGHT);
    table_free(table);
}

TEST(repeats_make_rows_and_rings)
{
    Table *table =
        table_from_text(WITH("{`type`: `target`, `name`: `row_#`, `at`: [100, 300], `heading`: "
                             "180, `repeat`: {`count`: 3, `step`: [30, -5], `first`: 0}},"
                             "{`type`: `target`, `name`: `ring_#`, `at`: [200, 100], `heading`: 0, "
                             "`repeat`: {`count`: 4, `turn`: 90, `about`: [200, 150]}}"));
    assert_at(table, "row_2", 160, 290, 180);
    assert_at(table, "ring_2", 250, 150, 90);
    assert_at(table, "ring_4", 150, 150, 270);
    table_free(table);
}

TEST(groups_place_and_hand_down)
{
    Table *table = table_from_text(
        HEAD "{`type`: `use`, `group`: `pair`, `as`: `left`, `at`: [100, 200], `rotate`: 90, "
             "`material`: `wood`, `mirror`: true},"
             "{`type`: `post`, `name`: `wooden`, `at`: [200, 90], `material`: `wood`}], `groups`: "
             "{`pair`: ["
             "{`type`: `target`, `name`: `#_a`, `at`: [10, 0], `heading`: 10}, {`type`: `post`, "
             "`name`: `#_b`, `at`: [0, 40], `material`: `metal`}]}}");
    assert_at(table, "left_a", 100, 210, 100);
    assert_at(table, "right_a", 2 * table->mirror_x - 100, 210, 260);
    assert_int_equal(element(table, "right_a")->material, element(table, "wooden")->material);
    assert_int_not_equal(element(table, "right_b")->material, element(table, "wooden")->material);
    table_free(table);
}

TEST(text_keeps_line_breaks_but_no_other_control_character)
{
    Table *table = table_from_text(HEAD "], `name`: `a\\u001b[31mb\\n%s`}");
    assert_string_equal(table->name, "a [31mb\n%s");
    table_free(table);
}

TEST(the_manuals_examples_load_without_a_warning)
{
    char *page = file_read("docs/files.md", NULL);
    int examples = 0;
    for (const char *at = strstr(page, "```json"); at; at = strstr(at, "```json"), examples++) {
        at += strlen("```json");
        OutlaneDiagnostics diagnostics;
        table_free(table_load(at, (size_t)(strstr(at, "```") - at), &diagnostics));
        assert_string_equal(diagnostics.count > 0 ? diagnostics.items[0].message : "", "");
    }
    assert_int_equal(examples, 2);
    free(page);
}

TEST(the_shipped_tables_load_without_a_warning)
{
    for (int i = 0; i < embedded_tables_count; i++) {
        OutlaneDiagnostics diagnostics;
        table_free(table_load(embedded_tables[i].bytes, embedded_tables[i].size, &diagnostics));
        assert_string_equal(diagnostics.count > 0 ? diagnostics.items[0].message : "", "");
    }
}

TEST(a_mistake_is_given_its_line_column_and_cause)
{
    static const struct {
        const char *json;
        int line, column;
        const char *message;
    } mistakes[] = {
        {"", 1, 1, "the end of the file"},
        {"[1]", 1, 1, "expected an Outlane table"},
        {"PK\3\4", 1, 1, "unzip it"},
        {"{`format`: 3, `wings`: 1}", 1, 12, "newer Outlane"},
        {"{`format`: 1} x", 1, 15, "expected the end of the file"},
        {"{`format`: 1 /* x", 1, 14, "*/"},
        {"{'format': 1}", 1, 2, "another kind of quote"},
        {"{`name`: `\xc3\xa9\xc3\xa9` `format`: 1}", 1, 15, "expected , or the } for line 1"},
        {"{`name`: `C:\\dir`}", 1, 13, "backslash"},
        {"{`name`: `a\\u0000`}", 1, 12, "without \\u0000"},
        {"{`format`: NaN}", 1, 12, "found the bare word NaN"},
        {"{ball_2: 1}", 1, 2, "found the bare word ball_2"},
        {"{`name`: `\\ud800`}", 1, 11, "escape"},
        {"{`format`: 1,\r\n`name`: `a\n`}", 2, 9, "to end this text"},
        {"{`format`: 1, `elements`: [{`type`: `cabinet`}]}", 1, 27, "drain"},
        {WITH("{`type`: `post`, `at`: [1e999, 0]}"), 2, 25, "too large"},
        {WITH("{`type`: `post`, `at`: [9, 9], `radius`: 1,5}"), 2, 44, "not a comma"},
        {WITH("{`type`: `post`, `at`: [9, 9], `radius`: `1,5`}"), 2, 42, "without commas"},
        {WITH("{`type`: `post`, `at`: [9, 9], `AT`: [8, 8]}"), 2, 32, "duplicate key \"at\""},
        {WITH("{`type`: `post`, `at`: [9, 9], `raduis`: 3}"), 2, 32, "did you mean \"radius\""},
        {WITH("{`type`: `post`, `at`: [9, 9], `%s%n`: 3}"), 2, 32, "unknown key \"%s%n\""},
        {WITH("{`type`: `post`, `at`: [9, 9, 9]}"), 2, 24, "two numbers"},
        {WITH("{`type`: `lower_playfield`, `y`: 700, `Y`: 710}"), 2, 39, "duplicate key"},
        {WITH("{`type`: `post`}"), 2, 1, "expected \"at\" in this post"},
        {WITH("{`type`: `bumpr`, `at`: [9, 9]}"), 2, 10, "did you mean \"bumper\""},
        {WITH("{`type`: `light`}"), 2, 10, "docs/format.md lists each kind of element"},
        {WITH("{`at`: [9, 9]}"), 2, 1, "a \"type\" for this element, such as \"wall\""},
        {WITH("{`type`: `post`, `at`: [9, 9], `label`: `A`}"), 2, 32, "inside \"look\"?"},
        {WITH("{`type`: `post`, `at`: [9, 9], `material`: `steel`}"), 2, 44, "has metal, wood,"},
        {WITH("{`type`: `lamp`, `at`: [9, 9], `colour`: `red`}"), 2, 42, "as \"#rrggbb\""},
        {WITH("{`type`: `lower_playfield`, `inlane`: 27}"), 2, 1, "of at least 28,"},
        {WITH("{`type`: `lower_playfield`, `flipper_length`: 0}"), 2, 47, "\"flipper_length\""},
        {HEAD "], `width`: 500}", 2, 4, "display, effects, rules"},
        {HEAD "], `sound`: {`sounds`: {`a`: {`instrument`: `harpsichord`, `notes`: `C5`}}}}", 2, 45,
         ", ..."},
        {HEAD "], `art`: {`floor`: [{`circle`: [1, 2, 3]}]}}", 2, 33, "2 entries in \"circle\""},
        {HEAD "], `art`: {`floor`: [{`star`: [9, -1]}]}}", 2, 35, "in \"star\", but found -1"},
        {HEAD "], `art`: {`floor`: [{`scale`: `x`, `circle`: 1}]}}", 2, 32, "for \"scale\""},
        {HEAD "], `art`: {`floor`: [{`clip`: [1, `x`], `circle`: 1}]}}", 2, 35, "in \"clip\""},
        {HEAD "], `art`: {`floor`: [{`fill`: 5, `circle`: 1}]}}", 2, 31, "for \"fill\""},
        {HEAD "], `art`: {`floor`: [{`glow`: 5, `circle`: 1}]}}", 2, 31, "for \"glow\""},
        {HEAD "], `rules`: {`variables`: {`hits`: `x`}}}", 2, 36, "for \"hits\""},
        {WITH("{`type`: `post`, `at`: [9, 9], `look`: `red`}"), 2, 40, "a colour as \"#rrggbb\""},
        {HEAD "{`type`: `post`, `at`: [9, 9], `look`: `red`}], `colours`: {`red`: `#f00`}}", 2, 40,
         "write {\"colour\": \"red\"}"},
        {WITH("{`type`: `post`, `at`: [9, 9], `layer`: `attic`}"), 2, 41, "no element has that"},
        {WITH("{`type`: `use`, `group`: `pair`}"), 2, 26, "the table has none"},
        {WITH("{`type`: `gruop`}"), 2, 10, "did you mean \"group\""},
        {WITH("{`type`: `flipper`, `at`: [99, 99], `length`: 0}"), 2, 47, "\"length\""},
        {WITH("{`type`: `wall`, `path`: `M 0 0 L 5 x`}"), 2, 37, "expected a number"},
        {WITH("{`type`: `wall`, `path`: [`M 0 0`,\n `L 5 x`]}"), 3, 7, "expected a number"},
        {WITH("{`type`: `post`, `at`: [9, 9], `material`: `rubbr`}"), 2, 44,
         "did you mean \"rubber\""},
        {WITH("{`type`: `post`, `at`: [9, 9], `name`: `drain`}"), 2, 40, "already on line 1"},
        {WITH("{`type`: `post`, `at`: [9, 9], `name`: `p`, `mirror`: true}"), 2, 40,
         "its own name"},
        {WITH("{`type`: `lamp`, `at`: [9, 9], `colour`: `#12345`}"), 2, 42, "a colour"},
        {HEAD "], `colours`: {`a`: `b`, `b`: `#fff`}}", 2, 21, "before it is used"},
        {HEAD "{`type`: `use`, `group`: `g`}], `groups`: {`g`: [{`type`: `use`, `group`: `g`}]}}",
         2, 49, "use itself"},
    };
    for (int i = 0; i < COUNT_OF(mistakes); i++) {
        OutlaneDiagnostic error = table_error(mistakes[i].json);
        if (error.line != mistakes[i].line || error.column != mistakes[i].column ||
            !strstr(error.message, mistakes[i].message)) {
            check_fail("%s\ngave %d:%d: %s", mistakes[i].json, error.line, error.column,
                       error.message);
        }
    }
}

static OutlaneDiagnostics *diagnostics_of(const char *json)
{
    static OutlaneDiagnostics diagnostics;
    char *text = with_quotes(json);
    table_free(table_load(text, strlen(text), &diagnostics));
    free(text);
    return &diagnostics;
}

TEST(a_wrong_measurement_is_one_error_and_spoils_no_assembly)
{
    static const char *const tables[] = {
        HEAD "], `physics`: {`ball`: {`radius`: 2}}}",
        HEAD "], `physics`: {`ball`: {`radius`: `big`}}, `model`: `mask`}",
        HEAD "], `size`: [514, 42]}",
    };
    for (int i = 0; i < COUNT_OF(tables); i++) {
        const OutlaneDiagnostics *found = diagnostics_of(tables[i]);
        assert_int_equal(found->count, 1);
        assert_int_equal(found->items[0].line, 2);
    }
}

#define USING_NAMES(elements)                                                                      \
    "{`format`: 1, `elements`: [{`type`: `cabinet`},\n" elements ",\n"                             \
    "{`type`: `lamp`, `at`: [9, 9], `follows`: `left_sling`}], `rules`: {`always`: "               \
    "{`on`: `left_sling *_inlane`, `do`: `score 1`}}}"

TEST(names_that_a_mistake_left_undeclared_are_not_blamed_too)
{
    static const char *const tables[] = {
        USING_NAMES("{`type`: `lower_playfield`, `inlane`: 5}"),
        USING_NAMES("{`type`: `lower_playfield`, `spacing`: `wide`}"),
        USING_NAMES("{`type`: `lower_playfeld`}"),
        USING_NAMES("{`type`: `use`, `group`: `bottom`}"),
        USING_NAMES("{`type`: `group`, `at`: 1, `elements`: [{`type`: `lower_playfield`}]}"),
        USING_NAMES("{`type`: `post`, `name`: `right_sling`, `at`: [9, 9], `mirror`: `yes`}"),
        USING_NAMES("{`type`: `post`, `name`: `left sling`, `at`: [9, 9]}"),
        HEAD "], `colors`: {`ink`: `#000`},\n`theme`: {`floor`: `ink`}}",
        ("{`format`: 1, `elements`: [{`type`: `cabinet`, `look`: `ink`},\n"
         "{`type`: `lower_playfield`}], `theem`: {`looks`: {`ink`: {}}}}"),
    };
    for (int i = 0; i < COUNT_OF(tables); i++) {
        const OutlaneDiagnostics *found = diagnostics_of(tables[i]);
        if (found->errors != 1 || found->items[0].line != 2) {
            check_fail("%s\ngave %d errors", tables[i], found->errors);
        }
    }
}

TEST(a_mistake_that_costs_no_name_hides_none_in_the_rules)
{
    const char *json = USING_NAMES("{`type`: `group`, `elements`: [{`type`: `post`, `at`: 1}]}");
    assert_int_equal(diagnostics_of(json)->errors, 3);
}

TEST(a_part_gets_a_warning_only_if_it_is_wholly_off_the_table)
{
    const OutlaneDiagnostics *found =
        diagnostics_of(WITH("{`type`: `target`, `at`: [620, 300]},\n"
                            "{`type`: `wall`, `path`: `M0 -50 H99`},\n"
                            "{`type`: `post`, `at`: [-20, 300], `radius`: 40},"
                            "{`type`: `wall`, `path`: `M-50 200 L50 250`}"));
    assert_int_equal(found->errors, 0);
    assert_int_equal(found->count, 2);
    assert_string_equal(found->items[0].message,
                        "this target is off the table, which is 514 by 860");
    assert_int_equal(found->items[1].line, 3);
}

TEST(a_ramp_that_leaves_a_platform_without_its_layer_gets_a_warning)
{
    const char *const layers[] = {"", ", `layer`: `deck`"};
    for (int given = 0; given < 2; given++) {
        char json[512];
        text_format(
            json, sizeof json,
            HEAD
            "{`type`: `platform`, `name`: `deck`, `height`: 50, `path`: `M150 90 H350 V240 H150 "
            "Z`},"
            "{`type`: `ramp`, `heights`: [50, 40], `path`: `M250 230 V400`%s}], `model`: `modern`}",
            layers[given]);
        const OutlaneDiagnostics *found = diagnostics_of(json);
        assert_int_equal(found->errors, 0);
        assert_int_equal(found->count, 1 - given);
    }
}

TEST(mistakes_in_every_section_are_reported_together)
{
    char *text = with_quotes(HEAD "{`type`: `post`, `at`: 1, `repeat`: {`count`: 9}}],\n`rules`: "
                                  "{`ballz`: 1},\n`physics`: {`slope`: `steep`}}");
    OutlaneDiagnostics diagnostics;
    assert_null(table_load(text, strlen(text), &diagnostics));
    assert_int_equal(diagnostics.errors, 3);
    for (int i = 0; i < 3; i++) {
        assert_int_equal(diagnostics.items[i].line, i + 2);
    }
    free(text);
}

TEST(each_limit_is_named_when_it_is_passed)
{
    for (int i = 0; i < hostile_count; i++) {
        char *text = hostile_text(&hostile_tables[i]);
        OutlaneDiagnostic error = table_error(text);
        free(text);
        if (!strstr(error.message, hostile_tables[i].message)) {
            check_fail("many of %s gave: %s", hostile_tables[i].piece, error.message);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_mirror_reflects_place_heading_and_name),
        cmocka_unit_test(repeats_make_rows_and_rings),
        cmocka_unit_test(groups_place_and_hand_down),
        cmocka_unit_test(text_keeps_line_breaks_but_no_other_control_character),
        cmocka_unit_test(the_manuals_examples_load_without_a_warning),
        cmocka_unit_test(the_shipped_tables_load_without_a_warning),
        cmocka_unit_test(a_mistake_is_given_its_line_column_and_cause),
        cmocka_unit_test(a_wrong_measurement_is_one_error_and_spoils_no_assembly),
        cmocka_unit_test(names_that_a_mistake_left_undeclared_are_not_blamed_too),
        cmocka_unit_test(a_mistake_that_costs_no_name_hides_none_in_the_rules),
        cmocka_unit_test(a_part_gets_a_warning_only_if_it_is_wholly_off_the_table),
        cmocka_unit_test(a_ramp_that_leaves_a_platform_without_its_layer_gets_a_warning),
        cmocka_unit_test(mistakes_in_every_section_are_reported_together),
        cmocka_unit_test(each_limit_is_named_when_it_is_passed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
