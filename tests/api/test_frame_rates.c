/* The same game, sound and real time at every frame rate, and what the faster ones add. */
#include <math.h>
#include <string.h>

#include "base/hash.h"
#include "base/text.h"
#include "support/check.h"
#include "support/frontend.h"
#include "support/gestures.h"
#include "support/replays.h"
#include "support/stored.h"

#define CLASSIC_TABLE "tests/tables/classic.pinball"
#define MODERN_TABLE "tests/tables/modern.pinball"
#define MASK_TABLE "tests/fixtures/release-1/tidepool.pinball"
/* A sixth of a second is a whole number of frames at every rate. */
#define BEATS_PER_SECOND 6
#define LONGEST_GAME (BEATS_PER_SECOND * 600)

static const int rates[] = {60, 90, 120, 144, 240};
static const char *const tables[] = {CLASSIC_TABLE, MODERN_TABLE, MASK_TABLE};

static void choose_rate(int rate)
{
    char value[8];
    text_format(value, sizeof value, "%d", rate);
    frontend_option("outlane_frame_rate", value);
}

static void open_at(const char *table, int rate)
{
    frontend_init();
    frontend.output = 0;
    frontend_option("outlane_resolution", "320x240");
    choose_rate(rate);
    frontend_load_file(table);
    assert_int_equal(frontend_rate(), rate);
}

static void run_beats(unsigned buttons, int beats)
{
    frontend_hold(buttons, beats * frontend_rate() / BEATS_PER_SECOND);
}

/* Leaves the ball at the plunger, between two ticks. */
static void start_at(const char *table, int rate)
{
    open_at(table, rate);
    run_beats(OUTLANE_START, 1);
    run_beats(0, 2 * BEATS_PER_SECOND);
    require(frontend_status().waiting);
}

static uint64_t state_hash(void)
{
    static uint8_t state[OUTLANE_STATE_SIZE];
    frontend_save(state);
    return hash_bytes(state, sizeof state, 0);
}

/* Plunges by button and by stick, flips, nudges, pauses once, and tilts the second ball. */
static OutlanePad next_pad(Random *random, int beat)
{
    static const uint16_t nudges[] = {OUTLANE_LEFT, OUTLANE_RIGHT, OUTLANE_UP};
    Status status = frontend_status();
    OutlanePad pad = {0};
    if (status.phase == STATUS_PAUSED || beat == 40) {
        pad.buttons = beat == 40 || beat == 44 ? OUTLANE_SELECT : 0;
    } else if (status.waiting && beat % 12 < 8) {
        pad.buttons = status.ball == 3 ? 0 : OUTLANE_B;
        pad.right_y = status.ball == 3 ? 30000 : 0;
    } else if (!status.waiting) {
        pad.buttons = (uint16_t)(random_below(random, 4) * OUTLANE_L);
        if (status.ball == 2 ? beat % 2 : beat % 20 == 0) {
            pad.buttons |= nudges[random_below(random, COUNT_OF(nudges))];
        }
        pad.left_x = beat % 31 == 0 ? 25000 : 0;
    }
    return pad;
}

static uint64_t play_whole_game(const char *table, int rate)
{
    Random random = random_seeded(7);
    bool tilted = false;
    bool paused = false;
    uint64_t hash = 0;
    start_at(table, rate);
    for (int beat = 0; frontend_status().phase != STATUS_INITIALS; beat++) {
        require(beat < LONGEST_GAME);
        frontend.pads[0] = next_pad(&random, beat);
        run_beats(0, 1);
        tilted |= frontend_status().tilted;
        paused |= frontend_status().phase == STATUS_PAUSED;
        hash = hash * 31 + state_hash();
    }
    assert_true(tilted && paused && frontend_status().score > 0);
    return hash;
}

