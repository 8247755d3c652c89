/* The 960 Hz solver. In each step parts move, balls move and bounce, and switches trip.
 *
 * Most steps have a ball rolling on open floor and every part still, so that case is kept fast.
 * Still parts sleep, a single ball has its own loop, a ball far from everything coasts without
 * collision tests, and only balls that are near each other are compared.
 */
#include "physics/solver.h"

#include <string.h>

#include "physics/contact.h"
#include "physics/creatures.h"
#include "physics/devices.h"
#include "physics/kind.h"
#include "physics/kinds/disc.h"
#include "physics/kinds/flippers.h"
#include "physics/kinds/plunger.h"
#include "physics/layers.h"
#include "physics/model.h"
#include "physics/mount.h"
#include "physics/pairs.h"
#include "physics/rest.h"

/* A smaller speed or spin is set to zero, which avoids denormal floats. */
#define STANDSTILL 0.001f
/* The share of its sweep by which a zipped flipper rebounds from a ball that it falls on and pins
   against the other's tip. That gives the ball room to roll off. */
#define FLIPPER_RECOIL 0.03f
/* Keeps a rarely called function out of the step loop, so the loop's values stay in registers. */
#define NEVER_INLINE __attribute__((noinline))

typedef struct SolverFrame {
    const Step *step;
    Ball *balls[MAX_BALLS]; /* those that were solid when the frame began */
    int count;
    Vec2 from[MAX_BALLS];    /* where each began the step */
    int coasting[MAX_BALLS]; /* the steps for which each can meet nothing but another ball */
    Neighbours neighbours;
    unsigned to_sweep; /* a bit for each that may have met a sensor or changed height */
    /* World.moving's parts: a bit for each that may not be still, and where it began the step. */
    uint64_t awake;
    float positions[MAX_MOVING_PARTS];

    bool modern;
    bool near_disc; /* only in the modern model; no ball then takes a fast path */
    bool calm;      /* the cabinet is still for the whole frame */
    Vec2 pull;      /* what the slope and the cabinet add to a velocity in this step */
    float kept;     /* the share of a velocity that damping leaves */
    /* Squared speeds. Below `slow` a ball may come to rest. Above `fast` it may need capping or
       several strides within this frame. */
    float slow, fast;
    /* The speed that crosses one grid cell in a step, and the most speed that a frame can add. */
    float cell_speed, frame_gain;
    NearCreatures near;
} SolverFrame;

/* How the surface under a ball acts on it. */
typedef struct RollingSurface {
    Vec2 pull;
    float load;           /* its acceleration into the surface */
    Vec2 uphill;          /* on a ramp, its direction; velocity is measured along the slope */
    float vertical_share; /* the share of that velocity that is not horizontal movement */
} RollingSurface;

static RollingSurface surface_under(const SolverFrame *frame, Ball *ball)
{
    const PhysicsSpec *spec = frame->step->spec;
    RollingSurface surface = {.pull = frame->pull,
                              .load = ball_is_falling(ball) ? 0 : spec->downward};
    const Track *track = layer_track(frame->step->table, ball->layer);
    if (track) {
        TrackPoint point = track_locate(track, ball->at, &ball->station);
        float cosine = 1 / sqrtf(1 + point.gradient * point.gradient);
        float level = vec_dot(surface.pull, point.tangent);
        float climbing = cosine * (level - spec->downward * point.gradient * STEP_SECONDS);
        surface.pull = vec_along(surface.pull, point.tangent, climbing - level);
        surface.load *= cosine;
        surface.uphill = point.tangent;
        surface.vertical_share = 1 - cosine;
    }
    return surface;
}

static void wake_parts(SolverFrame *frame)
{
    int count = frame->step->world->moving.count;
    frame->awake = count > 0 ? UINT64_MAX >> (MAX_MOVING_PARTS - count) : 0;
}

static NEVER_INLINE void move_parts(SolverFrame *frame)
{
    const Step *step = frame->step;
    const ElementList *moving = &step->world->moving;
    for (int i = 0; i < moving->count; i++) {
        uint64_t bit = UINT64_C(1) << i;
        if (frame->awake & bit) {
            int element = moving->items[i];
            frame->positions[i] = step_device(step, element)->position;
            frame->awake ^= step_kind(step, element)->move(step, element) ? 0 : bit;
        }
    }
}

/* Undoes the last move of a part that has pinned a ball, as a real one would stall. */
static void stall(const SolverFrame *frame, int element)
{
    const Step *step = frame->step;
    Device *device = step_device(step, element);
    int slide = mount_back_off(step, element);
    bool was_falling = device->speed < 0;
    for (int i = 0; i < step->world->moving.count; i++) {
        int part = step->world->moving.items[i];
        if (part == element || part == slide) {
            step_device(step, part)->position = frame->positions[i];
        }
    }
    device->speed = 0;
    if (was_falling && step_element(step, element)->mount.slides) {
        device->position = minf(device->position + FLIPPER_RECOIL, 1);
    }
    if (step_kind(step, element)->stalled) {
        step_kind(step, element)->stalled(device);
    }
}

