/* Flippers and targets that rules move or hide. One that moves rides a slide, which is a device. */
#ifndef OUTLANE_PHYSICS_MOUNT_H
#define OUTLANE_PHYSICS_MOUNT_H

#include "physics/step.h"

/* The value of a hidden part's timer, which it has no other use for meanwhile. */
#define HIDDEN_TIMER UINT16_MAX

static inline bool mount_is_used(const Element *part)
{
    return part->mount.slides || part->mount.hides;
}

static inline bool mount_is_hidden(const Element *part, const PhysicsState *physics)
{
    return part->mount.hides && physics->devices[part->slot].timer == HIDDEN_TIMER;
}

/* The position of the part's slide, from 0 to 1; 0 if it has none. */
static inline float mount_travel(const Table *table, const PhysicsState *physics,
                                 const Element *part)
{
    return part->mount.slides
               ? physics->devices[table->elements.items[part->mount.slide].slot].position
               : 0;
}

/* How far the part is from where the table describes it. */
Vec2 mount_shift(const Table *table, const PhysicsState *physics, const Element *part);
/* As its kind's touch, for a part that may have moved. False if it is hidden. */
bool mount_touch(const Table *table, const PhysicsState *physics, const Element *part, Vec2 at,
                 Contact *contact);
/* Hides a part that is not active, and brings back one that is once no ball is in its way. */
void mount_show_when_clear(const Step *step, int element);
/* If the part's slide is moving, makes it back away from a ball and returns it. Otherwise NONE. */
int mount_back_off(const Step *step, int element);

#endif
