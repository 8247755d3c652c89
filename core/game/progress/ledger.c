/* Turns what a game earned into facts, and facts into what is known of a table. */
#include "game/progress/ledger.h"

#include "game/rules/run.h"

/* One number that a game adds to the store. */
typedef struct Item {
    FactTag tag;
    LastingKey key;
    int64_t value;
} Item;

static bool is_total(Item item) { return item.tag == FACT_TOTAL || item.tag == FACT_OWN_TOTAL; }

static Item record_item(const Lasting *lasting, const LedgerEntry *entry, int index)
{
    const KeptValue *kept = &lasting->records.items[index];
    int64_t value = entry->earnings.now.records[index];
    return kept_is_best(kept) ? (Item){FACT_BEST, kept->key, entry->earns_goals ? value : 0}
                              : (Item){FACT_TOTAL, kept->key, value};
}

static Item statistic_item(const LedgerEntry *entry, Statistic statistic)
{
    const Earnings *earnings = &entry->earnings;
    uint32_t seconds = (earnings->steps + STEPS_PER_SECOND / 2) / STEPS_PER_SECOND;
    uint32_t longest = (earnings->longest_ball + STEPS_PER_SECOND / 2) / STEPS_PER_SECOND;
    const Item items[STATISTIC_COUNT] = {
        [STATISTIC_GAMES] = {FACT_OWN_TOTAL, OWN_GAMES, earnings->finished},
        [STATISTIC_BALLS] = {FACT_OWN_TOTAL, OWN_BALLS, earnings->balls},
        [STATISTIC_SECONDS] = {FACT_OWN_TOTAL, OWN_SECONDS, seconds},
        [STATISTIC_LONGEST_BALL] = {FACT_OWN_BEST, OWN_LONGEST_BALL,
                                    entry->earns_goals ? longest : 0},
        [STATISTIC_LONGEST_GAME] = {FACT_OWN_BEST, OWN_LONGEST_GAME,
                                    entry->earns_goals ? seconds : 0},
    };
    return items[statistic];
}

static void put(ProgressStore *store, const Table *table, Item item, uint32_t part)
{
    progress_store_raise(store,
                         (Fact){table->id_hash, fact_name(item.tag, item.key), part, item.value});
}

static void enter(ProgressStore *store, const Table *table, const LedgerEntry *entry, Item item)
{
    put(store, table, item, is_total(item) ? entry->game_id : entry->marks);
}

void ledger_note_table(ProgressStore *store, const Table *table, int64_t best_score)
{
    const Lasting *lasting = table_lasting(table);
    put(store, table, (Item){FACT_OWN_BEST, OWN_GOAL_COUNT, lasting->goals.count}, 0);
    put(store, table, (Item){FACT_OWN_BEST, OWN_MEDAL, medal_for_score(lasting, best_score)}, 0);
}

bool ledger_enter(ProgressStore *store, const Table *table, const LedgerEntry *entry)
{
    const Lasting *lasting = table_lasting(table);
    const Earnings *earnings = &entry->earnings;
    if (!earnings->counts_at_all) {
        return false;
    }
    uint32_t revision = store->revision;
    for (int i = 0; i < lasting->goals.count; i++) {
        LastingKey key = lasting->goals.items[i].key;
        enter(store, table, entry, (Item){FACT_GOAL, key, earnings->now.goals >> i & 1});
        put(store, table, (Item){FACT_NEAREST, key, earnings->reached[i]}, 0);
    }
    for (int i = 0; i < lasting->collectibles.count; i++) {
        bool found = earnings->now.found >> i & 1;
        put(store, table, (Item){FACT_FOUND, lasting->collectibles.items[i]->key, found}, 0);
    }
    for (int i = 0; i < lasting->records.count; i++) {
        enter(store, table, entry, record_item(lasting, entry, i));
    }
    for (int i = 0; i < STATISTIC_COUNT; i++) {
        enter(store, table, entry, statistic_item(entry, (Statistic)i));
    }
    enter(store, table, entry, (Item){FACT_OWN_BEST, OWN_SCORE, earnings->now.score});
    if (store->revision == revision) {
        return false;
    }
    ledger_note_table(store, table, earnings->now.score);
    return true;
}

