/* One frame of the mask model: gravity, cap, nudges, flippers, masks, and the move. */
#include <stdlib.h>

#include "physics/creatures.h"
#include "physics/devices.h"
#include "physics/kind.h"
#include "physics/mask/flight.h"
#include "physics/mask/mask.h"
#include "physics/solver.h"

#define LONGEST_SHOVE 4
/* Slower than this on both axes, a ball in a cradle or on the plunger lies still. */
#define STILL 80
/* In 16ths: the share of their closing speed that two balls each lose, and the share of their
   overlap that pushes them apart. */
#define BALL_EXCHANGE 14
#define PARTING 2

/* Which way the table is pushed, and how much that adds to a ball that it carries. */
static const struct {
    MaskVec direction;
    int frames, speed;
} shoves[] = {[SHOVE_LEFT] = {{-1, 0}, 3, 256},
              [SHOVE_RIGHT] = {{1, 0}, 3, 256},
              [SHOVE_UP] = {{0, -1}, LONGEST_SHOVE, 512}};

/* What is the same for every ball in a frame. */
typedef struct MaskFrame {
    MaskVec pull; /* gravity and the cabinet's jolt */
    MaskVec shift, shove;
    bool calm;
    Swing swings[MASK_MAX_BATS];
} MaskFrame;

static MaskVec speed_of(Vec2 velocity)
{
    return (MaskVec){roundi(clampf(velocity.x, -FASTEST, FASTEST) / MASK_SPEED_UNIT),
                     roundi(clampf(velocity.y, -FASTEST, FASTEST) / MASK_SPEED_UNIT)};
}

/* In a slowed game, each frame applies only a share of the move and of gravity. */
static MaskVec move_of(const Step *step, MaskVec velocity)
{
    int steps = step->controls->steps;
    return (MaskVec){mask_move(velocity.x) * steps / STEPS_PER_FRAME,
                     mask_move(velocity.y) * steps / STEPS_PER_FRAME};
}

static int gravity_of(const Step *step)
{
    int gravity = step->table->mask->gravity;
    int phase = (int)(step->physics->clock % STEPS_PER_FRAME);
    return gravity * (phase + step->controls->steps) / STEPS_PER_FRAME -
           gravity * phase / STEPS_PER_FRAME;
}

static void read_nudges(Step *step, MaskFrame *frame)
{
    MaskState *mask = &step->physics->mask;
    Vec2 jolt = vec(0, 0);
    for (int i = 0; i < step->controls->steps; i++) {
        jolt = vec_along(jolt, step->controls->jolt[i], step->spec->speed_scale);
    }
    frame->pull = speed_of(jolt);
    if (step->controls->shove != SHOVE_NONE) {
        mask->shove = (uint8_t)step->controls->shove;
        mask->shove_left = (uint8_t)shoves[mask->shove].frames;
    }
    frame->calm = frame->pull.x == 0 && frame->pull.y == 0 && mask->shove_left == 0;
    frame->pull.y += gravity_of(step);
    if (mask->shove_left > 0) {
        MaskVec direction = shoves[mask->shove].direction;
        int speed = shoves[mask->shove].speed;
        frame->shift = (MaskVec){-direction.x * MASK_ONE, -direction.y * MASK_ONE};
        frame->shove = (MaskVec){direction.x * speed, direction.y * speed};
        mask->shove_left--;
    }
}

static int pose_now(const Step *step, const MaskBat *bat)
{
    return mask_pose_of(step_element(step, bat->element), step_device(step, bat->element));
}

static void move_parts(const Step *step, MaskFrame *frame)
{
    const MaskWorld *world = step->table->mask->world;
    const ElementList *moving = &step->world->moving;
    for (int i = 0; i < world->bats.count; i++) {
        frame->swings[i].from = pose_now(step, &world->bats.items[i]);
    }
    for (int i = 0; i < moving->count; i++) {
        int element = moving->items[i];
        for (int n = 0;
             n < step->controls->steps && step_element(step, element)->type != ELEMENT_FLIPPER;
             n++) {
            step_kind(step, element)->move(step, element);
        }
    }
    for (int i = 0; i < world->bats.count; i++) {
        frame->swings[i] = mask_bat_swing(step, &world->bats.items[i], frame->swings[i].from);
    }
}

