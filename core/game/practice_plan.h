/* What a player chooses to practise. The shell edits it, and autoplay/practice.h carries it out. */
#ifndef OUTLANE_GAME_PRACTICE_PLAN_H
#define OUTLANE_GAME_PRACTICE_PLAN_H

#include "base/archive.h"
#include "table/rules.h"

#define PRACTICE_NAME_SIZE 48

/* Save states hold these values. */
typedef enum PracticeKind {
    PRACTICE_NONE,
    PRACTICE_SHOT, /* a drill: the ball is fed to one flipper again and again */
    PRACTICE_MODE,
    PRACTICE_FREE,
    PRACTICE_LESSON,
    PRACTICE_KIND_COUNT
} PracticeKind;

typedef struct PracticePlan {
    uint8_t kind;    /* PracticeKind */
    uint8_t shot;    /* among practice_shot's */
    uint8_t flipper; /* among practice_flipper's, from 1; 0 leaves the choice to the coach */
    uint16_t mode;   /* among the table's modes */
    bool slow;       /* the game slows down while the ball is at a flipper */
} PracticePlan;

/* The table's major shots, or all of its shots if it has none, level by level. Each returns an
   index among the rules' shots, or NONE past the last. */
int practice_shot(const Table *table, int index);
int practice_shot_count(const Table *table);
/* How many of those are played from the main flippers' level. They come first. */
int practice_main_shot_count(const Table *table);
/* The flippers of the level that one of practice_shot's is played from, lowest first; for NONE, of
   the main flippers' level. Each returns an element, or NONE past the last. */
int practice_flipper(const Table *table, int shot, int index);
int practice_flipper_count(const Table *table, int shot);
/* The index among those of the lowest on that Side, or else 0. */
int practice_lowest_flipper(const Table *table, int shot, int side);
/* The same for the flipper that faces one of practice_shot's, across the table. */
int practice_flipper_for(const Table *table, int shot);
bool practice_is_offered(const Table *table, PracticeKind kind);

/* For players: "Left ramp", "Upper right", "Mail Run". Each returns out. */
const char *practice_shot_name(char out[PRACTICE_NAME_SIZE], const Table *table, int index);
const char *practice_flipper_name(char out[PRACTICE_NAME_SIZE], const Table *table, int shot,
                                  int index);
const char *practice_mode_name(char out[PRACTICE_NAME_SIZE], const Table *table, int index);

/* A choice that an edited table no longer has becomes its nearest. */
void practice_plan_sync(Archive *archive, PracticePlan *plan, const Table *table);

#endif
