/* The mask model at work: masks from shapes and rows, the ball's frame, flippers and nudges. */
#include <string.h>

#include "base/maths.h"
#include "physics/mask/flight.h"
#include "physics/mask/mask.h"
#include "stage/rumble.h"
#include "stage/sound/cues.h"
#include "support/check.h"
#include "support/rig.h"
#include "support/tables.h"

#define MASK "`model`:`mask`"
#define CORNER "{`type`:`plunger`,`at`:[130,8]},{`type`:`drain`,`path`:`M0 2 H2`}"
#define FLOOR "{`type`:`wall`,`path`:`M0 200 H160 V220 H0 Z`}"
#define TIDEPOOL "tables/tidepool.pinball"

static Rig rig;

/* The velocity is in 256ths of a pixel a frame. */
static Ball *place(float x, float y, int vx, int vy)
{
    return rig_place(&rig, vec(x, y), vec_scale(vec((float)vx, (float)vy), MASK_SPEED_UNIT));
}

static Vec2 speed_of(const Ball *ball) { return vec_scale(ball->velocity, 1 / MASK_SPEED_UNIT); }

static bool solid(int x, int y) { return mask_solid(rig.table, &rig.physics, x, y); }

/* The first diagnostic for a table that contains this text, or "". */
static const char *first_diagnostic(const char *heading, const char *element)
{
    static OutlaneDiagnostics diagnostics;
    char json[1024];
    text_format(json, sizeof json, "{`format`:1," MASK "%s,`elements`:[" CORNER ",%s]}", heading,
                element);
    char *text = with_quotes(json);
    table_free(table_load(text, strlen(text), &diagnostics));
    free(text);
    return diagnostics.count > 0 ? diagnostics.items[0].message : "";
}

TEST(free_ball_gets_gravity_then_the_cap_then_the_limited_move)
{
    rig_open(&rig, MASK, CORNER);
    Ball *slow = place(20, 100, 300, -500);
    Ball *fast = place(80, 100, 2100, -1804);
    rig_step(&rig);
    assert_near(speed_of(slow).y, -489, 0.001);
    assert_near(slow->at.x, 20 + 300 / 256.0, 0);
    assert_near(slow->at.y, 100 - 489 / 256.0, 0);
    assert_near(speed_of(fast).x, 1844, 0.001);
    assert_near(speed_of(fast).y, -1537, 0.001);
    assert_near(fast->at.x, 80 + 1279 / 256.0, 0);
    assert_near(fast->at.y, 100 - 1279 / 256.0, 0);
    rig_close(&rig);
}

TEST(slowed_game_takes_the_same_path_in_more_frames)
{
    rig_open(&rig, MASK, CORNER);
    Ball *ball = place(20, 100, 200, -400);
    Rig slowed = rig;
    slowed.controls.steps = STEPS_PER_FRAME / 2;
    rig_run(&rig, 60, 0);
    rig_run(&slowed, 120, 0);
    assert_near(vec_distance(slowed.physics.balls[0].at, ball->at), 0, 1);
    rig_close(&rig);
}

TEST(only_a_hard_hit_is_reported_and_a_wall_returns_a_quarter)
{
    rig_open(&rig, MASK, CORNER "," FLOOR);
    Ball *hard = place(40, 196.5f, 0, 1024 - 11);
    place(80, 196.5f, 0, 700);
    rig_step(&rig);
    assert_near(speed_of(hard).y, -254, 0.001);
    assert_near(hard->at.y, 196.5 - (286 + 254) / 256.0, 0);
    assert_int_equal(rig.tally[2 + 1][EVENT_IMPACT], 1);
    rig_close(&rig);
}

