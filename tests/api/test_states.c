/* Which save states load, which are refused, and that the largest table's still fits. */
#include <libretro.h>
#include <string.h>

#include "base/bytes.h"
#include "base/text.h"
#include "engine/snapshot.h"
#include "support/check.h"
#include "support/frontend.h"
#include "support/tables.h"
#include "table/species.h"

#define PARTS "`elements`: [{`type`: `cabinet`}, {`type`: `lower_playfield`}"
#define PLAIN(id, more) "{`format`: 1, `id`: `" id "`, " PARTS more "]}"

static uint8_t state[OUTLANE_STATE_SIZE], other[OUTLANE_STATE_SIZE];

static void begin(void)
{
    frontend_init();
    frontend.output = 0;
}

static Status play_and_save(void)
{
    frontend_start_game();
    for (int frame = 0; frame < 240; frame++) {
        frontend_play_frame();
    }
    frontend_save(state);
    return frontend_status();
}

static void assert_restored(Status saved)
{
    frontend_restore(state);
    Status now = frontend_status();
    assert_int_equal(now.phase, STATUS_PLAYING);
    assert_int_equal(now.score, saved.score);
    assert_true(now.size.y == saved.size.y && now.balls[0].at.x == saved.balls[0].at.x);
}

static void assert_refused(const uint8_t *bytes, size_t size, const char *reason)
{
    static uint8_t before[OUTLANE_STATE_SIZE];
    static uint8_t after[OUTLANE_STATE_SIZE];
    frontend_save(before);
    frontend.message[0] = '\0';
    assert_false(retro_unserialize(bytes, size));
    if (!*frontend.message || !strstr(frontend.message, reason)) {
        check_fail("expected \"%s\" in \"%s\"", reason, frontend.message);
    }
    frontend_save(after);
    assert_true(memcmp(before, after, sizeof before) == 0);
}

TEST(any_damaged_byte_is_refused_and_the_game_goes_on)
{
    begin();
    frontend_load_shipped(0);
    Status saved = play_and_save();
    size_t length = (size_t)bytes_get(state + SNAPSHOT_LENGTH_AT, 8);
    for (size_t at = 0; at < sizeof state; at += at < length ? 1 : 97) {
        memcpy(other, state, sizeof state);
        other[at] ^= (uint8_t)(1U << at % 8);
        assert_refused(other, sizeof other, "");
    }
    assert_refused(state, sizeof state / 2, "damaged");
    assert_refused(state, 3, "not an Outlane state");
    assert_restored(saved);
}

TEST(a_value_out_of_range_is_refused_even_with_a_good_checksum)
{
    begin();
    frontend_load_shipped(0);
    play_and_save();
    /* The first chunk's header, then the frame count, then who occupies the machine. */
    state[SNAPSHOT_CHUNKS_AT + 8 + 4] = 9;
    snapshot_seal(state);
    assert_refused(state, sizeof state, "damaged");
}

TEST(another_table_and_a_newer_version_are_each_named)
{
    begin();
    frontend_load_text(PLAIN("one", ""));
    Status saved = play_and_save();
    frontend_load_text(PLAIN("two", ""));
    assert_refused(state, sizeof state, "another table");
    frontend_load_nothing();
    assert_refused(state, sizeof state, "another table");
    frontend_load_text("// a remark is no edit\n" PLAIN("one", ""));
    assert_restored(saved);
    state[SNAPSHOT_VERSION_AT]++;
    assert_refused(state, sizeof state, "newer");
}

TEST(two_tables_with_neither_id_nor_name_are_one_only_if_they_play_alike)
{
    begin();
    frontend_load_text("{`format`: 1, " PARTS "]}");
    Status saved = play_and_save();
    frontend_load_text("{`format`: 1, " PARTS ", {`type`: `post`, `at`: [200, 200]}]}");
    assert_refused(state, sizeof state, "another table");
    frontend_load_text("{`format`: 1, `author`: `Somebody`, " PARTS "]}");
    assert_restored(saved);
}

/* In the second, the letter's case is all that differs, and it makes the wall longer. */
TEST(rollback_and_netplay_need_the_very_same_table)
{
    static const char *const edits[] = {
        "{`description`: `New words.`, `format`: 1, `id`: `one`, " PARTS
        ", {`type`: `wall`, `path`: [`M150 300`, `h60`]}]}",
        PLAIN("one", ", {`type`: `wall`, `path`: [`M150 300`, `H60`]}"),
    };
    static const int contexts[] = {RETRO_SAVESTATE_CONTEXT_RUNAHEAD_SAME_INSTANCE,
                                   RETRO_SAVESTATE_CONTEXT_ROLLBACK_NETPLAY};
    for (int i = 0; i < COUNT_OF(edits) * COUNT_OF(contexts); i++) {
        begin();
        frontend_load_text(PLAIN("one", ", {`type`: `wall`, `path`: [`M150 300`, `h60`]}"));
        Status saved = play_and_save();
        frontend.context = contexts[i % COUNT_OF(contexts)];
        assert_restored(saved);
        frontend_load_text(edits[i / COUNT_OF(contexts)]);
        assert_refused(state, sizeof state, "edited");
    }
}

