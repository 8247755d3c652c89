/* How a ball rolls, bounces and meets other balls, against figures worked out by hand. */
#include "base/maths.h"
#include "support/check.h"
#include "support/range.h"
#include "support/rig.h"

#define CLASSIC "`model`:`classic`"
#define MODERN "`model`:`modern`"
#define LEVEL ",`physics`:{`slope`:0}"

static const char *const both_models[] = {CLASSIC, MODERN};

/* Over half a second from rest. */
static float acceleration(const char *heading)
{
    Rig rig;
    rig_open(&rig, heading, RIG_BARE);
    Ball *ball = rig_place(&rig, vec(250, 100), vec(0, 0));
    rig_run(&rig, 30, 0);
    float gained = ball->velocity.y / 0.5f;
    rig_close(&rig);
    return gained;
}

TEST(the_classic_slope_is_1150_less_slight_damping)
{
    assert_near(acceleration("`physics`:{`ball`:{`damping`:0}}"), 1150, 1);
    assert_between(acceleration(CLASSIC), 1100, 1145);
}

TEST(a_modern_ball_gains_1110_sliding_and_790_rolling)
{
    assert_near(acceleration(MODERN ",`physics`:{`floor_friction`:0}"), 1110, 22);
    assert_near(acceleration(MODERN), 790, 16);
}

TEST(a_ball_launched_without_spin_keeps_five_sevenths_once_it_rolls)
{
    Rig rig;
    rig_open(&rig, MODERN LEVEL, RIG_BARE);
    Ball *ball = rig_place(&rig, vec(250, 800), vec(0, -700));
    rig_run(&rig, 5, 0);
    assert_true(ball->spin.x * 13.5f < -ball->velocity.y - 100);
    rig_run(&rig, 15, 0);
    assert_near(ball->velocity.y, -500, 10);
    assert_near(ball->spin.x * 13.5f, -ball->velocity.y, 0.5);
    rig_close(&rig);
}

TEST(speed_is_capped_at_2800_classic_and_8000_modern)
{
    static const float caps[] = {2800, 8000};
    for (int model = 0; model < 2; model++) {
        Rig rig;
        rig_open(&rig, both_models[model], RIG_BARE);
        Ball *ball = rig_place(&rig, vec(100, 100), vec(12000, 16000));
        rig_run(&rig, 1, 0);
        assert_between(vec_length(ball->velocity), caps[model] * 0.99f, caps[model] + 0.01f);
        assert_near(vec_distance(ball->at, vec(100, 100)), caps[model] / 60, caps[model] / 6000);
        rig_close(&rig);
    }
}

/* The share of its speed that a ball gets back from a square hit on a wall. */
static float rebound(const char *heading, const char *wall, float speed)
{
    Rig rig;
    rig_open(&rig, heading, wall);
    Ball *ball = rig_place(&rig, vec(250, 384), vec(0, speed));
    rig_run(&rig, 1, 0);
    float share = -ball->velocity.y / speed;
    rig_close(&rig);
    return share;
}

#define WALL_OF(material) RIG_BARE ",{`type`:`wall`,`path`:`M0 400 H500`,`material`:`" material "`}"

TEST(restitution_is_that_of_the_material_and_falls_with_speed_in_the_modern_model)
{
    assert_near(rebound(CLASSIC LEVEL, WALL_OF("rubber"), 2000), 0.42, 0.005);
    assert_near(rebound(MODERN LEVEL, WALL_OF("metal"), 2000), 0.3, 0.01);
    assert_near(rebound(MODERN LEVEL, WALL_OF("rubber"), 1000), 0.8 / 1.3, 0.015);
    assert_near(rebound(MODERN LEVEL, WALL_OF("rubber"), 5000), 0.8 / 2.5, 0.01);
}

TEST(a_table_can_change_a_material_or_add_its_own)
{
    const char *heading = "`physics`:{`slope`:0,`materials`:{`metal`:{`bounce`:0.1},"
                          "`foam`:{`like`:`rubber`,`bounce`:0.9}}}";
    assert_near(rebound(heading, WALL_OF("metal"), 2000), 0.1, 0.005);
    assert_near(rebound(heading, WALL_OF("foam"), 2000), 0.9, 0.005);
    assert_near(rebound(heading, WALL_OF("wood"), 2000), 0.42, 0.005);
}

TEST(friction_at_a_glancing_hit_turns_speed_into_spin)
{
    Rig rig;
    rig_open(&rig, MODERN ",`physics`:{`slope`:0,`floor_friction`:0}", WALL_OF("rubber"));
    Ball *ball = rig_place(&rig, vec(100, 384), vec(700, 700));
    rig_run(&rig, 1, 0);
    assert_near(ball->velocity.x, 500, 5);
    assert_near(ball->spin.z * 13.5f, 500, 12);
    rig_close(&rig);
}

