/* Short of memory, the player gets the right picture or a message with the game paused. */
#include "base/memory.h"
#include "format/limits.h"
#include "support/check.h"
#include "support/frontend.h"
#include "support/short_memory.h"
#include "support/tables.h"
#include "video/composite/brush.h"
#include "video/playfield/playfield.h"
#include "video/screen/shortage.h"
#include "video/text/faces.h"

/* One allocation fails for each chain of callers this long. tests/soak fails every one. */
#define CALLERS 8
#define QUICK "tests/tables/quick.pinball"
#define TALL_MASK                                                                                  \
    "{`format`:1,`model`:`mask`,`size`:[160,1024],"                                                \
    "`elements`:[{`type`:`cabinet`},{`type`:`lower_playfield`}]}"

static OutlaneFile every_part, pixels, recorded;

TEST(the_trial_table_has_every_kind_of_element)
{
    Table *table = table_from_file(every_part.name);
    uint64_t kinds = 0;
    for (int i = 0; i < table->elements.count; i++) {
        kinds |= (uint64_t)1 << table->elements.items[i].type;
    }
    assert_int_equal(kinds, ((uint64_t)1 << ELEMENT_TYPE_COUNT) - 1);
    table_free(table);
}

TEST(a_failed_load_says_so)
{
    fail_while_loading(every_part, CALLERS);
    fail_while_loading(pixels, CALLERS);
    fail_while_loading(recorded, CALLERS);
}

TEST(a_failed_first_picture_is_replaced_by_a_message)
{
    fail_in_first_picture(every_part, CALLERS);
    fail_in_first_picture(pixels, EVERY_ALLOCATION);
}

TEST(failed_sound_says_so_and_pauses)
{
    fail_in_first_sound(pixels, EVERY_ALLOCATION);
    fail_in_first_sound(recorded, CALLERS);
}

TEST(a_failed_change_of_size_keeps_the_last_and_pauses)
{
    fail_in_change_of_size(every_part, CALLERS);
    fail_in_change_of_size(pixels, CALLERS);
}

TEST(a_failed_change_of_camera_keeps_the_last_and_pauses)
{
    fail_in_change_of_camera(every_part, CALLERS);
    fail_in_change_of_camera(pixels, EVERY_ALLOCATION);
}

static void start_small_game(void)
{
    failing_limit(SIZE_MAX);
    frontend_init();
    frontend_option("outlane_resolution", "320x240");
    frontend_load_file(QUICK);
    frontend_start_game();
}

TEST(the_game_goes_on_at_the_old_size_and_the_next_choice_is_tried)
{
    start_small_game();
    failing_limit(12 * MEGABYTE);
    frontend_option("outlane_resolution", "1920x1080");
    frontend_run(2);
    assert_string_equal(frontend.message, "There is not enough memory for this picture at "
                                          "1920x1080. It stays as it was, at 320x240");
    frontend_tap(OUTLANE_B);
    frontend_await_phase(STATUS_PLAYING, 120);
    frontend_tap(OUTLANE_X);
    assert_int_equal(frontend.picture.width, 320);
    frontend_option("outlane_resolution", "480x320");
    frontend_run(2);
    assert_int_equal(frontend.picture.width, 480);
    assert_int_equal(frontend.geometry.base_width, 480);
    assert_int_equal(frontend_status().phase, STATUS_PLAYING);
    assert_int_equal(frontend.messages, 1);
}

TEST(with_no_picture_the_game_stays_paused_until_there_is_one)
{
    start_small_game();
    failing_limit(0);
    frontend_option("outlane_resolution", "640x480");
    for (int frame = 0; frame < 60; frame++) {
        frontend_tap(frame % 2 ? OUTLANE_B : OUTLANE_START);
        assert_int_equal(frontend_status().phase, STATUS_PAUSED);
        assert_int_equal(frontend.picture.width, SHORTAGE_WIDTH);
    }
    assert_int_equal(frontend.messages, 1);
    failing_limit(SIZE_MAX);
    frontend_option("outlane_resolution", "480x320");
    frontend_run(1);
    assert_int_equal(frontend.geometry.base_width, 480);
    frontend_tap(OUTLANE_B);
    frontend_await_phase(STATUS_PLAYING, 120);
}

TEST(a_hidden_camera_gives_up_its_memory_to_the_next)
{
    start_small_game();
    frontend_tap(OUTLANE_X);
    memory_take_peak();
    frontend_tap(OUTLANE_X);
    size_t with_all_three = memory_take_peak();
    uint64_t right = frontend_picture_hash();

    start_small_game();
    frontend_tap(OUTLANE_X);
    failing_limit(with_all_three - 1);
    frontend_tap(OUTLANE_X);
    assert_int_equal(frontend_picture_hash(), right);
    assert_int_equal(frontend.messages, 0);
}

