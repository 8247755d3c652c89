/* What the engine gives the screen to show, beside State. */
#ifndef OUTLANE_VIDEO_MENUS_CONTENT_H
#define OUTLANE_VIDEO_MENUS_CONTENT_H

#include "api/diagnostics.h"
#include "game/scores.h"
#include "table/table.h"

/* A table in the list. */
typedef struct Listing {
    const Table *table;
    int64_t best; /* 0 if there is none yet */
    char initials[INITIALS_LENGTH + 1];
} Listing;

typedef struct ScreenContent {
    const Table *table;      /* NULL on the list and error screens */
    const Listing *listings; /* filled on the list screen */
    int listing_count;
    const char *file; /* for the error screen */
    const OutlaneDiagnostics *diagnostics;
} ScreenContent;

#endif
