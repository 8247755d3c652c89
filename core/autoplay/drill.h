/* A drill feeds the ball to one flipper again and again, and judges each attempt at a shot.
 *
 * The rules do not run, so nothing scores, no mode begins, and the parts stay as the drill set
 * them.
 */
#ifndef OUTLANE_AUTOPLAY_DRILL_H
#define OUTLANE_AUTOPLAY_DRILL_H

#include "autoplay/coach.h"
#include "game/machine.h"

typedef enum DrillStage {
    DRILL_READY, /* the ball is held where it will start */
    DRILL_ROLLING,
    DRILL_FLIPPED,
    DRILL_JUDGED, /* the ball runs on until the next is fed */
} DrillStage;

typedef enum Verdict {
    VERDICT_NONE, /* so far */
    VERDICT_MADE,
    VERDICT_TIMING, /* see Drill.late */
    VERDICT_NO_FLIP,
    VERDICT_OUT_OF_REACH, /* no flip of that ball would have made it */
} Verdict;

typedef struct Drill {
    uint8_t stage;      /* DrillStage */
    uint16_t age;       /* ticks in it */
    uint8_t step;       /* of the shot's route, that the real ball has done */
    uint8_t steps_owed; /* to the physics, toward a whole frame */
    uint32_t press;     /* the physics' clock at which the flipper's button went down */
    uint8_t speed;      /* of the game then, in percent; 0 if it has not gone down */
    uint8_t verdict;    /* Verdict; it stays until the next flip */
    /* Milliseconds of the player's own time after the nearest press that makes the shot: negative
       for early, and 0 if it missed by less than the coach can tell. */
    int16_t late;
    uint16_t tries, made;
    Coach coach;
} Drill;

/* How a drill is run. The lesson has other uses for one than aiming. */
typedef struct DrillSetup {
    Target target;
    int shot;          /* among the rules', or NONE; only with one does the coach follow the ball */
    float feed_height; /* as feed_ball takes it */
    bool drops;        /* the ball falls on the bat, and does not roll to it */
} DrillSetup;

static inline bool events_have(const Events *events, EventType type)
{
    for (int i = 0; i < events->count; i++) {
        if (events->items[i].type == type) {
            return true;
        }
    }
    return false;
}

/* Feeds a ball, and keeps the tally. */
void drill_feed(Drill *drill, const DrillSetup *setup, Machine *machine);
/* One tick, in place of machine_run. */
void drill_run(Drill *drill, const DrillSetup *setup, Machine *machine,
               const OutlanePlayOptions *options, const Readings *readings, Motion motion,
               Events *events);
void drill_sync(Archive *archive, Drill *drill, const Table *table);

#endif
