/* The long form of tests/unit/test_rough_games.c. */
#include "support/rough_games.h"
#include "support/check.h"
#include "support/pinned_game.h"
#include "support/tables.h"

#define GAMES 100

static void play_games(MachineRig *rig, const char *name)
{
    RoughTally tally = {0};
    for (uint32_t seed = 0; seed < GAMES; seed++) {
        rough_game(rig, seed, &tally);
    }
    rough_tally_print(name, &tally);
    machine_rig_free(rig);
}

TEST(rough_games_on_the_shipped_tables_keep_every_promise)
{
    for (int i = 0; i < embedded_tables_count; i++) {
        play_games(machine_rig_on(table_from_shipped(i), 0), embedded_tables[i].name);
    }
}

TEST(rough_games_on_the_tables_of_release_1_keep_every_promise)
{
    for (int i = 0; i < PINNED_TABLE_COUNT; i++) {
        play_games(machine_rig_release_1(pinned_tables[i].name), pinned_tables[i].name);
    }
}

TEST(rough_games_on_a_table_of_traps_keep_every_promise)
{
    play_games(rough_table_of_traps(), "traps");
    play_games(rough_table_of_endings(), "endings");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rough_games_on_the_shipped_tables_keep_every_promise),
        cmocka_unit_test(rough_games_on_the_tables_of_release_1_keep_every_promise),
        cmocka_unit_test(rough_games_on_a_table_of_traps_keep_every_promise),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
