/* Saves and loads the physics, and refuses any state that would be unsafe to step. */
#include "physics/layers.h"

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

static void sync_ball(Archive *archive, Ball *ball, const Table *table)
{
    int last_element = table->elements.count - 1;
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
    archive_require(archive, stands_somewhere(table, ball));
}

static void sync_device(Archive *archive, Device *device, const Element *element)
{
    float least = element->type == ELEMENT_PLUNGER ? -1 : 0;
    float most = element->type == ELEMENT_CAPTIVE ? element->length : 1;
    archive_float(archive, &device->position, least, most);
    archive_float(archive, &device->speed, -FASTEST, FASTEST);
    archive_u32(archive, &device->struck_at);
    archive_u16(archive, &device->timer, UINT16_MAX);
    archive_bool(archive, &device->active);
    archive_bool(archive, &device->engaged);
    if (element->type == ELEMENT_FLIPPER) {
        archive_float(archive, &device->drive, 0, 1);
    }
}

void physics_sync(Archive *archive, PhysicsState *physics, const Table *table)
{
    archive_u32(archive, &physics->clock);
    archive_u32(archive, &physics->random.state);
    archive_bool(archive, &physics->powered);
    archive_u8(archive, &physics->queued, MAX_BALLS);
    archive_u8(archive, &physics->queued_launches, physics->queued);
    archive_bool(archive, &physics->launch_due);
    mask_sync(archive, &physics->mask);
    for (int i = 0; i < MAX_BALLS; i++) {
        sync_ball(archive, &physics->balls[i], table);
    }
    for (int slot = 0; slot < table->devices.count; slot++) {
        sync_device(archive, &physics->devices[slot],
                    &table->elements.items[table->devices.items[slot]]);
    }
}
