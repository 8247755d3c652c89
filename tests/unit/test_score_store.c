/* Score lists and their stored image. */
#include <string.h>

#include "game/score_store.h"
#include "support/check.h"
#include "support/tables.h"

#define HALF_PAGE (OUTLANE_SCORE_PAGE_SIZE / 2)

static ScoreStore store, copy;
static uint8_t image[OUTLANE_SCORES_SIZE], again[OUTLANE_SCORES_SIZE];

static Score score_of(int64_t points, uint32_t game)
{
    return (Score){.points = points, .game = game, .initials = "---"};
}

static void fill_store(int tables)
{
    store = (ScoreStore){0};
    for (int table = 1; table <= tables; table++) {
        ScoreList list = {0};
        for (int i = 0; i < MAX_SCORES; i++) {
            scores_enter(&list, score_of(INT64_MAX - table - i, (uint32_t)i));
        }
        scores_name(&list, 1, "AB");
        assert_true(score_store_add(&store, (uint64_t)table, &list));
    }
    score_store_write(&store, image);
}

static OutlaneScores read_back(const uint8_t *bytes, size_t size)
{
    copy = (ScoreStore){0};
    OutlaneScores result = score_store_read(&copy, bytes, size);
    score_store_write(&copy, again);
    return result;
}

TEST(a_list_keeps_the_best_five_and_ties_go_to_the_earlier)
{
    ScoreList list = {0};
    const int64_t points[] = {30, 10, 50, 0, 30, 20, 60, 20};
    for (int i = 0; i < COUNT_OF(points); i++) {
        scores_enter(&list, score_of(points[i], (uint32_t)i));
    }
    const uint32_t games[] = {6, 2, 0, 4, 5};
    assert_int_equal(list.count, MAX_SCORES);
    for (int rank = 0; rank < MAX_SCORES; rank++) {
        assert_int_equal(list.entries[rank].game, games[rank]);
    }
}

TEST(a_game_played_again_keeps_one_entry_and_its_name)
{
    ScoreList list = {0};
    scores_enter(&list, score_of(100, 7));
    ScoreList unnamed = list;
    scores_name(&list, 0, "JO");
    assert_false(scores_merge(&list, &unnamed));
    assert_false(scores_enter(&list, score_of(90, 7)));
    assert_true(scores_merge(&unnamed, &list));
    assert_int_equal(unnamed.count, 1);
    assert_string_equal(unnamed.entries[0].initials, "JO ");
    assert_string_equal(unnamed.last_initials, "JO ");
}

TEST(a_full_store_survives_its_image_and_refuses_more)
{
    fill_store(MAX_STORED_TABLES);
    assert_int_equal(read_back(image, sizeof image), OUTLANE_SCORES_READ);
    assert_memory_equal(again, image, sizeof image);
    ScoreList list = score_store_get(&copy, 64);
    assert_true(list.count == MAX_SCORES && list.entries[0].points == INT64_MAX - 64);
    assert_false(score_store_add(&copy, MAX_STORED_TABLES + 1, &list));
}

TEST(any_one_damaged_byte_loses_nothing)
{
    static uint8_t damaged[OUTLANE_SCORES_SIZE];
    const size_t used = 512;
    fill_store(2);
    for (size_t i = 0; i < 2 * used; i++) {
        memcpy(damaged, image, sizeof image);
        damaged[i % used + i / used * HALF_PAGE] ^= (uint8_t)(1 + i % 255);
        assert_int_equal(read_back(damaged, sizeof damaged), OUTLANE_SCORES_READ);
        assert_true(memcmp(again, image, sizeof image) == 0);
    }
}

