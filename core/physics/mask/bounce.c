/* Normals, push-outs and bounces, in integers. */
#include "physics/mask/bounce.h"

#include <stdlib.h>

#define QUARTER 64
#define HALF 128
#define FINE_ONE (1 << 20)
#define MOST_WHOLE_SPEED 7
#define HARD_HIT 768

const MaskVec mask_points[MASK_POINTS] = {{4, 0},  {4, 1},  {3, 3},  {1, 4},   {0, 4},   {-1, 4},
                                          {-3, 3}, {-4, 1}, {-4, 0}, {-4, -1}, {-3, -3}, {-1, -4},
                                          {0, -4}, {1, -4}, {3, -3}, {4, -1}};

/* FINE_ONE times the sine, through a quarter turn. */
static const int32_t quarter_wave[QUARTER + 1] = {
    0,       25733,   51451,   77138,   102778,  128357,  153858,  179267,  204567,  229744,
    254783,  279669,  304386,  328919,  353255,  377377,  401273,  424926,  448324,  471452,
    494295,  516841,  539076,  560986,  582558,  603779,  624636,  645117,  665210,  684901,
    704181,  723036,  741455,  759428,  776944,  793991,  810560,  826641,  842224,  857300,
    871859,  885893,  899394,  912352,  924761,  936614,  947901,  958618,  968758,  978314,
    987281,  995652,  1003425, 1010592, 1017151, 1023098, 1028428, 1033138, 1037227, 1040690,
    1043527, 1045735, 1047313, 1048260, 1048576};

static int wrapped(int angle) { return (int)((unsigned)angle % MASK_ONE); }

static int fine_sine(int angle)
{
    int within_half = wrapped(angle) % HALF;
    int size = quarter_wave[within_half <= QUARTER ? within_half : HALF - within_half];
    return wrapped(angle) < HALF ? size : -size;
}

int mask_sine(int angle)
{
    const int step = FINE_ONE / MASK_ONE;
    int fine = fine_sine(angle);
    int size = (abs(fine) + step / 2) / step;
    size = size < MASK_ONE ? size : MASK_ONE - 1;
    return fine < 0 ? -size : size;
}

/* Multiplies a value by a mask_sine, rounding the magnitude to the nearest whole number. */
static int times(int value, int sine)
{
    int size = (abs(value) * abs(sine) + MASK_ONE / 2) / MASK_ONE;
    return (value < 0) != (sine < 0) ? -size : size;
}

/* Rotates a vector so that x lies along a surface with that normal, and y points into it. */
static MaskVec turned(MaskVec v, int normal)
{
    int sine = mask_sine(normal);
    int cosine = mask_sine(normal + QUARTER);
    return (MaskVec){times(v.x, cosine) + times(v.y, sine), times(v.y, cosine) - times(v.x, sine)};
}

MaskVec mask_along(int angle, int length) { return turned((MaskVec){0, -length}, -angle); }

int mask_part(MaskVec vector, int angle) { return -turned(vector, angle).y; }

int mask_angle(MaskVec direction)
{
    /* A binary search, by which side of the current guess the direction lies on. */
    int angle = direction.x >= 0 ? QUARTER : -QUARTER;
    for (int step = QUARTER / 2; step > 0; step /= 2) {
        int64_t side = (int64_t)direction.x * fine_sine(angle + QUARTER) +
                       (int64_t)direction.y * fine_sine(angle);
        angle += side > 0 ? step : -step;
    }
    int best = angle;
    int64_t furthest = INT64_MIN;
    for (int guess = angle - 1; guess <= angle + 1; guess++) {
        int64_t reach = (int64_t)direction.x * fine_sine(guess) -
                        (int64_t)direction.y * fine_sine(guess + QUARTER);
        if (reach > furthest) {
            furthest = reach;
            best = guess;
        }
    }
    return wrapped(best);
}

int mask_cap(int speed)
{
    int whole = mask_floor(speed, MASK_ONE);
    int fraction = speed - whole * MASK_ONE;
    if (abs(whole) > MOST_WHOLE_SPEED) {
        whole = whole < 0 ? -MOST_WHOLE_SPEED : MOST_WHOLE_SPEED;
    }
    return whole * MASK_ONE + fraction;
}

int mask_move(int speed)
{
    /* The limit goes by whole pixels, rounded down, so it sets in sooner up and to the left. */
    const int whole_limit = 5;
    if (abs(mask_floor(speed, MASK_ONE)) < whole_limit) {
        return speed;
    }
    return speed < 0 ? -MASK_LONGEST_MOVE : MASK_LONGEST_MOVE;
}

static bool touches(unsigned touching, int point) { return touching >> (point % MASK_POINTS) & 1; }

MaskRun mask_longest_run(unsigned touching)
{
    MaskRun best = {0, 0};
    int longest = 0;
    for (int first = 0; first < MASK_POINTS; first++) {
        if (!touches(touching, first) || touches(touching, first + MASK_POINTS - 1)) {
            continue;
        }
        int length = 1;
        while (touches(touching, first + length)) {
            length++;
        }
        if (length >= longest) {
            longest = length;
            best = (MaskRun){first, (first + length - 1) % MASK_POINTS};
        }
    }
    return best;
}

/* Clockwise from the right, where point 0 is. */
static int point_angle(int point)
{
    static const int within_quarter[] = {0, 10, 32, 54};
    return within_quarter[point % 4] + QUARTER * (point / 4);
}

static int half_width(MaskRun run)
{
    return wrapped(point_angle(run.last) - point_angle(run.first)) / 2;
}

int mask_normal(MaskRun run) { return wrapped(point_angle(run.first) + half_width(run) - QUARTER); }

MaskVec mask_push_out(MaskRun run)
{
    const int64_t divisor = (int64_t)FINE_ONE * FINE_ONE / MASK_ONE;
    int normal = mask_normal(run);
    int64_t depth =
        (MASK_RADIUS + 1) * FINE_ONE - MASK_RADIUS * fine_sine(half_width(run) + QUARTER);
    return (MaskVec){(int)(depth * fine_sine(normal) / divisor),
                     (int)(-depth * fine_sine(normal + QUARTER) / divisor)};
}

int mask_bounce(MaskMotion *motion, MaskSurface surface)
{
    MaskVec local = turned(motion->velocity, surface.normal);
    int approach = local.y;
    if (approach < 0 && surface.kick == 0) {
        return approach;
    }
    if (approach >= 0) {
        local.y = -(approach / 4 + surface.amplification * (approach / 8));
        local.x += mask_floor(motion->spin, 2);
        motion->spin = wrapped(mask_floor(local.x, QUARTER) + HALF) - HALF;
    }
    local.y -= surface.kick;
    motion->velocity = turned(local, -surface.normal);
    return approach;
}

bool mask_hit_is_hard(int speed) { return speed >= HARD_HIT; }
