/* Moves the balls and devices of a saved state to a table that may have been edited since. */
#include "base/maths.h"
#include "physics/creatures.h"
#include "physics/hulls.h"
#include "physics/layers.h"
#include "physics/trough.h"
#include "table/state_names.h"

/* A ball in play often touches something, so its place counts as open if there is room this near,
   in ball radii. */
#define TOUCHING_SLACK 0.3f
#define LOOSE_SLACK 1.5f
#define SEARCH_RINGS 3
#define SEARCH_DIRECTIONS 24

static bool place_is_open(const PhysicsState *physics, const Table *table, const Ball *ball)
{
    float slack = table_model(table)->loose_contact ? LOOSE_SLACK : TOUCHING_SLACK;
    for (int ring = 0; ring <= SEARCH_RINGS; ring++) {
        float distance = slack * physics_ball_radius(table) * (float)ring / SEARCH_RINGS;
        for (int i = 0; i < (ring == 0 ? 1 : SEARCH_DIRECTIONS); i++) {
            Vec2 direction = heading_vector(360.0f * (float)i / SEARCH_DIRECTIONS);
            if (physics_ball_fits(physics, table, vec_along(ball->at, direction, distance),
                                  ball->layer)) {
                return true;
            }
        }
    }
    return false;
}

/* Gives a ball the table's indices. False if its holder or its layer is gone. */
static bool rename_elements(Ball *ball, const Table *table, const StateNames *saved)
{
    NamedIndices now = table->names->elements;
    const Element *elements = table->elements.items;
    bool on_floor = ball->layer == NONE;
    ball->layer = (int16_t)names_map_index(saved->elements, now, ball->layer);
    ball->holder = (int16_t)names_map_index(saved->elements, now, ball->holder);
    ball->ignored_hole = (int16_t)names_map_index(saved->elements, now, ball->ignored_hole);
    if (ball->status == BALL_FREE) {
        ball->holder = NONE;
        return on_floor || (ball->layer != NONE && element_is_layer(&elements[ball->layer]));
    }
    if (ball->holder == NONE || !element_traits(&elements[ball->holder])->holds_balls) {
        return false;
    }
    ball->layer = (int16_t)elements[ball->holder].layer;
    return true;
}

/* False if the edit has left a free ball no room. A held one is drawn to its holder in play. */
static bool fit_to_edit(const PhysicsState *physics, const Table *table, Ball *ball,
                        const StateNames *saved)
{
    if (ball->status != BALL_FREE) {
        return true;
    }
    if (saved->model != table->model || !place_is_open(physics, table, ball)) {
        return false;
    }
    /* What it rested on may be gone, and its ramp may have another height. */
    ball->resting = false;
    if (!ball_is_falling(ball)) {
        layer_enter(table, ball, ball->layer);
    }
    return true;
}

static void carry_devices(PhysicsState *physics, const Table *table, const PhysicsState *old,
                          const StateNames *saved)
{
    for (int slot = 0; slot < table->devices.count; slot++) {
        int old_slot = names_find_device(saved, table->names->devices[slot]);
        if (old_slot != NONE) {
            Device *device = &physics->devices[slot];
            *device = old->devices[old_slot];
            const Element *element = &table->elements.items[table->devices.items[slot]];
            device->position = element_clamp_position(element, device->position);
            if (element->type == ELEMENT_CREATURE) {
                creature_carry_over(table, element, device);
            }
        }
    }
}

int physics_carry_over(PhysicsState *physics, const Table *table, const PhysicsState *old,
                       const StateNames *saved)
{
    bool edited = saved->play_hash != table->names->play_hash;
    *physics = *old;
    physics_reset_devices(physics, table);
    carry_devices(physics, table, old, saved);
    int displaced = 0;
    for (Ball *ball = physics->balls; ball < physics->balls + MAX_BALLS; ball++) {
        bool in_play = ball->status != BALL_IN_TROUGH && ball->status != BALL_LOCKED;
        bool stays = ball->status != BALL_IN_TROUGH && rename_elements(ball, table, saved) &&
                     (!edited || fit_to_edit(physics, table, ball, saved));
        if (!stays) {
            trough_take(ball);
            displaced += in_play;
        }
    }
    return displaced;
}
