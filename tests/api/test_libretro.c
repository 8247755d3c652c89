/* The core's side of the libretro API, with full-featured frontends and with minimal ones. */
#include <string.h>

#include "base/text.h"
#include "support/check.h"
#include "support/frontend.h"
#include "support/frontend_minarch.h"
#include "support/stored.h"
#include "support/tables.h"

#define BROKEN "{`format`: 1,\n `size`: [100, `wide`]}"

static uint8_t state[OUTLANE_STATE_SIZE];

static void begin(void)
{
    frontend_init();
    frontend_option("outlane_resolution", "320x240");
}

static const FrontendOption *declared(const char *key)
{
    for (int i = 0; i < frontend.option_count; i++) {
        if (strcmp(frontend.options[i].key, key) == 0) {
            return &frontend.options[i];
        }
    }
    check_fail("%s is not declared", key);
}

TEST(each_frame_is_one_picture_and_800_samples)
{
    frontend_init();
    frontend_load_file(QUICK_TABLE);
    struct retro_system_av_info info;
    retro_get_system_av_info(&info);
    assert_true(info.timing.fps == 60 && info.timing.sample_rate == 48000);
    assert_true(info.geometry.base_width == 640 && info.geometry.base_height == 480);
    frontend_run(1);
    assert_true(frontend.picture.pixels && frontend.picture.width == 640 &&
                frontend.picture.height == 480);
    assert_int_equal(frontend.sound_frames, 800);
    assert_int_equal(frontend_status().phase, STATUS_ATTRACT);
    assert_ptr_equal(frontend.memory.ptr, retro_get_memory_data(RETRO_MEMORY_SYSTEM_RAM));
    assert_true(frontend.memory.start == 0 && frontend.memory.len == 256);
}

TEST(the_info_file_agrees_with_the_core)
{
    struct retro_system_info system;
    retro_get_system_info(&system);
    const char *const lines[][2] = {{"corename", system.library_name},
                                    {"display_version", system.library_version},
                                    {"supported_extensions", system.valid_extensions},
                                    {"needs_fullpath", system.need_fullpath ? "true" : "false"}};
    size_t size = 0;
    char *info = file_read("libretro/outlane_libretro.info", &size);
    for (int i = 0; i < COUNT_OF(lines); i++) {
        char line[100];
        text_format(line, sizeof line, "\n%s = \"%s\"\n", lines[i][0], lines[i][1]);
        assert_non_null(strstr(info, line));
    }
    free(info);
}

TEST(all_three_forms_of_options_offer_the_same)
{
    static Frontend newest;
    for (int version = 2; version >= 0; version--) {
        frontend_init();
        frontend.options_version = (unsigned)version;
        frontend_load_nothing();
        newest = version == 2 ? frontend : newest;
        assert_int_equal(frontend.declared_version, version);
        assert_int_equal(frontend.option_count, OUTLANE_OPTION_COUNT);
        for (int i = 0; i < frontend.option_count; i++) {
            assert_string_equal(frontend.options[i].fallback, newest.options[i].fallback);
            assert_int_equal(strlen(frontend.options[i].values), strlen(newest.options[i].values));
        }
    }
    assert_string_equal(
        declared("outlane_resolution")->values,
        "640x480|320x240|480x272|480x320|720x480|720x720|752x560|854x480|960x544|1024x768|"
        "1280x720|1280x800|1280x960|1920x1080|1080x1920");
    assert_string_equal(declared("outlane_nudge_input")->values, "stick|velocity|acceleration|off");
    assert_string_equal(declared("outlane_plunger_input")->values, "stick|position|position_speed");
    assert_string_equal(declared("outlane_tilt")->values, "normal|lenient|strict|off");
    assert_string_equal(declared("outlane_nudge_gain_x")->fallback, "100");
}

