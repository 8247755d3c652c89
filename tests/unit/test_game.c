/* The flow of a game: players, balls, saves, tilt, match, ball search and saved states. */
#include <string.h>

#include "support/check.h"
#include "support/rules_rig.h"
#include "support/tables.h"

static bool add_player(RulesRig *rig) { return game_add_player(&rig->game, &rig->events); }

TEST(four_players_take_three_balls_each_in_turn)
{
    RulesRig *rig = rules_rig("{`always`: {`on`: `game_start`, `do`: `score player`}}");
    assert_true(add_player(rig) && add_player(rig) && add_player(rig) && !add_player(rig));
    for (int turn = 0; turn < 12; turn++) {
        assert_true(rig->game.player == turn % 4 && rig->game.ball == 1 + turn / 4);
        rig_launch(rig);
        rig_hit(rig, "bumper_1");
        rig_end_ball(rig);
    }
    assert_int_equal(rig->game.phase, GAME_OVER);
    assert_true(rig->seen[EVENT_MATCH] == 1 && rig->seen[EVENT_GAME_OVER] == 1);
    assert_false(rig->physics.powered);
    for (int player = 0; player < 4; player++) {
        assert_int_equal(rig->game.scores[player], 301 + player);
    }
    rules_rig_free(rig);
}

TEST(nobody_joins_after_the_first_launch)
{
    RulesRig *rig = rules_rig("{}");
    assert_true(rig_display_text(rig)->can_add_player);
    rig_launch(rig);
    assert_false(rig_display_text(rig)->can_add_player || add_player(rig));
    rules_rig_free(rig);
}

TEST(a_table_without_rules_scores_and_has_shots_and_a_bonus)
{
    RulesRig *rig = rules_rig_playing("{}");
    rig_hit(rig, "sling bumper_1 lane_1 left_ramp left_loop drop_1 drop_2");
    assert_int_equal(rig_score(rig), 4110);
    assert_int_equal(rig_urgency(rig, "left_ramp"), 0);
    assert_int_equal(rig_lamp(rig, "car_1"), LIGHT_LIT);
    rig_wait(rig, 1);
    assert_true(rig_active(rig, "drop_1"));
    rig_end_ball(rig);
    assert_int_equal(rig_score(rig), 4110 + 410);
    rules_rig_free(rig);
}

TEST(the_ball_save_runs_from_the_launch_has_a_grace_and_saves_once)
{
    const struct {
        float seconds;
        bool shown, saved;
    } cases[] = {{7.8f, true, true}, {9.8f, false, true}, {10.2f, false, false}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        RulesRig *rig = rules_rig("{}");
        rig_wait(rig, 20);
        rig_launch(rig);
        rig_wait(rig, cases[i].seconds);
        assert_int_equal(rig_display_text(rig)->ball_save, cases[i].shown);
        rig_drop(rig, "drain");
        assert_int_equal(rig->game.phase == GAME_BALL, cases[i].saved);
        if (cases[i].saved) {
            rig_wait(rig, 3);
            rig_drop(rig, "drain");
        }
        assert_int_equal(rig->game.phase, GAME_BONUS);
        rules_rig_free(rig);
    }
}

TEST(an_extra_ball_is_played_by_the_same_player)
{
    RulesRig *rig = rules_rig("{`always`: {`on`: `sling`, `do`: `extra_ball`}}");
    add_player(rig);
    rig_hit(rig, "sling");
    rig_end_ball(rig);
    assert_true(rig->game.player == 0 && rig->game.ball == 1);
    assert_string_equal(rig_display_text(rig)->headline, "SHOOT AGAIN");
    rig_end_ball(rig);
    assert_true(rig->game.player == 1 && rig->game.ball == 1);
    rules_rig_free(rig);
}

TEST(a_tilt_kills_the_flippers_the_bonus_the_save_and_every_hold)
{
    RulesRig *rig = rules_rig_playing(
        "{`always`: {`on`: `scoop`, `do`: `bonus = 500; hold scoop 60; start m; wait 1; score 7`},"
        "`modes`: {`m`: {`rules`: {`light`: `car_1`, `activate`: `kickback`}}}}");
    rig_drop(rig, "scoop");
    rig_raise(rig, NULL, EVENT_TILT_WARNING);
    assert_string_equal(rig_display_text(rig)->headline, "DANGER");
    rig_raise(rig, NULL, EVENT_TILT);
    assert_string_equal(rig_display_text(rig)->headline, "TILT");
    assert_false(rig->physics.powered || rig_value(rig, "m") || rig_active(rig, "kickback"));
    assert_int_equal(rig_drive(rig, "car_2", false), 0);
    rig_hit(rig, "bumper_1");
    rig_wait(rig, 2);
    rig_drop(rig, "drain");
    rig_wait(rig, 2);
    assert_true(rig->game.ball == 2 && rig_score(rig) == 0);
    assert_true(rig->physics.powered && !rig->game.tilted);
    rules_rig_free(rig);
}

