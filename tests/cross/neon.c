/* Runs on an emulated ARM: each NEON loop must give the same bits as its plain C twin. */
#include <stdio.h>

#include "base/simd.h"
#include "base/vec.h"
#include "support/blend_trials.h"
#include "support/oscillator_trials.h"
#include "support/turn_trials.h"

_Static_assert(HAS_SIMD, "This build has no NEON to test");

#define TRIALS 2000

static const struct {
    const char *job;
    int (*disagreements)(int trials);
} loops[] = {{"mixing", oscillator_disagreements},
             {"blending", blend_disagreements},
             {"turning", turn_disagreements}};

int main(void)
{
    int total = 0;
    for (int i = 0; i < COUNT_OF(loops); i++) {
        int count = loops[i].disagreements(TRIALS);
        printf("NEON %s differs from plain C in %d of %d trials\n", loops[i].job, count, TRIALS);
        total += count;
    }
    return total != 0;
}
