/* Tidepool's rules, and that an automatic player can finish it. */
#include "support/check.h"
#include "support/playtest.h"
#include "support/rules_rig.h"
#include "support/tables.h"

#define TIDEPOOL "tables/tidepool.pinball"

/* In play, and past the skill shot. */
static RulesRig *playing(void)
{
    RulesRig *rig = rules_rig_on(table_from_file(TIDEPOOL), vec(72, 200));
    rig_launch(rig);
    rig_hit(rig, "left_inlane");
    return rig;
}

static void find_and_catch(RulesRig *rig, const char *lure)
{
    int64_t caught = rig_value(rig, "caught");
    assert_false(rig_active(rig, "creature"));
    rig_hit(rig, lure);
    assert_true(rig_active(rig, "creature"));
    for (int taps = 1 + (caught >= 2) + (caught >= 5); taps > 0; taps--) {
        assert_int_equal(rig_value(rig, "caught"), caught);
        rig_hit(rig, "creature");
    }
    assert_int_equal(rig_value(rig, "caught"), caught + 1);
}

static void visit_grotto(RulesRig *rig, const char *hits)
{
    assert_true(rig_active(rig, "way_in"));
    rig_hit(rig, "way_in");
    assert_true(rig_active(rig, "grotto_left"));
    rig_hit(rig, hits);
    assert_false(rig_active(rig, "grotto_left") || rig_active(rig, "way_in"));
}

static void play_neap_tide(RulesRig *rig)
{
    rig_wait(rig, 15);
    assert_int_equal(physics_balls_in_play(&rig->physics), 2);
    int64_t before = rig_score(rig);
    rig_hit(rig, "cave");
    assert_int_equal(rig_score(rig) - before,
                     15000 + 2000); /* the jackpot, and the scoop's own points */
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
    find_and_catch(rig, "channel");
    visit_grotto(rig, "pearl_1 way_out");
    find_and_catch(rig, "kelp");
    find_and_catch(rig, "cave");
    assert_int_equal(rig_lamp(rig, "caught_8"), LIGHT_LIT);
    rig_hit(rig, "clam");
    assert_int_equal(rig_value(rig, "spring_tide"), 1);
    assert_int_equal(physics_balls_in_play(&rig->physics), 3);
    rules_rig_free(rig);
}

TEST(tide_opens_the_channel_and_closes_it_again)
{
    RulesRig *rig = playing();
    assert_true(rig_active(rig, "sand_wall") && rig_active(rig, "sand_tower"));
    rig_wait(rig, 32);
    assert_false(rig_active(rig, "sand_wall") || rig_active(rig, "sand_tower"));
    assert_int_equal(rig_lamp(rig, "tide_3"), LIGHT_LIT);
    rig_wait(rig, 25);
    assert_true(rig_active(rig, "sand_wall"));
    assert_int_equal(rig_lamp(rig, "tide_1"), LIGHT_OFF);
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
        cmocka_unit_test(automatic_player_collects_all_eight_and_reaches_the_grotto),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
