/* Fingers through the libretro API. Places are shares of the upright picture. */
#include <string.h>

#include "support/check.h"
#include "support/gestures.h"
#include "support/stored.h"
#include "support/tables.h"
#include "video/panels/layout.h"

#define LEFT_THUMB vec(0.2f, 0.7f)
#define RIGHT_THUMB vec(0.8f, 0.7f)
#define TOP vec(0.5f, 0.05f)

static const char *const rotations[] = {"0", "90", "270"};
static int rotation; /* an index in those */
static uint8_t state[OUTLANE_STATE_SIZE];

static void begin(int turn)
{
    rotation = turn;
    frontend_init();
    frontend.output = 0;
    frontend_option("outlane_resolution", "320x240");
    frontend_option("outlane_rotation", rotations[turn]);
}

static void start_quick_game(void)
{
    frontend_load_file(QUICK_TABLE);
    frontend_start_game();
}

static Vec2 upright_size(void) { return rotation ? vec(240, 320) : vec(320, 240); }

/* Makes this the last finger. Turned clockwise, the picture's top is on the screen's right. */
static void place(int finger, Vec2 at)
{
    const Vec2 turned[] = {at, vec(1 - at.y, at.x), vec(at.y, 1 - at.x)};
    frontend.touches[finger] = (OutlaneTouch){(int16_t)((2 * turned[rotation].x - 1) * 32767),
                                              (int16_t)((2 * turned[rotation].y - 1) * 32767)};
    frontend.touch_count = finger + 1;
}

static void lift(void)
{
    frontend.touch_count = 0;
    frontend_run(frontend_rate() / 60);
}

static void tap(Vec2 at)
{
    place(0, at);
    frontend_run(3);
    lift();
}

/* The distance is in shares of the picture's shorter side. */
static void slide(Vec2 from, Vec2 distance, float seconds)
{
    Vec2 size = upright_size();
    Vec2 travel = vec(distance.x * 240 / size.x, distance.y * 240 / size.y);
    int frames = roundi(seconds * (float)frontend_rate());
    for (int frame = 0; frame <= frames; frame++) {
        place(0, vec_along(from, travel, (float)frame / (float)frames));
        frontend_run(1);
    }
}

static void check_flippers(bool left, bool right)
{
    frontend_run(1);
    assert_int_equal(frontend_status().left_flipper, left);
    assert_int_equal(frontend_status().right_flipper, right);
}

TEST(each_half_flips_at_once_in_any_rotation_and_layout)
{
    for (int trial = 0; trial < 2 * COUNT_OF(rotations); trial++) {
        begin(trial / 2);
        frontend_option("outlane_layout", trial % 2 ? "thumbs" : "shoulders");
        frontend_option("outlane_control_rotation", rotations[trial / 2]);
        start_quick_game();
        place(0, LEFT_THUMB);
        check_flippers(true, false);
        place(1, RIGHT_THUMB);
        check_flippers(true, true);
        /* The first lifts, so the frontend renumbers the second. */
        place(0, RIGHT_THUMB);
        check_flippers(false, true);
        place(0, LEFT_THUMB);
        check_flippers(true, false);
        frontend.touch_count = 0;
        check_flippers(false, false);
    }
}

TEST(a_thumb_keeps_its_flipper_as_it_drifts_over_the_middle)
{
    begin(0);
    start_quick_game();
    slide(vec(0.45f, 0.7f), vec(0.2f, 0), 1);
    check_flippers(true, false);
}

TEST(touches_off_the_picture_on_the_frontends_pad_or_disabled_do_nothing)
{
    begin(0);
    start_quick_game();
    frontend.touch_count = 1;
    frontend.touches[0] = (OutlaneTouch){INT16_MIN, INT16_MIN};
    check_flippers(false, false);
    lift();
    place(0, LEFT_THUMB);
    frontend_hold(OUTLANE_R, 1);
    check_flippers(false, false);
    lift();
    frontend_option("outlane_touch", "disabled");
    place(0, LEFT_THUMB);
    check_flippers(false, false);
    assert_int_equal(frontend_status().phase, STATUS_PLAYING);
}

static float launch_by_drag(float distance)
{
    gesture_begin();
    slide(vec(0.8f, 0.4f), vec(0, distance), 0.4f);
    assert_true(frontend_status().waiting && !frontend_status().right_flipper);
    lift();
    return -frontend_status().balls[0].velocity.y;
}

