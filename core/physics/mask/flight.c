/* Collides a ball with the mask model's walls and parts: push-out, switches, kicks and bounces. */
#include "physics/mask/flight.h"

#include <stdlib.h>

#include "base/maths.h"
#include "physics/kind.h"
#include "physics/mount.h"

#define SLING_TURN 8
#define TARGET_AMPLIFICATION 2
#define STRONGEST_KICK 4096
/* How far, in pixels, a ball that is wholly inside a wall looks for a way out. */
#define ESCAPE_REACH 12
#define EIGHTH_TURN (MASK_ONE / 8)
/* A ball that only hops on a level surface, and drifts more slowly than this, is pushed on. */
#define HOPPING 128
#define BALANCED 24

static Vec2 vec_of(MaskVec v, float unit) { return vec((float)v.x * unit, (float)v.y * unit); }

void flight_store(const Flight *flight)
{
    flight->ball->at = vec_of(flight->at, 1.0f / MASK_ONE);
    flight->ball->velocity = vec_of(flight->motion.velocity, MASK_SPEED_UNIT);
    ball_cap_speed(flight->ball, FASTEST / 2); /* only a stack of flippers could come near it */
    flight->ball->spin = (Vec3){0, 0, (float)flight->motion.spin};
}

/* Lets a device score and fire, and adds its kick to the surface. */
static void strike(Flight *flight, int index, MaskSurface *surface, int approach)
{
    const Step *step = flight->step;
    const Element *element = step_element(step, index);
    Contact contact = {.normal = vec_unit(vec_of(mask_along(surface->normal, MASK_ONE), 1)),
                       .element = index,
                       .movable = mask_part_moves(element)};
    float speed = (float)approach * MASK_SPEED_UNIT;
    if (element->type == ELEMENT_CAPTIVE) {
        Device *device = step_device(step, index);
        float along = -speed * vec_dot(contact.normal, heading_vector(element->heading));
        device->speed = maxf(device->speed, along);
    }
    kinds[element->type]->struck(step, flight->ball, &contact, speed);
    Ball *ball = flight->ball;
    if (ball->kick_due > 0) {
        surface->kick = roundi(minf(vec_length(ball->kick) / MASK_SPEED_UNIT, STRONGEST_KICK));
        if (element->type == ELEMENT_SLING) {
            surface->normal += mask_sine(surface->normal) > 0 ? -SLING_TURN : SLING_TURN;
        }
        ball->kick = vec(0, 0);
        ball->kick_due = 0;
    }
}

void flight_bounce(Flight *flight, int index, MaskSurface surface)
{
    const Step *step = flight->step;
    const Element *element = index == NONE ? NULL : step_element(step, index);
    int approach = -mask_part(flight->motion.velocity, surface.normal);
    flight_store(flight);
    if (element && element->slot != NONE && kinds[element->type]->struck && approach >= 0) {
        strike(flight, index, &surface, approach);
    }
    if (element && step->spec->materials.items[element->material].like == MATERIAL_TARGET) {
        surface.amplification = TARGET_AMPLIFICATION;
    }
    approach = mask_bounce(&flight->motion, surface);
    flight->bounced = true;
    if (mask_hit_is_hard(approach)) {
        step_report(step, EVENT_IMPACT, index, flight->ball, (float)approach * MASK_SPEED_UNIT);
    }
    MaskVec given = mask_along(surface.normal, maxi(mask_part(flight->shove, surface.normal), 0));
    if (given.x != 0 || given.y != 0) {
        flight->motion.velocity.x += given.x;
        flight->motion.velocity.y += given.y;
        flight->shove = (MaskVec){0, 0};
    }
}

/* The element that a run hits. Devices come before plain walls, and middle points before ends. */
static int owner_of(const Step *step, const MaskFeel *feel, MaskRun run)
{
    int length = (run.last - run.first + MASK_POINTS) % MASK_POINTS + 1;
    int middle = run.first + MASK_POINTS + (length - 1) / 2;
    for (int i = 0; i < length; i++) {
        int owner = feel->owners[(middle + (i % 2 ? (i + 1) / 2 : -i / 2)) % MASK_POINTS];
        if (owner != MASK_PLAIN && step_element(step, owner)->slot != NONE) {
            return owner;
        }
    }
    return feel->owners[middle % MASK_POINTS];
}

