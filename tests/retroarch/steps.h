/* What the RetroArch tests share. */
#ifndef OUTLANE_TESTS_STEPS_H
#define OUTLANE_TESTS_STEPS_H

#include "session.h"

#define ARGUMENTS(...) ((const char *[]){__VA_ARGS__, NULL})
#define NO_ARGUMENTS ((const char *[]){NULL})
/* By its key code: asked for Shift_R, xdotool presses the left one too. */
#define RIGHT_SHIFT "62"
#define RUN_AHEAD                                                                                  \
    "run_ahead_enabled = \"true\"\nrun_ahead_frames = \"2\"\nrun_ahead_secondary_instance = "

/* Only netplay uses the guest. Both are discarded after each test. */
extern Session sessions[2];
static Session *const host = &sessions[0];
static Session *const guest = &sessions[1];

ScratchPath first_table(void);
void start_game(Session *session, const char *key);
void launch_and_score(Session *session, const char *key);
/* Checks that the key raises that flipper alone, and that it falls again. */
void check_flipper(Session *session, const char *key, bool left);

#endif