TEST(the_same_buttons_at_the_same_moments_give_the_same_states_at_every_rate)
{
    for (int table = 0; table < COUNT_OF(tables); table++) {
        uint64_t at_60 = play_whole_game(tables[table], 60);
        for (int i = 1; i < COUNT_OF(rates); i++) {
            assert_int_equal(play_whole_game(tables[table], rates[i]), at_60);
        }
    }
}

/* Changes the pad that many times a second, and gives a hash of what is shown at those moments. */
static uint64_t play_restlessly(const char *table, int rate, int changes, const char *speed)
{
    Random random = random_seeded(3);
    uint64_t hash = 0;
    start_at(table, rate);
    frontend_option("outlane_speed", speed);
    for (int i = 0; i < 15 * changes; i++) {
        frontend.pads[0] = replays_pad(&random, frontend.pads[0]);
        frontend_run(rate / changes);
        hash = hash * 31 + frontend_frame_hash();
    }
    assert_true(frontend_status().score > 0);
    return hash * 31 + state_hash();
}

TEST(two_rates_also_agree_on_moments_in_the_middle_of_a_tick)
{
    static const int pairs[][3] = {{120, 240, 120}, {144, 240, 48}, {90, 144, 18}};
    for (int i = 0; i < COUNT_OF(pairs); i++) {
        for (int table = 0; table < COUNT_OF(tables); table++) {
            const char *speed = table == i ? "65" : "100";
            assert_int_equal(play_restlessly(tables[table], pairs[i][0], pairs[i][2], speed),
                             play_restlessly(tables[table], pairs[i][1], pairs[i][2], speed));
        }
    }
}

TEST(a_flipper_moves_in_the_frame_that_reports_its_press)
{
    for (int table = 0; table < COUNT_OF(tables); table++) {
        for (int i = 0; i < COUNT_OF(rates); i++) {
            start_at(tables[table], rates[i]);
            /* The presses fall on each of the frames that a tick can hold. */
            for (int press = 0; press < 12; press++) {
                assert_false(frontend_status().left_flipper);
                frontend_hold(OUTLANE_L, 1);
                assert_true(frontend_status().left_flipper);
                frontend_run(12);
            }
        }
    }
}

TEST(a_launch_begins_in_the_first_step_of_the_frame_that_reports_it)
{
    for (int i = 0; i < COUNT_OF(rates); i++) {
        for (int frame = 0; frame < 5; frame++) {
            int steps = 960 * (frame + 1) / rates[i] - 960 * frame / rates[i];
            start_at(OPEN_TABLE, rates[i]);
            frontend_run(frame);
            float seat = frontend_status().balls[0].at.y;
            frontend_hold(OUTLANE_A, 1);
            float moved = seat - frontend_status().balls[0].at.y;
            assert_near(moved / (OPEN_TABLE_PLUNGE / 960), steps, 0.2);
        }
    }
}

TEST(a_nudge_begins_in_the_frame_that_reports_it)
{
    for (int frame = 0; frame < 4; frame++) {
        start_at(OPEN_TABLE, 240);
        frontend_option("outlane_nudge_input", "velocity");
        run_beats(OUTLANE_A, 1);
        frontend_run(frame);
        Vec2 before = frontend_status().balls[0].at;
        frontend.pads[0].left_x = 10000;
        frontend_run(4 - frame);
        /* The ball gains 100 mm/s evenly over the rest of the tick, and nothing before. */
        float seconds = (float)(4 - frame) / 240;
        assert_near(frontend_status().balls[0].velocity.x, -100, 1);
        assert_near(frontend_status().balls[0].at.x - before.x, -50 * seconds, 0.06);
    }
}

