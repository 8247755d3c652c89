/* Seeded random numbers: a counter through an integer hash, so every 32-bit state is valid. */
#ifndef OUTLANE_BASE_RANDOM_H
#define OUTLANE_BASE_RANDOM_H

#include <stdint.h>

typedef struct Random {
    uint32_t state;
} Random;

/* MurmurHash3's finaliser: each bit of the result depends on every bit of x. */
static inline uint32_t random_scramble(uint32_t x)
{
    x = (x ^ (x >> 16)) * 0x85ebca6bU;
    x = (x ^ (x >> 13)) * 0xc2b2ae35U;
    return x ^ (x >> 16);
}

static inline Random random_seeded(uint32_t seed) { return (Random){random_scramble(seed + 1)}; }

/* Call it only once in an expression: compilers evaluate arguments in different orders. */
static inline uint32_t random_next(Random *random)
{
    random->state += 0x9e3779b9U;
    return random_scramble(random->state);
}

/* 0 to count - 1. */
static inline int random_below(Random *random, int count)
{
    return (int)(((uint64_t)random_next(random) * (uint32_t)count) >> 32);
}

static inline float random_between(Random *random, float low, float high)
{
    return low + (high - low) * ((float)(random_next(random) >> 8) / 16777216.0f);
}

/* Mean 0 and standard deviation 1, as the sum of twelve uniform draws. */
static inline float random_normal(Random *random)
{
    float sum = 0;
    for (int i = 0; i < 12; i++) {
        sum += random_between(random, -0.5f, 0.5f);
    }
    return sum;
}

#endif
