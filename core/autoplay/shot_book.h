/* What practice has taught a player: which shots follow from which flips and plunges. */
#ifndef OUTLANE_AUTOPLAY_SHOT_BOOK_H
#define OUTLANE_AUTOPLAY_SHOT_BOOK_H

#include "autoplay/bat.h"
#include "autoplay/player.h"

#define BOOK_PLUNGES 32
#define BOOK_SHOTS_IN_A_ROW 4

/* How a ball left a bat. */
typedef struct Departure {
    float bearing; /* of the place that it is bound for, in degrees clockwise from the bat's aim */
    float heading; /* of its own motion, likewise */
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
} PracticeFlip;

struct ShotBook {
    LIST_OF(PracticeFlip)
    practice_flips[MAX_BATS];        /* in the order of bats_find, each by rising bearing */
    float odds[MAX_BATS][MAX_SHOTS]; /* the share of a bat's lessons that made each shot */
    ShotRun plunges[BOOK_PLUNGES];   /* by rising pull */
};

/* What a player wants just now. */
typedef struct ShotPriorities {
    float worth[MAX_SHOTS];   /* 1 for the most wanted */
    float bat_odds[MAX_BATS]; /* how readily each bat makes those */
} ShotPriorities;

Departure departure_from(const Bat *bat, const Ball *ball);
ShotPriorities shot_priorities(const Player *player, const ShotBook *book, const Table *table,
                               const GameState *game);
/* What flights like this one have brought, from 0 to 1 for the most wanted shot every time. */
float book_departure_worth(const ShotBook *book, int bat, Departure departure,
                           const ShotPriorities *priorities);
/* The pull of the rod that is worth most, or 0 if none makes a lit shot. */
float book_best_pull(const ShotBook *book, const ShotPriorities *priorities);

static inline float book_pull(int plunge) { return (float)(plunge + 1) / BOOK_PLUNGES; }

#endif
