/* The user's tables in the list: finding, opening, errors, and states as the library changes. */
#define _POSIX_C_SOURCE 200809L

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "engine/engine.h"
#include "shell/list_page.h"
#include "support/check.h"
#include "support/library_rig.h"
#include "support/tables.h"

static uint8_t state[OUTLANE_STATE_SIZE], other[OUTLANE_STATE_SIZE];

/* Tables are told apart by their height. */
static int open_height(void)
{
    return frontend_status().phase == STATUS_LIST ? 0 : roundi(frontend_status().size.y);
}

static int height_of_chosen(void)
{
    frontend_run(1);
    assert_int_equal(frontend_status().phase, STATUS_LIST);
    frontend_tap(OUTLANE_B);
    return open_height();
}

static void add_numbered(int count)
{
    for (int i = 0; i < count; i++) {
        char file[32];
        char heading[32];
        text_format(file, sizeof file, "t%03d.pinball", i);
        text_format(heading, sizeof heading, "`id`: `t%d`,", i);
        library_rig_add(file, heading, 500 + i);
    }
}

static void add_broken(const char *file)
{
    library_rig_add(file, "`name`: `Broken`,\n`modle`: `classic`,", 500);
}

TEST(tables_follow_the_built_in_ones_in_order_and_other_files_are_left_out)
{
    library_rig_begin();
    mkdir(scratch_path(&library_rig.tables, "more").text, 0700);
    library_rig_add("Zed.PINBALL", "", 503);
    library_rig_add("more/inside.pinball", "", 502);
    library_rig_add("alpha.pinball", "", 501);
    library_rig_add("._alpha.pinball", "", 600);
    library_rig_add("notes.json", "", 600);
    for (int through_vfs = 0; through_vfs < 2; through_vfs++) {
        frontend.vfs.folder = through_vfs ? library_rig.home.path : NULL;
        frontend.save_directory = NULL;
        frontend.system_directory = through_vfs ? FRONTEND_VFS_ROOT : library_rig.home.path;
        for (int place = 0; place < 3; place++) {
            library_rig_open(place);
            assert_int_equal(open_height(), 501 + place);
        }
        frontend_load_nothing();
        frontend_run(1);
        frontend_tap(OUTLANE_UP);
        assert_int_equal(height_of_chosen(), 503);
    }
}

TEST(a_shipped_tables_file_is_not_listed_beside_the_built_in_one)
{
    for (int i = 0; i < embedded_tables_count; i++) {
        char path[128];
        size_t size;
        text_format(path, sizeof path, "tables/%s", embedded_tables[i].name);
        char *text = file_read(path, &size);
        OutlaneOptions options = outlane_default_options();
        Outlane *outlane = outlane_create(embedded_tables, embedded_tables_count, &options);
        require(outlane && outlane_open(outlane, (OutlaneFile){path, text, size}));
        assert_int_equal(engine_list_count(outlane), embedded_tables_count);
        outlane_destroy(outlane);
        free(text);
    }
}

TEST(each_of_200_tables_can_be_reached_in_seconds)
{
    library_rig_begin();
    add_numbered(200);
    frontend_load_nothing();
    frontend_run(1);
    frontend_hold(OUTLANE_Y, 3 * OUTLANE_FRAME_RATE);
    assert_int_equal(height_of_chosen(), 699);
    library_rig_use_menu(MENU_TABLES);
    frontend_run(1);
    frontend_tap(OUTLANE_X);
    frontend_tap(OUTLANE_L);
    assert_int_equal(height_of_chosen(), 699 - LIST_PAGE_ROWS - 1);
}

static void touch(float x, float y, float slide)
{
    frontend.touch_count = 1;
    for (int frame = 0; frame < 6; frame++) {
        float down = y + slide * (float)frame / 6;
        frontend.touches[0] =
            (OutlaneTouch){(int16_t)((x - 0.5f) * 65534), (int16_t)((down - 0.5f) * 65534)};
        frontend_run(1);
    }
    frontend.touch_count = 0;
    frontend_run(2);
}

TEST(a_finger_scrolls_by_the_bar_and_by_swipes)
{
    library_rig_begin();
    add_numbered(200);
    frontend_option("outlane_resolution", "320x240");
    frontend_load_nothing();
    touch(0.44f, 0.9f, 0);
    touch(0.2f, 0.3f, 0.5f);
    touch(0.2f, 0.3f, 0.5f);
    touch(0.2f, 0.8f, -0.5f);
    touch(0.7f, 0.5f, 0);
    assert_int_equal(open_height(), 699 - LIST_PAGE_ROWS);
}