TEST(every_value_of_every_option_can_be_played_and_saved)
{
    begin();
    frontend.output = 0;
    frontend_load_file(QUICK_TABLE);
    frontend_start_game();
    for (int i = 0; i < OUTLANE_OPTION_COUNT; i++) {
        const OutlaneOption *option = &outlane_option_list[i];
        for (const OutlaneChoice *choice = option->choices; choice->value; choice++) {
            frontend_option(option->key, choice->value);
            frontend_run(1);
            frontend_save(state);
            frontend_restore(state);
        }
    }
    assert_null(strstr(frontend.log, "cannot be"));
}

TEST(a_value_that_makes_no_sense_is_logged_and_gives_the_default)
{
    OutlaneOptions options = outlane_default_options();
    const OutlaneOption *gain = outlane_option_find("nudge_gain_x");
    assert_true(outlane_option_set(&options, gain, "137%") && options.play.nudge_gain_x == 137);
    assert_false(
        outlane_option_set(&options, gain, "9") || outlane_option_set(&options, gain, "1e999") ||
        outlane_option_set(&options, gain, "50x") || outlane_option_set(&options, gain, ""));
    frontend_init();
    frontend_option("outlane_resolution", "9999x9999");
    frontend_load_file(QUICK_TABLE);
    assert_int_equal(frontend.geometry.base_width, 640);
    assert_non_null(strstr(frontend.log, "outlane_resolution cannot be \"9999x9999\""));
}

TEST(the_resolution_changes_whatever_the_frontend_can_be_told)
{
    static const unsigned calls[] = {RETRO_ENVIRONMENT_SET_GEOMETRY,
                                     RETRO_ENVIRONMENT_SET_SYSTEM_AV_INFO};
    for (int refused = 0; refused <= COUNT_OF(calls); refused++) {
        begin();
        frontend.options_version = refused < 2 ? 2 : 1; /* the last is MinUI */
        memcpy(frontend.refusals, calls, (size_t)refused * sizeof *calls);
        frontend_load_file(QUICK_TABLE);
        frontend_option("outlane_resolution", "480x320");
        frontend_run(1);
        assert_true(frontend.picture.width == 480 && frontend.picture.height == 320);
        assert_near(frontend.geometry.aspect_ratio, refused < 2 ? 1.5 : 4.0 / 3, 1e-6);
    }
}

TEST(the_declared_maximum_is_the_largest_size_used_so_far)
{
    begin();
    frontend_load_file(QUICK_TABLE);
    assert_true(frontend.geometry.max_width == 320 && frontend.geometry.max_height == 240);
    frontend_option("outlane_resolution", "480x272");
    frontend_run(1);
    frontend_option("outlane_resolution", "320x240");
    frontend_run(1);
    assert_true(frontend.geometry.max_width == 480 && frontend.geometry.max_height == 272);

    frontend.refusals[0] = RETRO_ENVIRONMENT_SET_SYSTEM_AV_INFO;
    frontend_option("outlane_resolution", "480x320");
    frontend_run(3);
    assert_true(frontend.picture.width == 320 && frontend.messages == 1);
    assert_non_null(strstr(frontend.message, "next loaded"));
}

TEST(no_sample_is_sent_twice_to_a_frontend_that_counts_after_resampling)
{
    begin();
    frontend.output = FRONTEND_AUDIO;
    frontend.resampled_rate = 44100;
    frontend_load_file(QUICK_TABLE);
    frontend_run(1);
    assert_int_equal(frontend.sound_frames, 800);
}

static const char *described(unsigned device, unsigned index, unsigned id)
{
    for (const struct retro_input_descriptor *input = frontend.descriptors; input->description;
         input++) {
        if (input->port == 0 && input->device == device && input->index == index &&
            input->id == id) {
            return input->description;
        }
    }
    return "";
}

