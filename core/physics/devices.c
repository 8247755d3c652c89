/* Calls each device's tick and hit hooks, and finds the sensors that a moving ball crosses. */
#include "physics/devices.h"

#include "physics/kind.h"
#include "physics/kinds/holders.h"
#include "physics/mount.h"
#include "physics/trough.h"

/* Slower bounces, in mm/s, make no sound. */
#define QUIET_IMPACT 40.0f

void devices_tick(const Step *step)
{
    trough_tick(step);
    holders_tick(step);
    const ElementList *settling = &step->world->settling;
    for (int i = 0; i < settling->count; i++) {
        const Device *device = &step->physics->devices[settling->items[i]];
        if (device->position != 0 || device->speed != 0) {
            int element = step->table->devices.items[settling->items[i]];
            step_kind(step, element)->settle(step, element);
        }
    }
    for (int i = 0; i < step->world->hiding.count; i++) {
        mount_show_when_clear(step, step->world->hiding.items[i]);
    }
    const ElementList *ticking = &step->world->ticking;
    for (int i = 0; i < ticking->count; i++) {
        step_kind(step, ticking->items[i])->tick(step, ticking->items[i]);
    }
}

void devices_strike(const Step *step, Ball *ball, const Contact *contact, float speed)
{
    const Element *element = step_element(step, contact->element);
    if (speed > QUIET_IMPACT * step->spec->speed_scale) {
        step_report(step, EVENT_IMPACT, contact->element, ball, speed);
    }
    if (element->slot != NONE && kinds[element->type]->struck) {
        kinds[element->type]->struck(step, ball, contact, speed);
    }
}

/* A point on the line counts as past it, so that a crossing is seen exactly once. */
static bool crosses_line(Vec2 from, Vec2 to, Passage *passage)
{
    const Sensor *sensor = passage->sensor;
    Vec2 line = vec_sub(sensor->b, sensor->a);
    float before = vec_cross(line, vec_sub(from, sensor->a));
    float after = vec_cross(line, vec_sub(to, sensor->a));
    if ((before > 0) == (after > 0)) {
        return false;
    }
    Vec2 crossing = vec_lerp(from, to, before / (before - after));
    float along = vec_dot(vec_sub(crossing, sensor->a), line);
    passage->forward = before > 0;
    return along >= 0 && along <= vec_dot(line, line);
}

static bool within(const Sensor *disc, Vec2 p)
{
    Vec2 offset = vec_sub(p, disc->a);
    return vec_dot(offset, offset) < disc->radius * disc->radius;
}

static bool meets_disc(Vec2 from, Vec2 to, Passage *passage)
{
    const Sensor *disc = passage->sensor;
    passage->was_in = within(disc, from);
    passage->now_in = within(disc, to);
    return passage->was_in || passage->now_in || within(disc, vec_nearest_on(disc->a, from, to));
}

static void sweep_piece(const Step *step, Ball *ball, Vec2 from, Vec2 to)
{
    GridCell cell = grid_cell(&step->world->sensor_grid, to);
    int layer = ball->layer;
    for (const uint32_t *item = cell.first; item < cell.end; item++) {
        const Sensor *sensor = &step->world->sensors.items[*item];
        Passage passage = {.sensor = sensor};
        if (sensor->layer != layer || ball->status != BALL_FREE) {
            continue;
        }
        if (sensor->radius > 0 ? meets_disc(from, to, &passage)
                               : crosses_line(from, to, &passage)) {
            step_kind(step, sensor->element)->sensed(step, ball, passage);
        }
    }
}

void switches_sweep(const Step *step, Ball *ball, Vec2 from)
{
    Vec2 to = ball->at;
    Vec2 way = vec_sub(to, from);
    float reach = SWEEP_REACH * step->spec->ball.radius;
    if (vec_dot(way, way) > reach * reach) {
        int pieces = (int)(vec_length(way) / reach) + 1;
        for (int i = 1; i < pieces; i++) {
            Vec2 next = vec_along(from, way, 1 / (float)pieces);
            sweep_piece(step, ball, from, next);
            from = next;
        }
    }
    sweep_piece(step, ball, from, to);
    if (ball->status == BALL_FREE && !box_holds((Box){{0, 0}, step->table->size}, ball->at)) {
        step_report(step, EVENT_LOST, NONE, ball, vec_length(ball->velocity));
        trough_take(ball);
    }
}
