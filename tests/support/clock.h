/* Clocks for benchmarks. Tests do not time anything. */
#ifndef OUTLANE_TESTS_CLOCK_H
#define OUTLANE_TESTS_CLOCK_H

/* Of this thread's work. Reading it costs a system call, so use it for long stretches. */
double cpu_microseconds(void);
double wall_microseconds(void);

#endif
