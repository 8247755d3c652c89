/* Which tables with one id, or none, share their scores and progress, and which do not. */
#include <string.h>

#include "support/check.h"
#include "support/library_rig.h"
#include "support/stored.h"
#include "support/tables.h"

#define DRAGON "`id`: `x`, `name`: `Dragon`,"
#define CASTLE "`id`: `x`, `name`: `Castle`,"

/* Each look is from a fresh core, so it has only the files to go by. */
static uint64_t best_of(int place)
{
    library_rig_open(place);
    assert_int_equal(frontend_status().phase, STATUS_ATTRACT);
    return frontend_status().best;
}

static uint64_t play_on(int place)
{
    library_rig_open(place);
    return library_rig_play();
}

static uint64_t best_of_content(const char *file, const char *heading)
{
    library_write_quick(&library_rig.home, file, heading, 500);
    frontend_load_file(scratch_path(&library_rig.home, file).text);
    return frontend_status().best;
}

TEST(a_twin_that_is_added_later_neither_sees_nor_takes_the_scores)
{
    static const char *const pairs[][2] = {
        {DRAGON, CASTLE}, {DRAGON, DRAGON}, {"`name`: `Mine`,", "`name`: `Mine`,"}, {"", ""}};
    for (int i = 0; i < COUNT_OF(pairs); i++) {
        library_rig_begin();
        library_rig_add("m.pinball", pairs[i][0], 500);
        uint64_t first = play_on(0);
        library_rig_add("a.pinball", pairs[i][1], 500);
        assert_int_equal(best_of(0), 0);
        frontend_start_game();
        frontend_hold(OUTLANE_B, 50);
        frontend_run(10);
        uint64_t second = frontend_finish_game();
        assert_true(second > 0 && second != first);
        assert_int_equal(best_of(1), first);
        assert_int_equal(best_of(0), second);
        library_rig_remove("m.pinball");
        assert_int_equal(best_of(0), second);
    }
}

TEST(twins_keep_their_goals_apart)
{
    size_t size = 0;
    char text[4000];
    char *quick = file_read(QUICK_TABLE, &size);
    text_format(text, sizeof text, "%.*s, \"goals\": {\"spin\": %s}}}",
                (int)(strstr(quick, "false}") + 5 - quick), quick,
                "{\"title\": \"Spin\", \"text\": \"Spin it\", \"on\": \"spinner\"}");
    free(quick);
    library_rig_begin();
    scratch_write(&library_rig.tables, "a.pinball", text, strlen(text));
    scratch_write(&library_rig.tables, "b.pinball", text, strlen(text));
    play_on(1);
    library_rig_open(0);
    assert_int_equal(frontend_status().goals_done, 0);
    library_rig_open(1);
    assert_int_equal(frontend_status().goals_done, 1);
}

TEST(an_edit_a_new_title_and_a_new_file_name_keep_the_scores)
{
    library_rig_begin();
    library_rig_add("a.pinball", DRAGON, 500);
    uint64_t score = play_on(0);
    library_rig_add("a.pinball", CASTLE, 510);
    assert_int_equal(best_of(0), score);
    library_rig_remove("a.pinball");
    library_rig_add("b.pinball", "`id`: `x`, `name`: `Third`,", 500);
    assert_int_equal(best_of(0), score);
    library_rig_play();
    library_rig_add("a.pinball", DRAGON, 500);
    assert_int_equal(best_of(0), 0);
    assert_int_equal(best_of(1), score);
}

TEST(a_new_version_beside_the_old_shares_its_scores)
{
    library_rig_begin();
    library_rig_add("dragon.pinball", DRAGON, 500);
    uint64_t score = play_on(0);
    library_rig_add("dragon2.pinball", DRAGON "`version`: 2,", 500);
    assert_int_equal(best_of(1), score);
    library_rig_play();
    assert_int_equal(best_of(0), score);
}

