/* The order of the tables, and which are in memory. */
#include <assert.h>
#include <string.h>

#include "base/hash.h"
#include "engine/engine.h"
#include "engine/listings.h"
#include "engine/table_file.h"
#include "engine/table_key.h"

void catalogue_init(Catalogue *catalogue, const OutlaneFile *built_in, int count)
{
    assert(count <= MAX_BUILT_IN);
    catalogue->built_in = built_in;
    catalogue->built_in_count = count;
    catalogue->content = catalogue->held = catalogue->failed = NONE;
}

static void free_tables(Catalogue *catalogue)
{
    table_free(catalogue->content_table);
    table_free(catalogue->held_table);
    catalogue->content_table = catalogue->held_table = NULL;
    catalogue->content = catalogue->held = catalogue->failed = NONE;
}

void catalogue_free(Catalogue *catalogue)
{
    free_tables(catalogue);
    listings_free(catalogue->listings);
    catalogue->listings = NULL;
}

int catalogue_library_start(const Catalogue *catalogue)
{
    return maxi(catalogue->built_in_count, catalogue->content + 1);
}

int catalogue_count(const Catalogue *catalogue)
{
    return catalogue_library_start(catalogue) + catalogue->library.files.count;
}

bool catalogue_in_library(const Catalogue *catalogue, int index)
{
    return index >= catalogue_library_start(catalogue) && index < catalogue_count(catalogue);
}

const char *catalogue_file_name(const Catalogue *catalogue, int index)
{
    if (catalogue_in_library(catalogue, index)) {
        return catalogue->library.files.items[index - catalogue_library_start(catalogue)];
    }
    return index == catalogue->content ? catalogue->content_name : catalogue->built_in[index].name;
}

uint64_t catalogue_file_hash(const Catalogue *catalogue, int index)
{
    if (!catalogue_in_library(catalogue, index)) {
        return 0;
    }
    const char *name = catalogue_file_name(catalogue, index);
    return hash_bytes(name, strlen(name), 0) | 1;
}

int catalogue_find_file(const Catalogue *catalogue, uint64_t file_hash)
{
    if (file_hash != 0 && file_hash == catalogue_file_hash(catalogue, catalogue->held)) {
        return catalogue->held;
    }
    int count = file_hash != 0 ? catalogue_count(catalogue) : 0;
    for (int index = catalogue_library_start(catalogue); index < count; index++) {
        if (catalogue_file_hash(catalogue, index) == file_hash) {
            return index;
        }
    }
    return NONE;
}

const Table *catalogue_loaded(const Catalogue *catalogue, int index)
{
    if (index == NONE) {
        return NULL;
    }
    return index == catalogue->content ? catalogue->content_table
           : index == catalogue->held  ? catalogue->held_table
                                       : NULL;
}

void catalogue_hold(Outlane *outlane, int index, Table *table)
{
    Catalogue *catalogue = &outlane->catalogue;
    Caches *caches = &outlane->caches;
    /* The caches know a table by its address, which the next one may have too. */
    if (catalogue->held_table && caches->screen_table == catalogue->held_table) {
        caches_drop_screen(caches);
        outlane->shortage.no_picture = false;
    }
    if (catalogue->held_table && caches->mixer_table == catalogue->held_table) {
        caches_drop_mixer(caches);
        outlane->shortage.no_sound = false;
    }
    if (catalogue->held_table && outlane->sound.earlier_table == catalogue->held_table) {
        sound_forget(outlane);
    }
    table_free(catalogue->held_table);
    catalogue->held_table = table;
    catalogue->held = table ? index : NONE;
}

static size_t past_indentation(OutlaneFile file, size_t at)
{
    const char *text = file.bytes;
    bool starts_line = at == 0 || text[at - 1] == '\n';
    while (starts_line && at < file.size && text[at] == ' ') {
        at++;
    }
    return at;
}

/* The core's own tables are built in without their indentation. */
static bool same_but_for_indentation(OutlaneFile a, OutlaneFile b)
{
    size_t i = past_indentation(a, 0);
    size_t j = past_indentation(b, 0);
    while (i < a.size && j < b.size && ((const char *)a.bytes)[i] == ((const char *)b.bytes)[j]) {
        i = past_indentation(a, i + 1);
        j = past_indentation(b, j + 1);
    }
    return i == a.size && j == b.size;
}

/* The built-in table with the same text, or else the place after them. */
static int index_for(const Catalogue *catalogue, OutlaneFile file)
{
    int index = 0;
    while (index < catalogue->built_in_count &&
           !same_but_for_indentation(catalogue->built_in[index], file)) {
        index++;
    }
    return index;
}

