/* The part of a game's state that concerns what lasts: what was known when it began, and what it
 * has earned since. Rules read only this, so a state plays the same whatever is stored. */
#ifndef OUTLANE_GAME_PROGRESS_EARNINGS_H
#define OUTLANE_GAME_PROGRESS_EARNINGS_H

#include "api/samples.h"
#include "table/lasting.h"

/* Goals, records and collectibles are in the table's order. */
typedef struct Achieved {
    uint32_t goals;
    uint64_t found;
    int64_t records[MAX_RECORDS];
    int64_t score; /* the best of a standard game */
} Achieved;

#define MAX_HIGHLIGHTS 12

/* A medium or large moment that has been celebrated. */
typedef struct Highlight {
    int16_t phrase;
    uint8_t size; /* MomentSize */
    uint8_t times;
} Highlight;

typedef struct Earnings {
    Achieved before;
    Achieved now;               /* by this game alone, whether or not it was achieved before */
    int32_t reached[MAX_GOALS]; /* the most of its Goal.to */
    uint8_t counts[MAX_GOALS][OUTLANE_MAX_PLAYERS]; /* of the goals that count events */
    uint32_t steps, ball_steps, longest_ball;       /* of play */
    uint16_t balls;                                 /* that have ended */
    bool counts_at_all;                             /* false for a demo and for practice */
    bool finished;
    uint32_t announced_goals;
    uint8_t announced_medal;

    uint64_t modes; /* a bit for each that has been started */
    uint8_t multiballs, highlight_count;
    Highlight highlights[MAX_HIGHLIGHTS];

    /* Set by loading a state that lacks part of `before`, because it is from an earlier release or
       another version of the table. It is not saved. */
    bool incomplete;
} Earnings;

void earnings_pass_time(Earnings *earnings, int steps);
void earnings_end_ball(Earnings *earnings);
void earnings_note_mode(Earnings *earnings, const Rules *rules, const RuleObject *mode);
void earnings_note_multiball(Earnings *earnings);
void earnings_note_moment(Earnings *earnings, MomentSize size, int phrase);

#endif
