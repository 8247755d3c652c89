/* Saves and loads the kind of game and its earnings. Each goal, record and collectible is saved
 * with its key, so that it is found again after any edit of the table. */
#include "game/game.h"

/* Whether a goal or collectible had been achieved before this game, and has been in it. */
enum { FLAG_BEFORE = 1, FLAG_NOW = 2, FLAG_ANNOUNCED = 4, FLAG_COUNTS_EVENTS = 8 };

/* One of the three lists. An index of NONE is for an entry that the table no longer has. */
typedef struct KeyedList {
    int count, most;
    LastingKey (*key_at)(const Lasting *lasting, int index);
    void (*sync_entry)(Archive *archive, Earnings *earnings, const Lasting *lasting, int index);
} KeyedList;

static uint8_t flag_if(uint64_t bits, int index, int flag)
{
    return (uint8_t)(index != NONE && bits >> index & 1 ? flag : 0);
}

static uint64_t bit_if(int flags, int flag, int index)
{
    return index != NONE && (flags & flag) ? (uint64_t)1 << index : 0;
}

static void sync_goal(Archive *archive, Earnings *earnings, const Lasting *lasting, int index)
{
    const Goal *goal = index == NONE ? NULL : &lasting->goals.items[index];
    uint8_t flags = flag_if(earnings->before.goals, index, FLAG_BEFORE) |
                    flag_if(earnings->now.goals, index, FLAG_NOW) |
                    flag_if(earnings->announced_goals, index, FLAG_ANNOUNCED) |
                    (goal && goal_counts_events(goal) ? FLAG_COUNTS_EVENTS : 0);
    uint8_t counts[OUTLANE_MAX_PLAYERS] = {0};
    int32_t reached = goal && archive->out ? earnings->reached[index] : 0;
    archive_u8(archive, &flags, UINT8_MAX);
    if (flags & FLAG_COUNTS_EVENTS) {
        archive_bytes(archive, goal ? earnings->counts[index] : counts, sizeof counts);
    } else {
        archive_i32(archive, &reached, 0, MOST_GOAL_VALUE);
    }
    if (archive->in && goal) {
        earnings->before.goals |= (uint32_t)bit_if(flags, FLAG_BEFORE, index);
        earnings->now.goals |= (uint32_t)bit_if(flags, FLAG_NOW, index);
        earnings->announced_goals |= (uint32_t)bit_if(flags, FLAG_ANNOUNCED, index);
        for (int player = 0; player < OUTLANE_MAX_PLAYERS; player++) {
            reached = maxi(reached, earnings->counts[index][player]);
        }
        earnings->reached[index] = flags & FLAG_NOW ? goal->to : mini(reached, goal->to - 1);
    }
}

/* A record that an edit has turned from a best into a total, or back, has another key. */
static void sync_record(Archive *archive, Earnings *earnings, const Lasting *lasting, int index)
{
    (void)lasting;
    int64_t dropped = 0;
    archive_i64(archive, index == NONE ? &dropped : &earnings->before.records[index], 0, INT64_MAX);
    archive_i64(archive, index == NONE ? &dropped : &earnings->now.records[index], 0, INT64_MAX);
}

static void sync_collectible(Archive *archive, Earnings *earnings, const Lasting *lasting,
                             int index)
{
    (void)lasting;
    uint8_t flags = flag_if(earnings->before.found, index, FLAG_BEFORE) |
                    flag_if(earnings->now.found, index, FLAG_NOW);
    archive_u8(archive, &flags, UINT8_MAX);
    earnings->before.found |= bit_if(flags, FLAG_BEFORE, index);
    earnings->now.found |= bit_if(flags, FLAG_NOW, index);
}

static LastingKey goal_key(const Lasting *lasting, int index)
{
    return lasting->goals.items[index].key;
}

static LastingKey record_key(const Lasting *lasting, int index)
{
    return lasting->records.items[index].key;
}

static LastingKey collectible_key(const Lasting *lasting, int index)
{
    return lasting->collectibles.items[index]->key;
}

/* Unless the table has been edited, the entry is at the first place tried. */
static int find_key(KeyedList list, const Lasting *lasting, LastingKey key, int likely)
{
    for (int i = 0; i < list.count; i++) {
        if (list.key_at(lasting, (likely + i) % list.count) == key) {
            return (likely + i) % list.count;
        }
    }
    return NONE;
}

/* Returns whether the state has every entry that the table has. */
static bool sync_list(Archive *archive, Earnings *earnings, const Lasting *lasting, KeyedList list)
{
    uint8_t count = (uint8_t)(archive->out ? list.count : 0);
    int matched = 0;
    archive_u8(archive, &count, list.most);
    for (int i = 0; i < count; i++) {
        LastingKey key = archive->out ? list.key_at(lasting, i) : 0;
        archive_u24(archive, &key);
        int index = find_key(list, lasting, key, i);
        list.sync_entry(archive, earnings, lasting, index);
        matched += index != NONE;
    }
    return matched == list.count;
}

static void sync_highlights(Archive *archive, Earnings *earnings, const Rules *rules)
{
    archive_u64(archive, &earnings->modes);
    archive_u8(archive, &earnings->highlight_count, MAX_HIGHLIGHTS);
    for (int i = 0; i < earnings->highlight_count; i++) {
        Highlight *highlight = &earnings->highlights[i];
        archive_i16(archive, &highlight->phrase, 0, rules->phrases.count - 1);
        archive_u8(archive, &highlight->size, MOMENT_LARGE);
        archive_u8(archive, &highlight->times, UINT8_MAX);
    }
}

/* A later field must go in a chunk of its own, since the highlights may be left unread. */
void game_sync_earnings(Archive *archive, GameState *game, const Table *table, bool same_layout)
{
    const Lasting *lasting = table_lasting(table);
    Earnings *earnings = &game->earnings;
    bool complete = archive->out != NULL;
    archive_bool(archive, &complete);
    archive_u8(archive, &game->kind, KIND_COUNT - 1);
    archive_i32(archive, &game->time_left, 0, game->kind == KIND_TIMED ? MAX_STEPS : 0);
    archive_bool(archive, &earnings->counts_at_all);
    archive_bool(archive, &earnings->finished);
    archive_u32(archive, &earnings->steps);
    archive_u32(archive, &earnings->ball_steps);
    archive_u32(archive, &earnings->longest_ball);
    archive_u16(archive, &earnings->balls, UINT16_MAX);
    archive_u8(archive, &earnings->multiballs, UINT8_MAX);
    archive_i64(archive, &earnings->before.score, 0, INT64_MAX);
    archive_i64(archive, &earnings->now.score, 0, INT64_MAX);
    archive_u8(archive, &earnings->announced_medal, MEDAL_GOLD);
    const KeyedList lists[] = {
        {lasting->goals.count, MAX_GOALS, goal_key, sync_goal},
        {lasting->records.count, MAX_RECORDS, record_key, sync_record},
        {lasting->collectibles.count, MAX_COLLECTIBLES, collectible_key, sync_collectible},
    };
    for (int i = 0; i < COUNT_OF(lists); i++) {
        complete &= sync_list(archive, earnings, lasting, lists[i]);
    }
    if (same_layout) {
        sync_highlights(archive, earnings, table->rules);
    }
    if (archive->in) {
        earnings->incomplete = !complete;
    }
}
