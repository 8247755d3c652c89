/* The inside of an OutlaneStudy, and the bookkeeping that its reports share. */
#ifndef OUTLANE_PLAYTEST_PLAYTEST_H
#define OUTLANE_PLAYTEST_PLAYTEST_H

#include "api/study.h"
#include "autoplay/shot_book.h"
#include "base/text.h"

/* The path of one flipped ball, for the shot map. */
typedef struct Trace {
    const Vec2 *points;
    int count;
    int shot;     /* NONE for a miss */
    bool drained; /* without coming back to a flipper */
} Trace;

/* How many frames balls have spent in each square of the table. */
typedef struct Heat {
    float *squares;
    int columns, rows;
    float side;
} Heat;

typedef struct Setting Setting;

struct OutlaneStudy {
    Table *table;
    Bats bats;
    OutlanePlayOptions options;
    Arena arena;
    bool out_of_memory; /* an allocation failed, so reports may be incomplete */
    OutlaneProgress *progress;
    void *progress_context;

    const ShotBook *book;          /* NULL until a player needs it */
    const Setting *later_settings; /* for drops, besides the one in which a game starts */
    int later_setting_count;
    char *script; /* room to write one in; NULL until it is needed */
    Heat heat;
    LIST_OF(Trace) traces;
    OutlaneIncidents incidents; /* of all reports */
};

void *playtest_take(OutlaneStudy *study, size_t count, size_t size);
/* Makes room for one more item, and returns the array or NULL. Capacity is inferred from the count,
   so only this function may allocate the array. */
void *playtest_grow(OutlaneStudy *study, void *items, int count, size_t size);
/* A lasting copy; "" if memory runs out. */
const char *playtest_keep(OutlaneStudy *study, const char *text);
void playtest_progress(const OutlaneStudy *study, const char *task, int done, int total);

/* As game_read, but the game's own score, ball, balls_in_play and multiball have values too. */
bool machine_read(const Machine *machine, const Table *table, const char *name, int64_t *value);

/* The replay command `place`. Returns the ball's slot, or NONE. */
int machine_place(Machine *machine, const Table *table, Vec2 at, Vec2 velocity, int layer);
/* As traces and scripts write it, or NULL for an event that they leave out. */
const char *event_name(EventType type);

#define LABEL_SIZE 96

/* An element's name, or else its kind and line. Returns out. */
const char *element_label(char out[LABEL_SIZE], const Table *table, int index);
/* Whole units, or tenths: "12.5, 300". Returns out. */
const char *point_label(char out[LABEL_SIZE], Vec2 p);

/* Adds the name if it is new, even when the count is 0. Returns its index, or NONE. */
int tally_add(OutlaneStudy *study, OutlaneTallies *tallies, const char *name, int count);
/* Sorts by falling count. Equal counts keep their order. */
void tallies_sort(OutlaneTallies *tallies);

/* Whether two such mishaps are near enough to count as one. */
bool is_same_place(const OutlaneStudy *study, OutlaneMishap mishap, Vec2 a, Vec2 b);
/* Counts one more with an earlier incident of its kind nearby. False if there is none. */
bool incident_recount(const OutlaneStudy *study, OutlaneIncidents *incidents, OutlaneMishap mishap,
                      Vec2 at);
/* Adds an incident, or counts it with an earlier one of its kind nearby. Without a detail, it is
   described by the nearest element on that layer. */
void incident_add(OutlaneStudy *study, OutlaneIncidents *incidents, OutlaneIncident incident,
                  int layer);

static inline OutlanePoint point_of(Vec2 v) { return (OutlanePoint){v.x, v.y}; }
static inline Vec2 vec_of(OutlanePoint p) { return vec(p.x, p.y); }

#endif
