/* The core's files, through the operating system and through the frontend's VFS. */
#define _POSIX_C_SOURCE 200809L

#include <stdio.h>
#include <string.h>

#include "support/check.h"
#include "support/frontend.h"
#include "support/stored.h"
#include "support/tables.h"

/* The table, the scores and the progress. */
#define USUAL_FILES 3

static Scratch card;

static int remove_card(void **fixture)
{
    (void)fixture;
    frontend_close();
    scratch_remove(&card);
    return 0;
}

/* The table follows that many spaces. */
static void write_table(size_t padding)
{
    size_t size = 0;
    char *table = file_read(QUICK_TABLE, &size);
    char *padded = malloc(padding + size);
    require(padded);
    memset(padded, ' ', padding);
    memcpy(padded + padding, table, size);
    scratch_write(&card, "mine.pinball", padded, padding + size);
    free(padded);
    free(table);
}

static void load(void)
{
    size_t size = 0;
    ScratchPath path = scratch_path(&card, "mine.pinball");
    char *table = file_read(path.text, &size);
    frontend_load(frontend.vfs.folder ? FRONTEND_VFS_ROOT "/mine.pinball" : path.text, table, size);
    free(table);
}

static void begin(bool vfs)
{
    remove_card(NULL);
    card = scratch_create();
    frontend_init();
    frontend.output = 0;
    frontend.vfs.folder = vfs ? card.path : NULL;
    frontend.save_directory = vfs ? FRONTEND_VFS_ROOT : card.path;
    write_table(0);
    load();
}

static uint64_t play(void)
{
    retro_reset();
    frontend_start_game();
    return frontend_finish_game();
}

static int stored_count(void) { return stored_in_file(&card, QUICK_TABLE).count; }

TEST(restart_reads_a_table_of_any_size_by_either_route)
{
    for (int vfs = 0; vfs <= 1; vfs++) {
        begin(vfs);
        scratch_write(&card, "mine.pinball", "{", 1);
        retro_reset();
        assert_int_equal(frontend_status().phase, STATUS_ERROR);
        write_table(600000);
        retro_reset();
        assert_int_equal(frontend_status().phase, STATUS_ATTRACT);
        require(remove(scratch_path(&card, "mine.pinball").text) == 0);
        retro_reset();
        assert_non_null(strstr(frontend.message, "No such file"));
    }
}

/* AddressSanitizer's. GCC ships no header that declares it. */
// NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
int __sanitizer_install_malloc_and_free_hooks(void (*on_malloc)(const volatile void *, size_t),
                                              void (*on_free)(const volatile void *));

static size_t largest_allocation;

static void note_allocation(const volatile void *memory, size_t size)
{
    (void)memory;
    largest_allocation = size > largest_allocation ? size : largest_allocation;
}

static void ignore_free(const volatile void *memory) { (void)memory; }

TEST(restart_asks_for_little_memory_to_read_a_small_table)
{
    begin(false);
    require(__sanitizer_install_malloc_and_free_hooks(note_allocation, ignore_free));
    retro_reset();
    assert_between(largest_allocation, 1, 1 << 20);
}

TEST(scores_are_kept_through_a_vfs_whether_or_not_it_renames_over_a_file)
{
    for (int never_replaces = 0; never_replaces <= 1; never_replaces++) {
        begin(true);
        frontend.vfs.never_replaces = never_replaces;
        uint64_t score = play();
        play();
        load();
        assert_true(frontend_status().best >= score && frontend.messages == 0);
        assert_int_equal(stored_count(), 2);
        assert_int_equal(scratch_count(&card), USUAL_FILES);
    }
}

TEST(a_score_file_that_the_vfs_cannot_read_is_not_overwritten)
{
    begin(true);
    uint64_t score = play();
    frontend.vfs.reads_fail = true;
    load();
    assert_non_null(strstr(frontend.log, "Cannot read high scores"));
    frontend_start_game();
    frontend_hold(OUTLANE_B, 50);
    frontend_run(10);
    assert_int_not_equal(frontend_finish_game(), score);
    assert_non_null(strstr(frontend.log, "Cannot save high scores"));
    assert_int_equal(stored_count(), 1);
    assert_int_equal(stored_in_file(&card, QUICK_TABLE).entries[0].points, score);
}

TEST(the_next_start_removes_what_a_killed_write_left_and_nothing_else)
{
    static const char *const others[] = {"other.123.tmp", SCORE_FILE ".damaged",
                                         SCORE_FILE ".mine.tmp", SCORE_FILE ".2"};
    static const char *const leftovers[] = {SCORE_FILE ".4321.tmp", SCORE_FILE ".damaged.7.tmp",
                                            SCORE_FILE ".replaced"};
    for (int vfs = 0; vfs <= 1; vfs++) {
        begin(vfs);
        play();
        for (int i = 0; i < COUNT_OF(others); i++) {
            scratch_write(&card, others[i], "x", 1);
            scratch_write(&card, leftovers[i % COUNT_OF(leftovers)], "x", 1);
        }
        load();
        for (int i = 0; i < COUNT_OF(others); i++) {
            assert_true(scratch_has(&card, others[i]));
        }
        assert_int_equal(scratch_count(&card), USUAL_FILES + COUNT_OF(others));
        assert_int_equal(stored_count(), 1);
    }
}

TEST(a_score_file_that_was_moved_aside_by_a_killed_write_comes_back)
{
    begin(true);
    uint64_t score = play();
    frontend_close();
    require(rename(scratch_path(&card, SCORE_FILE).text,
                   scratch_path(&card, SCORE_FILE ".replaced").text) == 0);
    load();
    assert_int_equal(frontend_status().best, score);
    assert_int_equal(scratch_count(&card), USUAL_FILES);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(restart_reads_a_table_of_any_size_by_either_route, remove_card),
        cmocka_unit_test_teardown(restart_asks_for_little_memory_to_read_a_small_table,
                                  remove_card),
        cmocka_unit_test_teardown(
            scores_are_kept_through_a_vfs_whether_or_not_it_renames_over_a_file, remove_card),
        cmocka_unit_test_teardown(a_score_file_that_the_vfs_cannot_read_is_not_overwritten,
                                  remove_card),
        cmocka_unit_test_teardown(the_next_start_removes_what_a_killed_write_left_and_nothing_else,
                                  remove_card),
        cmocka_unit_test_teardown(a_score_file_that_was_moved_aside_by_a_killed_write_comes_back,
                                  remove_card),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
