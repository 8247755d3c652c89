/* The cabinet, tilt, triggers, layouts and game speed, on the input module alone. */
#include <string.h>

#include "base/maths.h"
#include "input/input.h"
#include "support/check.h"
#include "support/devices.h"

typedef struct Rig {
    InputState input;
    OutlanePlayOptions options;
    NudgeSpec nudge;
    OutlanePad pad;
    OutlaneSensor sensor;
    bool paused;
    Controls controls;
    Vec2 ball;      /* the sum of the jolts */
    float fastest;  /* the most that it has been */
    float farthest; /* the cabinet's offset, likewise */
    int counts[EVENT_TYPE_COUNT];
} Rig;

static void run(Rig *rig, int frames)
{
    static Events events;
    for (int frame = 0; frame < frames; frame++) {
        events.count = 0;
        rig->controls = input_step(&rig->input, &rig->nudge, &rig->options, rig->pad, rig->sensor,
                                   !rig->paused, &events);
        for (int step = 0; step < STEPS_PER_FRAME; step++) {
            rig->ball = vec_add(rig->ball, rig->controls.jolt[step]);
            rig->fastest = maxf(rig->fastest, vec_length(rig->ball));
        }
        rig->farthest = maxf(rig->farthest, vec_length(input_readout(&rig->input).cabinet_offset));
        for (int i = 0; i < events.count; i++) {
            rig->counts[events.items[i].type]++;
        }
    }
}

static Rig rig_for(Model model)
{
    Rig rig = {.options = outlane_default_options().play,
               .nudge = {(int)model, .strength = 1, .bob = 0.5f}};
    input_reset(&rig.input);
    run(&rig, 1);
    return rig;
}

static void tap(Rig *rig, unsigned buttons, int frames)
{
    rig->pad.buttons = (uint16_t)buttons;
    run(rig, 1);
    rig->pad.buttons = 0;
    run(rig, frames - 1);
}

static void flick(Rig *rig, Vec2 way, int out, int back)
{
    rig->pad.left_x = (int16_t)(way.x * 32767);
    rig->pad.left_y = (int16_t)(way.y * 32767);
    run(rig, out);
    rig->pad.left_x = rig->pad.left_y = 0;
    run(rig, back);
}

static int closures(const Rig *rig)
{
    return rig->counts[EVENT_TILT_WARNING] + rig->counts[EVENT_TILT];
}

TEST(a_button_shoves_the_sprung_cabinet_at_52_mm_a_second)
{
    Rig rig = rig_for(MODEL_MODERN);
    tap(&rig, OUTLANE_UP, 2);
    assert_true(rig.ball.y > 0);
    assert_near(rig.fastest, 52, 5);
    run(&rig, 600);
    assert_near(vec_length(rig.ball), 0, 0.01);
    assert_true(vec_length(input_readout(&rig.input).cabinet_offset) == 0);
    assert_int_equal(rig.counts[EVENT_NUDGE], 1);
}

static float ringing_frequency(unsigned button, Vec2 axis)
{
    Rig rig = rig_for(MODEL_MODERN);
    tap(&rig, button, 3);
    int crossings = 0;
    int first = 0;
    int last = 0;
    float velocity = vec_dot(rig.ball, axis);
    for (int step = 0; step < STEPS_PER_SECOND; step++) {
        run(&rig, step % STEPS_PER_FRAME == 0);
        float next = velocity + vec_dot(rig.controls.jolt[step % STEPS_PER_FRAME], axis);
        if (velocity < 0 && next >= 0) {
            first = crossings++ ? first : step;
            last = step;
        }
        velocity = next;
    }
    return (float)(crossings - 1) * STEPS_PER_SECOND / (float)(last - first);
}

TEST(the_cabinet_rings_at_its_two_frequencies)
{
    assert_near(ringing_frequency(OUTLANE_LEFT, vec(1, 0)), 9.3, 0.1);
    assert_near(ringing_frequency(OUTLANE_UP, vec(0, 1)), 5.8, 0.1);
}

