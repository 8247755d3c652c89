/* A shooting range for tunnelling: seeded shots at top speed, checked after every step against
 * the table's hulls by plain geometry that the solver does not use. */
#ifndef OUTLANE_TESTS_RANGE_H
#define OUTLANE_TESTS_RANGE_H

#include "table/table.h"

typedef struct RangeResult {
    int crossings;  /* times that a ball's centre passed through something solid, or left the table
                     */
    float deepest;  /* overlap with something fixed that was left after a step, in ball radii */
    int impacts;    /* shows that the shots hit something */
    int stalls;     /* shots in which a flipper jammed on a ball against a wall */
    int ramp_rides; /* shots that got on to the ramp */
} RangeResult;

/* Each shot puts that many balls on the table. */
RangeResult range_shoot(Model model, int shots, int balls, uint32_t seed);

#endif