TEST(hard_hit_rumbles_for_one_frame_and_sounds_unless_it_is_on_a_flipper)
{
    rig_open_file(&rig, TIDEPOOL);
    Event on_wall = {EVENT_IMPACT, 0, 0, 200};
    Event on_flipper = {EVENT_IMPACT, table_element(rig.table, "left_flipper"), 0, 200};
    Events events = {1, {on_flipper}};
    RumbleState rumble = {0};
    uint16_t levels[2];
    for (int frame = 0; frame < 2; frame++, events.count = 0) {
        rumble_step(&rumble, rig.table, &events, NULL);
        rumble_levels(&rumble, 100, levels);
        assert_int_equal(levels[0] + levels[1] > 0, frame == 0);
    }
    assert_non_null(cue_for_event(rig.table, &on_wall).sound);
    assert_null(cue_for_event(rig.table, &on_flipper).sound);
    rig_close(&rig);
}

TEST(bumper_adds_its_kick_and_a_target_is_lively)
{
    rig_open(&rig, MASK,
             CORNER
             ",{`type`:`bumper`,`name`:`pop`,`at`:[40.5,108],`radius`:8},"
             "{`type`:`target`,`name`:`lively`,`at`:[100,104],`width`:30,`length`:8,`heading`:0}");
    Ball *kicked = place(40.5f, 96.5f, 0, 400 - 11);
    Ball *bounced = place(100.5f, 96.5f, 0, 400 - 11);
    rig_step(&rig);
    assert_near(speed_of(kicked).y, -(100 + 512), 4);
    assert_near(speed_of(bounced).y, -200, 4);
    assert_int_equal(rig_count(&rig, "pop", EVENT_HIT) + rig_count(&rig, "lively", EVENT_HIT), 2);
    rig_close(&rig);
}

TEST(ball_dropped_dead_centre_does_not_stay_on_top_of_anything)
{
    rig_open(
        &rig, MASK,
        CORNER
        ",{`type`:`bumper`,`at`:[30.5,200],`radius`:8},{`type`:`post`,`at`:[80.5,200],`radius`:8},"
        "{`type`:`post`,`at`:[130.5,200],`radius`:8,`material`:`target`}");
    for (int i = 0; i < 3; i++) {
        place(30.5f + 50 * (float)i, 180, 0, 0);
    }
    rig_run(&rig, 360, 0);
    for (int i = 0; i < 3; i++) {
        assert_true(rig.physics.balls[i].at.y > 210);
    }
    rig_close(&rig);
}

TEST(slings_kick_alike_on_both_sides_and_turn_the_ball_up_the_table)
{
    rig_open(&rig, MASK ",`centre`:80",
             CORNER ",{`type`:`sling`,`path`:`M30 80 V140 L10 110 Z`,`width`:6,`mirror`:true}");
    Ball *left = place(36.5f, 110, -400, -11);
    Ball *right = place(123.5f, 110, 400, -11);
    rig_step(&rig);
    MaskMotion expected = {{-400, 0}};
    mask_bounce(&expected, (MaskSurface){64 - 8, 0, 512});
    assert_near(speed_of(left).x, expected.velocity.x, 0.001);
    assert_near(speed_of(left).y, expected.velocity.y, 0.001);
    assert_near(left->velocity.x, -right->velocity.x, 1);
    assert_near(left->velocity.y, right->velocity.y, 1);
    rig_close(&rig);
}

TEST(rows_and_tiles_make_walls_and_rules_can_switch_them)
{
    rig_open(&rig,
             MASK ",`mask`:{`walls`:[{`at`:[10,50],`rows`:[`#.`,` #`]},"
                  "{`at`:[40,80],`element`:`door`,`rows`:[`#a`],`tiles`:{`a`:[`#.......`,`........`"
                  ",`........`,"
                  "`........`,`........`,`........`,`........`,`.......#`]}}]}",
             CORNER ",{`type`:`post`,`name`:`door`,`at`:[36,84],`radius`:3}");
    assert_true(solid(10, 50) && solid(11, 51) && !solid(11, 50) && !solid(10, 51));
    assert_true(solid(47, 87) && solid(48, 80) && !solid(49, 80) && solid(55, 87) && solid(36, 84));
    rig_command(&rig, "door", COMMAND_DEACTIVATE);
    Ball *ball = place(44, 70, 0, 300);
    rig_run(&rig, 20, 0);
    assert_false(solid(47, 87));
    assert_true(ball->at.y > 95);
    rig_close(&rig);
}

