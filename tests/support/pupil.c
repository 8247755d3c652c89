/* A player who finds practice through the menus, and presses buttons on an engine. */
#include "support/pupil.h"

#include "support/check.h"
#include "support/press.h"

/* More presses than any page has choices. */
#define PATIENCE 80

void pupil_open(Pupil *pupil, OutlaneFile file, const OutlaneOptions *options)
{
    OutlaneOptions defaults = outlane_default_options();
    outlane_destroy(pupil->outlane);
    pupil->outlane = outlane_create(NULL, 0, options ? options : &defaults);
    require(pupil->outlane && outlane_open(pupil->outlane, file));
    pupil->table = engine_table(pupil->outlane);
    pupil_hold(pupil, 0, 1);
}

void pupil_hold(Pupil *pupil, int buttons, int frames)
{
    press(pupil->outlane, (uint16_t)buttons, frames);
    pupil->state = engine_state(pupil->outlane);
}

void pupil_tap(Pupil *pupil, int buttons)
{
    pupil_hold(pupil, buttons, 1);
    pupil_hold(pupil, 0, 1);
}

#define TAP_UNTIL(pupil, buttons, condition)                                                       \
    for (int taps_ = 0; !(condition); taps_++) {                                                   \
        require(taps_ < PATIENCE);                                                                 \
        pupil_tap(pupil, buttons);                                                                 \
    }

void pupil_choose_game(Pupil *pupil, int row)
{
    pupil_tap(pupil, OUTLANE_B);
    require(pupil->state->shell.page == PAGE_GAMES);
    TAP_UNTIL(pupil, OUTLANE_DOWN, pupil->state->shell.choice == row);
    pupil_tap(pupil, OUTLANE_B);
}

void pupil_choose_item(Pupil *pupil, MenuItem item)
{
    TAP_UNTIL(pupil, OUTLANE_SELECT, pupil->state->shell.page == PAGE_MENU);
    TAP_UNTIL(pupil, OUTLANE_DOWN, pupil->state->shell.item == item);
    pupil_tap(pupil, OUTLANE_B);
}

static int row_value(const PracticePlan *plan, int row)
{
    const int values[PRACTICE_ROW_COUNT] = {plan->kind, plan->shot, plan->flipper, plan->mode,
                                            plan->slow};
    return values[row];
}

void pupil_practise(Pupil *pupil, PracticePlan plan)
{
    if (pupil->state->shell.in_game) {
        pupil_hold(pupil, 0, 1);
        pupil_choose_item(pupil, MENU_PRACTICE);
    } else {
        pupil_choose_game(pupil, game_row_of(KIND_PRACTICE));
    }
    const ShellState *shell = &pupil->state->shell;
    require(shell->page == PAGE_PRACTICE);
    for (int row = 0; row < PRACTICE_ROW_COUNT; row++) {
        if (practice_row_is_shown(&plan, (PracticeRow)row)) {
            TAP_UNTIL(pupil, OUTLANE_DOWN, shell->choice == row);
            TAP_UNTIL(pupil, OUTLANE_RIGHT, row_value(&shell->plan, row) == row_value(&plan, row));
        }
    }
    pupil_tap(pupil, OUTLANE_B);
    require(shell->page == PAGE_PLAYING);
}

int pupil_flipper_button(const Pupil *pupil)
{
    DrillSetup setup;
    require(practice_drills(&pupil->state->practice, pupil->table, &setup));
    return setup.target.bat.side == SIDE_LEFT ? OUTLANE_L : OUTLANE_R;
}
