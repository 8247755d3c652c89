/* One step: the parts move, each ball moves and bounces, balls meet, and switches trip.
 *
 * Most steps find a ball rolling on the open floor and every part still, so that case is kept
 * short: still parts sleep, a ball on its own has a loop of its own, one of several that is far
 * from everything coasts without looking, and only balls that are near each other are compared.
 */
#include "physics/solver.h"

#include <string.h>

#include "physics/contact.h"
#include "physics/devices.h"
#include "physics/kind.h"
#include "physics/kinds/flippers.h"
#include "physics/layers.h"
#include "physics/model.h"
#include "physics/pairs.h"
#include "physics/rest.h"

/* A slower speed or spin is none, which keeps denormals away. */
#define STANDSTILL 0.001f
/* Keeps a function out of the step loop, whose values then stay in registers. */
#define SELDOM __attribute__((noinline))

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
    bool calm;  /* the cabinet is still for the whole frame */
    Vec2 pull;  /* what the slope and the cabinet add to a velocity in this step */
    float kept; /* the share of a velocity that damping leaves */
    /* Squared speeds: below the first a ball may rest, and above the second it may, within this
     * frame, be capped or need several strides. */
    float slow, fast;
    /* The speed that crosses one cell of the index in a step, and the most that a frame adds. */
    float cell_speed, frame_gain;
} SolverFrame;

/* How the surface under a ball acts on it. */
typedef struct Footing {
    Vec2 pull;
    float load;   /* its acceleration into the surface */
    Vec2 uphill;  /* on a ramp, where its velocity is along the slope and not the level... */
    float hidden; /* ...so that this share of it makes no headway */
} Footing;

static Footing footing_of(const SolverFrame *solver, Ball *ball)
{
    const PhysicsSpec *spec = solver->step->spec;
    Footing footing = {.pull = solver->pull, .load = ball_is_falling(ball) ? 0 : spec->downward};
    const Track *track = layer_track(solver->step->table, ball->layer);
    if (track) {
        TrackPoint point = track_locate(track, ball->at, &ball->station);
        float cosine = 1 / sqrtf(1 + point.gradient * point.gradient);
        float level = vec_dot(footing.pull, point.tangent);
        float climbing = cosine * (level - spec->downward * point.gradient * STEP_SECONDS);
        footing.pull = vec_along(footing.pull, point.tangent, climbing - level);
        footing.load *= cosine;
        footing.uphill = point.tangent;
        footing.hidden = 1 - cosine;
    }
    return footing;
}

static void trail_parts(SolverFrame *solver)
{
    int count = solver->step->world->moving.count;
    solver->awake = count > 0 ? UINT64_MAX >> (MAX_MOVING_PARTS - count) : 0;
}

static SELDOM void move_parts(SolverFrame *solver)
{
    const Step *step = solver->step;
    const ElementList *moving = &step->world->moving;
    for (int i = 0; i < moving->count; i++) {
        uint64_t bit = UINT64_C(1) << i;
        if (solver->awake & bit) {
            int element = moving->items[i];
            solver->positions[i] = step_device(step, element)->position;
            solver->awake ^= step_kind(step, element)->move(step, element) ? 0 : bit;
        }
    }
}

/* A part that has pinned a ball takes back its last move, as a real one would stall. */
static void stall(const SolverFrame *solver, int element)
{
    const Step *step = solver->step;
    Device *device = step_device(step, element);
    for (int i = 0; i < step->world->moving.count; i++) {
        if (step->world->moving.items[i] == element) {
            device->position = solver->positions[i];
        }
    }
    device->speed = 0;
    if (step_kind(step, element)->stalled) {
        step_kind(step, element)->stalled(device);
    }
}

static void resolve(SolverFrame *solver, Ball *ball, Vec2 from)
{
    Resolution resolution = contacts_resolve(solver->step, ball, from);
    if (resolution.part != NONE) {
        trail_parts(solver);
        if (resolution.pinned) {
            stall(solver, resolution.part);
        }
    }
}

static void shift(SolverFrame *solver, Ball *ball, Vec2 by)
{
    Vec2 from = ball->at;
    ball->at = vec_add(from, by);
    resolve(solver, ball, from);
}

/* A fast ball takes the step in several strides. */
static void travel(SolverFrame *solver, Ball *ball, const Footing *footing)
{
    const BallSpec *spec = &solver->step->spec->ball;
    float stride = LONGEST_STRIDE * spec->radius;
    ball_cap_speed(ball, spec->max_speed);
    int strides = (int)(vec_length(ball->velocity) * STEP_SECONDS / stride) + 1;
    for (int i = 0; i < strides; i++) {
        float hidden = footing->hidden * vec_dot(ball->velocity, footing->uphill);
        Vec2 level = vec_along(ball->velocity, footing->uphill, -hidden);
        Vec2 way = vec_scale(level, STEP_SECONDS / (float)strides);
        /* A flipper may have sped it up since the last stride. */
        float excess = i > 0 ? vec_length(way) / stride : 1;
        shift(solver, ball, excess > 1 ? vec_scale(way, 1 / excess) : way);
    }
}

