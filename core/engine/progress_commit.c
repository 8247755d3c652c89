/* Moves progress between the game and the store.
 *
 * A game's counts change all the time, so it never stands still as a list of scores does. Instead a
 * copy of its earnings is taken at each milestone, and is stored once that frame is further back
 * than any rollback. Between milestones it is stored only when the game is left or replaced.
 */
#include "engine/engine.h"
#include "engine/table_key.h"

static Achieved recall(const Outlane *outlane, const Table *table, uint32_t game_id)
{
    Achieved achieved = ledger_recall(&outlane->progress.store, table, game_id);
    /* Scores from before there were medals win them too. */
    int64_t listed = score_store_get(&outlane->store, table->id_hash).entries[0].points;
    achieved.score = listed > achieved.score ? listed : achieved.score;
    return achieved;
}

static void complete_earnings(Outlane *outlane, const Table *table)
{
    State *state = outlane->state;
    GameState *game = &state->machine.game;
    Earnings *earnings = &game->earnings;
    Achieved known = recall(outlane, table, state->game_id);
    /* What this game earned may have been stored already, and is still its own news. */
    known.goals = earnings->before.goals | (known.goals & ~earnings->now.goals);
    known.found = earnings->before.found | (known.found & ~earnings->now.found);
    known.score = known.score > earnings->now.score ? known.score : earnings->before.score;
    earnings->before = known;
    earnings->counts_at_all = state->owner == OWNER_PEOPLE && game->kind != KIND_PRACTICE;
    earnings->incomplete = false;
}

void progress_commit_recall(Outlane *outlane)
{
    const Table *table = engine_table(outlane);
    GameState *game = &outlane->state->machine.game;
    if (!table) {
        return;
    }
    ProgressStore *store = &outlane->progress.store;
    /* If this fails, the store tries again as it fills, and that failure is reported. */
    progress_store_reserve(store);
    if (outlane->netplay) {
        return;
    }
    if (game->players == 0) {
        game->earnings = (Earnings){recall(outlane, table, 0)};
    } else if (game->earnings.incomplete) {
        complete_earnings(outlane, table);
    }
    int64_t best = recall(outlane, table, 0).score;
    if (medal_for_score(table_lasting(table), best) != MEDAL_NONE) {
        ledger_note_table(store, table, best);
    }
}

/* Under netplay the peers' stores differ, so each game goes on from what the last one knew. */
uint32_t progress_commit_begin_game(Outlane *outlane)
{
    const Table *table = engine_table(outlane);
    Earnings *earnings = &outlane->state->machine.game.earnings;
    if (outlane->netplay) {
        return 0;
    }
    *earnings = (Earnings){recall(outlane, table, 0)};
    uint32_t history = (uint32_t)ledger_games_finished(&outlane->progress.store, table->id_hash);
    for (int i = 0; i < table_lasting(table)->records.count; i++) {
        history = history * 31 + (uint32_t)earnings->before.records[i];
    }
    return history;
}

/* A netplay guest may lack what the game knew of before, since that is the host's. */
static Milestones milestones_of(const Outlane *outlane, const Table *table)
{
    static const Achieved nothing;
    const GameState *game = &outlane->state->machine.game;
    const Earnings *earnings = &game->earnings;
    const Achieved *before = outlane->netplay ? &nothing : &earnings->before;
    const Lasting *lasting = table_lasting(table);
    Medal medal = medal_for_score(lasting, earnings->now.score);
    Milestones reached = {table->id_hash,
                          earnings->now.found & ~before->found,
                          outlane->state->game_id,
                          earnings->now.goals & ~before->goals,
                          medal > medal_for_score(lasting, before->score) ? (int)medal : 0,
                          game->kind == KIND_RELAXED ? earnings->balls : 0,
                          earnings->finished};
    bool any = reached.found || reached.goals || reached.medal || reached.endless_balls ||
               reached.finished;
    return any && earnings->counts_at_all ? reached : (Milestones){0};
}

static bool same_milestones(const Milestones *a, const Milestones *b)
{
    return a->id_hash == b->id_hash && a->game_id == b->game_id && a->found == b->found &&
           a->goals == b->goals && a->medal == b->medal && a->endless_balls == b->endless_balls &&
           a->finished == b->finished;
}

static void watch_milestones(Outlane *outlane, const Table *table, bool replayed)
{
    ProgressKeeper *keeper = &outlane->progress;
    Milestones now = milestones_of(outlane, table);
    if (replayed || !same_milestones(&now, &keeper->milestones)) {
        keeper->milestones = now;
        keeper->is_waiting = !same_milestones(&now, &(Milestones){0});
        keeper->waiting_frame = outlane->state->frame;
        keeper->waiting = progress_entry(outlane);
    }
}

static void store_entry(Outlane *outlane, const Table *table, LedgerEntry entry)
{
    ProgressKeeper *keeper = &outlane->progress;
    if ((keeper->own_table == table->id_hash && keeper->own_game == entry.game_id) ||
        ledger_has_history(&keeper->store, table, &entry)) {
        keeper->own_table = table->id_hash;
        keeper->own_game = entry.game_id;
    } else {
        ledger_withhold(table, &entry);
    }
    if (ledger_enter(&keeper->store, table, &entry)) {
        table_key_claim(outlane);
    }
    if (keeper->is_waiting) {
        keeper->published = keeper->store.revision;
        keeper->is_waiting = false;
    }
    if (keeper->store.refused && !keeper->reported_refusal) {
        keeper->reported_refusal = true;
        engine_notice(outlane, "Some progress is not saved: %s",
                      keeper->store.count < MAX_FACTS_WITH_TOTALS ? "there is not enough memory"
                                                                  : "the file is full");
    }
}

void progress_commit_step(Outlane *outlane)
{
    ProgressKeeper *keeper = &outlane->progress;
    const Table *table = engine_table(outlane);
    int32_t age = (int32_t)(outlane->state->frame - keeper->waiting_frame);
    watch_milestones(outlane, table, keeper->is_waiting && age <= 0);
    if (keeper->is_waiting && outlane->state->frame - keeper->waiting_frame > ROLLBACK_FRAMES) {
        store_entry(outlane, table, keeper->waiting);
    }
}

void progress_commit_settle(Outlane *outlane)
{
    const Table *table = engine_table(outlane);
    if (table && outlane->state->machine.game.earnings.counts_at_all) {
        watch_milestones(outlane, table, false);
        store_entry(outlane, table, progress_entry(outlane));
    }
}

OutlaneScores outlane_read_progress(Outlane *outlane, const void *file, size_t size)
{
    ProgressKeeper *keeper = &outlane->progress;
    OutlaneScores result = progress_file_read(&keeper->store, file, size);
    keeper->published = keeper->store.revision;
    if (!outlane->stepped) {
        progress_commit_recall(outlane);
    }
    return result;
}

size_t outlane_write_progress(const Outlane *outlane, void *file, size_t room)
{
    return progress_file_write(&outlane->progress.store, file, room);
}

uint32_t outlane_progress_revision(const Outlane *outlane) { return outlane->progress.published; }
