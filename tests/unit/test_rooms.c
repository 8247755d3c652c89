/* Rooms and levels on a table of the modern model: the format, the camera, the picture, practice
 * and the playtest. */
#include <stdlib.h>
#include <string.h>

#include "playtest/trial.h"
#include "support/camera_trial.h"
#include "support/check.h"
#include "support/coach_trial.h"
#include "support/playtest.h"
#include "support/tables.h"
#include "video/panels/layout.h"
#include "video/playfield/playfield.h"

#define TOWER "tests/tables/tower.pinball"
#define WITH(members)                                                                              \
    "{`format`: 2, " members ", `elements`: [{`type`: `cabinet`}, {`type`: `lower_playfield`}]}"

enum { GROUND, LOFT, ROOF, CELLAR };

static Table *tower;
static Machine machine;
static CameraState camera;

static void begin(void)
{
    machine_init(&machine, tower);
    machine.game.phase = GAME_BALL;
    camera_reset(&camera, tower);
}

static void put_ball(int slot, Vec2 at, float speed)
{
    machine.physics.balls[slot] = (Ball){.at = at, .velocity = {0, speed}, .status = BALL_FREE};
    for (int frame = 0; frame < 2 * FRAMES_PER_SECOND; frame++) {
        camera_step(&camera, tower, &machine);
    }
}

static void assert_in_view(const char *name)
{
    float y = tower->elements.items[table_element(tower, name)].at.y;
    assert_between(y, camera.top, camera.top + camera.rig.span - 40);
}

