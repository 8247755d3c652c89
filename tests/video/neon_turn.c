/* Runs on an emulated ARM: the NEON turn of a picture must equal the plain C one. */
#include <stdio.h>

#include "support/turn_trials.h"

#define TRIALS 1000

int main(void)
{
#if defined(__ARM_NEON)
    int disagreements = turn_disagreements(TRIALS);
    printf("The NEON turn differs from plain C in %d of %d trials\n", disagreements, TRIALS);
    return disagreements != 0;
#else
    puts("This build has no NEON turn to test");
    return 1;
#endif
}