TEST(a_broken_file_shows_its_error_and_the_rest_still_open)
{
    library_rig_begin();
    add_broken("a.pinball");
    library_rig_add("b.pinball", "", 502);
    mkdir(scratch_path(&library_rig.tables, "c.pinball").text, 0700);
    library_rig_open(0);
    assert_int_equal(frontend_status().phase, STATUS_ERROR);
    assert_non_null(strstr(frontend.message, "a.pinball:2:1: unknown key \"modle\""));
    frontend_tap(OUTLANE_B);
    frontend_tap(OUTLANE_DOWN);
    assert_int_equal(height_of_chosen(), 502);

    library_rig_open(2);
    assert_int_equal(frontend_status().phase, STATUS_ERROR);
    assert_non_null(strstr(frontend.message, "c.pinball:1:1: the file cannot be read"));
}

TEST(restart_reads_the_folder_and_the_open_file_again)
{
    library_rig_begin();
    add_broken("m.pinball");
    library_rig_open(0);
    library_rig_add("a.pinball", "", 501);
    library_rig_add("m.pinball", "", 502);
    retro_reset();
    assert_int_equal(open_height(), 502);
    library_rig_add("m.pinball", "", 503);
    retro_reset();
    assert_int_equal(open_height(), 503);
    library_rig_remove("m.pinball");
    retro_reset();
    library_rig_choose(0);
    assert_int_equal(height_of_chosen(), 501);
}

TEST(content_from_the_library_is_listed_once)
{
    library_rig_begin();
    add_numbered(2);
    frontend_load_file(scratch_path(&library_rig.tables, "t001.pinball").text);
    library_rig_use_menu(MENU_TABLES);
    frontend_tap(OUTLANE_DOWN);
    frontend_save(state);
    assert_int_equal(height_of_chosen(), 500);
    frontend_restore(state);
    frontend_tap(OUTLANE_DOWN);
    Table *first = table_from_shipped(0);
    assert_int_equal(height_of_chosen(), roundi(first->size.y));
    table_free(first);
}

TEST(a_state_finds_its_table_as_files_are_added_renamed_and_edited)
{
    library_rig_begin();
    add_numbered(3);
    library_rig_open(1);
    frontend_start_game();
    frontend_hold(OUTLANE_A, 10);
    uint64_t score = frontend_status().score;
    frontend_save(state);
    static const struct {
        const char *removed, *added, *heading;
        int height, opens;
    } changes[] = {{"t000.pinball", "z.pinball", "`id`: `new`,", 600, 501},
                   {"t001.pinball", "y.pinball", "`id`: `t1`,", 501, 501},
                   {"y.pinball", "t001.pinball", "`id`: `t1`,", 510, 510}};
    for (int i = 0; i < COUNT_OF(changes); i++) {
        library_rig_remove(changes[i].removed);
        library_rig_add(changes[i].added, changes[i].heading, changes[i].height);
        frontend_load_nothing();
        frontend_restore(state);
        assert_int_equal(open_height(), changes[i].opens);
        assert_true(score > 0 && frontend_status().score == score);
    }
}

TEST(a_state_whose_file_has_gone_is_refused_and_the_game_goes_on)
{
    library_rig_begin();
    add_numbered(2);
    library_rig_open(0);
    frontend_save(state);
    library_rig_remove("t000.pinball");
    library_rig_open(0);
    frontend_start_game();
    frontend_save(other);
    assert_false(retro_unserialize(state, sizeof state));
    frontend_save(state);
    assert_memory_equal(state, other, sizeof state);
    library_rig_play();
}

TEST(a_state_of_the_list_or_of_an_error_keeps_to_its_file)
{
    library_rig_begin();
    add_numbered(3);
    add_broken("u.pinball");
    frontend_load_nothing();
    library_rig_choose(2);
    frontend_save(state);
    library_rig_open(3);
    frontend_save(other);

    library_rig_add("a.pinball", "", 600);
    frontend_load_nothing();
    frontend_restore(other);
    assert_int_equal(frontend_status().phase, STATUS_ERROR);
    frontend_restore(state);
    assert_int_equal(height_of_chosen(), 502);
    library_rig_add("u.pinball", "", 601);
    frontend_restore(other);
    assert_int_equal(height_of_chosen(), 601);

    frontend.system_directory = NULL;
    frontend_load_nothing();
    frontend_restore(other);
    frontend_restore(state);
    assert_true(height_of_chosen() > 0);
}

