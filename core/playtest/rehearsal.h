/* A Rehearsal: a game with its rules running, moved only by what a replay script can say. It writes
 * that script as it goes, so whatever happens in it happens in `outlane replay` too. */
#ifndef OUTLANE_PLAYTEST_REHEARSAL_H
#define OUTLANE_PLAYTEST_REHEARSAL_H

#include "playtest/playtest.h"

#define MAX_MOVES 1024
#define SCRIPT_SIZE ((size_t)MAX_MOVES * 2 * LABEL_SIZE)

typedef enum MoveKind { MOVE_TRIP, MOVE_PRESS, MOVE_WAIT, MOVE_SKIP } MoveKind;

typedef struct Move {
    uint8_t kind;  /* MoveKind */
    uint8_t event; /* the EventType to trip */
    int16_t value; /* the element to trip, the Hint to press, or the frames to wait or skip */
} Move;

typedef struct Moves {
    Move items[MAX_MOVES];
    int count;
} Moves;

typedef struct Rehearsal {
    const OutlaneStudy *study;
    Machine machine;
    Events events; /* of the last frame */
    char *script;  /* of SCRIPT_SIZE, or NULL to write none */
    int unwritten; /* frames that have passed since the script's last command */
    int trips;     /* in that command, if it is a `trip` */
} Rehearsal;

/* Starts a game, waits for its first ball, and makes the moves. Returns false if they end it. */
bool rehearsal_begin(Rehearsal *rehearsal, const OutlaneStudy *study, const Move *moves, int count,
                     char *script);
/* Leaves out a move that no ball could make just now. After one that ends a ball, waits for the
   next. Returns false if there is none. */
bool rehearsal_move(Rehearsal *rehearsal, Move move);
/* Puts a ball nearly where that one is, and at nearly its velocity. Returns its slot, or NONE. */
int rehearsal_place(Rehearsal *rehearsal, const Ball *like);
void rehearsal_step(Rehearsal *rehearsal);
/* Ends the script with the frames that have passed. */
void rehearsal_end(Rehearsal *rehearsal);

#endif
