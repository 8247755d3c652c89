/* The pages on which a kind of game, and what to practise, are chosen. */
#ifndef OUTLANE_SHELL_GAME_CHOICE_H
#define OUTLANE_SHELL_GAME_CHOICE_H

#include "shell/pages.h"

/* The rows of PAGE_GAMES are the lesson, and then each GameKind. */
#define LESSON_ROW 0
#define GAME_ROW_COUNT (KIND_COUNT + 1)

static inline int game_row_of(GameKind kind) { return (int)kind + 1; }
static inline GameKind game_row_kind(int row)
{
    return row == LESSON_ROW ? KIND_PRACTICE : (GameKind)(row - 1);
}

typedef enum PracticeRow {
    PRACTICE_ROW_KIND,
    PRACTICE_ROW_SHOT,
    PRACTICE_ROW_FLIPPER,
    PRACTICE_ROW_MODE,
    PRACTICE_ROW_SLOW,
    PRACTICE_ROW_COUNT
} PracticeRow;

/* Whether PAGE_PRACTICE has that row, which depends on what is being practised. */
bool practice_row_is_shown(const PracticePlan *plan, PracticeRow row);

/* Starts the game of one of PAGE_GAMES's rows, whatever is under way. */
void game_choice_start(ShellFrame *frame, int row);
/* Opens with that row chosen. */
void games_page_open(ShellFrame *frame, int row);
void games_page_step(ShellFrame *frame);
void practice_page_open(ShellFrame *frame);
void practice_page_step(ShellFrame *frame);

#endif