static Marked better_of(Marked a, Marked b)
{
    return b.value > a.value || (b.value == a.value && b.marks < a.marks) ? b : a;
}

/* The sum of a total's parts, or the best of any other fact's. */
static Marked look_up(const ProgressStore *store, uint64_t id_hash, Item item)
{
    Facts facts = progress_store_find(store, id_hash, item.tag, item.key);
    Marked result = {0};
    for (int i = 0; i < facts.count; i++) {
        const Fact *fact = &facts.items[i];
        result = is_total(item) ? (Marked){saturating_add(result.value, fact->value)}
                                : better_of(result, (Marked){fact->value, (uint8_t)fact->part});
    }
    return result;
}

static int64_t share_of(const ProgressStore *store, const Table *table, Item total,
                        uint32_t game_id)
{
    return progress_store_value(store,
                                (Fact){table->id_hash, fact_name(total.tag, total.key), game_id});
}

int64_t ledger_games_finished(const ProgressStore *store, uint64_t id_hash)
{
    return progress_store_find(store, id_hash, FACT_OWN_TOTAL, OWN_GAMES).count;
}

void ledger_read(const ProgressStore *store, const Table *table, TableProgress *out)
{
    static const LedgerEntry blank;
    const Lasting *lasting = table_lasting(table);
    uint64_t id_hash = table->id_hash;
    *out = (TableProgress){.best = look_up(store, id_hash, (Item){FACT_OWN_BEST, OWN_SCORE})};
    for (int i = 0; i < lasting->goals.count; i++) {
        const Goal *goal = &lasting->goals.items[i];
        Marked met = look_up(store, id_hash, (Item){FACT_GOAL, goal->key});
        int64_t nearest = look_up(store, id_hash, (Item){FACT_NEAREST, goal->key}).value;
        out->goals |= (uint32_t)(met.value > 0) << i;
        out->goal_marks[i] = met.marks;
        out->nearest[i] = met.value > 0 ? goal->to : clamp_to_int(nearest, 0, goal->to - 1);
    }
    for (int i = 0; i < lasting->collectibles.count; i++) {
        Item found = {FACT_FOUND, lasting->collectibles.items[i]->key};
        out->found |= (uint64_t)(look_up(store, id_hash, found).value > 0) << i;
    }
    for (int i = 0; i < lasting->records.count; i++) {
        out->records[i] = look_up(store, id_hash, record_item(lasting, &blank, i));
    }
    for (int i = 0; i < STATISTIC_COUNT; i++) {
        out->statistics[i] = look_up(store, id_hash, statistic_item(&blank, (Statistic)i));
    }
}

Achieved ledger_recall(const ProgressStore *store, const Table *table, uint32_t game_id)
{
    static const LedgerEntry blank;
    const Lasting *lasting = table_lasting(table);
    TableProgress stored;
    ledger_read(store, table, &stored);
    Achieved achieved = {stored.goals, stored.found, .score = stored.best.value};
    for (int i = 0; i < lasting->records.count; i++) {
        Item item = record_item(lasting, &blank, i);
        achieved.records[i] =
            stored.records[i].value - (is_total(item) ? share_of(store, table, item, game_id) : 0);
    }
    return achieved;
}

bool ledger_has_history(const ProgressStore *store, const Table *table, const LedgerEntry *entry)
{
    const Achieved *known = &entry->earnings.before;
    Achieved own = ledger_recall(store, table, entry->game_id);
    bool has_all = (known->found & ~own.found) == 0;
    for (int i = 0; i < table_lasting(table)->records.count; i++) {
        has_all &= own.records[i] >= known->records[i];
    }
    return has_all;
}

void ledger_withhold(const Table *table, LedgerEntry *entry)
{
    const Lasting *lasting = table_lasting(table);
    Earnings *earnings = &entry->earnings;
    earnings->now.goals &= ~lasting->goals_of_history;
    for (int i = 0; i < lasting->goals.count; i++) {
        earnings->reached[i] = lasting->goals_of_history >> i & 1 ? 0 : earnings->reached[i];
    }
    for (int i = 0; i < lasting->records.count; i++) {
        earnings->now.records[i] =
            lasting->records_of_history >> i & 1 ? 0 : earnings->now.records[i];
    }
}

