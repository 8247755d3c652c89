/* The game keeps the beat in real time, at the tempo of the tune that the rules ask for. */
#include "base/text.h"
#include "game/beat.h"
#include "support/check.h"
#include "support/rules_rig.h"
#include "support/tables.h"
#include "table/state_names.h"

#define DRUMS "`parts`: {`notes`: `kick`}, `phrases`: {`a`: {`chords`: `C`}}, `order`: `a`"

static Table *bench(int tempo, const char *event)
{
    char rules[800];
    text_format(rules, sizeof rules,
                "{`variables`: {`n`: 0, `tune`: 0}, `always`: [{`on`: `%s`, `do`: `n += 1`},"
                "{`on`: `target_1`, `do`: `tune += 1`}, {`while`: `tune == 1`, `music`: `fast`},"
                "{`while`: `tune == 2`, `music`: `silence`}]}, `sound`: {`tunes`: {"
                "`main`: {`tempo`: 97.5, " DRUMS "}, `fast`: {`tempo`: %d, " DRUMS "}}}",
                event, tempo);
    char *text = rules_bench_text(rules);
    Table *table = table_from_text(text);
    free(text);
    return table;
}

static double beats_in(RulesRig *rig, float seconds)
{
    double before = game_beats(&rig->game, rig->table);
    rig_wait(rig, seconds);
    return game_beats(&rig->game, rig->table) - before;
}

TEST(beats_follow_the_tune_at_any_game_speed_and_each_is_heard)
{
    for (int steps = STEPS_PER_FRAME / 2; steps <= STEPS_PER_FRAME; steps += STEPS_PER_FRAME / 2) {
        RulesRig *rig = rules_rig_on(bench(150, "beat"), vec(140, 470));
        rig_launch(rig);
        rig->controls.steps = steps;
        assert_near(beats_in(rig, 60), 97.5, 1e-9);
        for (int tune = 1; tune <= 2; tune++) {
            rig_hit(rig, "target_1");
            assert_near(beats_in(rig, 10), 25, 1e-9);
        }
        assert_int_equal(rig_value(rig, "n"), (int)game_beats(&rig->game, rig->table));
        rig_end_ball(rig);
        assert_near(game_beats(&rig->game, rig->table), 0, 0);
        rules_rig_free(rig);
    }
}

TEST(a_tempo_is_part_of_play_only_where_rules_use_the_beat)
{
    for (int uses = 0; uses <= 1; uses++) {
        Table *slower = bench(150, uses ? "beat" : "sling");
        Table *faster = bench(151, uses ? "beat" : "sling");
        assert_int_equal(slower->names->play_hash != faster->names->play_hash, uses);
        table_free(slower);
        table_free(faster);
    }
}

TEST(a_flip_pays_more_in_just_the_frames_in_which_the_lamp_is_lit)
{
    RulesRig *rig = rules_rig_example("beat");
    const char *const lamps[] = {"car_1", "car_2", "car_3"};
    int paid = 0;
    for (int flip = 0; flip < 310; flip++) {
        rig->controls.flipper[SIDE_LEFT] = 1;
        rig_wait(rig, 1.0f / FRAMES_PER_SECOND);
        rig->controls.flipper[SIDE_LEFT] = 0;
        int lit = 0;
        for (int i = 0; i < COUNT_OF(lamps); i++) {
            lit += rig_lamp(rig, lamps[i]) == LIGHT_LIT;
        }
        assert_int_equal(rig_value(rig, "in_time"), lit);
        paid += lit;
        rig_wait(rig, 2.0f / FRAMES_PER_SECOND);
    }
    /* 0.1 s on each side of a beat, at the built-in tune's 116 a minute. */
    assert_near(paid / 310.0, 0.2 * 116 / 60, 0.035);
    rules_rig_free(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(beats_follow_the_tune_at_any_game_speed_and_each_is_heard),
        cmocka_unit_test(a_tempo_is_part_of_play_only_where_rules_use_the_beat),
        cmocka_unit_test(a_flip_pays_more_in_just_the_frames_in_which_the_lamp_is_lit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
