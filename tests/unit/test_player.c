/* The automatic players keep to their definitions in docs/playtesting.md. */
#include <string.h>

#include "autoplay/player.h"
#include "playtest/bench.h"
#include "support/check.h"
#include "support/playtest.h"

#define FLIPPERS (OUTLANE_L | OUTLANE_R)
#define DELAY 12

static const char table_text[] =
    "{`format`: 1, `model`: `classic`, `elements`: [{`type`: `cabinet`}, {`type`: "
    "`lower_playfield`},"
    " {`type`: `wall`, `path`: `M130 320 L165 290 L200 320 Z`, `mirror`: true},"
    " {`type`: `target`, `name`: `left_target`, `at`: [165, 324], `width`: 50, `mirror`: true}],"
    " `rules`: {`shots`: {`left_target`: {}, `right_target`: {}},"
    " `always`: [{`shoot`: `left_target`, `do`: `score 1000`}]}}";

static OutlaneStudy *study;

static Bench bench_with_ball(Vec2 at, Vec2 velocity)
{
    Bench bench;
    bench_prepare(study, SETUP_START, &bench);
    require(bench_place(&bench.machine.physics, study->table, at, velocity, NONE));
    return bench;
}

static Vec2 above_bat(float along, float height)
{
    const Bat *bat = &study->bats.items[0];
    return vec_add(vec_along(bat->pivot, bat->axis, along * bat->length), vec(0, -height));
}

static uint16_t play_frame(Player *player, Bench *bench)
{
    uint16_t buttons = player_step(player, study->table, &bench->machine).buttons;
    Events events;
    bench_step(study, bench, buttons, &events);
    return buttons & FLIPPERS;
}

static int first_flip(Bench bench, uint32_t seed)
{
    Player player;
    player_reset(&player, PLAYER_REFERENCE, seed);
    for (int frame = 0; frame < 2 * FRAMES_PER_SECOND; frame++) {
        if (play_frame(&player, &bench)) {
            return frame;
        }
    }
    return NONE;
}

TEST(the_reference_player_reacts_after_200_ms_and_never_sooner)
{
    int soonest = INT32_MAX;
    for (uint32_t seed = 0; seed < 100; seed++) {
        Vec2 at = above_bat(0.5f, 25 + (float)seed / 2);
        int frame = first_flip(bench_with_ball(at, vec(0, 0)), seed);
        soonest = frame == NONE ? soonest : mini(soonest, frame);
    }
    assert_int_equal(soonest, DELAY);
}

TEST(what_happens_to_the_ball_changes_no_press_for_200_ms)
{
    int later_differences = 0;
    for (int moment = 0; moment < 40; moment++) {
        Bench bench = bench_with_ball(above_bat(0.5f, 200), vec(0, 0));
        Player player;
        player_reset(&player, PLAYER_REFERENCE, 1);
        for (int frame = 0; frame < moment; frame++) {
            play_frame(&player, &bench);
        }
        Bench moved = bench;
        Player twin = player;
        bench_place(&moved.machine.physics, study->table, vec(237, 100), vec(0, 0), NONE);
        for (int frame = 0; frame < 3 * DELAY; frame++) {
            uint16_t pressed = play_frame(&player, &bench);
            bool differs = pressed != play_frame(&twin, &moved);
            assert_false(differs && frame < DELAY);
            later_differences += differs;
        }
    }
    assert_true(later_differences > 0);
}

TEST(the_reference_player_mistimes_by_25_ms)
{
    const int trials = 600;
    /* So fast that it means to flip in the same frame every time. */
    Bench bench = bench_with_ball(above_bat(0.8f, 390), vec(0, 900));
    double sum = 0;
    double squares = 0;
    for (int seed = 0; seed < trials; seed++) {
        int frame = first_flip(bench, (uint32_t)seed);
        require(frame != NONE);
        double milliseconds = frame * 1000.0 / FRAMES_PER_SECOND;
        sum += milliseconds;
        squares += milliseconds * milliseconds;
    }
    double mean = sum / trials;
    assert_near(sqrt(squares / trials - mean * mean), 25, 2.5);
}

