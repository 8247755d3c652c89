/* Divides a table's rules card into sheets, in the same way for every size of screen. */
#ifndef OUTLANE_SHELL_RULE_SHEETS_H
#define OUTLANE_SHELL_RULE_SHEETS_H

#include "table/table.h"

/* A run of game_card's entries. */
typedef struct RuleSheet {
    int first, count;
} RuleSheet;

/* At least 1, since the last sheet shows the controls. */
int rule_sheets_count(const Table *table);
/* Empty for the sheet of controls. */
RuleSheet rule_sheets_get(const Table *table, int index);

#endif
