/* Contact finding for the 960 Hz solver: the deepest overlap is resolved first, until none is left.
 */
#include "physics/contact.h"

#include "physics/devices.h"
#include "physics/kind.h"
#include "physics/kinds/walls.h"
#include "physics/layers.h"
#include "physics/model.h"
#include "physics/mount.h"

#define MAX_PASSES 6
/* In ball radii, like the next three. A push this short cannot move a ball through another wall. */
#define LONGEST_PUSH 0.45f
/* An overlap this small after a push is rounding error, not a new contact. */
#define ROUNDING 0.00002f
/* An overlap that remains and is deeper than this means that the ball does not fit. */
#define SQUEEZE 0.01f
/* A one-way collider holds only a ball that has got at least this far beyond it. */
#define THROUGH_GATE 0.8f
/* The value of Collider.glide for the side of a ramp. */
#define RAMP_GLIDE 0.2f
/* In mm/s. A slower ball does not glide, or gravity pressing it on a curve would speed it up. */
#define GLIDING_SPEED 200.0f

static bool is_solid(const Device *device, const Collider *collider, Vec2 from, float radius)
{
    if (collider->kind == COLLIDER_SWITCHED) {
        return device->engaged;
    }
    Vec2 offset = collider_offset(collider, from);
    return device->active && vec_cross(collider->direction, offset) < 0 &&
           vec_length(offset) >= THROUGH_GATE * radius + collider->radius;
}

/* The collider must be near the ball. Returns false if it is not solid for this ball. */
static bool make_contact(const Table *table, const PhysicsState *physics, const Collider *collider,
                         const Ball *ball, Vec2 from, Contact *contact)
{
    float radius = table->physics->ball.radius;
    const Element *element = &table->elements.items[collider->element];
    if (collider->kind == COLLIDER_MOVING && mount_is_used(element)) {
        if (!mount_touch(table, physics, element, ball->at, contact)) {
            return false;
        }
    } else if (collider->kind == COLLIDER_MOVING) {
        kinds[element->type]->touch(table, element, &physics->devices[element->slot], ball->at,
                                    contact);
    } else if (collider->kind == COLLIDER_FIXED ||
               is_solid(&physics->devices[element->slot], collider, from, radius)) {
        *contact =
            contact_at_offset(collider_offset(collider, ball->at), radius + collider->radius);
        contact->glide = collider->glide;
    } else {
        return false;
    }
    contact->element = collider->element;
    contact->movable = collider->kind == COLLIDER_MOVING;
    return true;
}

bool contact_with(const Table *table, const PhysicsState *physics, const Collider *collider,
                  const Ball *ball, Vec2 from, float gap, Contact *contact)
{
    return collider_is_near(collider, ball, table->physics->ball.radius + gap) &&
           make_contact(table, physics, collider, ball, from, contact) && contact->depth > -gap;
}

bool contact_with_ramp(const Table *table, const Ball *ball, Contact *contact)
{
    const Track *track = layer_track(table, ball->layer);
    if (!track) {
        return false;
    }
    uint16_t station = ball->station;
    TrackPoint point = track_locate(track, ball->at, &station);
    *contact = (Contact){
        .normal = vec_scale(vec_right(point.tangent), point.sideways > 0 ? -1 : 1),
        .depth = fabsf(point.sideways) - track->room,
        .glide = RAMP_GLIDE,
        .element = ball->layer,
    };
    return true;
}

/* False if no overlap is deeper than least. */
static inline bool find_deepest(const Step *step, const Ball *ball, Vec2 from, float least,
                                Contact *deepest)
{
    GridCell cell = grid_cell(&step->world->collider_grid, ball->at);
    float radius = step->spec->ball.radius;
    float depth = least;
    bool found = false;
    Contact contact;
    for (const uint32_t *item = cell.first; item < cell.end; item++) {
        const Collider *collider = &step->world->colliders.items[*item];
        if (collider_is_near(collider, ball, radius - minf(depth, radius)) &&
            make_contact(step->table, step->physics, collider, ball, from, &contact) &&
            contact.depth > depth) {
            depth = contact.depth;
            *deepest = contact;
            found = true;
        }
    }
    if (ball->layer != NONE && contact_with_ramp(step->table, ball, &contact) &&
        contact.depth > depth) {
        *deepest = contact;
        return true;
    }
    return found;
}