TEST(mistakes_in_rooms_are_explained)
{
    static const char *const cases[][2] = {
        {WITH("`rooms`: {`a`: [0, 0, 515, 860]}"), "within the table"},
        {WITH("`rooms`: {`a`: {`area`: [0, 0, 514, 860], `levels`: {`b`: 400}}}"), "foot at 860"},
        {WITH("`rooms`: {`a`: {`area`: [0, 0, 514, 860], `levels`: {`b`: 900, `c`: 860}}}"),
         "from the top down"},
        {WITH("`model`: `mask`, `rooms`: {}, `mask`: {`fields`: {}}"), "not both"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_non_null(strstr(table_error(cases[i][0]).message, cases[i][1]));
    }
}

TEST(the_manuals_table_loads)
{
    char *manual = file_read("docs/rooms.md", NULL);
    char *json = strstr(manual, "```json") + strlen("```json");
    *strstr(json, "```") = '\0';
    Table *table = table_from_text(json);
    assert_string_equal(table->levels.items[level_at(table, vec(200, 400))].name, "attic");
    table_free(table);
    free(manual);
}

TEST(a_mask_tables_fields_are_its_rooms)
{
#define AREAS "{`main`: [0, 0, 160, 288], `cave`: [0, 288, 160, 100]}"
    Table *old =
        table_from_text(WITH("`model`: `mask`, `size`: [160, 400], `mask`: {`fields`: " AREAS "}"));
    Table *new = table_from_text(WITH("`model`: `mask`, `size`: [160, 400], `rooms`: " AREAS));
    assert_int_equal(room_at(old, vec(80, 300)), 1);
    assert_int_equal(room_at(new, vec(80, 300)), 1);
    assert_int_equal(old->names->play_hash, new->names->play_hash);
    table_free(old);
    table_free(new);
}

TEST(the_camera_rests_on_the_flippers_that_the_ball_will_come_to)
{
    begin();
    put_ball(0, vec(237, 980), -500);
    assert_int_equal(camera.level, GROUND);
    put_ball(0, vec(150, 968), 0);
    assert_int_equal(camera.level, LOFT);
    put_ball(0, vec(237, 620), 0);
    assert_in_view("loft_left");
    put_ball(0, vec(237, 100), 0);
    assert_in_view("roof_left");
    put_ball(0, vec(679, 100), 0);
    assert_int_equal(camera.level, CELLAR);
    put_ball(0, vec(237, 1140), 0);
    assert_in_view("left_flipper");
}

TEST(in_multiball_the_camera_goes_down_only_for_a_ball_that_falls)
{
    begin();
    put_ball(0, vec(237, 300), 0);
    put_ball(1, vec(490, 1400), -2000);
    put_ball(2, vec(679, 380), 100);
    assert_in_view("roof_left");
    put_ball(1, vec(237, 1300), 100);
    assert_in_view("left_flipper");
}

TEST(in_play_every_levels_flippers_are_in_view_before_the_ball_gets_there)
{
    CameraFigures figures = camera_trial(tower, PLAYER_DEMO, 3 * 60 * FRAMES_PER_SECOND);
    print_message("%d of %d slow balls and %d of %d fast ones were late; %d on other levels\n",
                  figures.slow_late, figures.slow, figures.fast_late, figures.fast,
                  figures.elsewhere);
    assert_int_equal(figures.unseen, 0);
    assert_true(figures.elsewhere >= 20);
    assert_true(figures.slow_late <= figures.slow / 100 + 1);
    assert_between(figures.acceleration, 0.001, CAMERA_MOST_ACCELERATION * 1.001f);
}

TEST(a_tiny_room_does_not_make_the_picture_huge)
{
    Table *table = table_from_text("{`format`: 2, `size`: [4000, 4000], `rooms`: {`a`: [0, 0, 64, "
                                   "64], `b`: [64, 0, 900, 900]},"
                                   "`elements`: [{`type`: `plunger`, `at`: [40, 50]}, {`type`: "
                                   "`drain`, `path`: `M0 60 H30`}]}");
    Layout layout = layout_plan(table, 640, 480, OUTLANE_CAMERA_FOLLOW);
    float side =
        4000 * layout.scale / (float)playfield_enlargement(table, &layout.projection, 640 * 480);
    assert_between(side * side, 0, 4 * 640 * 480);
    table_free(table);
}

static int drill_of(const Table *table, const char *name)
{
    int drill = 0;
    while (strcmp(game_shot(table, practice_shot(table, drill)).name, name) != 0) {
        drill++;
    }
    return drill;
}

TEST(a_drill_is_fed_on_its_shots_level_and_coached_there)
{
    static const struct {
        const char *shot;
        int level;
    } drills[] = {{"bell", ROOF}, {"cask", CELLAR}};
    size_t size;
    char *text = file_read(TOWER, &size);
    Pupil pupil = {0};
    pupil_open(&pupil, (OutlaneFile){TOWER, (const uint8_t *)text, size}, NULL);
    assert_int_equal(practice_main_shot_count(tower), 2);
    for (int i = 0; i < COUNT_OF(drills); i++) {
        PracticePlan plan = {PRACTICE_SHOT, (uint8_t)drill_of(tower, drills[i].shot)};
        CoachTally tally = {0};
        coach_trial(&pupil, plan, false, &tally);
        assert_true(tally.made > 0);
        assert_int_equal(tally.false_greens, 0);
        pupil_practise(&pupil, plan);
        pupil_hold(&pupil, 0, 30);
        assert_int_equal(pupil.state->camera.level, drills[i].level);
    }
    outlane_destroy(pupil.outlane);
    free(text);
}

TEST(a_state_keeps_the_cameras_level)
{
    begin();
    put_ball(0, vec(237, 900), 0);
    put_ball(0, vec(237, 985), 0);
    uint8_t bytes[64];
    Archive out = archive_saving(bytes, sizeof bytes);
    archive_begin(&out, "CAMR");
    camera_sync(&out, &camera, tower);
    archive_end(&out);
    CameraState saved = camera;
    begin();
    Archive in = archive_loading(bytes, out.at);
    archive_begin(&in, "CAMR");
    camera_sync(&in, &camera, tower);
    assert_int_equal(camera.level, LOFT);
    assert_true(camera.rig.rest == saved.rig.rest && camera.top == saved.top);
}

/* Of 12 balls that start in the main inlane, those that the player takes to the roof in 15 s. */
static int climbs_of(PlayerStyle style, const ShotBook *book)
{
    OutlanePlayOptions options = outlane_default_options().play;
    int climbs = 0;
    for (uint32_t seed = 1; seed <= 12; seed++) {
        Player player;
        Events events = {0};
        player_reset(&player, style, seed);
        machine_init(&machine, tower);
        machine_start(&machine, tower, seed, &events);
        int level = GROUND;
        for (int frame = 0; frame < 15 * FRAMES_PER_SECOND && level != ROOF; frame++) {
            events.count = 0;
            machine_step(&machine, tower, &options,
                         player_step_practised(&player, tower, &machine, book), (OutlaneSensor){0},
                         MOTION_ALL, &events);
            if (frame == FRAMES_PER_SECOND / 2) {
                machine_place(&machine, tower, vec(401, 1380), vec(0, 0), NONE);
            }
            const Ball *ball = &machine.physics.balls[0];
            level = ball->status == BALL_FREE ? level_at(tower, ball->at) : NONE;
        }
        climbs += level == ROOF;
    }
    return climbs;
}

/* Only the bell is lit, which no flip from the ground can make or feed. */
TEST(an_aiming_player_climbs_two_levels_to_a_lit_shot)
{
    OutlaneStudy *study = study_of_file(TOWER);
    const ShotBook *book = playtest_book(study);
    int aiming = climbs_of(PLAYER_AIMING, book);
    int aimless = climbs_of(PLAYER_REFERENCE, NULL);
    print_message("%d climbs by aiming, and %d without\n", aiming, aimless);
    assert_int_equal(book->journeys[CELLAR][ROOF], 3);
    assert_true(aiming > 6 && aiming > 2 * aimless);
    outlane_study_close(study);
}

TEST(a_playtest_sweeps_every_level_and_times_the_ball_on_each)
{
    OutlaneStudy *study = study_of_file(TOWER);
    const OutlaneShotReport *shots = shots_of(study);
    assert_true(window_of(shot_named(shots, "bell"), "cradle") > 2);
    assert_true(window_of(shot_named(shots, "cask"), "inlane") > 2);
    const OutlaneGamesReport *games = games_of(study, "idle", 3, NULL);
    assert_true(tally_of(&games->levels, "ground") > 0);
    assert_int_equal(tally_of(&games->levels, "roof"), 0);
    outlane_study_close(study);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(mistakes_in_rooms_are_explained),
        cmocka_unit_test(the_manuals_table_loads),
        cmocka_unit_test(a_mask_tables_fields_are_its_rooms),
        cmocka_unit_test(the_camera_rests_on_the_flippers_that_the_ball_will_come_to),
        cmocka_unit_test(in_multiball_the_camera_goes_down_only_for_a_ball_that_falls),
        cmocka_unit_test(in_play_every_levels_flippers_are_in_view_before_the_ball_gets_there),
        cmocka_unit_test(a_tiny_room_does_not_make_the_picture_huge),
        cmocka_unit_test(a_drill_is_fed_on_its_shots_level_and_coached_there),
        cmocka_unit_test(a_state_keeps_the_cameras_level),
        cmocka_unit_test(an_aiming_player_climbs_two_levels_to_a_lit_shot),
        cmocka_unit_test(a_playtest_sweeps_every_level_and_times_the_ball_on_each),
    };
    tower = table_from_file(TOWER);
    int failures = cmocka_run_group_tests_name("rooms", tests, NULL, NULL);
    table_free(tower);
    return failures;
}
