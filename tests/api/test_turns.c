/* What happens between turns, and in the demo, must not reach the ball that is played next. */
#include "engine/inspect.h"
#include "support/check.h"
#include "support/machine_rig.h"
#include "support/press.h"
#include "support/tables.h"

#define PATIENCE (60 * FRAMES_PER_SECOND)

static Outlane *open_table(OutlaneOptions options)
{
    Outlane *outlane = outlane_create(NULL, 0, &options);
    size_t size = 0;
    char *text = file_read("tests/tables/classic.pinball", &size);
    require(outlane && outlane_open(outlane, (OutlaneFile){"classic", text, size}));
    free(text);
    return outlane;
}

static Machine *machine_of(Outlane *outlane) { return &engine_state(outlane)->machine; }

static int count_events(const Outlane *outlane, EventType type)
{
    const Events *events = engine_events(outlane);
    int count = 0;
    for (int i = 0; i < events->count; i++) {
        count += events->items[i].type == type;
    }
    return count;
}

/* Launches the ball and never flips. */
static void play_until_the_bonus(Outlane *outlane)
{
    for (int frame = 0; machine_of(outlane)->game.phase != GAME_BONUS; frame++) {
        require(frame < PATIENCE);
        press(outlane, frame % 30 == 29 ? OUTLANE_A : 0, 1);
    }
}

static void assert_ball_waits(Outlane *outlane, const OutlaneSamples *samples)
{
    for (int frame = 0; frame < FRAMES_PER_SECOND; frame++) {
        outlane_step(outlane, samples);
        assert_int_equal(count_events(outlane, EVENT_NUDGE), 0);
    }
    assert_false(machine_of(outlane)->game.ball_launched);
    assert_true(physics_ball_waiting(&machine_of(outlane)->physics, engine_table(outlane)));
}

TEST(starting_while_the_demo_draws_the_rod_launches_nothing)
{
    Outlane *outlane = open_table(outlane_default_options());
    for (int frame = 0; input_readout(&machine_of(outlane)->input).rod < 0.3f; frame++) {
        require(frame < PATIENCE);
        press(outlane, 0, 1);
    }
    press(outlane, OUTLANE_START, 1);
    assert_ball_waits(outlane, &(OutlaneSamples){0});
    assert_true(game_can_add_player(&machine_of(outlane)->game));
    outlane_destroy(outlane);
}

TEST(a_pad_that_is_held_as_the_turn_passes_does_not_work_the_next_ball)
{
    static const OutlaneSamples holds[] = {
        {.pads = {{.buttons = OUTLANE_B}}},
        {.pads = {{.right_y = 32767}}},
        {.pads = {{.left_x = 32767}}},
        {.pads = {{0}, {.buttons = OUTLANE_A | OUTLANE_LEFT}}},
    };
    OutlaneOptions options = outlane_default_options();
    options.play.own_ports = true;
    for (int i = 0; i < COUNT_OF(holds); i++) {
        Outlane *outlane = open_table(options);
        press(outlane, OUTLANE_START, 1);
        press(outlane, 0, 1);
        press(outlane, OUTLANE_START, 1);
        play_until_the_bonus(outlane);
        for (int frame = 0; outlane_player(outlane) == 0; frame++) {
            require(frame < PATIENCE);
            outlane_step(outlane, &holds[i]);
        }
        assert_ball_waits(outlane, &holds[i]);
        outlane_destroy(outlane);
    }
}

TEST(a_pull_begun_in_the_bonus_launches_the_same_pads_next_ball)
{
    Outlane *outlane = open_table(outlane_default_options());
    press(outlane, OUTLANE_START, 1);
    play_until_the_bonus(outlane);
    for (int frame = 0; machine_of(outlane)->game.phase != GAME_BALL; frame++) {
        require(frame < PATIENCE);
        press(outlane, OUTLANE_B, 1);
    }
    press(outlane, OUTLANE_B, 5);
    press(outlane, 0, 1);
    assert_int_equal(count_events(outlane, EVENT_LAUNCH), 1);
    outlane_destroy(outlane);
}

