/* Flippers: their timing, their shots, and balls that rest on them. */
#include "base/maths.h"
#include "support/check.h"
#include "support/rig.h"

#define MODERN "`model`:`modern`"

static const char *const both_models[] = {"`model`:`classic`", MODERN};

/* Milliseconds until the left flipper is at that position. */
static float time_to_reach(Rig *rig, float position, int buttons)
{
    int steps = 0;
    rig->controls.steps = 1;
    for (; rig_device(rig, "left_flipper")->position != position && steps < 1000; steps++) {
        rig_run(rig, 1, buttons);
    }
    rig->controls.steps = STEPS_PER_FRAME;
    return (float)steps * 1000 / STEPS_PER_SECOND;
}

TEST(an_unloaded_modern_flipper_rises_in_19_to_36_ms_and_falls_in_85_to_120)
{
    Rig rig;
    rig_open(&rig, MODERN, RIG_MACHINE);
    float rise = time_to_reach(&rig, 1, PRESS_LEFT);
    rig_run(&rig, 30, PRESS_LEFT);
    float fall = time_to_reach(&rig, 0, 0);
    print_message("rises in %.1f ms, falls in %.1f ms\n", (double)rise, (double)fall);
    assert_between(rise, 19, 36);
    assert_between(fall, 85, 120);
    rig_close(&rig);
}

TEST(a_ball_slows_a_modern_flipper_but_not_a_classic_one)
{
    for (int model = 0; model < 2; model++) {
        Rig rig;
        rig_open(&rig, both_models[model], RIG_MACHINE);
        float unloaded = time_to_reach(&rig, 1, PRESS_LEFT);
        rig_cradle(&rig);
        rig_run(&rig, model == MODEL_MODERN ? 28 : 20, 0);
        float loaded = time_to_reach(&rig, 1, PRESS_LEFT);
        assert_between(loaded - unloaded, model == MODEL_MODERN ? 3 : 0,
                       model == MODEL_MODERN ? 20 : 0);
        rig_close(&rig);
    }
}

TEST(a_flipper_moves_in_the_frame_of_its_button_and_only_with_power)
{
    for (int model = 0; model < 2; model++) {
        Rig rig;
        rig_open(&rig, both_models[model], RIG_MACHINE);
        rig_run(&rig, 1, PRESS_RIGHT);
        assert_true(rig_device(&rig, "right_flipper")->position > 0.15f);
        assert_true(rig_device(&rig, "left_flipper")->position == 0);
        assert_int_equal(rig_count(&rig, "right_flipper", EVENT_FLIP), 1);
        rig.physics.powered = false;
        rig_run(&rig, 30, PRESS_RIGHT);
        assert_true(rig_device(&rig, "right_flipper")->position == 0);
        assert_int_equal(rig_count(&rig, "right_flipper", EVENT_RELEASE), 1);
        rig_close(&rig);
    }
}

TEST(a_raised_flipper_cradles_the_ball_dead_still_and_lets_it_roll_off)
{
    for (int model = 0; model < 2; model++) {
        Rig rig;
        rig_open(&rig, both_models[model], RIG_MACHINE);
        Ball *ball = rig_cradle(&rig);
        Vec2 lay = ball->at;
        for (int frame = 0; frame < 600; frame++) {
            rig_run(&rig, 1, PRESS_LEFT);
            assert_true(ball->at.x == lay.x && ball->at.y == lay.y);
            assert_true(ball->velocity.x == 0 && ball->velocity.y == 0);
        }
        assert_true(physics_ball_cradled(&rig.physics, rig.table, 0));
        rig_run(&rig, 90, 0);
        assert_int_equal(rig_count(&rig, "drain", EVENT_DRAIN), 1);
        rig_close(&rig);
    }
}

