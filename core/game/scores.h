/* One table's best scores. */
#ifndef OUTLANE_GAME_SCORES_H
#define OUTLANE_GAME_SCORES_H

#include "api/samples.h"
#include "base/archive.h"

#define MAX_SCORES 5
#define INITIALS_LENGTH 3
/* The characters that initials may hold. */
#define INITIALS_ALPHABET "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 .-"

typedef enum ScoreMark { SCORE_SLOWED = 1, SCORE_TILT_FREE = 2 } ScoreMark;

typedef struct Score {
    int64_t points;
    uint32_t game; /* with player, what makes two entries the same one */
    uint8_t player;
    uint8_t marks; /* ScoreMark bits */
    bool named;    /* the player has confirmed the initials */
    char initials[INITIALS_LENGTH + 1];
} Score;

/* Best first. */
typedef struct ScoreList {
    uint8_t count;
    Score entries[MAX_SCORES];
    char last_initials[INITIALS_LENGTH + 1]; /* empty until some are entered */
} ScoreList;

/* Enters a score if it is among the best. Of two for one game and player, the better stays.
   Both return whether the entries changed. */
bool scores_enter(ScoreList *list, Score score);
bool scores_merge(ScoreList *list, const ScoreList *other);
/* The rank, from 0, of that game and player, or -1. */
int scores_find(const ScoreList *list, uint32_t game, int player);
/* Confirms an entry's initials. The first player's become the last ones used. A rank of -1 is
   ignored. */
void scores_name(ScoreList *list, int rank, const char *initials);
void scores_sync(Archive *archive, ScoreList *list);

#endif
