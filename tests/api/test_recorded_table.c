/* A table with recorded music, callouts and a photograph, through the libretro API. */
#include <string.h>

#include "support/check.h"
#include "support/frontend.h"

#define TABLE "tests/tables/recorded.pinball"
#define FRAMES 420

static int16_t heard[FRAMES][2 * OUTLANE_FRAME_SAMPLES];
static uint8_t states[FRAMES / 60][OUTLANE_STATE_SIZE];

static void load(void)
{
    frontend_init();
    frontend_option("outlane_resolution", "320x240");
    frontend_load_file(TABLE);
    frontend.output = FRONTEND_AUDIO;
}

/* The flippers play the callouts, and bring the second layer in and out. */
static void run_frame(int frame)
{
    frontend_hold(frame % 50 < 9 ? OUTLANE_L : frame % 70 < 9 ? OUTLANE_R : 0, 1);
}

TEST(skipped_frames_rewinds_and_loaded_states_give_the_same_samples)
{
    load();
    frontend_start_game();
    for (int frame = 0; frame < FRAMES; frame++) {
        if (frame % 60 == 0) {
            frontend_save(states[frame / 60]);
        }
        run_frame(frame);
        memcpy(heard[frame], frontend.sound, sizeof frontend.sound);
        assert_true(frame == 0 || memcmp(heard[frame], heard[frame - 1], sizeof *heard) != 0);
    }
    for (int second = FRAMES / 60 - 1; second >= 0; second--) {
        if (second == 3) {
            load();
        }
        frontend_restore(states[second]);
        for (int frame = 60 * second; frame < 60 * second + 60; frame++) {
            frontend.output = frame % 20 > 6 ? 0 : FRONTEND_AUDIO;
            run_frame(frame);
            if (frontend.output != 0) {
                assert_memory_equal(frontend.sound, heard[frame], sizeof *heard);
            }
        }
    }
    frontend_close();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(skipped_frames_rewinds_and_loaded_states_give_the_same_samples),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
