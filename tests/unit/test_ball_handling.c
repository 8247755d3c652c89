/* The trough, the plunger, the devices that hold balls, the ball search and saved states. */
#include <string.h>

#include "base/maths.h"
#include "physics/hulls.h"
#include "support/check.h"
#include "support/rig.h"
#include "support/tables.h"

#define CLASSIC "`model`:`classic`"
#define MODERN "`model`:`modern`"
#define PART(fields) RIG_BARE ",{`name`:`part`,`at`:[250,400]," fields "}"

static const char *const both_models[] = {CLASSIC, MODERN};
static const char *const test_tables[] = {"tests/tables/classic.pinball",
                                          "tests/tables/modern.pinball"};

static bool waiting(const Rig *rig) { return physics_ball_waiting(&rig->physics, rig->table); }

static Ball *feed(Rig *rig, int frames)
{
    Ball *ball = rig_place(rig, vec(250, 370), vec(0, 300));
    rig_run(rig, frames, 0);
    return ball;
}

TEST(a_served_ball_waits_dead_still_and_a_weak_plunge_can_be_tried_again)
{
    for (int model = 0; model < 2; model++) {
        Rig rig;
        rig_open(&rig, both_models[model], RIG_MACHINE);
        const Ball *ball = &rig.physics.balls[0];
        assert_true(physics_serve(&rig.physics, rig.table, false));
        rig_run(&rig, 600, 0);
        assert_true(waiting(&rig) && ball->resting);
        assert_near(vec_distance(ball->at, rig_element(&rig, "plunger")->at), 0, 0.01);
        rig.controls.strike = 0.3f;
        rig_run(&rig, 10, 0);
        assert_false(waiting(&rig));
        rig_run(&rig, 240, 0);
        assert_true(waiting(&rig));
        rig.controls.strike = 1;
        rig_run(&rig, 30, 0);
        assert_int_equal(rig_count(&rig, "plunger", EVENT_LAUNCH), 2);
        assert_int_equal(rig_count(&rig, "shooter_gate", EVENT_HIT), 1);
        rig_close(&rig);
    }
}

TEST(no_plunge_leaves_the_ball_stuck)
{
    for (int model = 0; model < 2; model++) {
        Rig rig;
        rig_open(&rig, both_models[model], RIG_MACHINE);
        for (int percent = 30; percent <= 70; percent++) {
            rig_reset(&rig, 1);
            physics_serve(&rig.physics, rig.table, false);
            rig.controls.strike = (float)percent / 100;
            rig_run(&rig, 30, 0);
            for (int frame = 0; !waiting(&rig) && physics_balls_in_play(&rig.physics) > 0;
                 frame++) {
                require(frame < 3600);
                rig_run(&rig, 1, 0);
            }
        }
        rig_close(&rig);
    }
}

TEST(the_trough_serves_and_launches_eight_balls_and_no_more)
{
    Rig rig;
    rig_open(&rig, MODERN, RIG_MACHINE);
    for (int i = 0; i < MAX_BALLS; i++) {
        assert_true(physics_serve(&rig.physics, rig.table, true));
    }
    assert_false(physics_serve(&rig.physics, rig.table, true));
    assert_int_equal(physics_place(&rig.physics, rig.table, vec(250, 300), vec(0, 0), NONE), NONE);
    assert_int_equal(physics_balls_in_play(&rig.physics), MAX_BALLS);
    rig_run(&rig, 300, 0);
    assert_int_equal(rig_count(&rig, "shooter_gate", EVENT_HIT), MAX_BALLS);
    rig_close(&rig);
}

TEST(balls_piled_in_the_shooter_lane_always_clear)
{
    for (int trial = 0; trial < 2 * (MAX_BALLS - 1); trial++) {
        Rig rig;
        rig_open(&rig, both_models[trial % 2], RIG_MACHINE);
        int balls = 2 + trial / 2;
        for (int i = 0; i < balls; i++) {
            Vec2 offset = vec((float)(i % 3 - 1), -31 * (float)i);
            rig_place(&rig, vec_add(rig_element(&rig, "plunger")->at, offset), vec(0, 0));
        }
        rig_run(&rig, 480, 0);
        assert_int_equal(rig_count(&rig, "shooter_gate", EVENT_HIT) -
                             rig_count(&rig, "shooter_gate", EVENT_REVERSE),
                         balls);
        rig_close(&rig);
    }
}

