/* Flippers, diverters and gates in the mask model: each pose maps a ball's place to a normal and a
 * distance from the pivot. */
#include <stdlib.h>

#include "physics/kinds/flippers.h"
#include "physics/mask/flight.h"
#include "physics/mount.h"

/* A flipper's travel is counted in ticks, so that a slowed game can move it by less than a pose. */
#define TICKS (STEPS_PER_FRAME * (MASK_POSES - 1))
#define KICK_PER_PIXEL 190
#define STRONGEST_KICK 3224
#define FLIPPER_AMPLIFICATION 1
/* In 256ths: the share of the remaining stroke that turns the normal for a ball at the pivot. It
   spreads the shots of a rolling ball evenly, from a slight backhand to the far orbit. */
#define CARRIED_SHARE 176
/* A ball that meets a bat more slowly than this is rolling, and its spin is cleared. It makes
   contact in every frame, so the rounding of the spin would add up to a pull to the left. */
#define ROLLING 48
/* How near a cradled ball is to the flipper. */
#define CRADLE_GAP (MASK_ONE / 2)
/* A ball that walls and other bats leave this deep in a bat is pinned. */
#define PINNED MASK_ONE

Swing mask_bat_swing(const Step *step, const MaskBat *bat, int pose_before)
{
    const Element *element = step_element(step, bat->element);
    Device *device = step_device(step, bat->element);
    int power = 0;
    if (element->type == ELEMENT_FLIPPER) {
        float drive = flipper_switch(step, bat->element);
        int frames = drive > 0 ? MASK_RISE_FRAMES : step->table->mask->fall_frames;
        int stride = TICKS / frames * step->controls->steps / STEPS_PER_FRAME;
        int before = roundi(device->position * TICKS);
        int after = clampi(before + (drive > 0 ? maxi(roundi((float)stride * drive), 1) : -stride),
                           0, TICKS);
        device->position = (float)after / TICKS;
        device->speed = (float)(after - before) / TICKS / step_frame_seconds(step);
        power = after > before ? roundi(drive * element->bat.strength * MASK_ONE) : 0;
    }
    return (Swing){pose_before, mask_pose_of(element, device), power};
}

/* The side that the ball was on before its last move, if it was beside the bat then; or else 0. */
static int side_before(const Flight *flight, const MaskBat *bat, int pose)
{
    BatTouch then = mask_bat_touch(bat, pose, flight->before, 0);
    BatTouch now = mask_bat_touch(bat, pose, flight->at, 0);
    bool beside = (then.distance > 0 && then.distance < bat->length) ||
                  (now.distance > 0 && now.distance < bat->length);
    return beside && then.depth > -2 * MASK_LONGEST_MOVE ? then.side : 0;
}

static int turn_between(int from, int to)
{
    return (int)((unsigned)(to - from + MASK_ONE / 2) % MASK_ONE) - MASK_ONE / 2;
}

/* A real flipper throws a ball off its tip at once, and carries one near its pivot to the end of
   the stroke. Turning the normal likewise is what lets a player aim. */
static MaskSurface flipping_surface(const MaskBat *bat, int pose, BatTouch touch, int power)
{
    int remaining = turn_between(bat->poses[pose].angle, bat->poses[MASK_POSES - 1].angle);
    int carried =
        remaining * CARRIED_SHARE * (bat->length - touch.distance) / (bat->length * MASK_ONE);
    int reach = touch.distance + bat->radius;
    int kick = mini(KICK_PER_PIXEL * reach / MASK_ONE, STRONGEST_KICK) * power / MASK_ONE;
    return (MaskSurface){touch.normal + carried, FLIPPER_AMPLIFICATION, kick};
}

static void push_clear(Flight *flight, BatTouch touch)
{
    MaskVec push = mask_along(touch.normal, maxi(touch.depth, 0));
    flight->at = (MaskVec){flight->at.x + push.x, flight->at.y + push.y};
}

