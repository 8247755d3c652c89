/* Sticks, cabinet controllers and motion sensors through the libretro API. */
#include <string.h>

#include "base/maths.h"
#include "support/check.h"
#include "support/gestures.h"

#define TEN_MINUTES (600 * OUTLANE_FRAME_RATE)

static uint8_t flying[OUTLANE_STATE_SIZE];

static void begin(const char *mode)
{
    frontend_option("outlane_nudge_input", mode);
    gesture_begin_in_flight();
    frontend_save(flying);
}

static Vec2 felt_over(int frames)
{
    Vec2 sum = {0, 0};
    for (int i = 0; i < frames; i++) {
        sum = vec_add(sum, gesture_felt());
    }
    return sum;
}

static Vec2 felt_from_axes(int x, int y)
{
    frontend.pads[0].left_x = (int16_t)x;
    frontend.pads[0].left_y = (int16_t)y;
    return gesture_felt();
}

static void check_vector(Vec2 felt, float x, float y)
{
    assert_near(felt.x, x, 0.01f * fabsf(x) + 0.05f);
    assert_near(felt.y, y, 0.01f * fabsf(y) + 0.05f);
}

static double shake_quarter_g(double time) { return time < 0.0249 ? 0.25 : 0; }

TEST(the_device_model_reports_what_a_pinscape_would)
{
    static const struct {
        double time, velocity;
    } figures[] = {{0.025, 5682}, {0.1, 3404}, {0.25, 894}, {0.5, -457}};
    Pinscape device = pinscape_open(0, 0, 0);
    for (int i = 0; i < COUNT_OF(figures); i++) {
        pinscape_advance(&device, shake_quarter_g, figures[i].time);
        assert_near(device.velocity, figures[i].velocity, 0.015 * fabs(figures[i].velocity));
    }
}

TEST(a_free_ball_has_minus_the_last_reported_velocity_whatever_was_lost)
{
    frontend_init();
    begin("velocity");
    for (uint32_t trial = 0; trial < 40; trial++) {
        Pinscape across = pinscape_open(trial, 40, 300);
        Pinscape along = pinscape_open(trial + 100, 40, -200);
        Link link = link_open(trial, 0.3f);
        Vec2 sum = {0, 0};
        frontend_restore(flying);
        for (int frame = 0; frame < 40; frame++) {
            double time = link_next(&link);
            pinscape_advance(&across, shake_knock, time);
            pinscape_advance(&along, shake_quarter_g, time);
            sum = vec_add(sum, felt_from_axes(across.velocity, along.velocity));
            check_vector(sum, -0.01f * (float)across.velocity, -0.01f * (float)along.velocity);
        }
    }
}

TEST(gain_invert_and_rotation_map_the_axes)
{
    frontend_init();
    frontend_option("outlane_nudge_gain_x", "200");
    frontend_option("outlane_nudge_gain_y", "50");
    frontend_option("outlane_nudge_invert_x", "enabled");
    frontend_option("outlane_nudge_rotation", "90");
    begin("velocity");
    /* Turned clockwise, the device's X points at the player and its Y to the left. */
    check_vector(felt_from_axes(1000, 3000), 60, 5);
}

/* The set-ups of docs/cabinets.md. A Pinscape's +Y points away from the player. */
TEST(a_pinscape_shoved_away_from_the_player_moves_the_ball_toward_them)
{
    for (unsigned type = 2; type <= 3; type++) {
        frontend_init();
        frontend_option("outlane_nudge_invert_y", "enabled");
        gesture_begin_in_flight();
        retro_set_controller_port_device(0, frontend.controllers[0].types[type].id);
        felt_over(20);
        Pinscape device = pinscape_open(1, 40, 0);
        Vec2 sum = {0, 0};
        for (int frame = 1; frame <= 2; frame++) {
            pinscape_advance(&device, shake_quarter_g, frame / 60.0 - 0.009);
            int axis = type == 2 ? device.velocity : device.acceleration;
            sum = vec_add(sum, felt_from_axes(axis, axis));
        }
        assert_between(sum.y, 45, 80);
        assert_between(sum.x, -80, -45);
    }
}

