/* Random stretches of random cycles, mixed both ways. */
#include "support/oscillator_trials.h"

#include <stdbool.h>
#include <string.h>

#include "audio/oscillator.h"
#include "base/random.h"

#define MOST_BITS 12
#define MOST_SAMPLES 200
#define STRETCHES 3

typedef struct Mix {
    float sides[2][MOST_SAMPLES];
    int16_t out[2 * MOST_SAMPLES];
} Mix;

static SampleRun random_stretch(Random *random, const int16_t *samples)
{
    SampleRun run = {.cycle = {samples, 2 + random_below(random, MOST_BITS - 1)}};
    run.phase = random_next(random);
    run.step = random_next(random);
    run.step >>= random_below(random, 20);
    run.gain = random_between(random, 0, 1);
    run.slope = random_between(random, -0.005f, 0.005f);
    run.left = random_between(random, 0, 1);
    run.right = random_between(random, 0, 1);
    run.count = 4 * random_below(random, MOST_SAMPLES / 4 + 1);
    return run;
}

static bool mixes_agree(const Mix *a, const Mix *b)
{
    bool same = memcmp(a->out, b->out, sizeof a->out) == 0;
    for (int i = 0; i < MOST_SAMPLES; i++) {
        same = same && a->sides[0][i] == b->sides[0][i] && a->sides[1][i] == b->sides[1][i];
    }
    return same;
}

int oscillator_disagreements(int trials)
{
    Random random = random_seeded(1);
    int16_t samples[(1 << MOST_BITS) + 1];
    for (int i = 0; i <= 1 << MOST_BITS; i++) {
        samples[i] = (int16_t)(random_below(&random, 65536) - 32768);
    }
    int disagreements = 0;
    for (int trial = 0; trial < trials; trial++) {
        Mix fast = {0};
        Mix plain = {0};
        for (int i = 0; i < STRETCHES; i++) {
            SampleRun run = random_stretch(&random, samples);
            oscillator_add(&run, fast.sides[0], fast.sides[1]);
            oscillator_add_plain(&run, plain.sides[0], plain.sides[1]);
        }
        oscillator_output(fast.sides[0], fast.sides[1], MOST_SAMPLES, fast.out);
        oscillator_output_plain(plain.sides[0], plain.sides[1], MOST_SAMPLES, plain.out);
        disagreements += !mixes_agree(&fast, &plain);
    }
    return disagreements;
}
