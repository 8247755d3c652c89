/* What users stored with version 1 of each format must open whole in every later release. */
#include <libretro.h>
#include <string.h>

#include "support/check.h"
#include "support/frontend.h"
#include "support/tables.h"

/* What the status block said when the fixtures were saved. */
#define BEST_SCORE 11900
#define SCORE 5030
#define BALL_X 411.435
#define BALL_Y 482.277

static void open_table(void)
{
    frontend_init();
    frontend.output = 0;
    frontend_load_file("tests/fixtures/version-1.pinball");
}

TEST(a_version_1_state_opens_and_its_game_can_be_finished)
{
    open_table();
    size_t size = 0;
    char *state = file_read("tests/fixtures/version-1.state", &size);
    assert_true(retro_unserialize(state, size));
    free(state);
    Status status = frontend_status();
    assert_int_equal(status.phase, STATUS_PLAYING);
    assert_int_equal(status.score, SCORE);
    assert_int_equal(status.best, BEST_SCORE);
    assert_near(status.balls[0].at.x, BALL_X, 0.01);
    assert_near(status.balls[0].at.y, BALL_Y, 0.01);
    assert_true(frontend_finish_game() > SCORE);
}

TEST(version_1_save_ram_gives_its_score)
{
    open_table();
    size_t size = 0;
    char *image = file_read("tests/fixtures/version-1.srm", &size);
    require(size <= retro_get_memory_size(RETRO_MEMORY_SAVE_RAM));
    memcpy(retro_get_memory_data(RETRO_MEMORY_SAVE_RAM), image, size);
    free(image);
    frontend_run(1);
    assert_int_equal(frontend_status().best, BEST_SCORE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_version_1_state_opens_and_its_game_can_be_finished),
        cmocka_unit_test(version_1_save_ram_gives_its_score),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    frontend_close();
    return failed;
}
