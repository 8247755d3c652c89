/* Shoots at walls without thickness, pins, sharp corners, swinging flippers, a mover and a ramp. */
#include "support/range.h"

#include "base/maths.h"
#include "physics/hulls.h"
#include "support/check.h"
#include "support/rig.h"

#define MAX_HULLS 256
#define STEPS_IN_SHOT 48

/* The left flipper closes on the wall above it, and the right one on the post below it. */
static const char *const obstacles = RIG_BARE
    ",{`type`:`wall`,`width`:0,`path`:`M20 50 L380 20 L300 130 L380 380 L20 380 L20 49`},"
    "{`type`:`wall`,`width`:0,`path`:`M60 110 L170 90 L70 150`},"
    "{`type`:`wall`,`width`:0,`path`:`M50 268 L150 250`},"
    "{`type`:`post`,`at`:[210,120],`radius`:0.25},"
    "{`type`:`post`,`at`:[236,124],`radius`:0.25},"
    "{`type`:`post`,`at`:[262,340],`radius`:4},"
    "{`type`:`flipper`,`name`:`left`,`at`:[70,295]},"
    "{`type`:`flipper`,`side`:`right`,`at`:[300,285]},"
    "{`type`:`mover`,`at`:[60,205],`turn`:360,`period`:0.3,`width`:0,`path`:`M60 180 V230`},"
    "{`type`:`ramp`,`name`:`ramp`,`path`:`M200 260 V215 L260 180`,`heights`:[0,60,60]}";

typedef struct Hulls {
    Hull items[MAX_HULLS];
    int count;
} Hulls;

typedef struct Range {
    Rig rig;
    Hulls fixed, moving, moved;
    Random random;
    RangeResult result;
} Range;

static void keep(Hulls *hulls, const Hull *hull)
{
    require(hulls->count < MAX_HULLS);
    hulls->items[hulls->count++] = *hull;
}

static void keep_fixed(void *context, const Hull *hull)
{
    if (hull->role == HULL_FIXED && hull->layer == NONE) {
        keep(context, hull);
    }
}

static void keep_moving(void *context, const Hull *hull)
{
    if (hull->role == HULL_MOVING) {
        keep(context, hull);
    }
}

/* Where a point is along a hull's line, from 0 to 1, and to which side of it. */
static Vec2 seen_from(const Hull *hull, Vec2 p)
{
    Vec2 line = vec_sub(hull->b, hull->a);
    Vec2 offset = vec_sub(p, hull->a);
    return vec(vec_dot(offset, line) / maxf(vec_dot(line, line), 1e-6f), vec_cross(line, offset));
}

static bool crossed(const Hull *before, const Hull *after, Vec2 from, Vec2 to)
{
    Vec2 was = seen_from(before, from);
    Vec2 now = seen_from(after, to);
    if (was.y * now.y < 0) {
        float along = lerpf(was.x, now.x, was.y / (was.y - now.y));
        return along >= 0 && along <= 1;
    }
    return vec_distance(after->a, vec_nearest_on(after->a, from, to)) < after->radius_a + 1;
}

static void inspect(Range *range, const Ball *was, const Ball *ball)
{
    RangeResult *result = &range->result;
    float radius = physics_ball_radius(range->rig.table);
    if (ball->status != BALL_FREE) {
        result->crossings += was->status == BALL_FREE;
    } else if (ball->layer != NONE) {
        const Element *ramp = rig_element(&range->rig, "ramp");
        result->crossings += path_distance(&ramp->path, ball->at) > ramp->width / 2;
    } else if (was->layer == NONE) {
        for (int i = 0; i < range->fixed.count; i++) {
            const Hull *hull = &range->fixed.items[i];
            float distance = vec_distance(ball->at, vec_nearest_on(ball->at, hull->a, hull->b));
            if (distance < 2 * radius) {
                result->crossings += crossed(hull, hull, was->at, ball->at);
                /* A ball that has just left the ramp may still be working clear of its rails. */
                bool landing = rig_count(&range->rig, "ramp", EVENT_ENTER) > 0;
                float depth = landing ? 0 : 1 - (distance - hull->radius_a) / radius;
                result->deepest = maxf(result->deepest, depth);
            }
        }
        for (int i = 0; i < range->moving.count; i++) {
            result->crossings +=
                crossed(&range->moving.items[i], &range->moved.items[i], was->at, ball->at);
        }
    }
}

