/* One scripted game on each of release 1's tables, held to its hashes.
 *
 * The ball paths guard the physics of table format 1. They change only for a correction that the
 * commit names. The other hashes also change when the engine is meant to look or sound different.
 */
#include <inttypes.h>
#include <libretro.h>
#include <string.h>

#include "base/hash.h"
#include "base/text.h"
#include "support/check.h"
#include "support/frontend.h"
#include "support/pinned_game.h"
#include "support/saved_state.h"

/* Drawing and mixing every frame would take minutes under the sanitizers. Output is made for a
   run of frames in each period, so that what is redrawn from frame to frame is covered too. */
#define OUTPUT_PERIOD 97
#define OUTPUT_FRAMES 6
/* Where release 1's status block holds the score, and the number of balls with their motion. */
#define SCORE_AT 24
#define BALLS_AT 48
#define BALLS_END 184

static const char *const pinned_hashes[PINNED_TABLE_COUNT] = {
    "paths 28f989682d80e9fe state 8dd8be333091771a picture b4c1006f84c65d4b sound c26c04fdc140b31e",
    "paths 617d7e63cba2b39e state c48a2b1bec7d7c5b picture 68ca9a3c36af7ff4 sound 975f207860493373",
    "paths 9c667a472db46baf state 5a660777d7fc3a98 picture d17ec8739072522f sound 0a8fc77709314c51",
    "paths b712ab36e733b3ed state c3146f19ab794c16 picture 39d7522001813db2 sound b8c835b9b9e9a747",
};

typedef struct Hashes {
    uint64_t paths, state, picture, sound;
} Hashes;

static uint64_t hash_paths(uint64_t hash)
{
    const uint8_t *status = retro_get_memory_data(RETRO_MEMORY_SYSTEM_RAM);
    hash = hash_bytes(status + SCORE_AT, sizeof(uint64_t), hash);
    return hash_bytes(status + BALLS_AT, BALLS_END - BALLS_AT, hash);
}

/* Of the chunks that release 1 has. The header and any other chunks describe the table. */
static uint64_t hash_state(uint64_t hash)
{
    static const char *const tags[] = {RELEASE_1_CHUNKS};
    static uint8_t state[OUTLANE_STATE_SIZE];
    frontend_save(state);
    for (int i = 0; i < COUNT_OF(tags); i++) {
        SavedChunk chunk = saved_chunk(state, tags[i]);
        hash = hash_bytes(state + chunk.at, chunk.size, hash);
    }
    return hash;
}

static void check_pinned_game(int index)
{
    const PinnedTable *table = &pinned_tables[index];
    char text[200];
    frontend_init();
    /* Named, so that a change of default does not change the pictures. */
    frontend_option("outlane_resolution", "640x480");
    frontend_option("outlane_camera", "follow");
    pinned_table_path(table, text, sizeof text);
    frontend_load_file(text);
    Hashes hashes = {0};
    for (int frame = 0; frame < table->frames; frame++) {
        bool shown = frame % OUTPUT_PERIOD < OUTPUT_FRAMES;
        frontend.output = shown ? FRONTEND_VIDEO | FRONTEND_AUDIO : 0;
        pinned_game_run_frame(table->seed, frame);
        hashes.paths = hash_paths(hashes.paths);
        if (shown) {
            uint64_t picture = frontend_picture_hash();
            hashes.state = hash_state(hashes.state);
            hashes.picture = hash_bytes(&picture, sizeof picture, hashes.picture);
            hashes.sound = hash_bytes(frontend.sound, sizeof frontend.sound, hashes.sound);
        }
    }
    assert_int_equal(frontend_status().phase, STATUS_ATTRACT);
    text_format(text, sizeof text,
                "paths %016" PRIx64 " state %016" PRIx64 " picture %016" PRIx64
                " sound %016" PRIx64,
                hashes.paths, hashes.state, hashes.picture, hashes.sound);
    assert_string_equal(text, pinned_hashes[index]);
}

TEST(patent_pending_plays_its_pinned_game) { check_pinned_game(0); }
TEST(night_freight_plays_its_pinned_game) { check_pinned_game(1); }
TEST(tidepool_plays_its_pinned_game) { check_pinned_game(2); }
TEST(deep_field_plays_its_pinned_game) { check_pinned_game(3); }

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(patent_pending_plays_its_pinned_game),
        cmocka_unit_test(night_freight_plays_its_pinned_game),
        cmocka_unit_test(tidepool_plays_its_pinned_game),
        cmocka_unit_test(deep_field_plays_its_pinned_game),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    frontend_close();
    return failed;
}
