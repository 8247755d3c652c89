/* The following camera, on the test tables and the shipped ones. */
#include "support/camera_trial.h"
#include "support/check.h"
#include "support/screens.h"
#include "support/tables.h"
#include "video/panels/layout.h"

#define TRIAL_FRAMES (4 * 60 * FRAMES_PER_SECOND)

static Machine machine;
static CameraState camera;

static void begin(const Table *table)
{
    machine_init(&machine, table);
    machine.game.phase = GAME_BALL;
    camera_reset(&camera, table);
}

static void put_ball(int slot, Vec2 at, Vec2 velocity)
{
    machine.physics.balls[slot] = (Ball){.at = at, .velocity = velocity, .status = BALL_FREE};
}

static void settle(const Table *table)
{
    for (int frame = 0; frame < 3 * FRAMES_PER_SECOND; frame++) {
        camera_step(&camera, table, &machine);
    }
}

TEST(in_play_it_shows_the_ball_and_warns_of_the_flippers_without_a_jolt)
{
    Table *table;
    for (int i = 0; (table = playable_table(i)); i++) {
        CameraFigures figures = camera_trial(table, PLAYER_DEMO, TRIAL_FRAMES);
        assert_int_equal(figures.unseen, 0);
        assert_true(figures.slow >= 20);
        assert_true(figures.slow_late <= figures.slow / 100 + 1);
        assert_between(figures.acceleration, 0.001, CAMERA_MOST_ACCELERATION * 1.001f);
        assert_between(figures.jitters, 0, TRIAL_FRAMES / (15.0 * FRAMES_PER_SECOND));
        table_free(table);
    }
}

TEST(from_a_cradle_every_major_arrow_and_both_flippers_are_in_view_on_every_screen)
{
    Table *table;
    for (int i = 0; (table = playable_table(i)); i++) {
        begin(table);
        put_ball(0, vec(table->mirror_x, camera.rig.flippers - 3 * physics_ball_radius(table)),
                 vec(0, 0));
        settle(table);
        for (int shape = 0; shape < SCREEN_SHAPES; shape++) {
            OutlaneViewOptions options = screen_shape(shape);
            Layout layout = layout_plan(table, upright_width(options), upright_height(options),
                                        OUTLANE_CAMERA_FOLLOW);
            float height = (float)layout.field.height / layout.scale;
            float top = camera_view_top(&camera, table, height, false);
            assert_between(camera.rig.flippers, top, top + height);
            for (int shot = 0; shot < game_shot_count(table); shot++) {
                ShotInfo info = game_shot(table, shot);
                if (info.major && info.lamp != NONE &&
                    level_at(table, table->elements.items[info.lamp].at) == 0) {
                    assert_between(table->elements.items[info.lamp].at.y, top, top + height);
                }
            }
        }
        table_free(table);
    }
}

TEST(a_high_arrow_widens_the_view)
{
    Table *table = table_from_text(
        "{`format`:1,`name`:`t`,`elements`:[{`type`:`cabinet`},{`type`:`lower_playfield`},"
        "{`type`:`target`,`name`:`far`,`at`:[240,90]},{`type`:`lamp`,`name`:`arrow`,`at`:[240,150]}"
        "],"
        "`rules`:{`shots`:{`long`:{`on`:`far`,`lamp`:`arrow`,`major`:true}}}}");
    CameraRig rig = camera_rig(table);
    assert_between(150, rig.rest + 10, rig.rest + 60);
    assert_between(rig.flippers, rig.rest, rig.rest + rig.span);
    table_free(table);
}

TEST(it_comes_to_a_dead_stop_and_ignores_a_ball_that_stays_low)
{
    Table *table = playable_table(0);
    begin(table);
    put_ball(0, vec(200, 60), vec(0, 0));
    settle(table);
    assert_near(camera.top, 0, 0.5);
    put_ball(0, vec(200, 700), vec(0, 0));
    settle(table);
    float rest = camera.top;
    for (int frame = 0; frame < 100; frame++) {
        put_ball(0, vec(200, 600 + (float)(frame % 2) * 15), vec(0, frame % 2 ? -900 : 900));
        camera_step(&camera, table, &machine);
        assert_true(camera.top == rest);
    }
    table_free(table);
}

