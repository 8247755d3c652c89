/* Reads a table of the catalogue, whole or a slice at a time. */
#ifndef OUTLANE_ENGINE_TABLE_FILE_H
#define OUTLANE_ENGINE_TABLE_FILE_H

#include "engine/catalogue.h"

/* Loads the text of the table at that index, and all else that table_key_assign needs. */
Table *table_file_read(Catalogue *catalogue, int index, OutlaneFile file,
                       OutlaneDiagnostics *diagnostics);
/* A built-in table or a library's, with its id_hash from engine/table_key.h. NULL on an error. */
Table *table_file_load(Outlane *outlane, int index, OutlaneDiagnostics *diagnostics);

/* A file that is being skimmed. */
typedef struct FileSkim {
    SkimmedTable *skimmed;
    int index;
    size_t offset;
} FileSkim;

/* Reads once, at most that many bytes, and feeds what the allowance lets it. */
void table_file_skim(const Catalogue *catalogue, FileSkim *skim, size_t most, int *allowance);
/* Reads at once, as far as the id and the name. False if memory runs out. */
bool table_file_heading(const Catalogue *catalogue, int index, Heading *heading);

#endif
