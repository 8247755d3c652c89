/* Games on a small table through the libretro API, and what they leave in the progress file. */
#ifndef OUTLANE_TESTS_PROGRESS_RIG_H
#define OUTLANE_TESTS_PROGRESS_RIG_H

#include "game/progress/standing.h"
#include "support/frontend.h"
#include "support/scratch.h"

#define LASTING_TABLE "tests/fixtures/progress-1/lasting.pinball"
#define PROGRESS_FILE "outlane.progress"
#define SECONDS(count) ((count)*OUTLANE_FRAME_RATE)

/* The table's goals, as bits, and its records. */
enum { GOAL_PLUNGE = 1, GOAL_DRAIN = 2, GOAL_REGULAR = 4 };
enum { RECORD_VISITS, RECORD_TURNS, RECORD_MOST_TURNS };

typedef struct FileCopy {
    uint8_t bytes[8192];
    size_t size; /* 0 if there is no file */
} FileCopy;

/* The save directory. */
extern Scratch progress_card;

/* Opens the table with an empty card, or with this file on it. */
void progress_rig_begin(void);
void progress_rig_begin_with(const FileCopy *file);
/* A group's teardown. */
int progress_rig_remove(void **fixture);
/* Quits and opens the table again, with that text changed in it unless `from` is NULL. */
void progress_rig_restart(const char *from, const char *to);

/* From a ball at the plunger, until the rules have heard its launch. */
void progress_rig_launch(void);
/* From attract mode to attract mode. Returns the score. */
uint64_t progress_rig_play(void);
/* From a game's end, through any initials. */
void progress_rig_sign(void);

FileCopy progress_rig_file(void);
/* What the file on the card says of the table; all zero if there is none. */
TableProgress progress_rig_stored(void);
/* Fails unless the file holds exactly that many finished games, and all that they earn. */
void progress_rig_check_games(int games);

#endif