static SELDOM void advance(SolverFrame *solver, Ball *ball)
{
    if (ball->kick_due > 0 && --ball->kick_due == 0) {
        ball->velocity = vec_add(ball->velocity, ball->kick);
        ball->kick = vec(0, 0);
    }
    Footing footing = footing_of(solver, ball);
    ball->resting = vec_dot(ball->velocity, ball->velocity) < solver->slow &&
                    rest_settle(solver->step, ball, footing.pull);
    if (ball->resting) {
        return;
    }
    ball->velocity = vec_along(footing.pull, ball->velocity, solver->kept);
    if (solver->modern) {
        modern_roll(solver->step->spec, ball, footing.load);
    }
    travel(solver, ball, &footing);
}

static inline bool has_plain_speed(const SolverFrame *solver, const Ball *ball)
{
    float speed = vec_dot(ball->velocity, ball->velocity);
    return speed >= solver->slow && speed <= solver->fast;
}

static inline bool rolls_plainly(const SolverFrame *solver, const Ball *ball)
{
    return ball->layer == NONE && ball->kick_due == 0 && !ball->resting && !ball_is_falling(ball) &&
           has_plain_speed(solver, ball);
}

static inline void roll(const SolverFrame *restrict solver, Ball *restrict ball, bool modern)
{
    ball->velocity = vec_along(solver->pull, ball->velocity, solver->kept);
    if (modern) {
        modern_roll(solver->step->spec, ball, solver->step->spec->downward);
    }
    ball->at = vec_along(ball->at, ball->velocity, STEP_SECONDS);
}

typedef enum Company { NOTHING_NEAR, SENSOR_NEAR, SOLID_NEAR } Company;

static ALWAYS_INLINE Company company_in(const Step *step, int cell, const Ball *ball)
{
    const World *world = step->world;
    if (cell == NONE || contact_is_near(step, ball, grid_items(&world->collider_grid, cell))) {
        return SOLID_NEAR;
    }
    GridCell sensors = grid_items(&world->sensor_grid, cell);
    return sensors.first != sensors.end ? SENSOR_NEAR : NOTHING_NEAR;
}

/* What advance comes to for such a ball. Returns whether it needs sweeping. */
static inline bool roll_plainly(SolverFrame *solver, int index)
{
    const World *world = solver->step->world;
    Ball *ball = solver->balls[index];
    roll(solver, ball, solver->modern);
    int cell = grid_inner_cell(&world->collider_grid, ball->at);
    if (cell != NONE && world->clearances[cell] > 0) {
        float speed = maxf(fabsf(ball->velocity.x), fabsf(ball->velocity.y)) + solver->frame_gain;
        float steps = (float)(world->clearances[cell] - 1) * solver->cell_speed / speed;
        solver->coasting[index] = solver->calm ? (int)steps : 0;
        return false;
    }
    Company company = company_in(solver->step, cell, ball);
    if (company == SOLID_NEAR) {
        resolve(solver, ball, solver->from[index]);
    }
    return company != NOTHING_NEAR;
}

