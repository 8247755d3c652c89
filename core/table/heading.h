/* What a table says of itself, held apart from the table so that the list need not keep it. */
#ifndef OUTLANE_TABLE_HEADING_H
#define OUTLANE_TABLE_HEADING_H

#include "table/table.h"

#define HEADING_NAME_SIZE 64

/* As written: a text that the file leaves out is empty. */
typedef struct Heading {
    char id[HEADING_NAME_SIZE], name[HEADING_NAME_SIZE];
    char author[104], version[24], licence[64], description[204];
    int goals;
} Heading;

Heading heading_of(const Table *table);
/* The same as a loaded table's id. */
const char *heading_id(const Heading *heading);

static inline bool heading_is_anonymous(const Heading *heading)
{
    return !*heading->id && !*heading->name;
}

#endif
