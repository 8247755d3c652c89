/* A screen that redraws only what changes must show what a whole redraw does. */
#include <string.h>

#include "engine/inspect.h"
#include "support/check.h"
#include "support/tables.h"
#include "video/composite/damage.h"
#include "video/screen/screen.h"

#define FRAMES 900
#define START 60
#define MULTIBALL 300
#define PAUSE 600

/* Title, launch hints, nudges, several balls, the pause menu and its countdown. */
static OutlanePad next_pad(Outlane *outlane, Player *player, int frame)
{
    Machine *machine = &engine_state(outlane)->machine;
    if (frame == START || frame == PAUSE || frame == PAUSE + 20) {
        return (OutlanePad){.buttons = frame == START ? OUTLANE_START : OUTLANE_SELECT};
    }
    if (frame > MULTIBALL && frame < MULTIBALL + 4) {
        physics_serve(&machine->physics, engine_table(outlane), true);
    }
    bool playing = engine_state(outlane)->shell.page == PAGE_PLAYING;
    OutlanePad pad =
        playing ? player_step(player, engine_table(outlane), machine) : (OutlanePad){0};
    pad.buttons |= frame == MULTIBALL - 40 || frame == MULTIBALL - 20 ? OUTLANE_LEFT : 0;
    return pad;
}

/* Coming from the other camera, a screen starts afresh. */
static Surface redraw(Screen *screen, const State *state, const ScreenContent *content)
{
    static State other;
    other = *state;
    other.shell.camera_steps = (uint8_t)(state->shell.camera_steps + 1);
    screen_draw(screen, &other, content);
    return screen_draw(screen, state, content);
}

static void compare_a_game(OutlaneFile file, int rotation, int camera)
{
    OutlaneOptions options = outlane_default_options();
    options.view.width = 320;
    options.view.height = rotation ? 320 : 240;
    options.view.rotation = rotation;
    options.view.camera = camera;
    Outlane *outlane = outlane_create(NULL, 0, &options);
    require(outlane && outlane_open(outlane, file));
    const State *state = engine_state(outlane);
    ScreenContent content = {engine_table(outlane)};
    Screen *kept = screen_create(&content, &options.view);
    Screen *whole = screen_create(&content, &options.view);
    require(kept && whole);
    Player player;
    player_reset(&player, PLAYER_DEMO, 1);
    for (int frame = 0; frame < FRAMES; frame++) {
        outlane_step(outlane, &(OutlaneSamples){.pads = {next_pad(outlane, &player, frame)}});
        Surface a = screen_draw(kept, state, &content);
        if (frame % 7 == 0 && memcmp(a.pixels, redraw(whole, state, &content).pixels,
                                     sizeof *a.pixels * a.pitch * a.height) != 0) {
            check_fail("%s, turned by %d: frame %d differs", file.name, rotation, frame);
        }
    }
    assert_int_equal(state->shell.page, PAGE_PLAYING);
    screen_free(kept);
    screen_free(whole);
    outlane_destroy(outlane);
}

TEST(a_game_drawn_by_its_changes_equals_one_drawn_whole)
{
    for (int i = 0; i < embedded_tables_count; i++) {
        compare_a_game(embedded_tables[i], i % 2 ? 90 : 0, OUTLANE_CAMERA_FOLLOW);
        compare_a_game(embedded_tables[i], i % 2 ? 0 : 270, OUTLANE_CAMERA_WHOLE);
        compare_a_game(embedded_tables[i], i % 2 ? 0 : 90, OUTLANE_CAMERA_PLAYER);
    }
}

TEST(a_full_list_of_damage_still_covers_every_area)
{
    Damage damage = {0};
    for (int i = 0; i < MAX_DAMAGE + 2; i++) {
        damage_add(&damage, (Rect){10 * i, -i, 4, 4});
    }
    Rect last = damage.areas[MAX_DAMAGE - 1];
    Rect wanted = {10 * (MAX_DAMAGE - 1), -MAX_DAMAGE - 1, 24, 6};
    assert_int_equal(damage.count, MAX_DAMAGE);
    assert_memory_equal(&last, &wanted, sizeof last);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_game_drawn_by_its_changes_equals_one_drawn_whole),
        cmocka_unit_test(a_full_list_of_damage_still_covers_every_area),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
