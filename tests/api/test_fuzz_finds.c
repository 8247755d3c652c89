/* Replays every input with which a fuzzer once found a fault. */
#define _POSIX_C_SOURCE 200809L
#include <glob.h>

#include "support/check.h"
#include "support/fuzz.h"
#include "support/tables.h"

static void replay(const char *pattern, int (*target)(const uint8_t *, size_t))
{
    glob_t found = {0};
    glob(pattern, 0, NULL, &found);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        size_t size = 0;
        char *bytes = file_read(found.gl_pathv[i], &size);
        print_message("%s\n", found.gl_pathv[i]);
        target((const uint8_t *)bytes, size);
        free(bytes);
    }
    globfree(&found);
}

TEST(tables_that_once_broke_the_engine_are_refused_or_played)
{
    assert_true(fuzz_table(embedded_tables[0].bytes, embedded_tables[0].size));
    assert_true(fuzz_bake(embedded_tables[0].bytes, embedded_tables[0].size));
    replay("tests/fuzz/found/table/*", fuzz_table);
    replay("tests/fuzz/found/bake/*", fuzz_bake);
}

TEST(states_that_once_broke_the_engine_are_refused_or_played)
{
    const uint8_t starts[] = {3, 6, 3 | FUZZ_EDITED, 6 | FUZZ_EDITED};
    for (int i = 0; i < COUNT_OF(starts); i++) {
        assert_true(fuzz_state(&starts[i], 1));
    }
    replay("tests/fuzz/found/state/*", fuzz_state);
}

TEST(scores_that_once_broke_the_engine_are_refused_or_shown)
{
    assert_true(fuzz_scores((const uint8_t *)"", 0));
    replay("tests/fuzz/found/scores/*", fuzz_scores);
}

TEST(progress_that_once_broke_the_engine_is_refused_or_played_on)
{
    size_t size = 0;
    char *file = file_read("tests/fixtures/progress-1/outlane.progress", &size);
    assert_true(fuzz_progress((const uint8_t *)file, size));
    free(file);
    replay("tests/fuzz/found/progress/*", fuzz_progress);
}

TEST(media_that_once_broke_a_reader_are_refused_or_read)
{
    assert_false(fuzz_media((const uint8_t *)"OggS", 4));
    replay("tests/fuzz/found/media/*", fuzz_media);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tables_that_once_broke_the_engine_are_refused_or_played),
        cmocka_unit_test(states_that_once_broke_the_engine_are_refused_or_played),
        cmocka_unit_test(scores_that_once_broke_the_engine_are_refused_or_shown),
        cmocka_unit_test(progress_that_once_broke_the_engine_is_refused_or_played_on),
        cmocka_unit_test(media_that_once_broke_a_reader_are_refused_or_read),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    fuzz_finish();
    return failed;
}
