/* The errors and warnings that loading a table file produces. */
#ifndef OUTLANE_API_DIAGNOSTICS_H
#define OUTLANE_API_DIAGNOSTICS_H

#include <stdbool.h>

#define OUTLANE_MAX_DIAGNOSTICS 100

typedef struct OutlaneDiagnostic {
    bool error;       /* or else a warning */
    int line, column; /* from 1 */
    char message[240];
} OutlaneDiagnostic;

/* Errors come before warnings, and each group is in file order. */
typedef struct OutlaneDiagnostics {
    int count, errors;
    OutlaneDiagnostic items[OUTLANE_MAX_DIAGNOSTICS];
} OutlaneDiagnostics;

#endif
