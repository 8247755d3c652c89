/* The shot book: which shots an aiming player's practice flips and plunges made on a table. */
#ifndef OUTLANE_AUTOPLAY_SHOT_BOOK_H
#define OUTLANE_AUTOPLAY_SHOT_BOOK_H

#include "autoplay/bat.h"
#include "autoplay/player.h"
#include "table/rooms.h"

#define BOOK_PLUNGES 32
#define BOOK_SHOTS_IN_A_ROW 4

/* How a ball left a bat. */
typedef struct Departure {
    float bearing; /* of the point it is heading for, in degrees clockwise from the bat's aim */
    float heading; /* of its velocity, measured the same way */
    float speed;   /* in bat lengths a second */
} Departure;

/* The shots that one ball made, in order. */
typedef struct ShotRun {
    int count;
    int16_t shots[BOOK_SHOTS_IN_A_ROW];
} ShotRun;

typedef struct PracticeFlip {
    Departure departure;
    ShotRun made;
    int arrival; /* the bat that it then came to, or NONE */
    int level;   /* that it ended on, or NONE */
} PracticeFlip;

struct ShotBook {
    LIST_OF(PracticeFlip)
    practice_flips[MAX_BATS];        /* in the order of bats_find, each by rising bearing */
    float odds[MAX_BATS][MAX_SHOTS]; /* the share of a bat's flips that made each shot */
    ShotRun plunges[BOOK_PLUNGES];   /* by rising pull */
    int bat_levels[MAX_BATS];
    /* The fewest changes of level that take a ball from one to another; MAX_LEVELS if none do. */
    uint8_t journeys[MAX_LEVELS][MAX_LEVELS];
};

/* How much a player wants each shot at present. */
typedef struct ShotPriorities {
    float worth[MAX_SHOTS];        /* 1 for the most wanted */
    float bat_odds[MAX_BATS];      /* each bat's odds of making the most wanted shots */
    uint8_t distances[MAX_LEVELS]; /* the journey from each level to the nearest of those */
} ShotPriorities;

/* Fills in the odds and the journeys, once the flips and the bats' levels are written. */
void book_finish(ShotBook *book, const Table *table);
Departure departure_from(const Bat *bat, const Ball *ball);
ShotPriorities shot_priorities(const Player *player, const ShotBook *book, const Table *table,
                               const GameState *game);
/* The mean worth of similar practice flips: 1 if all of them made the most wanted shot. */
float book_departure_worth(const ShotBook *book, int bat, Departure departure,
                           const ShotPriorities *priorities);
/* The pull of the rod that is worth most, or 0 if none makes a lit shot. */
float book_best_pull(const ShotBook *book, const ShotPriorities *priorities);

static inline float book_pull(int plunge) { return (float)(plunge + 1) / BOOK_PLUNGES; }

#endif