static bool is_far(const Flight *flight, const MaskBat *bat)
{
    int reach = bat->length + maxi(bat->radius, bat->tip_radius) + MASK_RADIUS * MASK_ONE +
                MASK_LONGEST_MOVE;
    return abs(flight->at.x - bat->pivot.x) > reach || abs(flight->at.y - bat->pivot.y) > reach;
}

static void meet_gate(Flight *flight, const MaskBat *gate)
{
    const int beyond = -1;
    BatTouch touch = mask_bat_touch(gate, 0, flight->at, beyond);
    if (step_device(flight->step, gate->element)->active &&
        side_before(flight, gate, 0) == beyond && touch.depth > 0 &&
        mask_part(flight->motion.velocity, touch.normal) <= 0) {
        push_clear(flight, touch);
        flight_bounce(flight, gate->element, (MaskSurface){touch.normal});
    }
}

void mask_bat_meet(Flight *flight, const MaskBat *bat, Swing swing)
{
    int type = step_element(flight->step, bat->element)->type;
    MaskBat moved;
    bat = mask_bat_now(flight->step->table, flight->step->physics, bat, &moved);
    if (!bat || is_far(flight, bat)) {
        return;
    }
    if (type == ELEMENT_GATE) {
        meet_gate(flight, bat);
        return;
    }
    int side = side_before(flight, bat, swing.from);
    int pose = swing.from;
    BatTouch touch = mask_bat_touch(bat, pose, flight->at, side);
    while (touch.depth <= 0 && pose != swing.to) {
        pose += swing.to > pose ? 1 : -1;
        touch = mask_bat_touch(bat, pose, flight->at, side);
    }
    if (touch.depth <= 0) {
        return;
    }
    MaskSurface surface = {touch.normal, type == ELEMENT_FLIPPER ? FLIPPER_AMPLIFICATION : 0};
    if (swing.power > 0 && touch.side == bat->swing && touch.distance > 0) {
        surface = flipping_surface(bat, pose, touch, swing.power);
    } else if (mask_part(flight->motion.velocity, touch.normal) > -ROLLING) {
        flight->motion.spin = 0;
    }
    push_clear(flight, mask_bat_touch(bat, swing.to, flight->at, touch.side));
    flight_bounce(flight, bat->element, surface);
}

void mask_bat_spare(const Flight *flight, const MaskBat *bat, Swing swing)
{
    const Step *step = flight->step;
    const Element *element = step_element(step, bat->element);
    if (!element->mount.slides || step_device(step, element->mount.slide)->timer > 0) {
        return;
    }
    MaskBat moved;
    bat = mask_bat_now(step->table, step->physics, bat, &moved);
    if (bat && !is_far(flight, bat) &&
        mask_bat_touch(bat, swing.to, flight->at, 0).depth > PINNED) {
        mount_back_off(step, bat->element);
    }
}

bool mask_bat_cradles(const Flight *flight, const MaskBat *bat, Swing swing)
{
    const Step *step = flight->step;
    if (step_element(step, bat->element)->type != ELEMENT_FLIPPER || swing.from != MASK_POSES - 1 ||
        swing.to != swing.from) {
        return false;
    }
    MaskBat moved;
    bat = mask_bat_now(step->table, step->physics, bat, &moved);
    if (!bat || is_far(flight, bat)) {
        return false;
    }
    BatTouch touch = mask_bat_touch(bat, swing.to, flight->at, 0);
    MaskVec normal = mask_along(touch.normal, MASK_ONE);
    if (touch.depth < -CRADLE_GAP || touch.depth > CRADLE_GAP || normal.y >= 0) {
        return false;
    }
    /* Two pixels down the flipper's slope there must be a wall that leans the other way. */
    MaskVec downhill =
        mask_along(touch.normal + (normal.x > 0 ? MASK_ONE : -MASK_ONE) / 4, 2 * MASK_ONE);
    MaskVec lower = {flight->at.x + downhill.x, flight->at.y + downhill.y};
    unsigned touching = mask_feel(step->table, step->physics, lower).touching;
    return touching != 0 && touching != MASK_ALL_POINTS &&
           mask_sine(mask_normal(mask_longest_run(touching))) * normal.x <= 0;
}
