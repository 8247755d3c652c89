/* The name, balls and list of scores of each kind of game. */
#include "game/kinds.h"

#include "base/hash.h"
#include "table/rules.h"

/* For a kind that would otherwise be the same as the table's standard game. */
#define SUBSTITUTE_BALLS 3

typedef struct KindInfo {
    const char *key, *title, *text;
    int balls;
} KindInfo;

/* Stored scores depend on the keys. */
static const KindInfo kinds[KIND_COUNT] = {
    [KIND_STANDARD] = {"", "Standard", "The table's own game, and the one that wins medals."},
    [KIND_FIVE_BALLS] = {"five balls", "Five balls", "A longer game, with five balls each.", 5},
    [KIND_ONE_BALL] = {"one ball", "One ball", "One ball each. Make it count.", 1},
    [KIND_TIMED] = {"three minutes", "Three minutes",
                    "Score all you can in three minutes, with as many balls as it takes."},
    [KIND_RELAXED] = {"relaxed", "Relaxed",
                      "A little slower, with no tilt, and the balls never run out. "
                      "It earns no goals."},
    [KIND_PRACTICE] = {"", "Practice", "Endless balls. Nothing is scored or earned."},
};

static const KindInfo substitute = {"three balls", "Three balls", "A game of three balls each.",
                                    SUBSTITUTE_BALLS};

static const KindInfo *info_of(const Table *table, GameKind kind)
{
    return kinds[kind].balls == table->rules->balls ? &substitute : &kinds[kind];
}

const char *game_kind_title(const Table *table, GameKind kind)
{
    return info_of(table, kind)->title;
}

const char *game_kind_text(const Table *table, GameKind kind) { return info_of(table, kind)->text; }

int game_kind_balls(const Table *table, GameKind kind)
{
    return kind == KIND_STANDARD ? table->rules->balls : info_of(table, kind)->balls;
}

uint64_t game_kind_score_key(const Table *table, GameKind kind)
{
    const char *key = info_of(table, kind)->key;
    return kind == KIND_STANDARD ? table->id_hash : hash_any_case(key, table->id_hash);
}
