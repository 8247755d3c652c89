/* What rules, sound, pictures and the mask model need to know about a kind of element. */
#ifndef OUTLANE_TABLE_KIND_TRAITS_H
#define OUTLANE_TABLE_KIND_TRAITS_H

#include "table/sound_bank.h"

/* How the mask model turns it into pixels. */
typedef enum Body {
    BODY_NONE,    /* the ball passes over it */
    BODY_DISC,    /* at and radius */
    BODY_BAR,     /* width across its heading, and length along it */
    BODY_OUTLINE, /* its path, or a disc if it has none */
    BODY_BAT,     /* it swings about a pivot */
    BODY_SEAT,    /* a stop behind the ball, which waits at `at` */
    BODY_LAYER,   /* balls roll on top of it; the mask model has none */
} Body;

/* Whether a named one is a shot on a table whose rules declare none. */
typedef enum DefaultShot { SHOT_NONE, SHOT_MINOR, SHOT_MAJOR } DefaultShot;

typedef enum CueLoudness {
    LOUDNESS_FIXED,
    LOUDNESS_SWITCH,   /* somewhat louder with speed */
    LOUDNESS_KNOCK,    /* wholly by speed */
    LOUDNESS_STRENGTH, /* by the event's strength, which is about 1 at most */
} CueLoudness;

typedef struct CueResponse {
    Cue cue;
    CueLoudness loudness;
} CueResponse;

/* For each motor, 0 to 1. */
typedef struct RumblePulse {
    float strong, weak;
} RumblePulse;

/* Zero is the right value for whatever does not apply. */
typedef struct KindTraits {
    Body body;
    bool retracts; /* it is solid only while its device is engaged */
    bool steers;   /* switching it changes where balls can go */
    bool holds_balls;
    bool travels;  /* rules may read its position */
    uint8_t worth; /* of a hit, in units of switch_points; 0 if it is not a scoring switch */
    DefaultShot shot;
    CueResponse hit_sound;
    Cue move_sound;
    RumblePulse hit_rumble;
} KindTraits;

#endif
