/* Fills the list's page. Built-in tables and the content are baked whole, as the list first opens.
 *
 * The library's rows are filled in over many frames, each of which does a fixed amount of work:
 * first the start of every file on the page, for its name; then the whole of the chosen file, for a
 * sketch; then the other rows' sketches, nearest first.
 */
#include "engine/listings.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "engine/engine.h"
#include "engine/progress_commit.h"
#include "engine/table_file.h"
#include "engine/table_key.h"
#include "table/theme.h"
#include "video/bake/sketch.h"
#include "video/menus/list.h"
#include "video/menus/preview.h"

/* For each frame: ARMv7 instructions, of the 10 million that a handheld has, and reading that takes
   a slow card about 5 ms. */
#define FRAME_ALLOWANCE 1500000
#define GLANCES_IN_A_FRAME 2
#define GLANCE_BYTES 2048
#define SLICE_BYTES ((size_t)48 << 10)

/* A table that has been loaded whole. */
typedef struct Baked {
    Heading heading;
    uint64_t key;
    Surface preview, backglass;
} Baked;

typedef enum RowStage { ROW_UNREAD, ROW_GLANCED, ROW_DONE } RowStage;

struct Listings {
    PreviewSizes sizes;
    Baked
        baked[MAX_BUILT_IN + 1]; /* by index; the last built-in table is followed by the content */
    ListPage page;
    bool has_page;
    RowStage stages[LIST_PAGE_ROWS];
    uint64_t keys[LIST_PAGE_ROWS];
    Surface sketches[LIST_PAGE_ROWS];
    FileSkim skim; /* the row that is being sketched, if its `skimmed` is not NULL */
    Sketch *sketch;
    uint32_t worked_tick;
    int chosen; /* in the last picture */
};

static void free_baked(Baked *baked)
{
    surface_free(&baked->preview);
    surface_free(&baked->backglass);
}

static void end_job(Listings *listings)
{
    sketch_free(listings->sketch);
    skimmed_free(listings->skim.skimmed);
    listings->sketch = NULL;
    listings->skim = (FileSkim){0};
}

static void drop_page(Listings *listings)
{
    end_job(listings);
    for (int row = 0; row < LIST_PAGE_ROWS; row++) {
        surface_free(&listings->sketches[row]);
    }
    listings->has_page = false;
}

void listings_forget_library(Listings *listings)
{
    if (listings) {
        drop_page(listings);
    }
}

void listings_forget_content(Listings *listings, int built_in_count)
{
    if (listings) {
        drop_page(listings);
        free_baked(&listings->baked[built_in_count]);
    }
}

void listings_free(Listings *listings)
{
    listings_forget_library(listings);
    for (int index = 0; listings && index < COUNT_OF(listings->baked); index++) {
        free_baked(&listings->baked[index]);
    }
    memory_free(listings);
}

/* A score from release 1 wins its medal without the table being opened. */
static void note_medal(Outlane *outlane, const Table *table)
{
    int64_t best = score_store_get(&outlane->store, table->id_hash).entries[0].points;
    if (medal_for_score(table_lasting(table), best) != MEDAL_NONE) {
        ledger_note_table(&outlane->progress.store, table, best);
    }
}

static bool bake(Outlane *outlane, int index, const OutlaneViewOptions *options)
{
    Catalogue *catalogue = &outlane->catalogue;
    Listings *listings = catalogue->listings;
    Baked *baked = &listings->baked[index];
    const Table *table = catalogue_loaded(catalogue, index);
    Table *own = table ? NULL : table_file_load(outlane, index, &catalogue->failure);
    table = table ? table : own;
    memory_begin_job();
    if (table) {
        note_medal(outlane, table);
        *baked = (Baked){heading_of(table), table->id_hash,
                         preview_create(table, options, listings->sizes.preview),
                         preview_backglass(table, listings->sizes.backglass)};
    }
    table_free(own);
    if (!memory_end_job() || !baked->backglass.pixels) {
        free_baked(baked);
    }
    return baked->preview.pixels;
}

