/* Removes gravity and bias from accelerometer readings, applies a dead zone, and integrates. */
#include "input/accelerometer.h"

#include "base/events.h"
#include "input/pad.h"

#define COUNTS_PER_G 16384.0f /* the scale of a Pinscape controller */
#define METRIC_PER_G (STANDARD_GRAVITY / 1000)
/* At rest a sensor reads 0, 1 or 9.8, depending on its units and whether it includes gravity. */
#define WEIGHTLESS_BELOW 0.5f
#define METRIC_ABOVE 4.0f
#define GRAVITY_TOLERANCE 0.15f
#define SIZE_FOLLOWING 0.03f
#define HARDEST_KNOCK 4.0f /* g */
/* A sensor's first readings are unsteady. */
#define WARM_UP_FRAMES 12
/* After more missed frames than this the device may be at any angle, so the filter restarts. */
#define LONGEST_DROPOUT 6
/* Halves the velocity in 0.1 s: a knock is over by then, and what is left of it is error. */
#define VELOCITY_KEPT 0.89f
/* Z counts in full within 26 degrees of level, and not at all beyond 37. These are the cosines. */
#define LEVEL_PAD 0.9f
#define TIPPED_PAD 0.8f
#define STILL 0.01f /* mm/s */
#define LEVEL_LIMIT 1e5f
#define VELOCITY_LIMIT 2000.0f

typedef struct Filter {
    float following; /* how fast `level` tracks the readings, in radians a frame */
    float dead_zone; /* g */
} Filter;

/* A cabinet does not turn, so slow tracking is enough. Its noise is a few thousandths of a g. */
static const Filter cabinet_filter = {2.0f / FRAMES_PER_SECOND, 0.015f};
/* Tracks fast enough that starting to turn at 60 degrees a second stays within the dead zone. */
static const Filter handheld_filter = {8.0f / FRAMES_PER_SECOND, 0.06f};

static void integrate(Accelerometer *meter, Vec2 acceleration)
{
    Vec2 kept = vec_scale(meter->velocity, VELOCITY_KEPT);
    Vec2 velocity = vec_along(kept, acceleration, STANDARD_GRAVITY / FRAMES_PER_SECOND);
    meter->velocity = vec_bounded(velocity, STILL, VELOCITY_LIMIT);
}

/* `level` tracks the readings with critical damping, and follows a steady turn without lag. */
static void filter_reading(Accelerometer *meter, const Filter *filter, Vec2 reading, float per_g)
{
    if (meter->warm_up_frames < WARM_UP_FRAMES) {
        meter->warm_up_frames++;
        meter->level = reading;
        meter->trend = vec(0, 0);
    }
    Vec2 expected = vec_add(meter->level, meter->trend);
    Vec2 residual = vec_sub(reading, expected);
    Vec2 trend = vec_along(meter->trend, residual, filter->following * filter->following);
    meter->trend = vec_bounded(trend, per_g * 1e-7f, per_g);
    meter->level = vec_bounded(vec_along(expected, residual, 2 * filter->following), per_g * 1e-7f,
                               LEVEL_LIMIT);

    Vec2 knock = vec_scale(residual, 1 / per_g);
    float excess = clampf(vec_length(knock) - filter->dead_zone, 0, HARDEST_KNOCK);
    integrate(meter, vec_scale(vec_unit(knock), excess));
}

void accelerometer_read_axes(Accelerometer *meter, Vec2 counts)
{
    filter_reading(meter, &cabinet_filter, counts, COUNTS_PER_G);
}

bool accelerometer_usable(OutlaneSensor sensor)
{
    return sensor.present && fabsf(sensor.x) < WILDEST_READING &&
           fabsf(sensor.y) < WILDEST_READING && fabsf(sensor.z) < WILDEST_READING;
}

/* Counts a missed frame. Returns false, and restarts the warm-up, once too many are missed. */
static bool bridges_dropout(Accelerometer *meter)
{
    if (meter->missed < LONGEST_DROPOUT) {
        meter->missed++;
        return true;
    }
    meter->warm_up_frames = 0;
    return false;
}

/* A sleeping sensor reads all zeros, and its first reading of gravity must not count as a knock. */
static bool has_started(const Accelerometer *meter, OutlaneSensor sensor, float size)
{
    bool like_gravity = fabsf(size - 1) < GRAVITY_TOLERANCE || size > METRIC_ABOVE;
    return meter->size == 0 && sensor.z != 0 && like_gravity;
}

void accelerometer_read_sensor(Accelerometer *meter, OutlaneSensor sensor)
{
    if (!accelerometer_usable(sensor)) {
        bridges_dropout(meter);
        integrate(meter, vec(0, 0));
        return;
    }
    float size = sqrtf(sensor.x * sensor.x + sensor.y * sensor.y + sensor.z * sensor.z);
    if (size == 0 && meter->size > WEIGHTLESS_BELOW && bridges_dropout(meter)) {
        integrate(meter, vec(0, 0));
        return;
    }
    meter->missed = 0;
    if (has_started(meter, sensor, size)) {
        meter->warm_up_frames = 0;
    }
    float mean =
        meter->warm_up_frames < WARM_UP_FRAMES ? size : lerpf(meter->size, size, SIZE_FOLLOWING);
    meter->size = mean > 0 ? maxf(mean, STILL) : 0;
    /* The screen's plane serves at any angle, even for a sensor that cannot tell which way is up.
     */
    filter_reading(meter, &handheld_filter, vec(sensor.x, -sensor.y),
                   meter->size > METRIC_ABOVE ? METRIC_PER_G : 1);
}

/* A pad that is held level has gravity on Y, and a push forward shows on Z. A phone's Z is the
   direction of taps on its screen, so Z is left out at other angles, and in m/s², as Android has.
 */
float accelerometer_read_depth(Accelerometer *depth, const Accelerometer *plane,
                               OutlaneSensor sensor)
{
    float across = sqrtf(sensor.x * sensor.x + sensor.y * sensor.y);
    accelerometer_read_sensor(depth,
                              (OutlaneSensor){accelerometer_usable(sensor), sensor.z, 0, across});
    if (plane->size < WEIGHTLESS_BELOW || plane->size > METRIC_ABOVE) {
        return 0;
    }
    float up = -plane->level.y / plane->size;
    float share = clampf((fabsf(up) - TIPPED_PAD) / (LEVEL_PAD - TIPPED_PAD), 0, 1);
    return (up > 0 ? share : -share) * depth->velocity.x;
}

void accelerometer_sync(Archive *archive, Accelerometer *meter)
{
    archive_vec(archive, &meter->level, 2 * LEVEL_LIMIT);
    archive_vec(archive, &meter->trend, 2 * COUNTS_PER_G);
    archive_vec(archive, &meter->velocity, 2 * VELOCITY_LIMIT);
    archive_float(archive, &meter->size, 0, 2 * WILDEST_READING);
    archive_u8(archive, &meter->warm_up_frames, WARM_UP_FRAMES);
    archive_u8(archive, &meter->missed, LONGEST_DROPOUT);
}