TEST(a_damaged_byte_in_a_header_or_a_later_page_loses_nothing)
{
    fill_store(TABLES_ON_A_PAGE + 1);
    for (size_t half = 0; half < 4; half++) {
        for (size_t i = 0; i < 13; i++) {
            size_t at = half * HALF_PAGE + (i < 12 ? i : SCORE_SLOT_SIZE + 20);
            image[at] ^= 0x41;
            assert_int_equal(read_back(image, sizeof image), OUTLANE_SCORES_READ);
            image[at] ^= 0x41;
            assert_true(memcmp(again, image, sizeof image) == 0);
        }
    }
}

TEST(a_missing_page_is_damage_whether_cut_off_or_zeroed)
{
    fill_store(TABLES_ON_A_PAGE + 1);
    assert_int_equal(read_back(image, OUTLANE_SCORE_PAGE_SIZE), OUTLANE_SCORES_DAMAGED);
    memset(image + OUTLANE_SCORE_PAGE_SIZE, 0, OUTLANE_SCORE_PAGE_SIZE);
    assert_int_equal(read_back(image, sizeof image), OUTLANE_SCORES_DAMAGED);
    assert_int_equal(copy.count, TABLES_ON_A_PAGE);
}

TEST(an_image_with_more_pages_than_there_is_room_for_says_so)
{
    fill_store(TABLES_ON_A_PAGE + 1);
    image[8] = image[HALF_PAGE + 8] = OUTLANE_SCORE_PAGES;
    assert_int_equal(read_back(image, sizeof image), OUTLANE_SCORES_CROWDED);
}

TEST(release_1s_image_is_written_again_byte_for_byte_until_it_needs_a_second_page)
{
    size_t size = 0;
    char *old = file_read("tests/fixtures/version-1.srm", &size);
    assert_int_equal(read_back((uint8_t *)old, size), OUTLANE_SCORES_READ);
    assert_memory_equal(again, old, OUTLANE_SCORE_PAGE_SIZE);
    free(old);
    fill_store(TABLES_ON_A_PAGE);
    assert_int_equal(image[4], 1);
    fill_store(TABLES_ON_A_PAGE + 1);
    assert_int_equal(image[4], 2);
}

TEST(a_cut_image_gives_what_is_left)
{
    fill_store(3);
    assert_int_equal(read_back(image, 3 * 128 + 5), OUTLANE_SCORES_DAMAGED);
    assert_int_equal(copy.count, 2);
}

TEST(a_newer_image_is_recognised_and_not_read)
{
    fill_store(1);
    image[4] = image[HALF_PAGE + 4] = 3;
    assert_int_equal(read_back(image, sizeof image), OUTLANE_SCORES_NEWER);
    assert_int_equal(copy.count, 0);
}

TEST(the_last_name_is_offered_on_another_table)
{
    fill_store(2);
    ScoreList list = {0};
    scores_enter(&list, score_of(5, 9));
    scores_name(&list, 0, "ZED");
    score_store_add(&store, 3, &list);
    assert_string_equal(score_store_get(&store, 1).last_initials, "ZED");
    assert_string_equal(score_store_get(&store, 4).last_initials, "ZED");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_list_keeps_the_best_five_and_ties_go_to_the_earlier),
        cmocka_unit_test(a_game_played_again_keeps_one_entry_and_its_name),
        cmocka_unit_test(a_full_store_survives_its_image_and_refuses_more),
        cmocka_unit_test(any_one_damaged_byte_loses_nothing),
        cmocka_unit_test(a_damaged_byte_in_a_header_or_a_later_page_loses_nothing),
        cmocka_unit_test(a_missing_page_is_damage_whether_cut_off_or_zeroed),
        cmocka_unit_test(an_image_with_more_pages_than_there_is_room_for_says_so),
        cmocka_unit_test(
            release_1s_image_is_written_again_byte_for_byte_until_it_needs_a_second_page),
        cmocka_unit_test(a_cut_image_gives_what_is_left),
        cmocka_unit_test(a_newer_image_is_recognised_and_not_read),
        cmocka_unit_test(the_last_name_is_offered_on_another_table),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