TEST(a_spinner_left_turning_does_not_begin_the_next_ball)
{
    RulesRig *rig = rules_rig("{`switch_points`: 1}");
    add_player(rig);
    rig_launch(rig);
    int slot = rig->table->elements.items[table_element(rig->table, "spinner")].slot;
    rig->physics.devices[slot].speed = 45;
    rig_end_ball(rig);
    rig_wait(rig, 3);
    assert_true(rig->game.player == 1 && rig->game.scores[0] > 0);
    assert_int_equal(rig_score(rig), 0);
    assert_false(rig->game.ball_launched);
    rules_rig_free(rig);
}

TEST(balls_let_out_as_a_ball_ends_do_not_join_the_next)
{
    RulesRig *rig = rules_rig_playing("{`ball_save`: 0, `always`: [{`activate`: `lock`}, {`on`: "
                                      "`ball_end`, `do`: `fire lock`}]}");
    rig_drop(rig, "lock");
    rig_launch(rig);
    rig_drop(rig, "drain");
    rig_wait(rig, 4);
    assert_int_equal(rig->game.ball, 2);
    assert_int_equal(physics_balls_in_play(&rig->physics), 1);
    assert_false(rig->game.ball_launched);
    rules_rig_free(rig);
}

TEST(a_mode_kept_per_player_waits_for_that_player)
{
    RulesRig *rig = rules_rig("{`always`: {`on`: `sling`, `do`: `start m`}, `modes`: {`m`: "
                              "{`per`: `player`, `rules`: {`light`: `car_1`}}}}");
    add_player(rig);
    rig_hit(rig, "sling drop_1");
    rig_end_ball(rig);
    assert_true(rig_lamp(rig, "car_1") == LIGHT_OFF && rig_active(rig, "drop_1"));
    rig_end_ball(rig);
    assert_int_equal(rig_lamp(rig, "car_1"), LIGHT_LIT);
    rules_rig_free(rig);
}

TEST(about_one_game_in_ten_matches)
{
    RulesRig *rig = rules_rig("{`balls`: 1}");
    int wins = 0;
    for (uint32_t seed = 0; seed < 200; seed++) {
        game_start(&rig->game, rig->table, &rig->physics, (GameSetup){.seed = seed}, &rig->events);
        rig->controls.flipper[SIDE_LEFT] = rig->controls.flipper[SIDE_RIGHT] = 1;
        rig->game.phase = GAME_BONUS;
        while (rig->game.phase != GAME_OVER) {
            rig_wait(rig, 1.0f / FRAMES_PER_SECOND);
            for (int i = 0; i < rig->events.count; i++) {
                wins +=
                    rig->events.items[i].type == EVENT_MATCH && rig->events.items[i].strength > 0;
            }
        }
    }
    assert_between(wins, 8, 34);
    rules_rig_free(rig);
}

TEST(the_search_comes_for_a_still_ball_but_not_for_one_at_the_plunger)
{
    RulesRig *rig = rules_rig("{}");
    rig_wait(rig, 40);
    rig_launch(rig);
    rig_wait(rig, 20);
    rig->stuck = true;
    rig_wait(rig, 6);
    assert_int_equal(rig->seen[EVENT_BALL_SEARCH], 0);
    rig_wait(rig, 3);
    assert_int_equal(rig->seen[EVENT_BALL_SEARCH], 1);
    rules_rig_free(rig);
}

TEST(the_search_leaves_a_cradled_ball_alone)
{
    RulesRig *rig = rules_rig_on(table_from_file("tests/tables/modern.pinball"), vec(240, 600));
    rig_launch(rig);
    rig->controls.flipper[SIDE_LEFT] = 1;
    rig_wait(rig, 0.2f);
    rig->dropped = 0;
    Vec2 pivot = rig->table->elements.items[table_element(rig->table, "left_flipper")].at;
    rig->physics.balls[0].at = vec_add(pivot, vec(15, -35));
    rig_wait(rig, 40);
    assert_true(physics_ball_cradled(&rig->physics, rig->table, 0));
    assert_int_equal(rig->seen[EVENT_BALL_SEARCH], 0);
    rules_rig_free(rig);
}

