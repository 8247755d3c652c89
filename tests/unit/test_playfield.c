/* Frames of the playfield: damage tracking, lamps, and the ball over and under things. */
#include "autoplay/player.h"
#include "base/text.h"
#include "support/blend_trials.h"
#include "support/check.h"
#include "support/field_rig.h"
#include "support/tables.h"

#define SHOWCASE "tests/tables/showcase.pinball"
#define NIGHT "`floor`: `#101830`"
#define CREAM "`floor`: `#ecdfbe`"
#define MIDDLE ((Rect){96, 96, 8, 8})

static float brightness_now(const FieldRig *rig, Rect area)
{
    Surface picture = field_rig_picture(rig);
    float brightness = picture_brightness(picture, area);
    free(picture.pixels);
    return brightness;
}

/* How many pixels of an area a ball changes. */
static int ball_pixels(FieldRig *rig, Vec2 at, int layer, Rect area)
{
    rig->state->machine.physics.balls[0].status = BALL_IN_TROUGH;
    Surface without = field_rig_picture(rig);
    field_rig_ball(rig, at, layer);
    Surface with = field_rig_picture(rig);
    int count = pictures_differ(without, with, area);
    free(without.pixels);
    free(with.pixels);
    return count;
}

TEST(wide_blending_equals_plain_c) { assert_int_equal(blend_disagreements(300), 0); }

/* Any lamp at any glow, any device anywhere in its travel, and balls on any layer. */
static void jump(State *state, const Table *table, Random *random)
{
    PhysicsState *physics = &state->machine.physics;
    physics->clock = 1000;
    for (int i = 0; i < table->lamps.count; i++) {
        state->scene.glow[i] = (uint8_t)(random_below(random, 2) ? random_below(random, 256) : 0);
    }
    for (int i = 0; i < table->devices.count; i++) {
        physics->devices[i].position = random_between(random, 0, 1);
        physics->devices[i].struck_at = (uint32_t)(600 + random_below(random, 400));
        physics->devices[i].active = random_below(random, 2);
    }
    for (int i = 0; i < MAX_BALLS; i++) {
        Ball *ball = &physics->balls[i];
        *ball = (Ball){.status = BALL_FREE, .layer = NONE};
        ball->at.x = random_between(random, -20, table->size.x + 20);
        ball->at.y = random_between(random, -20, table->size.y + 20);
        ball->height = random_between(random, 0, 120);
    }
    scene_step(&state->scene, table, &state->machine, &(Events){0});
}

static Rect random_view(Random *random, Vec2 size)
{
    Rect view;
    view.x = random_below(random, (int)size.x) - 40;
    view.y = random_below(random, (int)size.y) - 40;
    view.width = 1 + random_below(random, 160);
    view.height = 1 + random_below(random, 160);
    return view;
}

/* The full redraw is that of a playfield which has drawn nothing before. */
static void expect_full_redraw(const FieldRig *rig, Rect view)
{
    OutlaneViewOptions options = outlane_default_options().view;
    FieldRig fresh = *rig;
    fresh.playfield = playfield_bake_view(rig->table, &rig->projection, &options);
    require(fresh.playfield != NULL);
    Surface part = field_rig_view(rig, view);
    Surface whole = field_rig_view(&fresh, (Rect){-40, -40, 600, 700});
    Surface same = surface_part(whole, (Rect){view.x + 40, view.y + 40, view.width, view.height});
    assert_int_equal(pictures_differ(part, same, surface_rect(part)), 0);
    Surface all = field_rig_view(rig, (Rect){-40, -40, 600, 700});
    assert_int_equal(pictures_differ(all, whole, surface_rect(all)), 0);
    free(part.pixels);
    free(whole.pixels);
    free(all.pixels);
    playfield_free(fresh.playfield);
}

static void check_jumps(FieldRig rig)
{
    Random random = random_seeded(3);
    Vec2 size = projection_size(&rig.projection, rig.table->size);
    for (int round = 0; round < 6; round++) {
        for (int i = 0; i < 20; i++) {
            jump(rig.state, rig.table, &random);
            free(field_rig_view(&rig, random_view(&random, size)).pixels);
        }
        jump(rig.state, rig.table, &random);
        expect_full_redraw(&rig, random_view(&random, size));
    }
    field_rig_close(&rig);
}