TEST(a_saucer_kicks_the_ball_out_after_its_delay_and_misses_a_fast_one)
{
    Rig rig;
    rig_open(&rig, CLASSIC, PART("`type`:`saucer`,`heading`:90,`speed`:800,`delay`:1"));
    Ball *ball = feed(&rig, 55);
    assert_true(ball->status == BALL_HELD && ball->at.x == 250 && ball->at.y == 400);
    rig_run(&rig, 12, 0);
    assert_near(ball->velocity.x, 800, 32);
    assert_int_equal(rig_count(&rig, "part", EVENT_EJECT), 1);
    rig_place(&rig, vec(250, 450), vec(0, -2000));
    rig_run(&rig, 5, 0);
    assert_int_equal(rig_count(&rig, "part", EVENT_HIT), 1);
    rig_close(&rig);
}

TEST(an_active_saucer_holds_until_fired_and_other_balls_bounce_off)
{
    Rig rig;
    rig_open(&rig, CLASSIC, PART("`type`:`saucer`"));
    Ball *ball = feed(&rig, 6);
    rig_command(&rig, "part", COMMAND_ACTIVATE);
    rig_run(&rig, 600, 0);
    Ball *other = rig_place(&rig, vec(250, 450), vec(0, -1000));
    rig_run(&rig, 5, 0);
    assert_true(ball->status == BALL_HELD && ball->at.y == 400 && other->velocity.y > 500);
    rig_command(&rig, "part", COMMAND_FIRE);
    rig_run(&rig, 1, 0);
    assert_int_equal(ball->status, BALL_FREE);
    rig_close(&rig);
}

TEST(a_subway_leads_to_a_scoop_which_gives_balls_back_one_at_a_time)
{
    Rig rig;
    rig_open(
        &rig, MODERN,
        PART("`type`:`subway`,`exit`:`scoop`") ",{`type`:`scoop`,`name`:`scoop`,`at`:[100,100]}");
    feed(&rig, 6);
    feed(&rig, 6);
    assert_int_equal(physics_balls_in(&rig.physics,
                                      (int)(rig_element(&rig, "part") - rig.table->elements.items)),
                     2);
    assert_int_equal(physics_balls_in_play(&rig.physics), 2);
    rig_run(&rig, 105, 0);
    assert_int_equal(rig_count(&rig, "scoop", EVENT_HIT), 2);
    assert_int_equal(rig_count(&rig, "scoop", EVENT_EJECT), 1);
    rig_run(&rig, 30, 0);
    assert_int_equal(rig_count(&rig, "scoop", EVENT_EJECT), 2);
    rig_command(&rig, "part", COMMAND_DEACTIVATE);
    assert_int_equal(feed(&rig, 12)->status, BALL_FREE);
    rig_close(&rig);
}

TEST(a_lock_keeps_balls_out_of_play_up_to_its_capacity_until_fired)
{
    Rig rig;
    rig_open(&rig, MODERN, PART("`type`:`lock`,`capacity`:2,`active`:true,`heading`:120"));
    feed(&rig, 30);
    feed(&rig, 30);
    assert_int_equal(physics_balls_in_play(&rig.physics), 0);
    assert_int_equal(feed(&rig, 50)->status, BALL_FREE);
    rig_command(&rig, "part", COMMAND_DEACTIVATE);
    rig_run(&rig, 120, 0);
    assert_int_equal(rig.physics.balls[0].status, BALL_LOCKED);
    rig_command(&rig, "part", COMMAND_FIRE);
    assert_int_equal(physics_balls_in_play(&rig.physics), 2);
    rig_run(&rig, 40, 0);
    assert_int_equal(rig_count(&rig, "part", EVENT_EJECT), 3);
    rig_close(&rig);
}

TEST(a_magnet_bends_a_fast_ball_grabs_a_slow_one_and_drops_or_throws_it)
{
    Rig rig;
    rig_open(&rig, MODERN, PART("`type`:`magnet`,`active`:true,`heading`:0"));
    Ball *fast = rig_place(&rig, vec(275, 470), vec(0, -2500));
    rig_run(&rig, 8, 0);
    assert_true(fast->status == BALL_FREE && fast->velocity.x < -100);
    for (Command command = COMMAND_DEACTIVATE; command <= COMMAND_FIRE; command++) {
        rig_reset(&rig, 1);
        Ball *slow = rig_roll(&rig, vec(265, 330), vec(0, 600));
        rig_run(&rig, 200, 0);
        assert_int_equal(slow->status, BALL_HELD);
        rig_command(&rig, "part", command);
        rig_run(&rig, 20, 0);
        assert_int_equal(
            rig_count(&rig, "part", command == COMMAND_FIRE ? EVENT_EJECT : EVENT_LEAVE), 1);
        assert_true(command == COMMAND_FIRE ? slow->at.y < 250 : slow->at.y > 420);
    }
    rig_close(&rig);
}