static SELDOM void collide_balls(SolverFrame *solver)
{
    Vec2 shoves[MAX_BALLS];
    unsigned met = neighbours_collide(solver->step, &solver->neighbours, solver->balls, shoves);
    float stride = LONGEST_STRIDE * solver->step->spec->ball.radius;
    for (int i = 0; met >> i; i++) {
        if ((met & BIT(i)) && solver->balls[i]->status == BALL_FREE) {
            float strides = maxf(vec_length(shoves[i]) / stride, 1);
            shift(solver, solver->balls[i], vec_scale(shoves[i], 1 / strides));
            solver->coasting[i] = 0;
            solver->to_sweep |= BIT(i);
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

/* Only a ball that needs sweeping can have been sped up by anything but the slope or the cabinet.
 */
static SELDOM void sweep_balls(SolverFrame *solver)
{
    bool outrun = false;
    for (int i = 0; solver->to_sweep >> i; i++) {
        Ball *ball = solver->balls[i];
        if (!(solver->to_sweep & BIT(i))) {
            continue;
        }
        sweep(solver->step, ball, solver->from[i]);
        outrun |= solver->count > 1 && neighbours_outrun(&solver->neighbours, i, ball);
    }
    if (outrun) {
        neighbours_find(solver->step, &solver->neighbours, solver->balls, solver->count);
    }
}

static inline void step_balls(SolverFrame *solver)
{
    unsigned to_sweep = 0;
    for (int i = 0; i < solver->count; i++) {
        Ball *ball = solver->balls[i];
        solver->from[i] = ball->at;
        if (solver->coasting[i] > 0) {
            solver->coasting[i]--;
            roll(solver, ball, solver->modern);
        } else if (ball->status != BALL_FREE) {
            continue;
        } else if (!rolls_plainly(solver, ball)) {
            advance(solver, ball);
            to_sweep |= BIT(i);
        } else if (roll_plainly(solver, i)) {
            to_sweep |= BIT(i);
        }
    }
    solver->to_sweep = to_sweep;
    if (solver->neighbours.count > 0) {
        collide_balls(solver);
    }
    if (solver->to_sweep) {
        sweep_balls(solver);
    }
}

static inline bool rolls_alone(const SolverFrame *solver)
{
    return solver->count == 1 && solver->calm && !solver->awake &&
           solver->balls[0]->status == BALL_FREE && rolls_plainly(solver, solver->balls[0]);
}

/* What step_balls comes to for such a ball, up to and with the first step that meets something.
   It works on a copy, which can stay in registers. Returns how many steps it took. */
static ALWAYS_INLINE int roll_alone(SolverFrame *solver, int most, bool modern)
{
    const Step *step = solver->step;
    const World *world = step->world;
    const uint8_t *clearances = world->clearances;
    Ball *ball = solver->balls[0];
    const Grid grid = world->collider_grid;
    Ball copy = {ball->at, ball->velocity, .spin = ball->spin, .layer = NONE};
    Vec2 from;
    Company company = NOTHING_NEAR;
    int steps = 0;
    do {
        from = copy.at;
        roll(solver, &copy, modern);
        int cell = grid_inner_cell(&grid, copy.at);
        if (cell == NONE || clearances[cell] == 0) {
            company = company_in(step, cell, &copy);
            most = company == NOTHING_NEAR && has_plain_speed(solver, &copy) ? most : 0;
        }
    } while (++steps < most);
    ball->at = copy.at;
    ball->velocity = copy.velocity;
    ball->spin = copy.spin;
    step->physics->clock += (uint32_t)steps - 1;
    solver->coasting[0] = 0;
    if (company == SOLID_NEAR) {
        resolve(solver, ball, from);
    }
    if (company != NOTHING_NEAR) {
        sweep(step, ball, from);
    }
    return steps;
}

static SELDOM int take_lone_steps(SolverFrame *solver, int most)
{
    return solver->modern ? roll_alone(solver, most, true) : roll_alone(solver, most, false);
}

static void begin_frame(SolverFrame *solver, const Step *step)
{
    const BallSpec *spec = &step->spec->ball;
    float fast = minf(LONGEST_STRIDE * spec->radius * STEPS_PER_SECOND, spec->max_speed);
    solver->step = step;
    solver->modern = step->table->model == MODEL_MODERN;
    solver->kept = 1 - spec->damping * STEP_SECONDS;
    solver->slow = spec->rest_speed * spec->rest_speed;
    solver->cell_speed = STEPS_PER_SECOND / step->world->collider_grid.cells_per_unit;
    /* Floor friction can turn spin into speed. The 1 keeps a divisor from zero. */
    solver->frame_gain =
        1 + (step->spec->downhill + step->spec->floor_friction * step->spec->downward) /
                FRAMES_PER_SECOND;
    fast = maxf(fast - solver->frame_gain, 0);
    solver->fast = fast * fast;
    static const Vec2 no_jolts[STEPS_PER_FRAME];
    solver->calm = memcmp((const uint8_t *)step->controls->jolt, (const uint8_t *)no_jolts,
                          sizeof no_jolts) == 0;
    solver->count = 0;
    Ball *balls = step->physics->balls;
    for (Ball *ball = balls; ball < balls + MAX_BALLS; ball++) {
        if (ball_is_solid(ball)) {
            solver->coasting[solver->count] = 0;
            solver->balls[solver->count++] = ball;
        }
    }
    solver->neighbours.count = 0;
    if (solver->count > 1) {
        neighbours_find(step, &solver->neighbours, solver->balls, solver->count);
    }
    trail_parts(solver);
}

static float bounded(float rate)
{
    return fabsf(rate) < STANDSTILL ? 0 : clampf(rate, -FASTEST, FASTEST);
}

/* Between frames, whatever others can see or save is within bounds. */
static void limit(const Step *step, Ball *ball)
{
    ball_cap_speed(ball, step->spec->ball.max_speed);
    ball->velocity = vec(bounded(ball->velocity.x), bounded(ball->velocity.y));
    if (step->table->model == MODEL_MODERN) {
        ball->spin = (Vec3){bounded(ball->spin.x), bounded(ball->spin.y), bounded(ball->spin.z)};
    }
}

static void solver_frame(Step *step)
{
    devices_tick(step);
    SolverFrame solver;
    begin_frame(&solver, step);
    const Controls *controls = step->controls;
    float downhill = step->spec->downhill * STEP_SECONDS;
    solver.pull = vec(0, downhill);
    for (int i = 0; i < controls->steps; i++) {
        step->physics->clock++;
        if (!solver.calm) {
            step->jolt = controls->jolt[i];
            solver.pull = vec(step->jolt.x, step->jolt.y + downhill);
            trail_parts(&solver);
        }
        if (solver.awake) {
            move_parts(&solver);
        }
        if (rolls_alone(&solver)) {
            i += take_lone_steps(&solver, controls->steps - i) - 1;
        } else {
            step_balls(&solver);
        }
    }
    for (int i = 0; i < solver.count; i++) {
        limit(step, solver.balls[i]);
    }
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
