/* Between a table's goals, records and collections and the stored facts. */
#ifndef OUTLANE_GAME_PROGRESS_LEDGER_H
#define OUTLANE_GAME_PROGRESS_LEDGER_H

#include "game/game.h"
#include "game/progress/standing.h"
#include "game/progress/store.h"

/* What one game has earned so far. */
typedef struct LedgerEntry {
    uint32_t game_id;
    uint8_t marks;    /* ScoreMarks */
    bool earns_goals; /* and records */
    Earnings earnings;
} LedgerEntry;

/* Entering a game again, later in it or after a rewind, counts it once. Returns whether the
   store changed. */
bool ledger_enter(ProgressStore *store, const Table *table, const LedgerEntry *entry);
/* Whether the store holds all that the game knew of when it began. If not, the game was begun on
   another device's progress: a netplay host's, or that in someone else's state. */
bool ledger_has_history(const ProgressStore *store, const Table *table, const LedgerEntry *entry);
/* Takes out the goals and records that such a game may owe to that progress. */
void ledger_withhold(const Table *table, LedgerEntry *entry);
/* Notes the table's goals in all and the medal for that score, for ledger_standing. */
void ledger_note_table(ProgressStore *store, const Table *table, int64_t best_score);
/* What is stored, without that game's share of the totals. */
Achieved ledger_recall(const ProgressStore *store, const Table *table, uint32_t game_id);
int64_t ledger_games_finished(const ProgressStore *store, uint64_t id_hash);

/* Fills in what the store knows: all but the lists of scores, the rank and has_played. */
void ledger_read(const ProgressStore *store, const Table *table, TableProgress *out);
/* Adds what a game knows or has earned and the store does not hold yet, and then works out the
   standing and the next goal. */
void ledger_overlay(const ProgressStore *store, const Table *table, const LedgerEntry *entry,
                    TableProgress *out);

/* These need no table, and so may count a goal that an edit has since replaced. */
Standing ledger_standing(const ProgressStore *store, uint64_t id_hash);
typedef struct LedgerTotals {
    int stars;
    bool has_played;
} LedgerTotals;
LedgerTotals ledger_totals(const ProgressStore *store);

#endif
