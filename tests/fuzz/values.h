/* Makes up values for the fields of the table format, most of which the loader accepts. */
#ifndef OUTLANE_TESTS_FUZZ_VALUES_H
#define OUTLANE_TESTS_FUZZ_VALUES_H

#include <cJSON.h>

#include "base/random.h"
#include "format/field.h"

#define MAX_KNOWN_NAMES 512
#define MADE_TEXT_SIZE 400

/* A name that the table declares, and the record that it names. */
typedef struct KnownName {
    const char *name;
    const Record *record;
} KnownName;

typedef struct Maker {
    Random random;
    float size; /* points lie within this of the origin */
    KnownName names[MAX_KNOWN_NAMES];
    int name_count;
    int depth;
} Maker;

static inline bool one_in(Maker *maker, int odds)
{
    return random_below(&maker->random, odds) == 0;
}

/* The record that a field's objects follow, also where a custom type reads them; or NULL. */
const Record *field_record(const Field *field);
/* Any field of the record or of its variant, which may be NULL. NULL if they have none. */
const Field *any_field(Maker *maker, const Record *record, const Record *variant);
/* Usually within the range, and now and then at or beyond its ends. */
double make_number(Maker *maker, double low, double high);
/* The name of a record whose own name contains `kind`, or failing that any name. */
const char *known_name(Maker *maker, const char *kind);
/* One entry of a list or map, or the value of a field that holds only one. */
cJSON *make_entry(Maker *maker, const Field *field);
/* Gives the object that field if it lacks it. Then adds to a list or map, or replaces a value. */
void make_member(Maker *maker, cJSON *object, const Field *field);

/* phrases.c: appends to a text of MADE_TEXT_SIZE what the pattern's $ marks stand for. */
void expand_pattern(Maker *maker, char *text, const char *pattern);

#endif
