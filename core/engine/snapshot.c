/* Save states. */
#include "engine/snapshot.h"

#include <assert.h>

#include "base/bytes.h"
#include "base/hash.h"
#include "engine/engine.h"

static const uint8_t magic[4] = {'O', 'L', 'S', 'T'};

static uint64_t field(const uint8_t *state, int at) { return bytes_get(state + at, 8); }

static uint64_t checksum(const uint8_t *state)
{
    size_t length = (size_t)field(state, SNAPSHOT_LENGTH_AT);
    return hash_bytes(state + SNAPSHOT_LENGTH_AT, length - SNAPSHOT_LENGTH_AT,
                      bytes_get(state + SNAPSHOT_VERSION_AT, 4));
}

void snapshot_seal(uint8_t state[OUTLANE_STATE_SIZE])
{
    bytes_put(state + SNAPSHOT_CHECKSUM_AT, 8, checksum(state));
}

void outlane_save(const Outlane *outlane, uint8_t state[OUTLANE_STATE_SIZE])
{
    const Table *table = engine_table(outlane);
    const Catalogue *catalogue = &outlane->catalogue;
    Archive archive =
        archive_saving(state + SNAPSHOT_CHUNKS_AT, OUTLANE_STATE_SIZE - SNAPSHOT_CHUNKS_AT);
    state_sync(&archive, outlane->state, table, catalogue->count);
    assert(!archive.failed && "the limits on a table keep its state within the size");
    size_t length = SNAPSHOT_CHUNKS_AT + archive.at;
    memset(state + length, 0, OUTLANE_STATE_SIZE - length);
    memcpy(state + SNAPSHOT_MAGIC_AT, magic, sizeof magic);
    bytes_put(state + SNAPSHOT_VERSION_AT, 4, SNAPSHOT_VERSION);
    bytes_put(state + SNAPSHOT_LENGTH_AT, 8, length);
    bytes_put(state + SNAPSHOT_TABLE_AT, 8, table ? table->fingerprint : 0);
    bytes_put(state + SNAPSHOT_ID_AT, 8, table ? table->id_hash : 0);
    bytes_put(state + SNAPSHOT_ORIGIN_AT, 8,
              table && outlane->current == catalogue->content ? 0 : catalogue->content_print);
    snapshot_seal(state);
}

uint64_t outlane_state_hash(const Outlane *outlane)
{
    uint8_t state[OUTLANE_STATE_SIZE];
    outlane_save(outlane, state);
    return field(state, SNAPSHOT_CHECKSUM_AT);
}

#define DAMAGED "it is damaged"

/* These three return why the state is refused, or NULL. */
static const char *check_header(const uint8_t *state, size_t size)
{
    if (!state || size < SNAPSHOT_CHUNKS_AT ||
        memcmp(state + SNAPSHOT_MAGIC_AT, magic, sizeof magic) != 0) {
        return "it is not an Outlane state";
    }
    if (bytes_get(state + SNAPSHOT_VERSION_AT, 4) > SNAPSHOT_VERSION) {
        return "it is from a newer Outlane";
    }
    uint64_t length = field(state, SNAPSHOT_LENGTH_AT);
    bool sound = size >= OUTLANE_STATE_SIZE && length >= SNAPSHOT_CHUNKS_AT &&
                 length <= OUTLANE_STATE_SIZE &&
                 field(state, SNAPSHOT_CHECKSUM_AT) == checksum(state) &&
                 bytes_all(state + length, OUTLANE_STATE_SIZE - (size_t)length, 0);
    return sound ? NULL : DAMAGED;
}

/* With content, another table's state counts only if that content led to it through the list. */
static const char *find_table(Outlane *outlane, const uint8_t *state, int *index)
{
    Catalogue *catalogue = &outlane->catalogue;
    uint64_t print = field(state, SNAPSHOT_TABLE_AT);
    bool any_table = catalogue->content_print == 0 ||
                     catalogue->content_print == field(state, SNAPSHOT_ORIGIN_AT);
    const char *refusal = "it is from another table";
    *index = NONE;
    if (print == 0) {
        return any_table ? NULL : refusal;
    }
    for (int i = 0; i < catalogue->count; i++) {
        /* The open table first, so that the others need not be loaded. */
        *index = (maxi(outlane->current, 0) + i) % catalogue->count;
        const Table *table =
            any_table || *index == catalogue->content ? catalogue_table(catalogue, *index) : NULL;
        if (table && table->fingerprint == print) {
            return NULL;
        }
        if (table && table->id_hash == field(state, SNAPSHOT_ID_AT)) {
            refusal = "the table has been edited since";
        }
    }
    return refusal;
}

static const char *read_chunks(Outlane *outlane, const uint8_t *state, int index)
{
    const Table *table = catalogue_table(&outlane->catalogue, index);
    State *loaded = outlane->spare;
    loaded->frame = 0;
    loaded->options = outlane_default_options().play;
    input_reset(&loaded->machine.input);
    state_reset(loaded, table, table ? PHASE_ATTRACT : PHASE_LIST, 0);
    Archive archive = archive_loading(
        state + SNAPSHOT_CHUNKS_AT, (size_t)field(state, SNAPSHOT_LENGTH_AT) - SNAPSHOT_CHUNKS_AT);
    state_sync(&archive, loaded, table, outlane->catalogue.count);
    if (!archive.failed && shell_phase(&loaded->shell) == PHASE_ERROR &&
        outlane->catalogue.diagnostics.errors == 0) {
        return "it is from another table";
    }
    return archive.failed ? DAMAGED : NULL;
}

static bool is_rollback(const Outlane *outlane, int index, OutlaneLoad kind)
{
    const State *now = outlane->state;
    const State *loaded = outlane->spare;
    if (kind != OUTLANE_LOAD_UNKNOWN) {
        return kind == OUTLANE_LOAD_ROLLBACK;
    }
    return outlane->stepped && index == outlane->current && loaded->game_id == now->game_id &&
           now->frame - loaded->frame <= ROLLBACK_FRAMES;
}

bool outlane_load(Outlane *outlane, const void *state, size_t size, OutlaneLoad kind)
{
    int index = NONE;
    const char *refusal = check_header(state, size);
    refusal = refusal ? refusal : find_table(outlane, state, &index);
    refusal = refusal ? refusal : read_chunks(outlane, state, index);
    if (refusal) {
        engine_notice(outlane, "The state was not loaded: %s", refusal);
        return false;
    }
    bool ordinary = !is_rollback(outlane, index, kind) && !outlane->netplay;
    if (ordinary) {
        outlane_settle_scores(outlane);
    }
    *outlane->state = *outlane->spare;
    outlane->current = index;
    outlane->events.count = 0;
    if (ordinary) {
        score_commit_store_all(outlane);
        score_commit_merge_stored(outlane);
        engine_apply_options(outlane);
    }
    return true;
}
