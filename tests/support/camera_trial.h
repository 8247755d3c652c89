/* Measures the following camera over automatic games, in the smallest view that a screen has. */
#ifndef OUTLANE_TESTS_CAMERA_TRIAL_H
#define OUTLANE_TESTS_CAMERA_TRIAL_H

#include "autoplay/player.h"
#include "stage/camera.h"

typedef struct CameraFigures {
    int frames;
    int unseen; /* frames in which the only ball was not wholly in view */
    /* Balls that came down to the flippers at under 1.5 m/s, and those of them for which the
       flippers had not been in view for 250 ms. */
    int slow, slow_late;
    /* Faster ones, and those for which the flippers came into view over 3 frames after both fit. */
    int fast, fast_late;
    int elsewhere;      /* those of both kinds that came to other flippers than the main ones */
    float acceleration; /* the greatest, in spans a frame in each frame, cuts aside */
    int cuts;           /* frames in which the picture jumped because the ball had */
    int jitters;        /* times that it reversed twice within 6 frames, far enough to see */
} CameraFigures;

CameraFigures camera_trial(const Table *table, PlayerStyle style, int frames);

#endif
