/* The list of tables: moving through it, and opening one. */
#ifndef OUTLANE_SHELL_LIST_PAGE_H
#define OUTLANE_SHELL_LIST_PAGE_H

#include "shell/pages.h"

/* The tables on one screen. X and Y move by this many. */
#define LIST_PAGE_ROWS 8

void list_page_step(ShellFrame *frame);

#endif