TEST(a_ball_never_sticks_at_the_pivot)
{
    for (int model = 0; model < 2; model++) {
        Rig rig;
        rig_open(&rig, both_models[model], RIG_MACHINE);
        for (int x = -12; x <= 16; x++) {
            rig_reset(&rig, (uint32_t)x);
            Vec2 offset = vec((float)x, -32 + 0.7f * (float)x);
            rig_place(&rig, vec_add(rig_element(&rig, "left_flipper")->at, offset), vec(0, 0));
            rig_run(&rig, 120, 0);
            assert_int_equal(rig_count(&rig, "drain", EVENT_DRAIN), 1);
        }
        rig_close(&rig);
    }
}

/* Of a ball that lies still on the left flipper, a share of the way to its tip. */
static float shot_speed(const char *heading, float share, float drive)
{
    Rig rig;
    rig_open(&rig, heading, RIG_BARE ",{`type`:`flipper`,`name`:`bat`,`at`:[150,700]}");
    const Element *bat = rig_element(&rig, "bat");
    Vec2 axis = heading_vector(bat->heading);
    float clear = lerpf(bat->radius, bat->bat.tip_radius, share) + physics_ball_radius(rig.table);
    Vec2 at =
        vec_along(vec_along(bat->at, axis, share * bat->length), vec_right(axis), -clear - 0.1f);
    Ball *ball = rig_place(&rig, at, vec(0, 0));
    rig.controls.flipper[SIDE_LEFT] = drive;
    for (int frame = 0; frame < 6; frame++) {
        rig_step(&rig);
    }
    float speed = vec_length(ball->velocity);
    rig_close(&rig);
    return speed;
}

TEST(a_tip_shot_is_faster_than_one_near_the_pivot)
{
    for (int model = 0; model < 2; model++) {
        float near = shot_speed(both_models[model], 0.12f, 1);
        float far = shot_speed(both_models[model], 0.85f, 1);
        print_message("near the pivot %.0f mm/s, near the tip %.0f\n", (double)near, (double)far);
        assert_between(far / near, 1.2, 3);
    }
}

TEST(a_soft_flip_is_slower)
{
    for (int model = 0; model < 2; model++) {
        float full = shot_speed(both_models[model], 0.6f, 1);
        assert_between(shot_speed(both_models[model], 0.6f, 0.3f) / full, 0.4, 0.75);
    }
}

TEST(a_classic_flipper_bounces_at_0_25_at_rest_and_0_55_while_it_swings)
{
    Rig rig;
    rig_open(&rig, "`physics`:{`slope`:0,`flippers`:{`rise_time`:0.8,`spin_up`:0.01}}",
             RIG_BARE ",{`type`:`flipper`,`at`:[150,700]}");
    for (int buttons = 0; buttons <= PRESS_LEFT; buttons++) {
        rig_reset(&rig, 1);
        rig_run(&rig, 1, buttons);
        /* On the round of the pivot, whose surface has no speed along its normal. */
        Ball *ball = rig_place(&rig, vec(120, 700), vec(1000, 0));
        rig_run(&rig, 1, buttons);
        assert_near(ball->velocity.x, buttons ? -550 : -250, 5);
    }
    rig_close(&rig);
}

TEST(three_balls_rest_on_one_flipper_without_jitter)
{
    for (int model = 0; model < 2; model++) {
        Rig rig;
        rig_open(&rig, both_models[model], RIG_MACHINE);
        Vec2 pivot = rig_element(&rig, "left_flipper")->at;
        rig_cradle(&rig);
        rig_place(&rig, vec_add(pivot, vec(36, -52)), vec(0, 0));
        rig_run(&rig, 120, PRESS_LEFT);
        rig_place(&rig, vec_add(pivot, vec(-19, -44)), vec(0, 0));
        rig_run(&rig, 300, PRESS_LEFT);
        PhysicsState settled = rig.physics;
        for (int frame = 0; frame < 300; frame++) {
            rig_run(&rig, 1, PRESS_LEFT);
            for (int i = 0; i < 3; i++) {
                assert_true(vec_distance(rig.physics.balls[i].at, settled.balls[i].at) == 0);
                assert_true(physics_ball_cradled(&rig.physics, rig.table, i));
            }
        }
        rig_run(&rig, 180, 0);
        assert_int_equal(rig_count(&rig, "drain", EVENT_DRAIN), 3);
        rig_close(&rig);
    }
}

