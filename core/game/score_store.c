/* Each page of the image is two equal halves, so that damage to one loses nothing. A half is a run
 * of 128-byte slots. The first holds "OLSC", a 32-bit version and the 32-bit number of pages after
 * the first. Each other one is zero, or holds a checksum of its remaining bytes, the hash of a
 * table's id, and that table's list as scores_sync writes it.
 */
#include "game/score_store.h"

#include "base/bytes.h"
#include "base/hash.h"

#define MAGIC "OLSC"
/* An image of one page keeps release 1's version, so that release can still use it. A longer one
   has the next, so that release 1 does not write it back cut short. */
#define ONE_PAGE_VERSION 1
#define VERSION 2
#define VERSION_AT 4
#define MORE_PAGES_AT 8
#define CHECKSUM_SIZE 8
#define CHECKSUM_SEED 1
#define PAGE_BYTES ((size_t)OUTLANE_SCORE_PAGE_SIZE)
#define HALF_SIZE (PAGE_BYTES / 2)

_Static_assert((size_t)(1 + TABLES_ON_A_PAGE) * SCORE_SLOT_SIZE == HALF_SIZE, "slots fill a half");
_Static_assert(OUTLANE_SCORES_SIZE == OUTLANE_SCORE_PAGES * PAGE_BYTES, "pages fill the image");

static int find(const ScoreStore *store, uint64_t id_hash)
{
    for (int i = 0; i < store->count; i++) {
        if (store->tables[i].id_hash == id_hash) {
            return i;
        }
    }
    return -1;
}

ScoreList score_store_get(const ScoreStore *store, uint64_t id_hash)
{
    int index = find(store, id_hash);
    ScoreList list = index < 0 ? (ScoreList){0} : store->tables[index].scores;
    if (store->tables[0].scores.last_initials[0]) {
        memcpy(list.last_initials, store->tables[0].scores.last_initials,
               sizeof list.last_initials);
    }
    return list;
}

static bool merge(ScoreStore *store, uint64_t id_hash, const ScoreList *scores, bool to_front)
{
    int index = find(store, id_hash);
    if (scores->count == 0 || (index < 0 && store->count == MAX_STORED_TABLES)) {
        return scores->count == 0;
    }
    if (index < 0) {
        index = store->count++;
        store->tables[index].id_hash = id_hash;
    }
    if (scores_merge(&store->tables[index].scores, scores)) {
        store->revision++;
        if (to_front) {
            StoredTable played = store->tables[index];
            memmove(store->tables + 1, store->tables, (size_t)index * sizeof played);
            store->tables[0] = played;
        }
    }
    return true;
}

bool score_store_add(ScoreStore *store, uint64_t id_hash, const ScoreList *scores)
{
    return merge(store, id_hash, scores, true);
}

static uint64_t slot_checksum(const uint8_t *slot)
{
    return hash_bytes(slot + CHECKSUM_SIZE, SCORE_SLOT_SIZE - CHECKSUM_SIZE, CHECKSUM_SEED);
}

void score_slot_seal(uint8_t slot[SCORE_SLOT_SIZE])
{
    bytes_put(slot, CHECKSUM_SIZE, slot_checksum(slot));
}

static void sync_table(Archive *archive, StoredTable *table)
{
    archive_u64(archive, &table->id_hash);
    scores_sync(archive, &table->scores);
}

/* Whether the slot is sound; an empty one is. Sets *crowded if the store has no room for it. */
static bool read_slot(ScoreStore *store, const uint8_t *slot, bool *crowded)
{
    if (bytes_all(slot, SCORE_SLOT_SIZE, 0)) {
        return true;
    }
    if (bytes_get(slot, CHECKSUM_SIZE) != slot_checksum(slot)) {
        return false;
    }
    StoredTable table = {0};
    Archive archive = archive_loading(slot + CHECKSUM_SIZE, SCORE_SLOT_SIZE - CHECKSUM_SIZE);
    sync_table(&archive, &table);
    *crowded |= !archive.failed && !merge(store, table.id_hash, &table.scores, false);
    return !archive.failed;
}

typedef struct Header {
    uint32_t version, more_pages;
} Header;