TEST(the_ball_search_frees_a_held_ball_and_at_last_serves_a_trapped_one_again)
{
    Rig rig;
    rig_open(&rig, MODERN,
             RIG_MACHINE ",{`type`:`saucer`,`active`:true,`at`:[250,400]},"
                         "{`type`:`wall`,`path`:`M100 200 H160 V260 H100 V199`}");
    Ball *held = feed(&rig, 60);
    physics_search(&rig.physics, rig.table, 0, 0, &(Events){0});
    rig_run(&rig, 2, 0);
    assert_int_equal(held->status, BALL_FREE);
    rig_reset(&rig, 1);
    rig_place(&rig, vec(130, 230), vec(0, 0));
    for (int attempt = 0; rig_count(&rig, "shooter_gate", EVENT_HIT) == 0; attempt++) {
        require(attempt < 6);
        physics_search(&rig.physics, rig.table, 0, attempt, &(Events){0});
        rig_run(&rig, 60, 0);
        assert_int_equal(physics_balls_in_play(&rig.physics), 1);
    }
    rig_close(&rig);
}

/* A frame of mashed buttons, nudges, commands and fresh balls. Returns the balls that it added. */
static int play_wildly(Rig *rig, Random *random)
{
    const Table *table = rig->table;
    int element = table->devices.items[random_below(random, table->devices.count)];
    Command command = (Command)random_below(random, 3);
    if (random_below(random, 10) == 0 && table->elements.items[element].type != ELEMENT_GATE) {
        rig_command(rig, table->elements.items[element].name, command);
    }
    rig->controls.jolt[0].x = random_below(random, 30) == 0 ? random_between(random, -200, 200) : 0;
    int added = physics_serve(&rig->physics, table, true);
    rig_run(rig, 1, (int)(random_scramble(rig->physics.clock / 200) & 3));
    return added;
}

TEST(the_number_of_balls_is_conserved_and_none_is_lost)
{
    for (int i = 0; i < COUNT_OF(test_tables); i++) {
        Rig rig;
        rig_open_file(&rig, test_tables[i]);
        Random random = random_seeded(7);
        int served = 0;
        for (int frame = 0; frame < 3600; frame++) {
            served += play_wildly(&rig, &random);
            int locked = 0;
            for (int ball = 0; ball < MAX_BALLS; ball++) {
                locked += rig.physics.balls[ball].status == BALL_LOCKED;
            }
            assert_int_equal(physics_balls_in_play(&rig.physics) + locked,
                             served - rig_count(&rig, "drain", EVENT_DRAIN));
        }
        assert_true(served > 20);
        rig_close(&rig);
    }
}

TEST(a_state_saved_in_any_frame_loads_and_plays_on_the_same)
{
    for (int i = 0; i < COUNT_OF(test_tables); i++) {
        Rig rig;
        rig_open_file(&rig, test_tables[i]);
        Rig twin = rig;
        Random random = random_seeded(9);
        Random same = random;
        for (int frame = 0; frame < 1200; frame++) {
            uint8_t saved[2][2048] = {{0}};
            play_wildly(&rig, &random);
            play_wildly(&twin, &same);
            Archive archive = archive_saving(saved[0], sizeof saved[0]);
            physics_sync(&archive, &rig.physics, rig.table);
            archive = archive_saving(saved[1], sizeof saved[1]);
            physics_sync(&archive, &twin.physics, rig.table);
            assert_int_equal(memcmp(saved[0], saved[1], sizeof saved[0]), 0);
            physics_reset(&twin.physics, rig.table, 0);
            archive = archive_loading(saved[0], sizeof saved[0]);
            physics_sync(&archive, &twin.physics, rig.table);
            assert_false(archive.failed);
        }
        rig_close(&rig);
    }
}