TEST(a_classic_nudge_kicks_up_and_sideways)
{
    Rig rig = rig_for(MODEL_CLASSIC);
    tap(&rig, OUTLANE_LEFT, 120);
    assert_true(rig.ball.x < -50 && rig.ball.y < -50);
    assert_true(rig.farthest > 1);
    tap(&rig, OUTLANE_RIGHT, 120);
    assert_near(rig.ball.x, 0, 0.01);
}

TEST(a_mask_table_gets_the_button_and_no_jolt)
{
    Rig rig = rig_for(MODEL_MASK);
    tap(&rig, OUTLANE_RIGHT, 1);
    assert_int_equal(rig.controls.shove, SHOVE_RIGHT);
    run(&rig, 60);
    assert_true(rig.fastest == 0);
}

TEST(a_flick_is_a_firm_nudge_in_proportion_to_its_travel)
{
    Rig full = rig_for(MODEL_MODERN);
    Rig half = rig_for(MODEL_MODERN);
    flick(&full, vec(1, 0), 300, 0);
    flick(&half, vec(0.575f, 0), 300, 0);
    assert_between(full.farthest, 3, 5);
    assert_near(half.fastest / full.fastest, 0.5, 0.02);
    assert_near(vec_length(full.ball), 0, 0.2);
    assert_int_equal(full.counts[EVENT_NUDGE], 1);
}

TEST(one_nudge_of_any_kind_gives_no_warning)
{
    static const unsigned buttons[] = {OUTLANE_LEFT, OUTLANE_RIGHT, OUTLANE_UP};
    for (int model = MODEL_CLASSIC; model <= MODEL_MASK; model++) {
        for (int i = 0; i < COUNT_OF(buttons); i++) {
            Rig rig = rig_for((Model)model);
            tap(&rig, buttons[i], 300);
            assert_int_equal(closures(&rig), 0);
        }
    }
    for (int frames = 1; frames < 40; frames++) {
        for (int heading = 0; heading < 180; heading += 45) {
            Rig rig = rig_for(MODEL_MODERN);
            flick(&rig, heading_vector((float)heading), frames, 300);
            assert_int_equal(closures(&rig), 0);
        }
    }
}

static int nudges_until_tilt(Model model, int tilt, int interval)
{
    Rig rig = rig_for(model);
    rig.options.tilt = tilt;
    int nudges = 0;
    for (; nudges < 100 && !rig.counts[EVENT_TILT]; nudges++) {
        tap(&rig, nudges % 2 ? OUTLANE_LEFT : OUTLANE_RIGHT, interval);
    }
    if (tilt == OUTLANE_TILT_NORMAL && nudges < 100) {
        assert_int_equal(rig.counts[EVENT_TILT_WARNING], 2);
    }
    return nudges;
}

TEST(repeated_nudges_warn_twice_and_then_tilt)
{
    for (int model = MODEL_CLASSIC; model <= MODEL_MASK; model++) {
        int normal = nudges_until_tilt((Model)model, OUTLANE_TILT_NORMAL, 20);
        assert_int_equal(normal, 5);
        assert_between(nudges_until_tilt((Model)model, OUTLANE_TILT_STRICT, 20), 2, normal - 1);
        assert_between(nudges_until_tilt((Model)model, OUTLANE_TILT_LENIENT, 20), normal + 1, 12);
        assert_int_equal(nudges_until_tilt((Model)model, OUTLANE_TILT_OFF, 20), 100);
        assert_int_equal(nudges_until_tilt((Model)model, OUTLANE_TILT_NORMAL, 125), 100);
    }
}

