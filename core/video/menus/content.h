/* What the engine gives the screen to show, beside State. */
#ifndef OUTLANE_VIDEO_MENUS_CONTENT_H
#define OUTLANE_VIDEO_MENUS_CONTENT_H

#include "api/diagnostics.h"
#include "game/progress/standing.h"
#include "shell/list_page.h"
#include "table/heading.h"
#include "video/canvas/surface.h"
#include "video/ui/local_options.h"

typedef enum ListingState { LISTING_READ, LISTING_UNREAD, LISTING_BROKEN } ListingState;

/* A table in the list. */
typedef struct Listing {
    ListingState state;
    Heading heading;
    char file[96]; /* empty unless it is in the library */
    Score best;    /* of no points if there is none yet */
    Standing standing;
    Surface preview, backglass; /* either may have no pixels */
    bool is_whole;              /* nothing more is to come */
    Colour colour;              /* behind its name, if it has no backglass; 0 for the usual one */
} Listing;

/* The part of the list that is on the screen. */
typedef struct ListPage {
    int first, count; /* the index of the first row, and the length of the whole list */
    Listing rows[LIST_PAGE_ROWS];
    Rank rank;
    bool hides_library; /* because of netplay */
} ListPage;

typedef struct ScreenContent {
    const Table *table;   /* NULL on the list and error screens */
    const ListPage *list; /* NULL except on the list screen */
    const char *file;     /* for the error screen */
    const OutlaneDiagnostics *diagnostics;
    LocalOptions options;
    const TableProgress *progress; /* of the table */
} ScreenContent;

#endif
