/* Rollbacks, fresh cores and skipped output over minutes of play on every shipped table. */
#include "support/check.h"
#include "support/replays.h"
#include "support/tables.h"

TEST(long_replays_match_in_every_pixel_sample_and_score)
{
    for (int table = 0; table < embedded_tables_count; table++) {
        replays_check(table, "640x480", 0, 3 * 60 * OUTLANE_FRAME_RATE, 1);
        for (uint32_t seed = 2; seed < 10; seed++) {
            replays_check(table, "320x240", 400 * (int)seed, 10 * OUTLANE_FRAME_RATE, seed);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(long_replays_match_in_every_pixel_sample_and_score),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
