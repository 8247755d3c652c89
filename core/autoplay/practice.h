/* Runs a practice game: a drill, a mode that starts again and again, free play or the lesson. */
#ifndef OUTLANE_AUTOPLAY_PRACTICE_H
#define OUTLANE_AUTOPLAY_PRACTICE_H

#include "autoplay/lesson.h"
#include "game/practice_plan.h"

#define PRACTICE_SLOW_SPEED 50

/* All zero in any other game. */
typedef struct PracticeState {
    PracticePlan plan;
    uint8_t mode_wait; /* ticks until the mode starts again */
    uint8_t
        rejected; /* flippers from which the coach could not make the shot, if it is to choose */
    Drill drill;
    Lesson lesson;
} PracticeState;

static inline bool practice_is_on(const PracticeState *practice, const Machine *machine)
{
    return practice->plan.kind != PRACTICE_NONE && machine->game.phase != GAME_OVER;
}

/* Whether a drill is feeding the ball, alone or in the lesson. If so, gives its setup. */
bool practice_drills(const PracticeState *practice, const Table *table, DrillSetup *setup);

/* Call after machine_start, with NULL for a game that is not practice. */
void practice_begin(PracticeState *practice, const PracticePlan *plan, const Table *table,
                    Machine *machine);
/* The player's options, slowed while the ball is at a flipper if the plan asks for that. */
OutlanePlayOptions practice_options(const PracticeState *practice, const Table *table,
                                    const Machine *machine, OutlanePlayOptions options);
/* One tick of any game: machine_run, and whatever practice adds or puts in its place. */
void practice_run(PracticeState *practice, Machine *machine, const Table *table,
                  const OutlanePlayOptions *options, const Readings *readings, Motion motion,
                  Events *events);
void practice_sync(Archive *archive, PracticeState *practice, const Table *table);
/* Reads a state that was saved on another version of the table. If play may differ, a drill or the
   lesson's step begins again. */
void practice_carry_over(Archive chunk, PracticeState *practice, const Table *table,
                         Machine *machine, bool edited);

#endif