TEST(a_stick_held_over_steers_nothing)
{
    frontend_init();
    begin("stick");
    assert_true(felt_from_axes(32767, 0).x < -50);
    felt_over(110);
    Status status = frontend_status();
    assert_near(status.balls[0].velocity.x, 0, 1);
    assert_near(status.balls[0].at.x, status.size.x / 2, 3);
}

TEST(buttons_nudge_in_every_mode)
{
    static const char *const modes[] = {"stick", "velocity", "acceleration", "off"};
    for (int i = 0; i < COUNT_OF(modes); i++) {
        frontend_init();
        begin(modes[i]);
        frontend.pads[0].buttons = OUTLANE_RIGHT;
        assert_true(gesture_felt().x > 50);
    }
    check_vector(felt_from_axes(30000, 30000), 0, 0);
}

TEST(pausing_or_changing_an_option_off_centre_gives_no_kick)
{
    static const char *const changes[][2] = {
        {"outlane_nudge_gain_x", "300"},    {"outlane_nudge_invert_y", "enabled"},
        {"outlane_nudge_rotation", "180"},  {"outlane_nudge_input", "stick"},
        {"outlane_control_rotation", "90"}, {"outlane_nudge_input", "acceleration"},
        {"outlane_nudge_input", "off"},     {"outlane_nudge_input", "velocity"}};
    frontend_init();
    begin("velocity");
    felt_from_axes(9000, -7000);
    for (int i = 0; i < COUNT_OF(changes); i++) {
        frontend_option(changes[i][0], changes[i][1]);
        check_vector(felt_over(3), 0, 0);
    }
    float sideways = frontend_status().balls[0].velocity.x;
    frontend_tap(OUTLANE_SELECT);
    frontend.pads[0].left_x = -20000;
    frontend_tap(OUTLANE_SELECT);
    frontend_await_phase(STATUS_PLAYING, 300);
    frontend_run(3);
    assert_near(frontend_status().balls[0].velocity.x, sideways, 0.05);
}

TEST(a_state_load_keeps_the_last_reported_velocity)
{
    uint8_t state[OUTLANE_STATE_SIZE];
    frontend_init();
    begin("velocity");
    felt_from_axes(1000, 0);
    frontend_save(state);
    for (int context = RETRO_SAVESTATE_CONTEXT_NORMAL;
         context <= RETRO_SAVESTATE_CONTEXT_ROLLBACK_NETPLAY; context++) {
        frontend.context = context;
        frontend_restore(state);
        check_vector(felt_from_axes(5000, 0), -40, 0);
    }
}

typedef struct Convention {
    float per_g, gravity;
} Convention;

static const Convention conventions[] = {{1, 1}, {9.80665f, 1}, {1, 0}};

/* The device is tipped by those degrees about its two axes, and accelerated by that many g. */
static void sense(Convention convention, Vec2 tipped, Vec2 knock)
{
    float x = knock.x + convention.gravity * sin_deg(tipped.x);
    float y = knock.y + convention.gravity * cos_deg(tipped.x) * sin_deg(tipped.y);
    float z = convention.gravity * cos_deg(tipped.x) * cos_deg(tipped.y);
    frontend.sensor =
        (OutlaneSensor){true, x * convention.per_g, y * convention.per_g, z * convention.per_g};
}

static void begin_sensing(Convention convention, Vec2 tipped)
{
    frontend_init();
    frontend_option("outlane_sensor", "enabled");
    sense(convention, tipped, vec(0, 0));
    begin("stick");
}

static Vec2 felt_from_knock(Convention convention, Vec2 tipped)
{
    begin_sensing(convention, tipped);
    sense(convention, tipped, vec(0.4f, 0.3f));
    return felt_over(2);
}