TEST(a_passive_bounce_never_adds_energy)
{
    const char *obstacles =
        RIG_BARE ",{`type`:`wall`,`material`:`rubber`,`path`:`M40 300 A200 200 0 0 1 440 300 V600 "
                 "L260 700 L40 560 V299`},"
                 "{`type`:`post`,`at`:[140,300],`repeat`:{`count`:4,`step`:[60,25]}},"
                 "{`type`:`target`,`at`:[300,200]},{`type`:`flipper`,`name`:`bat`,`at`:[330,540]},"
                 "{`type`:`ramp`,`path`:`M150 520 V450 Q150 400 260 440`,`heights`:[0,45,45]}";
    Random random = random_seeded(5);
    for (int model = 0; model < 2; model++) {
        Rig rig;
        rig_open(&rig, both_models[model], obstacles);
        for (int trial = 0; trial < 120; trial++) {
            rig_reset(&rig, (uint32_t)trial);
            for (int i = 0; i < (trial % 2 ? MAX_BALLS : 1); i++) {
                Vec2 way = heading_vector(random_between(&random, -25, 25) * (float)(1 + i));
                float speed = random_between(&random, 300, rig.table->physics->ball.max_speed);
                rig_place(&rig, i == 0 ? vec(150, 560) : vec(70 + 40 * (float)i, 250),
                          vec_scale(way, speed));
            }
            float before = rig_energy(&rig);
            for (int frame = 0; frame < 60; frame++) {
                rig_run(&rig, 1, 0);
                /* The margin is for the part of a step in which a ball meets the slope of the ramp.
                 */
                assert_between(rig_energy(&rig), 0, before * 1.004f);
                /* What a ball has put into lifting the flipper, it may get back. */
                const Device *bat = rig_device(&rig, "bat");
                before = bat->position == 0 && bat->speed == 0 ? rig_energy(&rig) : before;
            }
        }
        rig_close(&rig);
    }
}

TEST(a_smooth_orbit_takes_no_speed_at_its_facets)
{
    const char *orbits[] = {
        RIG_BARE ",{`type`:`wall`,`path`:`M50 400 V250 A200 200 0 0 1 450 250 V400`}",
        RIG_BARE ",{`type`:`wall`,`path`:`M50 400 V250 A35 35 0 0 1 120 250 V400`}"};
    for (int i = 0; i < COUNT_OF(orbits); i++) {
        Rig rig;
        rig_open(&rig, "`physics`:{`slope`:0,`ball`:{`damping`:0}}", orbits[i]);
        Ball *ball = rig_place(&rig, vec(64.5f, 300), vec(0, -2700));
        while (ball->at.y < 310) {
            rig_run(&rig, 1, 0);
        }
        assert_near(ball->velocity.y, 2700, 35);
        assert_near(ball->velocity.x, 0, 60);
        rig_close(&rig);
    }
}

TEST(a_ball_cannot_balance_on_a_post_or_a_corner)
{
    const char *perches[] = {RIG_BARE ",{`type`:`post`,`at`:[250,400]}",
                             RIG_BARE ",{`type`:`wall`,`path`:`M240 440 L250 396 L260 440`}",
                             RIG_BARE ",{`type`:`wall`,`path`:`M210 436 A40 40 0 0 1 290 436`}"};
    for (int i = 0; i < 2 * COUNT_OF(perches); i++) {
        Rig rig;
        rig_open(&rig, both_models[i % 2], perches[i / 2]);
        Ball *ball = rig_place(&rig, vec(250, 380), vec(0, 0));
        rig_run(&rig, 200, 0);
        assert_true(ball->status != BALL_FREE || ball->at.y > 450);
        rig_close(&rig);
    }
}

TEST(a_gap_narrower_than_the_ball_stops_it_at_any_speed)
{
    Rig rig;
    rig_open(&rig, MODERN,
             RIG_BARE ",{`type`:`wall`,`width`:0,`path`:`M230 300 L237 400 M270 300 L263 400`}");
    for (int speed = 500; speed <= 8000; speed += 250) {
        rig_reset(&rig, 1);
        Ball *ball = rig_place(&rig, vec(251, 280), vec(0, (float)speed));
        rig_run(&rig, 60, 0);
        assert_true(ball->status == BALL_FREE && ball->at.y < 400);
    }
    rig_close(&rig);
}

TEST(ball_on_ball_conserves_momentum_and_bounces_at_0_8)
{
    Rig rig;
    rig_open(&rig, MODERN ",`physics`:{`slope`:0,`floor_friction`:0,`ball`:{`damping`:0}}",
             RIG_BARE);
    Random random = random_seeded(3);
    for (int trial = 0; trial < 200; trial++) {
        rig_reset(&rig, 1);
        float speed = random_between(&random, 600, 7000);
        float aside = trial == 0 ? 0 : random_between(&random, -20, 20);
        Ball *a = rig_place(&rig, vec(250 + aside, 400), vec(0, speed));
        Ball *b = rig_place(&rig, vec(250, 429), vec(0, -speed / 2));
        rig_run(&rig, 1, 0);
        assert_int_equal(rig_count(&rig, NULL, EVENT_IMPACT), 1);
        assert_near(a->velocity.x + b->velocity.x, 0, 0.01);
        assert_near(a->velocity.y + b->velocity.y, speed / 2, 0.01);
        if (trial == 0) {
            assert_near(b->velocity.y - a->velocity.y, 0.8f * 1.5f * speed, 0.1);
        }
    }
    rig_close(&rig);
}

