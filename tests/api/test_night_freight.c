/* Night Freight's shots and rules. tests/soak/fairness.c holds it to the figures of every table. */
#include <string.h>

#include "game/rules/run.h"
#include "support/check.h"
#include "support/machine_rig.h"
#include "support/playtest.h"
#include "support/rules_rig.h"
#include "support/tables.h"

#define TABLE "tables/night-freight.pinball"
/* The casual player's median score, from docs/playtesting.md. */
#define CASUAL_MEDIAN 39e6

static RulesRig *start_game(int players)
{
    RulesRig *rig = rules_rig_on(table_from_file(TABLE), vec(130, 500));
    while (rig->game.players < players) {
        game_add_player(&rig->game, &rig->events);
    }
    return rig;
}

static void start_mode(RulesRig *rig, const char *name)
{
    require(game_start_mode(&rig->game, rig->table, &rig->physics, name, &rig->events));
    rig_wait(rig, 3);
}

TEST(ramps_and_orbits_feed_a_flipper_and_the_skill_shot_needs_a_measured_plunge)
{
    OutlaneStudy *study = study_of_file(TABLE);
    const OutlaneShotReport *report = shots_of(study);
    const char *flowing[] = {"left_ramp", "right_ramp", "left_orbit", "right_orbit", "station"};
    for (int i = 0; i < COUNT_OF(flowing); i++) {
        const OutlaneShot *shot = shot_named(report, flowing[i]);
        assert_true(window_of(shot, "cradle") > 0);
        assert_int_equal(shot->clean_returns, shot->returns.total);
    }
    const char *lanes[] = {"lane_1", "lane_2", "lane_3"};
    int frames = 0;
    for (int i = 0; i < COUNT_OF(lanes); i++) {
        frames += window_of(shot_named(report, lanes[i]), "pull");
    }
    assert_between(frames, 5, 12);
    outlane_study_close(study);
}

/* The first part below the orbit's ends that a ball meets, sent along the top at this speed. */
static const Element *end_of_orbit(const Table *table, float speed)
{
    static PhysicsState physics;
    physics_reset(&physics, table, 1);
    physics_place(&physics, table, vec(speed > 0 ? 207 : 307, 22), vec(speed, 0), NONE);
    for (int frame = 0; frame < 3 * FRAMES_PER_SECOND; frame++) {
        Events events = {0};
        physics_step(&physics, table, &(Controls){.steps = STEPS_PER_FRAME}, &events);
        for (int i = 0; i < events.count; i++) {
            if (events.items[i].type == EVENT_IMPACT && events.items[i].at.y > 445) {
                return &table->elements.items[events.items[i].subject];
            }
        }
    }
    check_fail("a ball at %.0f never came down", (double)speed);
}

TEST(an_orbit_comes_down_on_the_flipper_of_that_side_at_any_speed)
{
    Table *table = table_from_file(TABLE);
    for (int speed = 600; speed <= 2000; speed += 200) {
        assert_string_equal(end_of_orbit(table, (float)speed)->name, "right_flipper");
        assert_string_equal(end_of_orbit(table, (float)-speed)->name, "left_flipper");
    }
    table_free(table);
}

static void make_shot(RulesRig *rig, const char *name)
{
    if (strcmp(name, "left_orbit") == 0) {
        rig_hit(rig, "left_loop");
        rig_raise(rig, "right_loop", EVENT_REVERSE);
    } else if (strcmp(name, "right_orbit") == 0) {
        rig_hit(rig, "right_entry right_loop");
        rig_raise(rig, "left_loop", EVENT_REVERSE);
    } else if (strcmp(name, "spinner_lane") == 0) {
        rig_hit(rig, "spinner spinner spinner spinner spinner yard_gate");
    } else if (strcmp(name, "depot") == 0) {
        rig_hit(rig, "depot_1 depot_2 depot_3");
    } else {
        rig_hit(rig, name);
    }
    rig_wait(rig, 2);
}

static void follow_the_lamps(RulesRig *rig)
{
    int best = 0;
    for (int shot = 1; shot < game_shot_count(rig->table); shot++) {
        if (game_shot_urgency(&rig->game, shot) > game_shot_urgency(&rig->game, best)) {
            best = shot;
        }
    }
    require(game_shot_urgency(&rig->game, best) > 0);
    assert_string_not_equal(rig_display_text(rig)->goal, "");
    make_shot(rig, game_shot(rig->table, best).name);
}

