/* Tries a flip at each moment of a ball's approach, a few frames at a time. */
#include "autoplay/coach.h"

#include <stdlib.h>

#include "physics/layers.h"
#include "physics/trough.h"

#define LONGEST_FLIGHT 150
#define LONGEST_WAIT 250
/* A spinner or a captive ball is not kept between ticks, so while one that is on the route moves,
   the flight goes on for up to this many frames more. */
#define OVERTIME_FRAMES 20
#define FURTHEST 1e6f

Target target_of(const Table *table, int flipper, int shot)
{
    Target target = {table, bat_of(table, flipper), .route.steps = 1};
    if (shot != NONE) {
        target.route = shot_route(table, &table->rules->shots.items[shot]);
    }
    for (int i = 0; i < target.route.switches.count && route_step(target.route, i) == 0; i++) {
        int element = signal_element(target.route.switches.items[i].signal);
        target.lowest = maxf(target.lowest, element_place(&table->elements.items[element]).max.y);
    }
    target.lowest += physics_ball_radius(table);
    return target;
}

static bool is_next(const Target *target, int step, const Event *event)
{
    if ((int)event->type >= ELEMENT_SIGNAL_COUNT || event->subject == NONE) {
        return false;
    }
    int signal = element_signal(event->subject, event->type);
    for (int i = 0; i < target->route.switches.count; i++) {
        if (target->route.switches.items[i].signal == signal &&
            route_step(target->route, i) == step) {
            return true;
        }
    }
    return false;
}

int target_follow(const Target *target, int step, const Events *events)
{
    for (int i = 0; i < events->count; i++) {
        step += is_next(target, step, &events->items[i]);
    }
    return step;
}

/* What follows a coil's kick is luck, so it counts as a miss. */
bool target_is_missed(const Target *target, const Ball *ball, int frames, int step)
{
    if (ball->status != BALL_FREE || ball->kick_due > 0 || frames >= LONGEST_FLIGHT) {
        return true;
    }
    float lowest = step == 0 ? target->lowest : target->bat.pivot.y - 2 * target->bat.length;
    return frames > FLIP_FRAMES && ball->layer == target->bat.layer && ball->velocity.y > 0 &&
           ball->at.y > lowest;
}

void coach_begin(Coach *coach, const Target *target, const PhysicsState *physics, const Ball *ball)
{
    *coach = (Coach){true, {*ball, physics->devices[target->bat.slot]}, physics->clock};
}

/* Only what coach_sync saves comes through, so that a loaded state goes on in the same way. */
static Ball kept_part(const Ball *ball)
{
    return (Ball){.at = ball->at,
                  .velocity = ball->velocity,
                  .height = ball->height,
                  .spin = ball->spin,
                  .status = BALL_FREE,
                  .layer = ball->layer,
                  .holder = NONE,
                  .ignored_hole = ball->ignored_hole,
                  .station = ball->station,
                  .fall_speed = ball->fall_speed,
                  .resting = ball->resting};
}

/* Makes a copy of the real physics into the ghost's, at the ghost's time. */
static void haunt(PhysicsState *copy, const PhysicsState *real, const Target *target,
                  const Ghost *ghost, uint32_t clock)
{
    const Table *table = target->table;
    *copy = *real;
    for (int i = 1; i < MAX_BALLS; i++) {
        trough_take(&copy->balls[i]);
    }
    copy->balls[0] = kept_part(&ghost->ball);
    copy->clock = clock;
    copy->mask = (MaskState){0};
    float ahead = (float)(int32_t)(clock - real->clock) / STEPS_PER_SECOND;
    for (int slot = 0; slot < table->devices.count; slot++) {
        const Element *element = &table->elements.items[table->devices.items[slot]];
        Device *device = &copy->devices[slot];
        device->struck_at = 0;
        if (element->type == ELEMENT_FLIPPER) {
            bool active = device->active;
            *device = element->bat.side == target->bat.side ? ghost->bat : (Device){0};
            device->active = active;
            device->struck_at = 0;
        } else if (element->type == ELEMENT_MOVER && device->active) {
            float turns = device->position + ahead / element->motion.period;
            device->position = clampf(turns - floorf(turns), 0, 1);
        } else if (element->type == ELEMENT_SPINNER || element->type == ELEMENT_CAPTIVE) {
            device->position = device->speed = 0;
        } else if (element->type == ELEMENT_VARI_TARGET) {
            *device = (Device){.active = device->active};
        }
    }
}

