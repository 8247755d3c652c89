/* What the menus, the list and the status block show of progress. It includes the game on the
 * machine, so nothing that is shown depends on when that game was last stored. */
#include "engine/engine.h"

LedgerEntry progress_entry(const Outlane *outlane)
{
    const State *state = outlane->state;
    const GameState *game = &state->machine.game;
    return (LedgerEntry){state->game_id, state->marks, game_earns_goals(game), game->earnings};
}

static LedgerTotals stored_totals(Outlane *outlane)
{
    ProgressKeeper *keeper = &outlane->progress;
    if (keeper->totals_revision != keeper->store.revision) {
        keeper->totals = ledger_totals(&keeper->store);
        keeper->totals_revision = keeper->store.revision;
    }
    return keeper->totals;
}

static void read_stores(Outlane *outlane, const Table *table)
{
    ProgressKeeper *keeper = &outlane->progress;
    StoredView *view = &keeper->stored;
    if (view->id_hash == table->id_hash && view->fingerprint == table->fingerprint &&
        view->revision == keeper->store.revision &&
        view->scores_revision == outlane->store.revision) {
        return;
    }
    *view = (StoredView){table->id_hash, table->fingerprint, keeper->store.revision,
                         outlane->store.revision};
    ledger_read(&keeper->store, table, &view->progress);
    for (GameKind kind = 0; kind < KIND_COUNT; kind++) {
        if (game_kind_has_scores(kind)) {
            view->progress.scores[kind] =
                score_store_get(&outlane->store, game_kind_score_key(table, kind));
        }
    }
}

const TableProgress *progress_shown(Outlane *outlane)
{
    const Table *table = engine_table(outlane);
    if (!table) {
        return NULL;
    }
    ProgressKeeper *keeper = &outlane->progress;
    State *state = outlane->state;
    TableProgress *shown = &keeper->shown;
    read_stores(outlane, table);
    *shown = keeper->stored.progress;
    scores_merge(&shown->scores[KIND_STANDARD], &state->scores);
    scores_merge(&shown->scores[state->machine.game.kind], state_scores(state));
    const Score *top = &shown->scores[KIND_STANDARD].entries[0];
    if (top->points > shown->best.value) {
        shown->best = (Marked){top->points, top->marks};
    }
    LedgerEntry entry = progress_entry(outlane);
    ledger_overlay(&keeper->store, table, &entry, shown);

    LedgerTotals totals = stored_totals(outlane);
    int elsewhere = totals.stars - standing_stars(ledger_standing(&keeper->store, table->id_hash));
    shown->rank = rank_for_stars(elsewhere + standing_stars(shown->standing));
    shown->has_played = totals.has_played || outlane->store.count > 0 || top->points > 0 ||
                        shown->statistics[STATISTIC_GAMES].value > 0;
    return shown;
}

uint32_t progress_goals_done(const Outlane *outlane)
{
    const Table *table = engine_table(outlane);
    const Lasting *lasting = table_lasting(table);
    uint32_t done = game_achieved(&outlane->state->machine.game, table).goals;
    Facts met = progress_store_find_tag(&outlane->progress.store, table->id_hash, FACT_GOAL);
    for (int i = 0; i < lasting->goals.count; i++) {
        uint32_t name = fact_name(FACT_GOAL, lasting->goals.items[i].key);
        for (int fact = 0; fact < met.count && !(done >> i & 1); fact++) {
            done |= (uint32_t)(met.items[fact].name == name) << i;
        }
    }
    return done;
}

Standing progress_stored_standing(const Outlane *outlane, uint64_t id_hash)
{
    return ledger_standing(&outlane->progress.store, id_hash);
}

Rank progress_rank(Outlane *outlane) { return rank_for_stars(stored_totals(outlane).stars); }

bool progress_knows(const Outlane *outlane, uint64_t id_hash)
{
    return progress_store_has_table(&outlane->progress.store, id_hash) ||
           score_store_get(&outlane->store, id_hash).count > 0;
}

static Fact owner_fact(uint64_t id_hash, int64_t owner)
{
    return (Fact){id_hash, fact_name(FACT_OWN_BEST, OWN_OWNER), .value = owner};
}

int64_t progress_owner(const Outlane *outlane, uint64_t id_hash)
{
    return progress_store_value(&outlane->progress.store, owner_fact(id_hash, 0));
}

void progress_raise_owner(Outlane *outlane, uint64_t id_hash, int64_t owner)
{
    progress_store_raise(&outlane->progress.store, owner_fact(id_hash, owner));
}