TEST(following_the_lamps_works_every_job_and_arrives_at_daybreak)
{
    RulesRig *rig = start_game(1);
    rig_launch(rig);
    int shots = 0;
    for (; !rig_value(rig, "daybreak"); shots++) {
        require(shots < 150);
        follow_the_lamps(rig);
    }
    assert_int_equal(rig_value(rig, "jobs"), 5);
    assert_true(physics_balls_in_play(&rig->physics) >= 4);
    for (int pass = 0; pass < 6; pass++) {
        follow_the_lamps(rig);
    }
    int64_t before = rig_score(rig);
    follow_the_lamps(rig);
    assert_between(rig_score(rig) - before, 15e6, 16e6);
    assert_int_equal(rig->seen[EVENT_RULE_FAULT], 0);
    rules_rig_free(rig);
}

TEST(three_locks_lead_to_jackpots_and_the_super_jackpot)
{
    RulesRig *rig = start_game(1);
    rig_launch(rig);
    for (int lock = 0; lock < 3; lock++) {
        if (!rig_active(rig, "lock")) {
            make_shot(rig, "depot");
        }
        rig_wait(rig, 2);
        assert_false(rig_active(rig, "depot_2"));
        rig_drop(rig, "lock");
        if (lock < 2) {
            rig_launch(rig);
        }
    }
    assert_true(rig_value(rig, "full_steam"));
    assert_int_equal(physics_balls_in_play(&rig->physics), 3);
    rig_hit(rig, "tunnel left_ramp right_ramp");
    assert_true(rig_value(rig, "supers") == 0 && rig_active(rig, "points"));
    rig_hit(rig, "tunnel");
    assert_true(rig_value(rig, "supers") == 1 && !rig_active(rig, "points"));
    rules_rig_free(rig);
}

/* The most that one plunge can earn, for a player who has made that many skill shots. */
static int64_t best_plunge(int skill_shots)
{
    int64_t best = 0;
    const char *lanes[] = {"lane_1", "lane_2", "lane_3"};
    for (int i = 0; i < COUNT_OF(lanes); i++) {
        RulesRig *rig = start_game(1);
        game_write(&rig->game, rig->table, "skill_shots", skill_shots);
        game_write(&rig->game, rig->table, "cars", 5); /* its car completes a train */
        rig_launch(rig);
        rig_hit(rig, lanes[i]);
        best = rig_score(rig) > best ? rig_score(rig) : best;
        rules_rig_free(rig);
    }
    return best;
}

TEST(the_least_jackpot_beats_the_greatest_skill_shot)
{
    RulesRig *rig = start_game(1);
    rig_launch(rig);
    start_mode(rig, "full_steam");
    int64_t least_jackpot = rig_value(rig, "jackpot");
    rig_hit(rig, "left_ramp");
    assert_between(rig_score(rig), least_jackpot, least_jackpot + 100000);
    assert_true(best_plunge(1000) < least_jackpot);
    rules_rig_free(rig);
}

TEST(three_perfect_plunges_give_under_a_tenth_of_a_casual_game)
{
    int64_t plunges = best_plunge(0) + best_plunge(1) + best_plunge(2);
    assert_between(plunges, 1, CASUAL_MEDIAN / 10);
}

TEST(full_steam_holds_the_balls_while_its_name_is_read)
{
    MachineRig *rig = machine_rig_on(table_from_file(TABLE), 1);
    machine_rig_wait(rig, 1);
    const Ball *ball = machine_rig_place(rig, vec(237, 520), vec(0, 0));
    Machine *machine = &rig->machine;
    Events events = {0};
    require(game_start_mode(&machine->game, rig->table, &machine->physics, "full_steam", &events));
    machine_rig_wait(rig, 2);
    assert_near(ball->at.y, 520, 1);
    machine_rig_wait(rig, 1);
    assert_true(ball->at.y > 540);
    machine_rig_free(rig);
}

TEST(each_job_and_daybreak_bring_a_new_sky)
{
    const char *modes[] = {"express", "mail_run", "runaway", "high_trestle", "stoker", "daybreak"};
    unsigned skies[COUNT_OF(modes) + 1] = {0};
    RulesRig *rig = start_game(1);
    rig_launch(rig);
    assert_int_equal(rig->game.rules.outputs.scenes, 0);
    for (int i = 0; i < COUNT_OF(modes); i++) {
        start_mode(rig, modes[i]);
        rig_wait(rig, 42);
        skies[i + 1] = rig->game.rules.outputs.scenes;
        for (int earlier = 0; earlier <= i; earlier++) {
            assert_int_not_equal(skies[i + 1], skies[earlier]);
        }
    }
    rules_rig_free(rig);
}