static void overlay_item(const ProgressStore *store, const Table *table, const LedgerEntry *entry,
                         Item item, Marked *shown)
{
    if (is_total(item)) {
        int64_t unstored = item.value - share_of(store, table, item, entry->game_id);
        shown->value = saturating_add(shown->value, unstored > 0 ? unstored : 0);
    } else {
        *shown = better_of(*shown, (Marked){item.value, entry->marks});
    }
}

static void overlay_earned(const ProgressStore *store, const Table *table, const LedgerEntry *entry,
                           TableProgress *out)
{
    const Lasting *lasting = table_lasting(table);
    const Earnings *earnings = &entry->earnings;
    for (int i = 0; i < lasting->goals.count; i++) {
        if (earnings->now.goals >> i & 1) {
            int marks = out->goals >> i & 1 ? out->goal_marks[i] : entry->marks;
            out->goal_marks[i] = (uint8_t)mini(marks, entry->marks);
        }
        out->nearest[i] = maxi(out->nearest[i], earnings->reached[i]);
    }
    out->goals |= earnings->now.goals;
    out->found |= earnings->now.found;
    out->best = better_of(out->best, (Marked){earnings->now.score, entry->marks});
    for (int i = 0; i < lasting->records.count; i++) {
        overlay_item(store, table, entry, record_item(lasting, entry, i), &out->records[i]);
    }
    for (int i = 0; i < STATISTIC_COUNT; i++) {
        overlay_item(store, table, entry, statistic_item(entry, (Statistic)i), &out->statistics[i]);
    }
}

/* A state from netplay or from another device can know more than the store does. */
static void overlay_known(const Lasting *lasting, const Achieved *known, TableProgress *out)
{
    out->goals |= known->goals;
    out->found |= known->found;
    if (known->score > out->best.value) {
        out->best = (Marked){known->score};
    }
    for (int i = 0; i < lasting->records.count; i++) {
        if (known->records[i] > out->records[i].value) {
            out->records[i] = (Marked){known->records[i]};
        }
    }
}

void ledger_overlay(const ProgressStore *store, const Table *table, const LedgerEntry *entry,
                    TableProgress *out)
{
    const Lasting *lasting = table_lasting(table);
    if (entry->earnings.counts_at_all) {
        overlay_earned(store, table, entry, out);
    }
    overlay_known(lasting, &entry->earnings.before, out);
    out->standing = (Standing){__builtin_popcount(out->goals), lasting->goals.count,
                               medal_for_score(lasting, out->best.value)};
    out->next_goal = NONE;
    for (int i = lasting->goals.count - 1; i >= 0; i--) {
        if (out->goals >> i & 1) {
            out->nearest[i] = lasting->goals.items[i].to;
        } else {
            out->next_goal = i;
        }
    }
}

Standing ledger_standing(const ProgressStore *store, uint64_t id_hash)
{
    Facts met = progress_store_find_tag(store, id_hash, FACT_GOAL);
    int done = 0;
    for (int i = 0; i < met.count; i++) {
        done += i == 0 || met.items[i].name != met.items[i - 1].name;
    }
    int64_t count = look_up(store, id_hash, (Item){FACT_OWN_BEST, OWN_GOAL_COUNT}).value;
    int64_t medal = look_up(store, id_hash, (Item){FACT_OWN_BEST, OWN_MEDAL}).value;
    int goals = clamp_to_int(count, 0, MAX_GOALS);
    return (Standing){mini(done, goals), goals, (Medal)clamp_to_int(medal, 0, MEDAL_GOLD)};
}

LedgerTotals ledger_totals(const ProgressStore *store)
{
    LedgerTotals totals = {0};
    for (int at = 0; at < store->count; at = progress_store_next_table(store, at)) {
        uint64_t id_hash = store->facts[at].table;
        totals.stars += standing_stars(ledger_standing(store, id_hash));
        totals.has_played |= ledger_games_finished(store, id_hash) > 0;
    }
    return totals;
}