TEST(the_picture_and_the_ball_move_in_every_frame)
{
    for (int table = 0; table < COUNT_OF(tables); table++) {
        start_at(tables[table], 60);
        frontend.output = FRONTEND_VIDEO;
        frontend_hold(OUTLANE_A, 2);
        uint8_t launched[OUTLANE_STATE_SIZE];
        frontend_save(launched);
        for (int i = 1; i < COUNT_OF(rates); i++) {
            choose_rate(rates[i]);
            frontend_restore(launched);
            uint64_t picture = 0;
            for (int frame = 0; frame < rates[i] / 10; frame++) {
                float y = frontend_status().balls[0].at.y;
                frontend_run(1);
                assert_true(frontend_status().balls[0].at.y < y);
                assert_int_not_equal(frontend_picture_hash(), picture);
                picture = frontend_picture_hash();
            }
        }
    }
}

TEST(a_tap_shorter_than_a_tick_reaches_the_rules_and_the_menus)
{
    for (int frame = 0; frame < 4; frame++) {
        frontend_init();
        frontend.output = 0;
        choose_rate(240);
        frontend_load_text("{`format`:1,`elements`:[{`type`:`cabinet`},{`type`:`lower_playfield`}],"
                           "`rules`:{`always`:[{`on`:`left_button`,`do`:`score 10`}]}}");
        frontend_run(4 + frame);
        frontend_hold(OUTLANE_START, 1);
        frontend_run(479);
        assert_int_equal(frontend_status().phase, STATUS_PLAYING);
        /* One tap in each of three ticks running. */
        for (int tap = 0; tap < 3; tap++) {
            frontend_hold(OUTLANE_L, 1);
            frontend_run(3);
        }
        frontend_run(4);
        assert_int_equal(frontend_status().score, 30);
        /* The first opens the menu, and the second must be seen as another press to close it. */
        for (int tap = 0; tap < 2; tap++) {
            frontend_hold(OUTLANE_SELECT, 1);
            frontend_run(3);
        }
        assert_int_equal(frontend_status().phase, STATUS_PAUSED);
        frontend_await_phase(STATUS_PLAYING, 2 * 240);
    }
}

#define SOUND_SECONDS 3
#define SOUND_LENGTH (SOUND_SECONDS * OUTLANE_SAMPLE_RATE)

static void record_sound(int rate, int16_t *stereo)
{
    int count = 0;
    open_at(MODERN_TABLE, rate);
    frontend.output = FRONTEND_AUDIO;
    for (int frame = 0; frame < SOUND_SECONDS * rate; frame++) {
        int beat = frame * BEATS_PER_SECOND / rate;
        frontend.pads[0].buttons = beat == 0 ? OUTLANE_START : beat % 2 ? OUTLANE_A | OUTLANE_L : 0;
        frontend_run(1);
        assert_near(frontend.sound_frames, (double)OUTLANE_SAMPLE_RATE / rate, 0.99);
        require(count + frontend.sound_frames <= SOUND_LENGTH);
        memcpy(stereo + 2 * count, frontend.sound, 4 * (size_t)frontend.sound_frames);
        count += frontend.sound_frames;
    }
    assert_int_equal(count, SOUND_LENGTH);
}

TEST(the_sound_is_the_same_stream_of_48000_samples_a_second)
{
    /* The samples by which it is late at each rate, as docs/frame-rates.md says. */
    static const int delays[] = {0, 534, 400, 734, 600};
    static int16_t at_60[2 * SOUND_LENGTH];
    static int16_t faster[2 * SOUND_LENGTH];
    record_sound(60, at_60);
    int loudest = 0;
    for (int i = 0; i < COUNT_OF(at_60); i++) {
        loudest = maxi(loudest, at_60[i]);
    }
    assert_true(loudest > 1000);
    for (int i = 1; i < COUNT_OF(rates); i++) {
        record_sound(rates[i], faster);
        assert_true(memcmp(faster + 2 * delays[i], at_60, 4 * (size_t)(SOUND_LENGTH - delays[i])) ==
                    0);
    }
}

