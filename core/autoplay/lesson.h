/* The first lesson. Each step is passed by doing what it teaches. */
#ifndef OUTLANE_AUTOPLAY_LESSON_H
#define OUTLANE_AUTOPLAY_LESSON_H

#include "autoplay/drill.h"

/* Save states hold these values. */
typedef enum LessonStep {
    LESSON_PLUNGE,
    LESSON_FLIP,
    LESSON_TRAP,
    LESSON_AIM,
    LESSON_NUDGE,
    LESSON_TILT,
    LESSON_STEP_COUNT
} LessonStep;

typedef struct Lesson {
    uint8_t step;   /* LessonStep */
    uint8_t done;   /* how often the player has done it, of lesson_repeats */
    uint8_t timer;  /* ticks for which the ball has been trapped */
    uint8_t praise; /* ticks left before the next step, once this one is passed */
    /* While the coach is not needed, it looks for the easiest shot. These are among
     * practice_shot's. */
    uint8_t surveyed, easiest;
    uint8_t window; /* of the easiest, in frames; 0 while none has been found */
} Lesson;

int lesson_repeats(LessonStep step);
/* For any step but the plunge. */
DrillSetup lesson_setup(const Lesson *lesson, const Drill *drill, const Table *table);
/* One tick, in place of machine_run. The game is over once the last step is passed. */
void lesson_run(Lesson *lesson, Drill *drill, Machine *machine, const Table *table,
                const OutlanePlayOptions *options, const Readings *readings, Motion motion,
                Events *events);
/* For a player whose controls cannot do a step. */
void lesson_skip(Lesson *lesson);
void lesson_sync(Archive *archive, Lesson *lesson, const Table *table);

#endif
