/* The inside of the Outlane handle, shared by the files that implement outlane.h. */
#ifndef OUTLANE_ENGINE_ENGINE_H
#define OUTLANE_ENGINE_ENGINE_H

#include "audio/mixer.h"
#include "base/text.h"
#include "engine/inspect.h"
#include "game/score_store.h"
#include "load/table.h"
#include "video/screen/screen.h"

#define MAX_CATALOGUE 16
#define MAX_NOTICES 4
#define NOTICE_SIZE 400
/* No frontend takes back more frames than this for run-ahead or netplay. */
#define ROLLBACK_FRAMES 60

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
} Catalogue;

/* Baked pictures and sounds, and what they were baked for. */
typedef struct Caches {
    Screen *screen;
    const Table *screen_table;
    bool screen_is_error;
    Mixer *mixer;
    const Table *mixer_table;
    Listing listings[MAX_CATALOGUE];
} Caches;

/* Notices that have been shown since the table was opened, so that none is repeated. */
typedef struct Reported {
    bool store_is_full;
    int fault_count;
    Place faults[16]; /* in the rules; any more are not reported */
} Reported;

struct Outlane {
    State *state;
    State *spare; /* a state is loaded here first, so that a bad one changes nothing */
    Events events;
    int current; /* in the catalogue; NONE on the list and error screens */
    Catalogue catalogue;
    OutlaneOptions options;
    bool netplay;
    bool stepped; /* since the content was opened */
    ScoreStore store;
    Caches caches;
    char notices[MAX_NOTICES][NOTICE_SIZE];
    unsigned notices_added, notices_taken;
    Reported reported;
};

void engine_notice(Outlane *outlane, const char *format, ...) PRINTF_LIKE(2, 3);
/* Gives State the local play options, except under netplay. */
void engine_apply_options(Outlane *outlane);

/* NULL for NONE, or if memory runs out. */
const Table *catalogue_table(Catalogue *catalogue, int index);
/* Replaces the content. False if it has errors. */
bool catalogue_open(Catalogue *catalogue, OutlaneFile file);
void catalogue_free(Catalogue *catalogue);

void caches_drop_screen(Caches *caches);
void caches_free(Caches *caches);

/* Gives a new game its id. */
void score_commit_begin_game(Outlane *outlane);
/* After each frame, given the list and the game's phase from before it. */
void score_commit_step(Outlane *outlane, const ScoreList *before, GamePhase was);
/* Merges the stored scores into State's list, except under netplay. */
void score_commit_merge_stored(Outlane *outlane);
/* Stores every score in State's list, which an ordinary load has just brought. */
void score_commit_store_all(Outlane *outlane);

#endif