static bool is_vacant(const Rig *rig, Vec2 at)
{
    for (int i = 0; i < MAX_BALLS; i++) {
        const Ball *ball = &rig->physics.balls[i];
        if (ball->status == BALL_FREE &&
            vec_distance(ball->at, at) < 2 * physics_ball_radius(rig->table)) {
            return false;
        }
    }
    return path_contains(&rig->table->elements.items[2].path, at) &&
           path_distance(&rig_element(rig, "ramp")->path, at) > 12 &&
           physics_ball_fits(&rig->physics, rig->table, at, NONE);
}

/* At the ramp or a point of some hull, from close by. One ball in eight only waits there. */
static void load_ball(Range *range)
{
    Random *random = &range->random;
    const Hulls *hulls = random_below(random, 2) ? &range->fixed : &range->moved;
    const Hull *mark = &hulls->items[random_below(random, mini(hulls->count, 12))];
    float speed = random_below(random, 8) ? range->rig.table->physics->ball.max_speed : 0;
    Vec2 aim = vec_lerp(mark->a, mark->b, clampf(random_between(random, -0.2f, 1.2f), 0, 1));
    bool up_ramp = random_below(random, 8) == 0;
    aim = up_ramp ? rig_element(&range->rig, "ramp")->at : aim;
    for (int attempt = 0;; attempt++) {
        float spread = up_ramp ? 10 + (float)attempt : 180;
        Vec2 way = heading_vector(random_between(random, -spread, spread));
        Vec2 at = vec_along(aim, way, -random_between(random, 14, 50 + (float)attempt));
        if (is_vacant(&range->rig, at)) {
            way = vec_turn(way, random_between(random, -20, 20));
            rig_place(&range->rig, at, vec_scale(way, speed));
            return;
        }
    }
}

static void follow_parts(Range *range)
{
    for (int i = 0; i < range->moved.count; i++) {
        range->moving.items[i] = range->moved.items[i];
    }
    range->moving.count = range->moved.count;
    range->moved.count = 0;
    physics_hulls(range->rig.table, &range->rig.physics, keep_moving, &range->moved);
}

static void shoot(Range *range, int balls)
{
    Rig *rig = &range->rig;
    rig_reset(rig, random_next(&range->random));
    int buttons = random_below(&range->random, 4);
    rig_run(rig, random_below(&range->random, 4), buttons);
    rig->controls.steps = 1;
    follow_parts(range);
    for (int i = 0; i < balls; i++) {
        load_ball(range);
    }
    int change = random_below(&range->random, STEPS_IN_SHOT / 2);
    bool stalled = false;
    for (int step = 0; step < STEPS_IN_SHOT; step++) {
        Ball before[MAX_BALLS];
        for (int i = 0; i < balls; i++) {
            before[i] = rig->physics.balls[i];
        }
        rig_run(rig, 1, step < change ? buttons : ~buttons);
        follow_parts(range);
        for (int i = 0; i < balls; i++) {
            inspect(range, &before[i], &rig->physics.balls[i]);
        }
        const Device *left = rig_device(rig, "left");
        stalled |= left->engaged && left->speed == 0 && left->position > 0 && left->position < 1;
    }
    for (int i = 0; i <= rig->table->elements.count; i++) {
        range->result.impacts += rig->tally[i][EVENT_IMPACT];
    }
    range->result.stalls += stalled;
    range->result.ramp_rides += rig_count(rig, "ramp", EVENT_ENTER) > 0;
}

RangeResult range_shoot(Model model, int shots, int balls, uint32_t seed)
{
    Range *range = calloc(1, sizeof *range);
    require(range);
    rig_open(&range->rig,
             model == MODEL_MODERN ? "`model`:`modern`,`size`:[400,400]" : "`size`:[400,400]",
             obstacles);
    range->random = random_seeded(seed);
    physics_hulls(range->rig.table, NULL, keep_fixed, &range->fixed);
    for (int i = 0; i < shots; i++) {
        shoot(range, balls);
    }
    RangeResult result = range->result;
    rig_close(&range->rig);
    free(range);
    return result;
}
