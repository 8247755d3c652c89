/* What differs between the classic and modern models: rolling, bouncing and driving a flipper. */
#ifndef OUTLANE_PHYSICS_MODEL_H
#define OUTLANE_PHYSICS_MODEL_H

#include "physics/step.h"

/* Friction with the surface under the ball, which bears on it with that acceleration. */
void modern_roll(const PhysicsSpec *spec, Ball *ball, float load);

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