TEST(descriptors_name_every_input_as_the_options_use_it)
{
    begin();
    frontend.output = 0;
    frontend_load_file(QUICK_TABLE);
    for (unsigned id = 0; id <= RETRO_DEVICE_ID_JOYPAD_R2; id++) {
        assert_true(*described(RETRO_DEVICE_JOYPAD, 0, id));
    }
    assert_string_equal(described(RETRO_DEVICE_JOYPAD, 0, RETRO_DEVICE_ID_JOYPAD_L),
                        "Left Flipper");
    frontend_option("outlane_layout", "thumbs");
    frontend_option("outlane_tilt_bob", "r3");
    frontend_run(1);
    assert_string_equal(described(RETRO_DEVICE_JOYPAD, 0, RETRO_DEVICE_ID_JOYPAD_L),
                        "Nudge Left (Shoulder)");
    assert_string_equal(described(RETRO_DEVICE_JOYPAD, 0, RETRO_DEVICE_ID_JOYPAD_R3), "Tilt Bob");
    retro_set_controller_port_device(0, frontend.controllers[0].types[2].id);
    assert_string_equal(described(RETRO_DEVICE_ANALOG, 0, 1), "Nudge Velocity Y");
    assert_string_equal(described(RETRO_DEVICE_ANALOG, 1, 0), "Plunger Speed");
}

static MinarchBindings start_in_minarch(const char *layout, const MinarchBindings *saved)
{
    begin();
    frontend.output = 0;
    frontend_option("outlane_layout", layout);
    frontend_load_file(QUICK_TABLE);
    frontend_start_game();
    return minarch_bind(saved);
}

static bool flips_left(const MinarchBindings *bindings, unsigned physical)
{
    frontend_hold(minarch_press(bindings, physical), 1);
    return frontend_status().left_flipper;
}

TEST(bindings_that_are_saved_by_name_outlast_a_change_of_layout)
{
    MinarchBindings shoulders = start_in_minarch("shoulders", &(MinarchBindings){0});
    MinarchBindings thumbs = start_in_minarch("thumbs", &shoulders);
    assert_memory_equal(thumbs.physical, shoulders.physical, sizeof thumbs.physical);
    assert_true(flips_left(&thumbs, OUTLANE_LEFT) && !flips_left(&thumbs, OUTLANE_L));
    shoulders = start_in_minarch("shoulders", &thumbs);
    assert_memory_equal(thumbs.physical, shoulders.physical, sizeof thumbs.physical);

    MinarchBindings release_1 = {{"Left Flipper"}, {OUTLANE_L3}};
    shoulders = start_in_minarch("shoulders", &release_1);
    assert_true(flips_left(&shoulders, OUTLANE_L3) && !flips_left(&shoulders, OUTLANE_L));
}

TEST(a_flipper_moves_in_the_frame_that_reports_its_button)
{
    for (int bitmasks = 0; bitmasks <= 1; bitmasks++) {
        begin();
        frontend.output = 0;
        frontend.refusals[0] = bitmasks ? 0 : RETRO_ENVIRONMENT_GET_INPUT_BITMASKS;
        frontend_load_file(QUICK_TABLE);
        frontend_start_game();
        int reads = frontend.input_reads;
        frontend_hold(OUTLANE_R2, 1);
        assert_true(frontend_status().right_flipper && !frontend_status().left_flipper);
        assert_int_equal(frontend.input_reads, reads);
    }
}

static int loudest_sample(int frames)
{
    int loudest = 0;
    for (int frame = 0; frame < frames; frame++) {
        frontend_play_frame();
        for (int i = 0; i < COUNT_OF(frontend.sound); i++) {
            loudest = maxi(loudest, abs(frontend.sound[i]));
        }
    }
    return loudest;
}

TEST(every_shipped_table_is_heard_and_each_volume_silences_its_own_part)
{
    for (int table = 0; table < embedded_tables_count; table++) {
        begin();
        frontend.output = FRONTEND_AUDIO;
        frontend_load_shipped(table);
        frontend_start_game();
        frontend_option("outlane_music_volume", "0");
        assert_between(loudest_sample(90), 2000, 29204);
        frontend_option("outlane_effects_volume", "0");
        assert_int_equal(loudest_sample(10), 0);
        frontend_option("outlane_music_volume", "100");
        if (shipped_table_has_music(table)) {
            assert_between(loudest_sample(90), 1000, 12000);
        } else {
            assert_int_equal(loudest_sample(90), 0);
        }
    }
}