/* Throws the stick from side to side until the phase changes. Returns the warnings and tilts. */
static int shake(Outlane *outlane)
{
    GamePhase phase = machine_of(outlane)->game.phase;
    int closures = 0;
    for (int frame = 0; frame < 3 * FRAMES_PER_SECOND && machine_of(outlane)->game.phase == phase;
         frame++) {
        int16_t x = frame / 3 % 2 ? 32767 : -32767;
        outlane_step(outlane, &(OutlaneSamples){.pads = {{.left_x = x}}});
        closures += count_events(outlane, EVENT_TILT_WARNING) + count_events(outlane, EVENT_TILT);
    }
    return closures;
}

TEST(only_a_ball_in_play_can_be_tilted)
{
    Outlane *outlane = open_table(outlane_default_options());
    assert_int_equal(shake(outlane), 0);
    press(outlane, OUTLANE_START, 1);
    play_until_the_bonus(outlane);
    assert_int_equal(shake(outlane), 0);
    assert_int_equal(machine_of(outlane)->game.phase, GAME_BALL);
    assert_int_equal(shake(outlane), 3);
    outlane_destroy(outlane);
}

TEST(a_show_a_captive_and_a_mover_are_not_left_to_the_next_player)
{
    MachineRig *rig = machine_rig(
        ", {`type`: `captive`, `name`: `captive`, `at`: [100, 400], `length`: 200}, {`type`: "
        "`mover`, `name`: `door`, `at`: [300, 300], `to`: [350, 300], `active`: false}, {`type`: "
        "`lamp`, `at`: [200, 500]}",
        "{`ball_save`: 0, `shows`: {`long`: {`seconds`: 10}}, `always`: {`on`: `left_button`, "
        "`do`: `show long; activate door`}}");
    GameState *game = &rig->machine.game;
    require(game_add_player(game, &rig->events));
    rig->pad.buttons = OUTLANE_L;
    machine_rig_place(rig, vec(237, 790), vec(0, 0));
    machine_rig_await(rig, EVENT_DRAIN, 2);
    machine_rig_device(rig, "captive")->speed = 700;
    machine_rig_wait(rig, 2);
    assert_true(game->player == 1 && rig->seen[EVENT_MADE] == 0);
    assert_true(machine_rig_device(rig, "door")->position == 0);
    assert_int_equal(game->rules.shows[0].show, NONE);
    machine_rig_free(rig);
}

static void sign_at_once(Outlane *outlane, int player)
{
    require(shell_phase(&engine_state(outlane)->shell) == PHASE_INITIALS);
    assert_int_equal(outlane_player(outlane), player);
    press(outlane, 0, INITIALS_DEAF_FRAMES + 1);
    press(outlane, OUTLANE_START, 1);
}

static const char *initials_of(Outlane *outlane, int player)
{
    const State *state = engine_state(outlane);
    int rank = scores_find(&state->scores, state->game_id, player);
    require(rank >= 0);
    return state->scores.entries[rank].initials;
}

TEST(a_player_who_signs_at_once_does_not_get_anothers_initials)
{
    Outlane *outlane = open_table(outlane_default_options());
    for (int game = 0; game < 2; game++) {
        for (int player = 0; player < 2; player++) {
            press(outlane, 0, 2 * INITIALS_DEAF_FRAMES);
            press(outlane, OUTLANE_START, 1);
        }
        machine_of(outlane)->game.scores[0] = machine_of(outlane)->game.scores[1] = 1000;
        for (int frame = 0; engine_state(outlane)->shell.in_game; frame++) {
            require(frame < 10 * PATIENCE);
            press(outlane, frame % 30 == 29 ? OUTLANE_A : 0, 1);
        }
        if (game == 0) {
            press(outlane, 0, INITIALS_DEAF_FRAMES + 1);
            press(outlane, OUTLANE_RIGHT, 1);
        }
        sign_at_once(outlane, 0);
        sign_at_once(outlane, 1);
        assert_string_equal(initials_of(outlane, 0), "BAA");
        assert_string_equal(initials_of(outlane, 1), "P2 ");
    }
    outlane_destroy(outlane);
}

