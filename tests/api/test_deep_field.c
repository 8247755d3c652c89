/* Deep Field's rules. tests/soak/deep_field.sh holds it to the figures of whole games. */
#include "support/check.h"
#include "support/rules_rig.h"
#include "support/tables.h"
#include "table/effects_spec.h"

#define TABLE "tables/deep-field.pinball"
/* A quarter below release 1's 17 million, which is as far as the casual player's median may go. */
#define LEAST_CASUAL_MEDIAN 12750000
#define BALLS 3
#define BUILD_UP_SECONDS 3

static RulesRig *start_game(void) { return rules_rig_on(table_from_file(TABLE), vec(130, 560)); }

static int64_t points_for(RulesRig *rig, const char *switches)
{
    int64_t before = rig_score(rig);
    rig_hit(rig, switches);
    return rig_score(rig) - before;
}

/* Makes the skill shot on every ball of a game. Returns their sum, and gives the greatest. */
static int64_t plunge_a_game(int64_t *greatest)
{
    RulesRig *rig = start_game();
    int64_t sum = 0;
    *greatest = 0;
    for (int ball = 0; ball < BALLS; ball++) {
        rig_launch(rig);
        int64_t points = points_for(rig, "lane_2");
        assert_true(points > points_for(rig, "lane_2"));
        *greatest = points > *greatest ? points : *greatest;
        sum += points;
        rig_wait(rig, 15);
        rig_end_ball(rig);
    }
    rules_rig_free(rig);
    return sum;
}

/* A ball in the slit of the closed dome opens it, and the next is a plate. */
static void start_multiball(RulesRig *rig)
{
    rig_launch(rig);
    for (int plate = 0; plate < 3; plate++) {
        rig_hit(rig, "slit slit");
        rig_wait(rig, 2);
    }
    rig_wait(rig, BUILD_UP_SECONDS);
    require(rig_value(rig, "deep_field"));
}

/* The one scene that the rules ask for, or "" if there is none. Two at once would overlap. */
static const char *sky(RulesRig *rig)
{
    rig_wait(rig, 0.1f);
    unsigned scenes = rig->game.rules.outputs.scenes;
    assert_int_equal(scenes & (scenes - 1), 0);
    return scenes ? rig->table->effects->scenes.items[__builtin_ctz(scenes)].name : "";
}

TEST(the_least_jackpot_beats_the_greatest_skill_shot)
{
    int64_t greatest;
    plunge_a_game(&greatest);
    RulesRig *rig = start_game();
    start_multiball(rig);
    int64_t lit = points_for(rig, "well");
    int64_t unlit = points_for(rig, "well");
    assert_true(lit - unlit > greatest);
    rules_rig_free(rig);
}

TEST(perfect_plunges_give_under_a_tenth_of_a_casual_game)
{
    int64_t greatest;
    assert_true(10 * plunge_a_game(&greatest) < LEAST_CASUAL_MEDIAN);
}

TEST(the_comet_grows_with_progress_and_gives_way_to_the_multiball)
{
    RulesRig *rig = start_game();
    assert_string_equal(sky(rig), "");
    start_multiball(rig);
    rig_hit(rig, "comet_ramp comet_ramp comet_ramp comet_ramp comet_ramp summit_ramp well slit");
    assert_string_equal(sky(rig), "galaxies");
    rig_wait(rig, 15);
    rig_end_ball(rig);
    assert_string_equal(sky(rig), "comet_2");
    assert_int_equal(rig->seen[EVENT_RULE_FAULT], 0);
    rules_rig_free(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_least_jackpot_beats_the_greatest_skill_shot),
        cmocka_unit_test(perfect_plunges_give_under_a_tenth_of_a_casual_game),
        cmocka_unit_test(the_comet_grows_with_progress_and_gives_way_to_the_multiball),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