TEST(mirrored_shapes_give_mirrored_pixels)
{
    rig_open_file(&rig, TIDEPOOL);
    for (int y = 70; y < 255; y++) {
        for (int x = 0; x < 72; x++) {
            bool on_sand_wall = y > 120 && y < 136 && x < 25;
            require(on_sand_wall || solid(x, y) == solid(143 - x, y));
        }
    }
    rig_close(&rig);
}

TEST(loader_reports_a_wall_that_a_ball_could_cross)
{
    assert_non_null(strstr(first_diagnostic("", "{`type`:`wall`,`path`:`M20 100 H90 V103 H20 Z`}"),
                           "pass through"));
    assert_non_null(strstr(
        first_diagnostic("", "{`type`:`wall`,`name`:`a`,`path`:`M20 100 L90 170`,`width`:4}"),
        "pass through"));
    assert_non_null(
        strstr(first_diagnostic(
                   ",`mask`:{`walls`:{`at`:[20,99],`rows`:[`########################`]}}", FLOOR),
               "pass through"));
    assert_string_equal(first_diagnostic("", "{`type`:`wall`,`path`:`M20 100 H90 V105 H20 Z`}"),
                        "");
    assert_string_equal(first_diagnostic("", "{`type`:`wall`,`path`:`M20 100 L90 170`,`width`:8}"),
                        "");
    assert_string_equal(first_diagnostic("", "{`type`:`post`,`at`:[50,50],`radius`:1}"), "");
}

TEST(what_the_model_cannot_do_is_refused)
{
    assert_non_null(
        strstr(first_diagnostic("", "{`type`:`platform`,`path`:`M20 20 H90 V90 Z`}"), "one level"));
    assert_non_null(strstr(first_diagnostic(",`size`:[2000,100]", FLOOR), "1024"));
    assert_non_null(
        strstr(first_diagnostic("", "{`type`:`flipper`,`at`:[50,50],`length`:90}"), "64 pixels"));
    assert_non_null(
        strstr(first_diagnostic(",`mask`:{`walls`:{`rows`:[`#?`]}}", FLOOR), "column 2 of row 1"));
    assert_non_null(strstr(first_diagnostic(",`mask`:{`fields`:{`a`:[0,0,900,9]}}", FLOOR),
                           "within the table"));
}

TEST(walls_of_the_advised_thickness_hold_the_fastest_ball_from_any_angle)
{
    static const char *const boxes[] = {
        CORNER ",{`type`:`wall`,`path`:`M50.5 100.5 H110.5 V160.5 H50.5 V100.5`,`width`:5}",
        CORNER ",{`type`:`wall`,`path`:`M80 90 L120 130 L80 170 L40 130 L80 90`,`width`:8}"};
    Random random = random_seeded(1);
    for (int box = 0; box < COUNT_OF(boxes); box++) {
        rig_open(&rig, MASK, boxes[box]);
        for (int shot = 0; shot < 3000; shot++) {
            rig_reset(&rig, 1);
            Vec2 at = vec(random_between(&random, 72, 88), 130);
            at.y += random_between(&random, -8, 8);
            Ball *ball = rig_place(&rig, at,
                                   vec_scale(heading_vector(random_between(&random, 0, 360)), 420));
            for (int frame = 0; frame < 20; frame++) {
                rig_step(&rig);
                require(!mask_ball_fits(rig.table, &rig.physics, ball->at) ||
                        path_contains(&rig.table->elements.items[2].path, ball->at));
            }
        }
        rig_close(&rig);
    }
}

TEST(ball_wholly_inside_a_wall_comes_out_by_the_nearest_way)
{
    rig_open(&rig, MASK, CORNER "," FLOOR);
    Ball *ball = place(80, 206, 0, 500);
    rig_step(&rig);
    assert_true(ball->at.y < 196 && ball->velocity.y < 0);
    rig_close(&rig);
}

TEST(gate_lets_a_ball_through_one_way_at_any_speed)
{
    rig_open(&rig, MASK, CORNER ",{`type`:`gate`,`at`:[80,150],`width`:30}");
    for (int speed = 400; speed < 2048; speed += 37) {
        rig_reset(&rig, 1);
        Ball *rising = place(72, 160, 0, -speed);
        Ball *falling = place(88, 140, 0, speed);
        rig_run(&rig, 12, 0);
        assert_true(rising->at.y < 150 && falling->at.y < 150);
    }
    rig_close(&rig);
}