TEST(auto_follows_a_believable_display_and_otherwise_gives_60)
{
    static const struct {
        float hertz;
        int rate;
    } displays[] = {{59.94f, 60}, {75, 60},   {89.9f, 90},    {119.88f, 120}, {143.86f, 144},
                    {165, 144},   {240, 240}, {360, 240},     {0, 60},        {-120, 60},
                    {1, 60},      {1e6f, 60}, {INFINITY, 60}, {NAN, 60}};
    for (int i = 0; i < COUNT_OF(displays); i++) {
        frontend_init();
        frontend.display_rate = displays[i].hertz;
        frontend_option("outlane_frame_rate", "auto");
        frontend_load_file(QUICK_TABLE);
        frontend.output = FRONTEND_AUDIO;
        frontend_run(1);
        assert_int_equal(frontend_rate(), displays[i].rate);
        assert_near(frontend.sound_frames, (double)OUTLANE_SAMPLE_RATE / displays[i].rate, 1);
    }
}

TEST(a_change_of_rate_in_play_is_told_to_the_frontend_and_the_sensor)
{
    start_at(QUICK_TABLE, 60);
    frontend.sensor.present = true;
    frontend_option("outlane_sensor", "enabled");
    frontend_run(1);
    choose_rate(240);
    frontend_run(1);
    assert_int_equal(frontend_rate(), 240);
    assert_int_equal(frontend.sensor_rate, 240);
    assert_near(frontend.timing.sample_rate, OUTLANE_SAMPLE_RATE, 0);
    assert_int_equal(frontend.geometry.base_width, 320);
    /* This sensor reads only zeros, which is reported after five seconds. */
    frontend_run(4 * 240);
    assert_int_equal(frontend.messages, 0);
    frontend_run(240);
    assert_int_equal(frontend.messages, 1);
}

TEST(a_frontend_that_cannot_change_its_rate_keeps_real_time)
{
    start_at(QUICK_TABLE, 60);
    frontend.refusals[0] = RETRO_ENVIRONMENT_SET_SYSTEM_AV_INFO;
    frontend.output = FRONTEND_AUDIO;
    choose_rate(120);
    frontend_run(10);
    assert_int_equal(frontend.sound_frames, OUTLANE_FRAME_SAMPLES);
    assert_int_equal(frontend.messages, 1);
    assert_non_null(strstr(frontend.message, "next loaded"));
}

TEST(a_state_saved_in_the_middle_of_a_tick_goes_on_at_any_rate)
{
    uint8_t state[OUTLANE_STATE_SIZE];
    start_at(MODERN_TABLE, 240);
    frontend_run(1);
    frontend_hold(OUTLANE_A, 1);
    frontend_save(state);
    Status saved = frontend_status();
    require(!saved.waiting || saved.balls[0].velocity.y < 0);
    /* Half a tick is left. These end on one later tick: 60 finishes a tick with its first frame. */
    static const int runs[][2] = {{240, 122}, {120, 61}, {60, 31}};
    uint64_t expected = 0;
    for (int i = 0; i < COUNT_OF(runs); i++) {
        open_at(MODERN_TABLE, runs[i][0]);
        frontend_restore(state);
        assert_near(frontend_status().balls[0].at.y, saved.balls[0].at.y, 0);
        frontend_run(runs[i][1]);
        expected = i == 0 ? state_hash() : expected;
        assert_int_equal(state_hash(), expected);
    }
    /* Frames at 90 and 144 meet those at 240 half a second on, in the middle of a tick. */
    for (int i = COUNT_OF(rates) - 1; i > 0; i--) {
        open_at(MODERN_TABLE, rates[i]);
        frontend_restore(state);
        frontend_run(rates[i] / 2);
        expected = rates[i] == 240 ? state_hash() : expected;
        assert_int_equal(state_hash(), expected);
    }
}

