/* Sets up a cradle or inlane feed on any table, by simulating until one works. */
#include "playtest/feeds.h"

#include "base/maths.h"

#define RAISE_FRAMES 20
#define CRADLE_FRAMES (8 * FRAMES_PER_SECOND)
#define CRADLE_POINT 0.3f /* along the bat */

/* In bat lengths above the pivot: where an inlane's switch usually is, and the least that counts.
 */
#define INLANE_HEIGHT 1.9f
#define LEAST_INLANE_HEIGHT 0.7f
/* In bat lengths a second. */
#define SLOWEST_CLIMB 2.0f
#define CLIMB_GROWTH 1.05f
#define CLIMB_TRIES 50
#define CLIMB_FRAMES (3 * FRAMES_PER_SECOND)

bool bat_is_paired(const Bats *bats, const Bat *bat)
{
    for (int i = 0; i < bats->count; i++) {
        const Bat *other = &bats->items[i];
        if (other->side != bat->side && other->layer == bat->layer && other->level == bat->level &&
            fabsf(other->pivot.y - bat->pivot.y) < bat->length &&
            fabsf(other->pivot.x - bat->pivot.x) < 4 * bat->length) {
            return true;
        }
    }
    return false;
}

bool feed_from_cradle(Machine *machine, const OutlaneStudy *study, const Bat *bat)
{
    const Table *table = study->table;
    PhysicsState *physics = &machine->physics;
    bool left = bat->side == SIDE_LEFT;
    for (int frame = 0; frame < RAISE_FRAMES; frame++) {
        physics_step_silently(physics, table, left, !left);
    }
    Vec2 raised_axis = vec_turn(bat->axis, table->elements.items[bat->element].bat.sweep);
    Vec2 on_bat =
        vec_along(bat_slid(bat, table, physics).pivot, raised_axis, CRADLE_POINT * bat->length);
    Vec2 at = vec_along(on_bat, bat->raised_face, 1.05f * bat->clearance);
    const Ball *ball = bench_place(physics, table, at, vec(0, 0), bat->layer);
    for (int frame = 0; ball && frame < CRADLE_FRAMES; frame++) {
        physics_step_silently(physics, table, left, !left);
    }
    return ball && physics_ball_cradled(physics, table, (int)(ball - physics->balls));
}

/* Rolls a ball backward off the bat, and returns how high it gets. */
static float climb(PhysicsState *physics, const Table *table, const Bat *bat, float speed)
{
    Vec2 at = vec_along(bat->pivot, bat->face, 1.05f * bat->clearance);
    Ball *ball =
        bench_place(physics, table, at, vec_scale(bat->axis, -speed * bat->length), bat->layer);
    if (!ball) {
        return 0;
    }
    for (int frame = 0; frame < CLIMB_FRAMES && ball->status == BALL_FREE; frame++) {
        physics_step_silently(physics, table, false, false);
        if (frame > FLIP_FRAMES && ball->velocity.y >= 0) {
            ball->velocity = vec(0, 0);
            ball->spin = (Vec3){0};
            return (bat->pivot.y - ball->at.y) / bat->length;
        }
    }
    return 0;
}

static bool returns_to(PhysicsState physics, const Table *table, const Bat *bat)
{
    const Ball *ball = bench_ball(&physics);
    for (int frame = 0; ball && frame < CLIMB_FRAMES; frame++) {
        physics_step_silently(&physics, table, false, false);
        if (bat_faces(bat, ball)) {
            return true;
        }
    }
    return false;
}

/* Tables do not declare their inlanes, so find one by rolling a ball backward off the bat. */
bool feed_from_inlane(Machine *machine, const OutlaneStudy *study, const Bat *bat)
{
    if (!bat_is_paired(&study->bats, bat)) {
        return false;
    }
    const PhysicsState start = machine->physics;
    float highest = LEAST_INLANE_HEIGHT;
    float speed = SLOWEST_CLIMB;
    Bat slid = bat_slid(bat, study->table, &start);
    for (int i = 0; i < CLIMB_TRIES && highest < INLANE_HEIGHT; i++) {
        PhysicsState physics = start;
        float height = climb(&physics, study->table, &slid, speed);
        if (height > highest && returns_to(physics, study->table, &slid)) {
            highest = height;
            machine->physics = physics;
        }
        speed *= CLIMB_GROWTH;
    }
    return highest > LEAST_INLANE_HEIGHT;
}
