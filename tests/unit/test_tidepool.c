/* Tidepool's rules, and that an automatic player can finish it. */
#include <stdio.h>

#include "support/check.h"
#include "support/playtest.h"
#include "support/rules_rig.h"
#include "support/tables.h"
#include "table/lasting.h"
#include "table/pixel_art.h"

#define TIDEPOOL "tables/tidepool.pinball"
#define SHORES 4
#define KINDS 8 /* of creature, on each shore */
#define FIRST_RARE_KIND 6
#define JACKPOT 15000
/* Long enough for a catch to be shown, and for any build-up that follows it. */
#define CELEBRATION_SECONDS 6

/* In play, and past the skill shot. */
static RulesRig *playing(void)
{
    RulesRig *rig = rules_rig_on(table_from_file(TIDEPOOL), vec(72, 200));
    rig_launch(rig);
    rig_hit(rig, "left_inlane");
    return rig;
}

static bool numbered_lamp_is_lit(const RulesRig *rig, const char *row, int64_t index)
{
    char name[32];
    snprintf(name, sizeof name, "%s_%d", row, (int)index + 1);
    return rig_lamp(rig, name) == LIGHT_LIT;
}

/* Taps the creature that is out until it is caught. */
static void tap_and_catch(RulesRig *rig)
{
    int64_t caught = rig_value(rig, "caught");
    for (int taps = 1 + (caught >= 2) + (caught >= 5); taps > 0; taps--) {
        assert_int_equal(rig_value(rig, "caught"), caught);
        assert_true(numbered_lamp_is_lit(rig, "out", rig_value(rig, "quarry")));
        rig_hit(rig, "creature");
    }
    assert_int_equal(rig_value(rig, "caught"), caught + 1);
}

static int sprite_on(const Table *table, int lamp)
{
    for (int i = 0; i < table->pixel_art->actors.count; i++) {
        const PixelActor *actor = &table->pixel_art->actors.items[i];
        if (actor->elements.count > 0 && actor->elements.items[0] == lamp) {
            return actor->sprite;
        }
    }
    return NONE;
}

static void start_mode(RulesRig *rig, const char *mode)
{
    require(game_start_mode(&rig->game, rig->table, &rig->physics, mode, &rig->events));
    rig_wait(rig, 0.1f);
}

static void find_and_catch(RulesRig *rig, const char *lure)
{
    assert_false(rig_active(rig, "creature"));
    assert_true(numbered_lamp_is_lit(rig, "wanted", rig_value(rig, "quarry")));
    rig_hit(rig, lure);
    assert_true(rig_active(rig, "creature"));
    tap_and_catch(rig);
    rig_wait(rig, CELEBRATION_SECONDS);
}

static void visit_grotto(RulesRig *rig, const char *hits)
{
    assert_true(rig_active(rig, "way_in"));
    rig_hit(rig, "way_in");
    assert_true(rig_active(rig, "grotto_left"));
    rig_hit(rig, hits);
    assert_false(rig_active(rig, "grotto_left") || rig_active(rig, "way_in"));
    rig_wait(rig, 2);
}

static void play_neap_tide(RulesRig *rig)
{
    rig_wait(rig, 15);
    assert_int_equal(physics_balls_in_play(&rig->physics), 2);
    int64_t before = rig_score(rig);
    rig_hit(rig, "cave");
    assert_int_equal(rig_score(rig) - before, JACKPOT + 2000); /* with the scoop's own points */
    rig_drop(rig, "drain");
    rig_wait(rig, 3);
    assert_false(rig_value(rig, "neap_tide"));
}

TEST(a_creature_ducks_while_the_flippers_splash_but_not_for_two_flips_a_second)
{
    RulesRig *rig = playing();
    rig_hit(rig, "clam");
    for (int flip = 0; flip < 12; flip++) {
        rig_press(rig, flip % 2 ? SIDE_LEFT : SIDE_RIGHT);
        rig_wait(rig, 0.45f);
        assert_true(rig_active(rig, "creature"));
    }
    for (int flip = 0; flip < 12; flip++) {
        rig_press(rig, flip % 2 ? SIDE_LEFT : SIDE_RIGHT);
        rig_wait(rig, 0.1f);
    }
    assert_false(rig_active(rig, "creature"));
    rig_wait(rig, 2.5f);
    assert_true(rig_active(rig, "creature"));
    rules_rig_free(rig);
}

