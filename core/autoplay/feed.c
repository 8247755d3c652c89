/* Tables do not declare their inlanes, so a feed is found by rolling a ball backward off the bat.
 */
#include "autoplay/feed.h"

#include "game/game.h"
#include "physics/trough.h"

/* In bat lengths a second. */
#define CLIMB_SPEED 8.0f
#define CLIMB_FRAMES 45
#define DROP_POINT 0.7f /* along the bat */

static bool is_on_route(const Target *target, int element)
{
    for (int i = 0; i < target->route.switches.count; i++) {
        if (signal_element(target->route.switches.items[i].signal) == element) {
            return true;
        }
    }
    return false;
}

void feed_clear_the_way(PhysicsState *physics, const Target *target)
{
    const Table *table = target->table;
    Events unheard;
    for (int slot = 0; slot < table->devices.count; slot++) {
        int index = table->devices.items[slot];
        const Element *element = &table->elements.items[index];
        bool opens = element_traits(element)->retracts || element->type == ELEMENT_GATE;
        bool yields = element->type == ELEMENT_DROP_TARGET || element->type == ELEMENT_CREATURE ||
                      (opens && game_commands(table, index));
        bool wanted = index == target->bat.element || is_on_route(target, index);
        unheard.count = 0;
        if (wanted || yields) {
            physics_command(physics, table, index, wanted ? COMMAND_ACTIVATE : COMMAND_DEACTIVATE,
                            &unheard);
        }
    }
}

static Ball *place_only(PhysicsState *physics, const Target *target, Vec2 at, Vec2 velocity)
{
    for (int i = 0; i < MAX_BALLS; i++) {
        trough_take(&physics->balls[i]);
    }
    physics->queued = physics->queued_launches = 0;
    physics->launch_due = false;
    physics_place(physics, target->table, at, velocity, target->bat.layer);
    return &physics->balls[0];
}

static Vec2 top_of_climb(const PhysicsState *physics, const Target *target, float height)
{
    Bat slid = bat_slid(&target->bat, target->table, physics);
    const Bat *bat = &slid;
    PhysicsState copy = *physics;
    copy.devices[bat->slot] = (Device){.active = true};
    Vec2 top = vec_along(bat->pivot, bat->face, 1.05f * bat->clearance);
    const Ball *ball =
        place_only(&copy, target, top, vec_scale(bat->axis, -CLIMB_SPEED * bat->length));
    for (int frame = 0; frame < CLIMB_FRAMES; frame++) {
        physics_step_silently(&copy, target->table, false, false);
        if (ball->status != BALL_FREE || ball->layer != bat->layer ||
            ball->at.y < bat->pivot.y - height * bat->length ||
            (frame > FLIP_FRAMES && ball->velocity.y > 0)) {
            break;
        }
        top = ball->at.y < top.y ? ball->at : top;
    }
    return top;
}

void feed_ball(PhysicsState *physics, const Target *target, float height)
{
    place_only(physics, target, top_of_climb(physics, target, height), vec(0, 0));
}

void feed_drop(PhysicsState *physics, const Target *target, float height)
{
    Bat bat = bat_slid(&target->bat, target->table, physics);
    Vec2 landing = vec_along(bat.pivot, bat.axis, DROP_POINT * bat.length);
    place_only(physics, target, vec(landing.x, landing.y - height * bat.length), vec(0, 0));
}