bool catalogue_open(Catalogue *catalogue, OutlaneFile file)
{
    free_tables(catalogue);
    listings_forget_content(catalogue->listings, catalogue->built_in_count);
    text_copy(catalogue->content_name, sizeof catalogue->content_name,
              file.name ? file.name : NAMELESS_FILE);
    int index = index_for(catalogue, file);
    Table *table = table_file_read(catalogue, index, file, &catalogue->diagnostics);
    catalogue->content = table ? index : NONE;
    catalogue->content_table = table;
    catalogue->content_print = table ? table->fingerprint : hash_bytes(file.bytes, file.size, 0);
    catalogue->content_id =
        table && !table->anonymous ? hash_any_case(table->id, 0) : catalogue->content_print;
    return table;
}

/* A library's file is read afresh each time, since its author may have edited it. */
static const Table *take_up(Outlane *outlane, int index)
{
    Catalogue *catalogue = &outlane->catalogue;
    if (index == catalogue->content) {
        table_key_assign(outlane, index, catalogue->content_table);
    } else if (catalogue_in_library(catalogue, index) || !catalogue_loaded(catalogue, index)) {
        catalogue_hold(outlane, NONE, NULL);
        catalogue_hold(outlane, index, table_file_load(outlane, index, &catalogue->failure));
    }
    return catalogue_loaded(catalogue, index);
}

Opening engine_choose_table(Outlane *outlane, int index, ShellPhase without_table)
{
    Catalogue *catalogue = &outlane->catalogue;
    int chosen = maxi(maxi(outlane->current, catalogue->failed), 0);
    index = index == NONE && without_table == PHASE_ERROR ? catalogue->failed : index;
    outlane->current = catalogue->failed = NONE;
    listings_forget_library(catalogue->listings);
    if (index == NONE) {
        return (Opening){without_table, mini(chosen, engine_list_count(outlane) - 1)};
    }
    if (take_up(outlane, index)) {
        outlane->current = index;
        return (Opening){PHASE_ATTRACT, index};
    }
    if (!catalogue_in_library(catalogue, index)) {
        shortage_report(outlane, "that table");
        return (Opening){PHASE_LIST, index};
    }
    const OutlaneDiagnostic *first = &catalogue->failure.items[0];
    engine_notice(outlane, "%s:%d:%d: %s", catalogue_file_name(catalogue, index), first->line,
                  first->column, first->message);
    catalogue->failed = index;
    caches_drop_screen(&outlane->caches);
    return (Opening){PHASE_ERROR, index};
}

int engine_list_count(const Outlane *outlane)
{
    const Catalogue *catalogue = &outlane->catalogue;
    return outlane->netplay ? catalogue_library_start(catalogue) : catalogue_count(catalogue);
}

void engine_fit_list(Outlane *outlane)
{
    Catalogue *catalogue = &outlane->catalogue;
    ShellState *shell = &outlane->state->shell;
    if (catalogue->failed >= engine_list_count(outlane)) {
        catalogue->failed = NONE;
        shell_reset(shell, PHASE_LIST, 0);
    }
    if (shell->page == PAGE_LIST) {
        shell->choice = (uint16_t)maxi(mini(shell->choice, engine_list_count(outlane) - 1), 0);
    }
}

/* Where an index of the old library lies in the new one. */
static int moved_index(const Catalogue *catalogue, int index, uint64_t file_hash)
{
    return file_hash == 0 ? index : catalogue_find_file(catalogue, file_hash);
}

void outlane_set_library(Outlane *outlane, const OutlaneLibrary *library)
{
    Catalogue *catalogue = &outlane->catalogue;
    ShellState *shell = &outlane->state->shell;
    bool held_is_open = outlane->current != NONE && outlane->current == catalogue->held;
    int chosen = shell->page == PAGE_LIST ? shell->choice : NONE;
    const uint64_t files[] = {catalogue_file_hash(catalogue, chosen),
                              catalogue_file_hash(catalogue, catalogue->held),
                              catalogue_file_hash(catalogue, catalogue->failed)};
    catalogue->library = *library;
    listings_forget_library(catalogue->listings);
    chosen = moved_index(catalogue, chosen, files[0]);
    int held = moved_index(catalogue, catalogue->held, files[1]);
    catalogue->failed = moved_index(catalogue, catalogue->failed, files[2]);
    if (chosen != NONE) {
        shell->choice = (uint16_t)chosen;
    }
    if ((held_is_open && held == NONE) || (files[2] != 0 && catalogue->failed == NONE)) {
        outlane_settle_scores(outlane);
        outlane->current = NONE;
        state_reset(outlane->state, NULL, PHASE_LIST, 0);
        sound_forget(outlane);
    } else if (held_is_open) {
        outlane->current = held;
    }
    if (held == NONE) {
        catalogue_hold(outlane, NONE, NULL);
    }
    catalogue->held = held;
    engine_fit_list(outlane);
    preview_update(outlane);
}
