/* Finds where a value stands in a table's text, so that a program can edit the text in place. */
#ifndef OUTLANE_API_LOCATE_H
#define OUTLANE_API_LOCATE_H

#include <stdbool.h>
#include <stddef.h>

/* One step down from an object or list to an entry of it. */
typedef struct OutlanePathStep {
    const char *key; /* in any letter case; NULL to use the index */
    int index;       /* from 0, among a list's items or an object's members */
} OutlanePathStep;

/* Offsets into the file's own bytes, whatever its encoding and line endings. */
typedef struct OutlaneLocation {
    size_t key_start;  /* the opening quote of the value's key; equal to start if it has no key */
    size_t start, end; /* end is one past the last byte */
    /* Where a comma must go before an entry is appended to this object or list. 0 if none is
       needed, because it is empty or has a trailing comma. */
    size_t missing_comma;
} OutlaneLocation;

/* Follows `depth` steps from the top-level value. The text must have a table's syntax, but need not
   load. False if it does not parse or has no such value. Each call parses the whole text. */
bool outlane_locate(const void *bytes, size_t size, const OutlanePathStep *path, int depth,
                    OutlaneLocation *location);

#endif
