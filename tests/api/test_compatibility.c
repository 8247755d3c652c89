/* What users stored with version 1 of each format must open whole in every later release. */
#include <libretro.h>
#include <string.h>

#include "base/bytes.h"
#include "base/hash.h"
#include "base/text.h"
#include "engine/snapshot.h"
#include "shell/rule_sheets.h"
#include "support/check.h"
#include "support/frontend.h"
#include "support/tables.h"
#include "table/rules.h"
#include "table/sound_bank.h"

/* What the status block said when the fixtures were saved. */
#define BEST_SCORE 11900
#define SCORE 5030
#define BALL_X 411.435
#define BALL_Y 482.277

#define TABLE "tests/fixtures/version-1.pinball"
#define CHUNK_HEADER 8
/* What version 1 had built in, and a hash of the names in order. */
#define SOUNDS 66
#define INSTRUMENTS 34
#define TUNE_PHRASES 8
#define SOUND_ORDER 0x72b278efb45937e9ULL

/* Each table's id and fingerprint, and what the engine makes of it, which states hold by index. */
static const struct {
    const char *path;
    const char *identity, *layout;
} released[] = {
    {TABLE, "table-6636e48d08d58-4e01 c04210e5784eace9",
     "59 elements (894adc42) 15 things 23 cells 26 actions 14 phrases 7 shows 7 shots 1 tunes 2 "
     "sheets"},
    {"tables/patent-pending.pinball", "patent-pending 48e78f2a7e82ac51",
     "90 elements (d17be736) 39 things 78 cells 146 actions 37 phrases 12 shows 10 shots 2 tunes 3 "
     "sheets"},
    {"tables/night-freight.pinball", "night-freight f9633809f0056eeb",
     "123 elements (f2904790) 82 things 146 cells 401 actions 73 phrases 15 shows 13 shots 11 "
     "tunes 3 sheets"},
    {"tables/tidepool.pinball", "tidepool 6de4cd310ffb6165",
     "90 elements (37ade19b) 37 things 67 cells 210 actions 54 phrases 10 shows 15 shots 6 tunes 2 "
     "sheets"},
    {"tables/deep-field.pinball", "deep-field d756efbca1952190",
     "131 elements (84615214) 82 things 152 cells 412 actions 83 phrases 21 shows 13 shots 9 tunes "
     "3 sheets"},
};

static void open_table(void)
{
    frontend_init();
    frontend.output = 0;
    frontend_load_file(TABLE);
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

static size_t chunk_size(const uint8_t *chunk) { return (size_t)bytes_get(chunk + 4, 4); }

static const uint8_t *chunks_end(const uint8_t *state)
{
    return state + bytes_get(state + SNAPSHOT_LENGTH_AT, 8);
}

static const uint8_t *next_chunk(const uint8_t *chunk)
{
    return chunk + CHUNK_HEADER + chunk_size(chunk);
}

/* A field that is dropped, or added anywhere but at a chunk's end, can load without complaint. */
TEST(each_chunk_of_a_version_1_state_is_saved_again_as_it_was)
{
    static uint8_t again[OUTLANE_STATE_SIZE];
    open_table();
    size_t size = 0;
    uint8_t *old = (uint8_t *)file_read("tests/fixtures/version-1.state", &size);
    frontend_restore(old);
    frontend_save(again);
    for (const uint8_t *was = old + SNAPSHOT_CHUNKS_AT; was < chunks_end(old);
         was = next_chunk(was)) {
        const uint8_t *now = again + SNAPSHOT_CHUNKS_AT;
        while (now < chunks_end(again) && memcmp(now, was, 4) != 0) {
            now = next_chunk(now);
        }
        if (now == chunks_end(again) || chunk_size(now) < chunk_size(was) ||
            memcmp(now + CHUNK_HEADER, was + CHUNK_HEADER, chunk_size(was)) != 0) {
            check_fail("the chunk %.4s has changed", (const char *)was);
        }
    }
    free(old);
}

static void describe_layout(const Table *table, char *out, size_t size)
{
    const Rules *rules = table->rules;
    uint64_t order = 0;
    for (int i = 0; i < table->elements.count; i++) {
        const Element *element = &table->elements.items[i];
        order = hash_any_case(element->name, order * 3 + (uint64_t)(element->slot + 1));
    }
    text_format(out, size,
                "%d elements (%08x) %d things %d cells %d actions %d phrases %d shows %d shots "
                "%d tunes %d sheets",
                table->elements.count, (unsigned)(order & UINT32_MAX), rules->objects.count,
                rules->cell_count, rules->actions.count, rules->phrases.count, rules->shows.count,
                rules->shots.count, table->sound->tunes.count, rule_sheets_count(table));
}

/* docs/architecture.md says what to do if either of these must change. */
TEST(released_tables_keep_their_ids_their_values_and_their_layout_in_a_state)
{
    for (int i = 0; i < COUNT_OF(released); i++) {
        char text[200];
        Table *table = table_from_file(released[i].path);
        text_format(text, sizeof text, "%s %016llx", table->id,
                    (unsigned long long)table->fingerprint);
        assert_string_equal(text, released[i].identity);
        describe_layout(table, text, sizeof text);
        assert_string_equal(text, released[i].layout);
        table_free(table);
    }
}

TEST(built_in_sounds_and_instruments_keep_their_places)
{
    Table *table = table_from_file(TABLE);
    const SoundBank *bank = table->sound;
    require(bank->sounds.count >= SOUNDS && bank->instruments.count >= INSTRUMENTS);
    uint64_t order = 0;
    for (int i = 0; i < SOUNDS; i++) {
        order = hash_any_case(bank->sounds.items[i].name, order);
    }
    for (int i = 0; i < INSTRUMENTS; i++) {
        order = hash_any_case(bank->instruments.items[i].name, order);
    }
    assert_int_equal(order, SOUND_ORDER);
    assert_true(bank->tunes.items[0].phrase_starts.count >= TUNE_PHRASES);
    table_free(table);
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
        cmocka_unit_test(each_chunk_of_a_version_1_state_is_saved_again_as_it_was),
        cmocka_unit_test(released_tables_keep_their_ids_their_values_and_their_layout_in_a_state),
        cmocka_unit_test(built_in_sounds_and_instruments_keep_their_places),
        cmocka_unit_test(version_1_save_ram_gives_its_score),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    frontend_close();
    return failed;
}
