/* Score reels step as real ones do, and their picture shows where they stand. */
#include <string.h>

#include "support/check.h"
#include "support/tables.h"
#include "video/display/reel_window.h"

#define WIDTH 138
#define HEIGHT 34

static const ReelSpec spec = {.digits = 4, .sound = NONE};
static GameState game;

/* Returns the clicks, which are one for each step. */
static int catch_up(Reels *reels, int64_t score)
{
    Events events = {0};
    game.scores[game.player] = score;
    for (int frame = 0; frame < FRAMES_PER_SECOND * 3 / 2; frame++) {
        reels_step(reels, &spec, &game, &events);
    }
    assert_true(reels->shown == score && reels->before == score);
    return events.count;
}

TEST(five_hundred_is_five_steps_of_one_drum_which_carries)
{
    Reels reels = {800, 800};
    Events events = {0};
    game.scores[0] = 1300;
    for (int step = 1; step <= 5; step++) {
        for (int frame = 0; frame < REEL_STEP_FRAMES; frame++) {
            reels_step(&reels, &spec, &game, &events);
        }
        assert_true(reels.shown == 800 + 100 * step && events.count == step);
    }
}

TEST(any_gain_takes_at_most_nine_steps_and_so_does_a_new_game)
{
    Random random = random_seeded(1);
    Reels reels = {0};
    for (int trial = 0; trial < 300; trial++) {
        assert_in_range(catch_up(&reels, reels.shown + 1 + random_below(&random, 2 << trial % 24)),
                        1, 9);
        if (trial % 5 == 0) {
            assert_in_range(catch_up(&reels, 0), 1, 9);
        }
    }
}

TEST(another_players_score_is_there_at_once)
{
    Reels reels = {500, 500};
    game.player = 1;
    assert_int_equal(catch_up(&reels, 70), 0);
    game.player = 0;
}

TEST(every_score_has_its_own_picture_whatever_was_shown_before)
{
    static const int64_t scores[] = {0,     1,      10,        9999,      10000, 10001,
                                     20001, 120001, 987654321, 987654322, 9999};
    static uint16_t kept[HEIGHT][WIDTH];
    static uint16_t fresh[COUNT_OF(scores)][HEIGHT][WIDTH];
    Table *table = table_from_file("tests/tables/quick.pinball");
    Skin skin;
    require(skin_create(&skin, table, 0.5f, false));
    ReelWindow *window = reel_window_create(&spec, &skin, WIDTH, HEIGHT);
    for (int i = 0; i < COUNT_OF(scores); i++) {
        Reels reels = {scores[i], scores[i]};
        ReelWindow *other = reel_window_create(&spec, &skin, WIDTH, HEIGHT);
        require(window && other);
        reel_window_draw(window, &reels, (Surface){kept[0], WIDTH, HEIGHT, WIDTH});
        reel_window_draw(other, &reels, (Surface){fresh[i][0], WIDTH, HEIGHT, WIDTH});
        assert_memory_equal(kept, fresh[i], sizeof kept);
        for (int earlier = 0; earlier < i; earlier++) {
            assert_int_equal(memcmp(kept, fresh[earlier], sizeof kept) == 0,
                             scores[earlier] == scores[i]);
        }
        reel_window_free(other);
    }
    reel_window_free(window);
    skin_free(&skin);
    table_free(table);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(five_hundred_is_five_steps_of_one_drum_which_carries),
        cmocka_unit_test(any_gain_takes_at_most_nine_steps_and_so_does_a_new_game),
        cmocka_unit_test(another_players_score_is_there_at_once),
        cmocka_unit_test(every_score_has_its_own_picture_whatever_was_shown_before),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
