/* The engine's stored progress: when a game's earnings reach it, and what is shown of it. */
#ifndef OUTLANE_ENGINE_PROGRESS_COMMIT_H
#define OUTLANE_ENGINE_PROGRESS_COMMIT_H

#include "game/progress/ledger.h"

/* What is worth writing the file for at once. All zero while a game has none of it. */
typedef struct Milestones {
    uint64_t id_hash, found;
    uint32_t game_id, goals;
    int medal, endless_balls;
    bool finished;
} Milestones;

/* What the stores said of one table, and when. */
typedef struct StoredView {
    uint64_t id_hash, fingerprint;
    uint32_t revision, scores_revision;
    TableProgress progress;
} StoredView;

typedef struct ProgressKeeper {
    ProgressStore store;
    uint32_t published; /* the store's revision when the file was last due to be written */
    bool reported_refusal;

    Milestones milestones;
    /* The game as it was when those last changed, until no rollback can reach that frame. */
    bool is_waiting;
    uint32_t waiting_frame;
    LedgerEntry waiting;

    /* The last game for which ledger_has_history was true. It then stays so. */
    uint64_t own_table;
    uint32_t own_game;

    uint32_t totals_revision;
    LedgerTotals totals;
    StoredView stored;
    TableProgress shown;
} ProgressKeeper;

/* Gives the machine what is stored, if it has no game yet or one whose state lacked that. */
void progress_commit_recall(Outlane *outlane);
/* Does so for the game that is about to start. Returns a number that differs between games which
   start on the same frame. */
uint32_t progress_commit_begin_game(Outlane *outlane);
void progress_commit_step(Outlane *outlane);
/* Stores all that the game has earned up to now. */
void progress_commit_settle(Outlane *outlane);

/* progress_view.c */

LedgerEntry progress_entry(const Outlane *outlane);
/* Of the open table; NULL if there is none. Valid until the next call. */
const TableProgress *progress_shown(Outlane *outlane);
/* A bit for each of the open table's goals that is done. */
uint32_t progress_goals_done(const Outlane *outlane);
/* For a table that need not be loaded. Its goals in all are 0 if it has never been played. */
Standing progress_stored_standing(const Outlane *outlane, uint64_t id_hash);
Rank progress_rank(Outlane *outlane);
/* Whether any progress, or a score of any kind of game, is stored under it. */
bool progress_knows(const Outlane *outlane, uint64_t id_hash);
/* A number for telling apart tables that share an id: 0 until one is given, and then the highest.
 */
int64_t progress_owner(const Outlane *outlane, uint64_t id_hash);
void progress_raise_owner(Outlane *outlane, uint64_t id_hash, int64_t owner);

#endif
