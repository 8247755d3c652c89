/* The moment that the rules are celebrating, and the build-up for which the largest stops play. */
#ifndef OUTLANE_GAME_MOMENT_H
#define OUTLANE_GAME_MOMENT_H

#include "base/archive.h"
#include "base/controls.h"
#include "game/rules/state.h"

/* In frames. A large moment's build-up ends with the release, and skipping leaves only that. */
#define SMALL_MOMENT_FRAMES 75
#define MEDIUM_MOMENT_FRAMES 96
#define BUILD_UP_FRAMES 156
#define RELEASE_FRAMES 24
#define LARGE_MOMENT_FRAMES (BUILD_UP_FRAMES + 54)

typedef struct Moment {
    uint8_t size;    /* MomentSize */
    uint8_t age;     /* in frames */
    uint8_t buttons; /* the flipper_bits that were down in the last frame of the build-up */
    Vec2 at;         /* where it was earned */
    FormattedText text;
} Moment;

/* Whether the balls, the parts and the rules' time all stand still. */
static inline bool moment_holds_play(const Moment *moment)
{
    return moment->size == MOMENT_LARGE && moment->age < BUILD_UP_FRAMES;
}

/* Frames since the last drumbeat of the build-up. The beats come faster and faster. */
int moment_beat_age(const Moment *moment);
/* One frame of play. */
void moment_step(Moment *moment);
/* One frame of the build-up, in place of a frame of play. Only the shows and messages go on. */
void moment_step_build_up(Moment *moment, RulesState *state, const Rules *rules,
                          const Controls *controls, Events *events);
/* Words are dropped if the table's texts are not the ones that they were saved with. */
void moment_sync(Archive *archive, Moment *moment, const Rules *rules, bool same_texts);

#endif