TEST(rolling_back_at_144_repeats_every_picture_and_sample)
{
    static uint8_t state[OUTLANE_STATE_SIZE];
    Random random = random_seeded(11);
    start_at(MODERN_TABLE, 144);
    frontend.context = RETRO_SAVESTATE_CONTEXT_RUNAHEAD_SAME_INSTANCE;
    for (int frame = 0; frame < 100; frame++) {
        OutlanePad pad = replays_pad(&random, frontend.pads[0]);
        pad.buttons |= frame == 1 ? OUTLANE_A : 0;
        frontend.pads[0] = pad;
        frontend.output = FRONTEND_VIDEO | FRONTEND_AUDIO;
        frontend_save(state);
        frontend_run(1);
        uint64_t shown = frontend_frame_hash();
        /* A wrong guess, which is heard only now and then. */
        frontend.output = frame % 3 ? 0 : FRONTEND_AUDIO;
        frontend.pads[0].buttons ^= OUTLANE_L | OUTLANE_UP;
        frontend_run(1 + frame % 5);
        frontend_restore(state);
        frontend.pads[0] = pad;
        frontend.output = FRONTEND_VIDEO | FRONTEND_AUDIO;
        frontend_run(1);
        assert_int_equal(frontend_frame_hash(), shown);
    }
}

static uint64_t play_as_peer(void)
{
    Random random = random_seeded(5);
    for (int frame = 0; frame < 300; frame++) {
        frontend.pads[0] = replays_pad(&random, frontend.pads[0]);
        frontend_run(1);
    }
    return state_hash();
}

TEST(a_netplay_guest_is_told_of_the_hosts_rate_and_takes_it)
{
    static const int peers[][2] = {{120, 60}, {60, 144}, {144, 144}};
    uint8_t state[OUTLANE_STATE_SIZE];
    for (int i = 0; i < COUNT_OF(peers); i++) {
        start_at(MODERN_TABLE, peers[i][0]);
        frontend.context = RETRO_SAVESTATE_CONTEXT_ROLLBACK_NETPLAY;
        frontend_save(state);
        uint64_t host = play_as_peer();

        open_at(MODERN_TABLE, peers[i][1]);
        frontend.context = RETRO_SAVESTATE_CONTEXT_ROLLBACK_NETPLAY;
        frontend_restore(state);
        assert_int_equal(strstr(frontend.message, "one frame rate") != NULL,
                         peers[i][0] != peers[i][1]);
        assert_int_equal(play_as_peer(), host);
        assert_int_equal(frontend_rate(), peers[i][0]);

        frontend.context = RETRO_SAVESTATE_CONTEXT_NORMAL;
        frontend_run(3 * frontend_rate());
        frontend_restore(state);
        frontend_run(1);
        assert_int_equal(frontend_rate(), peers[i][1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_same_buttons_at_the_same_moments_give_the_same_states_at_every_rate),
        cmocka_unit_test(two_rates_also_agree_on_moments_in_the_middle_of_a_tick),
        cmocka_unit_test(a_flipper_moves_in_the_frame_that_reports_its_press),
        cmocka_unit_test(a_launch_begins_in_the_first_step_of_the_frame_that_reports_it),
        cmocka_unit_test(a_nudge_begins_in_the_frame_that_reports_it),
        cmocka_unit_test(the_picture_and_the_ball_move_in_every_frame),
        cmocka_unit_test(a_tap_shorter_than_a_tick_reaches_the_rules_and_the_menus),
        cmocka_unit_test(the_sound_is_the_same_stream_of_48000_samples_a_second),
        cmocka_unit_test(auto_follows_a_believable_display_and_otherwise_gives_60),
        cmocka_unit_test(a_change_of_rate_in_play_is_told_to_the_frontend_and_the_sensor),
        cmocka_unit_test(a_frontend_that_cannot_change_its_rate_keeps_real_time),
        cmocka_unit_test(a_state_saved_in_the_middle_of_a_tick_goes_on_at_any_rate),
        cmocka_unit_test(rolling_back_at_144_repeats_every_picture_and_sample),
        cmocka_unit_test(a_netplay_guest_is_told_of_the_hosts_rate_and_takes_it),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    frontend_close();
    return failed;
}