TEST(a_release_1_state_of_an_authors_table_is_refused_once_that_is_edited)
{
    size_t size = 0;
    char *old = file_read("tests/fixtures/version-1.state", &size);
    begin();
    frontend_load_text(PLAIN("table-6636e48d08d58-4e01", ""));
    assert_refused((const uint8_t *)old, size, "edited");
    free(old);
}

TEST(without_content_a_state_brings_back_its_table_at_any_resolution)
{
    for (int table = 0; table < embedded_tables_count; table++) {
        begin();
        frontend_load_shipped(table);
        Status saved = play_and_save();
        frontend_load_shipped((table + 1) % embedded_tables_count);
        assert_refused(state, sizeof state, "another table");
        frontend_option("outlane_resolution", "320x240");
        frontend_option("outlane_rotation", "90");
        frontend_load_nothing();
        assert_restored(saved);
        frontend_save(other);
        assert_true(memcmp(state, other, sizeof state) == 0);
    }
}

TEST(a_later_releases_extra_chunk_is_passed_over)
{
    begin();
    frontend_load_shipped(0);
    Status saved = play_and_save();
    static const uint8_t chunk[] = {'M', 'O', 'R', 'E', 2, 0, 0, 0, 7, 7};
    size_t length = (size_t)bytes_get(state + SNAPSHOT_LENGTH_AT, 8);
    memcpy(state + length, chunk, sizeof chunk);
    bytes_put(state + SNAPSHOT_LENGTH_AT, 8, length + sizeof chunk);
    snapshot_seal(state);
    frontend_run(100);
    assert_restored(saved);
}

TEST(a_table_at_every_limit_still_fits_in_multiball)
{
    static char json[32768];
    Table *plain = table_from_text(PLAIN("plain", ""));
    text_format(
        json, sizeof json,
        "{`format`: 1, `model`: `modern`, " PARTS
        ", {`type`: `lamp`, `at`: [99, 99], `repeat`: {`count`: %d}},"
        "{`type`: `creature`, `at`: [300, 60], `repeat`: {`count`: %d}},"
        "{`type`: `spinner`, `at`: [60, 300], `repeat`: {`count`: %d, `step`: [1.4, 0]}}],"
        "`rules`: {`always`: {`on`: `launch`, `do`: `multiball 8; ball_save 60`}, `variables`: {",
        MAX_LAMPS, MAX_CREATURES, MAX_DEVICES - MAX_CREATURES * 3 / 2 - plain->devices.count);
    table_free(plain);
    for (int i = 0; i < 390; i++) {
        text_append(json, sizeof json, "`v%d`: {`start`: 9000000000000, `per`: `game`},", i);
    }
    text_append(json, sizeof json, "}}}");
    begin();
    frontend_load_text(json);
    frontend_start_game();
    size_t longest = 0;
    int most_balls = 0;
    for (int frame = 0; frame < 1500; frame++) {
        frontend_play_frame();
        frontend_save(state);
        frontend_restore(state);
        longest = (size_t)maxi((int)longest, (int)bytes_get(state + SNAPSHOT_LENGTH_AT, 8));
        most_balls = maxi(most_balls, frontend_status().ball_count);
    }
    assert_in_range(most_balls, 5, 8);
    print_message("%d bytes\n", (int)longest);
    /* Later releases need room for their fields. */
    assert_in_range(longest, 6000, OUTLANE_STATE_SIZE * 7 / 8);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_damaged_byte_is_refused_and_the_game_goes_on),
        cmocka_unit_test(a_value_out_of_range_is_refused_even_with_a_good_checksum),
        cmocka_unit_test(another_table_and_a_newer_version_are_each_named),
        cmocka_unit_test(two_tables_with_neither_id_nor_name_are_one_only_if_they_play_alike),
        cmocka_unit_test(rollback_and_netplay_need_the_very_same_table),
        cmocka_unit_test(a_release_1_state_of_an_authors_table_is_refused_once_that_is_edited),
        cmocka_unit_test(without_content_a_state_brings_back_its_table_at_any_resolution),
        cmocka_unit_test(a_later_releases_extra_chunk_is_passed_over),
        cmocka_unit_test(a_table_at_every_limit_still_fits_in_multiball),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    frontend_close();
    return failed;
}
