/* Tracks how the frontend uses save states: not at all, or for rewind, run-ahead or netplay. */
#ifndef OUTLANE_LIBRETRO_ROLLBACK_H
#define OUTLANE_LIBRETRO_ROLLBACK_H

#include "outlane.h"

/* All zero is a frontend that has asked for no state. */
typedef struct Rollback {
    int state_frames_left;   /* frames for which the last state may yet be rolled back to */
    int netplay_frames_left; /* frames until netplay may have ended */
    bool netplay;
    bool local_change;    /* the local player changed an option, reset or loaded a state */
    bool rolled_back;     /* the last state loaded was run-ahead's or netplay's */
    bool runs_ahead;      /* run-ahead has been logged */
    bool second_instance; /* this is run-ahead's second core, whose frames are speculative */
} Rollback;

/* Call before each frame. audio_disabled means that the frontend never wants this core's sound. */
void rollback_begin_frame(Rollback *rollback, Outlane *outlane, bool audio_disabled);
void rollback_before_save(Rollback *rollback, Outlane *outlane);
/* Fast is the frontend's hint that the state is for rolling back. */
OutlaneLoad rollback_before_load(Rollback *rollback, Outlane *outlane, bool fast);
/* Call when the player changes an option or resets. It ends a netplay session that is idle. */
void rollback_note_local_change(Rollback *rollback, Outlane *outlane);

#endif
