/* Follows one automatic player's goals, medals, records and finds over a run of games. */
#ifndef OUTLANE_PLAYTEST_CAREER_H
#define OUTLANE_PLAYTEST_CAREER_H

#include "playtest/drains.h"

typedef struct CareerWatch {
    int games;
    bool plunging; /* the only ball has met no flipper since it was served */
    int64_t score, plunge_points;
    Samples plunges;
} CareerWatch;

/* Lists all that the table declares. False if memory runs out. */
bool career_begin(OutlaneStudy *study, OutlaneCareer *career);
/* After each frame, and after drains_watch. */
void career_watch(CareerWatch *watch, const DrainWatch *drains, const Machine *machine,
                  const Events *events);
void career_end_game(CareerWatch *watch, OutlaneStudy *study, const GameState *game,
                     OutlaneCareer *career);
/* The scores have been sorted. */
void career_finish(const CareerWatch *watch, Samples scores, OutlaneCareer *career);

#endif