TEST(a_netplay_peer_does_not_pause_alone)
{
    static uint8_t state[OUTLANE_STATE_SIZE];
    start_small_game();
    frontend.context = RETRO_SAVESTATE_CONTEXT_ROLLBACK_NETPLAY;
    frontend_save(state);
    failing_limit(0);
    frontend_option("outlane_resolution", "640x480");
    frontend_run(3);
    assert_int_equal(frontend.messages, 1);
    assert_int_equal(frontend_status().phase, STATUS_PLAYING);
}

/* stb_truetype would not check the result. */
TEST(no_glyph_needs_an_allocation_even_at_the_largest_size)
{
    static Faces faces;
    static uint8_t cover[2048 * 2048];
    failing_limit(SIZE_MAX);
    int allocations = failing_allocations();
    for (int face = 0; face < FACE_COUNT; face++) {
        for (const char *letter = "@%&WS8"; *letter; letter++) {
            Character character = faces_find(&faces, (Face)face, (uint32_t)*letter);
            Rect area = character_area(character, character_bounds(character), 1e6f);
            require(area.width * area.height <= (int)sizeof cover);
            character_draw(character, 1e6f, (Stencil){cover, area, area.width});
        }
    }
    assert_int_equal(failing_allocations(), allocations);
}

TEST(a_tall_mask_table_has_a_picture_at_1920x1080_in_little_memory)
{
    frontend_init();
    failing_limit(32 * MEGABYTE);
    frontend_option("outlane_resolution", "1920x1080");
    frontend_load_text(TALL_MASK);
    frontend_run(2);
    assert_int_equal(frontend.picture.width, 1920);
    assert_int_equal(frontend.messages, 0);
}

TEST(a_picture_that_is_baked_smaller_is_enlarged_in_place)
{
    static State state;
    const OutlaneViewOptions options = {0};
    const int left = -7;
    const int top = 5501;
    failing_limit(SIZE_MAX);
    Table *table = table_from_text(TALL_MASK);
    machine_init(&state.machine, table);
    Projection six = projection_flat(6);
    Playfield *large = playfield_bake_for_screen(table, &six, &options, 500, 400);
    Playfield *small = playfield_bake(table, 2, &options);
    Surface shown = surface_create(500, 400);
    Surface baked = surface_create(180, 2048);
    playfield_draw(large, &state, shown, left, top);
    playfield_draw(small, &state, baked, -3, 0);
    for (int y = 0; y < shown.height; y++) {
        for (int x = 0; x < shown.width; x++) {
            require(surface_row(shown, y)[x] ==
                    surface_row(baked, (top + y) / 3)[(left + x + 9) / 3]);
        }
    }
    surface_free(&shown);
    surface_free(&baked);
    playfield_free(large);
    playfield_free(small);
    table_free(table);
}

static OutlaneFile file_at(const char *path)
{
    OutlaneFile file = {path};
    file.bytes = file_read(path, &file.size);
    return file;
}

int main(void)
{
    every_part = file_at("tests/tables/every-part.pinball");
    pixels = file_at("tests/tables/pixels.pinball");
    recorded = file_at("tests/tables/recorded.pinball");
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_trial_table_has_every_kind_of_element),
        cmocka_unit_test(a_failed_load_says_so),
        cmocka_unit_test(a_failed_first_picture_is_replaced_by_a_message),
        cmocka_unit_test(failed_sound_says_so_and_pauses),
        cmocka_unit_test(a_failed_change_of_size_keeps_the_last_and_pauses),
        cmocka_unit_test(a_failed_change_of_camera_keeps_the_last_and_pauses),
        cmocka_unit_test(the_game_goes_on_at_the_old_size_and_the_next_choice_is_tried),
        cmocka_unit_test(with_no_picture_the_game_stays_paused_until_there_is_one),
        cmocka_unit_test(a_hidden_camera_gives_up_its_memory_to_the_next),
        cmocka_unit_test(a_netplay_peer_does_not_pause_alone),
        cmocka_unit_test(no_glyph_needs_an_allocation_even_at_the_largest_size),
        cmocka_unit_test(a_tall_mask_table_has_a_picture_at_1920x1080_in_little_memory),
        cmocka_unit_test(a_picture_that_is_baked_smaller_is_enlarged_in_place),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    frontend_close();
    return failed;
}