TEST(the_crates_drop_for_a_ball_that_is_shut_in_behind_them)
{
    MachineRig *rig = machine_rig_on(table_from_file(TABLE), 1);
    machine_rig_wait(rig, 3);
    require(machine_rig_device(rig, "depot_1")->active);
    const Ball *ball = machine_rig_place(rig, vec(253, 403), vec(0, -60));
    machine_rig_wait(rig, 1);
    require(ball->at.y < 400);
    machine_rig_wait(rig, 1.5f);
    assert_true(ball->at.y > 420);
    assert_int_equal(rig->seen[EVENT_BALL_SEARCH], 0);
    machine_rig_free(rig);
}

static void assert_like_a_new_game(const RulesRig *rig, const RulesRig *fresh)
{
    const Table *table = rig->table;
    for (int slot = 0; slot < table->lamps.count; slot++) {
        const char *name = table->elements.items[table->lamps.items[slot]].name;
        /* The skill shot's lane is drawn at random. */
        if (!strstr(name, "lane_lamp") &&
            rig->game.rules.outputs.styles[slot] != fresh->game.rules.outputs.styles[slot]) {
            check_fail("%s is astray", name);
        }
    }
    for (int slot = 0; slot < table->devices.count; slot++) {
        assert_int_equal(rig->physics.devices[slot].active, fresh->physics.devices[slot].active);
    }
    assert_int_equal(game_music(&rig->game, table), game_music(&fresh->game, table));
}

static void assert_nothing_runs_on(const RulesRig *rig, const RulesRig *fresh)
{
    const Rules *rules = rig->table->rules;
    for (int i = 0; i < rules->clocks.count; i++) {
        assert_int_equal(clock_started(&rig->game, rules, rules->clocks.items[i]),
                         clock_started(&fresh->game, rules, rules->clocks.items[i]));
    }
    assert_false(waits_pending(&rig->game) || rig->game.multiball || rig->game.tilted);
    assert_int_equal(physics_balls_in_play(&rig->physics), 1);
    assert_true(physics_ball_waiting(&rig->physics, rig->table));
}

TEST(a_tilt_or_drain_in_any_mode_leaves_nothing_astray_for_either_player)
{
    RulesRig *fresh = start_game(2);
    rig_wait(fresh, 3);
    for (int trial = 0; trial < 2 * game_mode_count(fresh->table); trial++) {
        RulesRig *rig = start_game(2);
        rig_launch(rig);
        game_write(&rig->game, rig->table, "cars_to_job", 1);
        const char *mode = game_mode_name(rig->table, trial / 2);
        assert_true(game_start_mode(&rig->game, rig->table, &rig->physics, mode, &rig->events));
        make_shot(rig, "left_orbit");
        make_shot(rig, "left_ramp");
        rig_hit(rig, "coal_1 coal_2 coal_3 depot_1 lane_2");
        rig_drop(rig, "station");
        if (trial % 2) {
            rig_raise(rig, NULL, EVENT_TILT);
        }
        rig_end_ball(rig);
        rig_wait(rig, 3);
        assert_int_equal(rig->game.player, 1);
        assert_nothing_runs_on(rig, fresh);
        assert_like_a_new_game(rig, fresh);
        rig_end_ball(rig);
        rig_wait(rig, 3);
        assert_int_equal(rig->game.player, 0);
        assert_nothing_runs_on(rig, fresh);
        assert_int_equal(rig->seen[EVENT_BALL_SEARCH], 0);
        rules_rig_free(rig);
    }
    rules_rig_free(fresh);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            ramps_and_orbits_feed_a_flipper_and_the_skill_shot_needs_a_measured_plunge),
        cmocka_unit_test(an_orbit_comes_down_on_the_flipper_of_that_side_at_any_speed),
        cmocka_unit_test(following_the_lamps_works_every_job_and_arrives_at_daybreak),
        cmocka_unit_test(the_crates_drop_for_a_ball_that_is_shut_in_behind_them),
        cmocka_unit_test(three_locks_lead_to_jackpots_and_the_super_jackpot),
        cmocka_unit_test(the_least_jackpot_beats_the_greatest_skill_shot),
        cmocka_unit_test(three_perfect_plunges_give_under_a_tenth_of_a_casual_game),
        cmocka_unit_test(full_steam_holds_the_balls_while_its_name_is_read),
        cmocka_unit_test(each_job_and_daybreak_bring_a_new_sky),
        cmocka_unit_test(a_tilt_or_drain_in_any_mode_leaves_nothing_astray_for_either_player),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
