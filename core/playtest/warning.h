/* Adds the warnings that come from studying a table, after the loader's own. */
#ifndef OUTLANE_PLAYTEST_WARNING_H
#define OUTLANE_PLAYTEST_WARNING_H

#include "api/diagnostics.h"
#include "base/text.h"
#include "format/node.h"

/* For a warning about the whole table. */
#define WHOLE_TABLE ((Place){1, 1})

/* Keeps the warnings in file order. A full list loses its last. */
void warning_add(OutlaneDiagnostics *diagnostics, Place place, const char *format, ...)
    PRINTF_LIKE(3, 4);

#endif
