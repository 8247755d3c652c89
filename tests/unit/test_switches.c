/* Switches, targets, kickers, the captive ball and the parts that rules move. */
#include "base/maths.h"
#include "support/check.h"
#include "support/rig.h"

#define CLASSIC "`model`:`classic`"
#define MODERN "`model`:`modern`"
#define LEVEL ",`physics`:{`slope`:0,`floor_friction`:0}"
#define PART(fields) RIG_BARE ",{`name`:`part`," fields "}"

/* Shoots a fresh ball and lets it run. */
static Ball *shoot(Rig *rig, Vec2 from, Vec2 velocity, int frames)
{
    Ball *ball = rig_place(rig, from, velocity);
    rig_run(rig, frames, 0);
    return ball;
}

TEST(no_speed_skips_a_switch_or_closes_it_twice)
{
    Rig rig;
    rig_open(&rig, MODERN LEVEL,
             RIG_BARE ",{`type`:`rollover`,`name`:`button`,`at`:[250,400],`radius`:1},"
                      "{`type`:`sensor`,`name`:`line`,`at`:[250,380]}");
    for (int speed = 300; speed <= 8000; speed += 37) {
        rig_reset(&rig, 1);
        shoot(&rig, vec(250.5f, 420), vec(0, (float)-speed), 12);
        assert_int_equal(rig_count(&rig, "button", EVENT_HIT), 1);
        assert_int_equal(rig_count(&rig, "button", EVENT_LEAVE), 1);
        assert_int_equal(rig_count(&rig, "line", EVENT_HIT), 1);
        assert_int_equal(rig_count(&rig, "line", EVENT_REVERSE), 0);
    }
    rig_reset(&rig, 1);
    shoot(&rig, vec(260, 360), vec(0, 1000), 6);
    assert_int_equal(rig_count(&rig, "line", EVENT_REVERSE), 1);
    assert_int_equal(rig_count(&rig, "button", EVENT_HIT), 0);
    rig_close(&rig);
}

TEST(a_gate_is_one_way_until_it_is_opened)
{
    Rig rig;
    rig_open(&rig, MODERN LEVEL, PART("`type`:`gate`,`at`:[250,400]"));
    assert_near(shoot(&rig, vec(250, 430), vec(0, -1000), 6)->velocity.y, -1000, 5);
    assert_int_equal(rig_count(&rig, "part", EVENT_HIT), 1);
    for (int speed = 500; speed <= 8000; speed += 500) {
        rig_reset(&rig, 1);
        assert_true(shoot(&rig, vec(250, 370), vec(0, (float)speed), 4)->velocity.y < 0);
    }
    rig_reset(&rig, 1);
    rig_command(&rig, "part", COMMAND_DEACTIVATE);
    assert_true(shoot(&rig, vec(250, 370), vec(0, 1000), 6)->at.y > 450);
    rig_close(&rig);
}

TEST(a_spinner_turns_more_for_a_faster_ball_and_ends_hanging)
{
    Rig rig;
    rig_open(&rig, CLASSIC LEVEL, PART("`type`:`spinner`,`at`:[250,400]"));
    int fewer = 0;
    for (int speed = 100; speed <= 2800; speed *= 3) {
        for (int way = -1; way <= 1; way += 2) {
            rig_reset(&rig, 1);
            shoot(&rig, vec(250, 400 + 10 * (float)way), vec(0, (float)(-way * speed)), 300);
            assert_between(rig_count(&rig, "part", EVENT_HIT), fewer + 1, 50);
            assert_true(rig_device(&rig, "part")->position == 0 &&
                        rig_device(&rig, "part")->speed == 0);
        }
        fewer = rig_count(&rig, "part", EVENT_HIT);
    }
    rig_close(&rig);
}

TEST(only_a_targets_face_scores)
{
    Rig rig;
    rig_open(&rig, CLASSIC LEVEL, PART("`type`:`target`,`at`:[250,400]"));
    shoot(&rig, vec(250, 370), vec(0, 1000), 10);
    assert_int_equal(rig_count(&rig, "part", EVENT_HIT), 0);
    shoot(&rig, vec(250, 430), vec(0, -1000), 10);
    assert_int_equal(rig_count(&rig, "part", EVENT_HIT), 1);
    rig_close(&rig);
}

TEST(a_drop_target_falls_lets_balls_by_and_rises_only_when_clear)
{
    Rig rig;
    rig_open(&rig, CLASSIC LEVEL, PART("`type`:`drop_target`,`at`:[250,400]"));
    assert_true(shoot(&rig, vec(250, 430), vec(0, -1000), 10)->velocity.y > 0);
    assert_true(!rig_device(&rig, "part")->active && rig_device(&rig, "part")->position == 1);
    Ball *over = shoot(&rig, vec(250, 420), vec(0, -100), 12);
    rig_command(&rig, "part", COMMAND_ACTIVATE);
    rig_run(&rig, 3, 0);
    assert_true(rig_device(&rig, "part")->position == 1);
    assert_near(over->velocity.y, -100, 3);
    rig_run(&rig, 20, 0);
    assert_true(rig_device(&rig, "part")->position == 0);
    assert_int_equal(rig_count(&rig, "part", EVENT_HIT), 1);
    assert_int_equal(rig_count(&rig, "part", EVENT_MOVE), 1);
    rig_close(&rig);
}

