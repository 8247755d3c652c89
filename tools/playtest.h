/* What `outlane playtest` has found, for printing as text or as JSON. */
#ifndef OUTLANE_TOOLS_PLAYTEST_H
#define OUTLANE_TOOLS_PLAYTEST_H

#include "report.h"

#define MAX_PLAYERS 192
#define MAX_REMARKS 256
#define REMARK_SIZE 320

/* A sentence of the verdict. */
typedef struct Remark {
    bool fault; /* or else it is advice */
    char text[REMARK_SIZE];
    const char *script; /* a replay script that reproduces it, or NULL */
} Remark;

/* Each report is NULL if its part was not run. */
typedef struct Results {
    const char *path;
    OutlaneSummary table;
    const OutlaneDropReport *drops;
    const OutlaneShotReport *shots;
    const OutlaneGamesReport *games[MAX_PLAYERS];
    int player_count;
    bool careers;            /* the games carried progress, and their goals are reported */
    char maps[2][PATH_SIZE]; /* the heat map and the shot map; empty if not drawn */
    Remark remarks[MAX_REMARKS];
    int remark_count, fault_count;
} Results;

/* Fills in the remarks. */
void results_judge(Results *results);
void results_print(const Results *results, bool verbose);
cJSON *results_json(const Results *results);

/* That player's games, or NULL. */
const OutlaneGamesReport *results_games(const Results *results, const char *player);
bool is_repeater(const OutlaneGamesReport *games);
bool is_rhythm(const OutlaneGamesReport *games);
/* A window's length. */
int window_milliseconds(const OutlaneWindow *window);
double share(int part, int whole);
/* The median game's points from plunges, over the median score. */
double plunge_share(const OutlaneGamesReport *games);

#endif
