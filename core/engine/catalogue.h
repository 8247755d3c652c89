/* The tables that the engine can open, and which of them is open. */
#ifndef OUTLANE_ENGINE_CATALOGUE_H
#define OUTLANE_ENGINE_CATALOGUE_H

#include "engine/inspect.h"
#include "load/skimmed_table.h"
#include "load/table.h"

#define MAX_BUILT_IN 32
#define FILE_NAME_SIZE 256
/* For content that came without a path. */
#define NAMELESS_FILE "table"

typedef struct Listings Listings;

/* In the list's order: the built-in tables, the content (the file that the frontend opened) unless
 * it is one of them, and the library. Only the content and the table last opened stay loaded. */
typedef struct Catalogue {
    const OutlaneFile *built_in;
    int built_in_count;
    bool has_headings; /* they are read when first wanted */
    Heading headings[MAX_BUILT_IN];

    int content; /* its index, or NONE if there is none or it has errors */
    Table *content_table;
    uint64_t content_print; /* the fingerprint of the file that was opened; 0 if there is none */
    uint64_t content_id;    /* the hash of its id, which stays the same when it is edited */
    char content_name[FILE_NAME_SIZE];
    OutlaneDiagnostics diagnostics; /* the content's */

    OutlaneLibrary library;
    int held; /* the index of held_table, or NONE */
    Table *held_table;
    int failed;                 /* the library's file that the error screen is about, or NONE */
    OutlaneDiagnostics failure; /* its diagnostics */
    const Table *claimant;      /* table_key_claim has nothing more to do for it */
    Listings *listings;         /* NULL until the list is first drawn */
} Catalogue;

void catalogue_init(Catalogue *catalogue, const OutlaneFile *built_in, int count);
void catalogue_free(Catalogue *catalogue);
/* Replaces the content. False if it has errors. */
bool catalogue_open(Catalogue *catalogue, OutlaneFile file);

/* The index of the library's first file. */
int catalogue_library_start(const Catalogue *catalogue);
int catalogue_count(const Catalogue *catalogue);
bool catalogue_in_library(const Catalogue *catalogue, int index);
const char *catalogue_file_name(const Catalogue *catalogue, int index);
/* Stands for a library's file in a state, since its index changes as files come and go. 0 for an
   index that is not the library's. */
uint64_t catalogue_file_hash(const Catalogue *catalogue, int index);
/* The index, or NONE. */
int catalogue_find_file(const Catalogue *catalogue, uint64_t file_hash);
/* NULL unless the table is in memory. */
const Table *catalogue_loaded(const Catalogue *catalogue, int index);
/* Keeps a table from table_file_load, and frees the one that was kept with all that it baked. */
void catalogue_hold(Outlane *outlane, int index, Table *table);

/* How state_reset is to begin. */
typedef struct Opening {
    ShellPhase phase;
    int chosen;
} Opening;

/* Makes a table of the catalogue the current one. For NONE there is none, and that phase shows. */
Opening engine_choose_table(Outlane *outlane, int index, ShellPhase without_table);
/* The tables that the list offers. Netplay's peers have different libraries, so it has none. */
int engine_list_count(const Outlane *outlane);
/* Call when that may have changed. It keeps the list's choice within it. */
void engine_fit_list(Outlane *outlane);

#endif