TEST(rumble_follows_a_flip_and_stops_on_unload)
{
    begin();
    frontend_load_file(QUICK_TABLE);
    frontend_start_game();
    frontend_run(30);
    assert_int_equal(frontend.last_rumble, 0);
    frontend_hold(OUTLANE_L, 1);
    assert_true(frontend.last_rumble > 0);
    assert_int_equal(frontend.last_rumble, maxi(frontend.rumble[0][0], frontend.rumble[0][1]));
    frontend_close();
    assert_int_equal(frontend.rumble[0][0] | frontend.rumble[0][1], 0);
}

TEST(the_second_instance_of_run_ahead_follows_an_edited_table)
{
    Scratch folder = scratch_create();
    size_t size = 0;
    char *old = file_read(QUICK_TABLE, &size);
    char *edited = file_read(QUICK_TABLE, &size);
    char *height = strstr(edited, "500]");
    require(height);
    height[1] = '1';
    scratch_write(&folder, "mine.pinball", edited, size);
    begin();
    frontend.output = 0;
    frontend_load_file(scratch_path(&folder, "mine.pinball").text);
    frontend_start_game();
    frontend_save(state);

    frontend_load(scratch_path(&folder, "mine.pinball").text, old, size);
    frontend.context = RETRO_SAVESTATE_CONTEXT_RUNAHEAD_SAME_INSTANCE;
    assert_false(retro_unserialize(state, sizeof state));
    frontend.messages = 0;
    frontend.context = RETRO_SAVESTATE_CONTEXT_RUNAHEAD_SAME_BINARY;
    frontend_restore(state);
    assert_true(frontend_status().size.y == 510 && frontend.messages == 0);
    state[100] ^= 1;
    assert_false(retro_unserialize(state, sizeof state));
    assert_true(frontend_status().phase == STATUS_PLAYING && frontend.messages == 1);
    scratch_remove(&folder);
    free(old);
    free(edited);
}

TEST(netplay_is_offered_one_page_of_save_ram_and_never_part_of_more)
{
    begin();
    frontend_load_file(QUICK_TABLE);
    assert_int_equal(retro_get_memory_size(RETRO_MEMORY_SAVE_RAM), OUTLANE_SCORES_SIZE);
    frontend.context = RETRO_SAVESTATE_CONTEXT_ROLLBACK_NETPLAY;
    frontend_save(state);
    assert_int_equal(retro_get_memory_size(RETRO_MEMORY_SAVE_RAM), OUTLANE_SCORE_PAGE_SIZE);
    ((uint8_t *)retro_get_memory_data(RETRO_MEMORY_SAVE_RAM))[OUTLANE_SCORE_PAGE_SIZE] = 1;
    assert_int_equal(retro_get_memory_size(RETRO_MEMORY_SAVE_RAM), 0);
}

TEST(a_broken_table_gives_the_error_screen_a_log_line_and_a_message)
{
    for (int extended = 0; extended <= 1; extended++) {
        begin();
        frontend.refusals[0] = extended ? 0 : RETRO_ENVIRONMENT_GET_MESSAGE_INTERFACE_VERSION;
        frontend_load_text(BROKEN);
        frontend_run(1);
        assert_int_equal(frontend_status().phase, STATUS_ERROR);
        assert_non_null(frontend.picture.pixels);
        assert_true(frontend.messages == 1 && strstr(frontend.log, frontend.message));
        assert_non_null(strstr(frontend.log, "table:2:"));
    }
}

