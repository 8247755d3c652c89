/* Every record of the table format, as the schema and the reference list them. */
#ifndef OUTLANE_PLAYTEST_RECORDS_H
#define OUTLANE_PLAYTEST_RECORDS_H

#include "load/table.h"

#define MAX_RECORDS 256

/* From table_record down, each once. Variants are reached through their owners. */
typedef struct Records {
    const Record *items[MAX_RECORDS];
    int count;
} Records;

void records_gather(Records *records);
/* The field that a bare value stands for, which may be a variant's; or NULL. */
const Field *record_shorthand(const Record *record);
/* Whether the loader's value for an absent key is a plain one that is worth stating. */
bool field_has_default(const Field *field);

static inline bool field_has_range(const Field *field)
{
    return field->min != 0 || field->max != 0;
}

#endif
