/* The logbook: the pages of scores, goals, records and the album, which are tabs of one card. */
#ifndef OUTLANE_SHELL_LOGBOOK_H
#define OUTLANE_SHELL_LOGBOOK_H

#include "shell/pages.h"

#define MAX_LOGBOOK_TABS 4
#define ALBUM_COLUMNS 8
/* Every kind but practice, which is the last. */
#define SCORED_KINDS KIND_PRACTICE

/* Fills in the table's tabs, and returns how many it has. */
int logbook_tabs(const Table *table, Page tabs[MAX_LOGBOOK_TABS]);
/* The kinds of game, goals, lines or collectibles on a tab; 0 for any other page. */
int logbook_choices(const Table *table, Page page);
void logbook_step(ShellFrame *frame);

#endif
