/* Follows fingers on the picture, and reads them as flips, nudges, a pull of the plunger or taps.
 */
#ifndef OUTLANE_INPUT_TOUCH_H
#define OUTLANE_INPUT_TOUCH_H

#include "api/samples.h"
#include "base/archive.h"

/* During play, a finger in this share of the picture's height, from the top, does not flip. */
#define TOUCH_TOP_STRIP 0.125f

typedef enum FingerRole {
    FINGER_NONE,
    FINGER_IGNORED,
    FINGER_TAPPING, /* a tap if it lifts before it has swiped */
    FINGER_SWIPING,
    FINGER_FLIPPING,
    FINGER_PLUNGING,
    FINGER_ACTING, /* holds the action button */
} FingerRole;

/* Places are shares of the upright picture's width and height. */
typedef struct Finger {
    uint8_t role;   /* FingerRole */
    uint16_t swipe; /* the D-pad's direction while a swipe lasts, or 0 */
    Vec2 start, at;
    Vec2 trail; /* lags behind `at`, by a distance that shows its speed */
} Finger;

/* All zero is a screen that nobody has touched. */
typedef struct TouchState {
    Finger fingers[OUTLANE_MAX_TOUCHES];
    bool in_use; /* the player has touched the screen since last pressing a button */
} TouchState;

/* One frame of touches, and what they are to be read against. */
typedef struct TouchFrame {
    int count;
    Vec2 points[OUTLANE_MAX_TOUCHES];
    Vec2 shape; /* the upright picture's size over its shorter side */
    float seconds;
    bool buttons_down; /* on a pad or the keyboard */
    bool playing;      /* otherwise a menu is shown */
    bool ball_waiting; /* at the plunger */
    bool multiball;
    bool offers_action; /* the action button can be pressed */
} TouchFrame;

typedef struct Gestures {
    uint16_t buttons; /* as in the shoulders layout */
    float pull;       /* of the plunger, up to 1; 0 if no finger has it */
    bool tapped;
    Vec2 tap;
} Gestures;

Gestures touch_step(TouchState *touch, const TouchFrame *frame);
/* Whether it is all zero, so that a frame without touches would change nothing. */
bool touch_is_idle(const TouchState *touch);
void touch_sync(Archive *archive, TouchState *touch);

#endif
