/* High scores through the libretro API: each way of losing them, and that it does not. */
#define _XOPEN_SOURCE 700

#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "game/score_store.h"
#include "support/check.h"
#include "support/frontend.h"
#include "support/stored.h"
#include "support/tables.h"

#define SECONDS(count) ((count)*OUTLANE_FRAME_RATE)
#define VERSION_AT 4
#define NEXT_VERSION 3

static Scratch card;
static uint8_t state[OUTLANE_STATE_SIZE];
static uint8_t image[OUTLANE_SCORES_SIZE];

static uint8_t *save_ram(void) { return retro_get_memory_data(RETRO_MEMORY_SAVE_RAM); }
static ScoreList in_file(void) { return stored_in_file(&card, QUICK_TABLE); }
static ScoreList in_ram(void)
{
    return stored_in_image(save_ram(), OUTLANE_SCORES_SIZE, QUICK_TABLE);
}

static int remove_card(void **fixture)
{
    (void)fixture;
    frontend_close();
    scratch_remove(&card);
    return 0;
}

static void begin(void)
{
    remove_card(NULL);
    card = scratch_create();
    frontend_init();
    frontend.output = 0;
    frontend.save_directory = card.path;
    frontend_load_file(QUICK_TABLE);
}

/* To the first frame of initials entry. */
static uint64_t finish(int pull_frames)
{
    frontend_hold(OUTLANE_B, pull_frames);
    frontend_run(10);
    uint64_t score = frontend_finish_game();
    assert_true(score > 0);
    return score;
}

/* The same with a state saved in every frame, as rewind does, so that the score has to wait. */
static uint64_t finish_with_states(int pull_frames)
{
    frontend_hold(OUTLANE_B, pull_frames);
    for (int frame = 0; frontend_status().phase == STATUS_PLAYING; frame++) {
        require(frame < SECONDS(60));
        frontend_save(state);
        frontend_run(1);
    }
    assert_int_equal(in_ram().count, 0);
    return frontend_status().score;
}

static uint64_t play(int pull_frames)
{
    frontend_start_game();
    return finish(pull_frames);
}

static void sign(void)
{
    frontend_run(SECONDS(1) + 2);
    frontend_tap(OUTLANE_R);
    frontend_tap(OUTLANE_START);
    frontend_run(SECONDS(2));
}

static uint64_t play_and_sign(int pull_frames)
{
    uint64_t score = play(pull_frames);
    sign();
    return score;
}

static uint64_t best_after_restart(const uint8_t *ram)
{
    frontend_load_file(QUICK_TABLE);
    if (ram) {
        memcpy(save_ram(), ram, OUTLANE_SCORES_SIZE);
    }
    frontend_run(1);
    return frontend_status().best;
}

static void check_only_score(ScoreList list, uint64_t score)
{
    assert_int_equal(list.count, 1);
    assert_int_equal(list.entries[0].points, score);
}

static void check_stored_once(uint64_t score)
{
    frontend_run(SECONDS(2));
    assert_int_equal(frontend_status().best, score);
    check_only_score(in_ram(), score);
    check_only_score(in_file(), score);
}

TEST(a_score_and_its_initials_reach_both_places_and_survive_a_restart)
{
    begin();
    frontend_run(SECONDS(1));
    assert_int_equal(scratch_count(&card), 0);
    uint64_t score = play_and_sign(60);
    check_stored_once(score);
    assert_string_equal(in_file().entries[0].initials, "BAA");
    assert_int_equal(scratch_count(&card), 2);
    memcpy(image, save_ram(), sizeof image);
    assert_int_equal(best_after_restart(NULL), score);
    frontend.save_directory = NULL;
    assert_int_equal(best_after_restart(NULL), 0);
    assert_int_equal(best_after_restart(image), score);
}

TEST(the_best_five_are_kept_in_order)
{
    begin();
    uint64_t least = UINT64_MAX;
    for (int game = 0; game < 6; game++) {
        uint64_t score = play_and_sign(45 + 5 * game);
        least = score < least ? score : least;
    }
    ScoreList list = in_file();
    assert_int_equal(list.count, MAX_SCORES);
    for (int rank = 1; rank < MAX_SCORES; rank++) {
        assert_between(list.entries[rank].points, least, list.entries[rank - 1].points);
    }
}

static int marks_after(unsigned throttle, bool paused, int context)
{
    begin();
    frontend.context = context;
    frontend_start_game();
    frontend_save(state);
    frontend_tap(paused ? OUTLANE_SELECT : 0);
    frontend.throttle = throttle;
    frontend_run(2);
    frontend.throttle = RETRO_THROTTLE_NONE;
    frontend_tap(paused ? OUTLANE_SELECT : 0);
    frontend_await_phase(STATUS_PLAYING, SECONDS(2));
    frontend_save(state);
    frontend_restore(state);
    finish(60);
    sign();
    require(in_file().count == 1);
    return in_file().entries[0].marks;
}