/* Frees a ball whose points all touch, so that it has no normal. It takes the nearest way out; on a
   tie, the one closest to the way that it came in. */
static void escape(Flight *flight)
{
    const Step *step = flight->step;
    int back = mask_angle((MaskVec){-flight->motion.velocity.x, -flight->motion.velocity.y});
    for (int reach = 1; reach <= ESCAPE_REACH; reach++) {
        for (int i = 0; i < MASK_ONE / EIGHTH_TURN; i++) {
            int angle = back + (i % 2 ? (i + 1) / 2 : -i / 2) * EIGHTH_TURN;
            MaskVec way = mask_along(angle, reach * MASK_ONE);
            MaskVec at = {flight->at.x + way.x, flight->at.y + way.y};
            if (mask_feel(step->table, step->physics, at).touching == 0) {
                flight->at = at;
                flight_bounce(flight, NONE, (MaskSurface){angle});
                return;
            }
        }
    }
    flight->motion = (MaskMotion){{0, 0}};
}

/* A mover or a sliding target that has the ball against something else backs away. */
static void stall_pinning_movers(const Step *step, const MaskFeel *feel)
{
    for (int i = 0; i < MASK_POINTS; i++) {
        int owner = feel->owners[i];
        int opposite = feel->owners[(i + MASK_POINTS / 2) % MASK_POINTS];
        if (owner < 0 || opposite == MASK_CLEAR || opposite == owner) {
            continue;
        }
        const Element *part = step_element(step, owner);
        if (part->mount.slides && step_device(step, part->mount.slide)->timer == 0) {
            mount_back_off(step, owner);
        } else if (step_kind(step, owner)->stalled && step_device(step, owner)->timer == 0) {
            step_kind(step, owner)->stalled(step_device(step, owner));
        }
    }
}

/* A round shape in pixels has a flat top, where a ball could hop for ever, so push it sideways. */
static void unbalance(Flight *flight, int owner)
{
    const Step *step = flight->step;
    MaskVec *velocity = &flight->motion.velocity;
    int type = owner == MASK_PLAIN ? ELEMENT_WALL : step_element(step, owner)->type;
    bool endless =
        type == ELEMENT_BUMPER || (type != ELEMENT_PLUNGER && abs(velocity->y) < HOPPING);
    if (endless && abs(velocity->x) < BALANCED) {
        bool right = velocity->x == 0 ? random_below(&step->physics->random, 2) : velocity->x > 0;
        velocity->x += right ? BALANCED : -BALANCED;
    }
}

void flight_meet_walls(Flight *flight)
{
    const Step *step = flight->step;
    MaskFeel feel = mask_feel(step->table, step->physics, flight->at);
    if (feel.touching == 0) {
        return;
    }
    stall_pinning_movers(step, &feel);
    if (feel.touching == MASK_ALL_POINTS) {
        escape(flight);
        return;
    }
    MaskRun run = mask_longest_run(feel.touching);
    MaskVec push = mask_push_out(run);
    int owner = owner_of(step, &feel, run);
    flight->at = (MaskVec){flight->at.x + push.x, flight->at.y + push.y};
    flight_bounce(flight, owner, (MaskSurface){mask_normal(run)});
    if (mask_normal(run) == 0) {
        unbalance(flight, owner);
    }
}

static bool centre_is_walled(const Flight *flight, MaskVec at)
{
    return mask_walled(flight->step->table, flight->step->physics, mask_floor(at.x, MASK_ONE),
                       mask_floor(at.y, MASK_ONE));
}

/* Only one wall is resolved in a frame. In a corner the ball is already partly in the other wall
   and a whole move would take it through, so after a bounce its centre stops short of any wall. */
void flight_move(Flight *flight, MaskVec move)
{
    MaskVec from = flight->at;
    bool careful = flight->bounced && !centre_is_walled(flight, from);
    int pieces = careful ? MASK_RADIUS + 1 : 1;
    for (int i = 1; i <= pieces; i++) {
        MaskVec next = {from.x + move.x * i / pieces, from.y + move.y * i / pieces};
        if (careful && centre_is_walled(flight, next)) {
            return;
        }
        flight->at = next;
    }
}
