/* What a table's rules declare that outlives a game: goals, medals, records and collections. */
#ifndef OUTLANE_TABLE_LASTING_H
#define OUTLANE_TABLE_LASTING_H

#include "table/rules.h"

#define MAX_GOALS 32
#define MAX_RECORDS 16
#define MAX_COLLECTIONS 4
#define MAX_COLLECTIBLES 64 /* in all of a table's collections */
#define MAX_TITLE_BYTES 24
#define MOST_GOAL_VALUE 2000000000
#define MOST_GOAL_COUNT 255

/* The hash of a name, by which states and the progress file know a goal, record or collectible. */
typedef uint32_t LastingKey;
#define LASTING_KEY_MASK 0xffffffU

typedef enum Medal { MEDAL_NONE, MEDAL_BRONZE, MEDAL_SILVER, MEDAL_GOLD, MEDAL_COUNT } Medal;
typedef enum Rarity { RARITY_COMMON, RARITY_UNCOMMON, RARITY_RARE, RARITY_COUNT } Rarity;

typedef struct Goal {
    const char *name;
    const char *title, *text;
    int to; /* it has progress to show, as "3 of 5", if this is above 1 */
    const Node *on;
    Expression condition, value, target;
    LastingKey key;
    int phrase; /* that announces it */
    Place place;
} Goal;

/* Whether its progress is a count of its events, which is kept for each player. */
static inline bool goal_counts_events(const Goal *goal) { return goal->on && !goal->value.term; }

/* A number that is kept between games: the best that an expression has been, or else a total.
   It is not shown unless the object has a title. */
typedef struct KeptValue {
    RuleObject object;
    LastingKey key;
} KeptValue;

static inline bool kept_is_best(const KeptValue *kept) { return kept->object.value.term != NULL; }

typedef struct Collectible {
    const char *name;
    const char *title, *text;
    int rarity;          /* Rarity */
    int sprite, palette; /* of the table's pixel art, or NONE */
    Expression condition;
    LastingKey key;
    Place place;
} Collectible;

typedef struct Collection {
    RuleObject object; /* its name and title */
    LIST_OF(Collectible) members;
    int first; /* its members' bits among all the table's collectibles start here */
} Collection;

/* Each for an object of its kind. */
static inline const KeptValue *kept_value_of(const RuleObject *object)
{
    return (const KeptValue *)object;
}

static inline const Collection *collection_of(const RuleObject *object)
{
    return (const Collection *)object;
}

typedef struct Lasting {
    LIST_OF(Goal) goals;
    int64_t medals[MEDAL_COUNT]; /* the score for each; all 0 if the table has none */
    Expression medal_scores[MEDAL_COUNT];
    int medal_phrases[MEDAL_COUNT];
    LIST_OF(KeptValue) records;
    LIST_OF(Collection) collections;
    LIST_OF(const Collectible *) collectibles; /* of all the collections, in order */
    /* A bit for each goal and each record that reads a record or a collection. */
    uint32_t goals_of_history, records_of_history;
} Lasting;

/* What the "rules" section is read into. Table.rules points at its first member. */
typedef struct RulesSection {
    Rules rules;
    Lasting lasting;
} RulesSection;

static inline const Lasting *rules_lasting(const Rules *rules)
{
    return &((const RulesSection *)rules)->lasting;
}

static inline const Lasting *table_lasting(const Table *table)
{
    return rules_lasting(table->rules);
}

/* Copies a title as the score display shows it, and returns its length. Control characters become
   spaces, because phrases use them as marks. */
static inline size_t title_in_capitals(char out[MAX_TITLE_BYTES + 1], const char *title)
{
    size_t length = 0;
    for (; title[length] && length < MAX_TITLE_BYTES; length++) {
        char c = title[length];
        out[length] = (char)((uint8_t)c < ' ' ? ' ' : c >= 'a' && c <= 'z' ? c - 'a' + 'A' : c);
    }
    out[length] = '\0';
    return length;
}

/* A bit for each of the collection's members, among all the table's collectibles. */
static inline uint64_t collection_bits(const Collection *collection)
{
    return UINT64_MAX >> (MAX_COLLECTIBLES - collection->members.count) << collection->first;
}

static inline Medal medal_for_score(const Lasting *lasting, int64_t score)
{
    int medal = MEDAL_GOLD;
    while (medal > MEDAL_NONE && (lasting->medals[medal] == 0 || score < lasting->medals[medal])) {
        medal--;
    }
    return (Medal)medal;
}

#endif
