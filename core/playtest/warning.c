/* Inserts a warning into a sorted list of diagnostics. */
#include "playtest/warning.h"

void warning_add(OutlaneDiagnostics *diagnostics, Place place, const char *format, ...)
{
    OutlaneDiagnostic warning = {.line = place.line, .column = place.column};
    va_list arguments;
    va_start(arguments, format);
    text_format_list(warning.message, sizeof warning.message, format, arguments);
    va_end(arguments);

    diagnostics->count += diagnostics->count < OUTLANE_MAX_DIAGNOSTICS;
    int to = diagnostics->count - 1;
    for (; to > diagnostics->errors && diagnostics->items[to - 1].line > warning.line; to--) {
        diagnostics->items[to] = diagnostics->items[to - 1];
    }
    diagnostics->items[to] = warning;
}
