/* Save states. */
#include "engine/snapshot.h"

#include <assert.h>

#include "base/bytes.h"
#include "base/hash.h"
#include "engine/engine.h"
#include "engine/saved_names.h"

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

/* Netplay's peers count the same frames, so their frames must be equally long. A state has this
   chunk only under netplay; without it, the rate is left as it is. */
static void sync_session_rate(Archive *archive, int *rate)
{
    uint16_t saved = (uint16_t)*rate;
    archive_begin(archive, "RATE");
    archive_u16(archive, &saved, OUTLANE_FASTEST_FRAME_RATE);
    archive_end(archive);
    archive_require(archive, frame_rate_is_valid(saved));
    *rate = saved;
}

void outlane_save(const Outlane *outlane, uint8_t state[OUTLANE_STATE_SIZE])
{
    const Table *table = engine_table(outlane);
    const Catalogue *catalogue = &outlane->catalogue;
    Archive archive =
        archive_saving(state + SNAPSHOT_CHUNKS_AT, OUTLANE_STATE_SIZE - SNAPSHOT_CHUNKS_AT);
    state_sync(&archive, outlane->state, table, catalogue->count);
    if (outlane->netplay) {
        int rate = outlane->frame_rate;
        sync_session_rate(&archive, &rate);
    }
    if (table) {
        saved_names_write(&archive, table->names, &outlane->state->machine);
    }
    assert(!archive.failed && "the limits on a table keep its state within the size");
    size_t length = SNAPSHOT_CHUNKS_AT + archive.at;
    memset(state + length, 0, OUTLANE_STATE_SIZE - length);
    memcpy(state + SNAPSHOT_MAGIC_AT, magic, sizeof magic);
    bytes_put(state + SNAPSHOT_VERSION_AT, 4, SNAPSHOT_VERSION);
    bytes_put(state + SNAPSHOT_LENGTH_AT, 8, length);
    bytes_put(state + SNAPSHOT_TABLE_AT, 8, table ? table->fingerprint : 0);
    bytes_put(state + SNAPSHOT_ID_AT, 8, table ? table->id_hash : 0);
    bytes_put(state + SNAPSHOT_ORIGIN_AT, 8,
              table && outlane->current == catalogue->content ? 0 : catalogue->content_id);
    snapshot_seal(state);
}

uint64_t outlane_state_hash(const Outlane *outlane)
{
    uint8_t state[OUTLANE_STATE_SIZE];
    outlane_save(outlane, state);
    return field(state, SNAPSHOT_CHECKSUM_AT);
}

#define DAMAGED "it is damaged"
#define ANOTHER_TABLE "it is from another table"

/* How well a table suits a state. Each is better than the one before. */
typedef enum Fit {
    FIT_NONE,
    FIT_UNREADABLE, /* another version, and the state is release 1's, with no names to go by */
    FIT_EDITED,     /* it has the same id, and plays differently */
    FIT_SAME_PLAY,
    FIT_EXACT,
} Fit;

/* A state that is being loaded. */
typedef struct Loading {
    const uint8_t *state;
    Archive archive;
    bool has_names;   /* false for release 1's states, except those of the tables that it shipped */
    SavedNames saved; /* only the hashes, until the rest is needed */
    int index;        /* of the table that suits it best; NONE for the list and error screens */
    Fit fit;
    int frame_rate; /* to go on at */
} Loading;

/* Each function below that returns text gives the reason for refusing the state, or NULL. */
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

static bool is_release_1(const uint8_t *state)
{
    return bytes_get(state + SNAPSHOT_VERSION_AT, 4) < 2;
}

/* With content, another table's state counts only if that content led to it through the list.
   Release 1 noted the content's fingerprint there, not its id. */
static bool came_from_content(const Catalogue *catalogue, const uint8_t *state)
{
    uint64_t origin = field(state, SNAPSHOT_ORIGIN_AT);
    uint64_t id_hash = 0;
    if (!is_release_1(state)) {
        return origin == catalogue->content_id;
    }
    return origin == catalogue->content_print ||
           (released_names_find(origin, &id_hash, NULL) && id_hash == catalogue->content_id);
}

/* The fingerprint ignores letter case, which can matter in a path. The play hash does not. */
static Fit fit_of(const Loading *loading, const Table *table)
{
    if (!table || table->id_hash != field(loading->state, SNAPSHOT_ID_AT)) {
        return FIT_NONE;
    }
    bool same_text = table->fingerprint == field(loading->state, SNAPSHOT_TABLE_AT);
    if (!loading->has_names) {
        return same_text ? FIT_EXACT : FIT_UNREADABLE;
    }
    if (loading->saved.names.play_hash == table->names->play_hash) {
        return same_text ? FIT_EXACT : FIT_SAME_PLAY;
    }
    return table->anonymous ? FIT_NONE : FIT_EDITED;
}

