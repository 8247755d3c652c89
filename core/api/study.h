/* For authors' tools: checking, playtesting and probing a table. The libretro core needs none of
 * it. A function that returns a pointer gives NULL if memory runs out. */
#ifndef OUTLANE_API_STUDY_H
#define OUTLANE_API_STUDY_H

#include <stddef.h>

#include "api/diagnostics.h"
#include "api/file.h"
#include "api/samples.h"

typedef struct Outlane Outlane;
/* A table opened for checking and playtesting. Its reports last until it is closed. */
typedef struct OutlaneStudy OutlaneStudy;

typedef struct OutlanePoint {
    float x, y;
} OutlanePoint;

typedef struct OutlaneSummary {
    const char *id, *name, *model;
    OutlanePoint size;
    int elements, shots, modes;
} OutlaneSummary;

typedef void OutlaneProgress(void *context, const char *task, int done, int total);

/* Also returns NULL if the table has errors. */
OutlaneStudy *outlane_study_open(const void *text, size_t size, OutlaneDiagnostics *diagnostics);
void outlane_study_close(OutlaneStudy *study);
OutlaneSummary outlane_study_summary(const OutlaneStudy *study);
void outlane_study_watch(OutlaneStudy *study, OutlaneProgress *progress, void *context);
/* Adds a warning for each gap that is barely a ball wide. False if memory runs out. */
bool outlane_study_gaps(OutlaneStudy *study, OutlaneDiagnostics *diagnostics);

/* Estimates for a 1.2 GHz Cortex-A7 with a screen of 640x480. docs/tools.md gives their error. */
typedef struct OutlaneCost {
    double load_seconds;
    double play_share, multiball_share; /* of the CPU, with one ball and with six */
    double busiest_share;               /* in the worst half second of either */
    double megabytes;
} OutlaneCost;

/* Also warns of a cost that is too high, and of parts that will not be drawn. False if the table
   has errors or memory runs out. */
bool outlane_cost(OutlaneFile file, OutlaneCost *cost, OutlaneDiagnostics *diagnostics);

/* Playtesting. docs/playtesting.md defines each figure. */

typedef struct OutlaneTally {
    const char *name;
    int count;
} OutlaneTally;

typedef struct OutlaneTallies {
    OutlaneTally *items;
    int count, total; /* the number of items, and the sum of their counts */
} OutlaneTallies;

typedef enum OutlaneMishap {
    OUTLANE_TRAP,   /* a ball comes to rest where nothing frees it */
    OUTLANE_LOOP,   /* it keeps moving and never comes down */
    OUTLANE_LEAK,   /* it leaves the table other than by a drain */
    OUTLANE_SEARCH, /* a game needed the ball search */
    OUTLANE_FAULT,  /* a rule went wrong */
} OutlaneMishap;

const char *outlane_mishap_name(OutlaneMishap mishap);

typedef struct OutlaneIncident {
    OutlaneMishap mishap;
    OutlanePoint at;
    int count;          /* how often it happened near that point */
    const char *detail; /* "by left_post (line 12)" */
    const char *script; /* a replay script that reproduces it */
} OutlaneIncident;

typedef struct OutlaneIncidents {
    OutlaneIncident *items;
    int count;
} OutlaneIncidents;

typedef struct OutlaneDropReport {
    int drops, places;
    OutlaneTallies unmoved; /* parts that the rules switch, but did not in any setting tried */
    OutlaneIncidents incidents;
} OutlaneDropReport;

/* Drops balls all over the reachable playfield. */
const OutlaneDropReport *outlane_study_drops(OutlaneStudy *study, int drops, uint32_t seed);

typedef struct OutlaneWindow {
    const char *flipper; /* or the plunger */
    const char *feed;    /* "cradle", "inlane", "after left_ramp" */
    const char *setting; /* the switchable parts' setup; "" if as a game starts */
    int first, frames;   /* of the longest unbroken run of frames that make the shot */
    float milliseconds;  /* of that run, with its ends found more finely than by frames */
} OutlaneWindow;

