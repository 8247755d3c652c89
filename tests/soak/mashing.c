/* Every input mashed on every screen, and a whole day of play without unloading. */
#include <malloc.h>
#include <stdio.h>
#include <string.h>

#include "support/check.h"
#include "support/frontend.h"
#include "support/replays.h"
#include "support/stored.h"
#include "support/tables.h"

#define MINUTE (60 * OUTLANE_FRAME_RATE)
#define HOUR (60 * MINUTE)
#define PHASE_COUNT (STATUS_PAUSED + 1)

static uint8_t state[OUTLANE_STATE_SIZE];

static void check_status(void)
{
    Status status = frontend_status();
    assert_between(status.player, 1, OUTLANE_MAX_PLAYERS);
    assert_between(status.ball_count, 0, STATUS_MAX_BALLS);
    for (int i = 0; i < status.ball_count; i++) {
        assert_between(status.balls[i].at.x, 0, status.size.x);
        assert_between(status.balls[i].at.y, 0, status.size.y);
    }
}

/* Each of the buttons changes once in that many frames, and every axis jumps about. */
static void mash(Random *random, int calm, unsigned buttons)
{
    for (int port = 0; port < OUTLANE_MAX_PLAYERS; port++) {
        OutlanePad *pad = &frontend.pads[port];
        int16_t *axes[] = {&pad->left_x,  &pad->left_y,     &pad->right_x,
                           &pad->right_y, &pad->trigger[0], &pad->trigger[1]};
        for (int button = 0; button < 16; button++) {
            pad->buttons ^= (uint16_t)((random_below(random, calm) == 0) << button);
        }
        pad->buttons &= (uint16_t)buttons;
        if (random_below(random, calm) == 0) {
            int16_t value = (int16_t)random_next(random);
            *axes[random_below(random, COUNT_OF(axes))] = value;
        }
    }
    frontend.sensor.x = random_below(random, 50) ? random_between(random, -3, 3) : NAN;
    frontend.sensor.y = random_between(random, -3, 3);
}

static void change_an_option(Random *random)
{
    const OutlaneOption *option = &outlane_option_list[random_below(random, OUTLANE_OPTION_COUNT)];
    const OutlaneChoice *choice = option->choices;
    while (choice[1].value && random_below(random, 3)) {
        choice++;
    }
    frontend_option(option->key, choice->value);
}

static void mash_for_a_spell(Random *random, int spell, int *frames_in)
{
    /* With every button mashed, no menu would stay open and no game reach its end. */
    static const unsigned spared[] = {OUTLANE_A | OUTLANE_B | OUTLANE_START | OUTLANE_SELECT, 0,
                                      OUTLANE_START | OUTLANE_SELECT | OUTLANE_Y,
                                      OUTLANE_START | OUTLANE_SELECT | OUTLANE_Y, 0};
    unsigned buttons = ~spared[spell % COUNT_OF(spared)];
    int calm = 2 << random_below(random, 6);
    change_an_option(random);
    for (int frame = 0; frame < MINUTE / 2; frame++) {
        mash(random, calm, buttons);
        frontend.output = frame < 200 ? FRONTEND_VIDEO | FRONTEND_AUDIO : 0;
        frontend_run(1);
        check_status();
        frames_in[frontend_status().phase]++;
        if (frame % 7 == 0) {
            frontend_save(state);
            frontend_restore(state);
        }
    }
    if (random_below(random, 20) == 0) {
        retro_reset();
    }
}

TEST(mashing_every_input_on_every_screen_breaks_nothing)
{
    int frames_in[PHASE_COUNT] = {0};
    Random random = random_seeded(1);
    for (int start = -3; start < embedded_tables_count; start++) {
        frontend_init();
        frontend.sensor.present = true;
        if (start == -3) {
            frontend_load_nothing();
        } else if (start == -2) {
            frontend_load_text("{`format`: 1, `elements`: [{`type`: `wal`}]}");
        } else if (start == -1) {
            frontend_load_file(QUICK_TABLE);
        } else {
            frontend_load_shipped(start);
        }
        for (int spell = 0; spell < 30; spell++) {
            mash_for_a_spell(&random, spell, frames_in);
        }
        assert_null(strstr(frontend.log, "not loaded"));
    }
    for (int phase = 0; phase < PHASE_COUNT; phase++) {
        printf("phase %d: %d frames\n", phase, frames_in[phase]);
        assert_true(frames_in[phase] > 0);
    }
}

/* From anywhere but a game or initials entry, by way of the pause menu and the list. */
static void open_next_table(void)
{
    frontend.pads[0] = (OutlanePad){0};
    retro_reset();
    frontend_run(1);
    if (frontend_status().phase != STATUS_LIST) {
        frontend_tap(OUTLANE_SELECT);
        frontend_tap(OUTLANE_UP);
        frontend_tap(OUTLANE_B);
    }
    frontend_await_phase(STATUS_LIST, 10);
    frontend_tap(OUTLANE_DOWN);
    frontend_tap(OUTLANE_B);
    frontend_await_phase(STATUS_ATTRACT, 10);
}

/* The last ten minutes are left to attract mode. Returns the games that were finished. */
static int play_an_hour(Random *random)
{
    int games = 0;
    int ball_began = 0;
    Status last = frontend_status();
    for (int frame = 0; frame < HOUR; frame++) {
        bool present = frame < 50 * MINUTE || last.phase == STATUS_PLAYING;
        frontend.pads[0] = present ? replays_pad(random, frontend.pads[0]) : (OutlanePad){0};
        frontend.pads[0].buttons |=
            present && last.phase != STATUS_PLAYING && frame % 90 == 0 ? OUTLANE_START : 0;
        frontend.output = frame % MINUTE < 30 ? FRONTEND_VIDEO | FRONTEND_AUDIO : 0;
        frontend_run(1);
        check_status();
        Status status = frontend_status();
        games += last.phase == STATUS_PLAYING && status.phase != STATUS_PLAYING;
        ball_began =
            status.phase == STATUS_PLAYING && status.ball == last.ball ? ball_began : frame;
        require(frame - ball_began < 15 * MINUTE);
        last = status;
    }
    return games;
}

TEST(a_day_of_play_neither_grows_nor_sticks)
{
    Scratch card = scratch_create();
    Random random = random_seeded(2);
    frontend_init();
    frontend.save_directory = card.path;
    frontend_load_nothing();
    size_t most_at_first = 0;
    int games = 0;
    for (int hour = 0; hour < 24; hour++) {
        open_next_table();
        games += play_an_hour(&random);
        frontend_save(state);
        frontend_restore(state);
        assert_true(frontend_status().best > 0);
        struct mallinfo2 heap = mallinfo2();
        size_t used = heap.uordblks + heap.hblkhd;
        if (hour < 2 * embedded_tables_count) {
            most_at_first = used > most_at_first ? used : most_at_first;
        }
        assert_between(used, 0, 1.02 * (double)most_at_first);
    }
    printf("24 hours: %d games, at most %zu KiB in use\n", games, most_at_first / 1024);
    assert_int_equal(frontend.messages, 0);
    frontend_close();
    scratch_remove(&card);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(mashing_every_input_on_every_screen_breaks_nothing),
        cmocka_unit_test(a_day_of_play_neither_grows_nor_sticks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