TEST(repeated_flicks_tilt_and_a_new_ball_forgives_them)
{
    Rig rig = rig_for(MODEL_MODERN);
    for (int i = 0; i < 8; i++) {
        flick(&rig, vec(1, 0), 8, 12);
    }
    assert_int_equal(rig.counts[EVENT_TILT], 1);
    run(&rig, 120);
    input_settle(&rig.input);
    flick(&rig, vec(1, 0), 8, 120);
    InputReadout readout = input_readout(&rig.input);
    assert_true(!readout.tilted && readout.warnings == 0);
}

static int closures_from_knocks(int knocks, int gain)
{
    Rig rig = rig_for(MODEL_MODERN);
    rig.options.nudge_input = OUTLANE_NUDGE_VELOCITY;
    rig.options.nudge_gain_x = gain;
    for (int knock = 0; knock < knocks; knock++) {
        Pinscape device = pinscape_open(1, 40, 0);
        Link link = link_open((uint32_t)knock, 0);
        for (int frame = 0; frame < 120; frame++) {
            pinscape_advance(&device, shake_knock, link_next(&link));
            rig.pad.left_x = device.velocity;
            run(&rig, 1);
        }
    }
    return closures(&rig);
}

TEST(a_real_cabinet_swings_the_bob_and_each_firm_knock_is_one_warning)
{
    assert_int_equal(closures_from_knocks(5, 25), 0);
    assert_int_equal(closures_from_knocks(1, 100), 1);
    assert_int_equal(closures_from_knocks(3, 100), 3);
}

TEST(a_real_bob_is_debounced_and_replaces_the_simulated_one)
{
    Rig rig = rig_for(MODEL_MODERN);
    tap(&rig, OUTLANE_L3, 60);
    assert_int_equal(closures(&rig), 0);
    rig.options.tilt_bob = OUTLANE_BOB_L3;
    rig.options.nudge_input = OUTLANE_NUDGE_VELOCITY;
    run(&rig, 1);
    flick(&rig, vec(1, 0), 10, 60);
    assert_int_equal(closures(&rig), 0);
    for (int bounce = 0; bounce < 4; bounce++) {
        tap(&rig, OUTLANE_L3, 4);
    }
    assert_int_equal(closures(&rig), 1);
    run(&rig, 20);
    tap(&rig, OUTLANE_L3, 20);
    tap(&rig, OUTLANE_L3, 20);
    assert_int_equal(rig.counts[EVENT_TILT], 1);
}

static float drive_at(Rig *rig, float travel)
{
    rig->pad.trigger[SIDE_LEFT] = (int16_t)(travel * 32767);
    rig->pad.buttons = travel > 0.5f ? OUTLANE_L2 : 0;
    run(rig, 1);
    return rig->controls.flipper[SIDE_LEFT];
}

TEST(a_small_pull_flips_fully_unless_flips_are_soft)
{
    Rig rig = rig_for(MODEL_MODERN);
    assert_true(drive_at(&rig, 0.1f) == 0);
    assert_true(drive_at(&rig, 0.15f) == 1);
    assert_true(drive_at(&rig, 0.1f) == 1);
    assert_true(drive_at(&rig, 0.05f) == 0);
    rig.options.soft_flips = 1;
    assert_between(drive_at(&rig, 0.3f), 0.3, 0.5);
    assert_between(drive_at(&rig, 0.6f), 0.6, 0.8);
    assert_true(drive_at(&rig, 0.95f) == 1);
    rig.pad = (OutlanePad){.buttons = OUTLANE_L2};
    run(&rig, 1);
    assert_true(rig.controls.flipper[SIDE_LEFT] == 1);
}

