/* What the frontend does with states: nothing, rewind, run-ahead or netplay. */
#ifndef OUTLANE_LIBRETRO_ROLLBACK_H
#define OUTLANE_LIBRETRO_ROLLBACK_H

#include "outlane.h"

/* All zero is a frontend that has asked for no state. */
typedef struct Rollback {
    int state_frames_left;   /* frames for which the last state may yet be rolled back to */
    int netplay_frames_left; /* frames until netplay may have ended */
    bool netplay;
    bool local_change;    /* this player has asked for something that netplay holds back */
    bool rolled_back;     /* the last state loaded was run-ahead's or netplay's */
    bool runs_ahead;      /* the log has been told so */
    bool second_instance; /* of run-ahead: its frames are all guesses */
} Rollback;

/* Before each frame, given whether the frontend will never want its sound. */
void rollback_begin_frame(Rollback *rollback, Outlane *outlane, bool audio_disabled);
void rollback_before_save(Rollback *rollback, Outlane *outlane);
/* Fast is the frontend's hint that the state is for rolling back. */
OutlaneLoad rollback_before_load(Rollback *rollback, Outlane *outlane, bool fast);
/* The player has changed an option or reset. That ends a netplay session which has gone quiet. */
void rollback_note_local_change(Rollback *rollback, Outlane *outlane);

#endif
