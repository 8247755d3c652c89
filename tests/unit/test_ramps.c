/* Height: ramps, forks, platforms and falls, and what a table may not say about them. */
#include <string.h>

#include "base/maths.h"
#include "base/text.h"
#include "support/check.h"
#include "support/rig.h"
#include "support/tables.h"

#define MODERN "`model`:`modern`"
#define RAMP(fields) RIG_BARE ",{`type`:`ramp`,`name`:`ramp`," fields "}"
#define STRAIGHT RAMP("`path`:`M250 600 V300`,`heights`:[0,60]")
#define DECK "{`type`:`platform`,`name`:`deck`,`height`:50,`path`:`M150 200 H350 V320 H150 Z`}"

static Ball *shoot(Rig *rig, float speed, int frames)
{
    Ball *ball = rig_roll(rig, vec(250, 601), vec(0, -speed));
    rig_run(rig, frames, 0);
    return ball;
}

static float least_speed_to_make(Rig *rig)
{
    float weak = 100;
    float strong = 4000;
    while (strong - weak > 1) {
        float speed = (weak + strong) / 2;
        rig_reset(rig, 1);
        shoot(rig, speed, 150);
        *(rig_count(rig, "ramp", EVENT_MADE) > 0 ? &strong : &weak) = speed;
    }
    return strong;
}

TEST(a_ramp_is_climbed_only_with_the_energy_that_its_height_needs)
{
    /* 60 mm up from the floor, and 301 along a floor that leans at 6.5 degrees. */
    float needed = sqrtf(2 * 9810 * (60 * 0.99357f + 301 * 0.11320f));
    Rig rig;
    rig_open(&rig, MODERN ",`physics`:{`floor_friction`:0}", STRAIGHT);
    assert_near(least_speed_to_make(&rig), needed, needed * 0.01f);
    rig_close(&rig);
    /* A ball that rolls all the way also spends its spin, which is 2/5 as much again. */
    rig_open(&rig, MODERN ",`physics`:{`floor_friction`:1}", STRAIGHT);
    assert_near(least_speed_to_make(&rig), needed / sqrtf(1.4f), needed * 0.01f);
    rig_close(&rig);
}

TEST(a_weak_shot_rolls_back_out_of_the_entrance)
{
    Rig rig;
    rig_open(&rig, MODERN, STRAIGHT);
    Ball *ball = shoot(&rig, 800, 15);
    assert_true(ball->layer != NONE && ball->height > 15);
    rig_run(&rig, 40, 0);
    assert_true(ball->layer == NONE && ball->height == 0 && ball->at.y > 600);
    assert_int_equal(rig_count(&rig, "ramp", EVENT_ENTER), 1);
    assert_int_equal(rig_count(&rig, "ramp", EVENT_ROLLBACK), 1);
    assert_int_equal(rig_count(&rig, "ramp", EVENT_MADE), 0);
    rig_close(&rig);
}

TEST(a_ramp_that_crosses_itself_carries_any_fast_ball_to_its_drop)
{
    Rig rig;
    rig_open(&rig, MODERN,
             RAMP("`path`:`M250 600 V400 A50 50 0 1 0 200 450 H300 Q350 450 350 550`,"
                  "`heights`:[0,30,55,65,60]"));
    for (int speed = 2000; speed <= 8000; speed += 250) {
        rig_reset(&rig, 1);
        Ball *ball = rig_roll(&rig, vec(246, 620), vec(100, (float)-speed));
        for (int frame = 0; rig_count(&rig, NULL, EVENT_LAND) == 0; frame++) {
            require(frame < 200);
            rig_run(&rig, 1, 0);
        }
        assert_int_equal(rig_count(&rig, "ramp", EVENT_MADE), 1);
        assert_near(vec_distance(ball->at, vec(350, 578)), 0, 16);
    }
    rig_close(&rig);
}

TEST(a_floor_ball_passes_under_the_high_part_and_bounces_off_the_low_part)
{
    Rig rig;
    rig_open(&rig, MODERN, STRAIGHT);
    Ball *under = rig_place(&rig, vec(180, 350), vec(2000, 0));
    Ball *beside = rig_place(&rig, vec(180, 540), vec(2000, 0));
    rig_run(&rig, 5, 0);
    assert_true(under->at.x > 320 && beside->at.x < 216);
    rig_reset(&rig, 1);
    Ball *behind = rig_place(&rig, vec(250, 350), vec(0, 0));
    for (int frame = 0; behind->at.y < 620; frame++) {
        require(frame < 400);
        rig_run(&rig, 1, 0);
        assert_true(behind->at.y < 470 || behind->at.y > 600 || fabsf(behind->at.x - 250) > 34);
    }
    rig_close(&rig);
}

