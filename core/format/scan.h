/* The pass before cJSON: it checks the grammar and the limits, and records where values stand. */
#ifndef OUTLANE_FORMAT_SCAN_H
#define OUTLANE_FORMAT_SCAN_H

#include "format/reader.h"

/* One for each value, in the order in which they start. */
typedef struct Mark {
    Place place, key_place;
    TextSpan span;
    double number; /* read here, since cJSON's reading depends on the host's locale */
} Mark;

typedef struct Marks {
    Mark *items; /* the caller frees it, also after a failure */
    int count, capacity;
} Marks;

/* Rewrites the text as strict JSON: comments and trailing commas become spaces, and numbers 0. */
bool scan_json(Reader *reader, char *text, Marks *marks);

#endif
