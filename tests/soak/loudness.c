/* Listens to the whole of every tune, and to five minutes of a game, on each table.
 * Usage: loudness [TABLE...]; without arguments, the shipped tables. */
#include "support/loudness.h"
#include "support/check.h"
#include "support/tables.h"

#define GAME_SECONDS 300
#define TUNE_SECONDS 600

TEST(each_table_is_well_balanced_throughout)
{
    char **paths = *fixture;
    for (int i = 0; *paths ? paths[i] != NULL : i < embedded_tables_count; i++) {
        Table *table = *paths ? table_from_file(paths[i]) : table_from_shipped(i);
        loudness_check(table, loudness_measure(table, GAME_SECONDS, TUNE_SECONDS));
        table_free(table);
    }
}

int main(int count, char **arguments)
{
    (void)count;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate(each_table_is_well_balanced_throughout, arguments + 1),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
