/* Loading untrusted input and playing on from it. */
#include "support/fuzz.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/bytes.h"
#include "engine/engine.h"
#include "engine/snapshot.h"
#include "support/press.h"
#include "support/tables.h"

#define MAX_ENGINES 8
#define MOMENTS 8

static void insist(bool condition, const char *promise)
{
    if (!condition) {
        fprintf(stderr, "broken: %s\n", promise);
        abort();
    }
}

static Outlane *small_engine(const OutlaneFile *tables, int count)
{
    OutlaneOptions options = outlane_default_options();
    options.view.width = 320;
    options.view.height = 240;
    Outlane *outlane = outlane_create(tables, count, &options);
    insist(outlane, "there is memory");
    return outlane;
}

static void mash(Outlane *outlane, Random *random, int presses)
{
    const uint16_t playing = OUTLANE_L | OUTLANE_R | OUTLANE_A | OUTLANE_B;
    for (int i = 0; i < presses; i++) {
        press(outlane, (uint16_t)(random_next(random) & playing), 10);
    }
}

static void output(Outlane *outlane)
{
    static int16_t sound[2 * OUTLANE_FRAME_SAMPLES];
    uint8_t status[OUTLANE_STATUS_SIZE];
    uint16_t motors[2];
    insist(outlane_draw(outlane).pixels, "there is a picture");
    outlane_mix(outlane, sound);
    outlane_rumble(outlane, motors);
    outlane_status(outlane, status);
    outlane_next_notice(outlane);
}

static void reload(Outlane *outlane)
{
    static uint8_t state[OUTLANE_STATE_SIZE];
    outlane_save(outlane, state);
    insist(outlane_load(outlane, state, sizeof state, OUTLANE_LOAD_ROLLBACK), "a state loads back");
}

int fuzz_table(const uint8_t *data, size_t size)
{
    Outlane *outlane = small_engine(NULL, 0);
    bool opened = outlane_open(outlane, (OutlaneFile){"fuzz", data, size});
    insist(opened == (outlane_diagnostics(outlane)->errors == 0), "a refusal says why");
    Random random = random_seeded((uint32_t)size);
    if (opened) {
        press(outlane, 0, 2);
        press(outlane, OUTLANE_START, 1);
        for (int i = 0; i < 6; i++) {
            mash(outlane, &random, 12);
            output(outlane);
            reload(outlane);
        }
        press(outlane, OUTLANE_Y, 2);
        output(outlane);
    }
    outlane_destroy(outlane);
    return opened;
}

static void apply_edits(uint8_t *bytes, size_t length, const uint8_t *edits, size_t size)
{
    for (size_t at = 0; at + 3 < size;) {
        size_t offset = (size_t)bytes_get(edits + at, 2) % length;
        size_t count = 1 + edits[at + 2] % 4U;
        for (at += 3; count > 0 && at < size && offset < length; count--) {
            bytes[offset++] = edits[at++];
        }
    }
}

static struct {
    Outlane *outlane;
    uint8_t moments[MOMENTS][OUTLANE_STATE_SIZE];
} engines[MAX_ENGINES];

/* Attract mode, the demo, a game as it goes, and the pause menu. */
static void record_moments(int index)
{
    Outlane *outlane = engines[index].outlane = small_engine(NULL, 0);
    insist(outlane_open(outlane, embedded_tables[index]), "a shipped table opens");
    Random random = random_seeded(1);
    for (int moment = 0; moment < MOMENTS; moment++) {
        if (moment < 2) {
            press(outlane, 0, moment == 0 ? 10 : 2400);
            outlane_save(outlane, engines[index].moments[moment]);
            press(outlane, moment == 0 ? 0 : OUTLANE_START, 1);
            continue;
        }
        press(outlane, 0, 1);
        press(outlane, moment == 2 ? OUTLANE_START : 0, 1);
        mash(outlane, &random, 30);
        press(outlane, moment == MOMENTS - 1 ? OUTLANE_SELECT : 0, 1);
        outlane_save(outlane, engines[index].moments[moment]);
    }
}

int fuzz_state(const uint8_t *data, size_t size)
{
    static uint8_t state[OUTLANE_STATE_SIZE];
    if (size == 0) {
        return false;
    }
    int index = data[0] / MOMENTS % mini(embedded_tables_count, MAX_ENGINES);
    if (!engines[index].outlane) {
        record_moments(index);
    }
    Outlane *outlane = engines[index].outlane;
    memcpy(state, engines[index].moments[data[0] % MOMENTS], sizeof state);
    size_t length = (size_t)bytes_get(state + SNAPSHOT_LENGTH_AT, 8);
    apply_edits(state + SNAPSHOT_CHUNKS_AT, length - SNAPSHOT_CHUNKS_AT, data + 1, size - 1);
    snapshot_seal(state);
    uint64_t before = outlane_state_hash(outlane);
    if (!outlane_load(outlane, state, sizeof state, OUTLANE_LOAD_ROLLBACK)) {
        insist(outlane_next_notice(outlane), "a refusal says why");
        insist(outlane_state_hash(outlane) == before, "a refusal changes nothing");
        return false;
    }
    /* Local options would hide the edited ones, which stand under netplay. */
    outlane_set_netplay(outlane, size % 2);
    Random random = random_seeded((uint32_t)size);
    output(outlane);
    mash(outlane, &random, 4);
    output(outlane);
    return true;
}

void fuzz_finish(void)
{
    for (int i = 0; i < MAX_ENGINES; i++) {
        outlane_destroy(engines[i].outlane);
        engines[i].outlane = NULL;
    }
}

static void write_real_image(const Table *table, uint8_t *image)
{
    static ScoreStore store;
    store = (ScoreStore){0};
    ScoreList list = {0};
    for (int i = 1; i <= MAX_SCORES; i++) {
        scores_enter(&list,
                     (Score){.points = (int64_t)1000 * i, .game = (uint32_t)i, .initials = "ABC"});
        score_store_add(&store, table->id_hash + (uint64_t)(MAX_SCORES - i), &list);
    }
    score_store_write(&store, image);
}

int fuzz_scores(const uint8_t *data, size_t size)
{
    static uint8_t image[OUTLANE_SCORES_SIZE];
    const size_t edited = 1024;
    if (!engines[0].outlane) {
        record_moments(0);
    }
    Outlane *outlane = engines[0].outlane;
    write_real_image(engine_table(outlane), image);
    apply_edits(image, edited, data, size);
    for (size_t at = SCORE_SLOT_SIZE; at < edited; at += SCORE_SLOT_SIZE) {
        score_slot_seal(image + at);
    }
    if (size % 2) {
        memcpy(image + sizeof image / 2, image, edited);
    }
    outlane->store = (ScoreStore){0};
    OutlaneScores result = outlane_read_scores(outlane, image, size % 7 == 6 ? size : sizeof image);
    outlane_reset(outlane);
    for (int page = 0; page < 4; page++) {
        press(outlane, 0, 200);
        output(outlane);
    }
    reload(outlane);
    outlane_write_scores(outlane, image);
    insist(outlane_read_scores(outlane, image, sizeof image) == OUTLANE_SCORES_READ,
           "what is written is read");
    return result == OUTLANE_SCORES_READ;
}
