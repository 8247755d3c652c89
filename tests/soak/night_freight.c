/* How far into Night Freight the casual player gets. */
#include "support/check.h"
#include "support/playtest.h"

#define GAMES 300

TEST(a_casual_player_often_has_multiball_and_seldom_the_wizard_mode)
{
    OutlaneStudy *study = study_of_file("tables/night-freight.pinball");
    const OutlaneGamesReport *games =
        games_of(study, "casual", GAMES, (const char *const[]){"supers", NULL});
    for (int i = 0; i < games->modes.count; i++) {
        OutlaneTally mode = games->modes.items[i];
        print_message("%s in %d of %d games\n", mode.name, mode.count, GAMES);
        assert_true(mode.count > 0);
    }
    print_message("a super jackpot in %d\n", tally_of(&games->reached, "supers"));
    assert_no_incidents(&games->incidents);
    assert_true(tally_of(&games->reached, "supers") > 0);
    assert_between(tally_of(&games->modes, "full_steam"), GAMES / 3.0, GAMES);
    assert_between(tally_of(&games->modes, "daybreak"), 0.01 * GAMES, 0.1 * GAMES);
    outlane_study_close(study);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_casual_player_often_has_multiball_and_seldom_the_wizard_mode),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
