/* What the loader has to say about a table file. */
#ifndef OUTLANE_API_DIAGNOSTICS_H
#define OUTLANE_API_DIAGNOSTICS_H

#include <stdbool.h>

#define OUTLANE_MAX_DIAGNOSTICS 100

typedef struct OutlaneDiagnostic {
    bool error;       /* or else a warning */
    int line, column; /* from 1 */
    char message[240];
} OutlaneDiagnostic;

/* Errors first, each kind in the order of the file. */
typedef struct OutlaneDiagnostics {
    int count, errors;
    OutlaneDiagnostic items[OUTLANE_MAX_DIAGNOSTICS];
} OutlaneDiagnostics;

#endif