typedef struct OutlaneShot {
    const char *name;
    bool major;
    OutlaneWindow *windows; /* the widest first */
    int window_count;
    int flukes;             /* flips that made it only after a ricochet */
    OutlaneTallies returns; /* what the ball meets next */
    int clean_returns;      /* how many of those returns are to a flipper */
} OutlaneShot;

typedef struct OutlaneShotReport {
    int flips;
    OutlaneShot *shots;
    int shot_count;
    OutlaneTallies feeds; /* for each feed, the frames in which a flip hits the ball */
} OutlaneShotReport;

/* Returns a shot with only its name and `major` filled in. */
OutlaneShot outlane_study_shot(const OutlaneStudy *study, int shot);
/* Flips on every frame of every feed of every flipper. */
const OutlaneShotReport *outlane_study_shots(OutlaneStudy *study);

typedef struct OutlaneSpread {
    double least, tenth, median, ninetieth, most, mean;
} OutlaneSpread;

typedef struct OutlaneGamesPlan {
    const char *player; /* see outlane_player_kind */
    int games;
    uint32_t seed;              /* of the first game; each later game adds 1 */
    const char *const *reached; /* names in the rules to watch for a value above 0 */
    int reached_count;
    bool carries_progress; /* from each game to the next, as a person's is */
} OutlaneGamesPlan;

/* Of lone balls that rolled down over a switch whose name begins left_inlane, right_outlane or the
   like. The two sums add each outlane ball's chance of being saved. */
typedef struct OutlaneControl {
    int inlane_balls, trapped;
    int outlane_balls;
    double saved_by_best, saved_by_random;
} OutlaneControl;

/* A goal, a medal, a collectible or a record. */
typedef struct OutlaneFeat {
    const char *name;
    int64_t target, best;  /* what has to be reached (0 for a record), and the most that was */
    int games, first_game; /* that reached it; the first counts from 1, and is 0 for none */
} OutlaneFeat;

typedef struct OutlaneFeats {
    OutlaneFeat *items;
    int count;
} OutlaneFeats;

typedef struct OutlaneQuantile {
    int percent; /* of the games scored no more */
    double score;
} OutlaneQuantile;

#define OUTLANE_QUANTILES 7

typedef struct OutlaneCareer {
    OutlaneFeats goals, medals, finds, records;
    OutlaneQuantile quantiles[OUTLANE_QUANTILES];
    OutlaneSpread plunge_points; /* in a game, by lone balls that had not yet met a flipper */
} OutlaneCareer;

typedef struct OutlaneGamesReport {
    const char *player;
    int games, unfinished; /* those cut short, as too long */
    int balls, untouched;  /* those that drained without touching a flipper */
    OutlaneSpread ball_seconds, game_seconds, score;
    OutlaneTallies routes, causes;           /* of drains: by lane, and by lane and last part hit */
    int multiballs;                          /* games that had one */
    OutlaneTallies modes, reached, messages; /* the games in which each came up */
    OutlaneTallies shots, switches;          /* the times that each was made */
    OutlaneIncidents incidents;
    OutlaneControl control; /* all zero, except from outlane_study_control */
    OutlaneCareer career;
    OutlaneTallies levels; /* balls' seconds on each level and in each room, if there are several */
} OutlaneGamesReport;

typedef struct OutlanePlayerKind {
    const char *name, *help;
} OutlanePlayerKind;

/* Lists the automatic players from index 0 until the name is NULL. "repeat:SHOT" is also accepted
   as a player, and aims only at that shot. */
OutlanePlayerKind outlane_player_kind(int index);
/* Lists likewise the players that stand for all blind rhythms, such as "rhythm:3:3". */
const char *outlane_blind_rhythm(int index);
bool outlane_study_has_player(const OutlaneStudy *study, const char *player);
/* Whether the rules declare a variable, mode or the like of that name. */
bool outlane_study_has_name(const OutlaneStudy *study, const char *name);
/* Also returns NULL for an unknown player. */
const OutlaneGamesReport *outlane_study_games(OutlaneStudy *study, const OutlaneGamesPlan *plan);
/* The same games, in which ball control is measured too. That takes several times as long. */
const OutlaneGamesReport *outlane_study_control(OutlaneStudy *study, const OutlaneGamesPlan *plan);