TEST(the_frontends_slow_motion_marks_a_score_except_in_a_pause_or_netplay)
{
    const int alone = RETRO_SAVESTATE_CONTEXT_NORMAL;
    const int netplay = RETRO_SAVESTATE_CONTEXT_ROLLBACK_NETPLAY;
    assert_int_equal(marks_after(RETRO_THROTTLE_SLOW_MOTION, false, alone), SCORE_SLOWED);
    assert_int_equal(marks_after(RETRO_THROTTLE_FAST_FORWARD, false, alone), 0);
    assert_int_equal(marks_after(RETRO_THROTTLE_SLOW_MOTION, true, alone), 0);
    assert_int_equal(marks_after(RETRO_THROTTLE_SLOW_MOTION, false, netplay), 0);
}

TEST(a_score_survives_a_killed_process)
{
    begin();
    pid_t child = fork();
    if (child == 0) {
        play(60);
        frontend_run(SECONDS(2));
        (void)raise(SIGKILL);
    }
    int ending = 0;
    require(waitpid(child, &ending, 0) == child && WIFSIGNALED(ending));
    frontend.save_directory = NULL;
    frontend_load_file(QUICK_TABLE);
    uint64_t score = play(60);
    frontend.save_directory = card.path;
    assert_int_equal(best_after_restart(NULL), score);
}

TEST(quitting_during_initials_keeps_the_score)
{
    begin();
    frontend_start_game();
    uint64_t score = finish_with_states(60);
    assert_int_equal(frontend_status().phase, STATUS_INITIALS);
    assert_int_equal(best_after_restart(NULL), score);
}

TEST(a_score_is_stored_at_once_where_nothing_can_roll_back)
{
    begin();
    uint64_t score = play(60);
    check_only_score(in_ram(), score);
    check_only_score(in_file(), score);
}

TEST(a_score_follows_its_table_by_another_route)
{
    begin();
    frontend_load_shipped(0);
    frontend_start_game();
    uint64_t score = frontend_finish_game();
    frontend_load_nothing();
    frontend_run(1);
    frontend_tap(OUTLANE_B);
    assert_true(score > 0);
    assert_int_equal(frontend_status().best, score);
    assert_int_equal(best_after_restart(NULL), 0);
}

TEST(a_frontend_without_sound_is_not_taken_for_a_second_instance)
{
    begin();
    frontend.refusals[0] = RETRO_ENVIRONMENT_GET_SAVESTATE_CONTEXT;
    frontend.output = FRONTEND_NEVER_AUDIO;
    frontend_save(state);
    frontend_restore(state);
    check_stored_once(play(60));
}

TEST(a_score_survives_a_reset_at_once)
{
    begin();
    frontend_start_game();
    uint64_t score = finish_with_states(60);
    retro_reset();
    check_stored_once(score);
}

TEST(a_score_survives_an_edit_of_its_table)
{
    begin();
    uint64_t score = play(60);
    size_t size = 0;
    char *text = file_read(QUICK_TABLE, &size);
    char *speed = strstr(text, "2000");
    require(speed);
    speed[1] = '1';
    frontend_load("renamed.pinball", text, size);
    free(text);
    check_stored_once(score);
}

TEST(a_score_survives_an_older_state_under_any_frontend)
{
    for (int told = 0; told <= 1; told++) {
        begin();
        frontend.refusals[0] = told ? 0 : RETRO_ENVIRONMENT_GET_SAVESTATE_CONTEXT;
        frontend_start_game();
        frontend_save(state);
        uint64_t score = finish(60);
        frontend_restore(state);
        check_stored_once(score);
    }
}

TEST(a_score_survives_rewinding_and_its_game_is_listed_once)
{
    static uint8_t past[SECONDS(3)][OUTLANE_STATE_SIZE];
    begin();
    frontend_start_game();
    frontend_save(state);
    uint64_t score = finish(60);
    frontend_restore(state);
    frontend_hold(OUTLANE_B, 60);
    int frames = 0;
    for (int after = 0; after < SECONDS(2); after += frontend_status().phase != STATUS_PLAYING) {
        frontend_run(1);
        frontend_save(past[frames++ % COUNT_OF(past)]);
    }
    for (int back = 1; back <= COUNT_OF(past); back++) {
        frontend_restore(past[(frames - back) % COUNT_OF(past)]);
        frontend_run(1);
    }
    assert_int_equal(frontend_status().phase, STATUS_PLAYING);
    check_stored_once(score);
}