TEST(a_drag_plunges_by_its_length_under_any_options)
{
    static const char *const options[][2] = {
        {"outlane_plunger_input", "stick"},    {"outlane_plunger_input", "position_speed"},
        {"outlane_plunger_invert", "enabled"}, {"outlane_control_rotation", "90"},
        {"outlane_frame_rate", "240"},         {"outlane_layout", "thumbs"}};
    for (int i = 0; i < COUNT_OF(options); i++) {
        begin(i % COUNT_OF(rotations));
        frontend_option(options[i][0], options[i][1]);
        assert_near(launch_by_drag(0.2f), OPEN_TABLE_PLUNGE / 2, 30);
        assert_near(launch_by_drag(0.45f), OPEN_TABLE_PLUNGE, 30);
    }
}

/* The first change in a free ball's velocity. A nudge moves the cabinet, so it is the reverse. */
static Vec2 felt_from_swipe(Vec2 distance, int frames, const char *layout)
{
    gesture_begin_in_flight();
    frontend_option("outlane_layout", layout);
    Vec2 felt = {0, 0};
    for (int frame = 0; frame <= frames && vec_length(felt) < 5; frame++) {
        place(0, vec_along(vec(0.5f, 0.6f), distance, (float)frame / (float)frames));
        felt = gesture_felt();
    }
    lift();
    return felt;
}

static Vec2 felt_from_button(unsigned button)
{
    gesture_begin_in_flight();
    frontend.pads[0].buttons = (uint16_t)button;
    Vec2 felt = gesture_felt();
    frontend.pads[0].buttons = 0;
    return felt;
}

TEST(a_swipe_nudges_as_the_button_does_and_a_slow_drift_does_not)
{
    static const Vec2 swipes[] = {{-0.25f, 0}, {0.25f, 0}, {0, -0.25f}};
    static const unsigned buttons[] = {OUTLANE_LEFT, OUTLANE_RIGHT, OUTLANE_UP};
    for (int trial = 0; trial < COUNT_OF(rotations) * COUNT_OF(swipes); trial++) {
        begin(trial / COUNT_OF(swipes));
        int way = trial % COUNT_OF(swipes);
        Vec2 expected = felt_from_button(buttons[way]);
        assert_true(vec_length(expected) > 10);
        Vec2 felt = felt_from_swipe(swipes[way], 6, trial % 2 ? "thumbs" : "shoulders");
        assert_near(vec_distance(felt, expected), 0, 1);
    }
    assert_near(vec_length(felt_from_swipe(swipes[0], 60, "shoulders")), 0, 1);
}

/* Cards that belong to the whole screen are centred on it. */
static void tap_card(float right, float down)
{
    Vec2 size = upright_size();
    float unit = layout_unit((int)size.x, (int)size.y);
    tap(vec(0.5f + right * unit / size.x, 0.5f + down * unit / size.y));
}

static void tap_menu_line(int line) { tap_card(0, -110 + 33 * (float)line); }

TEST(taps_start_pause_resume_and_leave_a_game)
{
    for (int turn = 0; turn < COUNT_OF(rotations); turn++) {
        begin(turn);
        frontend_load_file(QUICK_TABLE);
        tap(vec(0.5f, 0.3f));
        assert_int_equal(frontend_status().phase, STATUS_PLAYING);
        tap(LEFT_THUMB);
        assert_int_equal(frontend_status().phase, STATUS_PLAYING);
        tap(TOP);
        assert_int_equal(frontend_status().phase, STATUS_PAUSED);
        tap_menu_line(0);
        frontend_await_phase(STATUS_PLAYING, 100);

        tap(TOP);
        tap_menu_line(2); /* Best scores, which a tap on nothing closes */
        tap(vec(0.95f, 0.6f));
        tap_menu_line(7); /* Tables */
        tap_card(0, -2);  /* No, keep it */
        tap_menu_line(7);
        assert_int_equal(frontend_status().phase, STATUS_PAUSED);
        tap_card(0, 42); /* Yes, leave */
        assert_int_equal(frontend_status().phase, STATUS_LIST);
    }
}

/* Tables are told apart by their size. */
static Vec2 size_of_shipped(int index)
{
    frontend_load_shipped(index);
    return frontend_status().size;
}

TEST(a_second_tap_opens_that_table_and_a_swipe_moves_along_the_list)
{
    begin(0);
    Vec2 second = size_of_shipped(1);
    assert_true(vec_distance(second, size_of_shipped(0)) > 0);
    frontend_load_nothing();
    tap(TOP);
    assert_int_equal(frontend_status().phase, STATUS_LIST);
    frontend_save(state);
    tap(vec(0.25f, 0.3f));
    assert_int_equal(frontend_status().phase, STATUS_LIST);
    tap(vec(0.25f, 0.3f));
    assert_true(vec_distance(frontend_status().size, second) == 0);

    frontend_restore(state);
    slide(vec(0.6f, 0.4f), vec(-0.3f, 0), 0.1f);
    lift();
    assert_int_equal(frontend_status().phase, STATUS_LIST);
    frontend_tap(OUTLANE_B);
    assert_true(vec_distance(frontend_status().size, second) == 0);
}