/* Flippers that slide come near enough to pin a ball between them, and then both must stop. */
static void stall_pinning_parts(const SolverFrame *frame, Resolution resolution)
{
    stall(frame, resolution.part);
    if (resolution.other != NONE && (step_element(frame->step, resolution.part)->mount.slides ||
                                     step_element(frame->step, resolution.other)->mount.slides)) {
        stall(frame, resolution.other);
    }
}

static void resolve(SolverFrame *frame, Ball *ball, Vec2 from)
{
    Resolution resolution = contacts_resolve(frame->step, ball, from);
    if (resolution.part != NONE) {
        wake_parts(frame);
        if (resolution.pinned) {
            stall_pinning_parts(frame, resolution);
        }
    }
}

static void shift(SolverFrame *frame, Ball *ball, Vec2 by)
{
    Vec2 from = ball->at;
    ball->at = vec_add(from, by);
    resolve(frame, ball, from);
}

/* A fast ball takes the step in several strides. */
static void travel(SolverFrame *frame, Ball *ball, const RollingSurface *surface)
{
    const BallSpec *spec = &frame->step->spec->ball;
    float stride = LONGEST_STRIDE * spec->radius;
    ball_cap_speed(ball, spec->max_speed);
    int strides = (int)(vec_length(ball->velocity) * STEP_SECONDS / stride) + 1;
    for (int i = 0; i < strides; i++) {
        float vertical = surface->vertical_share * vec_dot(ball->velocity, surface->uphill);
        Vec2 level = vec_along(ball->velocity, surface->uphill, -vertical);
        Vec2 way = vec_scale(level, STEP_SECONDS / (float)strides);
        /* A flipper may have sped it up since the last stride. */
        float excess = i > 0 ? vec_length(way) / stride : 1;
        shift(frame, ball, excess > 1 ? vec_scale(way, 1 / excess) : way);
    }
}

static NEVER_INLINE void advance(SolverFrame *frame, Ball *ball)
{
    if (ball->kick_due > 0 && --ball->kick_due == 0) {
        ball->velocity = vec_add(ball->velocity, ball->kick);
        ball->kick = vec(0, 0);
    }
    RollingSurface surface = surface_under(frame, ball);
    ball->resting = vec_dot(ball->velocity, ball->velocity) < frame->slow &&
                    rest_settle(frame->step, ball, surface.pull);
    if (ball->resting) {
        return;
    }
    ball->velocity = vec_along(surface.pull, ball->velocity, frame->kept);
    if (frame->modern && !(frame->near_disc && discs_roll(frame->step, ball, surface.load))) {
        modern_roll(frame->step->spec, ball, surface.load);
    }
    travel(frame, ball, &surface);
}

static inline bool has_plain_speed(const SolverFrame *frame, const Ball *ball)
{
    float speed = vec_dot(ball->velocity, ball->velocity);
    return speed >= frame->slow && speed <= frame->fast;
}

static inline bool rolls_plainly(const SolverFrame *frame, const Ball *ball)
{
    return ball->layer == NONE && ball->kick_due == 0 && !ball->resting && !ball_is_falling(ball) &&
           has_plain_speed(frame, ball);
}

static inline void roll(const SolverFrame *restrict frame, Ball *restrict ball, bool modern)
{
    ball->velocity = vec_along(frame->pull, ball->velocity, frame->kept);
    if (modern) {
        modern_roll(frame->step->spec, ball, frame->step->spec->downward);
    }
    ball->at = vec_along(ball->at, ball->velocity, STEP_SECONDS);
}

typedef enum Proximity { NOTHING_NEAR, SENSOR_NEAR, SOLID_NEAR } Proximity;

static ALWAYS_INLINE Proximity proximity_in(const Step *step, int cell, const Ball *ball)
{
    const World *world = step->world;
    if (cell == NONE || contact_is_near(step, ball, grid_items(&world->collider_grid, cell))) {
        return SOLID_NEAR;
    }
    GridCell sensors = grid_items(&world->sensor_grid, cell);
    return sensors.first != sensors.end ? SENSOR_NEAR : NOTHING_NEAR;
}

