/* One frame's input, as the frontend reports it. */
#ifndef OUTLANE_API_SAMPLES_H
#define OUTLANE_API_SAMPLES_H

#include <stdbool.h>
#include <stdint.h>

#define OUTLANE_MAX_PLAYERS 4
#define OUTLANE_MAX_TOUCHES 4

/* The RetroPad's buttons, in libretro's order. */
typedef enum OutlaneButton {
    OUTLANE_B = 1 << 0,
    OUTLANE_Y = 1 << 1,
    OUTLANE_SELECT = 1 << 2,
    OUTLANE_START = 1 << 3,
    OUTLANE_UP = 1 << 4,
    OUTLANE_DOWN = 1 << 5,
    OUTLANE_LEFT = 1 << 6,
    OUTLANE_RIGHT = 1 << 7,
    OUTLANE_A = 1 << 8,
    OUTLANE_X = 1 << 9,
    OUTLANE_L = 1 << 10,
    OUTLANE_R = 1 << 11,
    OUTLANE_L2 = 1 << 12,
    OUTLANE_R2 = 1 << 13,
    OUTLANE_L3 = 1 << 14,
    OUTLANE_R3 = 1 << 15,
} OutlaneButton;

typedef struct OutlanePad {
    uint16_t buttons;
    int16_t left_x, left_y, right_x, right_y;
    int16_t trigger[2]; /* L2 and R2, 0 to 32767; 0 where they are not analog */
} OutlanePad;

typedef struct OutlaneSensor {
    bool present;
    float x, y, z; /* in the frontend's own units; may be NaN */
} OutlaneSensor;

/* From -32767 at the left or top of the picture that outlane_draw gives, to 32767. */
typedef struct OutlaneTouch {
    int16_t x, y;
} OutlaneTouch;

typedef struct OutlaneSamples {
    OutlanePad pads[OUTLANE_MAX_PLAYERS];
    OutlaneSensor sensor;
    /* Netplay carries none of these, so under it they are ignored, as the sensor is. */
    int touch_count;
    OutlaneTouch touches[OUTLANE_MAX_TOUCHES]; /* in any order */
    uint16_t
        keys; /* OutlaneButton bits that mean what they do in the shoulders layout, unrotated */
    bool slow_motion; /* the frontend is running slowly on purpose, so the score is marked */
} OutlaneSamples;

#endif
