/* The image is two equal halves, so that damage to one loses nothing. Each is a run of 128-byte
 * slots. The first holds "OLSC" and a 32-bit version. Each other one is zero, or holds a checksum
 * of its remaining bytes, the hash of a table's id, and that table's list as scores_sync writes it.
 */
#include "game/score_store.h"

#include "base/bytes.h"
#include "base/hash.h"

#define MAGIC "OLSC"
#define VERSION 1
#define CHECKSUM_SIZE 8
#define HALF_SIZE ((size_t)OUTLANE_SCORES_SIZE / 2)

_Static_assert((size_t)(1 + MAX_STORED_TABLES) * SCORE_SLOT_SIZE == HALF_SIZE, "slots fill a half");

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
    return hash_bytes(slot + CHECKSUM_SIZE, SCORE_SLOT_SIZE - CHECKSUM_SIZE, VERSION);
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

/* 0 where there is no header. */
static uint64_t version_at(const uint8_t *image, size_t size, size_t offset)
{
    return size >= offset + 8 && memcmp(image + offset, MAGIC, 4) == 0
               ? bytes_get(image + offset + 4, 4)
               : 0;
}

OutlaneScores score_store_read(ScoreStore *store, const uint8_t *image, size_t size)
{
    /* Frontends fill new save RAM with 0x00 or with 0xff. */
    if (bytes_all(image, size, 0) || bytes_all(image, size, 0xff)) {
        return OUTLANE_SCORES_BLANK;
    }
    /* If either header has this version, a higher version in the other is damage, not a newer
     * release. */
    uint64_t first = version_at(image, size, 0);
    uint64_t second = version_at(image, size, HALF_SIZE);
    if (first != VERSION && second != VERSION && (first > VERSION || second > VERSION)) {
        return OUTLANE_SCORES_NEWER;
    }
    bool whole = first == VERSION || second == VERSION;
    bool crowded = false;
    for (size_t at = SCORE_SLOT_SIZE; at < HALF_SIZE; at += SCORE_SLOT_SIZE) {
        bool sound = at + SCORE_SLOT_SIZE <= size && read_slot(store, image + at, &crowded);
        sound |= HALF_SIZE + at + SCORE_SLOT_SIZE <= size &&
                 read_slot(store, image + HALF_SIZE + at, &crowded);
        whole &= sound;
    }
    if (crowded) {
        return OUTLANE_SCORES_CROWDED;
    }
    return whole ? OUTLANE_SCORES_READ : OUTLANE_SCORES_DAMAGED;
}

void score_store_write(const ScoreStore *store, uint8_t image[OUTLANE_SCORES_SIZE])
{
    memset(image, 0, HALF_SIZE);
    bytes_put(image, 4, bytes_get((const uint8_t *)MAGIC, 4));
    bytes_put(image + 4, 4, VERSION);
    for (int i = 0; i < store->count; i++) {
        uint8_t *slot = image + (size_t)(1 + i) * SCORE_SLOT_SIZE;
        StoredTable table = store->tables[i];
        Archive archive = archive_saving(slot + CHECKSUM_SIZE, SCORE_SLOT_SIZE - CHECKSUM_SIZE);
        sync_table(&archive, &table);
        score_slot_seal(slot);
    }
    memcpy(image + HALF_SIZE, image, HALF_SIZE);
}