/* Pictures. */

typedef enum OutlaneLamps { OUTLANE_LAMPS_GAME, OUTLANE_LAMPS_ON, OUTLANE_LAMPS_OFF } OutlaneLamps;

typedef struct OutlanePortrait {
    int width, height;         /* the picture fits within these; 0 for no limit on that side */
    OutlanePoint corner, size; /* of the region in table units; a size of 0 for the whole table */
    OutlaneLamps lamps;
    bool shapes, names, grid;
    bool heat;  /* where balls went in the games played so far, and every incident */
    bool shots; /* the paths that flipped balls took */
} OutlanePortrait;

/* Rows of red, green and blue bytes, which the caller frees. */
typedef struct OutlaneImage {
    uint8_t *bytes;
    int width, height;
} OutlaneImage;

/* The bytes are NULL if the whole table at that scale is too large to hold. */
OutlaneImage outlane_study_portrait(OutlaneStudy *study, const OutlanePortrait *plan);

/* Inspecting and changing a running engine, for replays. Unless noted, a function returns false if
   the name is unknown or no game is running. */

typedef struct OutlanePilot OutlanePilot;

/* Starts the same game that outlane_study_games plays from that seed. */
bool outlane_probe_start(Outlane *outlane, uint32_t seed);
/* Moves the ball that waits at the plunger, or adds one if none waits. The layer may be NULL. */
bool outlane_probe_place(Outlane *outlane, OutlanePoint at, OutlanePoint velocity,
                         const char *layer);
/* Raises "NAME" or "NAME.EVENT" of an element as a ball would, with no time passing. Here and as a
   layer, "@N" names the table's Nth element. */
bool outlane_probe_trip(Outlane *outlane, const char *event);
/* Lets that many ticks of the rules' time pass, while the balls and parts stand still. */
void outlane_probe_skip(Outlane *outlane, int ticks);
bool outlane_probe_mode(Outlane *outlane, const char *mode);
/* Plays one of the table's own animations on the score display. */
bool outlane_probe_animate(Outlane *outlane, const char *name);
bool outlane_probe_write(Outlane *outlane, const char *name, int64_t value);
bool outlane_probe_read(Outlane *outlane, const char *name, int64_t *value);
/* The command is "activate", "deactivate" or "fire". */
bool outlane_probe_command(Outlane *outlane, const char *command, const char *element);

typedef struct OutlaneBall {
    OutlanePoint at, velocity;
    float height;
    const char *status; /* "free", "held", "hidden" or "locked" */
    const char *layer;  /* "" for the floor */
} OutlaneBall;

#define OUTLANE_MAX_BALLS 8

/* False if that ball is in the trough. */
bool outlane_probe_ball(Outlane *outlane, int slot, OutlaneBall *out);
int64_t outlane_probe_score(Outlane *outlane);
bool outlane_probe_playing(Outlane *outlane);
/* The score display's message, mode and goal, in one line. */
void outlane_probe_display(Outlane *outlane, char *out, size_t size);

typedef enum OutlaneTrace {
    OUTLANE_TRACE_EVENTS = 1,
    OUTLANE_TRACE_IMPACTS = 2,
    OUTLANE_TRACE_RULES = 4,
} OutlaneTrace;

typedef void OutlaneListener(void *context, const char *kind, const char *detail);

/* Reports the last frame to the listener. `what` holds the OutlaneTrace bits to include. */
void outlane_probe_trace(Outlane *outlane, int what, OutlaneListener *listener, void *context);

/* Creates an automatic player, which `study` owns. The engine must have the same table open. */
OutlanePilot *outlane_pilot_create(OutlaneStudy *study, const char *player, uint32_t seed);
OutlanePad outlane_pilot_step(OutlanePilot *autoplayer, Outlane *outlane);

/* The candidate closest to a mistyped word, or NULL. The candidates end with NULL. */
const char *outlane_nearest(const char *word, const char *const *candidates);

/* The table format, as a JSON Schema and as Markdown. The caller frees the text. */
char *outlane_format_schema(void);
char *outlane_format_reference(void);

#endif
