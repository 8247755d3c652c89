/* Runs on an emulated ARM: the NEON mixing loops must equal the plain C ones. */
#include <stdio.h>

#include "support/oscillator_trials.h"

#define TRIALS 2000

int main(void)
{
#if defined(__ARM_NEON)
    int disagreements = oscillator_disagreements(TRIALS);
    printf("NEON mixing differs from plain C in %d of %d trials\n", disagreements, TRIALS);
    return disagreements != 0;
#else
    puts("This build has no NEON mixing to test");
    return 1;
#endif
}