static Flight flight_begin(const Step *step, Ball *ball)
{
    Flight flight = {step, ball, mask_place(ball->at)};
    flight.motion =
        (MaskMotion){speed_of(ball->velocity), roundi(clampf(ball->spin.z, INT8_MIN, INT8_MAX))};
    MaskVec move = move_of(step, flight.motion.velocity);
    flight.before = (MaskVec){flight.at.x - move.x, flight.at.y - move.y};
    return flight;
}

/* Push-outs are a whole pixel, so without this a waiting ball would hop for ever. */
static bool lies_still(const Flight *flight, const MaskFrame *frame)
{
    const Step *step = flight->step;
    const MaskWorld *world = step->table->mask->world;
    if (!frame->calm || abs(flight->motion.velocity.x) > STILL ||
        abs(flight->motion.velocity.y) > STILL) {
        return false;
    }
    int x = mask_floor(flight->at.x, MASK_ONE);
    int y = mask_floor(flight->at.y, MASK_ONE) + MASK_RADIUS;
    int below = mask_fixed_owner(world, x, y + 1);
    bool still = below >= 0 && step_element(step, below)->type == ELEMENT_PLUNGER &&
                 mask_fixed_owner(world, x, y) == MASK_CLEAR;
    for (int i = 0; i < world->bats.count && !still; i++) {
        still = mask_bat_cradles(flight, &world->bats.items[i], frame->swings[i]);
    }
    return still;
}

static void step_ball(const Step *step, const MaskFrame *frame, Ball *ball)
{
    const MaskWorld *world = step->table->mask->world;
    Flight flight = flight_begin(step, ball);
    MaskVec *velocity = &flight.motion.velocity;
    ball->resting = lies_still(&flight, frame);
    if (ball->resting) {
        flight.motion = (MaskMotion){{0, 0}};
        flight_store(&flight);
        return;
    }
    *velocity =
        (MaskVec){mask_cap(velocity->x + frame->pull.x), mask_cap(velocity->y + frame->pull.y)};
    flight.at = (MaskVec){flight.at.x + frame->shift.x, flight.at.y + frame->shift.y};
    flight.shove = frame->shove;
    for (int i = 0; i < world->bats.count; i++) {
        mask_bat_meet(&flight, &world->bats.items[i], frame->swings[i]);
    }
    flight_meet_walls(&flight);
    for (int i = 0; i < world->bats.count; i++) {
        mask_bat_spare(&flight, &world->bats.items[i], frame->swings[i]);
    }
    flight_move(&flight, move_of(step, *velocity));
    flight_store(&flight);
}

/* Only velocities change, so that one ball never puts another into a wall. */
static void collide(const Step *step, Ball *first, Ball *second)
{
    Flight a = flight_begin(step, first);
    Flight b = flight_begin(step, second);
    MaskVec apart = {a.at.x - b.at.x, a.at.y - b.at.y};
    int normal = mask_angle(apart);
    int overlap = 2 * MASK_RADIUS * MASK_ONE - mask_part(apart, normal);
    int closing = mask_part(b.motion.velocity, normal) - mask_part(a.motion.velocity, normal);
    int impulse = (closing * BALL_EXCHANGE + overlap * PARTING) / 16;
    if (overlap <= 0 || impulse <= 0) {
        return;
    }
    MaskVec change = mask_along(normal, mini(impulse, 2 * MASK_LONGEST_MOVE));
    a.motion.velocity = (MaskVec){a.motion.velocity.x + change.x, a.motion.velocity.y + change.y};
    b.motion.velocity = (MaskVec){b.motion.velocity.x - change.x, b.motion.velocity.y - change.y};
    flight_store(&a);
    flight_store(&b);
    if (mask_hit_is_hard(closing)) {
        step_report(step, EVENT_IMPACT, NONE, first, (float)closing * MASK_SPEED_UNIT);
    }
}

static void collide_balls(const Step *step)
{
    Ball *balls = step->physics->balls;
    for (int i = 0; i < MAX_BALLS; i++) {
        for (int j = i + 1; j < MAX_BALLS && balls[i].status == BALL_FREE; j++) {
            if (balls[j].status == BALL_FREE &&
                vec_distance(balls[i].at, balls[j].at) < 2 * MASK_RADIUS) {
                collide(step, &balls[i], &balls[j]);
            }
        }
    }
}

