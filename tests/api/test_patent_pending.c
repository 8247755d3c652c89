/* Patent Pending's rules. tests/soak/fairness.c holds it to the figures of every table. */
#include <string.h>

#include "support/check.h"
#include "support/rules_rig.h"
#include "support/tables.h"
#include "table/effects_spec.h"

#define TABLE "tables/patent-pending.pinball"
/* From docs/playtesting.md. */
#define CASUAL_MEDIAN_SCORE 1500000
/* Three balls, and the game's one extra ball. */
#define MOST_SKILL_SHOTS 4

typedef struct EnginePart {
    const char *switches;
    int times;
    const char *scene, *toy;
} EnginePart;

static const EnginePart parts[] = {
    {"spinner", 60, "flywheel_fitted", "spokes"},
    {"gear_1 gear_2 gear_3", 1, "gears_fitted", "great_gear"},
    {"bumper_1", 60, "boiler_lit", "fire"},
    {"captive", 3, "governor_fitted", "flyweights"},
    {"piston_1 piston_2 piston_3", 1, "pistons_fitted", "rods"},
};

static RulesRig *start_game(void)
{
    RulesRig *rig = rules_rig_on(table_from_file(TABLE), vec(238, 480));
    rig_launch(rig);
    return rig;
}

static int64_t points_for(RulesRig *rig, const char *switches)
{
    int64_t before = rig_score(rig);
    rig_hit(rig, switches);
    return rig_score(rig) - before;
}

static void fit(RulesRig *rig, const EnginePart *part)
{
    for (int i = 0; i < part->times; i++) {
        rig_hit(rig, part->switches);
    }
}

static bool is_running(const RulesRig *rig, const EnginePart *part)
{
    const EffectsSpec *effects = rig->table->effects;
    bool in_brass = false;
    bool moving = false;
    for (int i = 0; i < effects->scenes.count; i++) {
        in_brass |= strcmp(effects->scenes.items[i].name, part->scene) == 0 &&
                    rig->game.rules.outputs.scenes >> i & 1;
    }
    for (int i = 0; i < effects->toys.count; i++) {
        moving |= strcmp(effects->toys.items[i].name, part->toy) == 0 &&
                  rig->game.rules.outputs.toys >> i & 1;
    }
    assert_int_equal(in_brass, moving);
    return moving;
}

static void assert_first_parts_run(const RulesRig *rig, int count)
{
    for (int i = 0; i < COUNT_OF(parts); i++) {
        assert_int_equal(is_running(rig, &parts[i]), i < count);
    }
}

TEST(each_part_runs_from_its_fitting_until_the_engine_stops)
{
    RulesRig *rig = start_game();
    for (int i = 0; i < COUNT_OF(parts); i++) {
        assert_first_parts_run(rig, i);
        fit(rig, &parts[i]);
        assert_int_equal(rig->game.moment.size, MOMENT_MEDIUM);
        rig_wait(rig, 4);
    }
    assert_first_parts_run(rig, COUNT_OF(parts));
    rig_hit(rig, "saucer");
    assert_int_equal(rig->game.moment.size, MOMENT_LARGE);
    rig_wait(rig, 30);
    assert_first_parts_run(rig, COUNT_OF(parts));
    rig_wait(rig, 15);
    assert_first_parts_run(rig, 0);
    assert_int_equal(rig->seen[EVENT_RULE_FAULT], 0);
    rules_rig_free(rig);
}

static int64_t greatest_skill_shot(void)
{
    const char *lanes[] = {"lane_1", "lane_2", "lane_3", "lane_4"};
    RulesRig *rig = start_game();
    int64_t greatest = 0;
    for (int ball = 0; ball < 3; ball++) {
        require(rig_value(rig, "skill"));
        int64_t points = points_for(rig, lanes[rig_value(rig, "lane")]);
        greatest = points > greatest ? points : greatest;
        if (ball < 2) {
            rig_wait(rig, 15);
            rig_end_ball(rig);
            rig_launch(rig);
        }
    }
    rules_rig_free(rig);
    return greatest;
}

TEST(the_least_jackpot_beats_the_greatest_skill_shot)
{
    RulesRig *rig = start_game();
    for (int flip = 0; flip < 600; flip++) {
        rig_press(rig, SIDE_LEFT);
    }
    require(rig_value(rig, "efficiency") == 1);
    for (int i = 0; i < COUNT_OF(parts); i++) {
        fit(rig, &parts[i]);
    }
    rig_hit(rig, "saucer");
    rig_wait(rig, 5);
    rig_hit(rig, "spinner gear_1 bumper_1 captive piston_1");
    assert_true(points_for(rig, "saucer") > greatest_skill_shot());
    rules_rig_free(rig);
}

TEST(perfect_plunges_give_under_a_tenth_of_a_casual_game)
{
    assert_true(10 * greatest_skill_shot() * MOST_SKILL_SHOTS < CASUAL_MEDIAN_SCORE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_part_runs_from_its_fitting_until_the_engine_stops),
        cmocka_unit_test(the_least_jackpot_beats_the_greatest_skill_shot),
        cmocka_unit_test(perfect_plunges_give_under_a_tenth_of_a_casual_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
