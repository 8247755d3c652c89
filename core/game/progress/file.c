/* The progress file is a run of 512-byte blocks, and then the same run again, so that damage to one
 * loses nothing. Each block can be read by itself. Numbers are little-endian.
 *
 *     0  "OLPR"     4  u32 version     8  u16 its index in the run     10  u16 blocks in the run
 *    12  records, then zeroes        504  u64 checksum of all before it
 *
 * A record starts with a byte, its tag. Tag 1 is followed by the u64 hash of a table's id, which
 * holds for the records after it. Any higher tag is a fact: a u24 key, a u32 part, and its value in
 * up to nine groups of seven bits, lowest first, with the top bit set on all but the last.
 */
#include "base/bytes.h"
#include "base/hash.h"
#include "game/progress/store.h"

#define MAGIC "OLPR"
#define VERSION 1
#define CHECKSUM_SEED 2
#define MOST_BLOCKS (OUTLANE_PROGRESS_MOST_SIZE / PROGRESS_BLOCK_SIZE / 2)

enum { VERSION_AT = 4, INDEX_AT = 8, COUNT_AT = 10, RECORDS_AT = 12, CHECKSUM_AT = 504 };
enum { TAG_END, TAG_TABLE };
enum { TABLE_RECORD_SIZE = 9, FACT_HEAD_SIZE = 8, LONGEST_VALUE = 9 };

#define LONGEST_FACT (TABLE_RECORD_SIZE + FACT_HEAD_SIZE + LONGEST_VALUE)
_Static_assert(MAX_FACTS / ((CHECKSUM_AT - RECORDS_AT) / LONGEST_FACT) < MOST_BLOCKS,
               "a full store fits in a file");

typedef struct Reading {
    ProgressStore *store;
    int run_length;                 /* as the sound blocks give it; 0 while there is none */
    uint8_t sound[MOST_BLOCKS / 8]; /* a bit for each index that has been read whole */
    bool newer, crowded;
} Reading;

static uint64_t checksum(const uint8_t *block)
{
    return hash_bytes(block, CHECKSUM_AT, CHECKSUM_SEED);
}

void progress_block_seal(uint8_t block[PROGRESS_BLOCK_SIZE])
{
    bytes_put(block + CHECKSUM_AT, 8, checksum(block));
}

/* Each of these two returns where what it read ends, or NULL if that is not before the end. */
static const uint8_t *read_value(const uint8_t *at, const uint8_t *end, int64_t *value)
{
    *value = 0;
    for (int group = 0; group < LONGEST_VALUE && at < end; group++) {
        *value |= (int64_t)(*at & 0x7f) << 7 * group;
        if (*at++ < 0x80) {
            return at;
        }
    }
    return NULL;
}

static const uint8_t *read_fact(const uint8_t *at, const uint8_t *end, Fact *fact)
{
    if (end - at < FACT_HEAD_SIZE) {
        return NULL;
    }
    fact->name = fact_name(at[0], (LastingKey)bytes_get(at + 1, 3));
    fact->part = (uint32_t)bytes_get(at + 4, 4);
    return read_value(at + FACT_HEAD_SIZE, end, &fact->value);
}

static bool read_records(Reading *reading, const uint8_t *at, const uint8_t *end)
{
    Fact fact = {0};
    bool has_table = false;
    while (at < end && *at != TAG_END) {
        if (*at == TAG_TABLE) {
            if (end - at < TABLE_RECORD_SIZE) {
                return false;
            }
            fact.table = bytes_get(at + 1, 8);
            has_table = true;
            at += TABLE_RECORD_SIZE;
        } else if (has_table && (at = read_fact(at, end, &fact))) {
            reading->crowded = reading->crowded || !progress_store_gather(reading->store, fact);
        } else {
            return false;
        }
    }
    return true;
}

/* 0 if the bytes do not start as a block does. */
static uint32_t version_of(const uint8_t *block, size_t size)
{
    bool marked = size >= INDEX_AT && memcmp(block, MAGIC, 4) == 0;
    return marked ? (uint32_t)bytes_get(block + VERSION_AT, 4) : 0;
}

