/* How far the player has come: on one table, and on all of them together. */
#ifndef OUTLANE_GAME_PROGRESS_STANDING_H
#define OUTLANE_GAME_PROGRESS_STANDING_H

#include "game/kinds.h"
#include "game/scores.h"
#include "table/lasting.h"

typedef struct Standing {
    int goals_done, goals;
    Medal medal;
} Standing;

/* A star for each goal, and one for each step from no medal to gold. */
static inline int standing_stars(Standing standing)
{
    return standing.goals_done + (int)standing.medal;
}

typedef struct Rank {
    int level, levels; /* from 0, and how many the ladder has */
    const char *title;
    const char *next_title; /* NULL at the top */
    int stars;              /* on all tables */
    int from, next_at;      /* the stars for this rank and the next; both the same at the top */
} Rank;

Rank rank_for_stars(int stars);
/* "Bronze"; "" for none. */
const char *medal_title(Medal medal);
/* "Common". */
const char *rarity_title(Rarity rarity);

/* What is counted on every table. Times are in seconds of play. */
typedef enum Statistic {
    STATISTIC_GAMES, /* that were played to their end */
    STATISTIC_BALLS,
    STATISTIC_SECONDS,
    STATISTIC_LONGEST_BALL,
    STATISTIC_LONGEST_GAME,
    STATISTIC_COUNT
} Statistic;

/* "Time played". */
const char *statistic_title(Statistic statistic);

static inline bool statistic_is_time(Statistic statistic) { return statistic >= STATISTIC_SECONDS; }

/* A number, and the ScoreMarks of the game that gave it. */
typedef struct Marked {
    int64_t value;
    uint8_t marks;
} Marked;

/* All that the player has done on one table, the game on the machine included. It is for showing:
   it is not part of State, so nothing in play or in the menus' logic may depend on it. */
typedef struct TableProgress {
    Standing standing;
    uint32_t goals;                /* a bit for each that is done */
    uint8_t goal_marks[MAX_GOALS]; /* the fewest that it has been met with */
    int32_t nearest[MAX_GOALS];    /* the most of its Goal.to that any game has reached */
    int next_goal;                 /* the first that is not done, or NONE */
    Marked best;                   /* of the standard games, which decides the medal */
    uint64_t found;                /* a bit for each of the table's collectibles */
    Marked records[MAX_RECORDS];
    Marked statistics[STATISTIC_COUNT];
    ScoreList scores[KIND_COUNT];
    Rank rank;
    bool has_played; /* some game has been finished, on any table */
} TableProgress;

#endif
