/* What run-ahead, rewind and netplay rely on: a state and its inputs decide every later frame. */
#include <string.h>

#include "support/check.h"
#include "support/frontend.h"
#include "support/replays.h"
#include "support/stored.h"
#include "support/tables.h"

/* tests/soak/rollback.c does the same for whole games. */
TEST(rollbacks_fresh_cores_and_skipped_output_change_nothing_on_any_table)
{
    assert_true(embedded_tables_count > 0);
    for (int table = 0; table < embedded_tables_count; table++) {
        replays_check(table, "320x240", 200, 50, 1);
    }
}

typedef struct Peer {
    uint8_t joined[OUTLANE_STATE_SIZE];
    uint8_t last[OUTLANE_STATE_SIZE];
} Peer;

static void play_as_peer(Peer *peer)
{
    Random random = random_seeded(5);
    memset(frontend.pads, 0, sizeof frontend.pads);
    for (int frame = 0; frame < 900; frame++) {
        frontend.pads[0] = replays_pad(&random, frontend.pads[0]);
        frontend.pads[0].buttons |= frame == 5 ? OUTLANE_START : 0;
        /* Netplay carries none of these, so they differ between peers. */
        frontend.pads[0].trigger[0] = (int16_t)(frontend.sensor.present ? 9000 : 0);
        frontend.sensor.x = (float)(frame % 5);
        if (frame == 300) {
            frontend_option("outlane_nudge_gain_y", frontend.sensor.present ? "300" : "20");
        }
        frontend_run(1);
        frontend_save(peer->last);
        assert_int_equal(frontend.trigger_reads, 0);
    }
}

TEST(peers_whose_options_differ_do_not_drift_apart)
{
    static Peer host;
    static Peer guest;
    frontend_init();
    frontend.output = 0;
    frontend.sensor.present = true;
    frontend_option("outlane_sensor", "enabled");
    frontend_option("outlane_speed", "80");
    frontend_load_file("tests/tables/modern.pinball");
    frontend_run(50);
    frontend.context = RETRO_SAVESTATE_CONTEXT_ROLLBACK_NETPLAY;
    frontend_save(host.joined);
    play_as_peer(&host);
    assert_true(frontend_status().score > 0);

    frontend_init();
    frontend.output = 0;
    for (int i = 0; i < OUTLANE_OPTION_COUNT; i++) {
        frontend_option(outlane_option_list[i].key, outlane_option_list[i].choices[1].value);
    }
    frontend_load_file("tests/tables/modern.pinball");
    frontend.context = RETRO_SAVESTATE_CONTEXT_ROLLBACK_NETPLAY;
    frontend_restore(host.joined);
    play_as_peer(&guest);
    assert_memory_equal(host.last, guest.last, sizeof host.last);
}

TEST(a_guest_keeps_the_hosts_options_though_no_more_states_are_saved)
{
    uint8_t state[OUTLANE_STATE_SIZE];
    frontend_init();
    frontend.output = 0;
    frontend_load_file(QUICK_TABLE);
    frontend_start_game();
    frontend_save(state);
    frontend_option("outlane_layout", "thumbs");
    frontend_run(1);
    frontend.context = RETRO_SAVESTATE_CONTEXT_ROLLBACK_NETPLAY;
    frontend_restore(state);
    frontend.context = RETRO_SAVESTATE_CONTEXT_NORMAL;
    frontend_hold(OUTLANE_L, 5 * OUTLANE_FRAME_RATE);
    assert_true(frontend_status().left_flipper);
    retro_reset();
    frontend_start_game();
    frontend_hold(OUTLANE_LEFT, 1);
    assert_true(frontend_status().left_flipper);
}

TEST(local_options_return_when_netplay_ends)
{
    uint8_t state[OUTLANE_STATE_SIZE];
    frontend_init();
    frontend.output = 0;
    frontend_load_file(QUICK_TABLE);
    frontend_start_game();
    frontend.context = RETRO_SAVESTATE_CONTEXT_ROLLBACK_NETPLAY;
    frontend_save(state);
    frontend_option("outlane_layout", "thumbs");
    frontend_hold(OUTLANE_L, 1);
    assert_true(frontend_status().left_flipper);
    frontend.context = RETRO_SAVESTATE_CONTEXT_NORMAL;
    frontend_hold(OUTLANE_L, 3 * OUTLANE_FRAME_RATE);
    assert_false(frontend_status().left_flipper);
}

static bool flips_from(int port)
{
    frontend.pads[port].buttons = OUTLANE_L;
    frontend_run(1);
    bool flipped = frontend_status().left_flipper;
    frontend.pads[port].buttons = 0;
    frontend_run(1);
    return flipped;
}

TEST(players_take_turns_from_one_pad_or_from_their_own)
{
    for (int own = 0; own <= 1; own++) {
        frontend_init();
        frontend.output = 0;
        frontend_option("outlane_pads", own ? "own" : "shared");
        frontend_load_file(QUICK_TABLE);
        frontend_start_game();
        frontend.pads[own].buttons = OUTLANE_START;
        frontend_run(1);
        frontend.pads[own].buttons = 0;
        assert_true(flips_from(0) && !flips_from(1));
        frontend_hold(OUTLANE_A, 1);
        for (int frame = 0; frontend_status().player == 1 || !frontend_status().waiting; frame++) {
            require(frame < 30 * OUTLANE_FRAME_RATE);
            frontend_run(1);
        }
        assert_true(flips_from(own) && !flips_from(!own));
    }
}

static void tap_on(int port, uint16_t buttons)
{
    frontend.pads[port].buttons = buttons;
    frontend_run(1);
    frontend.pads[port].buttons = 0;
    frontend_run(1);
}

TEST(each_player_signs_from_their_own_pad)
{
    frontend_init();
    frontend.output = 0;
    frontend_option("outlane_pads", "own");
    frontend_load_file(QUICK_TABLE);
    frontend_start_game();
    tap_on(1, OUTLANE_START);
    for (int frame = 0; frontend_status().phase == STATUS_PLAYING; frame++) {
        require(frame < 30 * OUTLANE_FRAME_RATE);
        tap_on(frontend_status().player - 1, frontend_status().waiting ? OUTLANE_A : 0);
    }
    for (int port = 0; port < 2; port++) {
        frontend_run(2 * OUTLANE_FRAME_RATE);
        assert_int_equal(frontend_status().phase, STATUS_INITIALS);
        for (int letter = 0; letter < INITIALS_LENGTH; letter++) {
            tap_on(port, OUTLANE_B);
        }
    }
    assert_int_equal(frontend_status().phase, STATUS_ATTRACT);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rollbacks_fresh_cores_and_skipped_output_change_nothing_on_any_table),
        cmocka_unit_test(peers_whose_options_differ_do_not_drift_apart),
        cmocka_unit_test(a_guest_keeps_the_hosts_options_though_no_more_states_are_saved),
        cmocka_unit_test(local_options_return_when_netplay_ends),
        cmocka_unit_test(players_take_turns_from_one_pad_or_from_their_own),
        cmocka_unit_test(each_player_signs_from_their_own_pad),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
