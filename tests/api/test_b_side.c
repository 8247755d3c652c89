/* B-Side's rules and special parts. tests/soak/fairness.c holds it to the figures of every table.
 *
 * The libretro API cannot place a ball, so each test sets its scene in an engine of its own. The
 * buttons are then pressed in the core, and the game goes to and fro as a saved state. */
#include <math.h>
#include <stdlib.h>

#include "engine/inspect.h"
#include "game/beat.h"
#include "support/check.h"
#include "support/frontend.h"
#include "support/press.h"
#include "support/tables.h"

#define TABLE "tables/b-side.pinball"
#define SECOND FRAMES_PER_SECOND
#define CENTRE 236.75f

static Outlane *engine;
static uint8_t state[OUTLANE_STATE_SIZE];

static int64_t value(const char *name)
{
    int64_t result = 0;
    require(outlane_probe_read(engine, name, &result));
    return result;
}

static void new_game(void)
{
    require(outlane_probe_start(engine, 1));
    press(engine, 0, SECOND / 2);
}

static void place(Vec2 at, Vec2 velocity)
{
    require(outlane_probe_place(engine, (OutlanePoint){at.x, at.y},
                                (OutlanePoint){velocity.x, velocity.y}, NULL));
}

static void shoot_the_groove(void) { place(vec(200, 400), vec(-200, -1800)); }

static void hold_in_core(unsigned buttons, int frames)
{
    outlane_save(engine, state);
    frontend_restore(state);
    frontend_hold(buttons, frames);
    frontend_save(state);
    require(outlane_load(engine, state, sizeof state, OUTLANE_LOAD_ROLLBACK));
}

static void tap_in_core(unsigned buttons)
{
    hold_in_core(buttons, 1);
    hold_in_core(0, 1);
}

static int64_t points_for(const char *event)
{
    int64_t before = outlane_probe_score(engine);
    require(outlane_probe_trip(engine, event));
    return outlane_probe_score(engine) - before;
}

static int muted_parts(void)
{
    return __builtin_popcount(engine_state(engine)->machine.game.rules.outputs.muted_parts);
}

/* The first part that the ball strikes below the turntable. */
static const char *landing(float *speed)
{
    for (int frame = 0; frame < 3 * SECOND; frame++) {
        press(engine, 0, 1);
        const Events *events = engine_events(engine);
        for (const Event *event = events->items; event < events->items + events->count; event++) {
            if (event->type == EVENT_IMPACT && event->at.y > 520) {
                *speed = event->strength;
                return engine_table(engine)->elements.items[event->subject].name;
            }
        }
    }
    check_fail("the ball never came down");
}

TEST(the_groove_returns_any_firm_shot_to_a_flipper_slowly_enough_to_play)
{
    for (int speed = 2000; speed <= 3800; speed += 300) {
        for (int side = -1; side <= 1; side += 2) {
            float arrival = 0;
            new_game();
            require(outlane_probe_mode(engine, "ska_board")); /* keeps the magnet off */
            place(vec(CENTRE + (float)side * 30, 400),
                  vec((float)(side * speed) / 4, (float)-speed));
            assert_string_equal(landing(&arrival), side > 0 ? "left_flipper" : "right_flipper");
            assert_between(arrival, 300, 1500);
        }
    }
}

TEST(the_flippers_choose_a_record_and_each_lit_shot_adds_an_instrument)
{
    new_game();
    points_for("right_ramp");
    shoot_the_groove();
    hold_in_core(0, SECOND);
    require(value("cueing"));
    tap_in_core(OUTLANE_R);
    tap_in_core(OUTLANE_R);
    tap_in_core(OUTLANE_L);
    tap_in_core(OUTLANE_B);
    assert_true(value("go_go_gull"));
    assert_int_equal(value("saves"), 1);
    for (int joined = 0; joined < 4; joined++) {
        assert_int_equal(muted_parts(), 4 - joined);
        points_for(joined % 2 ? "masthead" : "right_ramp");
        press(engine, 0, 1);
    }
    assert_int_equal(muted_parts(), 0);
    assert_int_equal(value("hits"), 1);
    float arrival = 0;
    assert_string_equal(landing(&arrival), "left_flipper");
}

static int beats(void)
{
    return (int)game_beats(&engine_state(engine)->machine.game, engine_table(engine));
}

static int64_t ramp_after_flipping_at(int frames_into_the_beat)
{
    new_game();
    place(vec(CENTRE, 60), vec(0, 0));
    for (int beat = beats(); beats() == beat;) {
        press(engine, 0, 1);
    }
    press(engine, 0, frames_into_the_beat);
    tap_in_core(OUTLANE_L);
    return points_for("right_ramp");
}

TEST(a_flip_on_the_beat_doubles_the_shot)
{
    int64_t between_beats = ramp_after_flipping_at(13);
    assert_true(between_beats > 0);
    assert_int_equal(ramp_after_flipping_at(0), 2 * between_beats);
}

/* Whether a ball that is entering an outlane comes down the inlane instead. */
static bool is_saved(float x, unsigned buttons, int saves)
{
    new_game();
    place(vec(CENTRE, 60), vec(0, 0));
    press(engine, 0, SECOND / 2);
    Ball *ball = &engine_state(engine)->machine.physics.balls[0];
    ball->at = vec(x, 575);
    ball->velocity = vec(0, 400);
    require(outlane_probe_write(engine, "saves", saves));
    hold_in_core(buttons, 1);
    for (int frame = 0; frame < 3 * SECOND && frontend_status().balls[0].at.y < 650; frame++) {
        frontend_run(1);
    }
    return fabsf(frontend_status().balls[0].at.x - CENTRE) < 190;
}