/* On this table's card at 320x240. The strip's middle is the letter that is chosen. */
#define INITIALS_STRIP(offset) vec(0.5f + 0.053f * (offset), 0.8f)
#define INITIALS_BOX(index) vec(0.5f + 0.116f * ((index)-1), 0.655f)
#define INITIALS_DONE vec(0.38f, 0.875f)

TEST(initials_are_entered_by_taps)
{
    begin(0);
    start_quick_game();
    frontend_finish_game();
    tap(INITIALS_DONE);
    frontend_run(70);
    assert_int_equal(frontend_status().phase, STATUS_INITIALS);
    tap(INITIALS_STRIP(2));
    tap(INITIALS_BOX(2));
    tap(INITIALS_STRIP(5));
    tap(INITIALS_STRIP(-1));
    tap(INITIALS_DONE);
    assert_int_equal(frontend_status().phase, STATUS_ATTRACT);
    ScoreList list = stored_in_image(retro_get_memory_data(RETRO_MEMORY_SAVE_RAM),
                                     OUTLANE_SCORES_SIZE, QUICK_TABLE);
    assert_string_equal(list.entries[0].initials, "CAI");
}

static void move_fingers(Random *random)
{
    if (random_below(random, 5) == 0) {
        frontend.touch_count = (int)random_below(random, OUTLANE_MAX_TOUCHES + 1);
    }
    for (int i = 0; i < OUTLANE_MAX_TOUCHES; i++) {
        OutlaneTouch *touch = &frontend.touches[i];
        int reach = random_below(random, 10) == 0 ? 30000 : 500;
        touch->x = (int16_t)(touch->x + (int)random_below(random, 2 * reach) - reach);
        touch->y = (int16_t)(touch->y + (int)random_below(random, 2 * reach) - reach);
    }
}

/* Returns the phases that were seen, as bits. */
static unsigned mash(bool runs_ahead, uint8_t last[OUTLANE_STATE_SIZE])
{
    Random random = random_seeded(3);
    unsigned phases = 0;
    begin(1);
    frontend_option("outlane_frame_rate", "144");
    frontend_option("outlane_keyboard", "enabled");
    frontend.context = RETRO_SAVESTATE_CONTEXT_RUNAHEAD_SAME_INSTANCE;
    start_quick_game();
    int reads = frontend.input_reads;
    for (int frame = 0; frame < 500; frame++) {
        move_fingers(&random);
        frontend_run(1);
        assert_int_equal(frontend.input_reads, reads);
        phases |= 1U << frontend_status().phase;
        if (runs_ahead) {
            int count = frontend.touch_count;
            frontend_save(state);
            frontend.touch_count = frame % 2 ? count : 0;
            frontend_run(2);
            frontend.touch_count = count;
            frontend_restore(state);
        }
    }
    frontend_save(last);
    return phases;
}

TEST(every_frame_makes_the_same_reads_and_wrong_guesses_leave_no_trace)
{
    static uint8_t plain[OUTLANE_STATE_SIZE];
    static uint8_t guessed[OUTLANE_STATE_SIZE];
    unsigned wanted = 1U << STATUS_PLAYING | 1U << STATUS_PAUSED;
    assert_int_equal(mash(false, plain) & wanted, wanted);
    mash(true, guessed);
    assert_memory_equal(plain, guessed, sizeof plain);
}

TEST(netplay_ignores_fingers_even_one_that_was_down_as_it_began)
{
    begin(0);
    frontend_load_file(QUICK_TABLE);
    place(0, vec(0.5f, 0.3f));
    frontend_run(2);
    frontend.context = RETRO_SAVESTATE_CONTEXT_ROLLBACK_NETPLAY;
    frontend_save(state);
    lift();
    tap(vec(0.5f, 0.3f));
    assert_int_equal(frontend_status().phase, STATUS_ATTRACT);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_half_flips_at_once_in_any_rotation_and_layout),
        cmocka_unit_test(a_thumb_keeps_its_flipper_as_it_drifts_over_the_middle),
        cmocka_unit_test(touches_off_the_picture_on_the_frontends_pad_or_disabled_do_nothing),
        cmocka_unit_test(a_drag_plunges_by_its_length_under_any_options),
        cmocka_unit_test(a_swipe_nudges_as_the_button_does_and_a_slow_drift_does_not),
        cmocka_unit_test(taps_start_pause_resume_and_leave_a_game),
        cmocka_unit_test(a_second_tap_opens_that_table_and_a_swipe_moves_along_the_list),
        cmocka_unit_test(initials_are_entered_by_taps),
        cmocka_unit_test(every_frame_makes_the_same_reads_and_wrong_guesses_leave_no_trace),
        cmocka_unit_test(netplay_ignores_fingers_even_one_that_was_down_as_it_began),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