typedef void Abuse(OutlaneSamples *samples, int frame);

static void press_up(OutlaneSamples *samples, int frame)
{
    samples->pads[0].buttons = frame % 10 == 0 ? OUTLANE_UP : 0;
}

static void throw_stick(OutlaneSamples *samples, int frame)
{
    samples->pads[0].left_x = frame / 3 % 2 ? 32767 : -32767;
}

static void knock_sensor(OutlaneSamples *samples, int frame)
{
    samples->sensor.x = frame / 3 % 2 ? 2.0f : -2.0f;
}

static void close_bob(OutlaneSamples *samples, int frame)
{
    samples->pads[0].buttons = frame % 6 < 3 ? OUTLANE_L3 : 0;
}

/* Keeps it up until the next ball begins, and leaves the samples as they then are. */
static Outlane *abuse_bonus(OutlaneOptions options, Abuse *abuse, OutlaneSamples *samples)
{
    Outlane *outlane = open_table(options);
    press(outlane, OUTLANE_START, 1);
    play_until_the_bonus(outlane);
    for (int frame = 0; machine_of(outlane)->game.phase != GAME_BALL; frame++) {
        require(frame < PATIENCE);
        abuse(samples, frame);
        outlane_step(outlane, samples);
    }
    return outlane;
}

TEST(the_cabinet_is_still_when_the_next_ball_begins)
{
    static Abuse *const abuses[] = {press_up, throw_stick, knock_sensor};
    for (int i = 0; i < COUNT_OF(abuses); i++) {
        OutlaneOptions options = outlane_default_options();
        OutlaneSamples samples = {.sensor = {true, 0, 0, 1}};
        options.play.sensor = true;
        Outlane *outlane = abuse_bonus(options, abuses[i], &samples);
        InputReadout input = input_readout(&machine_of(outlane)->input);
        assert_near(vec_length(input.cabinet_velocity), 0, 0);
        samples.pads[0].buttons = 0;
        samples.sensor.present = false;
        for (int frame = 0; frame < 2 * FRAMES_PER_SECOND; frame++) {
            outlane_step(outlane, &samples);
            assert_near(input_readout(&machine_of(outlane)->input).tilt, 0, 0);
        }
        outlane_destroy(outlane);
    }
}

TEST(a_real_bob_that_is_still_swinging_does_not_warn_the_next_ball)
{
    OutlaneOptions options = outlane_default_options();
    OutlaneSamples samples = {0};
    options.play.tilt_bob = OUTLANE_BOB_L3;
    Outlane *outlane = abuse_bonus(options, close_bob, &samples);
    for (int frame = 0; frame < FRAMES_PER_SECOND * 9 / 10; frame++) {
        close_bob(&samples, frame);
        outlane_step(outlane, &samples);
        assert_int_equal(count_events(outlane, EVENT_TILT_WARNING), 0);
    }
    press(outlane, 0, FRAMES_PER_SECOND);
    press(outlane, OUTLANE_L3, 1);
    assert_int_equal(count_events(outlane, EVENT_TILT_WARNING), 1);
    outlane_destroy(outlane);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(starting_while_the_demo_draws_the_rod_launches_nothing),
        cmocka_unit_test(a_pad_that_is_held_as_the_turn_passes_does_not_work_the_next_ball),
        cmocka_unit_test(a_pull_begun_in_the_bonus_launches_the_same_pads_next_ball),
        cmocka_unit_test(only_a_ball_in_play_can_be_tilted),
        cmocka_unit_test(the_cabinet_is_still_when_the_next_ball_begins),
        cmocka_unit_test(a_real_bob_that_is_still_swinging_does_not_warn_the_next_ball),
        cmocka_unit_test(a_show_a_captive_and_a_mover_are_not_left_to_the_next_player),
        cmocka_unit_test(a_player_who_signs_at_once_does_not_get_anothers_initials),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