static void read_block(Reading *reading, const uint8_t *block)
{
    uint32_t version = version_of(block, PROGRESS_BLOCK_SIZE);
    if (version == 0 || bytes_get(block + CHECKSUM_AT, 8) != checksum(block)) {
        return;
    }
    int index = (int)bytes_get(block + INDEX_AT, 2);
    int count = (int)bytes_get(block + COUNT_AT, 2);
    if (version > VERSION) {
        reading->newer = true;
    } else if (index < count && count <= MOST_BLOCKS) {
        bool whole = read_records(reading, block + RECORDS_AT, block + CHECKSUM_AT);
        reading->sound[index / 8] |= (uint8_t)(whole << index % 8);
        reading->run_length = maxi(reading->run_length, count);
    }
}

static bool is_whole(const Reading *reading)
{
    bool whole = reading->run_length > 0;
    for (int index = 0; index < reading->run_length; index++) {
        whole &= reading->sound[index / 8] >> index % 8 & 1;
    }
    return whole;
}

OutlaneScores progress_file_read(ProgressStore *store, const uint8_t *bytes, size_t size)
{
    if (size == 0) {
        return OUTLANE_SCORES_BLANK;
    }
    Reading reading = {store, .crowded = size > OUTLANE_PROGRESS_MOST_SIZE};
    size_t blocks = size / PROGRESS_BLOCK_SIZE;
    for (size_t i = 0; i < blocks; i++) {
        read_block(&reading, bytes + i * PROGRESS_BLOCK_SIZE);
        /* Sorting after the first run lets the second be recognised, and take no memory. */
        if (i + 1 == blocks / 2 || i + 1 == blocks) {
            progress_store_sort(store);
        }
    }
    /* A later release may have other blocks or another checksum. But beside a sound block of this
       release's, a higher version in the first is only damage. */
    if (reading.newer || (reading.run_length == 0 && version_of(bytes, size) > VERSION)) {
        return OUTLANE_SCORES_NEWER;
    }
    if (reading.crowded) {
        return OUTLANE_SCORES_CROWDED;
    }
    return is_whole(&reading) ? OUTLANE_SCORES_READ : OUTLANE_SCORES_DAMAGED;
}

static int write_fact(uint8_t out[LONGEST_FACT], const Fact *fact, bool with_table)
{
    uint8_t *at = out;
    if (with_table) {
        *at = TAG_TABLE;
        bytes_put(at + 1, 8, fact->table);
        at += TABLE_RECORD_SIZE;
    }
    *at = (uint8_t)fact_tag(fact);
    bytes_put(at + 1, 3, fact->name);
    bytes_put(at + 4, 4, fact->part);
    at += FACT_HEAD_SIZE;
    for (int64_t rest = fact->value; rest > 0; rest >>= 7) {
        *at++ = (uint8_t)((rest & 0x7f) | (rest > 0x7f ? 0x80 : 0));
    }
    return (int)(at - out);
}

/* Fills a block with the facts from the first on, and returns the first that does not fit. */
static int write_records(uint8_t block[PROGRESS_BLOCK_SIZE], const ProgressStore *store, int first)
{
    memset(block, 0, PROGRESS_BLOCK_SIZE);
    int at = RECORDS_AT;
    int next = first;
    for (; next < store->count; next++) {
        const Fact *fact = &store->facts[next];
        uint8_t record[LONGEST_FACT];
        int size = write_fact(record, fact, next == first || fact->table != fact[-1].table);
        if (at + size > CHECKSUM_AT) {
            break;
        }
        memcpy(block + at, record, (size_t)size);
        at += size;
    }
    return next;
}

size_t progress_file_write(const ProgressStore *store, uint8_t *out, size_t room)
{
    uint8_t unwritten[PROGRESS_BLOCK_SIZE];
    size_t count = 0;
    for (int next = 0; next < store->count; count++) {
        next = write_records(unwritten, store, next);
    }
    size_t run_size = count * PROGRESS_BLOCK_SIZE;
    int next = 0;
    for (size_t index = 0; index < count && 2 * run_size <= room; index++) {
        uint8_t *block = out + index * PROGRESS_BLOCK_SIZE;
        next = write_records(block, store, next);
        bytes_put(block, 4, bytes_get((const uint8_t *)MAGIC, 4));
        bytes_put(block + VERSION_AT, 4, VERSION);
        bytes_put(block + INDEX_AT, 2, index);
        bytes_put(block + COUNT_AT, 2, count);
        progress_block_seal(block);
        memcpy(block + run_size, block, PROGRESS_BLOCK_SIZE);
    }
    return 2 * run_size;
}