TEST(each_mistake_in_the_rules_is_told_once)
{
    begin();
    frontend.output = 0;
    frontend_load_text("{`format`: 1, `elements`: [{`type`: `cabinet`}, {`type`: "
                       "`lower_playfield`}], `rules`: {`always`: [\n"
                       "{`on`: `left_button`, `do`: `score 1 / bonus`},\n"
                       "{`on`: `right_button`, `do`: `score 2 / bonus`}, "
                       "{`on`: `nudge`, `do`: `score 3 / bonus`}]}}");
    frontend_start_game();
    for (int i = 0; i < 5; i++) {
        frontend_tap(OUTLANE_L);
        frontend_tap(OUTLANE_R);
    }
    assert_int_equal(frontend.messages, 2);
    frontend_tap(OUTLANE_UP);
    assert_int_equal(frontend.messages, 3);
    assert_non_null(strstr(frontend.message, "division by zero"));
}

TEST(reset_reads_the_file_again_even_from_the_error_screen)
{
    Scratch folder = scratch_create();
    size_t size = 0;
    char *good = file_read(QUICK_TABLE, &size);
    begin();
    frontend.output = 0;
    scratch_write(&folder, "mine%s.pinball", good, size / 2);
    frontend_load_file(scratch_path(&folder, "mine%s.pinball").text);
    assert_int_equal(frontend_status().phase, STATUS_ERROR);
    assert_memory_equal(frontend.message, "mine%s.pinball:", 15);
    scratch_write(&folder, "mine%s.pinball", good, size);
    retro_reset();
    frontend_start_game();

    scratch_remove(&folder);
    retro_reset();
    assert_non_null(strstr(frontend.message, "Cannot read"));
    frontend_start_game();

    frontend_load("games/all.ZIP#folder/quick.pinball", good, size);
    frontend_start_game();
    frontend.messages = 0;
    retro_reset();
    assert_true(frontend_status().phase == STATUS_ATTRACT && frontend.messages == 0);
    free(good);
}

static uint64_t hash_of_play(void)
{
    uint64_t hash = 0;
    frontend_load_file(QUICK_TABLE);
    frontend_start_game();
    for (int frame = 0; frame < 20; frame++) {
        frontend_play_frame();
        frontend_save(state);
        frontend_restore(state);
        hash = hash * 31 + frontend_frame_hash();
    }
    return hash;
}

TEST(a_frontend_that_refuses_everything_gets_the_same_game)
{
    frontend_init();
    uint64_t generous = hash_of_play();
    frontend_init();
    frontend.refuse_optional = true;
    assert_int_equal(hash_of_play(), generous);
}

TEST(a_frontend_without_rgb565_gets_its_own_format)
{
    uint16_t pixels[2];
    for (int refused = 0; refused <= 1; refused++) {
        begin();
        frontend.refusals[0] = refused ? RETRO_ENVIRONMENT_SET_PIXEL_FORMAT : 0;
        frontend_load_file(QUICK_TABLE);
        frontend_run(1);
        pixels[refused] = frontend.picture.pixels[150 * frontend.picture.pitch + 160];
    }
    assert_true(pixels[0] > 0x7ff);
    assert_int_equal(pixels[1], (pixels[0] >> 6) << 5 | (pixels[0] & 31));
}

static void call_everything(void)
{
    struct retro_system_av_info info;
    retro_get_system_av_info(&info);
    retro_set_controller_port_device(7, RETRO_DEVICE_MOUSE);
    retro_set_controller_port_device(0, RETRO_DEVICE_NONE);
    retro_cheat_reset();
    retro_cheat_set(0, true, NULL);
    frontend_run(1);
    retro_reset();
    assert_false(retro_serialize(state, sizeof state - 1));
    assert_false(retro_unserialize(state, 3) || retro_unserialize(NULL, sizeof state));
    assert_true(retro_serialize(state, sizeof state) == retro_unserialize(state, sizeof state));
    assert_int_equal(retro_serialize_size(), sizeof state);
    assert_null(retro_get_memory_data(RETRO_MEMORY_VIDEO_RAM));
    assert_false(retro_load_game_special(0, NULL, 0));
}

