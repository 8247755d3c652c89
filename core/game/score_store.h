/* Every table's best scores, and the image that holds them in save RAM and the score file. */
#ifndef OUTLANE_GAME_SCORE_STORE_H
#define OUTLANE_GAME_SCORE_STORE_H

#include "api/scores.h"
#include "game/scores.h"

#define TABLES_ON_A_PAGE 127
#define MAX_STORED_TABLES (OUTLANE_SCORE_PAGES * TABLES_ON_A_PAGE)
#define SCORE_SLOT_SIZE 128

typedef struct StoredTable {
    uint64_t id_hash;
    ScoreList scores;
} StoredTable;

/* All zero is empty. The table played last comes first. */
typedef struct ScoreStore {
    int count;
    uint32_t revision;
    StoredTable tables[MAX_STORED_TABLES];
} ScoreStore;

/* A table's list, which is empty if it has none, with the initials last used on any table. */
ScoreList score_store_get(const ScoreStore *store, uint64_t id_hash);
/* Merges scores that were just played. False if there is no room for another table. */
bool score_store_add(ScoreStore *store, uint64_t id_hash, const ScoreList *scores);
OutlaneScores score_store_read(ScoreStore *store, const uint8_t *image, size_t size);
void score_store_write(const ScoreStore *store, uint8_t image[OUTLANE_SCORES_SIZE]);
/* Writes the checksum of one table's part of the image. */
void score_slot_seal(uint8_t slot[SCORE_SLOT_SIZE]);

#endif
