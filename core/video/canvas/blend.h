/* Arithmetic on premultiplied pixels. */
#ifndef OUTLANE_VIDEO_CANVAS_BLEND_H
#define OUTLANE_VIDEO_CANVAS_BLEND_H

#include "video/canvas/canvas.h"

/* Every other channel, so that one multiplication serves two. */
#define ALTERNATE_CHANNELS 0x00ff00ffU

/* a * b / 255, rounded. */
static inline uint8_t cover_times(unsigned a, unsigned b)
{
    unsigned product = a * b + 128;
    return (uint8_t)((product + (product >> 8)) >> 8);
}

/* From a at 0 to b at 256. */
static inline Pixel pixel_between(Pixel a, Pixel b, uint32_t t)
{
    const uint32_t half = 0x00800080U;
    uint32_t low = (a & ALTERNATE_CHANNELS) * (256 - t) + (b & ALTERNATE_CHANNELS) * t + half;
    uint32_t high =
        (a >> 8 & ALTERNATE_CHANNELS) * (256 - t) + (b >> 8 & ALTERNATE_CHANNELS) * t + half;
    return (low >> 8 & ALTERNATE_CHANNELS) | (high & ~ALTERNATE_CHANNELS);
}

/* An opacity from 0 to 1 as a cover. */
static inline uint8_t cover_of(float opacity)
{
    return (uint8_t)(clampf(opacity, 0, 1) * 255 + 0.5f);
}

#define RAMP_SIZE 256

/* A gradient's colours, evenly sampled. Returns whether all are opaque. */
bool paint_ramp(const Paint *paint, Pixel ramp[RAMP_SIZE]);
/* A pattern's colours at evenly spaced points of its picture. */
void paint_sample(const Paint *paint, Vec2 start, Vec2 step, int count, Pixel *out);
/* Blends source pixels on to a row, weighted by their coverage. NULL means full coverage. */
void blend_row(Pixel *row, const Pixel *source, const uint8_t *cover, int count, Blend blend);

#endif