TEST(scores_survive_a_state_loaded_before_the_first_frame)
{
    begin();
    frontend.save_directory = NULL;
    frontend_load_file(QUICK_TABLE);
    uint64_t first = play_and_sign(45);
    frontend_save(state);
    frontend_load_file(QUICK_TABLE);
    frontend_run(7);
    uint64_t second = play_and_sign(75);
    memcpy(image, save_ram(), sizeof image);
    assert_true(second > first);
    for (int ram_first = 0; ram_first <= 1; ram_first++) {
        frontend_load_file(QUICK_TABLE);
        memcpy(save_ram(), image, ram_first ? sizeof image : 0);
        frontend_restore(state);
        memcpy(save_ram(), image, sizeof image);
        frontend_run(1);
        assert_int_equal(frontend_status().best, second);
        assert_int_equal(in_ram().count, 2);
    }
}

TEST(scores_survive_a_damaged_byte_in_either_place_and_are_repaired)
{
    static const size_t places[] = {0,    VERSION_AT,         9,          128, 140, 255,
                                    9000, 16384 + VERSION_AT, 16384 + 140};
    begin();
    uint64_t score = play_and_sign(60);
    memcpy(image, save_ram(), sizeof image);
    for (int i = 0; i < COUNT_OF(places); i++) {
        image[places[i]] ^= 0x52;
        frontend.save_directory = NULL;
        assert_int_equal(best_after_restart(image), score);
        frontend.save_directory = card.path;
        scratch_write(&card, SCORE_FILE, image, sizeof image);
        assert_int_equal(best_after_restart(NULL), score);
        image[places[i]] ^= 0x52;
        assert_memory_equal(save_ram(), image, sizeof image);
    }
}

TEST(a_ruined_file_is_reported_and_set_aside)
{
    static const char ruin[] = "not scores at all";
    begin();
    scratch_write(&card, SCORE_FILE, ruin, sizeof ruin);
    assert_int_equal(best_after_restart(NULL), 0);
    assert_non_null(strstr(frontend.message, "damaged"));
    check_stored_once(play(60));
    assert_true(scratch_has(&card, SCORE_FILE ".damaged"));
}

TEST(another_process_writing_the_file_loses_nothing)
{
    begin();
    play_and_sign(45);
    memcpy(image, save_ram(), sizeof image);
    begin();
    frontend_run(7);
    frontend_start_game();
    scratch_write(&card, SCORE_FILE, image, sizeof image);
    finish(75);
    sign();
    assert_int_equal(in_file().count, 2);
}

TEST(a_full_card_is_reported_and_harms_nothing)
{
    begin();
    uint64_t first = play_and_sign(45);
    struct rlimit usual;
    require(getrlimit(RLIMIT_FSIZE, &usual) == 0);
    (void)signal(SIGXFSZ, SIG_IGN);
    require(setrlimit(RLIMIT_FSIZE, &(struct rlimit){1000, usual.rlim_max}) == 0);
    uint64_t second = play_and_sign(75);
    require(setrlimit(RLIMIT_FSIZE, &usual) == 0);
    assert_true(frontend.messages == 1 && strstr(frontend.message, "Cannot save high scores"));
    check_only_score(in_file(), first);
    assert_int_equal(scratch_count(&card), 2);
    assert_int_equal(in_ram().count, 2);
    assert_int_equal(best_after_restart(NULL), second);
}

TEST(a_read_only_card_is_reported_and_harms_nothing)
{
    const uid_t nobody = 65534;
    uid_t user = geteuid();
    begin();
    uint64_t first = play_and_sign(45);
    /* Permissions do not stop root. */
    if (user == 0 && seteuid(nobody) != 0) {
        skip();
    }
    require(seteuid(user) == 0 && chmod(scratch_path(&card, SCORE_FILE).text, 0444) == 0);
    require(chmod(card.path, 0555) == 0 && seteuid(user == 0 ? nobody : user) == 0);
    uint64_t second = play_and_sign(75);
    require(seteuid(user) == 0 && chmod(card.path, 0700) == 0);
    assert_true(frontend.messages == 1 && strstr(frontend.message, "Cannot save high scores"));
    check_only_score(in_file(), first);
    assert_int_equal(in_ram().count, 2);
    assert_int_equal(best_after_restart(NULL), second);
}

