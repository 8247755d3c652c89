/* The casual and skilled players keep to their definitions in docs/playtesting.md. */
#include "autoplay/player.h"
#include "playtest/autoplayer.h"
#include "playtest/bench.h"
#include "support/check.h"
#include "support/playtest.h"

#define FLIPPERS (OUTLANE_L | OUTLANE_R)
#define NUDGES (OUTLANE_LEFT | OUTLANE_RIGHT | OUTLANE_UP)
#define PIXEL (860.0f / 480)

static const char table_text[] =
    "{`format`: 2, `model`: `modern`, `elements`: [{`type`: `cabinet`}, {`type`: "
    "`lower_playfield`},"
    " {`type`: `wall`, `path`: `M130 320 L165 290 L200 320 Z`, `mirror`: true},"
    " {`type`: `target`, `name`: `left_target`, `at`: [165, 324], `width`: 50, `mirror`: true}],"
    " `rules`: {`shots`: {`left_target`: {}, `right_target`: {}},"
    " `always`: [{`shoot`: `left_target`, `do`: `score 1000`}]}}";

static OutlaneStudy *study;

static OutlanePilot player_called(const char *name, uint32_t seed)
{
    OutlanePilot autoplayer;
    require(autoplayer_reset(&autoplayer, study, name, seed));
    return autoplayer;
}

static Bench bench_with_ball(Vec2 at, Vec2 velocity)
{
    Bench bench;
    bench_prepare(study, SETUP_START, &bench);
    require(bench_place(&bench.machine.physics, study->table, at, velocity, NONE));
    return bench;
}

static uint16_t decide(OutlanePilot *player, const Machine *machine)
{
    return player_step_practised(&player->player, study->table, machine, player->book).buttons;
}

static uint16_t play_frame(OutlanePilot *player, Bench *bench)
{
    uint16_t buttons = decide(player, &bench->machine);
    Events events;
    bench_step(study, bench, buttons, &events);
    return buttons;
}

/* The fewest frames between a falling ball's being moved away and a different press. */
static int soonest_reaction(const char *name)
{
    int soonest = INT32_MAX;
    for (int moment = 0; moment < 50; moment++) {
        Bench bench = bench_with_ball(vec(185, 500), vec(0, 0));
        OutlanePilot player = player_called(name, 1);
        for (int frame = 0; frame < moment; frame++) {
            play_frame(&player, &bench);
        }
        Bench moved = bench;
        OutlanePilot twin = player;
        bench_ball(&moved.machine.physics)->at = vec(237, 100);
        for (int frame = 0; frame < mini(soonest, FRAMES_PER_SECOND); frame++) {
            soonest = play_frame(&player, &bench) != play_frame(&twin, &moved) ? frame : soonest;
        }
    }
    return soonest;
}

TEST(casual_reacts_after_250_ms_and_skilled_after_200)
{
    assert_int_equal(soonest_reaction("casual"), 15);
    assert_int_equal(soonest_reaction("skilled"), 12);
}

static double timing_error_in_ms(const char *name)
{
    const int trials = 4000;
    OutlanePilot player = player_called(name, 1);
    double squares = 0;
    for (int i = 0; i < trials; i++) {
        double milliseconds = player_timing_error(&player.player) * 1000.0 / FRAMES_PER_SECOND;
        squares += milliseconds * milliseconds;
    }
    return sqrt(squares / trials);
}

TEST(casual_mistimes_by_40_ms_and_skilled_by_20)
{
    assert_near(timing_error_in_ms("casual"), 40, 2);
    assert_near(timing_error_in_ms("skilled"), 20, 2);
}

/* The same ball within its pixel, but with another speed and spin. */
static void disguise(Ball *ball, Random *random)
{
    ball->at = vec((floorf(ball->at.x / PIXEL) + random_between(random, 0.1f, 0.9f)) * PIXEL,
                   (floorf(ball->at.y / PIXEL) + random_between(random, 0.1f, 0.9f)) * PIXEL);
    ball->velocity = vec(random_between(random, -900, 900), random_between(random, -900, 900));
    ball->spin = (Vec3){random_between(random, -90, 90), 0, random_between(random, -90, 90)};
}

TEST(they_know_only_which_pixel_the_ball_is_on)
{
    static const char *const names[] = {"casual", "skilled"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        Bench bench = bench_with_ball(vec(190, 400), vec(0, 200));
        OutlanePilot player = player_called(names[i], 1);
        OutlanePilot twin = player;
        Random random = random_seeded(1);
        int flips = 0;
        for (int frame = 0; frame < 8 * FRAMES_PER_SECOND; frame++) {
            Machine other = bench.machine;
            Ball *ball = bench_ball(&other.physics);
            if (!ball || ball->status != BALL_FREE || ball->at.x > 2 * study->table->mirror_x) {
                break;
            }
            disguise(ball, &random);
            uint16_t pressed = decide(&twin, &other);
            assert_int_equal(pressed, play_frame(&player, &bench));
            flips += (pressed & FLIPPERS) != 0;
        }
        assert_true(flips > 0);
    }
}

