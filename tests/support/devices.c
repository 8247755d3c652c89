/* The device models. Their figures are a Pinscape's; none of their code is the core's. */
#include "support/devices.h"

#define TAU 6.283185307179586
#define FRAME_TIME (1.0 / 60)
#define OLDEST_REPORT 0.01f
#define PINSCAPE_RATE 800
#define COUNTS_PER_G 16384
#define GRAVITY 9806.65
/* A full release runs 6,000 counts past rest. */
#define BARREL_STIFFNESS (32767.0 / 6000)
#define SUBSTEPS 25
#define MILLISECONDS(count) (ROD_TRACE_RATE * (count) / 1000)

static int16_t to_axis(double counts) { return (int16_t)lround(fmax(fmin(counts, 32767), -32767)); }

Link link_open(uint32_t seed, float lost) { return link_open_at(seed, lost, 60); }

Link link_open_at(uint32_t seed, float lost, int frame_rate)
{
    Link link = {.random = random_seeded(seed), .frame = 1.0 / frame_rate, .lost = lost};
    link.clock = -FRAME_TIME * (double)random_between(&link.random, 1, 2);
    link.report = link.clock - FRAME_TIME;
    return link;
}

double link_next(Link *link)
{
    double age = (double)random_between(&link->random, 0, OLDEST_REPORT);
    if (random_between(&link->random, 0, 1) >= link->lost) {
        link->report = fmax(link->report, link->clock - age);
    }
    /* The device's clock runs slightly out of step with the frontend's. */
    link->clock += link->frame * 1.0003;
    return link->report;
}

Pinscape pinscape_open(uint32_t seed, float noise, float bias)
{
    return (Pinscape){.random = random_seeded(seed),
                      .noise = noise,
                      .bias = bias,
                      .level = (double)bias,
                      .acceleration = to_axis((double)bias)};
}

void pinscape_advance(Pinscape *device, Shake *shake, double time)
{
    const double interval = 1.0 / PINSCAPE_RATE;
    const double kept = pow(0.5, interval / 0.5);
    for (; (device->samples + 1) * interval <= time + 1e-9; device->samples++) {
        double counts = shake(device->samples * interval) * COUNTS_PER_G +
                        (double)(device->bias + device->noise * random_normal(&device->random));
        device->level += (counts - device->level) * interval / (0.2 + interval);
        device->speed =
            device->speed * kept + (counts - device->level) / COUNTS_PER_G * GRAVITY * interval;
        device->acceleration = to_axis(counts);
        device->velocity = to_axis(device->speed * 100);
    }
}

double shake_nothing(double time)
{
    (void)time;
    return 0;
}

static double knock_offset(double time)
{
    double ringing = TAU * 9.3;
    double onset = 1 - exp(-time * time / (0.012 * 0.012));
    return time < 0 ? 0 : 3.3 * onset * exp(-0.052 * ringing * time) * sin(ringing * time);
}

double shake_knock(double time)
{
    double h = 1e-4;
    return (knock_offset(time + h) - 2 * knock_offset(time) + knock_offset(time - h)) / (h * h) /
           GRAVITY;
}

RodMotion rod_release(float pull, float stroke)
{
    return (RodMotion){.pull = pull,
                       .stroke = stroke,
                       .damping = 0.015f,
                       .rebound = 0.6f,
                       .holds_peak = true,
                       .noise = 10};
}

RodMotion rod_processed_release(float pull, float stroke)
{
    RodMotion motion = rod_release(pull, stroke);
    motion.processed = true;
    motion.minimum = -6000;
    return motion;
}

static void push_by_hand(RodTrace *trace, RodMotion motion)
{
    float start = motion.pull * 32767;
    for (int i = 0; i < ROD_TRACE_LENGTH; i++) {
        float left = 1 - (float)i / ROD_TRACE_RATE / motion.stroke;
        trace->position[i] = start * maxf(left, 0);
        trace->speed[i] = left > 0 ? -start / motion.stroke / 100 : 0;
    }
}

static void throw_by_spring(RodTrace *trace, RodMotion motion)
{
    const double interval = 1.0 / ROD_TRACE_RATE / SUBSTEPS;
    double frequency = TAU / 4 / (double)motion.stroke;
    double position = (double)motion.pull * 32767;
    double speed = 0;
    for (int i = 0; i < ROD_TRACE_LENGTH; i++) {
        trace->position[i] = (float)position;
        trace->speed[i] = (float)(speed / 100);
        for (int step = 0; step < SUBSTEPS; step++) {
            double spring = frequency;
            if (position < 0) {
                spring *= BARREL_STIFFNESS * (speed > 0 ? (double)motion.rebound : 1);
            }
            speed -= (spring * spring * position + 2 * (double)motion.damping * frequency * speed) *
                     interval;
            position += speed * interval;
        }
    }
}

static void hold_peak(RodTrace *trace)
{
    int peak = 1;
    while (trace->speed[peak] < 0) {
        peak++;
    }
    for (int i = peak + 1; i < peak + MILLISECONDS(40); i++) {
        trace->position[i] = trace->position[peak];
        trace->speed[i] = trace->speed[peak];
    }
}

static int show_for(RodTrace *trace, int from, int length, float position)
{
    int end = mini(from + length, ROD_TRACE_LENGTH);
    for (int i = from; i < end; i++) {
        trace->position[i] = position;
    }
    return end;
}

/* While the rod flies forward from a sixth of its travel or more, the position freezes for up to
   50 ms at a time. If it then passes rest, it shows the minimum for 40 ms and 0 for 100. The speed
   is left as it is. */
static void process(RodTrace *trace, float minimum)
{
    for (int i = 0; i < ROD_TRACE_LENGTH; i++) {
        if (trace->position[i] < 32767.0f / 6 || trace->speed[i] >= 0) {
            continue;
        }
        int start = i;
        while (i < mini(start + MILLISECONDS(50), ROD_TRACE_LENGTH - 1) && trace->speed[i] < 0 &&
               trace->position[i] > 0) {
            i++;
        }
        bool fired = trace->position[i] <= 0;
        show_for(trace, start, i - start, trace->position[start]);
        if (fired) {
            i = show_for(trace, i, MILLISECONDS(40), minimum);
            i = show_for(trace, i, MILLISECONDS(100), 0);
        }
    }
}

void rod_trace(RodTrace *trace, RodMotion motion)
{
    trace->noise = motion.noise;
    if (motion.by_hand) {
        push_by_hand(trace, motion);
    } else {
        throw_by_spring(trace, motion);
    }
    if (motion.holds_peak) {
        hold_peak(trace);
    }
    if (motion.processed) {
        process(trace, motion.minimum);
    }
}

RodAxes rod_report(const RodTrace *trace, double time, uint32_t seed)
{
    int tick = (int)floor(time * ROD_TRACE_RATE);
    int at = clampi(tick, 0, ROD_TRACE_LENGTH - 1);
    Random random = random_seeded(random_scramble(seed) + (uint32_t)tick);
    float position = trace->position[at] + trace->noise * random_normal(&random);
    float speed = (tick < 0 ? 0 : trace->speed[at]) + 4 * trace->noise * random_normal(&random);
    return (RodAxes){to_axis((double)position), to_axis((double)speed)};
}
