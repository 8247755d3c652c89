/* What format 2 does for trapping, aiming and nudging, and that format 1 goes without it. */
#include "base/maths.h"
#include "support/check.h"
#include "support/machine_rig.h"
#include "support/playtest.h"
#include "support/refusal.h"
#include "support/rig.h"

#define AIM_X 400
#define AIM_Y 350
#define AIM_WITHIN 8

/* The share of its speed that a ball keeps when it meets a rubber post squarely. */
static float rubber_restitution(int format, float speed)
{
    Rig rig;
    rig_open_format(&rig, format, "`model`:`modern`,`physics`:{`slope`:0,`floor_friction`:0}",
                    RIG_BARE ",{`type`:`post`,`name`:`post`,`at`:[250,400]}");
    const Ball *ball = rig_place(&rig, vec(220, 400), vec(speed, 0));
    rig_run(&rig, 6, 0);
    float kept = -ball->velocity.x / speed;
    rig_close(&rig);
    return kept;
}

TEST(rubber_is_livelier_in_format_2)
{
    static const float speeds[] = {200, 850, 2000};
    static const double kept[][3] = {{0.75, 0.64, 0.50}, {0.97, 0.87, 0.75}};
    for (int format = 1; format <= 2; format++) {
        for (int i = 0; i < COUNT_OF(speeds); i++) {
            assert_near(rubber_restitution(format, speeds[i]), kept[format - 1][i], 0.03);
        }
    }
}

static OutlaneControl control_in_format(int format)
{
    char json[256];
    text_format(json, sizeof json, "{`format`:%d,`model`:`modern`,`elements`:[%s]}", format,
                RIG_MACHINE ",{`type`:`bumper`,`at`:[170,300],`mirror`:true}");
    OutlaneStudy *study = study_of_text(json);
    const OutlaneGamesReport *games =
        outlane_study_control(study, &(OutlaneGamesPlan){"reference", 6, 1});
    require(games && games->control.inlane_balls >= 10 && games->control.outlane_balls > 0);
    OutlaneControl control = games->control;
    outlane_study_close(study);
    return control;
}

TEST(the_usual_lower_playfield_traps_inlane_balls_only_in_format_2)
{
    OutlaneControl before = control_in_format(1);
    OutlaneControl now = control_in_format(2);
    assert_between((double)before.trapped / before.inlane_balls, 0, 0.1);
    assert_between((double)now.trapped / now.inlane_balls, 0.6, 1);
    assert_true(now.saved_by_best > now.saved_by_random);
}

typedef struct Flight {
    float error; /* degrees clockwise from the line to the aim point */
    float speed;
} Flight;

/* Lets a cradled ball roll for that many frames, and flips it. */
static Flight shot_after(Rig rig, int frames)
{
    const Ball *ball = &rig.physics.balls[0];
    rig_run(&rig, frames, 0);
    rig_run(&rig, 3, PRESS_LEFT);
    Vec2 wanted = vec_sub(vec(AIM_X, AIM_Y), ball->at);
    return (Flight){atan2_deg(vec_cross(wanted, ball->velocity), vec_dot(wanted, ball->velocity)),
                    vec_length(ball->velocity)};
}

TEST(the_aim_assist_turns_only_near_misses_and_keeps_their_speed_and_order)
{
    char heading[160];
    text_format(
        heading, sizeof heading,
        "`model`:`modern`,`aim_assist`:[{`flipper`:`left_flipper`,`at`:[%d,%d],`within`:%d}]",
        AIM_X, AIM_Y, AIM_WITHIN);
    Rig plain;
    Rig assisted;
    rig_open_format(&plain, 2, "`model`:`modern`", RIG_MACHINE);
    rig_open_format(&assisted, 2, heading, RIG_MACHINE);
    rig_cradle(&plain);
    rig_cradle(&assisted);
    int turned = 0;
    int untouched = 0;
    float last_error = -90;
    for (int frames = 24; shot_after(plain, frames).error < 2 * AIM_WITHIN; frames++) {
        Flight before = shot_after(plain, frames);
        Flight after = shot_after(assisted, frames);
        assert_near(after.speed, before.speed, 0.01 * (double)before.speed);
        if (fabsf(before.error) > AIM_WITHIN + 2) {
            assert_near(after.error, before.error, 0);
            untouched++;
        } else if (fabsf(before.error) < AIM_WITHIN - 1) {
            assert_true(fabsf(after.error) < fabsf(before.error) + 0.1f);
            assert_true(after.error > last_error);
            last_error = after.error;
            turned += fabsf(after.error - before.error) > 1;
        }
    }
    assert_true(turned >= 2 && untouched >= 2);
    rig_close(&plain);
    rig_close(&assisted);
}

