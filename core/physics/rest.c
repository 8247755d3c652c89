/* Finds what supports a slow ball, to decide whether it is at rest and whether it is cradled. */
#include "physics/rest.h"

#include "physics/contact.h"
#include "physics/kind.h"
#include "physics/mount.h"

/* Sines of angles. Two supports closer in direction than the first count as one. A support within
   the second of upright balances the ball. */
#define DISTINCT_SUPPORTS 0.12f
#define BALANCED 0.05f
/* A ball cannot rest while its spin moves its surface faster than this many times rest_speed. */
#define SPIN_ALLOWANCE 6.0f
/* Steps between pushes on a balanced ball, so that each has time to take effect. */
#define PUSH_INTERVAL 32
/* A cradled ball is slower than this many mm/s, and within this many radii of what it lies on. */
#define CRADLE_SPEED 60.0f
#define CRADLE_GAP 0.3f
#define RAISED 0.9f
/* A ball that touches a flipper is against its very end if it lies beyond the tip's centre by more
   than this share of the furthest that it can. */
#define BEYOND_TIP 0.5f
/* The most seconds for which a flipper stays down to let such a ball past. */
#define GIVE_WAY_TIME 1.0f

/* The most upright support on each side of the ball. */
typedef struct Supports {
    Vec2 up;
    Vec2 normal[2]; /* by the Side that each leans to */
    bool found[2];
    bool seated;    /* on a plunger */
    bool disturbed; /* something moves into it, or overlaps it */
} Supports;

static void lean_on(Supports *supports, const Contact *contact, float gap)
{
    Side side = vec_cross(supports->up, contact->normal) > 0 ? SIDE_RIGHT : SIDE_LEFT;
    float upright = vec_dot(contact->normal, supports->up);
    if (!supports->found[side] || upright > vec_dot(supports->normal[side], supports->up)) {
        supports->normal[side] = contact->normal;
        supports->found[side] = true;
    }
    if (contact->depth > gap || contact->surface.x != 0 || contact->surface.y != 0) {
        supports->disturbed = true;
    }
}

static void lean_on_table(const Step *step, const Ball *ball, Supports *supports, float gap)
{
    GridCell cell = grid_cell(&step->world->collider_grid, ball->at);
    Contact contact;
    for (const uint32_t *item = cell.first; item < cell.end; item++) {
        const Collider *collider = &step->world->colliders.items[*item];
        if (contact_with(step->table, step->physics, collider, ball, ball->at, gap, &contact)) {
            lean_on(supports, &contact, gap);
            supports->seated |= step_element(step, contact.element)->type == ELEMENT_PLUNGER;
        }
    }
    if (contact_with_ramp(step->table, ball, &contact) && contact.depth > -gap) {
        lean_on(supports, &contact, gap);
    }
}

static void lean_on_balls(const Step *step, const Ball *ball, Supports *supports, float gap)
{
    float radius = step->spec->ball.radius;
    for (int i = 0; i < MAX_BALLS; i++) {
        const Ball *other = &step->physics->balls[i];
        if (other != ball && (other->resting || other->status == BALL_HELD) &&
            fabsf(other->height - ball->height) < radius) {
            Contact contact = contact_at_offset(vec_sub(ball->at, other->at), 2 * radius);
            if (contact.depth > -gap) {
                lean_on(supports, &contact, gap);
            }
        }
    }
}

static bool is_wedged(const Supports *supports)
{
    Vec2 left = supports->normal[SIDE_LEFT];
    Vec2 right = supports->normal[SIDE_RIGHT];
    float spread = vec_cross(left, right);
    return supports->found[SIDE_LEFT] && supports->found[SIDE_RIGHT] &&
           (vec_dot(left, right) > 0 ? spread > DISTINCT_SUPPORTS : spread > 0);
}

static bool is_balanced(const Supports *supports, Side side)
{
    Vec2 normal = supports->normal[side];
    return vec_dot(normal, supports->up) > 0 && fabsf(vec_cross(normal, supports->up)) < BALANCED;
}

bool rest_settle(const Step *step, Ball *ball, Vec2 pull)
{
    const BallSpec *spec = &step->spec->ball;
    Supports supports = {.up = vec_unit(vec_scale(pull, -1))};
    lean_on_table(step, ball, &supports, RESTING_GAP * spec->radius);
    lean_on_balls(step, ball, &supports, RESTING_GAP * spec->radius);
    bool balanced = is_balanced(&supports, SIDE_LEFT) || is_balanced(&supports, SIDE_RIGHT);
    if (is_wedged(&supports) || (supports.seated && balanced)) {
        float spin = fabsf(ball->spin.x) + fabsf(ball->spin.y) + fabsf(ball->spin.z);
        if (supports.disturbed || spin * spec->radius > SPIN_ALLOWANCE * spec->rest_speed) {
            return false;
        }
        ball->velocity = vec(0, 0);
        ball->spin = (Vec3){0, 0, 0};
        return true;
    }
    if (balanced && step->physics->clock % PUSH_INTERVAL == 0) {
        float push = random_between(&step->physics->random, -spec->unbalance, spec->unbalance);
        ball->velocity = vec_along(ball->velocity, vec_right(supports.up), push);
    }
    return false;
}

