/* Sets the rolling sound's loudness, pan and pitch from the balls' speed, place and ground. */
#include "stage/sound/rolling.h"

#include "stage/sound/cues.h"
#include "table/physics_spec.h"

#define ROLLING_GAIN 0.3f
/* The share of the way to its target that a roll moves in a frame. */
#define EASING 0.4f
#define SLOWEST_RATE 44
#define RATE_RANGE 50
/* A ball this many radii above its ground is flying. */
#define FLYING_HEIGHT 0.15f

typedef struct RollingBalls {
    float energy, panned_energy;
    float fastest;
} RollingBalls;

static Ground ground_under(const Table *table, const Ball *ball)
{
    const Element *layer = ball->layer == NONE ? NULL : &table->elements.items[ball->layer];
    if (!layer || layer->type != ELEMENT_RAMP) {
        return GROUND_FLOOR;
    }
    bool metal = table->physics->materials.items[layer->material].like == MATERIAL_METAL;
    return metal ? GROUND_WIRE : GROUND_RAMP;
}

static bool is_rolling(const Table *table, const Ball *ball)
{
    if (ball->status != BALL_FREE) {
        return false;
    }
    bool on_floor = ball->layer == NONE;
    return !on_floor || ball->height <= FLYING_HEIGHT * physics_ball_radius(table);
}

static void add_ball(RollingBalls *rolling, const Table *table, const Ball *ball)
{
    float force = cue_force(table, vec_length(ball->velocity));
    float energy = force * sqrtf(force);
    rolling->energy += energy;
    rolling->panned_energy += energy * cue_pan(table, ball->at);
    rolling->fastest = maxf(rolling->fastest, force);
}

static void follow(Roll *roll, RollingBalls rolling, float gain)
{
    roll->travel += (uint32_t)roll->rate * AUDIO_FRAME_SAMPLES;
    roll->gains[0] = roll->gains[1];
    float target = gain * ROLLING_GAIN * minf(sqrtf(rolling.energy), 1);
    roll->gains[1] = gain_to_fixed(lerpf(gain_from_fixed(roll->gains[0]), target, EASING));
    if (rolling.energy > 0) {
        float pan = rolling.panned_energy / rolling.energy;
        float rate = SLOWEST_RATE + RATE_RANGE * sqrtf(rolling.fastest);
        roll->pan = pan_to_fixed(lerpf(pan_from_fixed(roll->pan), pan, EASING));
        roll->rate = (uint8_t)roundi(lerpf(maxf(roll->rate, SLOWEST_RATE), rate, EASING));
    }
}

void rolling_step(Roll rolls[GROUND_COUNT], const Table *table, const Ball *balls, float gain)
{
    RollingBalls rolling[GROUND_COUNT] = {0};
    for (int i = 0; balls && i < MAX_BALLS; i++) {
        const Ball *ball = &balls[i];
        if (is_rolling(table, ball)) {
            add_ball(&rolling[ground_under(table, ball)], table, ball);
        }
    }
    for (int ground = 0; ground < GROUND_COUNT; ground++) {
        follow(&rolls[ground], rolling[ground], gain);
    }
}

void rolling_sync(Archive *archive, Roll rolls[GROUND_COUNT])
{
    for (int ground = 0; ground < GROUND_COUNT; ground++) {
        Roll *roll = &rolls[ground];
        archive_u32(archive, &roll->travel);
        archive_u8(archive, &roll->rate, FASTEST_RATE);
        archive_u16(archive, &roll->gains[0], UNIT_GAIN);
        archive_u16(archive, &roll->gains[1], UNIT_GAIN);
        archive_i16(archive, &roll->pan, -FULL_PAN, FULL_PAN);
    }
}