TEST(incremental_drawing_equals_a_full_redraw_after_any_jump)
{
    check_jumps(field_rig_open(table_from_file(SHOWCASE), 0.4f, NULL));
    check_jumps(field_rig_open_view(table_from_file(SHOWCASE), 320, 240, NULL));
}

TEST(incremental_drawing_equals_a_full_redraw_in_play_on_every_shipped_table)
{
    OutlanePlayOptions options = outlane_default_options().play;
    for (int index = 0; index < embedded_tables_count; index++) {
        Table *table = table_from_shipped(index);
        FieldRig rig = field_rig_open(table, table->model == MODEL_MASK ? 1 : 0.3f, NULL);
        Machine *machine = &rig.state->machine;
        Player player;
        player_reset(&player, PLAYER_DEMO, 1);
        machine_start(machine, table, 1, &(Events){0});
        for (int frame = 0; frame < 600; frame++) {
            Events events = {0};
            machine_step(machine, table, &options, player_step(&player, table, machine),
                         (OutlaneSensor){0}, MOTION_ALL, &events);
            scene_step(&rig.state->scene, table, machine, &events);
            free(field_rig_view(&rig, (Rect){0, frame % 150, 160, 100}).pixels);
        }
        expect_full_redraw(&rig, (Rect){10, 100, 150, 150});
        field_rig_close(&rig);
    }
}

TEST(all_that_is_off_the_table_is_the_cabinet)
{
    FieldRig rig = field_rig_small("`cabinet`: `#ff0000`", "");
    Surface view = field_rig_view(&rig, (Rect){-3, -5, 210, 210});
    for (int y = 0; y < view.height; y++) {
        for (int x = 0; x < view.width; x++) {
            bool on_table = x >= 3 && x < 203 && y >= 5 && y < 205;
            assert_int_equal(surface_row(view, y)[x] == 0xf800, !on_table);
        }
    }
    Surface far = field_rig_view(&rig, (Rect){5000, -5000, 4, 4});
    assert_int_equal(far.pixels[15], 0xf800);
    free(view.pixels);
    free(far.pixels);
    field_rig_close(&rig);
}

TEST(a_lit_insert_is_far_brighter_on_pale_and_dark_floors)
{
    const char *const themes[] = {NIGHT, CREAM};
    const char *const colours[] = {"#ffb020", "#ff2010", "#2060ff", "#ffffff"};
    for (int i = 0; i < COUNT_OF(themes) * COUNT_OF(colours); i++) {
        char lamp[100];
        text_format(lamp, sizeof lamp, "{`type`: `lamp`, `at`: [100, 100], `colour`: `%s`}",
                    colours[i / 2]);
        FieldRig rig = field_rig_small(themes[i % 2], lamp);
        float off = brightness_now(&rig, MIDDLE);
        rig.state->scene.glow[0] = 255;
        assert_between(brightness_now(&rig, MIDDLE) - off, 55, 255);
        field_rig_close(&rig);
    }
}

TEST(overlapping_glows_add_up_on_the_floor)
{
    FieldRig rig = field_rig_small(
        NIGHT, "{`type`: `lamp`, `at`: [82, 100]}, {`type`: `lamp`, `at`: [118, 100]}");
    Rect between = {98, 96, 4, 8};
    float dark = brightness_now(&rig, between);
    rig.state->scene.glow[0] = 255;
    float one = brightness_now(&rig, between) - dark;
    rig.state->scene.glow[1] = 255;
    assert_between(one, 10, 100);
    assert_near(brightness_now(&rig, between) - dark, 2 * one, 3);
    field_rig_close(&rig);
}

TEST(a_bulb_warms_within_three_frames_and_cools_more_slowly)
{
    FieldRig rig = field_rig_small(NIGHT, "{`type`: `lamp`, `at`: [100, 100], `style`: `general`}");
    SceneState *scene = &rig.state->scene;
    Machine *machine = &rig.state->machine;
    float lit = brightness_now(&rig, MIDDLE);
    machine->game.phase = GAME_BALL;
    machine->game.tilted = true;
    int cooling = 0;
    for (; scene->glow[0] > 0 && cooling < 60; cooling++) {
        scene_step(scene, rig.table, machine, &(Events){0});
    }
    assert_between(cooling, 4, 8);
    assert_between(scene->calm_glow[0], 64, 255);
    assert_between(lit - brightness_now(&rig, MIDDLE), 30, 255);
    machine->game.tilted = false;
    for (int frame = 0; frame < 3; frame++) {
        assert_int_not_equal(scene->glow[0], 255);
        scene_step(scene, rig.table, machine, &(Events){0});
    }
    assert_int_equal(scene->glow[0], 255);
    field_rig_close(&rig);
}