TEST(a_knock_is_the_same_in_every_convention_at_any_angle)
{
    static const Vec2 angles[] = {{0, 0}, {0, 45}, {0, 90}, {70, 20}, {0, 180}};
    Vec2 usual = felt_from_knock(conventions[0], angles[0]);
    /* To the right and up the screen: the ball is left behind. */
    assert_between(usual.x, -130, -70);
    assert_near(usual.y / usual.x, -0.75, 0.01);
    for (int i = 0; i < COUNT_OF(conventions); i++) {
        for (int j = 0; j < COUNT_OF(angles); j++) {
            Vec2 felt = felt_from_knock(conventions[i], angles[j]);
            check_vector(felt, usual.x, usual.y);
        }
    }
}

/* The sensor is pushed along -Z, after its state has been through a save. */
static Vec2 felt_along_z(Convention convention, Vec2 tipped, bool touched)
{
    begin_sensing(convention, tipped);
    frontend.touch_count = touched;
    frontend.touches[0].y = 20000;
    felt_over(2);
    frontend_save(flying);
    frontend_restore(flying);
    frontend.sensor.z -= 0.4f * convention.per_g;
    return felt_over(2);
}

TEST(a_level_pad_nudges_forward_along_z_and_a_tap_on_a_screen_does_not)
{
    const Vec2 level_pad = {0, 90};
    begin_sensing(conventions[0], vec(0, 0));
    sense(conventions[0], vec(0, 0), vec(0, 0.4f));
    float forward = felt_over(2).y;
    assert_true(forward > 50);
    check_vector(felt_along_z(conventions[0], level_pad, false), 0, forward);
    check_vector(felt_along_z(conventions[0], vec(0, -90), false), 0, -forward);

    check_vector(felt_along_z(conventions[0], vec(0, 45), false), 0, 0);
    check_vector(felt_along_z(conventions[0], level_pad, true), 0, 0);
    check_vector(felt_along_z(conventions[1], level_pad, false), 0, 0);
    check_vector(felt_along_z(conventions[2], level_pad, false), 0, 0);
}

TEST(turning_the_device_slowly_is_no_nudge)
{
    for (int i = 0; i < COUNT_OF(conventions); i++) {
        begin_sensing(conventions[i], vec(0, 0));
        for (int frame = 0; frame < 120; frame++) {
            float degrees = minf((float)frame, 90) * 0.75f;
            sense(conventions[i], vec(degrees / 2, degrees), vec(0, 0));
            check_vector(gesture_felt(), 0, 0);
        }
    }
}

TEST(a_sensor_that_reads_zeros_for_a_while_gives_no_kick)
{
    static const int gaps[] = {1, 5, 30};
    for (int i = 0; i < COUNT_OF(conventions); i++) {
        /* The sensor also reads zero for a while before it starts. */
        begin_sensing((Convention){0, 0}, vec(0, 0));
        for (int gap = 0; gap < COUNT_OF(gaps); gap++) {
            for (int frame = 0; frame < 14 + gaps[gap]; frame++) {
                sense(frame < 14 ? conventions[i] : (Convention){0, 0}, vec(40, 20), vec(0, 0));
                check_vector(gesture_felt(), 0, 0);
            }
        }
    }
}

TEST(garbage_from_the_sensor_does_no_harm)
{
    static const float garbage[] = {NAN, INFINITY, -INFINITY, 1e30f};
    begin_sensing(conventions[1], vec(0, 30));
    for (int frame = 0; frame < 40; frame++) {
        frontend.sensor.x = frame % 7 ? garbage[frame % 4] : 0;
        check_vector(gesture_felt(), 0, 0);
    }
    sense(conventions[1], vec(0, 30), vec(0, 0));
    felt_over(20);
    sense(conventions[1], vec(0, 30), vec(0.5f, 0));
    assert_true(gesture_felt().x < -40);
}