TEST(an_aim_assist_needs_a_flipper_and_a_model_with_angles)
{
    assert_refused("{`format`:2,`elements`:[" RIG_MACHINE "],"
                   "`aim_assist`:[{`flipper`:`left_sling`,`at`:[9,9]}]}",
                   "the name of a flipper");
    assert_refused("{`format`:2,`model`:`mask`,`size`:[160,288],`elements`:[" RIG_MACHINE "],"
                   "`aim_assist`:[{`flipper`:`left_flipper`,`at`:[9,9]}]}",
                   "on a mask table");
}

TEST(a_mask_flipper_rises_in_five_frames_and_falls_in_those_that_the_table_gives)
{
    Rig rig;
    rig_open_format(&rig, 2, "`model`:`mask`,`size`:[160,288],`mask`:{`fall_frames`:10}",
                    RIG_MACHINE);
    const Device *flipper = rig_device(&rig, "left_flipper");
    rig_run(&rig, 4, PRESS_LEFT);
    assert_near(flipper->position, 0.8, 0.001);
    rig_run(&rig, 1, PRESS_LEFT);
    rig_run(&rig, 9, 0);
    assert_near(flipper->position, 0.1, 0.001);
    rig_close(&rig);
}

static void nudge(MachineRig *rig, uint16_t button, int frames)
{
    for (int frame = 0; frame < frames; frame++) {
        rig->pad.buttons = frame < 2 ? button : 0;
        machine_rig_step(rig);
    }
}

/* The gaps cover a whole swing of the tilt bob, so that one of them pushes it in time. */
TEST(on_every_shipped_table_two_quick_nudges_are_free_and_a_third_warns)
{
    static const uint16_t buttons[] = {OUTLANE_LEFT, OUTLANE_RIGHT, OUTLANE_UP};
    for (int table = 0; table < embedded_tables_count; table++) {
        MachineRig *rig = machine_rig_on(table_from_shipped(table), 1);
        machine_rig_plunge(rig, 70);
        machine_rig_wait(rig, 0.5f);
        const MachineRig launched = *rig;
        for (int pair = 0; pair < 9; pair++) {
            for (int gap = 8; gap <= 40; gap += 4) {
                *rig = launched;
                nudge(rig, buttons[pair / 3], gap);
                nudge(rig, buttons[pair % 3], 30);
                assert_int_equal(rig->seen[EVENT_TILT_WARNING] + rig->seen[EVENT_TILT], 0);
            }
        }
        *rig = launched;
        for (int i = 0; i < 3; i++) {
            nudge(rig, OUTLANE_LEFT, 15);
        }
        assert_int_equal(rig->seen[EVENT_TILT_WARNING], 1);
        machine_rig_free(rig);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rubber_is_livelier_in_format_2),
        cmocka_unit_test(the_usual_lower_playfield_traps_inlane_balls_only_in_format_2),
        cmocka_unit_test(the_aim_assist_turns_only_near_misses_and_keeps_their_speed_and_order),
        cmocka_unit_test(an_aim_assist_needs_a_flipper_and_a_model_with_angles),
        cmocka_unit_test(
            a_mask_flipper_rises_in_five_frames_and_falls_in_those_that_the_table_gives),
        cmocka_unit_test(on_every_shipped_table_two_quick_nudges_are_free_and_a_third_warns),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
