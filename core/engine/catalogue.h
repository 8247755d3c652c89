/* The tables that the engine can open, and which of them is open. */
#ifndef OUTLANE_ENGINE_CATALOGUE_H
#define OUTLANE_ENGINE_CATALOGUE_H

#include "engine/inspect.h"
#include "load/table.h"
#include "video/menus/content.h"

#define MAX_CATALOGUE 16

/* The built-in tables, and after them the content (the file that the frontend opened) unless it is
 * one of them. */
typedef struct Catalogue {
    const OutlaneFile *built_in;
    int built_in_count, count;
    Table *tables[MAX_CATALOGUE]; /* built-in ones are loaded when first wanted */
    int content;                  /* its index, or NONE if there is none or it has errors */
    uint64_t content_print; /* the fingerprint of the file that was opened; 0 if there is none */
    uint64_t content_id;    /* the hash of its id, which stays the same when it is edited */
    char content_name[128];
    OutlaneDiagnostics diagnostics; /* the content's */
    Listing listings[MAX_CATALOGUE];
} Catalogue;

void catalogue_init(Catalogue *catalogue, const OutlaneFile *built_in, int count);
/* NULL for NONE, or if memory runs out. */
const Table *catalogue_table(Catalogue *catalogue, int index);
/* The same for a table that is known to be loaded. */
const Table *catalogue_loaded(const Catalogue *catalogue, int index);
const char *catalogue_file_name(const Catalogue *catalogue, int index);
/* Replaces the content. False if it has errors. */
bool catalogue_open(Catalogue *catalogue, OutlaneFile file);
void catalogue_free(Catalogue *catalogue);

/* How state_reset is to begin. */
typedef struct Opening {
    ShellPhase phase;
    int chosen;
} Opening;

/* Makes a table of the catalogue the current one. For NONE there is none, and that phase shows. */
Opening engine_choose_table(Outlane *outlane, int index, ShellPhase without_table);
/* What the open table's scores and progress are stored under. It is the hash of its id, unless
   another table has that id too. Netplay's peers may disagree on it, so keep it out of the game. */
uint64_t engine_table_key(const Outlane *outlane);
/* The tables that the list offers. */
int engine_list_count(const Outlane *outlane);
/* Call when that may have changed. It keeps the list's choice within it. */
void engine_fit_list(Outlane *outlane);

#endif