TEST(the_attract_show_moves_every_lamp)
{
    RulesRig *rig = rules_rig("{}");
    game_reset(&rig->game, rig->table);
    int changes[MAX_LAMPS] = {0};
    uint8_t last[MAX_LAMPS] = {0};
    for (int frame = 0; frame < 10 * FRAMES_PER_SECOND; frame++) {
        uint8_t drive[MAX_LAMPS];
        rig_wait(rig, 1.0f / FRAMES_PER_SECOND);
        game_lamps(&rig->game, rig->table, false, drive);
        for (int slot = 0; slot < rig->table->lamps.count; slot++) {
            changes[slot] += drive[slot] != last[slot];
            last[slot] = drive[slot];
        }
    }
    for (int slot = 0; slot < rig->table->lamps.count; slot++) {
        assert_between(changes[slot], 10, 60);
    }
    rules_rig_free(rig);
}

TEST(calm_lamps_flash_at_most_twice_a_second)
{
    RulesRig *rig = rules_rig_playing("{`always`: [{`light`: `car_1`, `style`: `flash`},"
                                      "{`on`: `sling`, `do`: `pulse flasher`}]}");
    const char *lamps[] = {"car_1", "flasher"};
    for (int i = 0; i < 2 * COUNT_OF(lamps); i++) {
        bool calm = i % 2;
        int flashes = 0;
        int last = 255;
        for (int frame = 0; frame < 10 * FRAMES_PER_SECOND; frame++) {
            rig_hit(rig, frame % 15 ? "spinner" : "sling");
            int drive = rig_drive(rig, lamps[i / 2], calm);
            flashes += drive > last;
            last = drive;
        }
        assert_int_equal(flashes <= 20, calm);
    }
    rules_rig_free(rig);
}

TEST(a_game_saved_in_any_frame_loads_the_same)
{
    RulesRig *rig = rules_rig_example("modes");
    rig_drop(rig, "scoop");
    for (int frame = 0; frame < 600; frame++) {
        uint8_t bytes[5000];
        Archive saving = archive_saving(bytes, sizeof bytes);
        archive_begin(&saving, "GAME");
        game_sync_play(&saving, &rig->game, rig->table->names);
        game_sync_display(&saving, &rig->game, rig->table);
        archive_end(&saving);
        GameState loaded;
        game_reset(&loaded, rig->table);
        Archive loading = archive_loading(bytes, saving.at);
        archive_begin(&loading, "GAME");
        game_sync_play(&loading, &loaded, rig->table->names);
        game_sync_display(&loading, &loaded, rig->table);
        archive_end(&loading);
        assert_false(saving.failed || loading.failed);
        RulesRig copy = *rig;
        copy.game = loaded;
        rig_hit(rig, frame % 200 ? "spinner" : "left_ramp");
        rig_hit(&copy, frame % 200 ? "spinner" : "left_ramp");
        assert_int_equal(rig_score(rig), rig_score(&copy));
        assert_memory_equal(rig->game.rules.cells, copy.game.rules.cells,
                            sizeof loaded.rules.cells);
        DisplayText original = *rig_display_text(rig);
        assert_string_equal(original.headline, rig_display_text(&copy)->headline);
        assert_string_equal(original.goal, rig_display_text(&copy)->goal);
        assert_int_equal(original.age, rig_display_text(&copy)->age);
    }
    rules_rig_free(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(four_players_take_three_balls_each_in_turn),
        cmocka_unit_test(nobody_joins_after_the_first_launch),
        cmocka_unit_test(a_table_without_rules_scores_and_has_shots_and_a_bonus),
        cmocka_unit_test(the_ball_save_runs_from_the_launch_has_a_grace_and_saves_once),
        cmocka_unit_test(an_extra_ball_is_played_by_the_same_player),
        cmocka_unit_test(a_tilt_kills_the_flippers_the_bonus_the_save_and_every_hold),
        cmocka_unit_test(a_spinner_left_turning_does_not_begin_the_next_ball),
        cmocka_unit_test(balls_let_out_as_a_ball_ends_do_not_join_the_next),
        cmocka_unit_test(a_mode_kept_per_player_waits_for_that_player),
        cmocka_unit_test(about_one_game_in_ten_matches),
        cmocka_unit_test(the_search_comes_for_a_still_ball_but_not_for_one_at_the_plunger),
        cmocka_unit_test(the_search_leaves_a_cradled_ball_alone),
        cmocka_unit_test(the_attract_show_moves_every_lamp),
        cmocka_unit_test(calm_lamps_flash_at_most_twice_a_second),
        cmocka_unit_test(a_game_saved_in_any_frame_loads_the_same),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
