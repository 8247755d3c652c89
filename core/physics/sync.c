/* Saves and loads the physics, and refuses any state that would be unsafe to step. */
#include "physics/layers.h"
#include "table/state_names.h"

/* Further than any table reaches, or any ramp climbs. */
#define FURTHEST 1e6f

static bool stands_somewhere(const Table *table, const Ball *ball)
{
    bool held = ball->status != BALL_FREE && ball->status != BALL_IN_TROUGH;
    if (held != (ball->holder != NONE) ||
        (held && !element_traits(&table->elements.items[ball->holder])->holds_balls)) {
        return false;
    }
    return ball->layer == NONE || element_is_layer(&table->elements.items[ball->layer]);
}

static void sync_ball(Archive *archive, Ball *ball, int last_element)
{
    archive_u8(archive, &ball->status, BALL_LOCKED);
    archive_vec(archive, &ball->at, FURTHEST);
    archive_vec(archive, &ball->velocity, FASTEST);
    archive_float(archive, &ball->height, 0, FURTHEST);
    archive_float(archive, &ball->fall_speed, -FASTEST, FASTEST);
    archive_float(archive, &ball->spin.x, -FASTEST, FASTEST);
    archive_float(archive, &ball->spin.y, -FASTEST, FASTEST);
    archive_float(archive, &ball->spin.z, -FASTEST, FASTEST);
    archive_i16(archive, &ball->layer, NONE, last_element);
    archive_i16(archive, &ball->holder, NONE, last_element);
    archive_i16(archive, &ball->ignored_hole, NONE, last_element);
    archive_u16(archive, &ball->timer, UINT16_MAX);
    archive_u16(archive, &ball->station, UINT16_MAX);
    archive_vec(archive, &ball->kick, FASTEST);
    archive_u8(archive, &ball->kick_due, UINT8_MAX);
    archive_bool(archive, &ball->resting);
}

static void sync_device(Archive *archive, Device *device, bool is_flipper)
{
    archive_float(archive, &device->position, -1, FURTHEST);
    archive_float(archive, &device->speed, -FASTEST, FASTEST);
    archive_u32(archive, &device->struck_at);
    archive_u16(archive, &device->timer, UINT16_MAX);
    archive_bool(archive, &device->active);
    archive_bool(archive, &device->engaged);
    if (is_flipper) {
        archive_float(archive, &device->drive, 0, 1);
    }
}

void physics_sync_named(Archive *archive, PhysicsState *physics, const StateNames *names)
{
    archive_u32(archive, &physics->clock);
    archive_u32(archive, &physics->random.state);
    archive_bool(archive, &physics->powered);
    archive_u8(archive, &physics->queued, MAX_BALLS);
    archive_u8(archive, &physics->queued_launches, physics->queued);
    archive_bool(archive, &physics->launch_due);
    mask_sync(archive, &physics->mask);
    for (int i = 0; i < MAX_BALLS; i++) {
        sync_ball(archive, &physics->balls[i], names->element_count - 1);
    }
    for (int slot = 0; slot < names->device_count; slot++) {
        sync_device(archive, &physics->devices[slot], names->devices[slot] & KEY_FLIPPER);
    }
}

void physics_sync(Archive *archive, PhysicsState *physics, const Table *table)
{
    physics_sync_named(archive, physics, table->names);
    for (int i = 0; i < MAX_BALLS && archive->in; i++) {
        archive_require(archive, stands_somewhere(table, &physics->balls[i]));
    }
    for (int slot = 0; slot < table->devices.count && archive->in; slot++) {
        float position = physics->devices[slot].position;
        const Element *element = &table->elements.items[table->devices.items[slot]];
        archive_require(archive, position == element_clamp_position(element, position));
    }
}

void physics_sync_rescues(Archive *archive, PhysicsState *physics)
{
    for (int i = 0; i < MAX_BALLS; i++) {
        archive_u8(archive, &physics->balls[i].rescue, RESCUE_PINCHED);
    }
}