TEST(in_a_countdown_a_flipper_stops_at_a_ball_that_stands_in_its_way)
{
    Rig rig;
    rig_open(&rig, MODERN, RIG_MACHINE);
    Vec2 at = vec_add(rig_element(&rig, "left_flipper")->at, vec(50, -10));
    Ball *ball = rig_place(&rig, at, vec(0, 500));
    Controls controls = {.steps = STEPS_PER_FRAME, .flipper = {1, 1}};
    for (int frame = 0; frame < 20; frame++) {
        Events events = {0};
        physics_step_flippers(&rig.physics, rig.table, &controls, &events);
    }
    assert_true(ball->at.x == at.x && ball->at.y == at.y);
    assert_true(rig_device(&rig, "right_flipper")->position == 1);
    assert_between(rig_device(&rig, "left_flipper")->position, 0.2, 0.6);
    rig_close(&rig);
}

TEST(a_mirrored_flipper_swings_the_other_way_on_the_other_button)
{
    Rig rig;
    rig_open(&rig, MODERN, RIG_MACHINE);
    const Element *left = rig_element(&rig, "left_flipper");
    const Element *right = rig_element(&rig, "right_flipper");
    assert_true(left->bat.side == SIDE_LEFT && right->bat.side == SIDE_RIGHT);
    assert_true(left->bat.sweep == -51 && right->bat.sweep == 51);
    assert_near(heading_vector(left->heading).x, -heading_vector(right->heading).x, 1e-4);
    rig_close(&rig);
}

TEST(an_inlane_feeds_its_flipper_without_a_hop)
{
    for (int model = 0; model < 2; model++) {
        Rig rig;
        rig_open(&rig, both_models[model], RIG_MACHINE);
        const Element *flipper = rig_element(&rig, "left_flipper");
        Vec2 axis = heading_vector(flipper->heading);
        float radius = physics_ball_radius(rig.table);
        for (int speed = 0; speed <= 1200; speed += 200) {
            rig_reset(&rig, 1);
            Ball *ball = rig_roll(&rig, rig_element(&rig, "left_inlane")->at, vec(0, (float)speed));
            int frames_on_bat = 0;
            for (int frame = 0; frame < 120 && ball->at.y < flipper->at.y + 20; frame++) {
                rig_run(&rig, 1, 0);
                float share = vec_dot(vec_sub(ball->at, flipper->at), axis) / flipper->length;
                float surface = lerpf(flipper->radius, flipper->bat.tip_radius, share);
                if (share > 0.1f && share < 1) {
                    frames_on_bat++;
                    assert_near(vec_cross(vec_sub(ball->at, flipper->at), axis), surface + radius,
                                1);
                }
            }
            assert_true(frames_on_bat >= 2);
        }
        rig_close(&rig);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_unloaded_modern_flipper_rises_in_19_to_36_ms_and_falls_in_85_to_120),
        cmocka_unit_test(a_ball_slows_a_modern_flipper_but_not_a_classic_one),
        cmocka_unit_test(a_flipper_moves_in_the_frame_of_its_button_and_only_with_power),
        cmocka_unit_test(a_raised_flipper_cradles_the_ball_dead_still_and_lets_it_roll_off),
        cmocka_unit_test(a_ball_never_sticks_at_the_pivot),
        cmocka_unit_test(a_tip_shot_is_faster_than_one_near_the_pivot),
        cmocka_unit_test(a_soft_flip_is_slower),
        cmocka_unit_test(a_classic_flipper_bounces_at_0_25_at_rest_and_0_55_while_it_swings),
        cmocka_unit_test(three_balls_rest_on_one_flipper_without_jitter),
        cmocka_unit_test(in_a_countdown_a_flipper_stops_at_a_ball_that_stands_in_its_way),
        cmocka_unit_test(a_mirrored_flipper_swings_the_other_way_on_the_other_button),
        cmocka_unit_test(an_inlane_feeds_its_flipper_without_a_hop),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
