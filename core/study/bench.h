/* Puts a machine on the bench: a game begun, its switchable parts set, and no ball on the table. */
#ifndef OUTLANE_STUDY_BENCH_H
#define OUTLANE_STUDY_BENCH_H

#include "study/study.h"

/* Rules move parts of a table about, so everything is tried in each of these. */
typedef enum Setting {
    SETTING_START,
    SETTING_CLEARED,  /* drop targets and pop-up posts down */
    SETTING_SWITCHED, /* that, with the diverters, gates, holes and walls the other way */
    SETTING_COUNT
} Setting;

/* "" for SETTING_START. */
const char *setting_label(Setting setting);
/* A game with its first ball waiting at the plunger. False if the setting moves nothing that the
   one before it did not, so that it is not worth trying. */
bool bench_prepare(const OutlaneStudy *study, Setting setting, Machine *machine);
/* Adds the replay commands that bring a game to that setting. */
void bench_script(const OutlaneStudy *study, Setting setting, char *script, size_t size);
/* Puts a ball there in place of any others. NULL if the table has none to give. */
Ball *bench_place(PhysicsState *physics, const Table *table, Vec2 at, Vec2 velocity, int layer);
/* One frame with these buttons down. */
void bench_step(const OutlaneStudy *study, Machine *machine, uint16_t buttons, Events *events);
/* The first ball that is not in the trough, or NULL. */
Ball *bench_ball(PhysicsState *physics);

static inline uint16_t bat_button(const Bat *bat)
{
    return bat->side == SIDE_LEFT ? OUTLANE_L : OUTLANE_R;
}

#endif
