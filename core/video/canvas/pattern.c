/* Samples a picture along a line, with bilinear filtering. */
#include "video/canvas/blend.h"

#define FRACTION_BITS 16
#define ONE (1 << FRACTION_BITS)
/* A pixel's channels, each in sixteen bits of one word, so that one multiplication serves four. */
#define SPREAD_CHANNELS UINT64_C(0x00ff00ff00ff00ff)
#define SPREAD_HALF UINT64_C(0x0080008000800080)

/* Steps in fixed point along one axis of the picture, from the middle of its first pixel. */
typedef struct AxisStepper {
    int64_t at, step;
    int64_t end; /* where a tile wraps round, or where an edge pixel takes over */
    int size;
} AxisStepper;

/* The pixels on either side of a position, and how near it is to the second, up to 255. */
typedef struct TexelPair {
    int first, second;
    uint32_t share;
} TexelPair;

static int64_t fixed(float pixels)
{
    return (int64_t)(clampf(pixels, -FAR_PIXELS, FAR_PIXELS) * ONE);
}

static AxisStepper stepper_from(float start, float step, int size, bool tiled)
{
    /* Adding half of a 1/256 step makes the weights round to nearest. */
    AxisStepper stepper = {fixed(start - 0.5f) + ONE / 512, fixed(step),
                           (int64_t)(size - !tiled) * ONE, size};
    if (tiled) {
        stepper.at = (stepper.at % stepper.end + stepper.end) % stepper.end;
        stepper.step = (stepper.step % stepper.end + stepper.end) % stepper.end;
    }
    return stepper;
}

static inline TexelPair stepper_next(AxisStepper *stepper, bool tiled)
{
    int64_t at = stepper->at;
    stepper->at += stepper->step;
    if (tiled) {
        stepper->at -= stepper->at >= stepper->end ? stepper->end : 0;
    } else {
        at = at < 0 ? 0 : at > stepper->end ? stepper->end : at;
    }
    int first = (int)(at >> FRACTION_BITS);
    return (TexelPair){first, first + 1 < stepper->size ? first + 1 : 0, (uint32_t)(at >> 8) & 255};
}

static inline uint64_t spread(Pixel pixel)
{
    return (pixel | (uint64_t)pixel << 24) & SPREAD_CHANNELS;
}

static inline uint64_t between(uint64_t a, uint64_t b, uint32_t share)
{
    return ((a << 8) + (b - a) * share + SPREAD_HALF) >> 8 & SPREAD_CHANNELS;
}

static inline Pixel gathered(uint64_t channels) { return (Pixel)(channels | channels >> 24); }

void paint_sample(const Paint *paint, Vec2 start, Vec2 step, int count, Pixel *out)
{
    const Canvas picture = *paint->picture;
    const bool tiled = paint->tiled;
    AxisStepper across = stepper_from(start.x, step.x, picture.area.width, tiled);
    AxisStepper down = stepper_from(start.y, step.y, picture.area.height, tiled);
    TexelPair y = stepper_next(&down, tiled);
    uint64_t left = 0;
    uint64_t right = 0;
    int column = -1; /* the column in `left`; a horizontal line reuses it while it can */
    for (int i = 0; i < count; i++) {
        TexelPair x = stepper_next(&across, tiled);
        if (x.first != column) {
            const Pixel *upper = picture.pixels + (ptrdiff_t)y.first * picture.pitch;
            const Pixel *lower = picture.pixels + (ptrdiff_t)y.second * picture.pitch;
            left = between(spread(upper[x.first]), spread(lower[x.first]), y.share);
            right = between(spread(upper[x.second]), spread(lower[x.second]), y.share);
            column = x.first;
        }
        out[i] = gathered(between(left, right, x.share));
        if (down.step != 0) {
            y = stepper_next(&down, tiled);
            column = -1;
        }
    }
}
