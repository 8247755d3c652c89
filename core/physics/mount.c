/* Where a flipper or target that rules move is now, and when one that they hide comes back. */
#include "physics/mount.h"

#include "physics/kind.h"

/* In ball radii: the room that a part needs round it to come back. */
#define CLEAR_GAP 0.3f
/* Steps for which a slide backs away from a ball that it has pinned. */
#define BACK_OFF 160

Vec2 mount_shift(const Table *table, const PhysicsState *physics, const Element *part)
{
    Vec2 shift = vec_scale(part->mount.shift, mount_travel(table, physics, part));
    return table_model(table)->whole_pixels ? vec(roundf(shift.x), roundf(shift.y)) : shift;
}

static void touch_shifted(const Table *table, const PhysicsState *physics, const Element *part,
                          Vec2 at, Contact *contact)
{
    kinds[part->type]->touch(table, part, &physics->devices[part->slot],
                             vec_sub(at, mount_shift(table, physics, part)), contact);
}

bool mount_touch(const Table *table, const PhysicsState *physics, const Element *part, Vec2 at,
                 Contact *contact)
{
    if (mount_is_hidden(part, physics)) {
        return false;
    }
    touch_shifted(table, physics, part, at, contact);
    if (part->mount.slides) {
        float pace = physics->devices[table->elements.items[part->mount.slide].slot].speed;
        contact->surface = vec_along(contact->surface, part->mount.shift, pace);
    }
    return true;
}

static bool ball_is_in_the_way(const Step *step, const Element *part)
{
    for (const Ball *ball = step->physics->balls; ball < step->physics->balls + MAX_BALLS; ball++) {
        if (ball_is_solid(ball) && ball->layer == part->layer) {
            Contact contact;
            touch_shifted(step->table, step->physics, part, ball->at, &contact);
            if (contact.depth > -CLEAR_GAP * step->spec->ball.radius) {
                return true;
            }
        }
    }
    return false;
}

void mount_show_when_clear(const Step *step, int element)
{
    Device *device = step_device(step, element);
    if (!device->active) {
        *device = (Device){.timer = HIDDEN_TIMER};
    } else if (device->timer == HIDDEN_TIMER &&
               !ball_is_in_the_way(step, step_element(step, element))) {
        device->timer = 0;
    }
}

int mount_back_off(const Step *step, int element)
{
    const Element *part = step_element(step, element);
    Device *slide = part->mount.slides ? step_device(step, part->mount.slide) : NULL;
    if (!slide || slide->speed == 0) {
        return NONE;
    }
    slide->timer = slide->timer > 0 ? 0 : BACK_OFF;
    slide->speed = 0;
    return part->mount.slide;
}
