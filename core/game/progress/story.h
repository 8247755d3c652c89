/* The story of a game: what was achieved in it, and how near the next thing was. */
#ifndef OUTLANE_GAME_PROGRESS_STORY_H
#define OUTLANE_GAME_PROGRESS_STORY_H

#include "game/game.h"
#include "game/progress/standing.h"

#define MAX_STORY_LINES 16
#define MAX_NEAR_MISSES 2

/* In the order in which they are told, which is that of importance. */
typedef enum StoryKind {
    STORY_MEDAL,  /* the index is a Medal that the player did not have */
    STORY_GOAL,   /* the index is a goal that was not done before */
    STORY_FOUND,  /* the index is a collectible that is new */
    STORY_RECORD, /* the index is a record that was beaten, and the value the new one */
    STORY_MOMENT, /* the index is its MomentSize, and the value how often: a jackpot, a mode won */
    STORY_MODE,   /* a mode that was played, and that no moment is named after */
    STORY_MULTIBALL, /* the value is how many; only if no large moment tells of them */
} StoryKind;

typedef struct StoryLine {
    StoryKind kind;
    int index;
    char title[GAME_TEXT_SIZE];
    int64_t value;
    int64_t most; /* of a near miss: what the value had to reach */
} StoryLine;

typedef struct Story {
    int seconds, balls; /* played, by all the players */
    int count;
    StoryLine lines[MAX_STORY_LINES]; /* any more are the least important, and are left out */
    /* The nearest first: the STORY_GOAL that came closest, or else the next one with a value of 0;
       and in a standard game the next STORY_MEDAL, with the best player's score. */
    int near_count;
    StoryLine near[MAX_NEAR_MISSES];
} Story;

/* Of the game that is on the machine, or was last. */
void story_tell(const GameState *game, const Table *table, Story *out);

#endif
