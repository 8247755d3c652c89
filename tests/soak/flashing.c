/* Watches whole games on every shipped table under Reduce Flashing, a ninth of the screen at a
 * time. */
#include <string.h>

#include "engine/inspect.h"
#include "support/check.h"
#include "support/flashes.h"
#include "support/tables.h"

#define FRAMES (5 * 60 * FRAMES_PER_SECOND)
#define SIDE 3
/* Every mode is started in turn, this long after the last. */
#define MODE_FRAMES (20 * FRAMES_PER_SECOND)

static OutlanePad next_pad(Outlane *outlane, Player *player, int frame)
{
    State *state = engine_state(outlane);
    const Table *table = engine_table(outlane);
    if (state->shell.page != PAGE_PLAYING) {
        return (OutlanePad){.buttons = frame % FRAMES_PER_SECOND == 0 ? OUTLANE_START : 0};
    }
    if (frame % MODE_FRAMES == MODE_FRAMES - 1) {
        outlane_probe_mode(outlane,
                           game_mode_name(table, frame / MODE_FRAMES % game_mode_count(table)));
    }
    return player_step(player, table, &state->machine);
}

static float most_flashes(OutlaneFile file, bool calm)
{
    static float levels[SIDE * SIDE][FRAMES];
    static uint16_t pixels[320 * 240];
    OutlaneOptions options = outlane_default_options();
    options.view.width = 320;
    options.view.height = 240;
    options.view.reduce_flashing = calm;
    Outlane *outlane = outlane_create(NULL, 0, &options);
    require(outlane && outlane_open(outlane, file));
    Player player;
    player_reset(&player, PLAYER_DEMO, 1);
    for (int frame = 0; frame < FRAMES; frame++) {
        outlane_step(outlane, &(OutlaneSamples){.pads = {next_pad(outlane, &player, frame)}});
        OutlanePicture picture = outlane_draw(outlane);
        require(picture.pitch == picture.width);
        Surface screen = {memcpy(pixels, picture.pixels, sizeof pixels), 320, 240, 320};
        for (int i = 0; i < SIDE * SIDE; i++) {
            Rect ninth = {i % SIDE * 320 / SIDE, i / SIDE * 240 / SIDE, 320 / SIDE, 240 / SIDE};
            levels[i][frame] = luminance_of(screen, ninth);
        }
    }
    outlane_destroy(outlane);
    float most = 0;
    for (int i = 0; i < SIDE * SIDE; i++) {
        most = maxf(most, most_flashes_in_a_second(levels[i], FRAMES));
    }
    return most;
}

TEST(no_large_area_flashes_three_times_a_second)
{
    float worst = 0;
    for (int i = 0; i < embedded_tables_count; i++) {
        float calm = most_flashes(embedded_tables[i], true);
        print_message("%s: %.1f flashes a second; %.1f without the option\n",
                      embedded_tables[i].name, (double)calm,
                      (double)most_flashes(embedded_tables[i], false));
        worst = maxf(worst, calm);
    }
    assert_between(worst, 0, 2.5);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_large_area_flashes_three_times_a_second)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
