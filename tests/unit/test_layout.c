/* Where the table and the panels go, and the turn of the picture. */
#include "base/maths.h"
#include "load/table.h"
#include "stage/camera.h"
#include "support/check.h"
#include "support/screens.h"
#include "support/turn_trials.h"
#include "table/display_spec.h"
#include "video/composite/brush.h"
#include "video/looks/parts.h"
#include "video/panels/layout.h"
#include "video/projection/player_view.h"
#include "video/screen/turn.h"

#define CAMERAS 3
#define OTHER_SHAPES 300

typedef struct Trial {
    const Table *table;
    Rect screen;
    int camera;
    Layout layout;
} Trial;

#define EXPECT(trial, condition)                                                                   \
    do {                                                                                           \
        if (!(condition)) {                                                                        \
            check_fail("%s at %dx%d, camera %d: %s", (trial)->table->name, (trial)->screen.width,  \
                       (trial)->screen.height, (trial)->camera, #condition);                       \
        }                                                                                          \
    } while (0)

static int area_of(Rect rect) { return rect_empty(rect) ? 0 : rect.width * rect.height; }
static bool holds(Rect outer, Rect inner)
{
    return area_of(rect_overlap(outer, inner)) == area_of(inner);
}
static bool apart(Rect a, Rect b) { return rect_empty(rect_overlap(a, b)); }

/* The core's sizes, then any from 240 to 1,200 high and from 4:3 to 21:9 wide, upright or turned.
 */
static Rect shape_at(int index)
{
    if (index < SCREEN_SHAPES) {
        OutlaneViewOptions options = screen_shape(index);
        return (Rect){0, 0, upright_width(options), upright_height(options)};
    }
    Random random = random_seeded((uint32_t)index);
    int shorter = 240 + random_below(&random, 961);
    int longer = maxi(shorter + random_below(&random, shorter * 4 / 3), 320);
    return index % 2 ? (Rect){0, 0, shorter, longer} : (Rect){0, 0, longer, shorter};
}

static void for_every_layout(void (*check)(const Trial *), int shapes)
{
    Table *table;
    for (int i = 0; (table = playable_table(i)); i++) {
        for (int view = 0; view < CAMERAS * shapes; view++) {
            Trial trial = {table, shape_at(view / CAMERAS), view % CAMERAS};
            if (trial.camera != OUTLANE_CAMERA_PLAYER || player_view_suits(table)) {
                trial.layout =
                    layout_plan(table, trial.screen.width, trial.screen.height, trial.camera);
                check(&trial);
            }
        }
        table_free(table);
    }
}

/* Round a flat field, the covers are all that there is. */
static bool is_covered(const Layout *layout, Rect area)
{
    bool covered = !layout->projection.perspective && apart(layout->field, area);
    for (int i = 0; i < MAX_COVERS; i++) {
        covered |= holds(layout->covers[i], area);
    }
    return covered;
}

static void check_apart(const Trial *trial)
{
    const Layout *layout = &trial->layout;
    EXPECT(trial, holds(trial->screen, layout->field));
    for (int i = 0; i < MAX_COVERS; i++) {
        EXPECT(trial, holds(trial->screen, layout->covers[i]));
        EXPECT(trial, apart(layout->covers[i], layout->flippers));
        EXPECT(trial, layout->projection.perspective || apart(layout->covers[i], layout->field));
    }
    for (int i = 0; i < PANE_COUNT; i++) {
        EXPECT(trial, holds(trial->screen, layout->panes[i]));
        EXPECT(trial, is_covered(layout, layout->panes[i]));
        for (int j = 0; j < i; j++) {
            EXPECT(trial, apart(layout->panes[i], layout->panes[j]));
        }
    }
    EXPECT(trial, is_covered(layout, layout->title) && is_covered(layout, layout->solo_inset));
    int least_display = trial->table->display->style == DISPLAY_PIXELS ? 64 : STAGE_SAFE_WIDTH;
    EXPECT(trial, layout->panes[PANE_DISPLAY].width >= least_display);
    EXPECT(trial, layout->panes[PANE_DISPLAY].height >= STAGE_HEIGHT);
    EXPECT(trial, layout->panes[PANE_SCORE].width >= 50 && layout->panes[PANE_SCORE].height >= 11);
    EXPECT(trial,
           layout->panes[PANE_STATUS].width >= 50 && layout->panes[PANE_STATUS].height >= 11);
    EXPECT(trial, area_of(layout->panes[PANE_GOAL]) >= 90 * 36);
}

TEST(any_screen_has_a_score_a_ball_and_a_goal_and_nothing_overlaps)
{
    for_every_layout(check_apart, SCREEN_SHAPES + OTHER_SHAPES);
}

/* With the camera at the foot of the table, where the flippers are highest on the screen. */
static Vec2 on_screen(const Trial *trial, Vec2 at, float height)
{
    const Layout *layout = &trial->layout;
    Vec2 point = project(&layout->projection, at, height);
    if (!layout->projection.perspective) {
        point.y += (float)layout->field.height - room_box(trial->table, 0).max.y * layout->scale;
    }
    return vec_add(point, vec((float)layout->field.x, (float)layout->field.y));
}

static void check_flippers(const Trial *trial)
{
    const Table *table = trial->table;
    float lowest = camera_rig(table).flippers;
    int found = 0;
    for (int i = 0; i < table->elements.count; i++) {
        const Element *flipper = &table->elements.items[i];
        if (flipper->type == ELEMENT_FLIPPER && level_at(table, flipper->at) == 0 &&
            flipper->at.y > lowest - flipper->length) {
            Vec2 tip = vec_along(flipper->at, heading_vector(flipper->heading), flipper->length);
            EXPECT(trial, box_holds(rect_box(trial->layout.flippers), on_screen(trial, tip, 0)));
            EXPECT(trial,
                   box_holds(rect_box(trial->layout.flippers), on_screen(trial, flipper->at, 0)));
            found++;
        }
    }
    EXPECT(trial, found >= 2);
}

TEST(the_area_that_is_kept_clear_holds_the_main_flippers)
{
    for_every_layout(check_flippers, SCREEN_SHAPES + OTHER_SHAPES);
}

static void check_floor_in_view(const Trial *trial)
{
    const Table *table = trial->table;
    for (int step = 0; step <= 40 && trial->camera == OUTLANE_CAMERA_PLAYER; step++) {
        for (int side = 0; side <= 2; side++) {
            Vec2 at = vec(table->size.x * (float)side / 2, table->size.y * (float)step / 40);
            Vec2 top_of_ball = on_screen(trial, at, 2 * physics_ball_radius(table));
            EXPECT(trial, top_of_ball.x >= 0 && top_of_ball.x <= (float)trial->screen.width);
            for (int i = 0; i < MAX_COVERS; i++) {
                EXPECT(trial, !box_holds(rect_box(trial->layout.covers[i]), top_of_ball));
            }
        }
    }
}

static void check_ramps_in_view(const Trial *trial)
{
    const Table *table = trial->table;
    for (int i = 0; i < table->elements.count && trial->camera == OUTLANE_CAMERA_PLAYER; i++) {
        const Element *ramp = &table->elements.items[i];
        for (int step = 0; step <= 100 && ramp->type == ELEMENT_RAMP; step++) {
            const Contour *line = &ramp->path.contours[0];
            float share = (float)step / 100;
            Vec2 ball = on_screen(trial, contour_at(line, share * contour_length(line), NULL),
                                  ramp_height_at(ramp, share) + 1.5f * physics_ball_radius(table));
            for (int n = 0; n < MAX_COVERS; n++) {
                EXPECT(trial, !box_holds(rect_box(trial->layout.covers[n]), ball));
            }
        }
    }
}

TEST(the_backbox_and_the_plaques_hide_no_ball)
{
    for_every_layout(check_ramps_in_view, SCREEN_SHAPES);
    for_every_layout(check_floor_in_view, SCREEN_SHAPES + OTHER_SHAPES);
}

static void check_large(const Trial *trial)
{
    const Layout *layout = &trial->layout;
    if (trial->camera == OUTLANE_CAMERA_PLAYER) {
        CabinetOutline outline = player_view_outline(trial->table, &layout->projection);
        float across = (outline.front_right.x - outline.front_left.x) / (float)trial->screen.width;
        float down = (outline.front_left.y - outline.back_left.y) / (float)trial->screen.height;
        EXPECT(trial, across > 0.99f || down > 0.8f);
        return;
    }
    bool whole = trial->camera == OUTLANE_CAMERA_WHOLE;
    Box main = room_box(trial->table, 0);
    Vec2 size = vec_sub(main.max, main.min);
    float shown = (float)layout->field.height / layout->scale;
    EXPECT(trial, shown >= (whole ? size.y : camera_rig(trial->table).span) - 2);
    EXPECT(trial, fabsf((float)layout->field.width / layout->scale - size.x) <=
                      maxf(2, 0.5f / layout->scale));
    if (whole && table_has_levels(trial->table)) {
        /* It is too narrow to cover a wide screen, and can only take up its height. */
        EXPECT(trial, 100 * layout->field.height >= 80 * trial->screen.height);
    } else if (trial->table->model != MODEL_MASK) {
        EXPECT(trial, 100 * area_of(layout->field) >= (whole ? 30 : 45) * area_of(trial->screen));
    }
}

TEST(the_table_is_large_and_the_whole_camera_shows_all_of_it)
{
    for_every_layout(check_large, SCREEN_SHAPES);
}

static void check_cabinet(const Trial *trial)
{
    const Layout *layout = &trial->layout;
    if (trial->screen.height == 1920 && trial->table->model != MODEL_MASK &&
        !table_has_levels(trial->table) && trial->camera != OUTLANE_CAMERA_PLAYER) {
        assert_near((float)layout->field.height / layout->scale, trial->table->size.y, 1);
        assert_between(100.0 * area_of(layout->field) / area_of(trial->screen), 88, 100);
    }
}

TEST(the_whole_table_fills_a_cabinet) { for_every_layout(check_cabinet, SCREEN_SHAPES); }

static void check_pixel_scale(const Trial *trial)
{
    float scale = trial->layout.scale;
    if (trial->table->model == MODEL_MASK) {
        EXPECT(trial, scale < 1 || scale == floorf(scale) || scale == 1.5f || scale == 2.5f ||
                          scale == 3.5f);
    }
}

TEST(pixel_art_is_enlarged_by_a_whole_number_or_when_small_by_a_half)
{
    for_every_layout(check_pixel_scale, SCREEN_SHAPES + OTHER_SHAPES);
}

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
        cmocka_unit_test(any_screen_has_a_score_a_ball_and_a_goal_and_nothing_overlaps),
        cmocka_unit_test(the_area_that_is_kept_clear_holds_the_main_flippers),
        cmocka_unit_test(the_backbox_and_the_plaques_hide_no_ball),
        cmocka_unit_test(the_table_is_large_and_the_whole_camera_shows_all_of_it),
        cmocka_unit_test(the_whole_table_fills_a_cabinet),
        cmocka_unit_test(pixel_art_is_enlarged_by_a_whole_number_or_when_small_by_a_half),
        cmocka_unit_test(ninety_degrees_is_clockwise),
        cmocka_unit_test(the_fast_turn_equals_the_plain_one),
    };
    return cmocka_run_group_tests_name("layout", tests, NULL, NULL);
}