TEST(the_sensor_is_on_only_while_wanted_and_its_absence_is_told)
{
    begin_sensing(conventions[0], vec(0, 0));
    assert_true(frontend.sensor_enabled && frontend.messages == 0);
    frontend_option("outlane_sensor", "disabled");
    frontend_run(1);
    assert_false(frontend.sensor_enabled);
    frontend_option("outlane_sensor", "enabled");
    frontend_run(1);
    frontend_close();
    assert_false(frontend.sensor_enabled);

    frontend.sensor.present = false;
    gesture_begin();
    assert_true(frontend.messages == 1 && strstr(frontend.message, "No motion sensor"));
    frontend.sensor = (OutlaneSensor){.present = true};
    gesture_begin();
    frontend_run(600);
    assert_int_equal(frontend.messages, 2);
}

static void make_noise(Pinscape devices[2], Link *link, bool velocity)
{
    double time = link_next(link);
    pinscape_advance(&devices[0], shake_nothing, time);
    pinscape_advance(&devices[1], shake_nothing, time);
    frontend.pads[0].left_x = (int16_t)(velocity ? devices[0].velocity : devices[0].acceleration);
    frontend.pads[0].left_y = (int16_t)(velocity ? devices[1].velocity : devices[1].acceleration);
    /* A handheld's sensor is noisier. */
    sense(conventions[1], vec(10, 40),
          vec_scale(vec(devices[0].acceleration, devices[1].acceleration), 3 / 16384.0f));
}

TEST(ten_minutes_of_noise_cause_no_drift_and_no_tilt)
{
    static const char *const modes[] = {"stick", "velocity", "acceleration"};
    for (int mode = 0; mode < COUNT_OF(modes); mode++) {
        Pinscape devices[] = {pinscape_open(1, 60, 500), pinscape_open(2, 60, -800)};
        Link link = link_open(3, 0.05f);
        frontend_init();
        frontend_option("outlane_nudge_input", modes[mode]);
        frontend_option("outlane_sensor", "enabled");
        frontend_option("outlane_tilt", "strict");
        make_noise(devices, &link, mode == 1);
        gesture_begin();
        for (int frame = 0; frame < TEN_MINUTES; frame++) {
            make_noise(devices, &link, mode == 1);
            frontend_run(1);
        }
        assert_true(frontend_status().waiting && !frontend_status().tilted);
        float start = frontend_status().balls[0].at.x;
        for (int frame = 0; frame < 120; frame++) {
            make_noise(devices, &link, mode == 1);
            frontend_hold(OUTLANE_A, 1);
            assert_near(frontend_status().balls[0].velocity.x, 0, 3);
        }
        assert_near(frontend_status().balls[0].at.x, start, 3);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_device_model_reports_what_a_pinscape_would),
        cmocka_unit_test(a_free_ball_has_minus_the_last_reported_velocity_whatever_was_lost),
        cmocka_unit_test(gain_invert_and_rotation_map_the_axes),
        cmocka_unit_test(a_pinscape_shoved_away_from_the_player_moves_the_ball_toward_them),
        cmocka_unit_test(a_stick_held_over_steers_nothing),
        cmocka_unit_test(buttons_nudge_in_every_mode),
        cmocka_unit_test(pausing_or_changing_an_option_off_centre_gives_no_kick),
        cmocka_unit_test(a_state_load_keeps_the_last_reported_velocity),
        cmocka_unit_test(a_knock_is_the_same_in_every_convention_at_any_angle),
        cmocka_unit_test(a_level_pad_nudges_forward_along_z_and_a_tap_on_a_screen_does_not),
        cmocka_unit_test(turning_the_device_slowly_is_no_nudge),
        cmocka_unit_test(a_sensor_that_reads_zeros_for_a_while_gives_no_kick),
        cmocka_unit_test(garbage_from_the_sensor_does_no_harm),
        cmocka_unit_test(the_sensor_is_on_only_while_wanted_and_its_absence_is_told),
        cmocka_unit_test(ten_minutes_of_noise_cause_no_drift_and_no_tilt),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