static void end_moment(Coach *coach, bool made)
{
    if (coach->moments == COACH_MOMENTS) {
        coach->makes >>= 1;
        coach->moments--;
    }
    coach->makes |= (uint64_t)made << coach->moments++;
    coach->flight = coach->step = 0;
}

/* Takes the rolling ghost on to the next moment. */
static void roll(Coach *coach, const Target *target, PhysicsState *copy, const PhysicsState *real)
{
    haunt(copy, real, target, &coach->rolling, coach->clock);
    physics_step_silently(copy, target->table, false, false);
    const Ball *ball = &copy->balls[0];
    coach->rolling = (Ghost){*ball, copy->devices[target->bat.slot]};
    coach->clock += STEPS_PER_FRAME;
    bool gone = coach->moments > 0 && !bat_faces(&target->bat, ball) &&
                (bat_along(&target->bat, ball->at) > 1 || !bat_is_near(&target->bat, ball->at, 2));
    coach->searching = ball->status == BALL_FREE && !gone && ++coach->waited < LONGEST_WAIT;
}

static bool route_is_moving(const Target *target, const PhysicsState *copy)
{
    for (int i = 0; i < target->route.switches.count; i++) {
        int index = signal_element(target->route.switches.items[i].signal);
        const Element *element = &target->table->elements.items[index];
        if (element->type == ELEMENT_VARI_TARGET && copy->devices[element->slot].timer > 0) {
            return true;
        }
        if ((element->type == ELEMENT_SPINNER || element->type == ELEMENT_CAPTIVE) &&
            copy->devices[element->slot].speed != 0) {
            return true;
        }
    }
    return false;
}

/* A kick is due for less than a frame, so the ball's own state often does not show it. */
static bool was_kicked(const Table *table, const Events *events)
{
    for (const Event *event = events->items; event < events->items + events->count; event++) {
        int type = event->type == EVENT_HIT ? table->elements.items[event->subject].type : NONE;
        if (type == ELEMENT_BUMPER || type == ELEMENT_SLING) {
            return true;
        }
    }
    return false;
}

/* Goes on with the flipped ghost for up to that many frames, and returns how many are left. */
static int fly(Coach *coach, const Target *target, PhysicsState *copy, const PhysicsState *real,
               int frames)
{
    haunt(copy, real, target, &coach->flipped, coach->clock + coach->flight * STEPS_PER_FRAME);
    Events events;
    while (frames-- > (route_is_moving(target, copy) ? -OVERTIME_FRAMES : 0)) {
        bat_step(&target->bat, copy, target->table, coach->flight++ < FLIP_FRAMES, STEPS_PER_FRAME,
                 &events);
        coach->step = (uint8_t)target_follow(target, coach->step, &events);
        bool made = coach->step == target->route.steps;
        if (made || was_kicked(target->table, &events) ||
            target_is_missed(target, &copy->balls[0], coach->flight, coach->step)) {
            end_moment(coach, made);
            roll(coach, target, copy, real);
            return frames - 1;
        }
    }
    coach->flipped = (Ghost){copy->balls[0], copy->devices[target->bat.slot]};
    return 0;
}

void coach_step(Coach *coach, const Target *target, const PhysicsState *physics)
{
    PhysicsState copy;
    for (int frames = COACH_FRAMES; coach->searching && frames > 0;) {
        if (coach->flight > 0 || bat_faces(&target->bat, &coach->rolling.ball)) {
            coach->flipped = coach->flight > 0 ? coach->flipped : coach->rolling;
            frames = fly(coach, target, &copy, physics, frames);
            continue;
        }
        if (coach->moments > 0) {
            end_moment(coach, false);
        }
        roll(coach, target, &copy, physics);
        frames--;
    }
}

