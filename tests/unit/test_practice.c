/* Drills, the coach, practice of modes and the lesson, reached through the menus. */
#include <string.h>

#include "autoplay/flip_line.h"
#include "support/check.h"
#include "support/coach_trial.h"
#include "support/tables.h"

#define LESSON_TICKS (120 * FRAMES_PER_SECOND)

static Pupil pupil;

static void open_shipped(int index) { pupil_open(&pupil, embedded_tables[index], NULL); }

static void open_text(const char *text)
{
    pupil_open(&pupil, (OutlaneFile){"table", text, strlen(text)}, NULL);
}

TEST(the_line_is_where_the_ball_goes_and_flipping_as_advised_makes_the_shot)
{
    for (int table = 0; table < embedded_tables_count; table++) {
        CoachTally tally = {0};
        open_shipped(table);
        coach_trial(&pupil, (PracticePlan){PRACTICE_SHOT}, false, &tally);
        assert_true(tally.made > 0 && tally.verdicts > 5);
        assert_between(tally.line_error, 0, 0.01);
        assert_int_equal(tally.false_greens + tally.false_timings + tally.false_despair, 0);
    }
}

TEST(a_drill_feeds_the_chosen_flipper_again_and_again_and_earns_nothing)
{
    for (int flipper = 1; flipper <= 2; flipper++) {
        open_shipped(0);
        pupil_practise(&pupil, (PracticePlan){PRACTICE_SHOT, .flipper = (uint8_t)flipper});
        Bat bat = bat_of(pupil.table, practice_flipper(pupil.table, 0, flipper - 1));
        const Machine *machine = &pupil.state->machine;
        int arrivals = 0;
        bool faced = false;
        for (int tick = 0; tick < 20 * FRAMES_PER_SECOND; tick++) {
            pupil_hold(&pupil, 0, 1);
            arrivals += !faced && bat_faces(&bat, &machine->physics.balls[0]);
            faced = bat_faces(&bat, &machine->physics.balls[0]);
        }
        assert_between(arrivals, 5, 10);
        assert_near(pupil.state->practice.drill.tries, arrivals, 1);
        assert_int_equal(pupil.state->practice.drill.verdict, VERDICT_NO_FLIP);
        pupil_choose_item(&pupil, MENU_FINISH);
        assert_int_equal(pupil.state->shell.page, PAGE_ATTRACT);
        assert_int_equal(pupil.state->scores.count + pupil.state->other_scores.count, 0);
    }
}

TEST(slow_motion_lasts_only_while_the_ball_is_at_the_flipper)
{
    int lines[2] = {0};
    for (int slow = 0; slow < 2; slow++) {
        open_shipped(0);
        pupil_practise(&pupil, (PracticePlan){PRACTICE_SHOT, .slow = slow});
        const State *state = pupil.state;
        while (state->practice.drill.stage != DRILL_JUDGED) {
            FlipLine line;
            lines[slow] += flip_line_find(&line, &state->practice, pupil.table, &state->machine,
                                          &state->options);
            pupil_hold(&pupil, 0, 1);
        }
        uint32_t clock = state->machine.physics.clock;
        pupil_hold(&pupil, 0, 1);
        assert_int_equal(state->machine.physics.clock - clock, STEPS_PER_FRAME);
    }
    assert_near(lines[1], 2 * lines[0], 2);
}

static void await_mode(int mode)
{
    const Machine *machine = &pupil.state->machine;
    for (int tick = 0; !game_mode_running(&machine->game, pupil.table, mode); tick++) {
        if (tick > 15 * FRAMES_PER_SECOND) {
            check_fail("%s never started", game_mode_name(pupil.table, mode));
        }
        pupil_hold(&pupil, tick % 30 == 20 ? OUTLANE_A : 0, 1);
    }
}

TEST(every_mode_of_every_shipped_table_can_be_started)
{
    for (int table = 0; table < embedded_tables_count; table++) {
        open_shipped(table);
        for (int mode = 0; mode < game_mode_count(pupil.table); mode++) {
            pupil_practise(&pupil, (PracticePlan){PRACTICE_MODE, .mode = (uint16_t)mode});
            await_mode(mode);
        }
    }
}

