/* In each trial a child checks what follows one failure, and that closing the core frees all. */
#include "support/short_memory.h"

#include <string.h>

#include "base/memory.h"
#include "support/check.h"
#include "support/frontend.h"
#include "video/screen/shortage.h"

static size_t held_before;

static void open_core(OutlaneFile table, const char *camera)
{
    frontend_init();
    held_before = memory_held();
    frontend_option("outlane_resolution", "320x240");
    frontend_option("outlane_camera", camera);
    if (table.bytes) {
        frontend_load(NULL, table.bytes, table.size);
    } else {
        frontend_load_nothing();
    }
}

static void assert_told_once(void)
{
    assert_int_equal(frontend.messages, 1);
    assert_non_null(strstr(frontend.message, "not enough memory"));
}

/* The message and the pause come with the next frame. */
static void assert_told_and_not_retried(void)
{
    int allocations = failing_allocations();
    frontend_run(2);
    assert_told_once();
    assert_int_equal(failing_allocations(), allocations);
}

static void assert_frontend_knows_the_size(void)
{
    assert_int_equal(frontend.geometry.base_width, frontend.picture.width);
    assert_int_equal(frontend.geometry.base_height, frontend.picture.height);
}

static void end_child(void)
{
    frontend_close();
    assert_int_equal(memory_held(), held_before);
    failing_child_passed();
}

int fail_while_loading(OutlaneFile table, int depth)
{
    open_core(table, "player");
    retro_unload_game();
    failing_begin(depth);
    bool loaded = retro_load_game(&(struct retro_game_info){NULL, table.bytes, table.size, NULL});
    if (failing_end()) {
        assert_told_once();
        assert_true(!loaded || frontend_status().phase == STATUS_ERROR);
        end_child();
    }
    assert_int_equal(frontend_status().phase, STATUS_ATTRACT);
    return failing_failures();
}

static bool shows_shortage(void)
{
    static uint16_t message[SHORTAGE_WIDTH * SHORTAGE_HEIGHT];
    shortage_paint(message, 0);
    return frontend.picture.width == SHORTAGE_WIDTH && frontend.picture.height == SHORTAGE_HEIGHT &&
           memcmp(frontend.picture.pixels, message, sizeof message) == 0;
}

int fail_in_first_picture(OutlaneFile table, int depth)
{
    open_core(table, "player");
    frontend.output = FRONTEND_VIDEO;
    failing_begin(depth);
    frontend_run(1);
    if (failing_end()) {
        assert_true(shows_shortage());
        assert_frontend_knows_the_size();
        assert_told_and_not_retried();
        end_child();
    }
    assert_int_equal(frontend.picture.width, 320);
    return failing_failures();
}

static void start_game(OutlaneFile table)
{
    open_core(table, "whole");
    frontend.output = 0;
    frontend_start_game();
    frontend.output = FRONTEND_VIDEO;
    frontend_run(1);
}

int fail_in_first_sound(OutlaneFile table, int depth)
{
    start_game(table);
    frontend.output = FRONTEND_AUDIO;
    failing_begin(depth);
    frontend_run(1);
    if (failing_end()) {
        assert_told_and_not_retried();
        assert_int_equal(frontend_status().phase, STATUS_PAUSED);
        end_child();
    }
    return failing_failures();
}

static int fail_in_change(OutlaneFile table, int depth, void (*change)(void))
{
    start_game(table);
    frontend_run(1);
    uint64_t unchanged = frontend_picture_hash();
    start_game(table);
    change();
    failing_begin(depth);
    frontend_run(1);
    if (failing_end()) {
        assert_int_equal(frontend_picture_hash(), unchanged);
        assert_frontend_knows_the_size();
        assert_told_and_not_retried();
        assert_int_equal(frontend_status().phase, STATUS_PAUSED);
        end_child();
    }
    assert_int_not_equal(frontend_picture_hash(), unchanged);
    assert_int_equal(frontend.messages, 0);
    return failing_failures();
}

static void change_size(void) { frontend_option("outlane_resolution", "480x272"); }
static void press_x(void) { frontend.pads[0].buttons = OUTLANE_X; }

int fail_in_change_of_size(OutlaneFile table, int depth)
{
    return fail_in_change(table, depth, change_size);
}

int fail_in_change_of_camera(OutlaneFile table, int depth)
{
    return fail_in_change(table, depth, press_x);
}
