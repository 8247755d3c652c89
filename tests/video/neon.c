/* Runs on an emulated ARM: the NEON blending loops must equal the plain C ones. */
#include <stdio.h>
#include <string.h>

#include "support/blend_trials.h"
#include "video/composite/blend.h"

#define TRIALS 2000

int main(void)
{
    int disagreements = blend_disagreements(TRIALS);
    printf("%s blending differs from plain C in %d of %d trials\n", blend_instructions(),
           disagreements, TRIALS);
    return disagreements != 0 || strcmp(blend_instructions(), "NEON") != 0;
}
