/* The player's view: its geometry, and balls among the solids. */
#include <string.h>

#include "base/text.h"
#include "engine/inspect.h"
#include "support/check.h"
#include "support/field_rig.h"
#include "support/tables.h"
#include "table/state_names.h"
#include "video/panels/layout.h"
#include "video/projection/player_view.h"

#define WIDTH 640
#define HEIGHT 480
#define BALL 13.0f
#define SCREEN ((Rect){0, 0, WIDTH, HEIGHT})

/* A black table of 400 by 700. Its ball is the high-contrast one, which mirrors nothing. */
static FieldRig view_open(const char *theme, const char *elements)
{
    char json[2048];
    text_format(
        json, sizeof json,
        "{`format`: 2, `model`: `modern`, `size`: [400, 700], `physics`: {`ball`: {`radius`: 13}},"
        "`art`: {`floor`: [{`path`: `M0 0 H1 V1 Z`, `fill`: `#000`}]},"
        "`theme`: {`floor`: `#000`, `shadows`: 0%s},"
        "`elements`: [{`type`: `plunger`, `at`: [385, 685], `look`: `hidden`},"
        "{`type`: `drain`, `path`: `M0 699 H370`, `look`: `hidden`}%s%s]}",
        theme, elements[0] != '\0' ? "," : "", elements);
    return field_rig_open_view(table_from_text(json), WIDTH, HEIGHT,
                               &(OutlaneViewOptions){.contrast_ball = 1});
}

static Ball *ball_of(const FieldRig *view) { return &view->state->machine.physics.balls[0]; }

static float pixel_brightness(Surface picture, int x, int y)
{
    return picture_brightness(picture, (Rect){x, y, 1, 1});
}

/* The brightness of the picture where it shows a point. */
static float brightness_at(const FieldRig *view, Vec2 at, float height)
{
    Vec2 pixel = project(&view->projection, at, height);
    Surface picture = field_rig_view(view, SCREEN);
    float brightness = pixel_brightness(picture, floori(pixel.x), floori(pixel.y));
    free(picture.pixels);
    return brightness;
}

/* The ball's bright body: where it is, and how many pixels of it show in full or in part. */
typedef struct Sighting {
    Vec2 middle;
    int pixels;
    float light;
} Sighting;

static Sighting sight_ball(FieldRig *view, Vec2 at, float height)
{
    ball_of(view)->status = BALL_IN_TROUGH;
    Surface without = field_rig_view(view, SCREEN);
    Ball *ball = ball_of(view);
    ball->status = BALL_FREE;
    ball->at = at;
    ball->layer = NONE;
    ball->height = height;
    Surface with = field_rig_view(view, SCREEN);
    Sighting sighting = {{0, 0}, 0, 0};
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            if (surface_row(with, y)[x] == surface_row(without, y)[x]) {
                continue;
            }
            float brightness = pixel_brightness(with, x, y);
            sighting.light += brightness - pixel_brightness(without, x, y);
            if (brightness > 190) {
                sighting.middle = vec_add(sighting.middle, vec((float)x + 0.5f, (float)y + 0.5f));
                sighting.pixels++;
            }
        }
    }
    sighting.middle = vec_scale(sighting.middle, 1 / (float)maxi(sighting.pixels, 1));
    free(with.pixels);
    free(without.pixels);
    return sighting;
}

/* The share of a ball's body that shows among some elements, beside the same ball on a bare table.
 */
static float share_seen(const char *elements, Vec2 at, float height)
{
    FieldRig bare = view_open("", "");
    FieldRig view = view_open("", elements);
    float share =
        (float)sight_ball(&view, at, height).pixels / (float)sight_ball(&bare, at, height).pixels;
    field_rig_close(&bare);
    field_rig_close(&view);
    return share;
}

/* By similar triangles, so that it does not share the projection's own algebra. */
static Vec2 floor_behind(Vec3 eye, Vec2 at, float height)
{
    Vec2 foot = vec(eye.x, eye.y);
    return vec_along(foot, vec_sub(at, foot), eye.z / (eye.z - height));
}