TEST(button_nudge_shifts_a_free_ball_and_throws_only_one_in_contact)
{
    rig_open(&rig, MASK, CORNER "," FLOOR);
    Ball *flying = place(40, 100, 0, 0);
    Ball *lying = place(80, 195.5f, 0, 0);
    rig.controls.shove = SHOVE_LEFT;
    rig_step(&rig);
    rig.controls.shove = SHOVE_NONE;
    rig_run(&rig, 5, 0);
    assert_near(flying->at.x, 43, 0);
    assert_near(flying->velocity.x, 0, 0);
    rig.controls.shove = SHOVE_UP;
    rig_step(&rig);
    rig.controls.shove = SHOVE_NONE;
    rig_run(&rig, 3, 0);
    assert_near(speed_of(flying).y, 110, 0.001);
    assert_between(speed_of(lying).y, -540, -470);
    rig_close(&rig);
}

TEST(analog_nudge_changes_the_velocity_and_its_return_undoes_that)
{
    rig_open(&rig, MASK, CORNER);
    Ball *ball = place(40, 100, 0, 0);
    rig.controls.jolt[3] = vec(100, 0);
    rig_step(&rig);
    assert_near(ball->velocity.x, 100 * rig.table->physics->speed_scale, 0.2);
    rig.controls.jolt[9] = vec(-100, 0);
    rig_step(&rig);
    assert_near(ball->velocity.x, 0, 0);
    rig_close(&rig);
}

TEST(flipper_moves_at_once_and_rises_in_five_frames)
{
    rig_open_file(&rig, TIDEPOOL);
    for (int frame = 1; frame <= 5; frame++) {
        rig_run(&rig, 1, PRESS_LEFT);
        assert_int_equal(
            mask_pose_of(rig_element(&rig, "left_flipper"), rig_device(&rig, "left_flipper")),
            3 * frame);
    }
    rig_close(&rig);
}

TEST(cradled_ball_lies_still_and_timing_sets_a_shots_speed_and_aim)
{
    rig_open_file(&rig, TIDEPOOL);
    Ball *ball = place(24.5f, 225, 0, 0);
    rig_run(&rig, 300, PRESS_LEFT);
    Vec2 cradle = ball->at;
    rig_run(&rig, 60, PRESS_LEFT);
    assert_true(physics_ball_cradled(&rig.physics, rig.table, 0));
    assert_near(vec_distance(ball->at, cradle), 0, 0);
    Vec2 shots[2];
    for (int late = 0; late < 2; late++) {
        Rig trial = rig;
        for (int frame = 0; trial.physics.balls[0].at.x < (late ? 63.0f : 54.0f); frame++) {
            require(frame < 60);
            rig_run(&trial, 1, 0);
        }
        rig_run(&trial, 5, PRESS_LEFT);
        shots[late] = trial.physics.balls[0].velocity;
    }
    assert_true(vec_length(shots[1]) > 1.2f * vec_length(shots[0]));
    assert_between(vector_heading(shots[0]), -15, 15);
    assert_between(vector_heading(shots[1]), 25, 55);
    rig_close(&rig);
}