TEST(a_thumb_rolling_on_the_d_pad_flips_and_never_nudges)
{
    static const unsigned roll[] = {OUTLANE_LEFT, OUTLANE_LEFT | OUTLANE_UP, OUTLANE_UP,
                                    OUTLANE_RIGHT, OUTLANE_LEFT | OUTLANE_DOWN};
    Rig rig = rig_for(MODEL_CLASSIC);
    rig.options.layout = OUTLANE_LAYOUT_THUMBS;
    for (int i = 0; i < COUNT_OF(roll); i++) {
        tap(&rig, roll[i] | OUTLANE_A, 1);
        assert_true(rig.controls.flipper[SIDE_LEFT] == ((roll[i] & OUTLANE_LEFT) ? 1 : 0));
        assert_true(rig.controls.flipper[SIDE_RIGHT] == 1 && rig.controls.strike == 0);
        run(&rig, 20);
    }
    assert_true(rig.fastest == 0);
    tap(&rig, OUTLANE_R, 1);
    assert_true(rig.controls.shove == SHOVE_RIGHT && rig.controls.flipper[SIDE_RIGHT] == 0);
}

TEST(controls_turn_with_the_picture)
{
    OutlanePlayOptions options = outlane_default_options().play;
    OutlaneSamples samples = {
        .pads = {{.buttons = OUTLANE_RIGHT, .left_x = 20000, .right_x = INT16_MIN}}};
    options.control_rotation = 90;
    OutlanePad pad = input_choose_pad(&samples, &options, 0);
    assert_true(pad.buttons == OUTLANE_UP && pad.left_y == -20000 && pad.right_y == 32767);
    options.control_rotation = 270;
    pad = input_choose_pad(&samples, &options, 0);
    assert_true(pad.buttons == OUTLANE_DOWN && pad.left_y == 20000);
}

TEST(a_slowed_game_runs_its_exact_share_of_steps)
{
    for (int speed = 50; speed <= 100; speed++) {
        Rig rig = rig_for(MODEL_CLASSIC);
        rig.options.speed = speed;
        int steps = 0;
        for (int frame = 0; frame < 100; frame++) {
            run(&rig, 1);
            steps += rig.controls.steps;
        }
        assert_int_equal(steps, STEPS_PER_FRAME * speed);
    }
}

TEST(each_frame_of_the_button_adds_a_little_to_the_plunge)
{
    float last = 0;
    for (int frames = 1; frames <= FULL_PULL_FRAMES; frames++) {
        Rig rig = rig_for(MODEL_CLASSIC);
        rig.pad.buttons = OUTLANE_B;
        run(&rig, frames);
        float gauge = rig.controls.rod;
        tap(&rig, 0, 1);
        assert_true(rig.controls.strike == gauge);
        assert_between(gauge - last, 0.005, gauge > 0.5f ? 0.016 : 0.022);
        last = gauge;
    }
    assert_near(last, 1, 1e-6);
}

TEST(the_button_that_closed_a_menu_does_not_plunge)
{
    Rig rig = rig_for(MODEL_CLASSIC);
    rig.pad.buttons = OUTLANE_B;
    run(&rig, 30);
    rig.paused = true;
    run(&rig, 1);
    rig.paused = false;
    run(&rig, 8);
    tap(&rig, 0, 10);
    assert_int_equal(rig.counts[EVENT_ROD], 0);
}

TEST(a_rebound_never_fires_twice)
{
    static RodTrace trace;
    Random random = random_seeded(3);
    for (uint32_t trial = 0; trial < 60; trial++) {
        RodMotion motion = rod_release(0, 0);
        motion.pull = random_between(&random, 0.25f, 1);
        motion.stroke = random_between(&random, 0.02f, 0.05f);
        motion.rebound = random_between(&random, 0.3f, 0.9f);
        motion.holds_peak = trial % 2;
        rod_trace(&trace, motion);
        for (uint32_t phase = 0; phase < 12; phase++) {
            Rig rig = rig_for(MODEL_MASK);
            rig.options.plunger_input = (int32_t)(phase % 3);
            Link link = link_open(trial * 100 + phase, 0.05f);
            for (int frame = -10; frame < 110; frame++) {
                RodAxes axes = rod_report(&trace, frame < 0 ? frame : link_next(&link), phase);
                rig.pad = (OutlanePad){.right_x = axes.speed, .right_y = axes.position};
                run(&rig, 1);
            }
            assert_int_equal(rig.counts[EVENT_ROD], 1);
        }
    }
}