TEST(points_on_one_line_of_sight_share_a_pixel)
{
    FieldRig view = view_open("", "");
    for (int i = 0; i < 50; i++) {
        Vec2 at = vec((float)(i * 37 % 400), (float)(i * 113 % 700));
        float height = (float)(i * 7 % 90);
        Vec2 pixel = project(&view.projection, at, height);
        Vec2 floor = floor_behind(view.projection.eye, at, height);
        assert_between(vec_distance(pixel, project(&view.projection, floor, 0)), 0, 0.01f);
        assert_between(vec_distance(at, unproject(&view.projection, pixel, height)), 0, 0.01f);
    }
    field_rig_close(&view);
}

TEST(a_flat_projection_only_scales)
{
    Projection flat = projection_flat(0.75f);
    Vec2 pixel = project(&flat, vec(100, 840), 60);
    assert_true(pixel.x == 75 && pixel.y == 630);
}

TEST(a_balls_drawn_centre_is_within_a_pixel_of_its_projection)
{
    FieldRig view = view_open("", "");
    for (int i = 0; i < 40; i++) {
        Vec2 at = vec(30 + (float)(i * 37 % 340) + 0.3f, 30 + (float)(i * 113 % 620) + 0.7f);
        float height = (float)(i % 4 * 20);
        Sighting sighting = sight_ball(&view, at, height);
        assert_true(sighting.pixels > 50);
        assert_between(vec_distance(sighting.middle, project(&view.projection, at, height + BALL)),
                       0, 1);
    }
    field_rig_close(&view);
}

TEST(a_ball_shrinks_in_proportion_to_its_distance)
{
    FieldRig view = view_open("", "");
    Vec2 near = vec(200, 640);
    Vec2 far = vec(200, 40);
    float drawn =
        sqrtf((float)sight_ball(&view, far, 0).pixels / (float)sight_ball(&view, near, 0).pixels);
    float wanted = projection_scale(&view.projection, far, BALL) /
                   projection_scale(&view.projection, near, BALL);
    assert_between(wanted, 0.4f, 0.7f);
    assert_between(drawn / wanted, 0.92f, 1.08f);
    field_rig_close(&view);
}

#define DARK "`look`: {`finish`: `rubber`, `colour`: `#202020`, `trim`: `#202020`, `opacity`: 1}"
#define BLOCK "{`type`: `wall`, `path`: `M100 300 H300 V340 H100 Z`, " DARK "}"
#define FLIPPER                                                                                    \
    "{`type`: `flipper`, `side`: `left`, `at`: [170, 300], `heading`: 90, `radius`: 12, "          \
    "`tip_radius`: 12, " DARK "}"
#define PLASTIC                                                                                    \
    "{`type`: `plastic`, `path`: `M100 250 H300 V400 H100 Z`, `colour`: `#202020`, `art`: "        \
    "[{`rect`: [90, 240, 220, 170], `fill`: `#202020`}], " DARK "}"

TEST(a_wall_hides_the_foot_of_a_ball_behind_it_and_none_of_one_in_front)
{
    assert_between(share_seen(BLOCK, vec(200, 300 - BALL), 0), 0.3f, 0.8f);
    assert_between(share_seen(BLOCK, vec(200, 340 + BALL), 0), 0.99f, 1.01f);
    assert_between(share_seen(BLOCK, vec(200, 240), 0), 0.99f, 1.01f);
    assert_between(share_seen(BLOCK, vec(100 - BALL, 330), 0), 0.85f, 1.01f);
}

TEST(a_flipper_hides_the_foot_of_a_ball_behind_it_and_none_of_one_in_front)
{
    assert_between(share_seen(FLIPPER, vec(200, 288 - BALL), 0), 0.4f, 0.95f);
    assert_between(share_seen(FLIPPER, vec(200, 312 + BALL), 0), 0.99f, 1.01f);
}

TEST(a_plastic_hides_a_ball_under_it_and_none_of_one_above)
{
    assert_true(share_seen(PLASTIC, vec(200, 320), 0) == 0);
    assert_between(share_seen(PLASTIC, vec(200, 320), 34), 0.99f, 1.01f);
}