TEST(a_lamp_that_follows_a_switch_flashes_less_when_asked)
{
    FieldRig rig = field_rig_small(
        NIGHT, "{`type`: `target`, `name`: `t`, `at`: [30, 30]},"
               "{`type`: `lamp`, `at`: [100, 100], `style`: `flasher`, `follows`: `t`}");
    rig.state->machine.game.phase = GAME_BALL;
    float off = brightness_now(&rig, MIDDLE);
    Events events = {0};
    events_add(&events, (Event){EVENT_HIT, table_element(rig.table, "t")});
    scene_step(&rig.state->scene, rig.table, &rig.state->machine, &events);
    float flash = brightness_now(&rig, MIDDLE) - off;
    playfield_free(rig.playfield);
    rig.playfield = playfield_bake(rig.table, 1, &(OutlaneViewOptions){.reduce_flashing = 1});
    assert_between(flash, 80, 255);
    assert_between(brightness_now(&rig, MIDDLE) - off, 10, flash / 2);
    field_rig_close(&rig);
}

TEST(a_ball_is_hidden_under_an_opaque_ramp_and_seen_on_it)
{
    FieldRig rig = field_rig_small(NIGHT, "{`type`: `ramp`, `name`: `low`, `path`: `M10 100 H190`, "
                                          "`heights`: [40, 40], `look`: {`opacity`: 1}},"
                                          "{`type`: `ramp`, `name`: `high`, `path`: `M150 10 "
                                          "V190`, `heights`: [80, 80], `look`: {`opacity`: 1}}");
    int low = table_element(rig.table, "low");
    Rect crossing = {146, 96, 8, 8};
    assert_int_equal(ball_pixels(&rig, vec(100, 100), NONE, MIDDLE), 0);
    assert_int_equal(ball_pixels(&rig, vec(100, 100), low, MIDDLE), 64);
    assert_int_equal(ball_pixels(&rig, vec(150, 100), low, crossing), 0);
    assert_int_equal(ball_pixels(&rig, vec(150, 100), table_element(rig.table, "high"), crossing),
                     64);
    field_rig_close(&rig);
}

TEST(a_ball_shows_dimly_through_a_tinted_ramp)
{
    FieldRig rig = field_rig_small(NIGHT, "{`type`: `ramp`, `name`: `r`, `path`: `M10 100 H190`, "
                                          "`heights`: [40, 40], `look`: `plain`}");
    float none = brightness_now(&rig, MIDDLE);
    field_rig_ball(&rig, vec(100, 100), table_element(rig.table, "r"));
    float on = brightness_now(&rig, MIDDLE) - none;
    field_rig_ball(&rig, vec(100, 100), NONE);
    assert_between(brightness_now(&rig, MIDDLE) - none, 0.4f * on, 0.8f * on);
    field_rig_close(&rig);
}

TEST(a_ball_on_a_low_ramp_is_over_the_walls_that_it_crosses)
{
    FieldRig rig = field_rig_small(
        NIGHT,
        "{`type`: `wall`, `path`: `M80 20 H120 V180 H80 Z`},"
        "{`type`: `ramp`, `name`: `r`, `path`: `M10 100 H190`, `heights`: [0, 4], `look`: `wire`}");
    assert_int_equal(ball_pixels(&rig, vec(100, 100), table_element(rig.table, "r"), MIDDLE), 64);
    field_rig_close(&rig);
}

TEST(a_ball_is_its_true_size_on_the_floor_and_grows_with_height)
{
    FieldRig rig = field_rig_small("`floor`: `#ff00ff`, `shadows`: 0",
                                   "{`type`: `platform`, `name`: `p`, `path`: `M5 5 H195 V195 H5 "
                                   "Z`, `height`: 64, `look`: `hidden`}");
    Rect row = {0, 100, 200, 1};
    assert_near(ball_pixels(&rig, vec(100, 100), NONE, row), 26, 1);
    assert_near(ball_pixels(&rig, vec(100, 100), table_element(rig.table, "p"), row), 30, 1);
    field_rig_close(&rig);
}

