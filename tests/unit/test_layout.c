/* Where the table and the panels go, and the turn of the picture. */
#include "load/table.h"
#include "stage/camera.h"
#include "support/check.h"
#include "support/screens.h"
#include "support/turn_trials.h"
#include "video/panels/layout.h"
#include "video/screen/turn.h"

static int area_of(Rect rect) { return rect_empty(rect) ? 0 : rect.width * rect.height; }

static void for_every_layout(void (*check)(const Table *, Rect, bool, const Layout *))
{
    Table *table;
    for (int i = 0; (table = playable_table(i)); i++) {
        for (int view = 0; view < 2 * SCREEN_SHAPES; view++) {
            OutlaneViewOptions options = screen_shape(view / 2);
            Rect screen = {0, 0, upright_width(options), upright_height(options)};
            Layout layout = layout_plan(table, screen.width, screen.height, view % 2);
            check(table, screen, view % 2, &layout);
        }
        table_free(table);
    }
}

static void check_apart(const Table *table, Rect screen, bool whole, const Layout *layout)
{
    (void)table;
    (void)whole;
    assert_int_equal(area_of(rect_overlap(layout->field, screen)), area_of(layout->field));
    for (int i = 0; i < PANE_COUNT; i++) {
        Rect pane = layout->panes[i];
        assert_int_equal(area_of(rect_overlap(pane, screen)), area_of(pane));
        assert_int_equal(area_of(rect_overlap(pane, layout->field)), 0);
        for (int j = 0; j < i; j++) {
            assert_int_equal(area_of(rect_overlap(pane, layout->panes[j])), 0);
        }
    }
    if (layout->arrangement != ARRANGE_OVERLAY) {
        assert_true(layout->panes[PANE_DISPLAY].width >= 96 + 2 * layout->bezel);
        assert_true(layout->panes[PANE_DISPLAY].height >= 32 + 2 * layout->bezel);
        assert_true(area_of(layout->panes[PANE_GOAL]) >= 90 * 36);
    }
}

TEST(every_screen_has_a_score_and_a_goal_and_nothing_overlaps) { for_every_layout(check_apart); }

static void check_filled(const Table *table, Rect screen, bool whole, const Layout *layout)
{
    int used = area_of(layout->field);
    for (int i = 0; i < PANE_COUNT; i++) {
        used += area_of(layout->panes[i]);
    }
    if (table->model != MODEL_MASK) {
        /* Turned, the smaller screens have too little room beside a whole table for any panel. */
        bool margins = whole && screen.width <= 480 && screen.height > screen.width;
        assert_between(100.0 * used / area_of(screen), margins ? 65 : 82, 100);
        assert_between(100.0 * area_of(layout->field) / area_of(screen), whole ? 30 : 45, 100);
        float shown = (float)layout->field.height / layout->scale;
        assert_between(shown, (whole ? table->size.y : camera_rig(table).span) - 2,
                       table->size.y + 2);
        assert_near((float)layout->field.width / layout->scale, table->size.x, 2);
    }
}

TEST(the_table_is_large_and_little_space_is_unused) { for_every_layout(check_filled); }

static void check_cabinet(const Table *table, Rect screen, bool whole, const Layout *layout)
{
    (void)whole;
    if (screen.height == 1920 && table->model != MODEL_MASK) {
        assert_near((float)layout->field.height / layout->scale, table->size.y, 1);
        assert_between(100.0 * area_of(layout->field) / area_of(screen), 88, 100);
    }
}

TEST(the_whole_table_fills_a_cabinet) { for_every_layout(check_cabinet); }

static void check_whole_scale(const Table *table, Rect screen, bool whole, const Layout *layout)
{
    if (table->model != MODEL_MASK) {
        return;
    }
    Box main = camera_field(table, 0);
    int columns = roundi(main.max.x - main.min.x);
    int rows = whole ? roundi(main.max.y - main.min.y) : FEWEST_PIXEL_ROWS;
    int scale = maxi(mini(screen.width / columns, screen.height / rows), 1);
    assert_true(layout->scale == (float)scale);
    assert_int_equal(layout->field.width, columns * scale);
    assert_true(layout->field.height >= mini(rows * scale, screen.height));
}

TEST(pixel_art_takes_the_largest_whole_scale_that_fits) { for_every_layout(check_whole_scale); }

TEST(ninety_degrees_is_clockwise)
{
    uint16_t upright[] = {1, 2, 3, 4, 5, 6};
    uint16_t turned[6];
    Surface from = {upright, 3, 2, 3};
    turn_area((Surface){turned, 2, 3, 2}, from, surface_rect(from), 90);
    assert_memory_equal(turned, ((uint16_t[]){4, 1, 5, 2, 6, 3}), sizeof turned);
    turn_area((Surface){turned, 2, 3, 2}, from, surface_rect(from), 270);
    assert_memory_equal(turned, ((uint16_t[]){3, 6, 2, 5, 1, 4}), sizeof turned);
}

TEST(the_fast_turn_equals_the_plain_one) { assert_int_equal(turn_disagreements(500), 0); }

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_screen_has_a_score_and_a_goal_and_nothing_overlaps),
        cmocka_unit_test(the_table_is_large_and_little_space_is_unused),
        cmocka_unit_test(the_whole_table_fills_a_cabinet),
        cmocka_unit_test(pixel_art_takes_the_largest_whole_scale_that_fits),
        cmocka_unit_test(ninety_degrees_is_clockwise),
        cmocka_unit_test(the_fast_turn_equals_the_plain_one),
    };
    return cmocka_run_group_tests_name("layout", tests, NULL, NULL);
}
