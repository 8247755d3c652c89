/* Divides a table's rules card into sheets, in the same way for every size of screen. */
#ifndef OUTLANE_SHELL_SHEETS_H
#define OUTLANE_SHELL_SHEETS_H

#include "table/table.h"

/* A run of game_card's entries. */
typedef struct Sheet {
    int first, count;
} Sheet;

/* At least 1, since the last sheet shows the controls. */
int sheets_count(const Table *table);
/* Empty for the sheet of controls. */
Sheet sheets_get(const Table *table, int index);

#endif
