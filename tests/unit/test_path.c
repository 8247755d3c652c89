/* SVG paths, as people and Inkscape write them. */
#include <string.h>

#include "base/path.h"
#include "support/check.h"

static Arena arena = {.limit = (size_t)1 << 24};

static Path parse(const char *text)
{
    Path path;
    PathError error;
    if (!path_parse(text, TRANSFORM_IDENTITY, &arena, &path, &error)) {
        check_fail("%s: expected %s at %d", text, error.expected, error.offset);
    }
    return path;
}

static void assert_within(const Path *path, const Path *other)
{
    for (int c = 0; c < path->count; c++) {
        for (int i = 0; i < path->contours[c].count; i++) {
            assert_between(path_distance(other, path->contours[c].points[i]), 0, 0.05);
        }
    }
}

TEST(every_spelling_gives_the_same_shape)
{
    static const char *const pairs[][2] = {
        {"M 10 10 L 20 10 L 20 30 Z", "m10,10 10,0 0,20z"},
        {"M 10 10 L 20 10 L 20 30 Z", "M1e1 100E-1H2e+1v20L10 10Z"},
        {"M 0.5 0.5 L -0.5 -0.25", "M.5.5-.5-.25"},
        {"M 5 5 L 9 5 L 9 9 Z M 6 6 L 7 7", "m5 5h4v4zm1 1l1 1"},
        {"M 5 5 L 9 5 L 9 9 Z M 5 5 L 0 0", "M5 5H9V9Zl-5-5"},
        {"M 0 0 C 0 10 10 10 10 0 C 10 -10 20 -10 20 0", "M0 0c0 10 10 10 10 0s10-10 10 0"},
        {"M 0 0 C 0 10 10 10 10 0 C 10 -10 20 -10 20 0", "m0 0c0 10 10 10 10 0 0-10 10-10 10 0"},
        {"M 0 0 Q 10 20 20 0 Q 30 -20 40 0", "M0 0q10 20 20 0t20 0"},
        {"M 0 0 Q 15 30 30 0", "M 0 0 C 10 20 20 20 30 0"},
        {"M 0 0 L 5 0 C 5 0 9 9 12 0", "M0 0H5S9 9 12 0"},
        {"M 0 0 A 10 10 0 0 1 10 10 A 10 10 0 1 0 20 20", "M0 0a10 10 0 0110 10 10 10 0 1010 10"},
        {"M 0 0 A 20 10 90 0 1 20 0", "M 0 0 A 10 20 0 0 1 20 0"},
        {"M 0 0 A 1 1 0 0 1 20 0", "M 0 0 A 10 10 0 0 1 20 0"},
        {"M 0 0 A 0 5 0 0 1 20 0", "M 0 0 L 20 0"},
    };
    for (int i = 0; i < COUNT_OF(pairs); i++) {
        Path a = parse(pairs[i][0]);
        Path b = parse(pairs[i][1]);
        assert_int_equal(a.count, b.count);
        assert_int_equal(a.contours[0].closed, b.contours[0].closed);
        assert_within(&a, &b);
        assert_within(&b, &a);
    }
}

TEST(arc_flags_choose_the_centre_and_the_side)
{
    static const struct {
        const char *text;
        Vec2 centre;
        float quarters;
    } arcs[] = {
        {"M 0 0 A 100 100 0 0 1 100 100", {0, 100}, 1},
        {"M 0 0 A 100 100 0 0 0 100 100", {100, 0}, 1},
        {"M 0 0 A 100 100 0 1 1 100 100", {100, 0}, 3},
        {"M 0 0 A 100 100 0 1 0 100 100", {0, 100}, 3},
    };
    for (int i = 0; i < COUNT_OF(arcs); i++) {
        const Contour *contour = parse(arcs[i].text).contours;
        float length = contour_length(contour);
        assert_near(length, arcs[i].quarters * 157.08f, 0.1);
        for (int mm = 0; mm < (int)length; mm++) {
            assert_near(vec_distance(contour_at(contour, (float)mm, NULL), arcs[i].centre), 100,
                        0.041);
        }
    }
}

TEST(only_real_corners_are_not_smooth)
{
    const Contour *contour = parse("M 0 50 V 0 A 20 20 0 0 1 40 0 V 50 Z").contours;
    for (int i = 0; i < contour->count; i++) {
        assert_int_equal(contour->smooth[i], contour->points[i].y < 50);
    }
}

TEST(a_reversed_contour_cuts_a_hole)
{
    Path ring = parse("M 0 0 H 30 V 30 H 0 Z M 10 10 V 20 H 20 V 10 Z");
    assert_true(path_contains(&ring, vec(5, 15)));
    assert_false(path_contains(&ring, vec(15, 15)));
    assert_false(path_contains(&ring, vec(35, 15)));
}

TEST(a_mistake_is_placed_and_explained)
{
    static const struct {
        const char *text, *expected;
        int offset;
    } mistakes[] = {
        {"L 1 1", "M,", 0},          {"M 0 0 L 1", "a number", 9},
        {"M 0 0 X 1", "command", 6}, {"M 0 0 A 1 1 0 2 0 1 1", "flag", 14},
        {"M 0 0 Z 4", "command", 8}, {"M 0 0 L 1e999 0", "within", 13},
        {"M 3 3", "draws", 5},       {"", "draws", 0},
    };
    for (int i = 0; i < COUNT_OF(mistakes); i++) {
        Path path;
        PathError error;
        assert_false(path_parse(mistakes[i].text, TRANSFORM_IDENTITY, &arena, &path, &error));
        assert_non_null(strstr(error.expected, mistakes[i].expected));
        assert_int_equal(error.offset, mistakes[i].offset);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_spelling_gives_the_same_shape),
        cmocka_unit_test(arc_flags_choose_the_centre_and_the_side),
        cmocka_unit_test(only_real_corners_are_not_smooth),
        cmocka_unit_test(a_reversed_contour_cuts_a_hole),
        cmocka_unit_test(a_mistake_is_placed_and_explained),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    arena_free(&arena);
    return failed;
}