/* The speed that a coil adds to the rebound of a ball that comes up at it from below. */
static float kick(Rig *rig, float x, float speed)
{
    float rebounds[2];
    for (int powered = 0; powered < 2; powered++) {
        rig_reset(rig, (uint32_t)speed);
        rig->physics.powered = powered;
        Vec2 from = vec(x, 400.2f + physics_ball_radius(rig->table));
        rebounds[powered] = shoot(rig, from, vec(0, -speed), 2)->velocity.y;
    }
    return rebounds[1] - rebounds[0];
}

#define BUMPER PART("`type`:`bumper`,`at`:[250,374]")
#define SLING PART("`type`:`sling`,`path`:`M200 394.5 H300 L280 350 Z`")

TEST(classic_bumpers_and_slings_add_560_to_620)
{
    const char *kickers[] = {BUMPER, SLING};
    for (int i = 0; i < COUNT_OF(kickers); i++) {
        Rig rig;
        rig_open(&rig, CLASSIC LEVEL, kickers[i]);
        for (int speed = 150; speed < 2500; speed += 50) {
            assert_between(kick(&rig, 250, (float)speed), 557, 620);
        }
        rig_close(&rig);
    }
}

TEST(modern_coils_have_thresholds_and_a_sling_is_weak_near_its_posts)
{
    Rig rig;
    rig_open(&rig, MODERN LEVEL, BUMPER);
    assert_near(kick(&rig, 250, 60), 810, 2);
    assert_near(kick(&rig, 250, 48), 0, 0);
    rig_close(&rig);
    rig_open(&rig, MODERN LEVEL, SLING);
    assert_near(kick(&rig, 250, 170), 970, 2);
    assert_near(kick(&rig, 250, 150), 0, 0);
    assert_between(kick(&rig, 210, 500), 100, 485);
    assert_near(kick(&rig, 201, 500), 0, 0);
    rig_reset(&rig, 1);
    shoot(&rig, vec(270, 320), vec(0, 800), 5);
    assert_true(rig_count(&rig, "part", EVENT_IMPACT) == 1 &&
                rig_count(&rig, "part", EVENT_HIT) == 0);
    rig_close(&rig);
}

TEST(a_coil_kicks_after_its_delay)
{
    Rig rig;
    rig_open(&rig, MODERN ",`physics`:{`slope`:0,`bumpers`:{`delay`:0.025}}", BUMPER);
    Ball *ball = shoot(&rig, vec(250, 413.6f), vec(0, -200), 1);
    assert_between(ball->velocity.y, 0, 100);
    rig_run(&rig, 1, 0);
    assert_between(ball->velocity.y, 810, 910);
    rig_close(&rig);
}

static float captive_travel(Rig *rig, Vec2 from, Vec2 velocity)
{
    float furthest = 0;
    rig_reset(rig, 1);
    rig_place(rig, from, velocity);
    for (int frame = 0; frame < 120; frame++) {
        rig_run(rig, 1, 0);
        furthest = maxf(furthest, rig_device(rig, "part")->position);
    }
    assert_int_equal(rig_count(rig, "part", EVENT_HIT), 1);
    assert_true(rig_device(rig, "part")->position == 0);
    return furthest;
}

TEST(a_square_hit_sends_the_captive_to_the_top_and_a_graze_barely_moves_it)
{
    const char *models[] = {CLASSIC, MODERN};
    for (int model = 0; model < 2; model++) {
        Rig rig;
        rig_open(&rig, models[model], PART("`type`:`captive`,`at`:[250,400],`length`:100"));
        assert_between(captive_travel(&rig, vec(252, 450), vec(0, -1200)), 90, 100);
        assert_int_equal(rig_count(&rig, "part", EVENT_MADE), 1);
        float edge = 250 + 1.92f * physics_ball_radius(rig.table);
        assert_between(captive_travel(&rig, vec(edge, 450), vec(0, -1200)), 0.1, 15);
        assert_int_equal(rig_count(&rig, "part", EVENT_MADE), 0);
        rig_close(&rig);
    }
}

TEST(a_nudge_moves_the_captive)
{
    Rig rig;
    rig_open(&rig, CLASSIC, PART("`type`:`captive`,`at`:[250,400]"));
    rig.controls.jolt[0] = vec(0, -100);
    rig_run(&rig, 1, 0);
    assert_near(rig_device(&rig, "part")->speed, 100 - 1150 / 60.0, 1);
    rig_close(&rig);
}

TEST(an_armed_kickback_returns_an_outlane_ball_to_play)
{
    Rig rig;
    rig_open(&rig, MODERN, "{`type`:`cabinet`},{`type`:`lower_playfield`,`kickback`:true}");
    for (int armed = 0; armed < 2; armed++) {
        rig_reset(&rig, 1);
        rig_command(&rig, "kickback", armed ? COMMAND_ACTIVATE : COMMAND_DEACTIVATE);
        Ball *ball = shoot(&rig, rig_element(&rig, "left_outlane")->at, vec(0, 400), 25);
        assert_int_equal(rig_count(&rig, "kickback", EVENT_EJECT), armed);
        assert_int_equal(ball->at.y < 680, armed);
    }
    rig_close(&rig);
}

