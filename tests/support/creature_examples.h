/* The example tables of docs/creatures.md. */
#ifndef OUTLANE_TESTS_CREATURE_EXAMPLES_H
#define OUTLANE_TESTS_CREATURE_EXAMPLES_H

#include <string.h>

#include "support/check.h"
#include "support/tables.h"

enum { EXAMPLE_CRYPT, EXAMPLE_BURROW };

/* The caller frees it. */
static inline char *creature_example(int number)
{
    static const char fence[] = "```json\n";
    size_t size = 0;
    char *page = file_read("docs/creatures.md", &size);
    char *start = page;
    for (int i = 0; i <= number; i++) {
        start = strstr(start, fence);
        require(start);
        start += strlen(fence);
    }
    size_t length = strcspn(start, "`");
    memmove(page, start, length);
    page[length] = '\0';
    return page;
}

static inline Table *creature_example_table(int number)
{
    char *text = creature_example(number);
    Table *table = table_from_text(text);
    free(text);
    return table;
}

#endif