/* All zero where there is none. */
static Header header_at(const uint8_t *image, size_t size, size_t offset)
{
    if (size < offset + MORE_PAGES_AT + 4 || memcmp(image + offset, MAGIC, 4) != 0) {
        return (Header){0};
    }
    return (Header){(uint32_t)bytes_get(image + offset + VERSION_AT, 4),
                    (uint32_t)bytes_get(image + offset + MORE_PAGES_AT, 4)};
}

static bool is_known(Header header) { return header.version > 0 && header.version <= VERSION; }

/* Whether each of the page's slots is sound in at least one half. */
static bool read_page(ScoreStore *store, const uint8_t *image, size_t size, size_t page,
                      bool *crowded)
{
    bool whole = true;
    size_t start = page * PAGE_BYTES;
    for (size_t at = start + SCORE_SLOT_SIZE; at < start + HALF_SIZE; at += SCORE_SLOT_SIZE) {
        bool sound = at + SCORE_SLOT_SIZE <= size && read_slot(store, image + at, crowded);
        sound |= HALF_SIZE + at + SCORE_SLOT_SIZE <= size &&
                 read_slot(store, image + HALF_SIZE + at, crowded);
        whole &= sound;
    }
    /* A frontend pads save RAM that was cut short with zeroes, which look like empty slots. */
    return whole && (is_known(header_at(image, size, start)) ||
                     is_known(header_at(image, size, start + HALF_SIZE)));
}

OutlaneScores score_store_read(ScoreStore *store, const uint8_t *image, size_t size)
{
    /* Frontends fill new save RAM with 0x00 or with 0xff. */
    if (bytes_all(image, size, 0) || bytes_all(image, size, 0xff)) {
        return OUTLANE_SCORES_BLANK;
    }
    /* If either header has a known version, a higher one in the other is damage, not a newer
     * release. Likewise the lower count of pages is the one to trust. */
    Header first = header_at(image, size, 0);
    Header second = header_at(image, size, HALF_SIZE);
    if (!is_known(first) && !is_known(second) && (first.version > 0 || second.version > 0)) {
        return OUTLANE_SCORES_NEWER;
    }
    uint32_t more_pages =
        first.more_pages < second.more_pages ? first.more_pages : second.more_pages;
    bool whole = true;
    bool crowded = more_pages >= OUTLANE_SCORE_PAGES;
    for (size_t page = 0; page < OUTLANE_SCORE_PAGES; page++) {
        bool sound = read_page(store, image, size, page, &crowded);
        whole &= sound || page > more_pages;
    }
    if (crowded) {
        return OUTLANE_SCORES_CROWDED;
    }
    return whole ? OUTLANE_SCORES_READ : OUTLANE_SCORES_DAMAGED;
}

static void write_page(const ScoreStore *store, uint8_t *page, int first_table, int more_pages)
{
    bytes_put(page, 4, bytes_get((const uint8_t *)MAGIC, 4));
    bytes_put(page + VERSION_AT, 4, more_pages > 0 ? VERSION : ONE_PAGE_VERSION);
    bytes_put(page + MORE_PAGES_AT, 4, (uint64_t)more_pages);
    for (int i = 0; i < TABLES_ON_A_PAGE && first_table + i < store->count; i++) {
        uint8_t *slot = page + (size_t)(1 + i) * SCORE_SLOT_SIZE;
        StoredTable table = store->tables[first_table + i];
        Archive archive = archive_saving(slot + CHECKSUM_SIZE, SCORE_SLOT_SIZE - CHECKSUM_SIZE);
        sync_table(&archive, &table);
        score_slot_seal(slot);
    }
    memcpy(page + HALF_SIZE, page, HALF_SIZE);
}

void score_store_write(const ScoreStore *store, uint8_t image[OUTLANE_SCORES_SIZE])
{
    int more_pages = store->count > 0 ? (store->count - 1) / TABLES_ON_A_PAGE : 0;
    memset(image, 0, OUTLANE_SCORES_SIZE);
    for (int page = 0; page <= more_pages; page++) {
        write_page(store, image + (size_t)page * PAGE_BYTES, page * TABLES_ON_A_PAGE, more_pages);
    }
}
