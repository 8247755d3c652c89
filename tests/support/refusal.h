/* Checks the loader's reason for refusing a table. */
#ifndef OUTLANE_TESTS_REFUSAL_H
#define OUTLANE_TESTS_REFUSAL_H

#include <string.h>

#include "support/check.h"
#include "support/tables.h"

/* Its first error must hold those words. A backtick in the table stands for a double quote. */
static inline void assert_refused(const char *json, const char *words)
{
    OutlaneDiagnostic error = table_error(json);
    if (!strstr(error.message, words)) {
        check_fail("expected \"%s\" in: %s", words, error.message);
    }
}

#endif