TEST(they_misjudge_speed_by_five_percent)
{
    const int trials = 500;
    const float speed = 2000;
    Random random = random_seeded(1);
    Bench bench = bench_with_ball(vec(0, 100), vec(0, 0));
    double squares = 0;
    for (int trial = 0; trial < trials; trial++) {
        Sight sight;
        sight_reset(&sight);
        PhysicsState seen;
        for (int frame = 0; frame < SIGHT_FRAMES; frame++) {
            seen = bench.machine.physics;
            bench_ball(&seen)->at.x = speed * (float)frame / FRAMES_PER_SECOND;
            sight_look(&sight, &random, study->table, &study->bats, &seen);
        }
        double error = (double)(seen.balls[sight.ball].velocity.x / speed - 1);
        squares += error * error;
    }
    assert_near(sqrt(squares / trials), 0.05, 0.005);
}

TEST(they_watch_only_the_ball_that_is_nearest_to_a_flipper)
{
    Bench bench = bench_with_ball(vec(237, 100), vec(0, 0));
    int low = physics_place(&bench.machine.physics, study->table, vec(200, 600), vec(0, 0), NONE);
    Random random = random_seeded(1);
    Sight sight;
    sight_reset(&sight);
    PhysicsState seen;
    for (int frame = 0; frame < SIGHT_FRAMES; frame++) {
        seen = bench.machine.physics;
        sight_look(&sight, &random, study->table, &study->bats, &seen);
    }
    for (int slot = 0; slot < MAX_BALLS; slot++) {
        assert_int_equal(seen.balls[slot].status == BALL_FREE, slot == low);
    }
}

typedef struct Habits {
    int cradled_frames, nudges;
    bool tilted;
} Habits;

static Habits habits_of(const char *name)
{
    Habits habits = {0};
    Bench bench;
    bench_prepare(study, SETUP_START, &bench);
    OutlanePilot player = player_called(name, 3);
    for (int frame = 0; frame < 240 * FRAMES_PER_SECOND; frame++) {
        const PhysicsState *physics = &bench.machine.physics;
        habits.nudges += (play_frame(&player, &bench) & NUDGES) != 0;
        if (bench.machine.game.phase == GAME_OVER) {
            bench_prepare(study, SETUP_START, &bench);
        }
        habits.tilted |= bench.machine.game.tilted;
        for (int slot = 0; slot < MAX_BALLS; slot++) {
            habits.cradled_frames += physics_ball_cradled(physics, study->table, slot);
        }
    }
    return habits;
}

TEST(both_trap_and_only_skilled_nudges)
{
    Habits casual = habits_of("casual");
    Habits skilled = habits_of("skilled");
    assert_true(casual.cradled_frames > 0 && skilled.cradled_frames > 0);
    assert_int_equal(casual.nudges, 0);
    assert_true(skilled.nudges > 0);
    assert_false(skilled.tilted);
}

TEST(a_rhythm_keeps_its_beat_whatever_the_ball_does)
{
    Bench bench = bench_with_ball(vec(190, 400), vec(0, 200));
    OutlanePilot together = player_called("rhythm:3:5", 1);
    OutlanePilot in_turn = player_called("seesaw:4:4", 1);
    for (int frame = 0; frame < 64; frame++) {
        uint16_t seesaw = decide(&in_turn, &bench.machine);
        assert_int_equal(seesaw & FLIPPERS, frame % 8 < 4 ? OUTLANE_L : OUTLANE_R);
        assert_int_equal(play_frame(&together, &bench) & FLIPPERS, frame % 8 < 3 ? FLIPPERS : 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(casual_reacts_after_250_ms_and_skilled_after_200),
        cmocka_unit_test(casual_mistimes_by_40_ms_and_skilled_by_20),
        cmocka_unit_test(they_know_only_which_pixel_the_ball_is_on),
        cmocka_unit_test(they_misjudge_speed_by_five_percent),
        cmocka_unit_test(they_watch_only_the_ball_that_is_nearest_to_a_flipper),
        cmocka_unit_test(both_trap_and_only_skilled_nudges),
        cmocka_unit_test(a_rhythm_keeps_its_beat_whatever_the_ball_does),
    };
    study = study_of_text(table_text);
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    outlane_study_close(study);
    return failures;
}
