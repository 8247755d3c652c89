/* Collects the table format's Records, and answers questions about their fields. */
#include "playtest/records.h"

#include <assert.h>
#include <string.h>

static void gather(Records *records, const Record *record);

static void gather_parts(Records *records, const Record *record)
{
    for (const Field *field = record->fields; field && field->key; field++) {
        gather(records, field->record);
    }
    for (int i = 0; record->variants && record->variants[i]; i++) {
        gather_parts(records, record->variants[i]);
    }
    gather(records, record->sibling);
}

static void gather(Records *records, const Record *record)
{
    for (int i = 0; i < records->count && record; i++) {
        if (records->items[i] == record) {
            return;
        }
    }
    if (record) {
        assert(records->count < MAX_RECORDS);
        records->items[records->count++] = record;
        gather_parts(records, record);
    }
}

void records_gather(Records *records)
{
    records->count = 0;
    gather(records, &table_record);
}

static const Field *find_field(const Record *record, const char *key)
{
    for (const Field *field = record->fields; field && field->key; field++) {
        if (strcmp(field->key, key) == 0) {
            return field;
        }
    }
    const Field *found = NULL;
    for (int i = 0; record->variants && record->variants[i] && !found; i++) {
        found = find_field(record->variants[i], key);
    }
    return found;
}

const Field *record_shorthand(const Record *record)
{
    return record->shorthand ? find_field(record, record->shorthand) : NULL;
}

bool field_has_default(const Field *field)
{
    if (field->required || field->inherits || field->varies || field->shape != FIELD_ONE) {
        return false;
    }
    switch (field->type) {
    case FIELD_NUMBER:
    case FIELD_INTEGER:
    case FIELD_SCORE:
    case FIELD_HEADING:
        /* A fallback out of range stands for "not given". */
        return !field_has_range(field) ||
               (field->fallback >= field->min && field->fallback <= field->max);
    case FIELD_KEYWORD:
        return field->fallback >= 0;
    default:
        return field->type == FIELD_FLAG;
    }
}
