/* The modern model: a spinning ball with friction, and flippers driven by a coil's torque. */
#include "physics/model.h"

#include "base/maths.h"

#define MM_PER_METRE 1000.0f
/* One newton metre in g mm²/s². */
#define TORQUE_UNIT 1e9f

static float restitution(const Step *step, const Contact *contact, float approach)
{
    const Material *material = contact_material(step, contact);
    int type = step_element(step, contact->element)->type;
    if (approach <= step->spec->ball.rest_speed) {
        return 0;
    }
    if (type == ELEMENT_CAPTIVE) {
        return step->spec->ball.bounce;
    }
    return material->bounce / (1 + material->falloff * approach / MM_PER_METRE);
}

/* Works against the slip where the ball's equator meets a wall, along it and up it. The floor and
   the glass take the upward part of the impulse, which therefore changes only the spin. */
static void apply_wall_friction(Ball *ball, const Contact *contact, float radius, float grip)
{
    Vec2 tangent = vec_right(contact->normal);
    Vec2 tumble = vec(ball->spin.x, ball->spin.y);
    float along = vec_dot(vec_sub(ball->velocity, contact->surface), tangent);
    Vec2 slip = vec(along - ball->spin.z * radius, vec_dot(tumble, tangent) * radius);
    Vec2 impulse = vec_scale(slip, -1 / SLIP_GAIN);
    float size = vec_length(impulse);
    if (size > grip) {
        impulse = vec_scale(impulse, grip / size);
    }
    float turning = SURFACE_GAIN / radius;
    ball->velocity = vec_along(ball->velocity, tangent, impulse.x);
    ball->spin.x += tangent.x * impulse.y * turning;
    ball->spin.y += tangent.y * impulse.y * turning;
    ball->spin.z -= impulse.x * turning;
}

float modern_bounce(const Step *step, Ball *ball, const Contact *contact, float approach,
                    bool glides)
{
    float impulse = approach;
    if (!glides) {
        impulse = (1 + restitution(step, contact, approach)) * approach / (1 + contact->give);
        ball->velocity = vec_along(ball->velocity, contact->normal, impulse);
    }
    apply_wall_friction(ball, contact, step->spec->ball.radius,
                        contact_material(step, contact)->friction * impulse);
    return impulse;
}

float modern_flipper_inertia(const PhysicsSpec *spec, const Element *flipper)
{
    /* The moment of inertia of a rod about its end. */
    float reach = flipper->length + flipper->bat.tip_radius;
    return spec->flippers.mass / spec->ball.mass * reach * reach / 3;
}

void modern_drive_flipper(const Step *step, const Element *flipper, Device *device, float drive)
{
    const FlipperSpec *spec = &step->spec->flippers;
    device->drive = clampf(drive, device->drive - step->seconds / spec->release_time,
                           device->drive + step->seconds / spec->ramp_time);
    float sweep = fabsf(flipper->bat.sweep);
    float degrees_left = (1 - device->position) * sweep;
    float share =
        degrees_left < spec->hold_angle ? lerpf(spec->hold, 1, degrees_left / spec->hold_angle) : 1;
    /* The spring is left out while the coil is on, so that even the softest flip stays up. */
    float pull = device->drive * share * flipper->bat.strength - (drive > 0 ? 0 : spec->spring);
    float torque = pull * spec->torque * TORQUE_UNIT / step->spec->ball.mass;
    float turning = torque / modern_flipper_inertia(step->spec, flipper);
    device->speed += turning / (sweep * RADIANS_PER_DEGREE) * step->seconds;
}
