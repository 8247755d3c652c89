/* What each entry of a rules card points at. */
#include "game/game.h"
#include "support/refusal.h"

#define TABLE_WITH(entry)                                                                          \
    "{`format`: 2, `elements`: [{`type`: `cabinet`}, {`type`: `lower_playfield`},"                 \
    "{`type`: `saucer`, `name`: `well`, `at`: [100, 200]},"                                        \
    "{`type`: `lamp`, `name`: `well_arrow`, `at`: [100, 260]},"                                    \
    "{`type`: `target`, `name`: `coal_1`, `at`: [220, 300]},"                                      \
    "{`type`: `target`, `name`: `coal_2`, `at`: [260, 300]},"                                      \
    "{`type`: `lamp`, `name`: `ember_1`, `at`: [220, 340]},"                                       \
    "{`type`: `lamp`, `name`: `ember_2`, `at`: [260, 340]},"                                       \
    "{`type`: `bumper`, `name`: `left_bell`, `at`: [350, 200]}],"                                  \
    "`rules`: {`shots`: {`well`: {}}, `variables`: {`tally`: 0},"                                  \
    "`sets`: {`fuel`: {`of`: `coal_*`, `lamps`: `ember_*`}},"                                      \
    "`modes`: {`rush`: {`rules`: [{`shoot`: `well`, `do`: `tally += 1`}]}},"                       \
    "`always`: [{`on`: `fuel`, `do`: `start rush`}], `card`: [{`title`: `ONE`, " entry "}]}}"

/* The names of the entry's parts, a bar, and those of its lamps. */
static void assert_points_at(const char *json, const char *expected)
{
    Table *table = table_from_text(json);
    CardEntry entry;
    require(game_card(table, 0, &entry));
    char names[256] = "";
    for (int i = 0; i < entry.parts.count; i++) {
        text_append(names, sizeof names, "%s ", table->elements.items[entry.parts.items[i]].name);
    }
    text_append(names, sizeof names, "|");
    for (int i = 0; i < entry.lamps.count; i++) {
        int lamp = table->lamps.items[entry.lamps.items[i]];
        text_append(names, sizeof names, " %s", table->elements.items[lamp].name);
    }
    table_free(table);
    assert_string_equal(names, expected);
}

TEST(an_entry_points_at_what_it_lists_and_at_nothing_that_its_words_name)
{
    assert_points_at(TABLE_WITH("`text`: `The well.`, `parts`: `left_bell ember_2`"),
                     "left_bell | ember_2");
    assert_points_at(TABLE_WITH("`text`: `A`, `parts`: [`coal_*`, `coal_1`]"), "coal_1 coal_2 |");
}

TEST(a_shot_a_set_and_a_mode_bring_their_switches_and_lamps)
{
    assert_points_at(TABLE_WITH("`text`: `A`, `parts`: `well`"), "well | well_arrow");
    assert_points_at(TABLE_WITH("`text`: `A`, `parts`: `fuel`"), "coal_1 coal_2 | ember_1 ember_2");
    assert_points_at(TABLE_WITH("`text`: `A`, `parts`: `rush`"), "well | well_arrow");
}

TEST(an_entry_that_lists_nothing_points_at_what_its_words_name_or_else_the_major_shots)
{
    assert_points_at(TABLE_WITH("`text`: `Ring the BELLS, then hit any coal.`"),
                     "coal_1 coal_2 left_bell |");
    assert_points_at(TABLE_WITH("`text`: `Be quick.`"), "well | well_arrow");
}

TEST(a_name_with_no_place_on_the_table_is_refused)
{
    assert_refused(TABLE_WITH("`text`: `A`, `parts`: `weel`"), "well");
    assert_refused(TABLE_WITH("`text`: `A`, `parts`: `tally`"), "tally");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_entry_points_at_what_it_lists_and_at_nothing_that_its_words_name),
        cmocka_unit_test(a_shot_a_set_and_a_mode_bring_their_switches_and_lamps),
        cmocka_unit_test(
            an_entry_that_lists_nothing_points_at_what_its_words_name_or_else_the_major_shots),
        cmocka_unit_test(a_name_with_no_place_on_the_table_is_refused),
    };
    return cmocka_run_group_tests_name("card parts", tests, NULL, NULL);
}
