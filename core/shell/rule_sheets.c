/* Divides a table's rules card into sheets, in the same way for every size of screen. */
#include "shell/rule_sheets.h"

#include <string.h>

#include "game/game.h"

/* What the smallest screen holds in its smallest lettering, with some to spare for wide words. */
#define LINE_CHARACTERS 48
#define SHEET_HALF_LINES 39
/* An entry's title, and the gap below it. */
#define ENTRY_HALF_LINES 3

static RuleSheet sheet_from(const Table *table, int first)
{
    RuleSheet sheet = {first, 0};
    int half_lines = 0;
    CardEntry entry;
    while (game_card(table, first + sheet.count, &entry)) {
        int characters = (int)strlen(entry.text);
        half_lines += ENTRY_HALF_LINES + 2 * ((characters + LINE_CHARACTERS - 1) / LINE_CHARACTERS);
        if (half_lines > SHEET_HALF_LINES && sheet.count > 0) {
            break;
        }
        sheet.count++;
    }
    return sheet;
}

int rule_sheets_count(const Table *table)
{
    int count = 1;
    for (RuleSheet sheet = sheet_from(table, 0); sheet.count > 0; count++) {
        sheet = sheet_from(table, sheet.first + sheet.count);
    }
    return count;
}

RuleSheet rule_sheets_get(const Table *table, int index)
{
    RuleSheet sheet = sheet_from(table, 0);
    for (int i = 0; i < index && sheet.count > 0; i++) {
        sheet = sheet_from(table, sheet.first + sheet.count);
    }
    return sheet;
}