/* A fast form of advance for a ball that rolls_plainly. Returns whether it needs a sensor sweep. */
static inline bool roll_plainly(SolverFrame *frame, int index)
{
    const World *world = frame->step->world;
    Ball *ball = frame->balls[index];
    roll(frame, ball, frame->modern);
    int cell = grid_inner_cell(&world->collider_grid, ball->at);
    if (cell != NONE && world->clearances[cell] > 0) {
        float speed = maxf(fabsf(ball->velocity.x), fabsf(ball->velocity.y)) + frame->frame_gain;
        float steps = (float)(world->clearances[cell] - 1) * frame->cell_speed / speed;
        frame->coasting[index] = frame->calm ? (int)steps : 0;
        return false;
    }
    Proximity proximity = proximity_in(frame->step, cell, ball);
    if (proximity == SOLID_NEAR) {
        resolve(frame, ball, frame->from[index]);
    }
    return proximity != NOTHING_NEAR;
}

static NEVER_INLINE void collide_balls(SolverFrame *frame)
{
    Vec2 shoves[MAX_BALLS];
    unsigned met = neighbours_collide(frame->step, &frame->neighbours, frame->balls, shoves);
    float stride = LONGEST_STRIDE * frame->step->spec->ball.radius;
    for (int i = 0; met >> i; i++) {
        if ((met & BIT(i)) && frame->balls[i]->status == BALL_FREE) {
            float strides = maxf(vec_length(shoves[i]) / stride, 1);
            shift(frame, frame->balls[i], vec_scale(shoves[i], 1 / strides));
            frame->coasting[i] = 0;
            frame->to_sweep |= BIT(i);
        }
    }
}

static inline void sweep(const Step *step, Ball *ball, Vec2 from)
{
    switches_sweep(step, ball, from);
    if (ball->status == BALL_FREE && (ball->layer != NONE || ball_is_falling(ball))) {
        layers_follow(step, ball);
    }
}

/* Sweeps the flagged balls over the sensors. Only they can have been sped up by a collision, so
   only they are checked against the neighbour list. */
static NEVER_INLINE void sweep_balls(SolverFrame *frame)
{
    bool outrun = false;
    for (int i = 0; frame->to_sweep >> i; i++) {
        Ball *ball = frame->balls[i];
        if (!(frame->to_sweep & BIT(i))) {
            continue;
        }
        sweep(frame->step, ball, frame->from[i]);
        outrun |= frame->count > 1 && neighbours_outrun(&frame->neighbours, i, ball);
    }
    if (outrun) {
        neighbours_find(frame->step, &frame->neighbours, frame->balls, frame->count);
    }
}

static inline void step_balls(SolverFrame *frame)
{
    unsigned to_sweep = 0;
    for (int i = 0; i < frame->count; i++) {
        Ball *ball = frame->balls[i];
        frame->from[i] = ball->at;
        if (frame->coasting[i] > 0) {
            frame->coasting[i]--;
            roll(frame, ball, frame->modern);
        } else if (ball->status != BALL_FREE) {
            continue;
        } else if (!rolls_plainly(frame, ball)) {
            advance(frame, ball);
            to_sweep |= BIT(i);
        } else if (roll_plainly(frame, i)) {
            to_sweep |= BIT(i);
        }
    }
    frame->to_sweep = to_sweep;
    if (frame->neighbours.count > 0) {
        collide_balls(frame);
    }
    if (frame->to_sweep) {
        sweep_balls(frame);
    }
}

/* A ball that one has turned or kicked can no longer coast, and may have other neighbours. */
static NEVER_INLINE void meet_creatures(SolverFrame *frame)
{
    if (creatures_meet(frame->step, &frame->near)) {
        memset(frame->coasting, 0, sizeof frame->coasting);
        neighbours_find(frame->step, &frame->neighbours, frame->balls, frame->count);
    }
}

static inline bool rolls_alone(const SolverFrame *frame)
{
    return frame->count == 1 && frame->calm && !frame->awake && frame->near.count == 0 &&
           frame->balls[0]->status == BALL_FREE && rolls_plainly(frame, frame->balls[0]);
}

/* A fast form of step_balls for a ball that rolls_alone. It stops after the first step that meets
   something, and returns the steps taken. It works on a copy, which can stay in registers. */
static ALWAYS_INLINE int roll_alone(SolverFrame *frame, int most, bool modern)
{
    const Step *step = frame->step;
    const World *world = step->world;
    const uint8_t *clearances = world->clearances;
    Ball *ball = frame->balls[0];
    const Grid grid = world->collider_grid;
    Ball copy = {ball->at, ball->velocity, .spin = ball->spin, .layer = NONE};
    Vec2 from;
    Proximity proximity = NOTHING_NEAR;
    int steps = 0;
    do {
        from = copy.at;
        roll(frame, &copy, modern);
        int cell = grid_inner_cell(&grid, copy.at);
        if (cell == NONE || clearances[cell] == 0) {
            proximity = proximity_in(step, cell, &copy);
            most = proximity == NOTHING_NEAR && has_plain_speed(frame, &copy) ? most : 0;
        }
    } while (++steps < most);
    ball->at = copy.at;
    ball->velocity = copy.velocity;
    ball->spin = copy.spin;
    step->physics->clock += (uint32_t)steps - 1;
    frame->coasting[0] = 0;
    if (proximity == SOLID_NEAR) {
        resolve(frame, ball, from);
    }
    if (proximity != NOTHING_NEAR) {
        sweep(step, ball, from);
    }
    return steps;
}

