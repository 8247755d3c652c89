/* The pass before cJSON: it checks the grammar and the limits, and records values' positions. */
#ifndef OUTLANE_FORMAT_SCAN_H
#define OUTLANE_FORMAT_SCAN_H

#include "format/reader.h"

/* The position of one value. Marks are stored in the order in which values start. */
typedef struct Mark {
    Place place, key_place;
    TextSpan span;
    double number; /* read here, since cJSON's reading depends on the host's locale */
} Mark;

typedef struct Marks {
    Mark *items; /* the caller frees it, also after a failure */
    int count, capacity;
} Marks;

/* Rewrites the text in place as strict JSON: comments and trailing commas become spaces, and
   numbers become 0. No byte moves, so the spans also hold for the original text. */
bool scan_json(Reader *reader, char *text, Marks *marks);

#endif
