/* POSIX clocks, in microseconds. */
#define _POSIX_C_SOURCE 200809L
#include "support/clock.h"

#include <time.h>

static double microseconds(clockid_t clock)
{
    struct timespec time;
    clock_gettime(clock, &time);
    return (double)time.tv_sec * 1e6 + (double)time.tv_nsec / 1e3;
}

double cpu_microseconds(void) { return microseconds(CLOCK_THREAD_CPUTIME_ID); }
double wall_microseconds(void) { return microseconds(CLOCK_MONOTONIC); }