#define BARE                                                                                       \
    "{\"format\": 2, \"elements\": [{\"type\": \"cabinet\"}, {\"type\": \"lower_playfield\"}]"

TEST(a_mode_starts_again_once_it_has_ended)
{
    open_text(BARE ", \"rules\": {\"modes\": {\"brief\": {\"seconds\": 1}}}}");
    pupil_practise(&pupil, (PracticePlan){PRACTICE_MODE});
    await_mode(0);
    for (int tick = 0; game_mode_running(&pupil.state->machine.game, pupil.table, 0); tick++) {
        require(tick < 10 * FRAMES_PER_SECOND);
        pupil_hold(&pupil, tick % 30 == 20 ? OUTLANE_A : 0, 1);
    }
    await_mode(0);
}

/* The buttons that the present step of the lesson asks for. */
static int buttons_for_step(int tick)
{
    const State *state = pupil.state;
    const PracticeState *practice = &state->practice;
    DrillSetup setup;
    FlipLine line;
    if (!practice_drills(practice, pupil.table, &setup)) {
        return tick % 120 < 80 ? OUTLANE_B : 0;
    }
    int flipper = pupil_flipper_button(&pupil);
    const Ball *ball = &state->machine.physics.balls[0];
    if (practice->lesson.step == LESSON_TILT) {
        return tick % 20 < 4 ? OUTLANE_LEFT : 0;
    }
    if (practice->lesson.step == LESSON_NUDGE) {
        return bat_is_near(&setup.target.bat, ball->at, 0.6f) ? OUTLANE_UP : 0;
    }
    if (practice->lesson.step == LESSON_TRAP ||
        (practice->drill.stage == DRILL_FLIPPED && practice->drill.age < FLIP_FRAMES - 1)) {
        return flipper;
    }
    if (practice->lesson.step == LESSON_FLIP) {
        const Bat *bat = &setup.target.bat;
        return bat_faces(bat, ball) && bat_along(bat, ball->at) > 0.4f ? flipper : 0;
    }
    return flip_line_find(&line, practice, pupil.table, &state->machine, &state->options) &&
                   line.makes
               ? flipper
               : 0;
}

/* Returns a bit for each step that was given. */
static int take_lesson(void)
{
    pupil_choose_game(&pupil, LESSON_ROW);
    int steps = 0;
    for (int tick = 0; pupil.state->shell.page == PAGE_PLAYING; tick++) {
        if (tick > LESSON_TICKS) {
            check_fail("%s: stuck at step %d", pupil.table->name,
                       pupil.state->practice.lesson.step);
        }
        steps |= 1 << pupil.state->practice.lesson.step;
        pupil_hold(&pupil, buttons_for_step(tick), 1);
    }
    assert_int_equal(pupil.state->shell.page, PAGE_RESULTS);
    return steps;
}

TEST(a_player_who_does_as_told_finishes_the_lesson_within_two_minutes_on_every_table)
{
    for (int table = 0; table < embedded_tables_count; table++) {
        open_shipped(table);
        assert_int_equal(take_lesson(), (1 << LESSON_STEP_COUNT) - 1);
        pupil_tap(&pupil, OUTLANE_START);
        assert_int_equal(pupil.state->machine.game.kind, KIND_STANDARD);
        assert_int_equal(pupil.state->practice.plan.kind, PRACTICE_NONE);
    }
}

TEST(the_lesson_leaves_out_aiming_on_a_table_with_no_shots)
{
    open_text(BARE "}");
    assert_int_equal(take_lesson(), (1 << LESSON_STEP_COUNT) - 1 - (1 << LESSON_AIM));
}

static void skip_to(LessonStep step)
{
    while (pupil.state->practice.lesson.step < step) {
        pupil_choose_item(&pupil, MENU_SKIP);
        pupil_hold(&pupil, 0, 2 * FRAMES_PER_SECOND);
    }
}

