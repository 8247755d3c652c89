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
    bool hid_new_frame;   /* the last frame was real and new, and was neither shown nor heard */
    int guesses_left;     /* above 0 while run-ahead in one instance is guessing frames */
    bool knows_newest;
    uint32_t newest; /* outlane_clock after the latest real frame */
} Rollback;

/* Call before each frame. audio_disabled means that the frontend never wants this core's sound. */
void rollback_begin_frame(Rollback *rollback, Outlane *outlane, bool audio_disabled);
/* Call after each frame. Returns true once for each frame of the game: not for run-ahead's guesses,
   nor when a rollback plays it again. */
bool rollback_end_frame(Rollback *rollback, const Outlane *outlane, bool shown);
/* Whether the coming frame is a guess that will be undone. */
bool rollback_is_guessing(const Rollback *rollback);
void rollback_before_save(Rollback *rollback, Outlane *outlane);
/* Fast is the frontend's hint that the state is for rolling back. */
OutlaneLoad rollback_before_load(Rollback *rollback, Outlane *outlane, bool fast);
/* Call when the player changes an option or resets. It ends a netplay session that is idle. */
void rollback_note_local_change(Rollback *rollback, Outlane *outlane);

#endif