TEST(eight_creatures_lead_through_two_grottoes_to_the_spring_tide)
{
    RulesRig *rig = playing();
    find_and_catch(rig, "clam");
    find_and_catch(rig, "kelp");
    visit_grotto(rig, "pearl_1 pearl_2 pearl_3 pearl_4 pearl_5");
    assert_int_equal(rig_display_text(rig)->extra_balls, 1);
    find_and_catch(rig, "right_crab");
    play_neap_tide(rig);
    find_and_catch(rig, "anemone_2");
    assert_int_equal(rig_display_text(rig)->extra_balls, 2);
    find_and_catch(rig, "cave");
    if (!rig_value(rig, "high_tide")) {
        rig_hit(rig, "kelp");
    }
    find_and_catch(rig, "channel");
    visit_grotto(rig, "pearl_1 way_out");
    find_and_catch(rig, "kelp");
    find_and_catch(rig, "cave");
    assert_int_equal(rig_lamp(rig, "caught_8"), LIGHT_LIT);
    int64_t shore = rig_value(rig, "shore");
    uint64_t found = rig->game.earnings.now.found;
    assert_int_equal(found & ~((uint64_t)0xff << KINDS * shore), 0);
    assert_true(__builtin_popcountll(found) >= 6); /* the first six all differ */
    rig_hit(rig, "clam");
    assert_int_equal(rig_value(rig, "spring_tide"), 1);
    assert_int_equal(physics_balls_in_play(&rig->physics), 3);
    rig_wait(rig, 30);
    rig_drop(rig, "drain");
    rig_drop(rig, "drain");
    rig_wait(rig, 3);
    assert_int_equal(rig_value(rig, "shore"), (shore + 1) % SHORES);
    assert_int_equal(rig_value(rig, "quarry") / KINDS, (shore + 1) % SHORES);
    assert_true(rig_value(rig, "quarry") % KINDS < FIRST_RARE_KIND);
    rules_rig_free(rig);
}

TEST(tide_opens_the_channel_and_closes_it_again)
{
    RulesRig *rig = playing();
    assert_true(rig_active(rig, "sand_wall") && rig_active(rig, "sand_tower"));
    rig_wait(rig, 32);
    assert_false(rig_active(rig, "sand_wall") || rig_active(rig, "sand_tower"));
    assert_int_equal(rig_lamp(rig, "flood_lamp"), LIGHT_LIT);
    rig_wait(rig, 25);
    assert_true(rig_active(rig, "sand_wall"));
    assert_int_equal(rig_lamp(rig, "flood_lamp"), LIGHT_OFF);
    rig_hit(rig, "kelp");
    assert_false(rig_active(rig, "sand_wall"));
    rules_rig_free(rig);
}

TEST(creature_that_gets_away_can_be_found_again)
{
    RulesRig *rig = playing();
    rig_hit(rig, "clam");
    rig_wait(rig, 31);
    assert_int_equal(rig_value(rig, "caught"), 0);
    find_and_catch(rig, "clam");
    rules_rig_free(rig);
}

/* The album and each row of lamps list the creatures separately, and must agree. */
TEST(every_lamp_shows_its_own_entry_of_the_album)
{
    static const char *const rows[] = {"wanted", "out", "portrait"};
    Table *table = table_from_file(TIDEPOOL);
    const Collection *album = table_lasting(table)->collections.items;
    assert_int_equal(album->members.count, SHORES * KINDS);
    int shown = 0;
    for (int i = 0; i < album->members.count; i++) {
        for (int other = 0; other < i; other++) {
            assert_int_not_equal(album->members.items[i].sprite,
                                 album->members.items[other].sprite);
        }
        for (int row = 0; row < COUNT_OF(rows); row++) {
            char name[32];
            snprintf(name, sizeof name, "%s_%d", rows[row], i + 1);
            shown += sprite_on(table, table_element(table, name)) == album->members.items[i].sprite;
        }
    }
    assert_int_equal(shown, COUNT_OF(rows) * SHORES * KINDS);
    table_free(table);
}