TEST(it_leads_a_rising_ball)
{
    Table *table = playable_table(0);
    begin(table);
    put_ball(0, vec(200, 400), vec(0, 0));
    settle(table);
    float still = camera.top;
    put_ball(0, vec(200, 400), vec(0, -2000));
    settle(table);
    assert_between(still - camera.top, 100, 400);
    table_free(table);
}

TEST(in_multiball_it_favours_the_lowest_ball_that_can_still_be_saved)
{
    Table *table = playable_table(1);
    begin(table);
    put_ball(0, vec(200, 60), vec(0, 0));
    put_ball(1, vec(200, 650), vec(0, 0));
    settle(table);
    assert_near(camera.top, camera.rig.rest, 1);
    put_ball(1, vec(240, 840), vec(0, 0));
    settle(table);
    assert_between(camera.top, 0, 40);
    table_free(table);
}

TEST(it_cuts_to_a_bonus_stage_with_the_ball_and_back_again)
{
    Table *table;
    for (int i = 0; (table = playable_table(i)); i++) {
        begin(table);
        for (int field = table->rooms.count - 1; field >= 0; field--) {
            Box box = room_box(table, field);
            Vec2 middle = vec_lerp(box.min, box.max, 0.5f);
            put_ball(0, middle, vec(0, 0));
            camera_step(&camera, table, &machine);
            float top = camera_view_top(&camera, table, camera.rig.span, false);
            assert_int_equal(camera.room, field);
            assert_between(middle.y, top, top + camera.rig.span);
        }
        table_free(table);
    }
}

TEST(a_taller_view_and_a_flipped_screen_both_hold_the_ball)
{
    Table *table;
    for (int i = 0; (table = playable_table(i)); i++) {
        Box field = room_box(table, 0);
        float radius = physics_ball_radius(table);
        begin(table);
        for (int step = 0; step <= 400; step++) {
            float share = (float)abs(step - 200) / 200;
            float y = lerpf(field.min.y + radius, field.max.y - radius, share);
            put_ball(0, vec(table->mirror_x, y), vec(0, 0));
            camera_step(&camera, table, &machine);
            for (int view = 0; view < 16; view++) {
                float height = camera.rig.span * (1 + (float)(view >> 1) * 0.17f);
                float top = camera_view_top(&camera, table, height, view % 2);
                assert_between(y, top + radius - 0.5f, top + height - radius + 0.5f);
            }
        }
        table_free(table);
    }
}

TEST(a_ball_that_trembles_on_the_border_does_not_flip_the_screen_to_and_fro)
{
    Table *table = playable_table(0);
    begin(table);
    int flips = 0;
    float before = 0;
    for (int frame = 0; frame < 700; frame++) {
        put_ball(0, vec(200, 60 + (float)frame + (float)(frame % 2) * 12), vec(0, 0));
        camera_step(&camera, table, &machine);
        float top = camera_view_top(&camera, table, camera.rig.span, true);
        flips += top != before;
        before = top;
    }
    assert_int_equal(flips, 1);
    table_free(table);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(in_play_it_shows_the_ball_and_warns_of_the_flippers_without_a_jolt),
        cmocka_unit_test(
            from_a_cradle_every_major_arrow_and_both_flippers_are_in_view_on_every_screen),
        cmocka_unit_test(a_high_arrow_widens_the_view),
        cmocka_unit_test(it_comes_to_a_dead_stop_and_ignores_a_ball_that_stays_low),
        cmocka_unit_test(it_leads_a_rising_ball),
        cmocka_unit_test(in_multiball_it_favours_the_lowest_ball_that_can_still_be_saved),
        cmocka_unit_test(it_cuts_to_a_bonus_stage_with_the_ball_and_back_again),
        cmocka_unit_test(a_taller_view_and_a_flipped_screen_both_hold_the_ball),
        cmocka_unit_test(a_ball_that_trembles_on_the_border_does_not_flip_the_screen_to_and_fro),
    };
    return cmocka_run_group_tests_name("camera", tests, NULL, NULL);
}