static void bounce(const Step *step, Ball *ball, Contact *contact)
{
    float approach = vec_dot(vec_sub(contact->surface, ball->velocity), contact->normal);
    if (approach <= 0) {
        return;
    }
    if (contact->give > 0 && approach < LEANING * step->spec->ball.rest_speed &&
        step_device(step, contact->element)->speed == 0) {
        contact->give = contact->recoil = 0;
    }
    float speed = vec_length(ball->velocity);
    bool glides = approach < contact->glide * speed && speed > GLIDING_SPEED;
    if (glides) {
        /* A true curve would turn the ball without slowing it. */
        Vec2 along = vec_unit(vec_along(ball->velocity, contact->normal, approach));
        ball->velocity = vec_scale(along, speed);
    }
    float impulse = step->table->model == MODEL_MODERN
                        ? modern_bounce(step, ball, contact, approach, glides)
                        : classic_bounce(step, ball, contact, approach, glides);
    if (contact->recoil != 0) {
        Device *device = step_device(step, contact->element);
        device->speed = clampf(device->speed - impulse * contact->recoil, -FASTEST, FASTEST);
    }
    if (!glides && approach > step->spec->ball.rest_speed) {
        devices_strike(step, ball, contact, approach);
    }
}

/* Moves a ball that is caught between surfaces back to where it was. A ball that was already caught
   there is left to work its way out. */
static void undo_squeeze(const Step *step, Ball *ball, Vec2 from)
{
    Ball before = *ball;
    before.at = from;
    Contact contact;
    float squeeze = SQUEEZE * step->spec->ball.radius;
    bool was_caught = find_deepest(step, &before, from, 2 * squeeze, &contact) && !contact.movable;
    if (!was_caught) {
        ball->at = from;
    }
    ball->velocity = vec_scale(ball->velocity, 0.5f);
}

Resolution contacts_resolve(const Step *step, Ball *ball, Vec2 from)
{
    float radius = step->spec->ball.radius;
    Resolution resolution = {.part = NONE, .other = NONE};
    Contact contact;
    for (int pass = 0; find_deepest(step, ball, from, pass > 0 ? ROUNDING * radius : 0, &contact);
         pass++) {
        if (pass == MAX_PASSES) {
            resolution.pinned = contact.depth > SQUEEZE * radius;
            break;
        }
        ball->at = vec_along(ball->at, contact.normal, minf(contact.depth, LONGEST_PUSH * radius));
        if (contact.movable && contact.element != resolution.part) {
            resolution.other = resolution.part;
            resolution.part = contact.element;
        }
        bounce(step, ball, &contact);
    }
    if (resolution.pinned) {
        undo_squeeze(step, ball, from);
    }
    return resolution;
}

bool contact_blocks(const Step *step, int element)
{
    for (int i = 0; i < MAX_BALLS; i++) {
        const Ball *ball = &step->physics->balls[i];
        if (ball->status != BALL_FREE) {
            continue;
        }
        const Element *part = step_element(step, element);
        if (part->type == ELEMENT_WALL && part->layer == ball->layer &&
            wall_encloses(part, ball->at)) {
            return true;
        }
        GridCell cell = grid_cell(&step->world->collider_grid, ball->at);
        for (const uint32_t *item = cell.first; item < cell.end; item++) {
            const Collider *collider = &step->world->colliders.items[*item];
            if (collider->element == element &&
                collider_is_near(collider, ball, step->spec->ball.radius)) {
                return true;
            }
        }
    }
    return false;
}
