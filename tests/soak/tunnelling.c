/* A million shots at top speed on each model, and more of eight balls at once.
 */
#include <stdio.h>
#include <stdlib.h>

#include "support/range.h"

/* In ball radii: what the solver may leave of an overlap, and a little for rounding. */
#define DEEPEST_ALLOWED 0.021f

static bool holds(const char *name, Model model, int shots, int balls)
{
    RangeResult result = range_shoot(model, shots, balls, 2);
    printf("tunnelling, %s: %d shots of %d, %d impacts, %d squeezes, %d ramp rides; "
           "%d went through, deepest overlap %.3f radii\n",
           name, shots, balls, result.impacts, result.stalls, result.ramp_rides, result.crossings,
           (double)result.deepest);
    return result.crossings == 0 && result.deepest <= DEEPEST_ALLOWED && result.stalls > 0;
}

/* An argument divides the number of shots, for a quicker look. */
int main(int count, char **arguments)
{
    int share = count > 1 ? maxi((int)strtol(arguments[1], NULL, 10), 1) : 1;
    bool sound = holds("classic", MODEL_CLASSIC, 1000000 / share, 1);
    sound &= holds("modern", MODEL_MODERN, 1000000 / share, 1);
    sound &= holds("classic", MODEL_CLASSIC, 50000 / share, 8);
    sound &= holds("modern", MODEL_MODERN, 50000 / share, 8);
    return sound ? 0 : 1;
}