static void move_everything(Step *step)
{
    MaskFrame frame = {0};
    read_nudges(step, &frame);
    step->physics->clock += (uint32_t)step->controls->steps;
    devices_tick(step);
    move_parts(step, &frame);
    collide_balls(step);
    step->seconds = step_frame_seconds(step);
    for (Ball *ball = step->physics->balls; ball < step->physics->balls + MAX_BALLS; ball++) {
        if (ball->status == BALL_FREE) {
            Vec2 from = ball->at;
            step_ball(step, &frame, ball);
            switches_sweep(step, ball, from);
        }
    }
    if (step->world->creatures.count > 0) {
        NearCreatures near;
        creatures_find_near(step, &near);
        creatures_meet(step, &near);
    }
}

static bool touches_ball(const Step *step, const MaskBat *bat, Swing swing)
{
    MaskBat moved;
    bat = mask_bat_now(step->table, step->physics, bat, &moved);
    for (const Ball *ball = step->physics->balls; bat && ball < step->physics->balls + MAX_BALLS;
         ball++) {
        MaskVec at = mask_place(ball->at);
        int depth = mask_bat_touch(bat, swing.to, at, 0).depth;
        if (ball->status == BALL_FREE && depth > 0 &&
            depth > mask_bat_touch(bat, swing.from, at, 0).depth) {
            return true;
        }
    }
    return false;
}

static void move_flippers(Step *step)
{
    const MaskWorld *world = step->table->mask->world;
    for (const MaskBat *bat = world->bats.items; bat < world->bats.items + world->bats.count;
         bat++) {
        Device *device = step_device(step, bat->element);
        float position = device->position;
        if (touches_ball(step, bat, mask_bat_swing(step, bat, pose_now(step, bat)))) {
            device->position = position;
            device->speed = 0;
        }
    }
}

/* The model has one step a tick, so a press at any time in the tick acts on all of it. */
static Controls without_changes(const Controls *controls)
{
    Controls whole = *controls;
    for (int i = 0; i < controls->change_count; i++) {
        const ControlChange *change = &controls->changes[i];
        whole.flipper[SIDE_LEFT] = maxf(whole.flipper[SIDE_LEFT], change->flipper[SIDE_LEFT]);
        whole.flipper[SIDE_RIGHT] = maxf(whole.flipper[SIDE_RIGHT], change->flipper[SIDE_RIGHT]);
        whole.strike = maxf(whole.strike, change->strike);
    }
    whole.change_count = 0;
    return whole;
}

/* Takes the balls and the swinging or sliding parts back to that share of their move. A ball that
   has been carried somewhere, and has not rolled there, is left where it has arrived. */
static void interpolate(const Step *step, const PhysicsState *before, float share)
{
    const float longest_roll = 4.0f * MASK_LONGEST_MOVE / MASK_ONE;
    for (int i = 0; i < MAX_BALLS; i++) {
        const Ball *old = &before->balls[i];
        Ball *ball = &step->physics->balls[i];
        if (ball_is_solid(old) && ball_is_solid(ball) &&
            vec_distance(old->at, ball->at) < longest_roll) {
            ball->at = vec_lerp(old->at, ball->at, share);
        }
    }
    const ElementList *moving = &step->world->moving;
    for (int i = 0; i < moving->count; i++) {
        int slot = step_element(step, moving->items[i])->slot;
        Device *device = &step->physics->devices[slot];
        device->position = lerpf(before->devices[slot].position, device->position, share);
    }
}

/* Makes the model's one move stand for a tick that has changes in it, or is not all due. */
static void run_tick(Step *step, void (*move)(Step *step))
{
    const Controls *controls = step->controls;
    if (controls->change_count == 0 && controls->steps_not_due == 0) {
        move(step);
        return;
    }
    Controls whole = without_changes(controls);
    PhysicsState before = *step->physics;
    Step plain = step_begin(step->physics, step->table, &whole, step->events);
    move(&plain);
    if (controls->steps_not_due > 0) {
        interpolate(step, &before, 1 - (float)controls->steps_not_due / (float)controls->steps);
    }
}

static void mask_frame(Step *step) { run_tick(step, move_everything); }
static void mask_flippers(Step *step) { run_tick(step, move_flippers); }

void mask_sync(Archive *archive, MaskState *mask)
{
    archive_u8(archive, &mask->shove, SHOVE_UP);
    archive_u8(archive, &mask->shove_left, LONGEST_SHOVE);
}

const Solver mask_solver = {mask_prepare, mask_frame, mask_flippers, mask_ball_fits};