TEST(a_ball_is_hidden_up_to_the_line_of_sight_over_a_wall_and_no_higher)
{
    FieldRig view = view_open("", BLOCK);
    Surface empty = field_rig_view(&view, SCREEN);
    int column = roundi(project(&view.projection, vec(200, 300), 0).x);
    int edge = 0;
    for (int y = roundi(project(&view.projection, vec(200, 200), 0).y); edge == 0; y++) {
        edge = pixel_brightness(empty, column, y) > 8 ? y : 0;
    }
    for (int gap = 0; gap <= 8; gap += 2) {
        field_rig_ball(&view, vec(200, 300 - BALL - (float)gap), NONE);
        Surface picture = field_rig_view(&view, SCREEN);
        assert_true(pixel_brightness(picture, column, edge - 2) > 190);
        assert_int_equal(pictures_differ(empty, picture, (Rect){0, edge + 1, WIDTH, 60}), 0);
        free(picture.pixels);
    }
    free(empty.pixels);
    field_rig_close(&view);
}

TEST(a_hidden_ball_shows_through_unless_it_is_only_passing)
{
    FieldRig bare = view_open("", "");
    FieldRig view = view_open("", PLASTIC);
    float whole = sight_ball(&bare, vec(200, 320), 0).light;
    assert_between(sight_ball(&view, vec(200, 320), 0).light / whole, 0.2f, 0.6f);
    assert_true(brightness_at(&view, vec(200, 320), BALL) > 170);
    ball_of(&view)->velocity = vec(0, -2500);
    assert_between(sight_ball(&view, vec(200, 320), 0).light / whole, -0.01f, 0.01f);
    field_rig_close(&bare);
    field_rig_close(&view);
}

#define WIRES                                                                                      \
    "{`type`: `ramp`, `name`: `wires`, `path`: `M200 600 V100`, `width`: 32, `heights`: [45, "     \
    "45], "                                                                                        \
    "`look`: {`style`: `wire`, `finish`: `rubber`, `colour`: `#000`}}"

TEST(wires_overhead_do_not_cut_a_ball_into_pieces)
{
    FieldRig view = view_open("", WIRES);
    for (int x = 190; x <= 210; x += 2) {
        field_rig_ball(&view, vec((float)x, 400), NONE);
        for (int across = -6; across <= 6; across += 2) {
            assert_true(brightness_at(&view, vec((float)(x + across), 400), BALL) > 128);
        }
    }
    field_rig_close(&view);
}

#define PALE_BLOCK                                                                                 \
    "{`type`: `wall`, `path`: `M100 300 H300 V340 H100 Z`, `look`: {`colour`: `#fff`}}"
#define LOW_RAMP                                                                                   \
    "{`type`: `ramp`, `name`: `low`, `path`: `M200 400 V200`, `width`: 60, `heights`: [0, 30], "   \
    "`look`: {`style`: `plain`, `colour`: `#101010`}}"

TEST(a_wall_does_not_show_through_a_ramp_that_is_lower_than_its_top)
{
    FieldRig bare = view_open("", LOW_RAMP);
    FieldRig view = view_open("", PALE_BLOCK "," LOW_RAMP);
    for (int y = 280; y <= 350; y += 5) {
        Vec2 at = vec(200, (float)y);
        assert_true(brightness_at(&view, at, 12) <= brightness_at(&bare, at, 12) + 8);
    }
    assert_true(brightness_at(&view, vec(130, 320), 24) > 128);
    field_rig_close(&bare);
    field_rig_close(&view);
}

TEST(a_block_leaves_a_gap_under_its_plastic)
{
    FieldRig bare = view_open("", PALE_BLOCK);
    FieldRig view = view_open("", PALE_BLOCK ",{`type`: `plastic`, `screws`: [], `height`: 80, "
                                             "`path`: `M100 300 H300 V340 H100 Z`}");
    assert_true(brightness_at(&bare, vec(200, 307), 24) > 128);
    assert_true(brightness_at(&view, vec(200, 307), 24) < 16);
    field_rig_close(&bare);
    field_rig_close(&view);
}

