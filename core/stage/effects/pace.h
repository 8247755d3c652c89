/* How often the effects that cover much of the table may change. Each counts the effects' clock. */
#ifndef OUTLANE_STAGE_EFFECTS_PACE_H
#define OUTLANE_STAGE_EFFECTS_PACE_H

/* A fade moves once in this many frames, since each move redraws all that it covers. */
#define FADE_STEP_FRAMES 3
/* Under Reduce Flashing all of them take up changes together, once in this many. A jump one way and
   a fade the other then make one flash, so there are at most 2.5 in a second. */
#define CALM_FRAMES 24
/* The clock goes round after a multiple of both. */
#define EFFECTS_CLOCK_FRAMES 3600

#endif
