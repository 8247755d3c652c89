/* The mask model's arithmetic, against its published samples and as laws. */
#include <math.h>

#include "base/random.h"
#include "physics/mask/bounce.h"
#include "support/check.h"

#define TURN 6.283185307179586

static unsigned points_of(int first, int length)
{
    unsigned touching = 0;
    for (int i = 0; i < length; i++) {
        touching |= 1U << ((first + i) % MASK_POINTS);
    }
    return touching;
}

TEST(seven_sample_bounces_come_out_exactly)
{
    static const struct {
        MaskMotion before;
        MaskSurface surface;
        MaskMotion after;
        bool hard;
    } samples[] = {
        {{{0, 1024}, 0}, {0, 0, 0}, {{0, -254}, 0}, true},
        {{{300, 700}, 20}, {0, 0, 0}, {{308, -173}, 4}, false},
        {{{-900, 250}, -7}, {64, 0, 0}, {{223, 244}, 3}, true},
        {{{200, -500}, 11}, {0, 0, 0}, {{200, -500}, 11}, false},
        {{{413, 655}, 9}, {224, 2, 0}, {{-384, -148}, -3}, false},
        {{{-350, 480}, -4}, {27, 0, 512}, {{418, -511}, 0}, false},
        {{{90, 610}, 3}, {11, 1, 1893}, {{800, -1964}, 3}, false},
    };
    for (int i = 0; i < COUNT_OF(samples); i++) {
        MaskMotion motion = samples[i].before;
        int speed = mask_bounce(&motion, samples[i].surface);
        assert_near(motion.velocity.x, samples[i].after.velocity.x, 0);
        assert_near(motion.velocity.y, samples[i].after.velocity.y, 0);
        assert_near(motion.spin, samples[i].after.spin, 0);
        assert_int_equal(mask_hit_is_hard(speed), samples[i].hard);
    }
    assert_false(mask_hit_is_hard(767));
    assert_true(mask_hit_is_hard(768));
}

TEST(six_sample_runs_give_their_normals_and_push_outs_exactly)
{
    static const int samples[][5] = {{4, 4, 0, 0, -256},    {3, 5, 0, 0, -286},
                                     {15, 1, 192, -286, 0}, {1, 3, 224, -284, -284},
                                     {6, 10, 64, 555, 0},   {11, 14, 139, -103, 374}};
    for (int i = 0; i < COUNT_OF(samples); i++) {
        MaskRun run = {samples[i][0], samples[i][1]};
        assert_int_equal(mask_normal(run), samples[i][2]);
        assert_near(mask_push_out(run).x, samples[i][3], 0);
        assert_near(mask_push_out(run).y, samples[i][4], 0);
    }
}

TEST(cap_keeps_the_fraction_at_both_edges)
{
    static const int samples[][2] = {{2047, 2047},   {2048, 1792},   {2049, 1793},
                                     {5000, 1928},   {0, 0},         {-1792, -1792},
                                     {-1793, -1537}, {-2048, -1792}, {-1, -1}};
    for (int i = 0; i < COUNT_OF(samples); i++) {
        assert_near(mask_cap(samples[i][0]), samples[i][1], 0);
    }
}

TEST(move_limit_sets_in_at_its_two_different_edges)
{
    static const int samples[][2] = {{1278, 1278},   {1279, 1279},   {1280, 1279},  {2047, 1279},
                                     {-1024, -1024}, {-1025, -1279}, {-1792, -1279}};
    for (int i = 0; i < COUNT_OF(samples); i++) {
        assert_near(mask_move(samples[i][0]), samples[i][1], 0);
    }
}