static int32_t any_choice(const OutlaneOption *option, Random *random)
{
    int count = 0;
    while (option->choices[count].value) {
        count++;
    }
    return random_below(random, count);
}

static void scramble(Rig *rig, Random *random)
{
    static const float readings[] = {0, 1, -199, 199, 9.8f, 1e30f, NAN, INFINITY};
    if (random_below(random, 40) == 0) {
        OutlaneOptions options = {.play = rig->options};
        const OutlaneOption *option =
            &outlane_option_list[random_below(random, OUTLANE_OPTION_COUNT)];
        require(outlane_option_set(&options, option,
                                   option->choices[any_choice(option, random)].value));
        rig->options = options.play;
        rig->paused = random_below(random, 8) == 0;
    }
    uint16_t words[sizeof rig->pad / 2];
    memcpy(words, &rig->pad, sizeof words);
    words[random_below(random, COUNT_OF(words))] = (uint16_t)random_next(random);
    words[random_below(random, COUNT_OF(words))] = (uint16_t)(INT16_MAX + random_below(random, 2));
    memcpy(&rig->pad, words, sizeof words);
    rig->sensor.present = true;
    rig->sensor.x = readings[random_below(random, COUNT_OF(readings))];
    rig->sensor.y = readings[random_below(random, 5)];
}

TEST(no_input_takes_the_state_out_of_its_saved_ranges)
{
    Random random = random_seeded(7);
    Rig rig = rig_for(MODEL_MODERN);
    for (int frame = 0; frame < 60000; frame++) {
        scramble(&rig, &random);
        run(&rig, 1);
        uint8_t bytes[500];
        Rig copy = rig_for(MODEL_MODERN);
        Archive saving = archive_saving(bytes, sizeof bytes);
        archive_begin(&saving, "TEST");
        input_sync(&saving, &rig.input);
        input_options_sync(&saving, &rig.options);
        archive_end(&saving);
        Archive loading = archive_loading(bytes, saving.at);
        archive_begin(&loading, "TEST");
        input_sync(&loading, &copy.input);
        input_options_sync(&loading, &copy.options);
        archive_end(&loading);
        assert_false(saving.failed || loading.failed);
        assert_true(isfinite(rig.ball.x + rig.ball.y));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_button_shoves_the_sprung_cabinet_at_52_mm_a_second),
        cmocka_unit_test(the_cabinet_rings_at_its_two_frequencies),
        cmocka_unit_test(a_classic_nudge_kicks_up_and_sideways),
        cmocka_unit_test(a_mask_table_gets_the_button_and_no_jolt),
        cmocka_unit_test(a_flick_is_a_firm_nudge_in_proportion_to_its_travel),
        cmocka_unit_test(one_nudge_of_any_kind_gives_no_warning),
        cmocka_unit_test(repeated_nudges_warn_twice_and_then_tilt),
        cmocka_unit_test(repeated_flicks_tilt_and_a_new_ball_forgives_them),
        cmocka_unit_test(a_real_cabinet_swings_the_bob_and_each_firm_knock_is_one_warning),
        cmocka_unit_test(a_real_bob_is_debounced_and_replaces_the_simulated_one),
        cmocka_unit_test(a_small_pull_flips_fully_unless_flips_are_soft),
        cmocka_unit_test(a_thumb_rolling_on_the_d_pad_flips_and_never_nudges),
        cmocka_unit_test(controls_turn_with_the_picture),
        cmocka_unit_test(a_slowed_game_runs_its_exact_share_of_steps),
        cmocka_unit_test(each_frame_of_the_button_adds_a_little_to_the_plunge),
        cmocka_unit_test(the_button_that_closed_a_menu_does_not_plunge),
        cmocka_unit_test(a_rebound_never_fires_twice),
        cmocka_unit_test(no_input_takes_the_state_out_of_its_saved_ranges),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