/* An image of that many other tables, each with one score. */
static const uint8_t *image_of_others(int tables)
{
    static ScoreStore store;
    static uint8_t others[OUTLANE_SCORES_SIZE];
    ScoreList list = {1, {{.points = 10, .initials = "AAA"}}};
    store = (ScoreStore){0};
    for (int id_hash = 1; id_hash <= tables; id_hash++) {
        score_store_add(&store, (uint64_t)id_hash, &list);
    }
    score_store_write(&store, others);
    return others;
}

static void fill_the_file(void)
{
    scratch_write(&card, SCORE_FILE, image_of_others(MAX_STORED_TABLES), OUTLANE_SCORES_SIZE);
}

static int tables_in(const void *bytes, size_t size)
{
    static ScoreStore store;
    store = (ScoreStore){0};
    assert_int_equal(score_store_read(&store, bytes, size), OUTLANE_SCORES_READ);
    return store.count;
}

TEST(a_score_is_stored_beside_the_127_tables_that_filled_release_1s_image)
{
    for (int from_file = 0; from_file < 2; from_file++) {
        begin();
        if (from_file) {
            scratch_write(&card, SCORE_FILE, image_of_others(127), OUTLANE_SCORE_PAGE_SIZE);
            frontend_load_file(QUICK_TABLE);
        } else {
            memset(save_ram(), 0xff, OUTLANE_SCORES_SIZE);
            memcpy(save_ram(), image_of_others(127), OUTLANE_SCORE_PAGE_SIZE);
        }
        check_stored_once(play_and_sign(60));
        assert_int_equal(frontend.messages, 0);
        size_t size = 0;
        char *file = file_read(scratch_path(&card, SCORE_FILE).text, &size);
        assert_int_equal(size, 2 * OUTLANE_SCORE_PAGE_SIZE);
        assert_int_equal(tables_in(file, size), 128);
        assert_int_equal(tables_in(save_ram(), OUTLANE_SCORES_SIZE), 128);
        free(file);
    }
}

TEST(a_full_list_is_reported_once)
{
    begin();
    fill_the_file();
    frontend_load_file(QUICK_TABLE);
    play_and_sign(60);
    assert_int_equal(frontend.messages, 1);
    assert_non_null(strstr(frontend.message, "full"));
}

TEST(save_ram_that_a_full_list_has_no_room_for_is_left_untouched)
{
    begin();
    play_and_sign(60);
    memcpy(image, save_ram(), sizeof image);
    fill_the_file();
    best_after_restart(image);
    frontend_run(SECONDS(2));
    assert_memory_equal(save_ram(), image, sizeof image);
    assert_non_null(strstr(frontend.message, "more tables"));
}

TEST(images_from_a_newer_version_are_left_untouched)
{
    begin();
    play_and_sign(45);
    memcpy(image, save_ram(), sizeof image);
    image[VERSION_AT] = image[OUTLANE_SCORE_PAGE_SIZE / 2 + VERSION_AT] = NEXT_VERSION;
    scratch_write(&card, SCORE_FILE, image, sizeof image);
    best_after_restart(image);
    uint64_t score = play_and_sign(60);
    assert_int_equal(frontend_status().best, score);
    assert_non_null(strstr(frontend.message, "newer"));
    retro_unload_game();
    assert_memory_equal(save_ram(), image, sizeof image);
    size_t size = 0;
    char *file = file_read(scratch_path(&card, SCORE_FILE).text, &size);
    assert_int_equal(size, sizeof image);
    assert_memory_equal(file, image, size);
    free(file);
}

TEST(demo_games_never_count)
{
    begin();
    uint64_t shown = 0;
    for (int frame = 0; frame < SECONDS(120); frame++) {
        frontend_run(1);
        shown |= frontend_status().score;
    }
    assert_true(shown > 0 && frontend_status().best == 0);
    frontend_close();
    assert_int_equal(scratch_count(&card), 0);
}

TEST(slowed_and_tilt_free_games_are_marked)
{
    static const char *const options[][2] = {
        {"outlane_speed", "95"}, {"outlane_tilt", "off"}, {"outlane_tilt", "strict"}};
    static const int marks[] = {SCORE_SLOWED, SCORE_TILT_FREE, 0};
    for (int i = 0; i < COUNT_OF(marks); i++) {
        begin();
        frontend_start_game();
        frontend_option(options[i][0], options[i][1]);
        finish(60);
        sign();
        assert_int_equal(in_file().entries[0].marks, marks[i]);
    }
}