static bool is_calm(const Table *table, const Ball *ball)
{
    return ball->status == BALL_FREE &&
           vec_length(ball->velocity) < CRADLE_SPEED * table->physics->speed_scale;
}

/* How many raised flippers a ball touches, by where it touches them. */
typedef struct FlipperTouches {
    int sides, ends;
} FlipperTouches;

static FlipperTouches raised_flippers_touched(const PhysicsState *physics, const Table *table,
                                              const Ball *ball)
{
    FlipperTouches touches = {0, 0};
    float radius = table->physics->ball.radius;
    const ElementList *moving = &table->world->moving;
    for (int i = 0; i < moving->count; i++) {
        const Element *element = &table->elements.items[moving->items[i]];
        const Device *device = &physics->devices[element->slot];
        /* A ball at its end may keep a held flipper from rising all the way. */
        bool raised = device->position > RAISED;
        if (element->type != ELEMENT_FLIPPER || element->layer != ball->layer ||
            !(raised || device->engaged)) {
            continue;
        }
        Contact contact;
        Vec2 at = vec_sub(ball->at, mount_shift(table, physics, element));
        flipper_kind.touch(table, element, device, at, &contact);
        if (contact.depth > -CRADLE_GAP * radius) {
            float beyond = vec_distance(at, element->at) - element->length;
            bool at_end = beyond > BEYOND_TIP * (element->bat.tip_radius + radius);
            touches.ends += at_end;
            touches.sides += !at_end && raised;
        }
    }
    return touches;
}

/* A ball that lies across the ends of two flippers is held up by the player too. */
static bool on_raised_flipper(const PhysicsState *physics, const Table *table, const Ball *ball)
{
    FlipperTouches touches = raised_flippers_touched(physics, table, ball);
    return touches.sides > 0 || touches.ends > 1;
}

/* `seen` has a bit for each ball that has been followed already. */
static bool leans_on_flipper(const PhysicsState *physics, const Table *table, int index,
                             unsigned *seen)
{
    const Ball *ball = &physics->balls[index];
    *seen |= BIT(index);
    if (!is_calm(table, ball)) {
        return false;
    }
    if (on_raised_flipper(physics, table, ball)) {
        return true;
    }
    float touching = (2 + CRADLE_GAP) * table->physics->ball.radius;
    for (int i = 0; i < MAX_BALLS; i++) {
        if (!(*seen & BIT(i)) && vec_distance(ball->at, physics->balls[i].at) < touching &&
            leans_on_flipper(physics, table, i, seen)) {
            return true;
        }
    }
    return false;
}

bool physics_ball_cradled(const PhysicsState *physics, const Table *table, int ball)
{
    unsigned seen = 0;
    return leans_on_flipper(physics, table, ball, &seen);
}

void physics_free_if_pinched(PhysicsState *physics, const Table *table, int ball)
{
    Ball *lodged = &physics->balls[ball];
    if (is_calm(table, lodged) && raised_flippers_touched(physics, table, lodged).ends > 0 &&
        !physics_ball_cradled(physics, table, ball)) {
        lodged->rescue = RESCUE_PINCHED;
        lodged->timer = steps_in(GIVE_WAY_TIME);
    }
}

static bool flipper_reaches(const Table *table, const Element *flipper, const Ball *ball)
{
    float reach =
        flipper->length + flipper->bat.tip_radius + (1 + CRADLE_GAP) * table->physics->ball.radius;
    Vec2 pivot = vec_nearest_on(ball->at, flipper->at, vec_add(flipper->at, flipper->mount.shift));
    return flipper->layer == ball->layer && vec_distance(ball->at, pivot) < reach;
}

bool ball_is_at_a_flipper(const Table *table, const Ball *ball)
{
    const ElementList *moving = &table->world->moving;
    for (int i = 0; i < moving->count; i++) {
        const Element *element = &table->elements.items[moving->items[i]];
        if (element->type == ELEMENT_FLIPPER && flipper_reaches(table, element, ball)) {
            return true;
        }
    }
    return false;
}

bool flipper_must_give_way(const Step *step, int flipper)
{
    for (const Ball *ball = step->physics->balls; ball < step->physics->balls + MAX_BALLS; ball++) {
        if (ball->rescue == RESCUE_PINCHED &&
            flipper_reaches(step->table, step_element(step, flipper), ball)) {
            return true;
        }
    }
    return false;
}
