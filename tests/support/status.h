/* The status block, decoded as any outside program would. */
#ifndef OUTLANE_TESTS_STATUS_H
#define OUTLANE_TESTS_STATUS_H

#include "base/vec.h"
#include "outlane.h"

#define STATUS_MAX_BALLS 8

typedef enum StatusPhase {
    STATUS_LIST,
    STATUS_ATTRACT,
    STATUS_PLAYING,
    STATUS_INITIALS,
    STATUS_ERROR,
    STATUS_PAUSED
} StatusPhase;

typedef struct Status {
    bool valid; /* the magic and the version are right */
    StatusPhase phase;
    int player, ball; /* from 1 */
    bool left_flipper, right_flipper, waiting, tilted;
    uint64_t score, best;
    Vec2 size;
    int ball_count;
    struct {
        Vec2 at, velocity;
    } balls[STATUS_MAX_BALLS];
    int goals_done, goals;
} Status;

Status status_decode(const uint8_t block[OUTLANE_STATUS_SIZE]);

#endif
