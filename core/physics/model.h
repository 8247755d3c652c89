/* What differs between the classic and modern models: rolling, bouncing and driving a flipper. */
#ifndef OUTLANE_PHYSICS_MODEL_H
#define OUTLANE_PHYSICS_MODEL_H

#include "physics/step.h"

/* A solid ball's inertia is 2/5 m r². So a tangential impulse that changes its velocity by 1
   changes its surface speed by 5/2 through spin, and the slip by 7/2 in all. */
#define SURFACE_GAIN 2.5f
#define SLIP_GAIN 3.5f

/* Applies friction with a still surface under the ball, up to that acceleration. */
static inline void modern_grip(const PhysicsSpec *spec, Ball *ball, float most)
{
    float radius = spec->ball.radius;
    Vec2 rolling = vec(ball->spin.y * radius, -ball->spin.x * radius);
    Vec2 impulse = vec_scale(vec_sub(rolling, ball->velocity), 1 / SLIP_GAIN);
    float grip = most * STEP_SECONDS;
    float squared = vec_dot(impulse, impulse);
    if (squared > grip * grip) {
        impulse = vec_scale(impulse, grip / sqrtf(squared));
    }
    float turning = SURFACE_GAIN / radius;
    ball->velocity = vec_add(ball->velocity, impulse);
    ball->spin.x += impulse.y * turning;
    ball->spin.y -= impulse.x * turning;
    ball->spin.z *= 1 - spec->ball.spin_damping * STEP_SECONDS;
}

/* The same for the floor, into which the ball presses with the acceleration `load`. */
static inline void modern_roll(const PhysicsSpec *spec, Ball *ball, float load)
{
    modern_grip(spec, ball, spec->floor_friction * load);
}

/* The ball comes at a surface at a positive speed along its normal. If it glides, it has already
   been turned along the surface and only friction is left to apply. Returns the normal impulse. */
float classic_bounce(const Step *step, Ball *ball, const Contact *contact, float approach,
                     bool glides);
float modern_bounce(const Step *step, Ball *ball, const Contact *contact, float approach,
                    bool glides);

/* Sets a flipper's speed for the next step->seconds, from its coil's drive of 0 to 1. */
void classic_drive_flipper(const Step *step, const Element *flipper, Device *device, float drive);
void modern_drive_flipper(const Step *step, const Element *flipper, Device *device, float drive);
/* In ball masses times units squared. */
float modern_flipper_inertia(const PhysicsSpec *spec, const Element *flipper);

static inline const Material *contact_material(const Step *step, const Contact *contact)
{
    return &step->spec->materials.items[step_element(step, contact->element)->material];
}

#endif
