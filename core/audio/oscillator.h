/* The inner loops of mixing. They depend on nothing else, and every form gives the same bits. */
#ifndef OUTLANE_AUDIO_OSCILLATOR_H
#define OUTLANE_AUDIO_OSCILLATOR_H

#include <stdint.h>

/* Output is unchanged up to the knee, and bends to meet the ceiling, which is under -1 dBFS. */
#define OUTPUT_KNEE 23000.0f
#define OUTPUT_CEILING 29000.0f

/* One cycle in 2^bits samples, followed by the first again. Bits run from 2 to 18. */
typedef struct Cycle {
    const int16_t *samples;
    int bits;
} Cycle;

/* A run of samples at one frequency, with a gain that changes linearly. */
typedef struct SampleRun {
    Cycle cycle;
    uint32_t phase, step; /* a whole cycle is 2^32 */
    float gain, slope;    /* at the first sample, and the change at each */
    float left, right;
    int count; /* a multiple of 4 */
} SampleRun;

void oscillator_add(const SampleRun *run, float *left, float *right);
/* Interleaves and limits a multiple of 4 samples. */
void oscillator_output(const float *left, const float *right, int count, int16_t *out);

/* The plain C forms, for CPUs without SIMD and for tests to compare with. */
void oscillator_add_plain(const SampleRun *run, float *left, float *right);
void oscillator_output_plain(const float *left, const float *right, int count, int16_t *out);

#endif
