/* Barrow King's rules, with real balls thrown at its creatures and into its rooms.
 * tests/soak/fairness.c holds it to the figures of every table. */
#include <string.h>

#include "support/check.h"
#include "support/frontend.h"
#include "support/rules_rig.h"
#include "support/tables.h"
#include "table/rooms.h"

#define TABLE "tables/barrow-king.pinball"
#define BUILD_UP_SECONDS 3

static RulesRig *start_game(void)
{
    RulesRig *rig = rules_rig_on(table_from_file(TABLE), vec(237, 1490));
    rig_launch(rig);
    return rig;
}

static Vec2 place_of(const RulesRig *rig, const char *name)
{
    return rig->table->elements.items[table_element(rig->table, name)].at;
}

/* Leaves the first ball to physics for that long. */
static void throw_ball(RulesRig *rig, Vec2 from, Vec2 velocity, int frames)
{
    rig->physics.balls[0].at = from;
    rig->physics.balls[0].velocity = velocity;
    rig->dropped = 0;
    rig_wait(rig, (float)frames / FRAMES_PER_SECOND);
    rig->dropped = NONE;
}

static void strike_king(RulesRig *rig)
{
    throw_ball(rig, vec_add(place_of(rig, "king"), vec(0, 66)), vec(0, -1500), 3);
    rig_wait(rig, 0.5f);
}

static int strikes_to_beat_king(RulesRig *rig)
{
    int64_t phase = rig_value(rig, "phase");
    int strikes = 0;
    rig_hit(rig, "left_aisle");
    rig_wait(rig, 1);
    for (; rig_value(rig, "phase") == phase && strikes < 20; strikes++) {
        strike_king(rig);
    }
    rig_wait(rig, BUILD_UP_SECONDS);
    return strikes;
}

static void slay(RulesRig *rig, const char *creature, int count)
{
    for (int i = 0; i < count; i++) {
        rig_raise(rig, creature, EVENT_DIE);
    }
}

/* Opens the door, goes in, kills the guardian and comes out. */
static void win_relic(RulesRig *rig, const char *creature, const char *door, const char *guardian)
{
    slay(rig, creature, 25);
    rig_drop(rig, door);
    rig_wait(rig, 2.5f);
    slay(rig, guardian, 1);
    char exit[32];
    text_format(exit, sizeof exit, "%.*s_exit", (int)strcspn(door, "_"), door);
    rig_drop(rig, exit);
    rig_wait(rig, 3);
}

TEST(the_ward_shields_the_king_and_his_wounds_outlast_the_ball)
{
    RulesRig *rig = start_game();
    strike_king(rig);
    assert_int_equal(rig_value(rig, "king_life"), 4);
    rig_hit(rig, "right_aisle");
    rig_wait(rig, 1);
    strike_king(rig);
    assert_int_equal(rig_value(rig, "king_life"), 3);
    rig_wait(rig, 15);
    rig_end_ball(rig);
    rig_launch(rig);
    assert_true(rig_active(rig, "ward"));
    assert_int_equal(strikes_to_beat_king(rig), 3);
    rules_rig_free(rig);
}

TEST(the_kings_three_shapes_need_relics_and_end_in_dawn)
{
    RulesRig *rig = start_game();
    assert_int_equal(strikes_to_beat_king(rig), 4);
    rig_hit(rig, "left_aisle");
    assert_false(rig_value(rig, "lich"));
    win_relic(rig, "wisp_1", "den_door", "hound");
    assert_int_equal(strikes_to_beat_king(rig), 7);
    win_relic(rig, "bat_1", "hoard_door", "wyrm");
    rig_hit(rig, "left_aisle");
    assert_false(rig_value(rig, "shade"));
    win_relic(rig, "rat_1", "web_door", "widow");
    assert_int_equal(strikes_to_beat_king(rig), 10);
    assert_true(rig_value(rig, "dawn"));
    rules_rig_free(rig);
}

TEST(a_door_leads_to_its_room_only_once_it_is_open_and_time_drives_the_ball_out)
{
    RulesRig *rig = start_game();
    const Ball *ball = &rig->physics.balls[0];
    slay(rig, "rat_1", 24);
    throw_ball(rig, place_of(rig, "web_door"), vec(0, 0), 80);
    assert_int_equal(room_at(rig->table, ball->at), 0);
    slay(rig, "rat_1", 1);
    throw_ball(rig, place_of(rig, "web_door"), vec(0, 0), 150);
    assert_string_equal(rig->table->rooms.items[room_at(rig->table, ball->at)].name, "web");
    assert_true(rig_active(rig, "web_left_flipper"));
    rig_wait(rig, 15);
    assert_false(rig_active(rig, "web_left_flipper"));
    rules_rig_free(rig);
}

TEST(two_balls_in_the_tomb_raise_the_dead_and_a_jackpot_beats_the_skill_shot)
{
    RulesRig *rig = start_game();
    slay(rig, "ghoul", 1);
    rig_drop(rig, "tomb");
    rig_launch(rig);
    rig_wait(rig, 1);
    rig_drop(rig, "tomb");
    rig_wait(rig, BUILD_UP_SECONDS);
    assert_true(rig_value(rig, "rising"));
    int64_t before = rig_score(rig);
    rig_hit(rig, "left_stair");
    assert_true(rig_score(rig) - before > 75000);
    rules_rig_free(rig);
}

TEST(forty_eight_creatures_roam_the_mound_and_an_unflipped_ball_falls_through_every_level)
{
    Table *table = table_from_file(TABLE);
    int roaming = 0;
    for (const Element *part = table->elements.items;
         part < table->elements.items + table->elements.count; part++) {
        roaming += part->type == ELEMENT_CREATURE && part->active && part->path.count > 0 &&
                   !strstr(part->name, "bolt") && room_at(table, part->path.bounds.min) == 0;
    }
    assert_true(roaming >= 48);

    frontend_init();
    frontend.output = 0;
    frontend_load_file(TABLE);
    frontend_start_game();
    frontend_hold(OUTLANE_B, 60);
    int level = 0;
    int top = 0;
    for (int frame = 0; frame < 30 * FRAMES_PER_SECOND && (top == 0 || level > 0 || frame < 60);
         frame++) {
        frontend_run(1);
        level = level_at(table, frontend_status().balls[0].at);
        top = maxi(top, level);
    }
    assert_int_equal(top, 2);
    assert_int_equal(level, 0);
    frontend_close();
    table_free(table);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_ward_shields_the_king_and_his_wounds_outlast_the_ball),
        cmocka_unit_test(the_kings_three_shapes_need_relics_and_end_in_dawn),
        cmocka_unit_test(
            a_door_leads_to_its_room_only_once_it_is_open_and_time_drives_the_ball_out),
        cmocka_unit_test(two_balls_in_the_tomb_raise_the_dead_and_a_jackpot_beats_the_skill_shot),
        cmocka_unit_test(
            forty_eight_creatures_roam_the_mound_and_an_unflipped_ball_falls_through_every_level),
    };
    return cmocka_run_group_tests_name("barrow king", tests, NULL, NULL);
}
