/* The input with which the benchmarks browse a library of 200 tables. */
#ifndef OUTLANE_TESTS_BROWSING_H
#define OUTLANE_TESTS_BROWSING_H

#include "api/samples.h"

#define BROWSING_FRAMES 3000

/* It rests on each of twenty tables until its sketch is whole, holds Down to the end of the list,
   holds Page Up, then turns pages one by one. */
static inline unsigned browsing_buttons(int frame)
{
    if (frame < 1600) {
        return frame % 80 == 10 ? OUTLANE_DOWN : 0;
    }
    if (frame < 2500) {
        return OUTLANE_DOWN;
    }
    return frame < 2700 ? OUTLANE_X : frame % 30 == 0 ? OUTLANE_Y : 0;
}

#endif