TEST(rewinding_goes_back_through_two_tables_with_picture_and_sound)
{
    static uint8_t history[3][OUTLANE_STATE_SIZE];
    uint64_t hashes[3];
    library_rig_begin();
    add_numbered(2);
    frontend_option("outlane_resolution", "320x240");
    frontend_load_nothing();
    library_rig_choose(0);
    for (int i = 0; i < 3; i++) {
        frontend_tap(OUTLANE_B);
        frontend_save(history[i]);
        frontend.output = FRONTEND_VIDEO | FRONTEND_AUDIO;
        frontend_run(1);
        hashes[i] = frontend_frame_hash();
        frontend.output = 0;
        library_rig_use_menu(MENU_TABLES);
        frontend_tap(i == 0 ? OUTLANE_DOWN : OUTLANE_UP);
    }
    frontend.output = FRONTEND_VIDEO | FRONTEND_AUDIO;
    for (int i = 2; i >= 0; i--) {
        frontend_restore(history[i]);
        frontend_run(1);
        assert_int_equal(frontend_frame_hash(), hashes[i]);
    }
}

/* Leaves any table, goes round the end of the list and opens another. */
static void browse_as_peer(uint8_t last[OUTLANE_STATE_SIZE])
{
    if (frontend_status().phase == STATUS_ATTRACT) {
        library_rig_use_menu(MENU_TABLES);
    }
    frontend_run(1);
    frontend_tap(OUTLANE_Y);
    frontend_tap(OUTLANE_DOWN);
    frontend_tap(OUTLANE_DOWN);
    frontend_tap(OUTLANE_B);
    assert_int_equal(frontend_status().phase, STATUS_ATTRACT);
    frontend_save(last);
}

TEST(netplay_peers_with_different_libraries_stay_in_step)
{
    static uint8_t joined[OUTLANE_STATE_SIZE];
    enum { ON_THE_LIST, ON_A_TABLE, ON_AN_ERROR, PLACES };
    for (int place = 0; place < PLACES; place++) {
        library_rig_begin();
        add_numbered(12);
        add_broken("u.pinball");
        frontend_load_nothing();
        library_rig_choose(place == ON_AN_ERROR ? 12 : 11);
        frontend_tap(place == ON_THE_LIST ? 0 : OUTLANE_B);
        frontend.context = RETRO_SAVESTATE_CONTEXT_ROLLBACK_NETPLAY;
        frontend_save(joined);
        browse_as_peer(state);

        library_rig_begin();
        library_rig_add("mine.pinball", "`id`: `t11`,", 520);
        library_rig_add("theirs.pinball", "`id`: `t11`,", 511);
        frontend_load_nothing();
        frontend.context = RETRO_SAVESTATE_CONTEXT_ROLLBACK_NETPLAY;
        frontend_restore(joined);
        frontend_save(other);
        assert_memory_equal(joined, other, sizeof other);
        browse_as_peer(other);
        assert_memory_equal(state, other, sizeof state);
    }
}

TEST(run_aheads_second_instance_catches_up_with_a_file_that_restart_found)
{
    library_rig_begin();
    library_rig_add("new.pinball", "`id`: `new`,", 507);
    library_rig_open(0);
    frontend_save(state);
    library_rig_remove("new.pinball");
    frontend_load_nothing();
    library_rig_add("new.pinball", "`id`: `new`,", 507);
    frontend.context = RETRO_SAVESTATE_CONTEXT_RUNAHEAD_SAME_BINARY;
    frontend_restore(state);
    assert_int_equal(open_height(), 507);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tables_follow_the_built_in_ones_in_order_and_other_files_are_left_out),
        cmocka_unit_test(a_shipped_tables_file_is_not_listed_beside_the_built_in_one),
        cmocka_unit_test(each_of_200_tables_can_be_reached_in_seconds),
        cmocka_unit_test(a_finger_scrolls_by_the_bar_and_by_swipes),
        cmocka_unit_test(a_broken_file_shows_its_error_and_the_rest_still_open),
        cmocka_unit_test(restart_reads_the_folder_and_the_open_file_again),
        cmocka_unit_test(content_from_the_library_is_listed_once),
        cmocka_unit_test(a_state_finds_its_table_as_files_are_added_renamed_and_edited),
        cmocka_unit_test(a_state_whose_file_has_gone_is_refused_and_the_game_goes_on),
        cmocka_unit_test(a_state_of_the_list_or_of_an_error_keeps_to_its_file),
        cmocka_unit_test(rewinding_goes_back_through_two_tables_with_picture_and_sound),
        cmocka_unit_test(netplay_peers_with_different_libraries_stay_in_step),
        cmocka_unit_test(run_aheads_second_instance_catches_up_with_a_file_that_restart_found),
    };
    return cmocka_run_group_tests(tests, NULL, library_rig_end);
}
