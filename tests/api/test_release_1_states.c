/* States that release 1 saved on each of its tables open whole, by every route. Never remake them.
 */
#include <inttypes.h>
#include <libretro.h>
#include <string.h>

#include "base/bytes.h"
#include "base/hash.h"
#include "base/text.h"
#include "engine/snapshot.h"
#include "support/carried_game.h"
#include "support/check.h"
#include "support/frontend.h"
#include "support/pinned_game.h"
#include "support/tables.h"

#define STATES_PER_TABLE 4
#define FRAMES_PLAYED_ON 900

/* Each state's name, and what release 1 showed on loading it and after playing on. Patent Pending
   has no multiball, so its third state has the main mode running. Deep Field's first goes on to a
   short plunge, and so to a ball save that release 1 did not give. */
static const struct {
    const char *name, *loaded, *played_on;
} saved[PINNED_TABLE_COUNT][STATES_PER_TABLE] = {
    {{"plunger", "player 2 ball 2 score 9440 in play 1", "70f3cd47574f1c12"},
     {"mid-ball", "player 1 ball 2 score 19900 in play 1", "bf0e753f8164866f"},
     {"mode", "player 1 ball 2 score 57420 in play 1", "1908d47110f067db"},
     {"initials", "player 2 ball 3 score 399960 in play 0 signing", "959efa24825a7c20"}},
    {{"plunger", "player 2 ball 2 score 8313580 in play 1", "5e70d3d6fbe5cde0"},
     {"mid-ball", "player 1 ball 2 score 469620 in play 1", "89eaa6c92946284a"},
     {"multiball", "player 2 ball 1 score 5210790 in play 3", "c1534b6a9c9a88a1"},
     {"initials", "player 2 ball 3 score 10997350 in play 0 signing", "76d0c276bf308e94"}},
    {{"plunger", "player 2 ball 2 score 2400 in play 1", "1f5784c116758b14"},
     {"mid-ball", "player 1 ball 3 score 7110 in play 1", "23b2b41c8559e302"},
     {"multiball", "player 1 ball 3 score 111510 in play 3", "cc1ac80f95ff38d8"},
     {"initials", "player 2 ball 3 score 8510 in play 0 signing", "1fb8c45f46f3d6a1"}},
    {{"plunger", "player 2 ball 2 score 2425900 in play 1", "557ea9a18528d37b"},
     {"mid-ball", "player 1 ball 2 score 939800 in play 1", "22f43f9033c717d4"},
     {"multiball", "player 2 ball 3 score 3379500 in play 4", "57bc83e113ec276d"},
     {"initials", "player 2 ball 3 score 5264000 in play 0 signing", "2f0ded3f2c36beba"}},
};

static uint8_t bytes[OUTLANE_STATE_SIZE];

static void restore(int table, int state)
{
    pinned_state_read(&pinned_tables[table], saved[table][state].name, bytes);
    frontend_restore(bytes);
}

static void assert_shows(const char *expected)
{
    char text[200];
    Status status = frontend_status();
    text_format(text, sizeof text, "player %d ball %d score %" PRIu64 " in play %d%s",
                status.player, status.ball, status.score, status.ball_count,
                status.phase == STATUS_INITIALS ? " signing" : "");
    assert_string_equal(text, expected);
}

static void assert_plays_on_to(const char *expected)
{
    uint64_t hash = 0;
    for (int frame = 0; frame < FRAMES_PLAYED_ON; frame++) {
        pinned_game_run_frame(0, 100 + frame);
        Status status = frontend_status();
        hash = hash_bytes(status.balls, sizeof status.balls, hash + status.score);
    }
    char text[20];
    text_format(text, sizeof text, "%016" PRIx64, hash);
    assert_string_equal(text, expected);
}

static void begin(void)
{
    frontend_init();
    frontend.output = 0;
}

TEST(with_their_old_table_file_they_go_on_exactly)
{
    for (int table = 0; table < PINNED_TABLE_COUNT; table++) {
        char path[200];
        pinned_table_path(&pinned_tables[table], path, sizeof path);
        begin();
        frontend_load_file(path);
        for (int state = 0; state < STATES_PER_TABLE; state++) {
            restore(table, state);
            assert_shows(saved[table][state].loaded);
            assert_plays_on_to(saved[table][state].played_on);
        }
    }
}

static void assert_all_open_whole(int table)
{
    for (int state = 0; state < STATES_PER_TABLE; state++) {
        restore(table, state);
        assert_shows(saved[table][state].loaded);
    }
}

TEST(with_todays_table_file_they_open_whole)
{
    for (int table = 0; table < PINNED_TABLE_COUNT; table++) {
        char path[200];
        text_format(path, sizeof path, "tables/%s.pinball", pinned_tables[table].name);
        begin();
        frontend_load_file(path);
        assert_all_open_whole(table);
    }
}

TEST(without_content_they_open_whole)
{
    begin();
    frontend_load_nothing();
    for (int table = 0; table < PINNED_TABLE_COUNT; table++) {
        assert_all_open_whole(table);
    }
}

static Outlane *open_engine(const char *path)
{
    OutlaneOptions options = outlane_default_options();
    Outlane *outlane = outlane_create(embedded_tables, embedded_tables_count, &options);
    if (path) {
        size_t size = 0;
        char *text = file_read(path, &size);
        require(outlane_open(outlane, (OutlaneFile){path, text, size}));
        free(text);
    }
    return outlane;
}

TEST(todays_tables_keep_every_variable_mode_and_device_that_they_still_name)
{
    Outlane *today = open_engine(NULL);
    for (int table = 0; table < PINNED_TABLE_COUNT; table++) {
        char path[200];
        pinned_table_path(&pinned_tables[table], path, sizeof path);
        Outlane *original = open_engine(path);
        for (int state = 0; state < STATES_PER_TABLE; state++) {
            pinned_state_read(&pinned_tables[table], saved[table][state].name, bytes);
            assert_true(outlane_load(original, bytes, sizeof bytes, OUTLANE_LOAD_ORDINARY));
            assert_true(outlane_load(today, bytes, sizeof bytes, OUTLANE_LOAD_ORDINARY));
            assert_game_kept(original, today);
        }
        outlane_destroy(original);
    }
    outlane_destroy(today);
}

/* Release 1 noted the fingerprint of the content from which the player had gone to the list. */
TEST(one_reached_through_the_list_opens_after_its_content_has_been_edited)
{
    pinned_state_read(&pinned_tables[0], "mid-ball", bytes);
    uint64_t content = bytes_get(bytes + SNAPSHOT_TABLE_AT, 8);
    pinned_state_read(&pinned_tables[1], "mid-ball", bytes);
    begin();
    frontend_load_text("{`format`: 1, `id`: `patent-pending`, `elements`: [{`type`: `cabinet`}, "
                       "{`type`: `lower_playfield`}]}");
    assert_false(retro_unserialize(bytes, sizeof bytes));
    bytes_put(bytes + SNAPSHOT_ORIGIN_AT, 8, content);
    snapshot_seal(bytes);
    frontend_restore(bytes);
    assert_shows(saved[1][1].loaded);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(with_their_old_table_file_they_go_on_exactly),
        cmocka_unit_test(with_todays_table_file_they_open_whole),
        cmocka_unit_test(without_content_they_open_whole),
        cmocka_unit_test(todays_tables_keep_every_variable_mode_and_device_that_they_still_name),
        cmocka_unit_test(one_reached_through_the_list_opens_after_its_content_has_been_edited),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    frontend_close();
    return failed;
}
