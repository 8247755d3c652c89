/* One step: the parts move, each ball moves and bounces, balls meet, and switches trip. */
#include "physics/solver.h"

#include "physics/contact.h"
#include "physics/devices.h"
#include "physics/kind.h"
#include "physics/layers.h"
#include "physics/model.h"
#include "physics/pairs.h"
#include "physics/rest.h"

typedef struct Solver {
    const Step *step;
    Ball *balls[MAX_BALLS]; /* those that were solid when the frame began */
    int count;
    /* Where those balls, and World.moving's parts, were when the step began. */
    Vec2 from[MAX_BALLS];
    float positions[MAX_DEVICES];
} Solver;

/* How the surface under a ball acts on it. */
typedef struct Footing {
    Vec2 pull;    /* the velocity that gravity and the cabinet add in a step */
    float load;   /* its acceleration into the surface */
    Vec2 uphill;  /* on a ramp, where its velocity is along the slope and not the level... */
    float hidden; /* ...so that this share of it makes no headway */
} Footing;

static Footing footing_of(const Step *step, Ball *ball)
{
    const PhysicsSpec *spec = step->spec;
    Footing footing = {
        .pull = vec(step->jolt.x, step->jolt.y + spec->downhill * STEP_SECONDS),
        .load = ball_is_falling(ball) ? 0 : spec->downward,
    };
    const Track *track = layer_track(step->table, ball->layer);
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

/* A part that has pinned a ball takes back its last move, as a real one would stall. */
static void stall(const Solver *solver, int element)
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

static inline void shift(const Solver *solver, Ball *ball, Vec2 by)
{
    Vec2 from = ball->at;
    ball->at = vec_add(from, by);
    int pinning = contacts_resolve(solver->step, ball, from);
    if (pinning != NONE) {
        stall(solver, pinning);
    }
}

static inline Vec2 headway(const Ball *ball, const Footing *footing, float seconds)
{
    float hidden = footing->hidden * vec_dot(ball->velocity, footing->uphill);
    return vec_scale(vec_along(ball->velocity, footing->uphill, -hidden), seconds);
}

/* A fast ball takes the step in several strides. */
static void travel(const Solver *solver, Ball *ball, const Footing *footing)
{
    const BallSpec *spec = &solver->step->spec->ball;
    float stride_speed = LONGEST_STRIDE * spec->radius * STEPS_PER_SECOND;
    float unhurried = minf(stride_speed, spec->max_speed);
    if (vec_dot(ball->velocity, ball->velocity) <= unhurried * unhurried) {
        shift(solver, ball, headway(ball, footing, STEP_SECONDS));
        return;
    }
    ball_cap_speed(ball, spec->max_speed);
    float speed = vec_length(ball->velocity);
    int strides = (int)(speed / stride_speed) + 1;
    for (int i = 0; i < strides; i++) {
        /* A flipper may have sped it up since the last stride. */
        Vec2 way = headway(ball, footing, STEP_SECONDS / (float)strides);
        float excess = vec_length(way) / (LONGEST_STRIDE * spec->radius);
        shift(solver, ball, excess > 1 ? vec_scale(way, 1 / excess) : way);
    }
}

static void advance(const Solver *solver, Ball *ball)
{
    const Step *step = solver->step;
    const PhysicsSpec *spec = step->spec;
    if (ball->kick_due > 0 && --ball->kick_due == 0) {
        ball->velocity = vec_add(ball->velocity, ball->kick);
        ball->kick = vec(0, 0);
    }
    Footing footing = footing_of(step, ball);
    float rest_speed = spec->ball.rest_speed;
    ball->resting = vec_dot(ball->velocity, ball->velocity) < rest_speed * rest_speed &&
                    rest_settle(step, ball, footing.pull);
    if (ball->resting) {
        return;
    }
    float kept = 1 - spec->ball.damping * STEP_SECONDS;
    ball->velocity = vec_along(footing.pull, ball->velocity, kept);
    if (step->table->model == MODEL_MODERN) {
        modern_roll(spec, ball, footing.load);
    }
    travel(solver, ball, &footing);
}

static void collide_balls(const Solver *solver)
{
    const Step *step = solver->step;
    float radius = step->spec->ball.radius;
    Vec2 shoves[MAX_BALLS] = {{0, 0}};
    bool met = false;
    for (int i = 1; i < solver->count; i++) {
        Ball *a = solver->balls[i];
        for (int j = 0; j < i; j++) {
            Ball *b = solver->balls[j];
            Vec2 apart = vec_sub(a->at, b->at);
            if (vec_dot(apart, apart) < 4 * radius * radius && ball_is_solid(a) &&
                ball_is_solid(b)) {
                pair_collide(step, a, b, &shoves[i], &shoves[j]);
                met = true;
            }
        }
    }
    for (int i = 0; met && i < solver->count; i++) {
        float strides = vec_length(shoves[i]) / (LONGEST_STRIDE * radius);
        if (strides > 0 && solver->balls[i]->status == BALL_FREE) {
            shift(solver, solver->balls[i], vec_scale(shoves[i], 1 / maxf(strides, 1)));
        }
    }
}

static void solver_step(Solver *solver)
{
    const Step *step = solver->step;
    for (int i = 0; i < step->world->moving.count; i++) {
        solver->positions[i] = step_device(step, step->world->moving.items[i])->position;
    }
    devices_move(step);
    for (int i = 0; i < solver->count; i++) {
        Ball *ball = solver->balls[i];
        solver->from[i] = ball->at;
        if (ball->status == BALL_FREE) {
            advance(solver, ball);
        }
    }
    if (solver->count > 1) {
        collide_balls(solver);
    }
    for (int i = 0; i < solver->count; i++) {
        Ball *ball = solver->balls[i];
        if (ball->status == BALL_FREE) {
            switches_sweep(step, ball, solver->from[i]);
        }
        if (ball->status == BALL_FREE && (ball->layer != NONE || ball_is_falling(ball))) {
            layers_follow(step, ball);
        }
    }
}

/* Between frames, whatever others can see or save is within bounds. */
static void limit(const Step *step, Ball *ball)
{
    ball_cap_speed(ball, step->spec->ball.max_speed);
    ball->spin.x = clampf(ball->spin.x, -FASTEST, FASTEST);
    ball->spin.y = clampf(ball->spin.y, -FASTEST, FASTEST);
    ball->spin.z = clampf(ball->spin.z, -FASTEST, FASTEST);
}

void solver_frame(Step *step)
{
    devices_tick(step);
    Solver solver;
    solver.step = step;
    solver.count = 0;
    for (int i = 0; i < MAX_BALLS; i++) {
        if (ball_is_solid(&step->physics->balls[i])) {
            solver.balls[solver.count++] = &step->physics->balls[i];
        }
    }
    for (int i = 0; i < step->controls->steps; i++) {
        step->physics->clock++;
        step->jolt = step->controls->jolt[i];
        solver_step(&solver);
    }
    for (int i = 0; i < solver.count; i++) {
        limit(step, solver.balls[i]);
    }
}
