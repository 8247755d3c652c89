/* Keeps count of the balls, and serves queued ones as soon as the shooter lane has room. */
#include "physics/trough.h"

#include "base/maths.h"

/* In ball radii from the plunger. Any nearer, and a served ball would be in another's way. */
#define SERVING_ROOM 8.0f

void trough_take(Ball *ball)
{
    *ball = (Ball){.layer = NONE, .holder = NONE, .ignored_hole = NONE};
}

static int balls_in_trough(const PhysicsState *physics)
{
    int count = 0;
    for (int i = 0; i < MAX_BALLS; i++) {
        count += physics->balls[i].status == BALL_IN_TROUGH;
    }
    return count;
}

static Ball *next_in_trough(PhysicsState *physics)
{
    for (int i = 0; i < MAX_BALLS; i++) {
        if (physics->balls[i].status == BALL_IN_TROUGH) {
            return &physics->balls[i];
        }
    }
    return NULL;
}

static bool lane_is_clear(const Step *step, const Element *plunger)
{
    float radius = step->spec->ball.radius;
    Vec2 forward = heading_vector(plunger->heading);
    Vec2 end = vec_along(plunger->at, forward, SERVING_ROOM * radius);
    for (int i = 0; i < MAX_BALLS; i++) {
        const Ball *ball = &step->physics->balls[i];
        if (ball->status == BALL_FREE && ball->layer == plunger->layer &&
            vec_distance(ball->at, vec_nearest_on(ball->at, plunger->at, end)) < 2 * radius) {
            return false;
        }
    }
    return true;
}

void trough_tick(const Step *step)
{
    PhysicsState *physics = step->physics;
    int index = step->world->plunger;
    const Element *plunger = step_element(step, index);
    Ball *ball = physics->queued > 0 ? next_in_trough(physics) : NULL;
    if (!ball || !lane_is_clear(step, plunger)) {
        return;
    }
    physics->queued--;
    physics->launch_due = physics->queued_launches > 0;
    physics->queued_launches = (uint8_t)(physics->queued_launches - physics->launch_due);
    ball_put(step, ball, plunger->at, vec(0, 0), plunger->layer);
    step_report(step, EVENT_SERVE, index, ball, 0);
}

bool physics_serve(PhysicsState *physics, const Table *table, bool auto_launch)
{
    (void)table;
    if (physics->queued >= balls_in_trough(physics)) {
        return false;
    }
    physics->queued++;
    physics->queued_launches = (uint8_t)(physics->queued_launches + auto_launch);
    return true;
}

int physics_place(PhysicsState *physics, const Table *table, Vec2 at, Vec2 velocity, int layer)
{
    if (physics->queued >= balls_in_trough(physics)) {
        return NONE;
    }
    Step step = step_begin(physics, table, NULL, NULL);
    Ball *ball = next_in_trough(physics);
    ball_put(&step, ball, at, velocity, layer);
    return (int)(ball - physics->balls);
}

void physics_fill_lock(PhysicsState *physics, const Table *table, int lock)
{
    const Element *element = &table->elements.items[lock];
    bool has_room = physics_balls_in(physics, lock) < element->capacity;
    int slot =
        has_room ? physics_place(physics, table, element->at, vec(0, 0), element->layer) : NONE;
    if (slot != NONE) {
        physics->balls[slot].status = BALL_LOCKED;
        physics->balls[slot].holder = (int16_t)lock;
    }
}

int physics_balls_in_play(const PhysicsState *physics)
{
    int count = physics->queued;
    for (int i = 0; i < MAX_BALLS; i++) {
        BallStatus status = physics->balls[i].status;
        count += status != BALL_IN_TROUGH && status != BALL_LOCKED;
    }
    return count;
}

int physics_balls_in(const PhysicsState *physics, int element)
{
    int count = 0;
    for (int i = 0; i < MAX_BALLS; i++) {
        count += element != NONE && physics->balls[i].holder == element;
    }
    return count;
}