TEST(a_player_cannot_foresee_the_machines_random_numbers)
{
    Bench bench = bench_with_ball(vec(237, 500), vec(-900, 900));
    Player player;
    player_reset(&player, PLAYER_REFERENCE, 1);
    Player twin = player;
    int flips = 0;
    for (int frame = 0; frame < 10 * FRAMES_PER_SECOND; frame++) {
        Machine other = bench.machine;
        other.physics.random = random_seeded((uint32_t)frame);
        other.game.random = random_seeded((uint32_t)frame);
        uint16_t pressed = player_step(&twin, study->table, &other).buttons & FLIPPERS;
        assert_int_equal(pressed, play_frame(&player, &bench));
        assert_memory_equal(player.plans, twin.plans, sizeof player.plans);
        flips += pressed != 0;
    }
    assert_true(flips > 0);
}

TEST(the_reference_and_demo_players_keep_a_ball_up_far_longer_than_the_idle_one)
{
    double idle = games_of(study, "idle", 5, NULL)->ball_seconds.mean;
    assert_between(games_of(study, "reference", 3, NULL)->ball_seconds.mean / idle, 3, 100);
    assert_between(games_of(study, "demo", 3, NULL)->ball_seconds.mean / idle, 2, 100);
}

static double left_share(const char *player)
{
    const OutlaneGamesReport *games = games_of(study, player, 8, NULL);
    return (double)tally_of(&games->shots, "left_target") / games->shots.total;
}

TEST(an_aiming_player_shoots_what_is_lit_and_a_repeating_one_its_own_shot)
{
    assert_between(left_share("expert"), 0.6, 1);
    assert_between(left_share("repeat:right_target"), 0, 0.35);
}

TEST(the_demo_goes_on_alike_after_a_save_and_a_load)
{
    Bench bench;
    bench_prepare(study, SETUP_START, &bench);
    Player player;
    player_reset(&player, PLAYER_DEMO, 5);
    uint16_t used = 0;
    for (int frame = 0; frame < 30 * FRAMES_PER_SECOND; frame++) {
        uint8_t bytes[64];
        Player loaded;
        player_reset(&loaded, PLAYER_IDLE, 0);
        Archive archive = archive_saving(bytes, sizeof bytes);
        archive_begin(&archive, "DEMO");
        player_sync(&archive, &player);
        archive_end(&archive);
        archive = archive_loading(bytes, archive.at);
        archive_begin(&archive, "DEMO");
        player_sync(&archive, &loaded);
        require(!archive.failed);

        uint16_t buttons = player_step(&player, study->table, &bench.machine).buttons;
        assert_int_equal(player_step(&loaded, study->table, &bench.machine).buttons, buttons);
        Events events;
        bench_step(study, &bench, buttons, &events);
        used |= buttons;
    }
    assert_true((used & OUTLANE_B) && (used & FLIPPERS));
}

TEST(players_are_known_by_name)
{
    static const char *const good[] = {"reference", "masher", "aiming:100:10",
                                       "repeat:LEFT_target"};
    static const char *const bad[] = {"",       "ref",         "reference:100:10", "aiming:100",
                                      "repeat", "repeat:none", "aiming:900:10",    "aiming:1:2:3"};
    for (int i = 0; i < COUNT_OF(good); i++) {
        assert_true(outlane_study_has_player(study, good[i]));
    }
    for (int i = 0; i < COUNT_OF(bad); i++) {
        assert_false(outlane_study_has_player(study, bad[i]));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_reference_player_reacts_after_200_ms_and_never_sooner),
        cmocka_unit_test(what_happens_to_the_ball_changes_no_press_for_200_ms),
        cmocka_unit_test(the_reference_player_mistimes_by_25_ms),
        cmocka_unit_test(a_player_cannot_foresee_the_machines_random_numbers),
        cmocka_unit_test(
            the_reference_and_demo_players_keep_a_ball_up_far_longer_than_the_idle_one),
        cmocka_unit_test(an_aiming_player_shoots_what_is_lit_and_a_repeating_one_its_own_shot),
        cmocka_unit_test(the_demo_goes_on_alike_after_a_save_and_a_load),
        cmocka_unit_test(players_are_known_by_name),
    };
    study = study_of_text(table_text);
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    outlane_study_close(study);
    return failures;
}
