/* The kinds of game that every table offers. */
#ifndef OUTLANE_GAME_KINDS_H
#define OUTLANE_GAME_KINDS_H

#include "table/table.h"

/* Save states hold these values, so new kinds go at the end. */
typedef enum GameKind {
    KIND_STANDARD,
    KIND_FIVE_BALLS, /* three, on a table whose standard game has five */
    KIND_ONE_BALL,   /* likewise, on a table whose standard game has one */
    KIND_TIMED,
    KIND_RELAXED,
    KIND_PRACTICE,
    KIND_COUNT
} GameKind;

/* Each player's time in a timed game, and what an extra ball adds to it. */
#define TIMED_SECONDS 180
#define TIMED_EXTRA_SECONDS 15
/* A relaxed game gives back every ball that drains this soon, and runs no faster than this. */
#define RELAXED_SAVE_SECONDS 30
#define RELAXED_SPEED 80

/* "Five balls", and a sentence that explains it. */
const char *game_kind_title(const Table *table, GameKind kind);
const char *game_kind_text(const Table *table, GameKind kind);
/* For each player; 0 if they never run out. */
int game_kind_balls(const Table *table, GameKind kind);
/* What its list is stored under. The standard game's is the table's id_hash. */
uint64_t game_kind_score_key(const Table *table, GameKind kind);

static inline bool game_kind_has_scores(GameKind kind) { return kind != KIND_PRACTICE; }

/* Whether it goes on until game_finish is called. */
static inline bool game_kind_is_endless(GameKind kind)
{
    return kind == KIND_RELAXED || kind == KIND_PRACTICE;
}

#endif