TEST(popups_named_walls_and_diverters_block_only_when_told)
{
    const char *parts[] = {PART("`type`:`popup`,`at`:[250,400]"),
                           PART("`type`:`wall`,`path`:`M200 400 H300`,`active`:false"),
                           PART("`type`:`diverter`,`at`:[220,400],`sweep`:90")};
    for (int i = 0; i < 2 * COUNT_OF(parts); i++) {
        Rig rig;
        rig_open(&rig, MODERN LEVEL, parts[i / 2]);
        rig_command(&rig, "part", i % 2 ? COMMAND_ACTIVATE : COMMAND_DEACTIVATE);
        rig_run(&rig, 10, 0);
        assert_int_equal(shoot(&rig, vec(250, 450), vec(0, -1500), 6)->velocity.y > 0, i % 2);
        assert_int_equal(rig_count(&rig, "part", EVENT_HIT), i % 2);
        rig_close(&rig);
    }
}

TEST(a_mover_slides_stops_and_hands_its_speed_to_a_ball)
{
    Rig rig;
    rig_open(&rig, MODERN LEVEL, PART("`type`:`mover`,`at`:[200,400],`to`:[300,400],`period`:2"));
    const Element *mover = rig_element(&rig, "part");
    Ball *ball = shoot(&rig, vec(277.5f, 400), vec(0, 0), 60);
    assert_near(
        transform_point(element_pose(mover, rig_device(&rig, "part")->position), mover->at).x, 300,
        0.01);
    assert_between(ball->velocity.x, 157, 157 * 1.35);
    assert_int_equal(rig_count(&rig, "part", EVENT_HIT), 1);
    rig_command(&rig, "part", COMMAND_DEACTIVATE);
    rig_run(&rig, 20, 0);
    assert_near(rig_device(&rig, "part")->position, 0.5, 0.001);
    rig_command(&rig, "part", COMMAND_FIRE);
    rig_run(&rig, 200, 0);
    assert_true(rig_device(&rig, "part")->position == 0);
    rig_close(&rig);
}

TEST(a_revolving_dome_lets_a_ball_in_only_by_its_slit)
{
    Rig rig;
    rig_open(&rig, MODERN LEVEL,
             PART("`type`:`mover`,`at`:[250,400],`turn`:360,`period`:8,"
                  "`path`:`M228 433 A40 40 0 1 1 272 433`") ",{`type`:`rollover`,`name`:`inside`,`"
                                                            "at`:[250,400]}");
    for (int quarter = 0; quarter <= 4; quarter++) {
        rig_reset(&rig, 1);
        rig_run(&rig, 120 * quarter, 0);
        shoot(&rig, vec(250, 470), vec(0, -2000), 3);
        assert_int_equal(rig_count(&rig, "inside", EVENT_HIT) > 0, quarter % 4 == 0);
    }
    rig_close(&rig);
}

TEST(a_mover_backs_away_from_a_ball_that_it_pins)
{
    Rig rig;
    rig_open(&rig, MODERN LEVEL,
             PART("`type`:`mover`,`at`:[200,400],`to`:[290,400]") ",{`type`:`wall`,`path`:`M300 "
                                                                  "300 V500`}");
    Ball *ball = rig_place(&rig, vec(284.5f, 400), vec(0, 0));
    for (int frame = 0; frame < 600; frame++) {
        rig_run(&rig, 1, 0);
        assert_between(ball->at.x, 200, 284.8);
        assert_between(rig_device(&rig, "part")->position, 0, 0.4);
    }
    rig_close(&rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_speed_skips_a_switch_or_closes_it_twice),
        cmocka_unit_test(a_gate_is_one_way_until_it_is_opened),
        cmocka_unit_test(a_spinner_turns_more_for_a_faster_ball_and_ends_hanging),
        cmocka_unit_test(only_a_targets_face_scores),
        cmocka_unit_test(a_drop_target_falls_lets_balls_by_and_rises_only_when_clear),
        cmocka_unit_test(classic_bumpers_and_slings_add_560_to_620),
        cmocka_unit_test(modern_coils_have_thresholds_and_a_sling_is_weak_near_its_posts),
        cmocka_unit_test(a_coil_kicks_after_its_delay),
        cmocka_unit_test(a_square_hit_sends_the_captive_to_the_top_and_a_graze_barely_moves_it),
        cmocka_unit_test(a_nudge_moves_the_captive),
        cmocka_unit_test(an_armed_kickback_returns_an_outlane_ball_to_play),
        cmocka_unit_test(popups_named_walls_and_diverters_block_only_when_told),
        cmocka_unit_test(a_mover_slides_stops_and_hands_its_speed_to_a_ball),
        cmocka_unit_test(a_revolving_dome_lets_a_ball_in_only_by_its_slit),
        cmocka_unit_test(a_mover_backs_away_from_a_ball_that_it_pins),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
