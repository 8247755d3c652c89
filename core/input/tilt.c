/* Tilt: the plumb bob and the nudge meter close one switch, whose closures warn and then tilt. */
#include "input/tilt.h"

#include "base/maths.h"
#include "input/accelerometer.h"
#include "input/pad.h"

#define BOB_LENGTH 100.0f /* mm */
#define BOB_DRAG 0.8f     /* a second: a swing halves in under 2 s */
#define RING_RESTITUTION 0.3f
#define BOB_STILL 0.001f
#define BOB_FASTEST 1000.0f
#define WIDEST_RING 4.0f /* mm */
/* Two quick nudges are free and the third warns; one every two seconds never does. */
#define METER_PER_NUDGE 0.4f
#define METER_DRAIN 0.2f /* a second */
#define DEBOUNCE_FRAMES 18
/* Long enough for the cabinet to stop ringing, so that one knock is one warning. */
#define HOLDOFF_FRAMES 60
#define LEVEL_FALL 0.02f
#define MOST_CLOSURES 4

typedef struct TiltLevel {
    float ring;   /* degrees from plumb; the meter's capacity is in proportion */
    int closures; /* the closure that tilts the game; 0 for never */
} TiltLevel;

static const TiltLevel tilt_levels[] = {
    [OUTLANE_TILT_NORMAL] = {1.0f, 3},
    [OUTLANE_TILT_LENIENT] = {1.6f, MOST_CLOSURES},
    [OUTLANE_TILT_STRICT] = {0.75f, 2},
    [OUTLANE_TILT_OFF] = {1.0f, 0},
};

void tilt_swing(Tilt *tilt, const OutlanePlayOptions *options, Vec2 change)
{
    Vec2 pull = vec_along(vec_scale(tilt->bob, -STANDARD_GRAVITY / BOB_LENGTH), tilt->bob_velocity,
                          -BOB_DRAG);
    Vec2 velocity = vec_along(vec_sub(tilt->bob_velocity, change), pull, 1.0f / STEPS_PER_SECOND);
    Vec2 bob = vec_along(tilt->bob, velocity, 1.0f / STEPS_PER_SECOND);

    float ring = BOB_LENGTH * RADIANS_PER_DEGREE * tilt_levels[options->tilt].ring;
    float reach = vec_length(bob) / ring;
    if (reach >= 1) {
        Vec2 outward = vec_unit(bob);
        float closing = maxf(vec_dot(velocity, outward), 0);
        bob = vec_scale(outward, ring);
        velocity = vec_along(velocity, outward, -(1 + RING_RESTITUTION) * closing);
        tilt->touched = true;
    }
    tilt->bob = bob;
    tilt->bob_velocity = velocity;
    tilt->level = clampf(reach, tilt->level, 1);
}

void tilt_fill(Tilt *tilt, const OutlanePlayOptions *options, float nudges)
{
    if (nudges <= 0) {
        return;
    }
    tilt->meter += nudges * METER_PER_NUDGE / tilt_levels[options->tilt].ring;
    if (tilt->meter >= 1) {
        tilt->meter = 1;
        tilt->touched = true;
        /* Unlike a cabinet, the meter does not keep swaying, so only the debounce time applies. */
        if (tilt->holdoff <= HOLDOFF_FRAMES - DEBOUNCE_FRAMES) {
            tilt->holdoff = 0;
        }
    }
}

void tilt_deafen(Tilt *tilt)
{
    tilt->debounce = DEBOUNCE_FRAMES;
    tilt->holdoff = HOLDOFF_FRAMES;
}

static void count_closure(Tilt *tilt, int closures, Events *events)
{
    if (closures == 0 || tilt->tilted) {
        return;
    }
    if (tilt->warnings + 1 >= closures) {
        tilt->tilted = true;
        events_signal(events, EVENT_TILT, 1);
    } else {
        tilt->warnings++;
        events_signal(events, EVENT_TILT_WARNING, tilt->warnings);
    }
}

void tilt_end_frame(Tilt *tilt, const OutlanePlayOptions *options, bool real_bob, int steps,
                    Events *events)
{
    tilt->debounce = (uint8_t)maxi(tilt->debounce - 1, 0);
    tilt->holdoff = (uint8_t)maxi(tilt->holdoff - 1, 0);
    if (tilt->touched || real_bob) {
        if (tilt->debounce == 0 || tilt->holdoff == 0) {
            count_closure(tilt, tilt_levels[options->tilt].closures, events);
            tilt->holdoff = HOLDOFF_FRAMES;
        }
        tilt->debounce = DEBOUNCE_FRAMES;
        tilt->level = 1;
    }
    tilt->touched = false;
    tilt->level = maxf(tilt->level - LEVEL_FALL, tilt->meter);
    tilt->meter = maxf(tilt->meter - METER_DRAIN * (float)steps / STEPS_PER_SECOND, 0);
    tilt->bob = vec_bounded(tilt->bob, BOB_STILL, WIDEST_RING);
    tilt->bob_velocity = vec_bounded(tilt->bob_velocity, 10 * BOB_STILL, BOB_FASTEST);
}

void tilt_sync(Archive *archive, Tilt *tilt)
{
    archive_vec(archive, &tilt->bob, 2 * WIDEST_RING);
    archive_vec(archive, &tilt->bob_velocity, 2 * BOB_FASTEST);
    archive_float(archive, &tilt->meter, 0, 1);
    archive_float(archive, &tilt->level, 0, 1);
    archive_u8(archive, &tilt->debounce, DEBOUNCE_FRAMES);
    archive_u8(archive, &tilt->holdoff, HOLDOFF_FRAMES);
    archive_u8(archive, &tilt->warnings, MOST_CLOSURES);
    archive_bool(archive, &tilt->tilted);
}