/* In steps after the first moment. */
static int time_of(const Coach *coach, uint32_t clock)
{
    int32_t after = (int32_t)(clock - coach->clock);
    return clampi(after, -MAX_STEPS, MAX_STEPS) + coach->moments * STEPS_PER_FRAME;
}

static bool moment_makes(const Coach *coach, int moment)
{
    return moment >= 0 && moment < coach->moments && (coach->makes >> moment & 1);
}

/* Between two moments, as in slow motion, both must make it. */
bool coach_would_make(const Coach *coach, uint32_t clock)
{
    int time = time_of(coach, clock);
    return time >= 0 && moment_makes(coach, time / STEPS_PER_FRAME) &&
           moment_makes(coach, (time + STEPS_PER_FRAME - 1) / STEPS_PER_FRAME);
}

int coach_lateness(const Coach *coach, uint32_t clock)
{
    int nearest = INT32_MAX;
    for (int moment = 0; moment < coach->moments; moment++) {
        int late = time_of(coach, clock) - moment * STEPS_PER_FRAME;
        nearest = moment_makes(coach, moment) && abs(late) < abs(nearest) ? late : nearest;
    }
    return nearest;
}

int coach_window(const Coach *coach)
{
    int longest = 0;
    for (uint64_t runs = coach->makes; runs; runs &= runs >> 1) {
        longest++;
    }
    return longest;
}

static void sync_ghost(Archive *archive, Ghost *ghost, const Table *table)
{
    Ball *ball = &ghost->ball;
    archive_vec(archive, &ball->at, FURTHEST);
    archive_vec(archive, &ball->velocity, FASTEST);
    archive_float(archive, &ball->height, 0, FURTHEST);
    float *const speeds[] = {&ball->fall_speed, &ball->spin.x, &ball->spin.y, &ball->spin.z,
                             &ghost->bat.speed};
    for (int i = 0; i < COUNT_OF(speeds); i++) {
        archive_float(archive, speeds[i], -FASTEST, FASTEST);
    }
    archive_i16(archive, &ball->layer, NONE, table->elements.count - 1);
    archive_require(archive,
                    ball->layer == NONE || element_is_layer(&table->elements.items[ball->layer]));
    archive_i16(archive, &ball->ignored_hole, NONE, table->elements.count - 1);
    archive_u16(archive, &ball->station, UINT16_MAX);
    archive_bool(archive, &ball->resting);
    archive_float(archive, &ghost->bat.position, 0, 1);
    archive_float(archive, &ghost->bat.drive, 0, 1);
    archive_u16(archive, &ghost->bat.timer, UINT16_MAX);
    archive_bool(archive, &ghost->bat.engaged);
    if (archive->in) {
        *ball = kept_part(ball);
    }
}

void coach_sync(Archive *archive, Coach *coach, const Table *table)
{
    archive_bool(archive, &coach->searching);
    archive_u32(archive, &coach->clock);
    archive_u8(archive, &coach->flight, LONGEST_FLIGHT - 1);
    archive_u8(archive, &coach->step, MAX_MEMBERS);
    archive_u8(archive, &coach->waited, LONGEST_WAIT);
    archive_require(archive, !coach->searching || coach->waited < LONGEST_WAIT);
    archive_u8(archive, &coach->moments, COACH_MOMENTS);
    archive_u64(archive, &coach->makes);
    archive_require(archive, coach->moments == COACH_MOMENTS || !(coach->makes >> coach->moments));
    if (coach->searching) {
        sync_ghost(archive, &coach->rolling, table);
    }
    if (coach->searching && coach->flight > 0) {
        sync_ghost(archive, &coach->flipped, table);
    }
}