TEST(a_ball_shows_through_a_moving_part_too)
{
    FieldRig bare = view_open("", "");
    FieldRig view = view_open("", "{`type`: `drop_target`, `at`: [200, 300], `heading`: 180, "
                                  "`width`: 60, `look`: {`style`: `plain`, `colour`: `#202020`}}");
    Vec2 behind = vec(200, 296 - BALL);
    assert_between((float)sight_ball(&view, behind, 0).pixels /
                       (float)sight_ball(&bare, behind, 0).pixels,
                   0, 0.2f);
    assert_between(sight_ball(&view, behind, 0).light / sight_ball(&bare, behind, 0).light, 0.25f,
                   0.7f);
    field_rig_close(&bare);
    field_rig_close(&view);
}

#define PALE_FLIPPER "{`type`: `flipper`, `side`: `left`, `at`: [170, 320], `heading`: 90}"

TEST(a_flipper_shows_through_a_plastic_over_it)
{
    FieldRig bare = view_open("", PALE_FLIPPER);
    FieldRig view = view_open("", PALE_FLIPPER "," PLASTIC);
    float uncovered = brightness_at(&bare, vec(195, 320), 18);
    assert_true(uncovered > 150);
    assert_between(brightness_at(&view, vec(195, 320), 18) / uncovered, 0.7f, 1);
    field_rig_close(&bare);
    field_rig_close(&view);
}

TEST(a_label_stands_out_from_its_lens_all_through_a_fade)
{
    FieldRig view = view_open("", "{`type`: `lamp`, `name`: `sign`, `at`: [200, 600], "
                                  "`radius`: 40, `colour`: `#ffb020`, `label`: `I`}");
    for (int glow = 0; glow < 256; glow += 5) {
        view.state->scene.glow[0] = (uint8_t)glow;
        float ink = brightness_at(&view, vec(200, 600), 0);
        assert_true(fabsf(ink - brightness_at(&view, vec(212, 600), 0)) > 50);
    }
    field_rig_close(&view);
}

TEST(a_table_fills_the_width_of_a_tall_picture)
{
    FieldRig view = view_open("", "");
    Projection tall = player_view_projection(view.table, 500, 2000);
    assert_between(project(&tall, view.table->size, CABINET_FRONT_HEIGHT).x, 499, 501);
    field_rig_close(&view);
}

TEST(a_table_may_set_its_eye)
{
    FieldRig view = view_open(", `eye`: {`behind`: 500, `above`: 420}", "");
    Projection wide = player_view_projection(view.table, 2000, 500);
    assert_true(wide.eye.x == 200 && wide.eye.y == 1200 && wide.eye.z == 420);
    FieldRig usual = view_open("", "");
    assert_true(view.table->names->play_hash == usual.table->names->play_hash);
    field_rig_close(&view);
    field_rig_close(&usual);
}

static bool on_screen(const Layout *layout, Vec2 at, float height)
{
    Vec2 pixel = project(&layout->projection, at, height);
    return box_holds((Box){{0, 0}, {(float)layout->field.width, (float)layout->field.height}},
                     pixel);
}

static void check_shipped_table(const Table *table)
{
    Layout layout = layout_plan(table, WIDTH, HEIGHT, OUTLANE_CAMERA_PLAYER);
    float radius = physics_ball_radius(table);
    Vec2 flippers = vec(table->mirror_x, 0);
    for (int i = 0; i < table->elements.count; i++) {
        const Element *element = &table->elements.items[i];
        if (element->type == ELEMENT_FLIPPER) {
            flippers.y = maxf(flippers.y, element->at.y);
        } else if (element->type == ELEMENT_PLUNGER) {
            Vec2 pulled = vec_along(element->at, vec(0, 1), element->length);
            assert_true(on_screen(&layout, pulled, radius));
        }
        for (int point = 0; element->type == ELEMENT_RAMP && point < element->path.contours->count;
             point++) {
            Vec2 at = element->path.contours->points[point];
            assert_true(on_screen(&layout, at, physics_layer_height(table, i, at) + 2 * radius));
        }
    }
    for (int corner = 0; corner < 4; corner++) {
        Vec2 at = vec(corner & 1 ? table->size.x : 0, corner & 2 ? table->size.y - 2 * radius : 0);
        assert_true(on_screen(&layout, at, radius));
    }
    assert_true(2 * radius * projection_scale(&layout.projection, flippers, radius) >= 24);
    assert_true(2 * radius * projection_scale(&layout.projection, vec(0, radius), radius) >= 14);
}

