/* Choosing a kind of game, playing it again, and turning the logbook's pages. */
#include <string.h>

#include "engine/engine.h"
#include "shell/logbook.h"
#include "support/check.h"
#include "support/pupil.h"
#include "support/tables.h"

static Pupil pupil;
static const ShellState *shell;
static const GameState *game;

static void open_table(void)
{
    static const char text[] =
        "{\"format\": 2, \"id\": \"choices\", \"elements\": [{\"type\": \"cabinet\"},"
        "{\"type\": \"lower_playfield\"}], \"rules\": {\"ball_save\": 0, \"match\": false,"
        "\"always\": [{\"on\": \"launch\", \"do\": \"score 100\"}],"
        "\"goals\": {\"go\": {\"title\": \"Go\", \"text\": \"Plunge.\", \"on\": \"launch\"}},"
        "\"collections\": {\"shells\": {\"title\": \"Shells\", \"of\": {\"a\": \"A\", \"b\": \"B\","
        "\"c\": \"C\", \"d\": \"D\", \"e\": \"E\", \"f\": \"F\", \"g\": \"G\", \"h\": \"H\","
        "\"i\": \"I\", \"j\": \"J\"}}}}}";
    pupil_open(&pupil, (OutlaneFile){"choices", text, strlen(text)}, NULL);
    shell = &pupil.state->shell;
    game = &pupil.state->machine.game;
}

static void sign_and_reach_the_story(void)
{
    pupil_hold(&pupil, 0, INITIALS_DEAF_FRAMES + 2);
    require(shell->page == PAGE_INITIALS);
    pupil_tap(&pupil, OUTLANE_START);
    assert_int_equal(shell->page, PAGE_RESULTS);
}

TEST(each_kind_starts_from_attract_mode_and_start_alone_is_the_standard_game)
{
    for (int kind = 0; kind < KIND_PRACTICE; kind++) {
        open_table();
        pupil_choose_game(&pupil, game_row_of((GameKind)kind));
        assert_int_equal(shell->page, PAGE_PLAYING);
        assert_int_equal(game->kind, kind);
    }
    open_table();
    pupil_hold(&pupil, OUTLANE_START, 1);
    assert_int_equal(shell->page, PAGE_PLAYING);
    assert_int_equal(game->kind, KIND_STANDARD);
}

TEST(one_press_after_the_story_plays_the_same_kind_again_and_attract_mode_forgets_it)
{
    for (int leaves = 0; leaves < 2; leaves++) {
        open_table();
        pupil_choose_game(&pupil, game_row_of(KIND_ONE_BALL));
        for (int tick = 0; shell->page == PAGE_PLAYING; tick++) {
            require(tick < 60000);
            pupil_hold(&pupil, tick % 40 == 39 ? OUTLANE_A : 0, 1);
        }
        sign_and_reach_the_story();
        pupil_hold(&pupil, 0, INITIALS_DEAF_FRAMES);
        pupil_tap(&pupil, leaves ? OUTLANE_A : 0);
        pupil_hold(&pupil, OUTLANE_START, 1);
        assert_int_equal(shell->page, PAGE_PLAYING);
        assert_int_equal(game->kind, leaves ? KIND_STANDARD : KIND_ONE_BALL);
    }
}

TEST(finishing_a_relaxed_game_keeps_its_score_on_its_own_list)
{
    open_table();
    pupil_choose_game(&pupil, game_row_of(KIND_RELAXED));
    pupil_hold(&pupil, 0, FRAMES_PER_SECOND);
    pupil_tap(&pupil, OUTLANE_A);
    pupil_hold(&pupil, 0, 2 * FRAMES_PER_SECOND);
    pupil_choose_item(&pupil, MENU_FINISH);
    sign_and_reach_the_story();
    assert_int_equal(pupil.state->other_scores.count, 1);
    assert_int_equal(pupil.state->scores.count, 0);
}

TEST(changing_to_another_game_asks_first_and_restart_keeps_the_kind)
{
    open_table();
    pupil_tap(&pupil, OUTLANE_START);
    for (int agrees = 0; agrees < 2; agrees++) {
        pupil_choose_item(&pupil, MENU_GAMES);
        pupil_tap(&pupil, OUTLANE_DOWN);
        pupil_tap(&pupil, OUTLANE_B);
        assert_int_equal(shell->page, PAGE_CONFIRM);
        pupil_tap(&pupil, agrees ? OUTLANE_DOWN : 0);
        pupil_tap(&pupil, OUTLANE_B);
        assert_int_equal(game->kind, agrees ? KIND_FIVE_BALLS : KIND_STANDARD);
    }
    uint32_t id = pupil.state->game_id;
    pupil_choose_item(&pupil, MENU_RESTART);
    pupil_tap(&pupil, OUTLANE_DOWN);
    pupil_tap(&pupil, OUTLANE_B);
    assert_int_not_equal(pupil.state->game_id, id);
    assert_int_equal(game->kind, KIND_FIVE_BALLS);
}