/* Until a file has been read, its row shows the file's own name. */
static void begin_row(Listings *listings, const Catalogue *catalogue, int row)
{
    int index = listings->page.first + row;
    Listing *listing = &listings->page.rows[row];
    listings->stages[row] = ROW_DONE;
    if (catalogue_in_library(catalogue, index)) {
        const char *name = catalogue_file_name(catalogue, index);
        text_copy(listing->file, sizeof listing->file, name);
        listing->state = LISTING_UNREAD;
        listings->stages[row] = ROW_UNREAD;
    } else if (index < listings->page.count) {
        const Baked *baked = &listings->baked[index];
        listing->heading = baked->heading;
        listing->preview = baked->preview;
        listing->backglass = baked->backglass;
        listings->keys[row] = baked->key;
    }
}

static void turn_to_page(Listings *listings, const Catalogue *catalogue, int first, int count)
{
    drop_page(listings);
    listings->has_page = true;
    memset(&listings->page, 0, sizeof listings->page);
    listings->page.first = first;
    listings->page.count = count;
    for (int row = 0; row < mini(LIST_PAGE_ROWS, count - first); row++) {
        begin_row(listings, catalogue, row);
    }
}

static void take_heading(Outlane *outlane, const FileSkim *skim)
{
    Listings *listings = outlane->catalogue.listings;
    int row = skim->index - listings->page.first;
    Listing *listing = &listings->page.rows[row];
    SkimPhase phase = skimmed_phase(skim->skimmed);
    listing->heading = *skimmed_heading(skim->skimmed);
    if (phase == SKIM_BROKEN) {
        listing->state = LISTING_BROKEN;
    } else if (phase != SKIM_READING || *listing->heading.name) {
        listing->state = LISTING_READ;
        listings->keys[row] = table_key(outlane, skim->index, &listing->heading);
    }
}

static void glance(Outlane *outlane, int row, int *allowance)
{
    Listings *listings = outlane->catalogue.listings;
    memory_begin_job();
    FileSkim skim = {skimmed_create(false), listings->page.first + row};
    listings->stages[row] = ROW_GLANCED;
    if (skim.skimmed) {
        table_file_skim(&outlane->catalogue, &skim, GLANCE_BYTES, allowance);
    }
    if (memory_end_job() && skim.skimmed) {
        take_heading(outlane, &skim);
    }
    skimmed_free(skim.skimmed);
}

/* Returns true when the row needs no more work. */
static bool advance_sketch(Outlane *outlane, int row, int *allowance)
{
    Listings *listings = outlane->catalogue.listings;
    FileSkim *skim = &listings->skim;
    if (skimmed_phase(skim->skimmed) == SKIM_READING) {
        table_file_skim(&outlane->catalogue, skim, SLICE_BYTES, allowance);
        if (skimmed_phase(skim->skimmed) != SKIM_READING) {
            take_heading(outlane, skim);
        }
        return false;
    }
    if (skimmed_phase(skim->skimmed) == SKIM_BUILDING) {
        skimmed_build(skim->skimmed, allowance);
        return false;
    }
    const Table *parts = skimmed_parts(skim->skimmed);
    if (parts && !listings->sketch) {
        Rect room = listings->sizes.preview;
        listings->sketch = sketch_create(parts, room.width, room.height);
        return !listings->sketch;
    }
    if (parts && sketch_paint(listings->sketch, allowance)) {
        listings->sketches[row] = sketch_picture(listings->sketch);
        listings->page.rows[row].colour = parts->theme->floor;
        return true;
    }
    return !parts;
}

static int nearest_row(const Listings *listings, int chosen, RowStage stage)
{
    int rows = mini(LIST_PAGE_ROWS, listings->page.count - listings->page.first);
    int nearest = NONE;
    for (int row = 0; row < rows; row++) {
        if (listings->stages[row] == stage &&
            (nearest == NONE || abs(row - chosen) <= abs(nearest - chosen))) {
            nearest = row;
        }
    }
    return nearest;
}

