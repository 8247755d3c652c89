/* Save states. */
#include "engine/snapshot.h"

#include <assert.h>

#include "base/bytes.h"
#include "base/hash.h"
#include "engine/engine.h"
#include "engine/saved_names.h"
#include "engine/table_file.h"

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

/* Where the table, or the list's choice, is among this device's files. Netplay's peers have
   different files and must save the same bytes, so there a state has no such chunk. */
typedef struct Whereabouts {
    uint64_t file; /* from catalogue_file_hash */
    uint64_t twin; /* the table's id_hash, if that is not the hash of its id */
} Whereabouts;

static void sync_whereabouts(Archive *archive, Whereabouts *whereabouts)
{
    archive_begin(archive, "FILE");
    archive_u64(archive, &whereabouts->file);
    archive_u64(archive, &whereabouts->twin);
    archive_end(archive);
}

static uint64_t id_of(const Table *table) { return table ? hash_any_case(table->id, 0) : 0; }

static Whereabouts whereabouts_of(const Outlane *outlane)
{
    const Table *table = engine_table(outlane);
    const ShellState *shell = &outlane->state->shell;
    int index = table                      ? outlane->current
                : shell->page == PAGE_LIST ? shell->choice
                                           : outlane->catalogue.failed;
    return (Whereabouts){catalogue_file_hash(&outlane->catalogue, index),
                         table && table->id_hash != id_of(table) ? table->id_hash : 0};
}

