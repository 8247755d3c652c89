/* Setting, inserting and removing values keeps the comments and layout round them. */
#include <stdio.h>
#include <string.h>

#include "edit/schema_walk.h"
#include "edit/values.h"
#include "support/check.h"
#include "support/editing.h"
#include "support/tables.h"

/* From steps such as "rules always 0". The keys last until the next call. */
static ValuePath path_of(const char *steps)
{
    static char words[100];
    ValuePath path = {0};
    text_copy(words, sizeof words, steps);
    for (char *word = strtok(words, " "); word; word = strtok(NULL, " ")) {
        path.steps[path.depth++] =
            (OutlanePathStep){text_is_digit(*word) ? NULL : word, *word - '0'};
    }
    return path;
}

typedef struct Case {
    const char *before, *path, *value, *after;
    int index;
} Case;

static void check_cases(const Case *cases, int count, bool inserting)
{
    for (const Case *test = cases; test < cases + count; test++) {
        Document *document = editable_text(test->before);
        ValuePath path = path_of(test->path);
        Change change = {0};
        if (inserting) {
            edit_insert(document, &path, test->index, test->value, &change);
        } else {
            edit_set(document, &path, test->value, &change);
        }
        assert_edited_text(document, &change, test->after);
        document_close(document);
    }
}

TEST(a_value_is_set_in_the_layout_of_its_neighbours)
{
    static const Case cases[] = {
        {"{`aa`: /* x */ 1 /* y */}", "aa", "2", "{`aa`: /* x */ 2 /* y */}"},
        {"{`aa`: 1}", "bb cc 0", "2", "{`aa`: 1, `bb`: {`cc`: [2]}}"},
        {"{}", "aa", "2", "{`aa`: 2}"},
        {"{\n  `aa`: 1 // x\n}", "bb", "2", "{\n  `aa`: 1, // x\n  `bb`: 2\n}"},
        {"{\n\t`aa`: 1,\n}", "bb", "2", "{\n\t`aa`: 1,\n\t`bb`: 2,\n}"},
        {"{`rules`: {`sets`: {`bank`: `drop_*`}}}", "rules sets bank lane_change", "true",
         "{`rules`: {`sets`: {`bank`: {`of`: `drop_*`, `lane_change`: true}}}}"},
    };
    check_cases(cases, COUNT_OF(cases), false);
}

TEST(a_value_is_removed_with_its_comma_but_no_comment)
{
    static const Case cases[] = {
        {"[1, 2, 3]", "0", NULL, "[2, 3]"},
        {"[1, 2, 3]", "1", NULL, "[1, 3]"},
        {"[1, 2, 3]", "2", NULL, "[1, 2]"},
        {"[1]", "0", NULL, "[]"},
        {"[1]", "4", NULL, "[1]"},
        {"[1 /* , */, 2]", "0", NULL, "[/* , */ 2]"},
        {"[\n 1, // x\n 2\n]", "1", NULL, "[\n 1 // x\n]"},
        {"[\n 1, // x\n 2\n]", "0", NULL, "[\n // x\n 2\n]"},
        {"[1, // x\n 2]", "1", NULL, "[1 // x\n ]"},
    };
    check_cases(cases, COUNT_OF(cases), false);
}

TEST(an_entry_is_inserted_anywhere_in_a_list)
{
    static const Case cases[] = {
        {"[1, 2]", "", "7", "[7, 1, 2]", 0},
        {"[1, 2]", "", "7", "[1, 7, 2]", 1},
        {"[\n 1, // x\n 2\n]", "", "7", "[\n 1, // x\n 7,\n 2\n]", 1},
        {"[\n 1\n]", "", "7", "[\n 7,\n 1\n]", 0},
        {"{`aa`: 1}", "aa", "7", "{`aa`: [1, 7]}", NONE},
        {"{`aa`: 1}", "aa", "7", "{`aa`: [7, 1]}", 0},
        {"{`aa`: 1}", "bb", "7", "{`aa`: 1, `bb`: [7]}", NONE},
        {"{\n `aa`: []\n}", "aa", "{}", "{\n `aa`: [\n   {}\n ]\n}", NONE},
    };
    check_cases(cases, COUNT_OF(cases), true);
}