TEST(a_nudge_counts_only_while_it_can_move_the_ball_and_then_does_move_it)
{
    static State before;
    for (int table = 0; table < embedded_tables_count; table++) {
        open_shipped(table);
        pupil_choose_game(&pupil, LESSON_ROW);
        skip_to(LESSON_NUDGE);
        const PracticeState *practice = &pupil.state->practice;
        const Ball *ball = &pupil.state->machine.physics.balls[0];
        while (practice->drill.stage != DRILL_READY || practice->drill.age > 0) {
            pupil_hold(&pupil, 0, 1);
        }
        pupil_tap(&pupil, OUTLANE_UP);
        while (!buttons_for_step(0)) {
            pupil_hold(&pupil, 0, 1);
        }
        assert_int_equal(practice->lesson.done, 0);
        before = *pupil.state;
        pupil_hold(&pupil, 0, 40);
        Vec2 undisturbed = ball->at;
        *pupil.state = before;
        pupil_hold(&pupil, OUTLANE_UP, 40);
        assert_int_equal(practice->lesson.done, 1);
        assert_between(vec_distance(ball->at, undisturbed) / physics_ball_radius(pupil.table), 0.1,
                       100);
    }
}

TEST(no_step_is_passed_by_waiting_or_by_another_steps_buttons_but_any_can_be_skipped)
{
    static const int wrong[LESSON_STEP_COUNT] = {[LESSON_PLUNGE] = OUTLANE_L | OUTLANE_R,
                                                 [LESSON_FLIP] = OUTLANE_B,
                                                 [LESSON_TRAP] = OUTLANE_L,
                                                 [LESSON_AIM] = OUTLANE_B,
                                                 [LESSON_NUDGE] = OUTLANE_L | OUTLANE_R,
                                                 [LESSON_TILT] = OUTLANE_L | OUTLANE_R};
    open_shipped(0);
    pupil_choose_game(&pupil, LESSON_ROW);
    const Lesson *lesson = &pupil.state->practice.lesson;
    for (int step = 0; step < LESSON_STEP_COUNT; step++) {
        for (int tick = 0; tick < 10 * FRAMES_PER_SECOND; tick++) {
            pupil_hold(&pupil, tick % 40 < 8 ? wrong[step] : 0, 1);
        }
        assert_int_equal(lesson->step, step);
        assert_int_equal(lesson->done + lesson->praise, 0);
        pupil_hold(&pupil, 0, 1);
        pupil_choose_item(&pupil, MENU_SKIP);
        pupil_hold(&pupil, 0, 2 * FRAMES_PER_SECOND);
    }
    assert_int_equal(pupil.state->shell.page, PAGE_RESULTS);
}

/* The hash after some seconds of mashing, with or without a load of the state before each tick. */
static uint64_t hash_after_mashing(int table, bool lesson, bool loads)
{
    static uint8_t saved[OUTLANE_STATE_SIZE];
    open_shipped(table);
    if (lesson) {
        pupil_choose_game(&pupil, LESSON_ROW);
        pupil_choose_item(&pupil, MENU_SKIP);
    } else {
        pupil_practise(&pupil, (PracticePlan){PRACTICE_SHOT, .slow = true});
    }
    for (uint32_t tick = 0; tick < 8 * FRAMES_PER_SECOND; tick++) {
        if (loads) {
            outlane_save(pupil.outlane, saved);
            require(outlane_load(pupil.outlane, saved, sizeof saved, OUTLANE_LOAD_ROLLBACK));
        }
        uint32_t dice = random_scramble(tick / 9);
        pupil_hold(&pupil, dice % 4 ? 0 : OUTLANE_L | OUTLANE_R, 1);
    }
    return outlane_state_hash(pupil.outlane);
}

TEST(a_state_loaded_at_any_tick_of_a_drill_or_the_lesson_goes_on_exactly)
{
    for (int table = 0; table < embedded_tables_count; table++) {
        bool lesson = table % 3 == 1;
        assert_int_equal(hash_after_mashing(table, lesson, true),
                         hash_after_mashing(table, lesson, false));
    }
}