TEST(balls_at_different_heights_pass_each_other)
{
    Rig rig;
    rig_open(&rig, MODERN, STRAIGHT);
    int ramp = table_element(rig.table, "ramp");
    physics_place(&rig.physics, rig.table, vec(250, 320), vec(0, 0), ramp);
    Ball *below = rig_place(&rig, vec(200, 320), vec(2000, 0));
    rig_run(&rig, 3, 0);
    assert_true(below->at.x > 290 && rig_count(&rig, NULL, EVENT_IMPACT) == 0);
    rig_close(&rig);
}

TEST(a_diverter_chooses_the_branch_of_a_fork)
{
    Rig rig;
    rig_open(&rig, MODERN,
             RAMP("`path`:`M250 600 V200`,`heights`:[0,40,50]") ",{`type`:`ramp`,`name`:`branch`,`"
                                                                "path`:`M250 400 Q250 330 350 "
                                                                "300`,`heights`:[40,45]},"
                                                                "{`type`:`diverter`,`name`:`points`"
                                                                ",`at`:[232,380],`layer`:`ramp`,`"
                                                                "exit`:`branch`}");
    for (int trial = 0; trial < 40; trial++) {
        int swung = trial % 2;
        rig_reset(&rig, 1);
        rig_command(&rig, "points", swung ? COMMAND_ACTIVATE : COMMAND_DEACTIVATE);
        rig_run(&rig, 10, 0);
        shoot(&rig, 2000 + 150 * (float)trial, 30);
        assert_int_equal(rig_count(&rig, "branch", EVENT_MADE), swung);
        assert_int_equal(rig_count(&rig, "ramp", EVENT_MADE), !swung);
    }
    rig_reset(&rig, 1);
    rig_command(&rig, "points", COMMAND_ACTIVATE);
    shoot(&rig, 1000, 120);
    assert_int_equal(rig_count(&rig, "branch", EVENT_ROLLBACK), 1);
    assert_int_equal(rig_count(&rig, "ramp", EVENT_ROLLBACK), 1);
    rig_close(&rig);
}

TEST(one_ramp_delivers_to_the_middle_of_another)
{
    Rig rig;
    rig_open(
        &rig, MODERN,
        RAMP(
            "`path`:`M250 600 V400 Q250 340 320 350`,`heights`:[0,45,50],`exit`:`wire`") ",{`type`:"
                                                                                         "`ramp`,`"
                                                                                         "name`:`"
                                                                                         "wire`,`"
                                                                                         "path`:`"
                                                                                         "M180 330 "
                                                                                         "L390 360 "
                                                                                         "Q430 370 "
                                                                                         "430 "
                                                                                         "500`,`"
                                                                                         "heights`:"
                                                                                         "50}");
    shoot(&rig, 2200, 60);
    assert_int_equal(rig_count(&rig, "ramp", EVENT_MADE), 1);
    assert_int_equal(rig_count(&rig, "wire", EVENT_MADE), 1);
    rig_close(&rig);
}

TEST(a_platform_is_reached_by_a_ramp_has_its_own_parts_and_is_left_by_its_edge_or_the_ramp)
{
    Rig rig;
    rig_open(
        &rig, MODERN,
        RAMP("`path`:`M250 600 V305`,`heights`:[0,50],`exit`:`deck`") "," DECK
                                                                      ",{`type`:`target`,`name`:`"
                                                                      "upper`,`layer`:`deck`,`at`:["
                                                                      "250,220]},"
                                                                      "{`type`:`target`,`name`:`"
                                                                      "lower`,`at`:[250,260]}");
    shoot(&rig, 1600, 100);
    assert_int_equal(rig_count(&rig, "deck", EVENT_ENTER), 1);
    assert_int_equal(rig_count(&rig, "upper", EVENT_HIT), 1);
    assert_int_equal(rig_count(&rig, "lower", EVENT_IMPACT), 0);
    assert_int_equal(rig_count(&rig, "ramp", EVENT_ROLLBACK), 1);
    rig_reset(&rig, 1);
    physics_place(&rig.physics, rig.table, vec(180, 300), vec(0, 0),
                  table_element(rig.table, "deck"));
    rig_run(&rig, 40, 0);
    assert_int_equal(rig_count(&rig, "deck", EVENT_LEAVE), 1);
    assert_true(rig_count(&rig, NULL, EVENT_LAND) > 0 && rig.physics.balls[0].height == 0);
    rig_close(&rig);
}