TEST(any_call_is_safe_after_a_failed_load_or_none)
{
    begin();
    frontend_load("empty.pinball", "", 0);
    assert_int_equal(frontend_status().phase, STATUS_ERROR);
    call_everything();
    assert_true(retro_load_game(&(struct retro_game_info){.path = "tests/tables/absent.pinball"}));
    assert_int_equal(frontend_status().phase, STATUS_ERROR);
    call_everything();
    retro_unload_game();
    call_everything();
}

/* Run-ahead loads its second instance in this way. */
TEST(a_game_loads_and_runs_before_there_are_callbacks)
{
    begin();
    retro_set_environment(NULL);
    retro_set_video_refresh(NULL);
    retro_set_audio_sample_batch(NULL);
    retro_set_input_poll(NULL);
    retro_set_input_state(NULL);
    assert_true(retro_load_game(&(struct retro_game_info){.path = QUICK_TABLE}));
    call_everything();
    assert_int_equal(frontend_status().phase, STATUS_ATTRACT);
}

/* LeakSanitizer fails this test at exit if anything leaks. */
TEST(a_hundred_loads_and_unloads_leak_nothing)
{
    begin();
    for (int cycle = 0; cycle < 100; cycle++) {
        /* Baking is slow under the sanitisers, so each kind of content is drawn only once. */
        frontend.output = cycle < 3 ? FRONTEND_VIDEO | FRONTEND_AUDIO : 0;
        if (cycle % 3 == 0) {
            frontend_load_file(QUICK_TABLE);
        } else if (cycle % 3 == 1) {
            frontend_load_text(BROKEN);
        } else {
            frontend_load_nothing();
        }
        frontend_tap(OUTLANE_START);
        assert_true(frontend_status().valid);
    }
    frontend_close();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_frame_is_one_picture_and_800_samples),
        cmocka_unit_test(the_info_file_agrees_with_the_core),
        cmocka_unit_test(all_three_forms_of_options_offer_the_same),
        cmocka_unit_test(every_value_of_every_option_can_be_played_and_saved),
        cmocka_unit_test(a_value_that_makes_no_sense_is_logged_and_gives_the_default),
        cmocka_unit_test(the_resolution_changes_whatever_the_frontend_can_be_told),
        cmocka_unit_test(the_declared_maximum_is_the_largest_size_used_so_far),
        cmocka_unit_test(no_sample_is_sent_twice_to_a_frontend_that_counts_after_resampling),
        cmocka_unit_test(descriptors_name_every_input_as_the_options_use_it),
        cmocka_unit_test(bindings_that_are_saved_by_name_outlast_a_change_of_layout),
        cmocka_unit_test(a_flipper_moves_in_the_frame_that_reports_its_button),
        cmocka_unit_test(every_shipped_table_is_heard_and_each_volume_silences_its_own_part),
        cmocka_unit_test(rumble_follows_a_flip_and_stops_on_unload),
        cmocka_unit_test(the_second_instance_of_run_ahead_follows_an_edited_table),
        cmocka_unit_test(netplay_is_offered_one_page_of_save_ram_and_never_part_of_more),
        cmocka_unit_test(a_broken_table_gives_the_error_screen_a_log_line_and_a_message),
        cmocka_unit_test(each_mistake_in_the_rules_is_told_once),
        cmocka_unit_test(reset_reads_the_file_again_even_from_the_error_screen),
        cmocka_unit_test(a_frontend_that_refuses_everything_gets_the_same_game),
        cmocka_unit_test(a_frontend_without_rgb565_gets_its_own_format),
        cmocka_unit_test(any_call_is_safe_after_a_failed_load_or_none),
        cmocka_unit_test(a_game_loads_and_runs_before_there_are_callbacks),
        cmocka_unit_test(a_hundred_loads_and_unloads_leak_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