TEST(a_table_with_no_id_keeps_its_scores_through_an_edit_but_leaves_them_to_no_other)
{
    library_rig_begin();
    library_rig_add("a.pinball", "", 500);
    uint64_t score = play_on(0);
    library_rig_add("a.pinball", "", 510);
    assert_int_equal(best_of(0), score);
    library_rig_remove("a.pinball");
    library_rig_add("b.pinball", "", 500);
    assert_int_equal(best_of(0), 0);
}

TEST(a_copy_of_a_built_in_table_under_a_new_name_is_another_table)
{
    char heading[128];
    Table *shipped = table_from_shipped(0);
    library_rig_begin();
    text_format(heading, sizeof heading, "`id`: `%s`, `name`: `My Copy`,", shipped->id);
    library_rig_add("copy.pinball", heading, 500);
    play_on(0);
    frontend_load_shipped(0);
    assert_int_equal(frontend_status().best, 0);

    text_format(heading, sizeof heading, "`id`: `%s`, `name`: `%s`,", shipped->id, shipped->name);
    best_of_content("older-release.pinball", heading);
    uint64_t score = library_rig_play();
    frontend_load_shipped(0);
    assert_int_equal(frontend_status().best, score);
    table_free(shipped);
}

TEST(content_is_told_from_a_twin_beside_it_or_in_the_library)
{
    library_rig_begin();
    best_of_content("dragon.pinball", DRAGON);
    uint64_t score = library_rig_play();
    assert_int_equal(best_of_content("castle.pinball", CASTLE), 0);
    assert_int_equal(best_of_content("dragon-edited.pinball", DRAGON), score);
    library_rig_add("castle.pinball", CASTLE, 500);
    library_rig_add("dragon.pinball", DRAGON, 500);
    assert_int_equal(best_of(0), 0);
    assert_int_equal(best_of(1), score);
}

TEST(release_1s_scores_are_found_in_the_library)
{
    size_t size = 0;
    library_rig_begin();
    char *bytes = file_read("tests/fixtures/version-1.srm", &size);
    scratch_write(&library_rig.home, SCORE_FILE, bytes, size);
    ScoreList old = stored_in_image(bytes, size, "tests/fixtures/version-1.pinball");
    free(bytes);
    bytes = file_read("tests/fixtures/version-1.pinball", &size);
    scratch_write(&library_rig.tables, "renamed.pinball", bytes, size);
    free(bytes);
    assert_true(old.count > 0);
    assert_int_equal(best_of(0), old.entries[0].points);
}

TEST(a_twins_state_returns_to_it_and_to_no_other)
{
    static uint8_t state[OUTLANE_STATE_SIZE];
    library_rig_begin();
    library_rig_add("a.pinball", DRAGON, 500);
    library_rig_add("b.pinball", DRAGON, 500);
    play_on(0);
    library_rig_open(1);
    frontend_save(state);
    library_rig_open(0);
    frontend_restore(state);
    assert_int_equal(frontend_status().best, 0);

    library_rig_remove("b.pinball");
    library_rig_add("a.pinball", DRAGON, 510);
    frontend_load_nothing();
    assert_false(retro_unserialize(state, sizeof state));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_twin_that_is_added_later_neither_sees_nor_takes_the_scores),
        cmocka_unit_test(twins_keep_their_goals_apart),
        cmocka_unit_test(an_edit_a_new_title_and_a_new_file_name_keep_the_scores),
        cmocka_unit_test(a_new_version_beside_the_old_shares_its_scores),
        cmocka_unit_test(
            a_table_with_no_id_keeps_its_scores_through_an_edit_but_leaves_them_to_no_other),
        cmocka_unit_test(a_copy_of_a_built_in_table_under_a_new_name_is_another_table),
        cmocka_unit_test(content_is_told_from_a_twin_beside_it_or_in_the_library),
        cmocka_unit_test(release_1s_scores_are_found_in_the_library),
        cmocka_unit_test(a_twins_state_returns_to_it_and_to_no_other),
    };
    return cmocka_run_group_tests(tests, NULL, library_rig_end);
}
