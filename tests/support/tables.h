/* Loads tables for tests, and fails the test with the loader's own words if it cannot. */
#ifndef OUTLANE_TESTS_TABLES_H
#define OUTLANE_TESTS_TABLES_H

#include "load/table.h"
#include "outlane.h"

/* Terminated; the caller frees it. Paths are relative to the root of the repository. */
char *file_read(const char *path, size_t *size);
Table *table_from_file(const char *path);
/* A copy, for the caller to free, with a double quote for each backtick. */
char *with_quotes(const char *json);
/* These two take backticks likewise. */
Table *table_from_text(const char *json);
/* The first error in a table that must not load. */
OutlaneDiagnostic table_error(const char *json);
/* The index of an element that must exist. */
int table_element(const Table *table, const char *name);

/* Every table in tables/, as built into the core. */
extern const OutlaneFile embedded_tables[];
extern const int embedded_tables_count;
Table *table_from_shipped(int index);
/* False if its rules choose silence, and it has no tune but the built-in one. */
bool shipped_table_has_music(int index);

#endif
