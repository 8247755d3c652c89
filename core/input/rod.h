/* Finds when and how hard an analog plunger strikes, from reports of uncertain age.
 *
 * Positions are 0 at rest and 1 fully pulled. Speeds are forward, and 1 is that of a full release.
 */
#ifndef OUTLANE_INPUT_ROD_H
#define OUTLANE_INPUT_ROD_H

#include "base/archive.h"

#define ROD_HISTORY 8
#define ROD_FARTHEST_FORWARD (-0.25f)
#define ROD_FARTHEST_BACK 1.25f
#define ROD_FASTEST 4.0f

typedef struct RodReport {
    float position;
    float speed; /* 0 from a device that has no speed axis */
} RodReport;

/* What the speed axis has shown of one forward stroke. */
typedef struct Stroke {
    float start;           /* where the rod last stood still */
    RodReport first, last; /* their speeds are 0 until a report shows movement */
    bool over;             /* it has turned round: the rest is rebound */
} Stroke;

/* This rod's friction, learnt from the releases during which two reports were made. */
typedef struct Friction {
    float excess; /* the share of its speed that a stroke loses, beyond what is usual */
    float evidence;
} Friction;

/* All zero is at rest. */
typedef struct Rod {
    float history[ROD_HISTORY]; /* each tick's last position, newest first */
    Stroke stroke;
    Friction friction;
    float released; /* the pull from which it is flying forward, or 0 */
    uint8_t flight; /* ticks since then */
    bool pulled;    /* since it was last at rest */
    bool rebounding;
    uint8_t lockout; /* ticks */
} Rod;

/* Resets the rod to this position with no stroke under way. The learnt friction is kept. */
void rod_follow(Rod *rod, float position);
/* Call before the first report of each tick of 1/60 s. */
void rod_begin_tick(Rod *rod);
/* Takes one of the tick's reports. Returns the speed at which the rod strikes, or 0. */
float rod_read(Rod *rod, RodReport report, bool ends_tick);
void rod_sync(Archive *archive, Rod *rod);

#endif