TEST(every_shipped_table_of_one_screen_is_whole_in_view_with_a_large_enough_ball)
{
    int suited = 0;
    for (int i = 0; i < embedded_tables_count; i++) {
        Table *table = table_from_shipped(i);
        if (player_view_suits(table)) {
            check_shipped_table(table);
            suited++;
        }
        table_free(table);
    }
    assert_true(suited >= 3);
}

TEST(an_update_in_which_nothing_has_changed_draws_nothing)
{
    FieldRig view = view_open("", FLIPPER);
    field_rig_ball(&view, vec(208, 400), NONE);
    Surface kept = field_rig_view(&view, SCREEN);
    Damage damage = {0};
    playfield_update(view.playfield, view.state, kept, 0, 0, &damage);
    damage.count = 0;
    playfield_update(view.playfield, view.state, kept, 0, 0, &damage);
    assert_int_equal(damage.count, 0);
    ball_of(&view)->at.x += 5;
    playfield_update(view.playfield, view.state, kept, 0, 0, &damage);
    Surface whole = field_rig_view(&view, SCREEN);
    assert_true(damage.count > 0);
    assert_int_equal(pictures_differ(kept, whole, SCREEN), 0);
    free(kept.pixels);
    free(whole.pixels);
    field_rig_close(&view);
}

TEST(an_update_of_a_shaken_view_reports_every_pixel_that_it_writes)
{
    const uint16_t panel = 0xf81f;
    for (int shift = -3; shift <= 3; shift += 6) {
        FieldRig view = view_open("", FLIPPER);
        field_rig_ball(&view, vec(200, 400), NONE);
        Surface kept = field_rig_view(&view, SCREEN);
        Damage damage = {0};
        playfield_update(view.playfield, view.state, kept, shift, shift, &damage);
        for (int i = 0; i < WIDTH * HEIGHT; i++) {
            surface_row(kept, i / WIDTH)[i % WIDTH] = panel;
        }
        damage.count = 0;
        ball_of(&view)->at.x += 5;
        playfield_update(view.playfield, view.state, kept, shift, shift, &damage);
        for (int i = 0; i < WIDTH * HEIGHT; i++) {
            Rect pixel = {i % WIDTH, i / WIDTH, 1, 1};
            bool reported = false;
            for (int n = 0; n < damage.count; n++) {
                reported |= !rect_empty(rect_overlap(pixel, damage.areas[n]));
            }
            assert_true(reported || surface_row(kept, pixel.y)[pixel.x] == panel);
        }
        free(kept.pixels);
        field_rig_close(&view);
    }
}

static Outlane *open_with_camera(OutlaneFile file, int camera)
{
    OutlaneOptions options = outlane_default_options();
    options.view.width = 320;
    options.view.height = 240;
    options.view.camera = camera;
    Outlane *outlane = outlane_create(NULL, 0, &options);
    require(outlane != NULL && outlane_open(outlane, file));
    return outlane;
}

TEST(the_camera_changes_no_byte_of_state)
{
    static uint8_t states[2][OUTLANE_STATE_SIZE];
    for (int i = 0; i < embedded_tables_count; i++) {
        Outlane *games[] = {open_with_camera(embedded_tables[i], OUTLANE_CAMERA_FOLLOW),
                            open_with_camera(embedded_tables[i], OUTLANE_CAMERA_PLAYER)};
        Player player;
        player_reset(&player, PLAYER_DEMO, 1);
        for (int frame = 0; frame < 600; frame++) {
            OutlanePad pad =
                player_step(&player, engine_table(games[0]), &engine_state(games[0])->machine);
            pad.buttons = frame == 5 ? OUTLANE_START : frame < 10 ? 0 : pad.buttons;
            for (int game = 0; game < 2; game++) {
                outlane_step(games[game], &(OutlaneSamples){.pads = {pad}});
                outlane_draw(games[game]);
                outlane_save(games[game], states[game]);
            }
            assert_memory_equal(states[0], states[1], OUTLANE_STATE_SIZE);
        }
        assert_int_equal(engine_state(games[1])->shell.page, PAGE_PLAYING);
        outlane_destroy(games[0]);
        outlane_destroy(games[1]);
    }
}