static NEVER_INLINE int take_lone_steps(SolverFrame *frame, int most)
{
    return frame->modern ? roll_alone(frame, most, true) : roll_alone(frame, most, false);
}

static void begin_frame(SolverFrame *frame, const Step *step)
{
    const BallSpec *spec = &step->spec->ball;
    float fast = minf(LONGEST_STRIDE * spec->radius * STEPS_PER_SECOND, spec->max_speed);
    frame->step = step;
    frame->modern = step->table->model == MODEL_MODERN;
    frame->kept = 1 - spec->damping * STEP_SECONDS;
    frame->slow = spec->rest_speed * spec->rest_speed;
    frame->cell_speed = STEPS_PER_SECOND / step->world->collider_grid.cells_per_unit;
    /* Floor friction can turn spin into speed. Adding 1 avoids a division by zero. */
    frame->frame_gain =
        1 + (step->spec->downhill + step->spec->floor_friction * step->spec->downward) /
                FRAMES_PER_SECOND;
    fast = maxf(fast - frame->frame_gain, 0);
    frame->near_disc = step->world->discs.count > 0 && frame->modern && discs_are_near(step);
    frame->fast = frame->near_disc ? -1 : fast * fast;
    static const Vec2 no_jolts[STEPS_PER_FRAME];
    frame->calm = memcmp((const uint8_t *)step->controls->jolt, (const uint8_t *)no_jolts,
                         sizeof no_jolts) == 0;
    frame->count = 0;
    Ball *balls = step->physics->balls;
    for (Ball *ball = balls; ball < balls + MAX_BALLS; ball++) {
        if (ball_is_solid(ball)) {
            frame->coasting[frame->count] = 0;
            frame->balls[frame->count++] = ball;
        }
    }
    frame->neighbours.count = 0;
    if (frame->count > 1) {
        neighbours_find(step, &frame->neighbours, frame->balls, frame->count);
    }
    frame->near.count = 0;
    if (step->world->creatures.count > 0) {
        creatures_find_near(step, &frame->near);
    }
    wake_parts(frame);
}

static float bounded(float rate)
{
    return fabsf(rate) < STANDSTILL ? 0 : clampf(rate, -FASTEST, FASTEST);
}

/* Clamps a ball's speed and spin at the end of a frame, so that saved states are within range. */
static void limit(const Step *step, Ball *ball)
{
    ball_cap_speed(ball, step->spec->ball.max_speed);
    ball->velocity = vec(bounded(ball->velocity.x), bounded(ball->velocity.y));
    if (step->table->model == MODEL_MODERN) {
        ball->spin = (Vec3){bounded(ball->spin.x), bounded(ball->spin.y), bounded(ball->spin.z)};
    }
}

/* Runs the steps from first up to end, during which the flippers' drive stays the same. */
static void run_steps(Step *step, int first, int end)
{
    SolverFrame frame;
    begin_frame(&frame, step);
    const Controls *controls = step->controls;
    float downhill = step->spec->downhill * STEP_SECONDS;
    frame.pull = vec(0, downhill);
    for (int i = first; i < end; i++) {
        step->physics->clock++;
        if (!frame.calm) {
            step->jolt = controls->jolt[i];
            frame.pull = vec(step->jolt.x, step->jolt.y + downhill);
            wake_parts(&frame);
        }
        if (frame.awake) {
            move_parts(&frame);
        }
        if (rolls_alone(&frame)) {
            i += take_lone_steps(&frame, end - i) - 1;
        } else {
            step_balls(&frame);
            if (frame.near.count > 0) {
                meet_creatures(&frame);
            }
        }
    }
    for (int i = 0; i < frame.count; i++) {
        limit(step, frame.balls[i]);
    }
}

static void solver_frame(Step *step)
{
    const Controls *controls = step->controls;
    devices_tick(step);
    int first = 0;
    for (int i = 0; i < controls->change_count; i++) {
        const ControlChange *change = &controls->changes[i];
        run_steps(step, first, change->step);
        step->change = change;
        if (change->strike > 0) {
            plungers_strike(step, change->strike);
        }
        first = change->step;
    }
    run_steps(step, first, controls->steps - controls->steps_not_due);
}

static void move_flippers(Step *step)
{
    const ElementList *moving = &step->world->moving;
    for (int i = 0; i < moving->count; i++) {
        if (step_element(step, moving->items[i])->type == ELEMENT_FLIPPER) {
            flipper_move_alone(step, moving->items[i]);
        }
    }
}

const Solver float_solver = {.frame = solver_frame, .flippers = move_flippers};
