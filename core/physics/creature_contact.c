/* A ball against a creature, in every model. Only the ball's velocity changes, never its place, so
 * a creature cannot push it into a wall. One that a ball keeps pressing on gives way. */
#include "physics/creatures.h"

#include "physics/contact.h"
#include "physics/kind.h"
#include "physics/model.h"

/* These three are in mm/s. A ball leaves a solid creature at least this fast, so it never lies on
   one. It must come faster to count as a hit, so that it does not score by hopping there. */
#define SHRUG_SPEED 120.0f
#define FIRM_SPEED 180.0f
#define BRUSHING_SPEED 10.0f
/* Degrees either way, so that no ball stays balanced on top, and no kick repeats itself. */
#define SHRUG_SCATTER 20.0f
#define KICK_SCATTER 6.0f
/* What a touch adds to the strain. At 1 the creature lets the ball through. */
#define GENTLE_STRAIN 0.17f
#define FIRM_STRAIN 0.025f

static unsigned balls_near(const Step *step, unsigned among, int layer, Box box)
{
    unsigned near = 0;
    for (int i = 0; among >> i; i++) {
        const Ball *ball = &step->physics->balls[i];
        near |= (among & BIT(i)) && box_holds(box, ball->at) && ball->layer == layer ? BIT(i) : 0;
    }
    return near;
}

void creatures_find_near(const Step *step, NearCreatures *near)
{
    unsigned rolling = 0;
    for (int i = 0; i < MAX_BALLS; i++) {
        rolling |= step->physics->balls[i].status == BALL_FREE ? BIT(i) : 0;
    }
    /* A flipper may send a slow ball off at any speed within the frame. */
    float stride = step->spec->ball.max_speed / FRAMES_PER_SECOND;
    const ElementList *creatures = &step->world->creatures;
    near->count = 0;
    for (int i = 0; i < creatures->count && rolling; i++) {
        const Element *creature = step_element(step, creatures->items[i]);
        const Device *device = &step->physics->devices[creature->slot];
        if (!device->engaged) {
            continue;
        }
        float reach = creature_species(step->table, device)->radius + step->spec->ball.radius;
        float margin = reach + stride + creature->speed / FRAMES_PER_SECOND;
        if (creature->path.count > 0 &&
            !balls_near(step, rolling, creature->layer, box_grow(creature->path.bounds, margin))) {
            continue;
        }
        CreatureSpot spot = creature_spot(creature, step->physics);
        unsigned balls = balls_near(step, rolling, creature->layer, box_around(spot.at, margin));
        if (balls) {
            near->items[near->count++] =
                (struct NearCreature){spot.at, vec_scale(spot.direction, creature->speed), reach,
                                      balls, creatures->items[i]};
        }
    }
}

static bool is_safe(const Step *step, const Device *device, const Species *species)
{
    return !step->physics->powered ||
           (device->struck_at != 0 &&
            step->physics->clock - device->struck_at < steps_in(species->safe));
}

static void bounce(const Step *step, Ball *ball, const Contact *contact, float approach)
{
    Device *device = step_device(step, contact->element);
    float scale = step->spec->speed_scale;
    float rebound = approach * contact_material(step, contact)->bounce;
    Vec2 leaving =
        rebound > SHRUG_SPEED * scale
            ? vec_scale(contact->normal, rebound)
            : vec_scale(step_aim(step, contact->normal, SHRUG_SCATTER), SHRUG_SPEED * scale);
    ball->velocity = vec_add(vec_along(ball->velocity, contact->normal, approach), leaving);
    bool firm = approach > FIRM_SPEED * scale;
    device->speed = minf(device->speed + (firm ? FIRM_STRAIN : GENTLE_STRAIN), 1);
    device->engaged = device->speed < 1;
    if (firm) {
        step_report(step, EVENT_IMPACT, contact->element, ball, approach);
    }
}

static void plough(Ball *ball, Vec2 normal, float approach, float drag)
{
    Vec2 direction = vec_unit(vec_along(ball->velocity, normal, approach * drag));
    ball->velocity = vec_scale(direction, vec_length(ball->velocity) * (1 - drag));
}

/* The two overlap. Returns whether the ball's velocity changed. */
static bool touch(const Step *step, const struct NearCreature *near, Ball *ball)
{
    const Element *creature = step_element(step, near->element);
    const Device *device = &step->physics->devices[creature->slot];
    const Species *species = creature_species(step->table, device);
    Contact contact = contact_at_offset(vec_sub(ball->at, near->at), near->reach);
    contact.element = near->element;
    float approach = vec_dot(vec_sub(near->velocity, ball->velocity), contact.normal);
    if (approach <= 0 || !device->engaged || ball->status != BALL_FREE ||
        ball->layer != creature->layer) {
        return false;
    }
    float least = (species->solid ? FIRM_SPEED : BRUSHING_SPEED) * step->spec->speed_scale;
    bool hits = approach > least && !is_safe(step, device, species);
    if (species->solid) {
        bounce(step, ball, &contact, approach);
    } else if (hits) {
        plough(ball, contact.normal, approach, species->drag);
    } else {
        return false;
    }
    if (hits && species->kick > 0) {
        Vec2 away = step_aim(step, contact.normal, KICK_SCATTER);
        ball->velocity = vec_along(ball->velocity, away, species->kick);
    }
    if (hits) {
        creature_hit(step, near->element, ball, approach);
    }
    ball_cap_speed(ball, step->spec->ball.max_speed);
    ball->resting = false;
    return true;
}

bool creatures_meet(const Step *step, NearCreatures *near)
{
    bool met = false;
    for (struct NearCreature *each = near->items; each < near->items + near->count; each++) {
        for (int i = 0; each->balls >> i; i++) {
            Ball *ball = &step->physics->balls[i];
            Vec2 offset = vec_sub(ball->at, each->at);
            if (vec_dot(offset, offset) < each->reach * each->reach) {
                met |= touch(step, each, ball);
            }
        }
        each->at = vec_along(each->at, each->velocity, step->seconds);
    }
    return met;
}