TEST(nudging_that_only_a_real_bob_could_punish_marks_the_score)
{
    static const struct {
        const char *bob, *key, *value;
        int marks;
    } cases[] = {{"l3", "outlane_nudge_gain_x", "1000", SCORE_TILT_FREE},
                 {"r3", "outlane_nudge_gain_y", "105", SCORE_TILT_FREE},
                 {"l3", "outlane_nudge_input", "velocity", SCORE_TILT_FREE},
                 {"l3", "outlane_nudge_input", "acceleration", SCORE_TILT_FREE},
                 {"l3", "outlane_sensor", "enabled", SCORE_TILT_FREE},
                 {"l3", "outlane_nudge_input", "stick", 0},
                 {"l3", "outlane_button_nudge", "300", 0},
                 {"simulated", "outlane_nudge_gain_x", "1000", 0},
                 {"simulated", "outlane_nudge_input", "velocity", 0}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        begin();
        frontend_start_game();
        frontend_option("outlane_tilt_bob", cases[i].bob);
        frontend_option(cases[i].key, cases[i].value);
        finish(60);
        sign();
        assert_int_equal(in_file().entries[0].marks, cases[i].marks);
    }
}

/* Leaves the game in the frame in which its score was entered, and the state from just before. */
static void play_until_scored(void)
{
    frontend_start_game();
    frontend_hold(OUTLANE_A, 1);
    for (int frame = 0; frontend_status().best == 0; frame++) {
        require(frame < SECONDS(60));
        frontend_save(state);
        frontend_run(1);
    }
}

TEST(a_guessed_ending_leaves_no_score_behind)
{
    static const int contexts[] = {RETRO_SAVESTATE_CONTEXT_RUNAHEAD_SAME_INSTANCE,
                                   RETRO_SAVESTATE_CONTEXT_ROLLBACK_NETPLAY,
                                   RETRO_SAVESTATE_CONTEXT_UNKNOWN};
    for (int i = 0; i < COUNT_OF(contexts); i++) {
        begin();
        frontend.context = contexts[i];
        play_until_scored();
        frontend_run(30);
        frontend_restore(state);
        assert_int_equal(frontend_status().best, 0);
        frontend_close();
        assert_int_equal(in_file().count, 0);
    }
}

TEST(the_second_instance_of_run_ahead_writes_nothing)
{
    begin();
    frontend.context = RETRO_SAVESTATE_CONTEXT_RUNAHEAD_SAME_BINARY;
    play_until_scored();
    frontend_restore(state);
    frontend.output = FRONTEND_NEVER_AUDIO;
    frontend_run(SECONDS(3));
    frontend_close();
    assert_int_equal(scratch_count(&card), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_score_and_its_initials_reach_both_places_and_survive_a_restart),
        cmocka_unit_test(the_best_five_are_kept_in_order),
        cmocka_unit_test(the_frontends_slow_motion_marks_a_score_except_in_a_pause_or_netplay),
        cmocka_unit_test(a_score_survives_a_killed_process),
        cmocka_unit_test(quitting_during_initials_keeps_the_score),
        cmocka_unit_test(a_score_is_stored_at_once_where_nothing_can_roll_back),
        cmocka_unit_test(a_score_follows_its_table_by_another_route),
        cmocka_unit_test(a_frontend_without_sound_is_not_taken_for_a_second_instance),
        cmocka_unit_test(a_score_survives_a_reset_at_once),
        cmocka_unit_test(a_score_survives_an_edit_of_its_table),
        cmocka_unit_test(a_score_survives_an_older_state_under_any_frontend),
        cmocka_unit_test(a_score_survives_rewinding_and_its_game_is_listed_once),
        cmocka_unit_test(scores_survive_a_state_loaded_before_the_first_frame),
        cmocka_unit_test(scores_survive_a_damaged_byte_in_either_place_and_are_repaired),
        cmocka_unit_test(a_ruined_file_is_reported_and_set_aside),
        cmocka_unit_test(another_process_writing_the_file_loses_nothing),
        cmocka_unit_test(a_full_card_is_reported_and_harms_nothing),
        cmocka_unit_test(a_read_only_card_is_reported_and_harms_nothing),
        cmocka_unit_test(a_score_is_stored_beside_the_127_tables_that_filled_release_1s_image),
        cmocka_unit_test(a_full_list_is_reported_once),
        cmocka_unit_test(save_ram_that_a_full_list_has_no_room_for_is_left_untouched),
        cmocka_unit_test(images_from_a_newer_version_are_left_untouched),
        cmocka_unit_test(demo_games_never_count),
        cmocka_unit_test(slowed_and_tilt_free_games_are_marked),
        cmocka_unit_test(nudging_that_only_a_real_bob_could_punish_marks_the_score),
        cmocka_unit_test(a_guessed_ending_leaves_no_score_behind),
        cmocka_unit_test(the_second_instance_of_run_ahead_writes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, remove_card);
}
