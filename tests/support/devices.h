/* Models of cabinet hardware, each on its own clock, and of the link that carries its reports. */
#ifndef OUTLANE_TESTS_DEVICES_H
#define OUTLANE_TESTS_DEVICES_H

#include "base/random.h"
#include "base/vec.h"

/* USB and the frontend: a frame sees a report that is 0 to 10 ms old. */
typedef struct Link {
    Random random;
    double clock;  /* the device's time at the next frame, in seconds */
    double report; /* when the last report seen was made */
    double frame;  /* seconds */
    float lost;    /* the share of frames whose report is dropped, so that the last one repeats */
} Link;

/* The first frame comes at a random phase, 1/60 to 2/60 s before the device's time 0. */
Link link_open(uint32_t seed, float lost);
/* The same at any frame rate. No report is older than the one before. */
Link link_open_at(uint32_t seed, float lost, int frame_rate);
/* When the report that the next frame sees was made. */
double link_next(Link *link);

/* A Pinscape Pico's accelerometer at 800 Hz, along one axis, in its own counts. */
typedef struct Pinscape {
    Random random;
    float noise; /* standard deviation */
    float bias;  /* from not being mounted level */
    int samples;
    double level, speed;
    int16_t acceleration, velocity; /* its report */
} Pinscape;

/* The cabinet's acceleration in g at a time in seconds. */
typedef double Shake(double time);

Pinscape pinscape_open(uint32_t seed, float noise, float bias);
/* Takes every sample up to that time. */
void pinscape_advance(Pinscape *device, Shake *shake, double time);
double shake_nothing(double time);
/* A knock at time 0: the cabinet moves out by 3 mm and rings at 9.3 Hz. */
double shake_knock(double time);

typedef struct RodMotion {
    float pull;      /* 0 to 1 */
    float stroke;    /* seconds from release to rest */
    bool by_hand;    /* pushed at a steady speed and stopped there, not thrown by its spring */
    float damping;   /* ratio, of the main spring */
    float rebound;   /* the share of its speed that the barrel spring gives back */
    bool holds_peak; /* a Pinscape reports the forward extreme for 40 ms */
    float noise;     /* of position, in counts; the speed has four times as much */
    bool processed;  /* a Pinscape Pico's `plunger.z`, in place of the raw `plunger.z0` */
    float minimum;   /* what that shows as the rod strikes, in counts */
} RodMotion;

#define ROD_TRACE_RATE 4000
#define ROD_TRACE_LENGTH (2 * ROD_TRACE_RATE)

/* A release at time 0: position in counts, and speed in counts per 10 ms. */
typedef struct RodTrace {
    float noise;
    float position[ROD_TRACE_LENGTH], speed[ROD_TRACE_LENGTH];
} RodTrace;

typedef struct RodAxes {
    int16_t position, speed;
} RodAxes;

/* A release of a lightly damped rod, reported as a Pinscape reports it. */
RodMotion rod_release(float pull, float stroke);
/* The same on the signal that a Pinscape Pico's templates put on the Z axis. */
RodMotion rod_processed_release(float pull, float stroke);
void rod_trace(RodTrace *trace, RodMotion motion);
/* One report's noise is the same however often it is seen. */
RodAxes rod_report(const RodTrace *trace, double time, uint32_t seed);

#endif