TEST(the_plungers_button_saves_an_outlane_ball_while_a_magnet_is_lit)
{
    const float outlanes[] = {28, 2 * CENTRE - 28};
    for (int i = 0; i < COUNT_OF(outlanes); i++) {
        assert_true(is_saved(outlanes[i], OUTLANE_B, 1));
        assert_false(is_saved(outlanes[i], 0, 1));
        assert_false(is_saved(outlanes[i], OUTLANE_B, 0));
    }
}

TEST(the_boat_moves_in_the_frame_of_the_press_and_the_ball_comes_back)
{
    new_game();
    require(outlane_probe_write(engine, "supply_lit", 1));
    shoot_the_groove();
    points_for("right_ramp");
    require(outlane_probe_mode(engine, "supply_run"));
    hold_in_core(0, SECOND / 2);
    int64_t start = value("boat_x");
    hold_in_core(OUTLANE_R, 1);
    assert_true(value("boat_x") > start);
    hold_in_core(OUTLANE_L, 2);
    assert_true(value("boat_x") < start);
    for (int frame = 0; value("supply_run"); frame++) {
        require(frame < 16 * SECOND);
        int64_t off = value("disc_x") - value("boat_x");
        require(outlane_probe_write(engine, "mine_y", 0));
        press(engine, llabs(off) < 20 ? 0 : off > 0 ? OUTLANE_R : OUTLANE_L, 1);
    }
    assert_true(value("catches") >= 10);
    assert_int_equal(value("extra_ball_lit"), 1);
    float arrival = 0;
    assert_string_equal(landing(&arrival), "left_flipper");
}

/* By how many degrees the turntable turns a ball that rolls down across it. */
static float throw_in(const char *mode)
{
    new_game();
    require(outlane_probe_mode(engine, mode));
    press(engine, 0, 2 * SECOND);
    place(vec(CENTRE, 385), vec(0, 700));
    OutlaneBall ball = {0};
    for (int frame = 0; frame < SECOND && ball.at.y < 520; frame++) {
        press(engine, 0, 1);
        require(outlane_probe_ball(engine, 0, &ball));
    }
    return fabsf(atan2f(ball.velocity.x, ball.velocity.y)) * 57.3f;
}

TEST(the_turntable_throws_the_ball_only_when_it_runs_fast)
{
    assert_between(throw_in("ska_board"), 0, 10);
    assert_between(throw_in("fuzz_buoy"), 25, 90);
}

TEST(sinking_the_inspector_leads_to_jackpots_that_beat_the_skill_shot)
{
    new_game();
    const char *lanes[] = {"lane_1", "lane_2", "lane_3"};
    int64_t skill_shot = points_for(lanes[value("lucky_lane")]);
    for (int bash = 0; bash < 4; bash++) {
        assert_false(value("power_lit"));
        Ball *ball = &engine_state(engine)->machine.physics.balls[0];
        if (bash == 0) {
            place(vec(CENTRE, 390), vec(0, -800));
        }
        ball->at = vec(CENTRE, 390);
        ball->velocity = vec(0, -800);
        press(engine, 0, SECOND / 2);
    }
    assert_true(value("power_lit"));
    points_for("masthead");
    press(engine, 0, 3 * SECOND);
    require(value("megawatt"));
    assert_between(skill_shot, 250000, points_for("right_ramp") - 100000);
    assert_int_equal(value("band"), 1);
}

TEST(a_combo_raises_the_buoy_which_lets_a_resting_ball_go_before_any_search)
{
    new_game();
    points_for("right_ramp");
    points_for("masthead");
    press(engine, 0, SECOND / 2);
    place(vec(227, 780), vec(0, 0));
    hold_in_core(0, 3 * SECOND);
    assert_between(frontend_status().balls[0].at.y, 780, 800);
    frontend_run(3 * SECOND + SECOND / 2);
    assert_true(frontend_status().ball_count == 0 || frontend_status().balls[0].at.y > 800);
}

int main(void)
{
    OutlaneOptions options = outlane_default_options();
    OutlaneFile file = {.name = TABLE};
    char *text = file_read(TABLE, &file.size);
    file.bytes = text;
    engine = outlane_create(NULL, 0, &options);
    bool opened = engine && outlane_open(engine, file);
    free(text);
    frontend_init();
    frontend.output = 0;
    frontend.context = RETRO_SAVESTATE_CONTEXT_ROLLBACK_NETPLAY;
    frontend_load_file(TABLE);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_groove_returns_any_firm_shot_to_a_flipper_slowly_enough_to_play),
        cmocka_unit_test(the_flippers_choose_a_record_and_each_lit_shot_adds_an_instrument),
        cmocka_unit_test(a_flip_on_the_beat_doubles_the_shot),
        cmocka_unit_test(the_plungers_button_saves_an_outlane_ball_while_a_magnet_is_lit),
        cmocka_unit_test(the_boat_moves_in_the_frame_of_the_press_and_the_ball_comes_back),
        cmocka_unit_test(the_turntable_throws_the_ball_only_when_it_runs_fast),
        cmocka_unit_test(sinking_the_inspector_leads_to_jackpots_that_beat_the_skill_shot),
        cmocka_unit_test(a_combo_raises_the_buoy_which_lets_a_resting_ball_go_before_any_search),
    };
    int failures = opened ? cmocka_run_group_tests(tests, NULL, NULL) : 1;
    frontend_close();
    outlane_destroy(engine);
    return failures;
}
