/* One RetroArch process, driven by keys and commands and watched through the status block. */
#ifndef OUTLANE_TESTS_SESSION_H
#define OUTLANE_TESTS_SESSION_H

#include <sys/types.h>

#include "support/scratch.h"
#include "support/status.h"

/* RetroArch's own keys. */
#define KEY_START "Return"
#define KEY_L "q"
#define KEY_R "w"
#define KEY_A "x"
#define KEY_B "z"
#define KEY_Y "a"

typedef struct Session {
    Scratch home;
    pid_t pid; /* 0 when it is not running */
    int commands, replies;
    uint8_t block[OUTLANE_STATUS_SIZE]; /* the last one read */
    Status status;
    double deadline;
} Session;

/* A fresh home with a configuration for tests, to which these settings are added. */
void session_prepare(Session *session, const char *settings);
/* Core options, as the lines of RetroArch's file. */
void session_options(const Session *session, const char *lines);
/* Each takes more arguments, up to a NULL, and returns once the core is running. */
void session_start(Session *session, const char *const *arguments);
void session_start_play_script(Session *session, const char *const *arguments);
/* Runs RetroArch until it ends by itself. */
void session_run_to_end(Session *session, const char *const *arguments);
void session_quit(Session *session);
/* Kills the process if it still runs, and removes its home. */
void session_discard(Session *session);

/* Waits for the next frame's status block. */
Status session_poll(Session *session);
void session_command(const Session *session, const char *command);
/* These two return once the core has had a frame or two with the keys as they now are. */
void session_key(Session *session, const char *key, bool down);
void session_tap(Session *session, const char *key);
/* The mouse is RetroArch's one finger. It takes pixels of the window, and returns as the keys do.
 */
void session_point(Session *session, int x, int y);
void session_press(Session *session, bool down);
void session_focus(Session *session);
bool session_logged(const Session *session, const char *text);

/* Runs any program to its end, which must be a success. */
void run_program(const char *const *words);

/* Starts a wait; then polls, and fails the test with those words if the wait has been too long. */
void session_begin_wait(Session *session);
void session_keep_waiting(Session *session, const char *what);

/* Polls until the condition, which may use (session)->status, holds. */
#define AWAIT(session, condition)                                                                  \
    for (session_begin_wait(session); !(condition);)                                               \
    session_keep_waiting(session, #condition)

#endif
