/* The pause menu, and the question that it asks before ending a game. */
#ifndef OUTLANE_SHELL_MENU_H
#define OUTLANE_SHELL_MENU_H

#include "shell/pages.h"

#define MENU_LENGTH 8

/* Its lines, from the top. They depend on the kind of game that is under way. */
const MenuItem *menu_items(const ShellState *shell, const GameState *game);
void menu_open(ShellFrame *frame);
void menu_step(ShellFrame *frame);
void confirm_step(ShellFrame *frame);

#endif