void outlane_save(const Outlane *outlane, uint8_t state[OUTLANE_STATE_SIZE])
{
    const Table *table = engine_table(outlane);
    const Catalogue *catalogue = &outlane->catalogue;
    Archive archive =
        archive_saving(state + SNAPSHOT_CHUNKS_AT, OUTLANE_STATE_SIZE - SNAPSHOT_CHUNKS_AT);
    state_sync(&archive, outlane->state, table, engine_list_count(outlane));
    Whereabouts whereabouts = whereabouts_of(outlane);
    if (outlane->netplay) {
        int rate = outlane->frame_rate;
        sync_session_rate(&archive, &rate);
    } else if (whereabouts.file != 0 || whereabouts.twin != 0) {
        sync_whereabouts(&archive, &whereabouts);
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
    bytes_put(state + SNAPSHOT_ID_AT, 8, id_of(table));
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
#define NO_MEMORY "there is not enough memory"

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
    Whereabouts whereabouts;
    int index; /* of the table that suits it best; NONE for the list and error screens */
    const Table *table;
    Table *own; /* the same table, if it was loaded for this state */
    Fit fit;
    bool short_of_memory;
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
    if (!table || id_of(table) != field(loading->state, SNAPSHOT_ID_AT)) {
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

/* A twin's game is not carried over to another table that merely shares its id. */
static bool is_another_twin(const Loading *loading, const Table *table)
{
    Whereabouts saved = loading->whereabouts;
    uint64_t key = saved.twin != 0 ? saved.twin : id_of(table);
    return (saved.twin != 0 || saved.file != 0) && table->id_hash != key;
}

/* Only the heading is read of a table that has another id. */
static Table *load_if_same_id(Outlane *outlane, Loading *loading, int index)
{
    Heading heading;
    loading->short_of_memory |= !table_file_heading(&outlane->catalogue, index, &heading);
    if (loading->short_of_memory ||
        hash_any_case(heading_id(&heading), 0) != field(loading->state, SNAPSHOT_ID_AT)) {
        return NULL;
    }
    OutlaneDiagnostics unread;
    Table *table = table_file_load(outlane, index, &unread);
    loading->short_of_memory |= !table && text_same(unread.items[0].message, NO_MEMORY);
    return table;
}

static void try_table(Outlane *outlane, Loading *loading, int index)
{
    if (index == NONE || loading->fit == FIT_EXACT || loading->short_of_memory) {
        return;
    }
    const Table *loaded = catalogue_loaded(&outlane->catalogue, index);
    Table *own = loaded ? NULL : load_if_same_id(outlane, loading, index);
    const Table *table = loaded ? loaded : own;
    Fit fit = fit_of(loading, table);
    if (fit > loading->fit && (fit == FIT_EXACT || !is_another_twin(loading, table))) {
        table_free(loading->own);
        loading->own = own;
        loading->table = table;
        loading->fit = fit;
        loading->index = index;
    } else {
        table_free(own);
    }
}

static void try_tables(Outlane *outlane, Loading *loading, int first, int end)
{
    /* The open table first, so that a rollback loads nothing. */
    if (outlane->current >= first && outlane->current < end) {
        try_table(outlane, loading, outlane->current);
    }
    for (int index = first; index < end; index++) {
        try_table(outlane, loading, index);
    }
}

/* The file that the state names comes first. The whole library is searched only as a last resort,
   for a file that has been renamed, or for the table of netplay's host. */
static void try_catalogue(Outlane *outlane, Loading *loading)
{
    const Catalogue *catalogue = &outlane->catalogue;
    int library = catalogue_library_start(catalogue);
    Fit enough = outlane->netplay ? FIT_EXACT : FIT_EDITED;
    try_table(outlane, loading,
              outlane->netplay ? outlane->current
                               : catalogue_find_file(catalogue, loading->whereabouts.file));
    if (loading->fit < enough) {
        try_tables(outlane, loading, 0, library);
    }
    if (loading->fit < enough) {
        try_tables(outlane, loading, library, catalogue_count(catalogue));
    }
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
    if (any_table) {
        try_catalogue(outlane, loading);
    } else {
        try_table(outlane, loading, catalogue->content);
    }
    if (loading->short_of_memory) {
        return NO_MEMORY;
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
    loading->whereabouts = (Whereabouts){0};
    loading->table = NULL;
    loading->short_of_memory = false;
    loading->archive = archive_loading(
        state + SNAPSHOT_CHUNKS_AT, (size_t)field(state, SNAPSHOT_LENGTH_AT) - SNAPSHOT_CHUNKS_AT);
    sync_whereabouts(&loading->archive, &loading->whereabouts);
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
    const Table *table = loading->table;
    Archive *archive = &loading->archive;
    State *loaded = outlane->spare;
    loaded->frame = 0;
    loaded->options = outlane_default_options().play;
    input_reset(&loaded->machine.input);
    state_reset(loaded, table, table ? PHASE_ATTRACT : PHASE_LIST, 0);
    if (has_same_layout(loading, table)) {
        state_sync(archive, loaded, table, engine_list_count(outlane));
    } else {
        if (!is_release_1(loading->state)) {
            saved_names_read(archive, &loading->saved);
        } else if (loading->fit == FIT_EXACT) {
            names_as_in_release_1(&loading->saved.names, table);
        }
        state_carry_over(archive, loaded, table, engine_list_count(outlane), &loading->saved.names);
    }
    loading->frame_rate = outlane->frame_rate;
    if (outlane->netplay) {
        sync_session_rate(archive, &loading->frame_rate);
    }
    if (!archive->failed && shell_phase(&loaded->shell) == PHASE_ERROR &&
        outlane->catalogue.diagnostics.errors == 0 && loading->whereabouts.file == 0) {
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

/* Puts the list's choice, or the error screen, on the file that the state names. If that is no
   longer there or no longer has an error, the list is shown. */
static void return_to_file(Outlane *outlane, uint64_t file)
{
    Catalogue *catalogue = &outlane->catalogue;
    ShellState *shell = &outlane->state->shell;
    bool unmoved = file != 0 && file == catalogue_file_hash(catalogue, shell->choice);
    int index = outlane->netplay ? NONE
                : unmoved        ? shell->choice
                                 : catalogue_find_file(catalogue, file);
    int failed = shell->page == PAGE_ERROR ? index : NONE;
    if (failed != NONE && failed != catalogue->failed) {
        Table *mended = table_file_load(outlane, failed, &catalogue->failure);
        failed = mended ? NONE : failed;
        table_free(mended);
    }
    if (failed != catalogue->failed) {
        caches_drop_screen(&outlane->caches);
    }
    catalogue->failed = failed;
    if (shell->page == PAGE_ERROR && file != 0 && failed == NONE) {
        shell_reset(shell, PHASE_LIST, index);
    } else if (shell->page == PAGE_LIST && index != NONE) {
        shell->choice = (uint16_t)index;
    }
}

static void take_state(Outlane *outlane, const Loading *loading)
{
    *outlane->state = *outlane->spare;
    if (loading->own) {
        catalogue_hold(outlane, loading->index, loading->own);
    }
    outlane->current = loading->index;
    outlane->events.count = 0;
    return_to_file(outlane, loading->whereabouts.file);
    /* The list of best scores belongs to the table that it was saved on. */
    const Table *table = loading->table;
    if (table && loading->fit != FIT_EXACT && loading->whereabouts.twin == 0 &&
        table->id_hash != id_of(table)) {
        outlane->state->scores = (ScoreList){0};
    }
}

bool outlane_load(Outlane *outlane, const void *state, size_t size, OutlaneLoad kind)
{
    Loading loading;
    loading.own = NULL;
    const char *refusal = check_header(state, size);
    refusal = refusal ? refusal : read_state(outlane, &loading, state, kind);
    if (refusal) {
        table_free(loading.own);
        engine_notice(outlane, "The state was not loaded: %s", refusal);
        return false;
    }
    bool ordinary = !is_rollback(outlane, &loading, kind) && !outlane->netplay;
    if (ordinary) {
        outlane_settle_scores(outlane);
    }
    take_state(outlane, &loading);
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