TEST(what_would_break_the_text_is_refused)
{
    Document *document = editable_text("{`aa`: 1, `bb`: []}");
    Document *broken = editable_text("{`aa`: ");
    Change change = {0};
    ValuePath path = path_of("aa");
    edit_set(document, &path, "1 // x", &change);
    assert_refused(&change, "not a value");
    edit_set(document, &path, "1, 2", &change);
    assert_refused(&change, "not a value");
    edit_set(broken, &path, "1", &change);
    assert_refused(&change, "mistake");
    path = path_of("aa cc");
    edit_set(document, &path, "1", &change);
    assert_refused(&change, "not an object");
    path = path_of("bb 3");
    edit_set(document, &path, "1", &change);
    assert_refused(&change, "no entry 4");
    document_close(broken);
    document_close(document);
}

TEST(setting_and_removing_a_member_of_any_section_restores_the_bytes)
{
    for (int table = 0; table < editable_table_count(); table++) {
        Document *document = editable_table(table);
        for (const Node *section = document->root->first; section; section = section->next) {
            if (section->type != NODE_OBJECT) {
                continue;
            }
            ValuePath path = {{{section->key}, {"extra"}}, 2};
            Change change = {0};
            edit_set(document, &path, "[1, 2]", &change);
            Document *longer = edited(document, &change);
            assert_int_equal(document_find(longer, &path)->count, 2);
            edit_set(longer, &path, NULL, &change);
            assert_true(strcmp(document_after(longer, &change), document->text) == 0);
            change_free(&change);
            document_close(longer);
        }
        document_close(document);
    }
}

TEST(a_diagnostic_covers_the_key_value_or_word_at_fault)
{
    static const char *const cases[][2] = {
        {"`name`: `\xc3\xa9`, `sizz`: 1", "`sizz`"},
        {"`model`: `moden`", "`moden`"},
        {"`rules`: {`always`: [{`on`: `drain nothing`, `do`: `score 1`}]}", "nothing"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char text[300];
        text_format(
            text, sizeof text,
            "{`format`: 2, `elements`: [{`type`: `cabinet`}, {`type`: `lower_playfield`}],\n%s}",
            cases[i][0]);
        Document *document = editable_text(text);
        char *expected = with_quotes(cases[i][1]);
        Range range = document_problem_range(document, &document->diagnostics.items[0]);
        text_format(text, sizeof text, "%.*s", range.to - range.from, document->text + range.from);
        assert_string_equal(text, expected);
        assert_true(document->layout.part_count > 0);
        free(expected);
        document_close(document);
    }
}

static void list_name(void *list, const char *name, const char *space, const Element *element)
{
    (void)element;
    text_append(list, BUFSIZ, "%s:%s ", space, name);
}

TEST(names_come_with_what_they_name)
{
    char list[BUFSIZ] = "";
    Document *document = editable_starter();
    document_names(document, list_name, list);
    const char *const wanted[] = {"element:right_ramp ", "colour:sea ",     "set:waves ",
                                  "mode:sunset ",        "variable:bonus ", "material:rubber "};
    for (int i = 0; i < COUNT_OF(wanted); i++) {
        assert_non_null(strstr(list, wanted[i]));
    }
    document_close(document);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_value_is_set_in_the_layout_of_its_neighbours),
        cmocka_unit_test(a_value_is_removed_with_its_comma_but_no_comment),
        cmocka_unit_test(an_entry_is_inserted_anywhere_in_a_list),
        cmocka_unit_test(what_would_break_the_text_is_refused),
        cmocka_unit_test(setting_and_removing_a_member_of_any_section_restores_the_bytes),
        cmocka_unit_test(a_diagnostic_covers_the_key_value_or_word_at_fault),
        cmocka_unit_test(names_come_with_what_they_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