TEST(the_shoulders_turn_the_logbooks_tabs_and_the_d_pad_reaches_every_collectible)
{
    static const Page order[] = {PAGE_SCORES, PAGE_GOALS, PAGE_ALBUM, PAGE_RECORDS, PAGE_SCORES};
    open_table();
    pupil_choose_item(&pupil, MENU_SCORES);
    for (int i = 0; i < COUNT_OF(order); i++) {
        assert_int_equal(shell->page, order[i]);
        pupil_tap(&pupil, OUTLANE_R);
    }
    pupil_tap(&pupil, OUTLANE_RIGHT);
    pupil_tap(&pupil, OUTLANE_DOWN);
    assert_int_equal(shell->choice, ALBUM_COLUMNS);
    pupil_tap(&pupil, OUTLANE_RIGHT);
    assert_true(shell->page == PAGE_ALBUM && shell->choice == ALBUM_COLUMNS + 1);
    pupil_tap(&pupil, OUTLANE_RIGHT);
    assert_int_equal(shell->page, PAGE_RECORDS);
    pupil_tap(&pupil, OUTLANE_A);
    assert_int_equal(shell->page, PAGE_MENU);
}

/* Touches the middle of the place that was drawn for that tap, and lets go. */
static void tap_on(TapKind kind, int value)
{
    OutlanePicture picture = outlane_draw(pupil.outlane);
    const Hotspots *hotspots = screen_hotspots(pupil.outlane->caches.screen);
    int i = 0;
    while (hotspots->items[i].tap.kind != kind || hotspots->items[i].tap.value != value) {
        require(++i < hotspots->count);
    }
    Vec2 at = rect_middle(rect_moved(hotspots->items[i].area, hotspots->x, hotspots->y));
    OutlaneSamples samples = {.touch_count = 1};
    samples.touches[0].x = (int16_t)((2 * at.x / (float)picture.width - 1) * AXIS_RANGE);
    samples.touches[0].y = (int16_t)((2 * at.y / (float)picture.height - 1) * AXIS_RANGE);
    outlane_step(pupil.outlane, &samples);
    pupil_hold(&pupil, 0, 2);
}

TEST(a_finger_alone_reaches_the_album_and_starts_practice)
{
    open_table();
    tap_on(TAP_BUTTON, OUTLANE_SELECT);
    tap_on(TAP_CHOICE, MENU_SCORES);
    tap_on(TAP_MOVE, 2);
    tap_on(TAP_CHOICE, 9);
    assert_true(shell->page == PAGE_ALBUM && shell->choice == 9);
    tap_on(TAP_BUTTON, OUTLANE_A);
    tap_on(TAP_CHOICE, MENU_GAMES);
    tap_on(TAP_CHOICE, game_row_of(KIND_PRACTICE));
    tap_on(TAP_CHOICE, PRACTICE_ROW_SLOW);
    tap_on(TAP_MOVE, 1);
    tap_on(TAP_BUTTON, OUTLANE_B);
    assert_int_equal(shell->page, PAGE_PLAYING);
    assert_true(game->kind == KIND_PRACTICE && pupil.state->practice.plan.slow);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_kind_starts_from_attract_mode_and_start_alone_is_the_standard_game),
        cmocka_unit_test(
            one_press_after_the_story_plays_the_same_kind_again_and_attract_mode_forgets_it),
        cmocka_unit_test(finishing_a_relaxed_game_keeps_its_score_on_its_own_list),
        cmocka_unit_test(changing_to_another_game_asks_first_and_restart_keeps_the_kind),
        cmocka_unit_test(
            the_shoulders_turn_the_logbooks_tabs_and_the_d_pad_reaches_every_collectible),
        cmocka_unit_test(a_finger_alone_reaches_the_album_and_starts_practice),
    };
    int failed = cmocka_run_group_tests_name("game choice", tests, NULL, NULL);
    outlane_destroy(pupil.outlane);
    return failed;
}
