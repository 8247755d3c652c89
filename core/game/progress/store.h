/* All the progress on all tables, as a set of facts.
 *
 * A fact's value only ever rises, and two stores merge by keeping the higher value of each. So
 * merging in any order, any number of times, gives the same result. A total has one fact for each
 * game that added to it, which is why no game is lost or counted twice.
 */
#ifndef OUTLANE_GAME_PROGRESS_STORE_H
#define OUTLANE_GAME_PROGRESS_STORE_H

#include "api/scores.h"
#include "table/lasting.h"

#define MAX_FACTS 200000
/* Totals stop here, which leaves room for every table's goals, records and collections. */
#define MAX_FACTS_WITH_TOTALS 180000

/* The file holds these values. A fact with a tag that this release does not know is kept. */
typedef enum FactTag {
    FACT_GOAL = 2,  /* the part is the game's ScoreMarks */
    FACT_NEAREST,   /* the most of a goal that has been reached */
    FACT_FOUND,     /* a collectible */
    FACT_BEST,      /* a record; the part is the game's ScoreMarks */
    FACT_TOTAL,     /* a record; the part is the game's id */
    FACT_OWN_BEST,  /* as FACT_BEST, but the key is an OwnKey */
    FACT_OWN_TOTAL, /* likewise */
} FactTag;

/* What the game itself keeps for each table. The file holds these values too. */
typedef enum OwnKey {
    OWN_GAMES,
    OWN_BALLS,
    OWN_SECONDS,
    OWN_LONGEST_BALL,
    OWN_LONGEST_GAME,
    OWN_SCORE,
    OWN_MEDAL, /* these two give a standing without loading the table */
    OWN_GOAL_COUNT,
    OWN_OWNER, /* which of the tables that share an id has its scores */
} OwnKey;

typedef struct Fact {
    uint64_t table; /* its id_hash */
    uint32_t name;  /* see fact_name */
    uint32_t part;
    int64_t value; /* above 0 */
} Fact;

static inline uint32_t fact_name(unsigned tag, LastingKey key) { return tag << 24 | key; }
static inline unsigned fact_tag(const Fact *fact) { return fact->name >> 24; }

typedef struct Facts {
    const Fact *items;
    int count;
} Facts;

/* All zero is empty. */
typedef struct ProgressStore {
    Fact *facts; /* in order of table, name and part */
    int count, capacity;
    int gathered;      /* facts after those, that are not yet in order */
    uint32_t revision; /* counts changes */
    bool refused;      /* there was no room or no memory for some fact */
} ProgressStore;

void progress_store_free(ProgressStore *store);
/* Makes room for a long sitting, so that play need not allocate. False if memory runs out. */
bool progress_store_reserve(ProgressStore *store);
/* Raises the stored fact to this value. One of 0 or less is ignored. */
void progress_store_raise(ProgressStore *store, Fact fact);
/* The same for many facts at once: call progress_store_sort before any other function. False if
   there is no room. */
bool progress_store_gather(ProgressStore *store, Fact fact);
void progress_store_sort(ProgressStore *store);

/* What is stored for that table, name and part; 0 if there is nothing. */
int64_t progress_store_value(const ProgressStore *store, Fact fact);
bool progress_store_has_table(const ProgressStore *store, uint64_t table);
/* These are valid until the store changes. Every part of one name, or all facts of one tag. */
Facts progress_store_find(const ProgressStore *store, uint64_t table, FactTag tag, LastingKey key);
Facts progress_store_find_tag(const ProgressStore *store, uint64_t table, FactTag tag);
/* The index of the first fact of the next table after this fact's. */
int progress_store_next_table(const ProgressStore *store, int index);

/* file.c */

#define PROGRESS_BLOCK_SIZE 512

OutlaneScores progress_file_read(ProgressStore *store, const uint8_t *bytes, size_t size);
/* Returns the file's size, and writes it only if there is that much room. */
size_t progress_file_write(const ProgressStore *store, uint8_t *out, size_t room);
/* Writes a block's checksum. */
void progress_block_seal(uint8_t block[PROGRESS_BLOCK_SIZE]);

#endif
