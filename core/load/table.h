/* Loads a table from its text. */
#ifndef OUTLANE_LOAD_TABLE_H
#define OUTLANE_LOAD_TABLE_H

#include "api/diagnostics.h"
#include "table/table.h"

/* The whole format, from the top-level object down. */
extern const Record table_record;

/* The text need not be terminated. NULL if any diagnostic is an error. */
Table *table_load(const void *text, size_t size, OutlaneDiagnostics *diagnostics);
void table_free(Table *table);
/* The first step of a load, for load/skimmed_table.c. False if the format cannot be read at all. */
bool table_read_before_elements(Reader *reader, const Node *root);

#endif
