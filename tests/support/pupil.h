/* A player who finds practice through the menus, and presses buttons on an engine. */
#ifndef OUTLANE_TESTS_PUPIL_H
#define OUTLANE_TESTS_PUPIL_H

#include "engine/inspect.h"
#include "shell/game_choice.h"

typedef struct Pupil {
    Outlane *outlane;
    State *state;
    const Table *table;
} Pupil;

/* In attract mode. Any table that it had is closed. */
void pupil_open(Pupil *pupil, OutlaneFile file, const OutlaneOptions *options);
void pupil_hold(Pupil *pupil, int buttons, int frames);
void pupil_tap(Pupil *pupil, int buttons);
/* From attract mode: confirms that row of the page of games. */
void pupil_choose_game(Pupil *pupil, int row);
/* From attract mode or from practice: sets up the page of practice, and starts. */
void pupil_practise(Pupil *pupil, PracticePlan plan);
/* Opens the menu if need be, and confirms the item. */
void pupil_choose_item(Pupil *pupil, MenuItem item);
/* The button of the flipper that the drill feeds. */
int pupil_flipper_button(const Pupil *pupil);

#endif