TEST(no_ball_passes_through_a_flipper_in_mid_swing)
{
    rig_open(&rig, MASK,
             CORNER ",{`type`:`flipper`,`name`:`bat`,`at`:[60,200],`heading`:120,`length`:20,`"
                    "radius`:3,`tip_radius`:1.5}");
    const MaskBat *bat = rig.table->mask->world->bats.items;
    const int above = -1;
    int crossings = 0;
    Random random = random_seeded(2);
    for (int shot = 0; shot < 5000; shot++) {
        rig_reset(&rig, 1);
        rig_run(&rig, random_below(&random, 6), PRESS_LEFT);
        Vec2 aim = vec(random_between(&random, 62, 74), 200);
        Vec2 way = heading_vector(random_between(&random, 135, 225));
        Ball *ball = rig_place(&rig, vec_along(aim, way, -random_between(&random, 22, 29)),
                               vec_scale(way, 460));
        BatTouch before = {0};
        bool through = false;
        for (int frame = 0; frame < 10; frame++) {
            rig_run(&rig, 1, random_below(&random, 2) ? PRESS_LEFT : 0);
            BatTouch now =
                mask_bat_touch(bat, mask_pose_of(rig_element(&rig, "bat"), rig_device(&rig, "bat")),
                               mask_place(ball->at), 0);
            /* One move may take its centre past the axis, but the next must bring it back. */
            require(!through || now.side == above);
            through = before.side == above && now.side != above && now.distance > 0 &&
                      now.distance < bat->length;
            crossings += through;
            before = now;
        }
    }
    assert_true(crossings > 0);
    rig_close(&rig);
}

TEST(weak_plunge_rolls_back_and_can_be_launched_again)
{
    rig_open_file(&rig, TIDEPOOL);
    assert_true(physics_serve(&rig.physics, rig.table, false));
    rig_run(&rig, 5, 0);
    rig.controls.strike = 0.4f;
    rig_run(&rig, 20, 0);
    assert_false(physics_ball_waiting(&rig.physics, rig.table));
    rig_run(&rig, 180, 0);
    assert_true(physics_ball_waiting(&rig.physics, rig.table) && rig.physics.balls[0].resting);
    rig.controls.strike = 1;
    rig_run(&rig, 70, 0);
    assert_int_equal(rig_count(&rig, "shooter_gate", EVENT_HIT), 1);
    rig_close(&rig);
}

TEST(balls_collide_and_keep_their_momentum)
{
    rig_open(&rig, MASK, CORNER);
    Ball *striker = place(40, 100, 600, 0);
    Ball *struck = place(60, 100, 0, 0);
    rig_run(&rig, 12, 0);
    assert_near(speed_of(striker).x + speed_of(struck).x, 600, 0.01);
    assert_true(speed_of(struck).x > 480);
    rig_close(&rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(free_ball_gets_gravity_then_the_cap_then_the_limited_move),
        cmocka_unit_test(slowed_game_takes_the_same_path_in_more_frames),
        cmocka_unit_test(only_a_hard_hit_is_reported_and_a_wall_returns_a_quarter),
        cmocka_unit_test(hard_hit_rumbles_for_one_frame_and_sounds_unless_it_is_on_a_flipper),
        cmocka_unit_test(bumper_adds_its_kick_and_a_target_is_lively),
        cmocka_unit_test(ball_dropped_dead_centre_does_not_stay_on_top_of_anything),
        cmocka_unit_test(slings_kick_alike_on_both_sides_and_turn_the_ball_up_the_table),
        cmocka_unit_test(rows_and_tiles_make_walls_and_rules_can_switch_them),
        cmocka_unit_test(mirrored_shapes_give_mirrored_pixels),
        cmocka_unit_test(loader_reports_a_wall_that_a_ball_could_cross),
        cmocka_unit_test(what_the_model_cannot_do_is_refused),
        cmocka_unit_test(walls_of_the_advised_thickness_hold_the_fastest_ball_from_any_angle),
        cmocka_unit_test(ball_wholly_inside_a_wall_comes_out_by_the_nearest_way),
        cmocka_unit_test(gate_lets_a_ball_through_one_way_at_any_speed),
        cmocka_unit_test(button_nudge_shifts_a_free_ball_and_throws_only_one_in_contact),
        cmocka_unit_test(analog_nudge_changes_the_velocity_and_its_return_undoes_that),
        cmocka_unit_test(flipper_moves_at_once_and_rises_in_five_frames),
        cmocka_unit_test(cradled_ball_lies_still_and_timing_sets_a_shots_speed_and_aim),
        cmocka_unit_test(no_ball_passes_through_a_flipper_in_mid_swing),
        cmocka_unit_test(weak_plunge_rolls_back_and_can_be_launched_again),
        cmocka_unit_test(balls_collide_and_keep_their_momentum),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
