/* The inside of the Outlane handle, shared by the files that implement outlane.h. */
#ifndef OUTLANE_ENGINE_ENGINE_H
#define OUTLANE_ENGINE_ENGINE_H

#include "audio/mixer.h"
#include "base/text.h"
#include "engine/catalogue.h"
#include "engine/inspect.h"
#include "engine/progress_commit.h"
#include "game/score_store.h"
#include "load/table.h"
#include "video/screen/screen.h"
#include "video/screen/shortage.h"

#define MAX_NOTICES 4
#define NOTICE_SIZE 400
/* No frontend takes back more ticks than this for run-ahead or netplay. */
#define ROLLBACK_FRAMES 60

/* Baked pictures and sounds, and what they were baked for. */
typedef struct Caches {
    Screen *screen;
    const Table *screen_table;
    bool screen_is_error;
    Mixer *mixer;
    const Table *mixer_table;
} Caches;

/* What there was no memory for. None of it is tried again until its cause changes. */
typedef struct Shortage {
    bool has_worked;
    OutlaneViewOptions worked; /* the last options that gave a picture */
    bool options_refused;      /* so those are used in place of the player's */
    bool no_picture;           /* for the caches' screen_table, under either */
    bool no_sound;             /* for the caches' mixer_table */
    bool pause_due;
    uint16_t message[SHORTAGE_WIDTH * SHORTAGE_HEIGHT];
} Shortage;

/* The last frame's slice of the sound. */
typedef struct FrameSound {
    /* In phases of the latest tick. A start below 0 lies in the tick before, which is `earlier`. */
    int start, end;
    AudioState earlier;
    const Table *earlier_table;
    /* A tick is mixed once for all the frames that share it. These number the ticks. */
    uint32_t tick, mixed_tick;
    int16_t mixed[2 * OUTLANE_FRAME_SAMPLES];
} FrameSound;

/* Notices that have been shown since the table was opened, so that none is repeated. */
typedef struct Reported {
    bool store_is_full;
    int fault_count;
    Place faults[16]; /* in the rules; any more are not reported */
} Reported;

struct Outlane {
    State *state;
    State *spare;   /* a state is loaded here first, so that a bad one changes nothing */
    State *preview; /* what is shown while a tick is partly covered */
    Events events;
    int current; /* in the catalogue; NONE on the list and error screens */
    Catalogue catalogue;
    OutlaneOptions options;
    bool netplay;
    int frame_rate; /* in use: the option's, or under netplay the session's */
    bool ticked;    /* in the last frame */
    bool stepped;   /* since the content was opened */
    ScoreStore store;
    ProgressKeeper progress;
    Caches caches;
    Shortage shortage;
    FrameSound sound;
    char notices[MAX_NOTICES][NOTICE_SIZE];
    unsigned notices_added, notices_taken;
    Reported reported;
};

void engine_notice(Outlane *outlane, const char *format, ...) PRINTF_LIKE(2, 3);
/* Takes up the local play options and frame rate, except under netplay. */
void engine_apply_options(Outlane *outlane);
/* Runs menus, machine, scores, sound and rumble for 1/60 s. It may alter the readings. */
void engine_run_tick(Outlane *outlane, Readings *readings);
/* Turns the player's readings into the machine's: without the swallowed buttons, or in a demo the
   automatic player's. Returns the options that go with them. */
OutlanePlayOptions engine_machine_input(State *state, const Table *table, Motion motion,
                                        uint16_t swallowed, Readings *readings);

/* Reads a frame of that many phases from the touch screen, and leaves any tap in State. */
Gestures engine_read_touch(Outlane *outlane, const OutlaneSamples *samples, int phases);
/* A bit for each Side that has a flipper up. */
unsigned engine_raised_flippers(const Machine *machine, const Table *table);

bool frame_rate_is_valid(int rate);
/* Call after anything that changes State in the middle of a tick. */
void preview_update(Outlane *outlane);

/* Before a frame of that many phases runs, given the phase at which it will end. */
void sound_begin_frame(Outlane *outlane, int length, int end_phase);
/* Drops the samples that are kept, when State or the volumes have been replaced. */
void sound_forget(Outlane *outlane);

/* Volumes, rumble and the frame rate need no new pictures. */
bool same_pictures(OutlaneViewOptions a, OutlaneViewOptions b);
void caches_drop_screen(Caches *caches);
void caches_drop_mixer(Caches *caches);
void caches_free(Caches *caches);

/* Tells the player what there was no memory for, and has the next frame pause the game. */
void shortage_report(Outlane *outlane, const char *what);
/* Lets all that was refused be tried again. */
void shortage_forget(Outlane *outlane);
/* Before a frame runs. Returns the samples for it, which are blank while there is no picture. */
const OutlaneSamples *shortage_begin_frame(Outlane *outlane, const OutlaneSamples *samples);

/* Gives a game that is about to start its id, its list of scores and the stored progress. */
void score_commit_begin_game(Outlane *outlane, GameKind kind);
/* Marks the score of a game that is being played, for a frame in the frontend's slow motion. */
void score_commit_mark_slowed(Outlane *outlane);
/* After each tick, given the list and the game's phase from before it. */
void score_commit_step(Outlane *outlane, const ScoreList *before, GamePhase was);
/* Merges the stored scores and progress into State, except under netplay. */
void score_commit_merge_stored(Outlane *outlane);
/* Stores every score in State's lists and what its game has earned, which an ordinary load has just
 * brought. */
void score_commit_store_all(Outlane *outlane);

#endif