TEST(a_jolt_adds_to_a_free_balls_velocity_and_wakes_a_resting_one)
{
    Rig rig;
    rig_open(&rig, MODERN, RIG_MACHINE);
    Ball *cradled = rig_cradle(&rig);
    Ball *free = rig_place(&rig, vec(250, 300), vec(0, 0));
    Vec2 lay = cradled->at;
    for (int i = 0; i < STEPS_PER_FRAME; i++) {
        rig.controls.jolt[i] = vec(10, -4);
    }
    rig_run(&rig, 1, PRESS_LEFT);
    assert_near(free->velocity.x, 160, 13);
    assert_true(vec_distance(cradled->at, lay) > 0.5f);
    rig_close(&rig);
}

/* `make soak` fires a million. */
TEST(no_shot_tunnels)
{
    for (Model model = MODEL_CLASSIC; model <= MODEL_MODERN; model++) {
        for (int balls = 1; balls <= MAX_BALLS; balls += MAX_BALLS - 1) {
            RangeResult result = range_shoot(model, 1200 / balls, balls, 1);
            assert_int_equal(result.crossings, 0);
            assert_between(result.deepest, 0, 0.021);
            assert_true(result.impacts > 1000 && result.stalls > 0);
        }
    }
}

/* A single ball takes the solver's fast path, which must give the same result. */
TEST(a_second_ball_shut_in_a_pen_does_not_change_the_firsts_path)
{
    for (int model = 0; model < 2; model++) {
        Rig alone;
        rig_open(&alone, both_models[model],
                 RIG_MACHINE ",{`type`:`wall`,`path`:`M200 200 H260 V240 L230 270 L200 240 V200`},"
                             "{`type`:`rollover`,`name`:`switch`,`at`:[230,500],`radius`:40}");
        Random random = random_seeded(1);
        int crossings = 0;
        for (uint32_t round = 0; round < 40; round++) {
            rig_reset(&alone, round);
            Vec2 way = heading_vector(random_between(&random, 0, 360));
            Ball *ball =
                rig_place(&alone, vec(230, 400), vec_scale(way, random_between(&random, 0, 3000)));
            Rig shared = alone;
            rig_place(&shared, vec(230, 230), vec(0, 0));
            for (int frame = 0; frame < 180; frame++) {
                int buttons = frame % 50 < 10 ? PRESS_LEFT | PRESS_RIGHT : 0;
                rig_run(&alone, 1, buttons);
                rig_run(&shared, 1, buttons);
                assert_near(vec_distance(ball->at, shared.physics.balls[0].at), 0, 0);
            }
            assert_int_equal(alone.physics.clock, shared.physics.clock);
            assert_int_equal(rig_count(&alone, "switch", EVENT_HIT),
                             rig_count(&shared, "switch", EVENT_HIT));
            crossings += rig_count(&alone, "switch", EVENT_HIT);
        }
        assert_true(crossings > 5);
        rig_close(&alone);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_classic_slope_is_1150_less_slight_damping),
        cmocka_unit_test(a_modern_ball_gains_1110_sliding_and_790_rolling),
        cmocka_unit_test(a_ball_launched_without_spin_keeps_five_sevenths_once_it_rolls),
        cmocka_unit_test(speed_is_capped_at_2800_classic_and_8000_modern),
        cmocka_unit_test(
            restitution_is_that_of_the_material_and_falls_with_speed_in_the_modern_model),
        cmocka_unit_test(a_table_can_change_a_material_or_add_its_own),
        cmocka_unit_test(friction_at_a_glancing_hit_turns_speed_into_spin),
        cmocka_unit_test(a_passive_bounce_never_adds_energy),
        cmocka_unit_test(a_smooth_orbit_takes_no_speed_at_its_facets),
        cmocka_unit_test(a_ball_cannot_balance_on_a_post_or_a_corner),
        cmocka_unit_test(a_gap_narrower_than_the_ball_stops_it_at_any_speed),
        cmocka_unit_test(ball_on_ball_conserves_momentum_and_bounces_at_0_8),
        cmocka_unit_test(a_jolt_adds_to_a_free_balls_velocity_and_wakes_a_resting_one),
        cmocka_unit_test(no_shot_tunnels),
        cmocka_unit_test(a_second_ball_shut_in_a_pen_does_not_change_the_firsts_path),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