TEST(a_drill_begins_again_when_its_state_is_loaded_on_an_edited_table)
{
#define WITH_TARGETS(more)                                                                         \
    "{\"format\": 2, \"id\": \"range\", \"elements\": [{\"type\": \"cabinet\"}, {\"type\": "       \
    "\"lower_playfield\"},"                                                                        \
    "{\"type\": \"saucer\", \"name\": \"near\", \"at\": [150, 300]}" more "]}"
    static uint8_t saved[OUTLANE_STATE_SIZE];
    open_text(WITH_TARGETS(", {\"type\": \"saucer\", \"name\": \"far\", \"at\": [320, 300]}"));
    pupil_practise(&pupil, (PracticePlan){PRACTICE_SHOT, 1, 1});
    pupil_hold(&pupil, 0, 50);
    outlane_save(pupil.outlane, saved);
    open_text(WITH_TARGETS(""));
    require(outlane_load(pupil.outlane, saved, sizeof saved, OUTLANE_LOAD_ORDINARY));
    pupil_hold(&pupil, 0, 1);
    pupil_choose_item(&pupil, MENU_RESUME);
    pupil_hold(&pupil, 0, 10 * FRAMES_PER_SECOND);
    assert_int_equal(pupil.state->practice.plan.kind, PRACTICE_SHOT);
    assert_int_equal(pupil.state->practice.plan.shot, 0);
    assert_true(pupil.state->practice.drill.tries >= 2);
}

TEST(the_lessons_balls_are_fed_to_a_flipper_where_its_slide_has_it)
{
    open_text("{\"format\": 2, \"elements\": [{\"type\": \"cabinet\"}, {\"type\": "
              "\"lower_playfield\", \"zipper\": 4}], \"rules\": {\"always\": [{\"activate\": "
              "\"zipper\"}]}}");
    pupil_choose_game(&pupil, LESSON_ROW);
    pupil_hold(&pupil, 0, 2 * FRAMES_PER_SECOND);
    skip_to(LESSON_NUDGE);
    while (pupil.state->practice.drill.stage != DRILL_READY) {
        pupil_hold(&pupil, 0, 1);
    }
    const PhysicsState *physics = &pupil.state->machine.physics;
    Bat home = bat_of(pupil.table, table_element(pupil.table, "left_flipper"));
    Bat bat = bat_slid(&home, pupil.table, physics);
    assert_true(bat.pivot.x > home.pivot.x + 5);
    assert_near((physics->balls[0].at.x - bat.pivot.x) / (bat.axis.x * bat.length), 0.7, 0.01);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_line_is_where_the_ball_goes_and_flipping_as_advised_makes_the_shot),
        cmocka_unit_test(a_drill_feeds_the_chosen_flipper_again_and_again_and_earns_nothing),
        cmocka_unit_test(slow_motion_lasts_only_while_the_ball_is_at_the_flipper),
        cmocka_unit_test(every_mode_of_every_shipped_table_can_be_started),
        cmocka_unit_test(a_mode_starts_again_once_it_has_ended),
        cmocka_unit_test(
            a_player_who_does_as_told_finishes_the_lesson_within_two_minutes_on_every_table),
        cmocka_unit_test(the_lesson_leaves_out_aiming_on_a_table_with_no_shots),
        cmocka_unit_test(a_nudge_counts_only_while_it_can_move_the_ball_and_then_does_move_it),
        cmocka_unit_test(
            no_step_is_passed_by_waiting_or_by_another_steps_buttons_but_any_can_be_skipped),
        cmocka_unit_test(a_state_loaded_at_any_tick_of_a_drill_or_the_lesson_goes_on_exactly),
        cmocka_unit_test(a_drill_begins_again_when_its_state_is_loaded_on_an_edited_table),
        cmocka_unit_test(the_lessons_balls_are_fed_to_a_flipper_where_its_slide_has_it),
    };
    int failed = cmocka_run_group_tests_name("practice", tests, NULL, NULL);
    outlane_destroy(pupil.outlane);
    return failed;
}
