/* What users stored with version 1 of each format must open whole in every later release. */
#include <libretro.h>
#include <stdio.h>
#include <string.h>

#include "base/hash.h"
#include "base/text.h"
#include "engine/saved_names.h"
#include "support/check.h"
#include "support/frontend.h"
#include "support/pinned_game.h"
#include "support/saved_state.h"
#include "support/tables.h"
#include "table/rules.h"
#include "table/sound_bank.h"

/* What the status block said when the fixtures were saved. */
#define BEST_SCORE 11900
#define SCORE 5030
#define BALL_X 411.435
#define BALL_Y 482.277

#define TABLE "tests/fixtures/version-1.pinball"
#define RELEASE_1 "tests/fixtures/release-1/"
/* What version 1 had built in, and a hash of the names in order. */
#define SOUNDS 66
#define INSTRUMENTS 34
#define TUNE_PHRASES 8
#define SOUND_ORDER 0x72b278efb45937e9ULL

/* States hold a table's fingerprint and play hash. Release 1's also depend on its layout. */
static const struct {
    const char *path;
    const char *identity, *layout;
} released[] = {
    {TABLE, "table-6636e48d08d58-4e01 c04210e5784eace9 cba82dd3030306b7",
     "59 elements (894adc42) 10 objects 18 cells 26 actions 9 phrases 0 shows 7 shots 1 tunes"},
    {RELEASE_1 "patent-pending.pinball", "patent-pending 48e78f2a7e82ac51 252cd13725ee057b",
     "90 elements (d17be736) 34 objects 73 cells 146 actions 32 phrases 5 shows 10 shots 2 tunes"},
    {RELEASE_1 "night-freight.pinball", "night-freight f9633809f0056eeb f9f9dd390e670f0f",
     "123 elements (f2904790) 77 objects 141 cells 401 actions 68 phrases 8 shows 13 shots 11 "
     "tunes"},
    {RELEASE_1 "tidepool.pinball", "tidepool 6de4cd310ffb6165 bb5eb9685fa04f75",
     "90 elements (37ade19b) 32 objects 62 cells 210 actions 49 phrases 3 shows 15 shots 6 tunes"},
    {RELEASE_1 "deep-field.pinball", "deep-field d756efbca1952190 6676094a9077ad32",
     "131 elements (84615214) 77 objects 147 cells 412 actions 78 phrases 14 shows 13 shots 9 "
     "tunes"},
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

/* A field that is dropped, or added anywhere but at a chunk's end, can load without complaint. */
TEST(each_chunk_of_a_version_1_state_is_saved_again_as_it_was)
{
    static uint8_t again[OUTLANE_STATE_SIZE];
    open_table();
    size_t size = 0;
    uint8_t *old = (uint8_t *)file_read("tests/fixtures/version-1.state", &size);
    frontend_restore(old);
    frontend_save(again);
    static const char *const tags[] = {RELEASE_1_CHUNKS};
    for (int i = 0; i < COUNT_OF(tags); i++) {
        SavedChunk was = saved_chunk(old, tags[i]);
        SavedChunk now = saved_chunk(again, tags[i]);
        if (now.size < was.size || memcmp(again + now.at, old + was.at, was.size) != 0) {
            check_fail("the chunk %s has changed", tags[i]);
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
    text_format(
        out, size,
        "%d elements (%08x) %d objects %d cells %d actions %d phrases %d shows %d shots %d tunes",
        table->elements.count, (unsigned)(order & UINT32_MAX),
        rules->objects.count - BUILTIN_VARIABLE_COUNT, rules->cell_count - BUILTIN_VARIABLE_COUNT,
        rules->actions.count, rules->phrases.count - BUILTIN_PHRASE_COUNT,
        rules->shows.count - BUILTIN_SHOW_COUNT, rules->shots.count, table->sound->tunes.count);
}

/* docs/architecture.md says what to do if either of these must change. */
TEST(a_released_text_keeps_its_id_its_hashes_and_its_layout)
{
    for (int i = 0; i < COUNT_OF(released); i++) {
        char text[200];
        Table *table = table_from_file(released[i].path);
        text_format(text, sizeof text, "%s %016llx %016llx", table->id,
                    (unsigned long long)table->fingerprint,
                    (unsigned long long)table->names->play_hash);
        assert_string_equal(text, released[i].identity);
        describe_layout(table, text, sizeof text);
        assert_string_equal(text, released[i].layout);
        table_free(table);
    }
}

/* The files in core/engine/release-1 stand in for the names that release 1 did not save. One that
   differs from what its table gives today is written to build/, to be looked at or copied. */
TEST(the_names_kept_for_release_1_are_those_of_its_tables)
{
    static uint8_t fresh[OUTLANE_STATE_SIZE];
    int differing = 0;
    for (int i = 0; i < PINNED_TABLE_COUNT; i++) {
        char path[200];
        pinned_table_path(&pinned_tables[i], path, sizeof path);
        Table *table = table_from_file(path);
        size_t size = released_names_write(fresh, sizeof fresh, table);
        table_free(table);
        text_format(path, sizeof path, "core/engine/release-1/%s.names", pinned_tables[i].name);
        size_t kept_size = 0;
        char *kept = file_read(path, &kept_size);
        if (kept_size != size || memcmp(kept, fresh, size) != 0) {
            text_format(path, sizeof path, "build/%s.names", pinned_tables[i].name);
            FILE *file = fopen(path, "wb");
            require(file);
            fwrite(fresh, 1, size, file);
            fclose(file);
            differing++;
        }
        free(kept);
    }
    assert_int_equal(differing, 0);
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
        cmocka_unit_test(a_released_text_keeps_its_id_its_hashes_and_its_layout),
        cmocka_unit_test(the_names_kept_for_release_1_are_those_of_its_tables),
        cmocka_unit_test(built_in_sounds_and_instruments_keep_their_places),
        cmocka_unit_test(version_1_save_ram_gives_its_score),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    frontend_close();
    return failed;
}