TEST(an_upkicker_lifts_the_ball_to_a_platform_and_a_hole_drops_it_back)
{
    Rig rig;
    rig_open(&rig, MODERN,
             RIG_BARE "," DECK ",{`type`:`upkicker`,`at`:[200,220],`exit`:`deck`,`speed`:100},"
                      "{`type`:`subway`,`name`:`hole`,`layer`:`deck`,`at`:[200,290],`delay`:0}");
    Ball *ball = rig_place(&rig, vec(200, 250), vec(0, -800));
    rig_run(&rig, 55, 0);
    assert_true(ball->status == BALL_FREE && ball->height == 50);
    rig_run(&rig, 45, 0);
    assert_int_equal(rig_count(&rig, "hole", EVENT_HIT), 1);
    assert_true(ball->layer == NONE && ball->height == 0);
    rig_close(&rig);
}

TEST(layouts_that_cannot_work_are_refused_with_the_cause)
{
    static const char *const cases[][2] = {
        {"{`type`:`plunger`,`at`:[9,9]}", "expected a drain"},
        {"{`type`:`drain`,`path`:`M0 9 H9`}", "expected a plunger"},
        {RIG_BARE ",{`type`:`flipper`,`at`:[9,9],`length`:0}", "length"},
        {RIG_BARE ",{`type`:`flipper`,`at`:[9,9],`sweep`:0}", "sweep of at least"},
        {RAMP("`path`:`M9 9 V99`,`heights`:9,`width`:20"), "wider than the ball"},
        {RAMP("`path`:`M9 9 V99 H99 Z`,`heights`:9"), "one open line"},
        {RAMP("`path`:`M9 9 V99`,`heights`:50,`exit`:`deck`") "," DECK, "end inside"},
        {RAMP("`path`:`M9 9 V99`,`heights`:50,`exit`:`ramp`"), "another ramp"},
        {RIG_BARE ",{`type`:`post`,`name`:`a`,`at`:[9,9]},{`type`:`post`,`at`:[9,9],`layer`:`a`}",
         "is not one"},
        {RIG_BARE ",{`type`:`scoop`,`at`:[9,9000]}", "within the table"},
        {RIG_BARE ",{`type`:`subway`,`at`:[9,9]}", "names a saucer"},
        {RIG_BARE "," DECK ",{`type`:`upkicker`,`at`:[9,9],`exit`:`deck`}", "to be under"},
        {RIG_BARE ",{`type`:`mover`,`at`:[9,9],`to`:[400,9],`period`:0.1}", "longer period"},
        {RIG_BARE ",{`type`:`post`,`at`:[99,99],`repeat`:{`count`:500}}", "near one spot"},
        {"{`type`:`cabinet`},{`type`:`lower_playfield`,`spacing`:400}", "room for the slings"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char json[1024];
        text_format(json, sizeof json, "{`format`:1," MODERN ",`elements`:[%s]}", cases[i][0]);
        OutlaneDiagnostic error = table_error(json);
        if (!strstr(error.message, cases[i][1])) {
            check_fail("\"%s\" does not say \"%s\"", error.message, cases[i][1]);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ramp_is_climbed_only_with_the_energy_that_its_height_needs),
        cmocka_unit_test(a_weak_shot_rolls_back_out_of_the_entrance),
        cmocka_unit_test(a_ramp_that_crosses_itself_carries_any_fast_ball_to_its_drop),
        cmocka_unit_test(a_floor_ball_passes_under_the_high_part_and_bounces_off_the_low_part),
        cmocka_unit_test(balls_at_different_heights_pass_each_other),
        cmocka_unit_test(a_diverter_chooses_the_branch_of_a_fork),
        cmocka_unit_test(one_ramp_delivers_to_the_middle_of_another),
        cmocka_unit_test(
            a_platform_is_reached_by_a_ramp_has_its_own_parts_and_is_left_by_its_edge_or_the_ramp),
        cmocka_unit_test(an_upkicker_lifts_the_ball_to_a_platform_and_a_hole_drops_it_back),
        cmocka_unit_test(layouts_that_cannot_work_are_refused_with_the_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