/* How many presses of X bring the camera round again, on a screen that shows no card. */
static int cameras_in_round(OutlaneFile file)
{
    Outlane *outlane = open_with_camera(file, OUTLANE_CAMERA_PLAYER);
    for (int frame = 0; frame < 200; frame++) {
        outlane_step(outlane,
                     &(OutlaneSamples){.pads = {{.buttons = frame == 5 ? OUTLANE_START : 0}}});
    }
    static uint16_t first[320 * 240];
    static State start;
    start = *engine_state(outlane);
    memcpy(first, outlane_draw(outlane).pixels, sizeof first);
    int presses = 0;
    do {
        outlane_step(outlane, &(OutlaneSamples){.pads = {{.buttons = OUTLANE_X}}});
        start.shell.camera_steps = engine_state(outlane)->shell.camera_steps;
        *engine_state(outlane) = start;
        presses++;
    } while (memcmp(first, outlane_draw(outlane).pixels, sizeof first) != 0 && presses < 10);
    outlane_destroy(outlane);
    return presses;
}

TEST(x_goes_round_three_cameras_or_two_on_a_table_that_the_view_does_not_suit)
{
    for (int i = 0; i < embedded_tables_count; i++) {
        Table *table = table_from_shipped(i);
        int cameras = cameras_in_round(embedded_tables[i]);
        assert_between(cameras, player_view_suits(table) ? 3 : 1, player_view_suits(table) ? 3 : 2);
        table_free(table);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(points_on_one_line_of_sight_share_a_pixel),
        cmocka_unit_test(a_flat_projection_only_scales),
        cmocka_unit_test(a_balls_drawn_centre_is_within_a_pixel_of_its_projection),
        cmocka_unit_test(a_ball_shrinks_in_proportion_to_its_distance),
        cmocka_unit_test(a_wall_hides_the_foot_of_a_ball_behind_it_and_none_of_one_in_front),
        cmocka_unit_test(a_flipper_hides_the_foot_of_a_ball_behind_it_and_none_of_one_in_front),
        cmocka_unit_test(a_plastic_hides_a_ball_under_it_and_none_of_one_above),
        cmocka_unit_test(a_ball_is_hidden_up_to_the_line_of_sight_over_a_wall_and_no_higher),
        cmocka_unit_test(a_hidden_ball_shows_through_unless_it_is_only_passing),
        cmocka_unit_test(wires_overhead_do_not_cut_a_ball_into_pieces),
        cmocka_unit_test(a_wall_does_not_show_through_a_ramp_that_is_lower_than_its_top),
        cmocka_unit_test(a_block_leaves_a_gap_under_its_plastic),
        cmocka_unit_test(a_ball_shows_through_a_moving_part_too),
        cmocka_unit_test(a_flipper_shows_through_a_plastic_over_it),
        cmocka_unit_test(a_label_stands_out_from_its_lens_all_through_a_fade),
        cmocka_unit_test(a_table_fills_the_width_of_a_tall_picture),
        cmocka_unit_test(a_table_may_set_its_eye),
        cmocka_unit_test(
            every_shipped_table_of_one_screen_is_whole_in_view_with_a_large_enough_ball),
        cmocka_unit_test(an_update_in_which_nothing_has_changed_draws_nothing),
        cmocka_unit_test(an_update_of_a_shaken_view_reports_every_pixel_that_it_writes),
        cmocka_unit_test(the_camera_changes_no_byte_of_state),
        cmocka_unit_test(x_goes_round_three_cameras_or_two_on_a_table_that_the_view_does_not_suit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