TEST(every_run_is_found_and_its_normal_points_away_from_it)
{
    for (int first = 0; first < MASK_POINTS; first++) {
        for (int length = 1; length < MASK_POINTS; length++) {
            MaskRun run = mask_longest_run(points_of(first, length));
            assert_int_equal(run.first, first);
            assert_int_equal(run.last, (first + length - 1) % MASK_POINTS);
            MaskVec sum = {0, 0};
            for (int i = 0; i < length; i++) {
                sum.x += mask_points[(first + i) % MASK_POINTS].x;
                sum.y += mask_points[(first + i) % MASK_POINTS].y;
            }
            MaskVec normal = mask_along(mask_normal(run), MASK_ONE);
            MaskVec push = mask_push_out(run);
            double cosine = (normal.x * sum.x + normal.y * sum.y) / hypot(sum.x, sum.y) / MASK_ONE;
            assert_between(cosine, -1.01, -0.9);
            assert_true(push.x * sum.x + push.y * sum.y < 0);
        }
    }
}

TEST(longest_run_wins_and_the_later_of_equals)
{
    assert_int_equal(mask_longest_run(points_of(0, 3) | points_of(8, 2)).first, 0);
    assert_int_equal(mask_longest_run(points_of(0, 2) | points_of(8, 2)).first, 8);
    assert_int_equal(mask_longest_run(points_of(14, 4) | points_of(5, 3)).first, 14);
}

TEST(sines_and_push_outs_follow_their_formulas_everywhere)
{
    static const int angles[] = {0, 10, 32, 54};
    for (int n = 0; n < MASK_ONE; n++) {
        double exact = sin(n * TURN / MASK_ONE);
        assert_near(mask_sine(n), copysign(fmin(255, round(256 * fabs(exact))), exact), 0);
    }
    for (int first = 0; first < MASK_POINTS; first++) {
        for (int last = 0; last < MASK_POINTS; last++) {
            int from = angles[first % 4] + first / 4 * 64;
            int half = (angles[last % 4] + last / 4 * 64 - from + 256) % 256 / 2;
            double depth = 256 * (5 - 4 * cos(half * TURN / 256)) + 1e-9;
            double normal = (from + half - 64) * TURN / 256;
            MaskVec push = mask_push_out((MaskRun){first, last});
            assert_near(push.x, trunc(depth * sin(normal)), 0);
            assert_near(push.y, trunc(-depth * cos(normal)), 0);
        }
    }
}

TEST(angle_of_a_direction_is_the_nearest)
{
    Random random = random_seeded(1);
    for (int i = 0; i < 5000; i++) {
        MaskVec v = {0};
        v.x = random_below(&random, 4001) - 2000;
        v.y = random_below(&random, 4001) - 2000;
        double exact = atan2(v.x, -v.y) / TURN * MASK_ONE;
        assert_near(remainder(mask_angle(v) - exact, MASK_ONE), 0, 0.51);
    }
}

TEST(plain_wall_never_adds_speed_beyond_what_spin_gives)
{
    Random random = random_seeded(2);
    for (int i = 0; i < 20000; i++) {
        MaskMotion motion = {{0}};
        motion.velocity.x = random_below(&random, 3840) - 1792;
        motion.velocity.y = random_below(&random, 3840) - 1792;
        double before = hypot(motion.velocity.x, motion.velocity.y);
        int normal = random_below(&random, MASK_ONE);
        mask_bounce(&motion, (MaskSurface){normal});
        assert_between(hypot(motion.velocity.x, motion.velocity.y), 0, before * 1.005 + 2);
        assert_between(mask_part(motion.velocity, normal), -2, 3000);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(seven_sample_bounces_come_out_exactly),
        cmocka_unit_test(six_sample_runs_give_their_normals_and_push_outs_exactly),
        cmocka_unit_test(cap_keeps_the_fraction_at_both_edges),
        cmocka_unit_test(move_limit_sets_in_at_its_two_different_edges),
        cmocka_unit_test(every_run_is_found_and_its_normal_points_away_from_it),
        cmocka_unit_test(longest_run_wins_and_the_later_of_equals),
        cmocka_unit_test(sines_and_push_outs_follow_their_formulas_everywhere),
        cmocka_unit_test(angle_of_a_direction_is_the_nearest),
        cmocka_unit_test(plain_wall_never_adds_speed_beyond_what_spin_gives),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
