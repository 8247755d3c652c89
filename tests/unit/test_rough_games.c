/* Whatever its players do, a game goes on and is fair. tests/soak/rough_games.c plays many more. */
#include "support/check.h"
#include "support/rough_games.h"
#include "support/tables.h"

TEST(rough_games_on_the_shipped_tables_keep_every_promise)
{
    RoughTally tally = {0};
    for (int i = 0; i < embedded_tables_count; i++) {
        MachineRig *rig = machine_rig_on(table_from_shipped(i), 0);
        for (uint32_t seed = 0; seed < 2; seed++) {
            rough_game(rig, 2 * (uint32_t)i + seed, &tally);
        }
        machine_rig_free(rig);
    }
    rough_tally_print("shipped tables", &tally);
    assert_true(tally.tilts > 0 && tally.short_plunges > 0);
}

TEST(rough_games_on_a_table_of_traps_keep_every_promise)
{
    RoughTally tally = {0};
    MachineRig *rig = rough_table_of_traps();
    for (uint32_t seed = 0; seed < 4; seed++) {
        rough_game(rig, seed, &tally);
    }
    machine_rig_free(rig);
    rough_tally_print("traps", &tally);
    assert_true(tally.tilts > 0 && tally.searches > 0 && tally.locks_returned > 0);
}

TEST(rough_games_on_a_table_of_endings_keep_every_promise)
{
    RoughTally tally = {0};
    MachineRig *rig = rough_table_of_endings();
    for (uint32_t seed = 0; seed < 4; seed++) {
        rough_game(rig, seed, &tally);
    }
    machine_rig_free(rig);
    rough_tally_print("endings", &tally);
    assert_true(tally.taken > 0 && tally.retirements > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rough_games_on_the_shipped_tables_keep_every_promise),
        cmocka_unit_test(rough_games_on_a_table_of_traps_keep_every_promise),
        cmocka_unit_test(rough_games_on_a_table_of_endings_keep_every_promise),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