TEST(only_a_creature_that_the_album_lacks_gets_a_page)
{
    for (int known = 0; known < 2; known++) {
        RulesRig *rig = playing();
        int64_t quarry = rig_value(rig, "quarry");
        rig->game.earnings.before.found = (uint64_t)known << quarry;
        start_mode(rig, "catch");
        assert_int_equal(rig_lamp(rig, "new_lamp"), known ? LIGHT_OFF : LIGHT_LIT);
        tap_and_catch(rig);
        assert_true(numbered_lamp_is_lit(rig, "portrait", quarry));
        assert_int_equal(rig_lamp(rig, "page_lamp"), known ? LIGHT_OFF : LIGHT_LIT);
        assert_int_equal(rig_score(rig), 500 + 2000 + 20000); /* the same either way */
        rules_rig_free(rig);
    }
}

TEST(least_jackpot_beats_the_skill_shot)
{
    RulesRig *rig = rules_rig_on(table_from_file(TIDEPOOL), vec(72, 200));
    rig_launch(rig);
    char lane[32];
    snprintf(lane, sizeof lane, "lane_%d", (int)rig_value(rig, "lane") + 1);
    rig_hit(rig, lane);
    assert_in_range(rig_score(rig), 10000, JACKPOT - 1);
    rules_rig_free(rig);
}

TEST(plunges_give_under_a_tenth_of_a_casual_game)
{
    OutlaneStudy *study = study_of_file(TIDEPOOL);
    const OutlaneGamesReport *games = games_of(study, "casual", 5, NULL);
    assert_true(games->career.plunge_points.median > 0);
    assert_true(games->career.plunge_points.median < games->score.median / 10);
    outlane_study_close(study);
}

TEST(games_visit_every_shore_and_never_one_twice_running)
{
    RulesRig *rig = playing();
    unsigned visited = 0;
    for (int game = 0; game < 24; game++) {
        int64_t last = rig_value(rig, "shore");
        game_start(&rig->game, rig->table, &rig->physics, (GameSetup){.seed = 2 + game},
                   &rig->events);
        rig_wait(rig, 1);
        assert_int_not_equal(rig_value(rig, "shore"), last);
        visited |= 1U << rig_value(rig, "shore");
    }
    assert_int_equal(visited, (1U << SHORES) - 1);
    rules_rig_free(rig);
}

TEST(automatic_player_collects_all_eight_and_reaches_the_grotto)
{
    OutlaneStudy *study = study_of_file(TIDEPOOL);
    const OutlaneGamesReport *games = games_of(study, "expert", 3, NULL);
    assert_no_incidents(&games->incidents);
    assert_true(tally_of(&games->modes, "grotto") > 0);
    assert_true(tally_of(&games->modes, "spring_tide") > 0);
    outlane_study_close(study);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_creature_ducks_while_the_flippers_splash_but_not_for_two_flips_a_second),
        cmocka_unit_test(eight_creatures_lead_through_two_grottoes_to_the_spring_tide),
        cmocka_unit_test(tide_opens_the_channel_and_closes_it_again),
        cmocka_unit_test(creature_that_gets_away_can_be_found_again),
        cmocka_unit_test(every_lamp_shows_its_own_entry_of_the_album),
        cmocka_unit_test(only_a_creature_that_the_album_lacks_gets_a_page),
        cmocka_unit_test(least_jackpot_beats_the_skill_shot),
        cmocka_unit_test(plunges_give_under_a_tenth_of_a_casual_game),
        cmocka_unit_test(games_visit_every_shore_and_never_one_twice_running),
        cmocka_unit_test(automatic_player_collects_all_eight_and_reaches_the_grotto),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
