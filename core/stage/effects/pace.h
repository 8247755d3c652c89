/* How often the effects that cover much of the table may change. Each counts the effects' clock. */
#ifndef OUTLANE_STAGE_EFFECTS_PACE_H
#define OUTLANE_STAGE_EFFECTS_PACE_H

/* A fade moves once in this many frames, since each move redraws all that it covers. */
#define FADE_STEP_FRAMES 3
/* What must not flash changes its mind only once in this many: 2.5 flashes a second at most. */
#define CALM_FRAMES 12
/* The clock goes round after a multiple of both. */
#define EFFECTS_CLOCK_FRAMES 3600

#endif