static const char *find_table(Outlane *outlane, Loading *loading)
{
    Catalogue *catalogue = &outlane->catalogue;
    bool any_table = catalogue->content_print == 0 || came_from_content(catalogue, loading->state);
    loading->index = NONE;
    if (field(loading->state, SNAPSHOT_TABLE_AT) == 0) {
        loading->fit = FIT_EXACT;
        return any_table ? NULL : ANOTHER_TABLE;
    }
    loading->fit = FIT_NONE;
    for (int i = 0; i < catalogue->count && loading->fit != FIT_EXACT; i++) {
        /* The open table first, so that the others need not be loaded. */
        int index = (maxi(outlane->current, 0) + i) % catalogue->count;
        bool allowed = any_table || index == catalogue->content;
        const Table *table = allowed ? catalogue_table(catalogue, index) : NULL;
        if (allowed && !table) {
            return "there is not enough memory";
        }
        Fit fit = fit_of(loading, table);
        if (fit > loading->fit) {
            loading->fit = fit;
            loading->index = index;
        }
    }
    return loading->fit == FIT_NONE ? ANOTHER_TABLE
           : loading->fit == FIT_UNREADABLE
               ? "it is from Outlane 1.0, and the table has been edited since"
               : NULL;
}

static void begin_loading(Loading *loading, const uint8_t *state)
{
    uint64_t id_hash = 0;
    loading->state = state;
    loading->saved.names = (StateNames){0};
    loading->archive = archive_loading(
        state + SNAPSHOT_CHUNKS_AT, (size_t)field(state, SNAPSHOT_LENGTH_AT) - SNAPSHOT_CHUNKS_AT);
    loading->has_names =
        !is_release_1(state) ||
        released_names_find(field(state, SNAPSHOT_TABLE_AT), &id_hash, &loading->saved);
    if (!is_release_1(state)) {
        saved_names_read_hashes(&loading->archive, &loading->saved.names);
    }
}

/* Whether every index in the state means what it would if this engine had saved it. */
static bool has_same_layout(const Loading *loading, const Table *table)
{
    const StateNames *saved = &loading->saved.names;
    return !table || (!is_release_1(loading->state) && loading->fit == FIT_EXACT &&
                      saved->layout == table->names->layout &&
                      saved->sound_layout == table->names->sound_layout);
}

static const char *read_chunks(Outlane *outlane, Loading *loading)
{
    const Table *table = catalogue_table(&outlane->catalogue, loading->index);
    Archive *archive = &loading->archive;
    State *loaded = outlane->spare;
    loaded->frame = 0;
    loaded->options = outlane_default_options().play;
    input_reset(&loaded->machine.input);
    state_reset(loaded, table, table ? PHASE_ATTRACT : PHASE_LIST, 0);
    if (has_same_layout(loading, table)) {
        state_sync(archive, loaded, table, outlane->catalogue.count);
    } else {
        if (!is_release_1(loading->state)) {
            saved_names_read(archive, &loading->saved);
        } else if (loading->fit == FIT_EXACT) {
            names_as_in_release_1(&loading->saved.names, table);
        }
        state_carry_over(archive, loaded, table, outlane->catalogue.count, &loading->saved.names);
    }
    loading->frame_rate = outlane->frame_rate;
    if (outlane->netplay) {
        sync_session_rate(archive, &loading->frame_rate);
    }
    if (!archive->failed && shell_phase(&loaded->shell) == PHASE_ERROR &&
        outlane->catalogue.diagnostics.errors == 0) {
        return ANOTHER_TABLE;
    }
    return archive->failed ? DAMAGED : NULL;
}

static const char *read_state(Outlane *outlane, Loading *loading, const uint8_t *state,
                              OutlaneLoad kind)
{
    begin_loading(loading, state);
    const char *refusal = find_table(outlane, loading);
    if (!refusal && loading->fit != FIT_EXACT &&
        (kind == OUTLANE_LOAD_ROLLBACK || outlane->netplay)) {
        return "the table has been edited since, and run-ahead and netplay need the very same one";
    }
    return refusal ? refusal : read_chunks(outlane, loading);
}

static bool is_rollback(const Outlane *outlane, const Loading *loading, OutlaneLoad kind)
{
    const State *now = outlane->state;
    const State *loaded = outlane->spare;
    if (kind != OUTLANE_LOAD_UNKNOWN) {
        return kind == OUTLANE_LOAD_ROLLBACK;
    }
    return outlane->stepped && loading->fit == FIT_EXACT && loading->index == outlane->current &&
           loaded->game_id == now->game_id && now->frame - loaded->frame <= ROLLBACK_FRAMES;
}

static void join_session_rate(Outlane *outlane, int rate)
{
    if (rate != outlane->frame_rate) {
        engine_notice(outlane,
                      "Netplay needs one frame rate: this session runs at the host's %d, not %d",
                      rate, outlane->frame_rate);
        outlane->frame_rate = rate;
    }
}

bool outlane_load(Outlane *outlane, const void *state, size_t size, OutlaneLoad kind)
{
    Loading loading;
    const char *refusal = check_header(state, size);
    refusal = refusal ? refusal : read_state(outlane, &loading, state, kind);
    if (refusal) {
        engine_notice(outlane, "The state was not loaded: %s", refusal);
        return false;
    }
    bool ordinary = !is_rollback(outlane, &loading, kind) && !outlane->netplay;
    if (ordinary) {
        outlane_settle_scores(outlane);
    }
    *outlane->state = *outlane->spare;
    outlane->current = loading.index;
    outlane->events.count = 0;
    join_session_rate(outlane, loading.frame_rate);
    if (ordinary) {
        score_commit_store_all(outlane);
        score_commit_merge_stored(outlane);
        engine_apply_options(outlane);
    }
    preview_update(outlane);
    sound_forget(outlane);
    if (loading.fit == FIT_EDITED && outlane->state->shell.in_game) {
        engine_notice(outlane,
                      "The table has been edited since this game was saved. The game goes on");
    }
    return true;
}
