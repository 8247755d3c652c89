/* Outlane's public interface. The engine touches no file, reads no clock and never prints. */
#ifndef OUTLANE_H
#define OUTLANE_H

#include <stddef.h>

#include "api/diagnostics.h"
#include "api/file.h"
#include "api/library.h"
#include "api/locate.h"
#include "api/options.h"
#include "api/samples.h"
#include "api/scores.h"
#include "api/study.h"

#define OUTLANE_VERSION "1.0.0"
/* The default frame rate. It is also the rate of the game's ticks, at any frame rate. */
#define OUTLANE_FRAME_RATE 60
#define OUTLANE_FASTEST_FRAME_RATE 240
#define OUTLANE_SAMPLE_RATE 48000
#define OUTLANE_FRAME_SAMPLES 800 /* in a frame at 60; a faster one has fewer */
#define OUTLANE_CLOCK_RATE 720
#define OUTLANE_STATE_SIZE 16384
#define OUTLANE_STATUS_SIZE 192

typedef struct Outlane Outlane;

/* RGB565. */
typedef struct OutlanePicture {
    const uint16_t *pixels;
    int width, height;
    int pitch; /* in pixels */
} OutlanePicture;

/* A cabinet's solenoids. Wiring depends on these numbers, so new ones go at the end. */
typedef enum OutlaneSolenoid {
    OUTLANE_LEFT_FLIPPER,
    OUTLANE_RIGHT_FLIPPER,
    OUTLANE_LEFT_SLING,
    OUTLANE_RIGHT_SLING,
    OUTLANE_LEFT_BUMPER,
    OUTLANE_MIDDLE_BUMPER,
    OUTLANE_RIGHT_BUMPER,
    OUTLANE_KNOCKER,
    OUTLANE_SOLENOID_COUNT
} OutlaneSolenoid;

/* Opens on the list of built-in tables, which must outlive the engine. NULL if memory runs out. */
Outlane *outlane_create(const OutlaneFile *built_in, int count, const OutlaneOptions *options);
void outlane_destroy(Outlane *outlane);
/* Lists these files after the built-in tables. What the library points to must last until the next
   call has returned. If the open table's file is no longer among them, the list is shown. */
void outlane_set_library(Outlane *outlane, const OutlaneLibrary *library);
/* Opens a table in attract mode. On an error, shows the error screen and returns false. The file's
   memory may be freed afterwards. */
bool outlane_open(Outlane *outlane, OutlaneFile file);
/* The diagnostics of the last outlane_open. */
const OutlaneDiagnostics *outlane_diagnostics(const Outlane *outlane);
/* Ends any game and shows the same table, list or error afresh. */
void outlane_reset(Outlane *outlane);
/* During netplay the session's play options and frame rate apply, and local changes wait until
   it ends. */
void outlane_set_options(Outlane *outlane, const OutlaneOptions *options);
void outlane_set_netplay(Outlane *outlane, bool netplay);
/* The frames that make a second. New options can change it, and so can a state under netplay. */
int outlane_frame_rate(const Outlane *outlane);
/* The fastest frame rate that a display can show; 60 if its rate is not believable. */
int outlane_frame_rate_for_display(float hertz);

/* Advances one frame. The calls below report that frame, change no State and may be skipped. */
void outlane_step(Outlane *outlane, const OutlaneSamples *samples);
/* Whether the frame completed a tick, as every frame does at 60. */
bool outlane_ticked(const Outlane *outlane);
/* Valid until the next call. If memory runs out there is a notice and the next frame pauses the
   game. The picture is then of the last options that worked; failing that, its pixels are NULL. */
OutlanePicture outlane_draw(Outlane *outlane);
/* A small picture that says that memory has run out, to show in place of none. It cannot fail. */
OutlanePicture outlane_draw_shortage(Outlane *outlane);
/* Returns the number of stereo samples, which add up to OUTLANE_SAMPLE_RATE a second. */
int outlane_mix(Outlane *outlane, int16_t stereo[2 * OUTLANE_FRAME_SAMPLES]);
/* The strong and the weak motor. */
void outlane_rumble(const Outlane *outlane, uint16_t levels[2]);
/* For a motor that is only on or off: whether the rumble is strong enough to run it. */
bool outlane_rumble_switch(const Outlane *outlane);
/* A bit for each OutlaneSolenoid: the flippers that are up, and the others that have just fired. */
unsigned outlane_solenoids(const Outlane *outlane);
/* The game's time, in 1/OUTLANE_CLOCK_RATE s. It is part of a state, and wraps round. */
uint32_t outlane_clock(const Outlane *outlane);
void outlane_status(const Outlane *outlane, uint8_t block[OUTLANE_STATUS_SIZE]);
/* The active player, from 0: whoever is playing or entering initials, and otherwise the first. */
int outlane_player(const Outlane *outlane);

/* A change that the player has asked for on the Settings page. */
typedef struct OutlaneSetting {
    uint8_t number;              /* part of a state; each change adds one, and it wraps round */
    const OutlaneOption *option; /* NULL if there has been none, and under netplay */
    const OutlaneChoice *value;  /* the next from the options that were last set */
} OutlaneSetting;

/* The latest. The engine changes no option itself: call outlane_set_options when the number has
   gone up by one in a frame that is neither a guess nor a replay. */
OutlaneSetting outlane_setting(const Outlane *outlane);
/* The next message for the user, such as a table's first error or a refused state; else NULL. */
const char *outlane_next_notice(Outlane *outlane);

typedef enum OutlaneLoad {
    OUTLANE_LOAD_UNKNOWN, /* a rollback if it is the same game at most a second back */
    OUTLANE_LOAD_ORDINARY,
    OUTLANE_LOAD_ROLLBACK, /* run-ahead or netplay */
} OutlaneLoad;

void outlane_save(const Outlane *outlane, uint8_t state[OUTLANE_STATE_SIZE]);
/* A refused state leaves a notice and changes nothing else. */
bool outlane_load(Outlane *outlane, const void *state, size_t size, OutlaneLoad kind);
uint64_t outlane_state_hash(const Outlane *outlane);

/* Merges a score image into the stored scores. They reach the game's high-score list before the
   first frame, and whenever a table opens outside netplay. */
OutlaneScores outlane_read_scores(Outlane *outlane, const void *image, size_t size);
void outlane_write_scores(const Outlane *outlane, uint8_t image[OUTLANE_SCORES_SIZE]);
/* Changes whenever the stored scores do. A new score is stored once no rollback can undo it. */
uint32_t outlane_scores_revision(const Outlane *outlane);
/* Stores any score that is still waiting: call it before quitting. */
void outlane_settle_scores(Outlane *outlane);

#endif