TEST(the_ball_stands_out_on_pale_and_dark_floors)
{
    const char *const themes[] = {NIGHT, CREAM};
    Rect ball = {91, 91, 18, 18};
    for (int i = 0; i < 2 * COUNT_OF(themes); i++) {
        FieldRig rig = field_rig_small(themes[i / 2], "");
        playfield_free(rig.playfield);
        rig.playfield = playfield_bake(rig.table, 1, &(OutlaneViewOptions){.contrast_ball = i % 2});
        float floor = brightness_now(&rig, ball);
        field_rig_ball(&rig, vec(100, 100), NONE);
        float contrast = fabsf(brightness_now(&rig, ball) - floor);
        float rim = brightness_now(&rig, (Rect){88, 98, 2, 4});
        /* The high-contrast ball is white within a black ring, whatever it is on. */
        assert_true(i % 2 ? brightness_now(&rig, MIDDLE) - rim > 200 : contrast > 60);
        field_rig_close(&rig);
    }
}

TEST(only_balls_in_play_take_the_high_contrast_look)
{
    FieldRig rig = field_rig_small(NIGHT, "{`type`: `captive`, `at`: [50, 150]}");
    FieldRig contrast = rig;
    contrast.playfield = playfield_bake(rig.table, 1, &(OutlaneViewOptions){.contrast_ball = 1});
    field_rig_ball(&rig, vec(100, 100), NONE);
    for (int locked = 0; locked < 2; locked++) {
        rig.state->machine.physics.balls[0].status = locked ? BALL_LOCKED : BALL_FREE;
        Surface usual = field_rig_picture(&rig);
        Surface asked = field_rig_picture(&contrast);
        assert_int_equal(pictures_differ(usual, asked, (Rect){30, 130, 40, 40}), 0);
        assert_int_equal(pictures_differ(usual, asked, (Rect){80, 80, 40, 40}) == 0, locked);
        free(usual.pixels);
        free(asked.pixels);
    }
    playfield_free(contrast.playfield);
    field_rig_close(&rig);
}

TEST(only_a_fast_ball_leaves_a_trail)
{
    const float strides[] = {2, 35};
    for (int i = 0; i < COUNT_OF(strides); i++) {
        FieldRig rig = field_rig_small(NIGHT, "");
        Rect behind = {70, 96, 8, 8};
        float floor = brightness_now(&rig, behind);
        for (int frame = -2; frame <= 0; frame++) {
            field_rig_ball(&rig, vec(100 + strides[i] * (float)frame, 100), NONE);
            scene_step(&rig.state->scene, rig.table, &rig.state->machine, &(Events){0});
        }
        assert_int_equal(brightness_now(&rig, behind) > floor + 20, i == 1);
        field_rig_close(&rig);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(wide_blending_equals_plain_c),
        cmocka_unit_test(incremental_drawing_equals_a_full_redraw_after_any_jump),
        cmocka_unit_test(incremental_drawing_equals_a_full_redraw_in_play_on_every_shipped_table),
        cmocka_unit_test(all_that_is_off_the_table_is_the_cabinet),
        cmocka_unit_test(a_lit_insert_is_far_brighter_on_pale_and_dark_floors),
        cmocka_unit_test(overlapping_glows_add_up_on_the_floor),
        cmocka_unit_test(a_bulb_warms_within_three_frames_and_cools_more_slowly),
        cmocka_unit_test(a_lamp_that_follows_a_switch_flashes_less_when_asked),
        cmocka_unit_test(a_ball_is_hidden_under_an_opaque_ramp_and_seen_on_it),
        cmocka_unit_test(a_ball_shows_dimly_through_a_tinted_ramp),
        cmocka_unit_test(a_ball_on_a_low_ramp_is_over_the_walls_that_it_crosses),
        cmocka_unit_test(a_ball_is_its_true_size_on_the_floor_and_grows_with_height),
        cmocka_unit_test(the_ball_stands_out_on_pale_and_dark_floors),
        cmocka_unit_test(only_balls_in_play_take_the_high_contrast_look),
        cmocka_unit_test(only_a_fast_ball_leaves_a_trail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
