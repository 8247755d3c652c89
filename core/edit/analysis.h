/* The playtests that the editor draws over a table. What they return lasts as long as the study. */
#ifndef OUTLANE_EDIT_ANALYSIS_H
#define OUTLANE_EDIT_ANALYSIS_H

#include "playtest/playtest.h"

typedef LIST_OF(Vec2) Points;

/* A shot's widest window from one flipper, and the ball's path from the middle of it. */
typedef struct ShotLine {
    int shot;
    const char *flipper, *feed;
    float milliseconds;
    Points path;
} ShotLine;

typedef LIST_OF(ShotLine) ShotLines;

/* Flips from each flipper's cradle and inlane. `outlane playtest` tries many more feeds, so this
   may miss a shot or give it a narrower window. Every ramp counts as a shot: `shot` is an index
   for analysis_shot_name. A thorough sweep is finer, and also tries targets down and parts
   switched. */
ShotLines analysis_shots(OutlaneStudy *study, bool thorough);
int analysis_shot_count(const Table *table);
const char *analysis_shot_name(OutlaneStudy *study, int shot);

typedef struct FlightEvent {
    int frame;
    const char *text;
} FlightEvent;

typedef struct Flight {
    Points path; /* a point for each frame */
    LIST_OF(FlightEvent) events;
    const char *end; /* "drained", "stopped", "held" or "moving" */
} Flight;

/* Follows a ball from there in a game that has just begun, with the flippers still. The path is
   empty if it cannot be placed. */
Flight analysis_throw(OutlaneStudy *study, Vec2 at, Vec2 velocity, int layer);

typedef struct Hazard {
    const char *kind; /* "trap", "loop", "leak" or "gap" */
    Vec2 at;
    const char *message;
    Flight replay;
} Hazard;

typedef LIST_OF(Hazard) Hazards;

Hazards analysis_hazards(OutlaneStudy *study, int drops);

#endif
