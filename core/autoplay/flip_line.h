/* The line that the ball would take if it were flipped now, as the coach draws it. */
#ifndef OUTLANE_AUTOPLAY_FLIP_LINE_H
#define OUTLANE_AUTOPLAY_FLIP_LINE_H

#include "autoplay/practice.h"

#define FLIP_LINE_FRAMES 18

typedef struct FlipLine {
    /* Where the ball is, and then where it would be after each frame, up to its first rebound. */
    int count;
    Vec2 points[FLIP_LINE_FRAMES + 1];
    float heights[FLIP_LINE_FRAMES + 1];
    int steps;  /* from the first of those to the last */
    bool makes; /* it is known to make the drill's shot */
} FlipLine;

/* False if there is no line: outside practice, or while no flipper could strike a ball. */
bool flip_line_find(FlipLine *line, const PracticeState *practice, const Table *table,
                    const Machine *machine, const OutlanePlayOptions *options);

#endif