/* A jolt of minus zero changes no velocity, but makes the solver test contacts in every step. */
TEST(coasting_and_sleeping_change_nothing)
{
    for (int i = 0; i < 2 * COUNT_OF(test_tables); i++) {
        Rig rig;
        rig_open_file(&rig, test_tables[i / 2]);
        Rig wary = rig;
        for (int frame = 0; frame < 2400; frame++) {
            int buttons = (int)(random_scramble((uint32_t)frame / 14) & 3);
            if (physics_balls_in_play(&rig.physics) < (i % 2 ? 5 : 1)) {
                physics_serve(&rig.physics, rig.table, true);
                physics_serve(&wary.physics, rig.table, true);
            }
            wary.controls.jolt[0].x = -0.0f;
            rig_run(&rig, 1, buttons);
            rig_run(&wary, 1, buttons);
        }
        assert_int_equal(memcmp(rig.tally, wary.tally, sizeof rig.tally), 0);
        assert_true(rig_count(&rig, "drain", EVENT_DRAIN) > 0);
        rig_close(&rig);
    }
}

TEST(a_state_whose_ball_is_on_or_in_the_wrong_kind_of_element_is_refused)
{
    Rig rig;
    rig_open_file(&rig, test_tables[1]);
    int16_t sling = (int16_t)table_element(rig.table, "left_sling");
    const Ball wrong[] = {{.status = BALL_FREE, .layer = sling, .holder = NONE},
                          {.status = BALL_HELD, .layer = NONE, .holder = sling},
                          {.status = BALL_HELD, .layer = NONE, .holder = NONE}};
    for (int i = 0; i < COUNT_OF(wrong); i++) {
        uint8_t saved[2048];
        rig_reset(&rig, 1);
        rig.physics.balls[0] = wrong[i];
        Archive archive = archive_saving(saved, sizeof saved);
        physics_sync(&archive, &rig.physics, rig.table);
        archive = archive_loading(saved, archive.at);
        physics_sync(&archive, &rig.physics, rig.table);
        assert_true(archive.failed);
    }
    rig_close(&rig);
}

TEST(the_assemblies_fit_other_tables_and_balls_without_a_trap)
{
    static const char *const headings[] = {
        MODERN ",`size`:[600,1100]", MODERN ",`size`:[480,760]", CLASSIC ",`centre`:230",
        MODERN ",`size`:[300,520],`physics`:{`ball`:{`radius`:8}}"};
    for (int i = 0; i < COUNT_OF(headings); i++) {
        Rig rig;
        rig_open(&rig, headings[i], RIG_MACHINE);
        rig.physics.powered = false;
        int dropped = 0;
        for (int x = 0; x < (int)rig.table->size.x * 9 / 10; x += 7) {
            Vec2 at = vec((float)x, rig.table->size.y * 0.42f);
            if (physics_ball_fits(&rig.physics, rig.table, at, NONE)) {
                const Ball *ball = rig_place(&rig, at, vec(0, 0));
                for (int frame = 0; ball->status == BALL_FREE; frame++) {
                    require(frame < 900);
                    rig_run(&rig, 1, 0);
                }
                dropped++;
            }
        }
        assert_true(dropped > 30);
        assert_int_equal(rig_count(&rig, "drain", EVENT_DRAIN), dropped);
        rig_close(&rig);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_served_ball_waits_dead_still_and_a_weak_plunge_can_be_tried_again),
        cmocka_unit_test(no_plunge_leaves_the_ball_stuck),
        cmocka_unit_test(the_trough_serves_and_launches_eight_balls_and_no_more),
        cmocka_unit_test(balls_piled_in_the_shooter_lane_always_clear),
        cmocka_unit_test(a_saucer_kicks_the_ball_out_after_its_delay_and_misses_a_fast_one),
        cmocka_unit_test(an_active_saucer_holds_until_fired_and_other_balls_bounce_off),
        cmocka_unit_test(a_subway_leads_to_a_scoop_which_gives_balls_back_one_at_a_time),
        cmocka_unit_test(a_lock_keeps_balls_out_of_play_up_to_its_capacity_until_fired),
        cmocka_unit_test(a_magnet_bends_a_fast_ball_grabs_a_slow_one_and_drops_or_throws_it),
        cmocka_unit_test(the_ball_search_frees_a_held_ball_and_at_last_serves_a_trapped_one_again),
        cmocka_unit_test(the_number_of_balls_is_conserved_and_none_is_lost),
        cmocka_unit_test(a_state_saved_in_any_frame_loads_and_plays_on_the_same),
        cmocka_unit_test(coasting_and_sleeping_change_nothing),
        cmocka_unit_test(a_state_whose_ball_is_on_or_in_the_wrong_kind_of_element_is_refused),
        cmocka_unit_test(the_assemblies_fit_other_tables_and_balls_without_a_trap),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
