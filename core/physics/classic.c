/* The classic model: a ball without spin, and flippers that nothing slows. */
#include "physics/model.h"

#include "base/maths.h"

/* Radians a second. A slower flipper counts as resting, and deadens the ball. */
#define SWINGING 1.0f

static float restitution(const Step *step, const Contact *contact)
{
    const Element *element = step_element(step, contact->element);
    if (element->type == ELEMENT_FLIPPER) {
        float turning = step_device(step, contact->element)->speed * element->bat.sweep;
        if (fabsf(turning) * RADIANS_PER_DEGREE > SWINGING) {
            return step->spec->flippers.swing_bounce;
        }
    }
    return element->type == ELEMENT_CAPTIVE ? step->spec->ball.bounce
                                            : contact_material(step, contact)->bounce;
}

float classic_bounce(const Step *step, Ball *ball, const Contact *contact, float approach,
                     bool glides)
{
    float impulse = approach;
    if (!glides) {
        float bounce = approach > step->spec->ball.rest_speed ? restitution(step, contact) : 0;
        impulse = (1 + bounce) * approach / (1 + contact->give);
        ball->velocity = vec_along(ball->velocity, contact->normal, impulse);
    }
    Vec2 tangent = vec_right(contact->normal);
    float slip = vec_dot(vec_sub(ball->velocity, contact->surface), tangent);
    float grip = contact_material(step, contact)->friction * impulse;
    ball->velocity = vec_along(ball->velocity, tangent, -clampf(slip, -grip, grip));
    return impulse;
}

void classic_drive_flipper(const Step *step, const Element *flipper, Device *device, float drive)
{
    const FlipperSpec *spec = &step->spec->flippers;
    device->drive = drive;
    float stroke_time = drive > 0 ? spec->rise_time : spec->fall_time;
    /* A soft flip's energy is proportional to the drive, so its speed goes as the square root. */
    float pace = drive > 0 ? flipper->bat.strength * sqrtf(drive) : -1;
    float top_speed = pace / (stroke_time * (1 - spec->spin_up / 2));
    float gain = top_speed * fabsf(pace) * step->seconds / (stroke_time * spec->spin_up);
    if (drive > 0) {
        device->speed = minf(maxf(device->speed, 0) + gain, top_speed);
    } else {
        device->speed = maxf(minf(device->speed, 0) + gain, top_speed);
    }
}
