/* The examples in docs/elements.md load, and its advice on layout holds. */
#include <string.h>

#include "base/text.h"
#include "support/check.h"
#include "support/rig.h"
#include "support/tables.h"

#define MODERN "`model`:`modern`"

/* Opens the next example after *text on the usual machine, and moves past it. */
static bool open_example(Rig *rig, const char **text)
{
    static const char fence[] = "```json\n";
    const char *start = strstr(*text, fence);
    if (!start) {
        return false;
    }
    start += strlen(fence);
    *text = strstr(start, "```");
    require(*text);
    char elements[4096];
    text_format(elements, sizeof elements, RIG_MACHINE ",%.*s", (int)(*text - start), start);
    rig_open(rig, MODERN, elements);
    return true;
}

static void open_section(Rig *rig, const char *title)
{
    size_t size = 0;
    char *page = file_read("docs/elements.md", &size);
    const char *text = strstr(page, title);
    require(text && open_example(rig, &text));
    free(page);
}

/* In how many frames after letting go of a cradle a flip makes the ramp and reaches the inlane. */
static int window_for(Rig *rig, const char *ramp, const char *inlane)
{
    int window = 0;
    rig_cradle(rig);
    for (int frame = 0; frame < 42; frame++) {
        Rig shot = *rig;
        rig_run(&shot, 8, PRESS_LEFT);
        rig_run(&shot, 150, 0);
        window += rig_count(&shot, ramp, EVENT_MADE) > 0 && rig_count(&shot, inlane, EVENT_HIT) > 0;
        rig_run(rig, 1, 0);
    }
    return window;
}

TEST(every_example_loads)
{
    size_t size = 0;
    char *page = file_read("docs/elements.md", &size);
    const char *text = page;
    int count = 0;
    for (Rig rig; open_example(&rig, &text); count++) {
        rig_close(&rig);
    }
    assert_true(count >= 9);
    free(page);
}

TEST(the_example_ramp_has_a_window_of_two_frames_and_feeds_the_inlane)
{
    Rig rig;
    open_section(&rig, "## Ramps");
    assert_between(window_for(&rig, "right_ramp", "right_inlane"), 2, 6);
    rig_close(&rig);
}

TEST(the_example_fork_feeds_either_inlane)
{
    Rig rig;
    open_section(&rig, "### Forks");
    for (int swung = 0; swung < 2; swung++) {
        rig_reset(&rig, 1);
        rig_command(&rig, "points", swung ? COMMAND_ACTIVATE : COMMAND_DEACTIVATE);
        rig_place(&rig, vec(160, 600), vec(0, -2300));
        rig_run(&rig, 150, 0);
        assert_int_equal(rig_count(&rig, swung ? "right_inlane" : "left_inlane", EVENT_HIT), 1);
    }
    rig_close(&rig);
}

TEST(the_example_scoop_feeds_the_left_flipper)
{
    Rig rig;
    open_section(&rig, "## Holes");
    for (uint32_t seed = 0; seed < 20; seed++) {
        rig_reset(&rig, seed);
        rig_place(&rig, rig_element(&rig, "scoop")->at, vec(0, 0));
        rig_run(&rig, 90, 0);
        assert_true(rig_count(&rig, "left_flipper", EVENT_IMPACT) > 0);
    }
    rig_close(&rig);
}

TEST(an_orbit_that_ends_as_advised_feeds_the_flipper)
{
    Rig rig;
    rig_open(&rig, MODERN, RIG_MACHINE ",{`type`:`wall`,`path`:`M6 231 Q6 281 51 380`}");
    for (int speed = 900; speed <= 2500; speed += 100) {
        rig_reset(&rig, 1);
        Ball *ball = rig_roll(&rig, vec(22, 250), vec(0, (float)speed));
        while (rig_count(&rig, "left_flipper", EVENT_IMPACT) == 0) {
            require(ball->status == BALL_FREE && rig_count(&rig, "left_sling", EVENT_HIT) == 0);
            rig_run(&rig, 1, 0);
        }
    }
    rig_close(&rig);
}

TEST(a_ball_that_hugs_the_side_wall_nearly_always_goes_to_the_inlane)
{
    const char *models[] = {"`model`:`classic`", MODERN};
    for (int model = 0; model < 2; model++) {
        Rig rig;
        rig_open(&rig, models[model], RIG_MACHINE);
        int inlanes = 0;
        for (int speed = 0; speed < 2600; speed += 100) {
            rig_reset(&rig, 1);
            rig_roll(&rig, vec(8.1f + physics_ball_radius(rig.table), 400), vec(0, (float)speed));
            rig_run(&rig, 120, 0);
            inlanes += rig_count(&rig, "left_inlane", EVENT_HIT) > 0;
        }
        assert_between(inlanes, 23, 26);
        rig_close(&rig);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_example_loads),
        cmocka_unit_test(the_example_ramp_has_a_window_of_two_frames_and_feeds_the_inlane),
        cmocka_unit_test(the_example_fork_feeds_either_inlane),
        cmocka_unit_test(the_example_scoop_feeds_the_left_flipper),
        cmocka_unit_test(an_orbit_that_ends_as_advised_feeds_the_flipper),
        cmocka_unit_test(a_ball_that_hugs_the_side_wall_nearly_always_goes_to_the_inlane),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