/* A job of its own: a sketch that there is no memory for is left out, and the list goes on. */
static void sketch_row(Outlane *outlane, int row, int *allowance)
{
    Listings *listings = outlane->catalogue.listings;
    int index = listings->page.first + row;
    Listing before = listings->page.rows[row];
    memory_begin_job();
    if (!listings->skim.skimmed || listings->skim.index != index) {
        end_job(listings);
        listings->skim = (FileSkim){skimmed_create(true), index};
    }
    bool done = !listings->skim.skimmed || advance_sketch(outlane, row, allowance);
    if (!memory_end_job()) {
        surface_free(&listings->sketches[row]);
        listings->page.rows[row] = before;
        done = true;
    }
    if (done) {
        listings->page.rows[row].preview = listings->sketches[row];
        listings->stages[row] = ROW_DONE;
        end_job(listings);
    }
}

static void read_library(Outlane *outlane, int chosen)
{
    const Listings *listings = outlane->catalogue.listings;
    int allowance = FRAME_ALLOWANCE;
    int row = nearest_row(listings, chosen, ROW_UNREAD);
    if (row == NONE) {
        row = nearest_row(listings, chosen, ROW_GLANCED);
        if (row != NONE) {
            sketch_row(outlane, row, &allowance);
        }
        return;
    }
    for (int i = 0; i < GLANCES_IN_A_FRAME && row != NONE && allowance >= 0; i++) {
        glance(outlane, row, &allowance);
        row = nearest_row(listings, chosen, ROW_UNREAD);
    }
}

static void fill_standings(Outlane *outlane)
{
    Listings *listings = outlane->catalogue.listings;
    ListPage *page = &listings->page;
    for (int row = 0; row < mini(LIST_PAGE_ROWS, page->count - page->first); row++) {
        Listing *listing = &page->rows[row];
        listing->is_whole = listings->stages[row] == ROW_DONE;
        if (listing->state != LISTING_READ) {
            listing->best = (Score){0};
            listing->standing = (Standing){0};
            continue;
        }
        listing->best = score_store_get(&outlane->store, listings->keys[row]).entries[0];
        listing->standing = progress_stored_standing(outlane, listings->keys[row]);
        /* The stored count is of the table as it was last played. */
        if (listing->is_whole || listing->heading.goals > 0) {
            listing->standing.goals = listing->heading.goals;
        }
        listing->standing.goals_done = mini(listing->standing.goals_done, listing->standing.goals);
    }
    page->rank = progress_rank(outlane);
    page->hides_library = page->count < catalogue_count(&outlane->catalogue);
}

static bool prepare(Outlane *outlane, const OutlaneViewOptions *options)
{
    Catalogue *catalogue = &outlane->catalogue;
    PreviewSizes sizes = table_list_preview_sizes(options);
    if (catalogue->listings && memcmp(&sizes, &catalogue->listings->sizes, sizeof sizes) != 0) {
        listings_free(catalogue->listings);
        catalogue->listings = NULL;
    }
    if (!catalogue->listings) {
        catalogue->listings = memory_zeroed(1, sizeof *catalogue->listings);
    }
    if (!catalogue->listings || !table_key_prepare(catalogue)) {
        return false;
    }
    catalogue->listings->sizes = sizes;
    for (int index = 0; index < catalogue_library_start(catalogue); index++) {
        if (!catalogue->listings->baked[index].preview.pixels && !bake(outlane, index, options)) {
            return false;
        }
    }
    return true;
}

const ListPage *listings_update(Outlane *outlane, const OutlaneViewOptions *options)
{
    if (!prepare(outlane, options)) {
        memory_fail_job();
        return NULL;
    }
    Listings *listings = outlane->catalogue.listings;
    int chosen = outlane->state->shell.choice;
    int first = chosen - chosen % LIST_PAGE_ROWS;
    int count = engine_list_count(outlane);
    if (!listings->has_page || listings->page.first != first || listings->page.count != count) {
        turn_to_page(listings, &outlane->catalogue, first, count);
    }
    /* Once a tick, though a tap or a faster frame rate draws more often. A frame in which the
       choice has moved has enough to do in lettering. */
    if (listings->worked_tick != outlane->sound.tick && listings->chosen == chosen) {
        read_library(outlane, chosen - first);
    }
    listings->worked_tick = outlane->sound.tick;
    listings->chosen = chosen;
    fill_standings(outlane);
    return &listings->page;
}
