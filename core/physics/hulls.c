/* Lists the World's colliders and sensors as shapes, and says where a ball fits. */
#include "physics/hulls.h"

#include "physics/contact.h"
#include "physics/creatures.h"
#include "physics/kind.h"
#include "physics/kinds/walls.h"
#include "physics/layers.h"
#include "physics/mount.h"
#include "physics/solver.h"

/* Passes on the shapes of a part that may have slid. */
typedef struct ShiftedVisit {
    Vec2 shift;
    HullVisitor *visit;
    void *context;
} ShiftedVisit;

static void visit_shifted(void *context, const Hull *hull)
{
    const ShiftedVisit *outer = context;
    Hull shifted = *hull;
    shifted.a = vec_add(hull->a, outer->shift);
    shifted.b = vec_add(hull->b, outer->shift);
    outer->visit(outer->context, &shifted);
}

static void visit_collider(const Table *table, const PhysicsState *physics,
                           const Collider *collider, HullVisitor *visit, void *context)
{
    const Element *element = &table->elements.items[collider->element];
    Hull hull = {collider->from,    collider_end(collider), collider->radius, collider->radius,
                 collider->element, collider->layer,        HULL_FIXED,       true};
    if (collider->kind == COLLIDER_FIXED) {
        visit(context, &hull);
        return;
    }
    const Device *device = &physics->devices[element->slot];
    if (collider->kind == COLLIDER_MOVING) {
        ShiftedVisit outer = {mount_shift(table, physics, element), visit, context};
        hull.role = element->type == ELEMENT_TARGET ? HULL_SWITCHED : HULL_MOVING;
        hull.present = !mount_is_hidden(element, physics);
        kinds[element->type]->outline(table, element, device->position, hull, visit_shifted,
                                      &outer);
        return;
    }
    hull.role = HULL_SWITCHED;
    hull.present = collider->kind == COLLIDER_SWITCHED ? device->engaged : device->active;
    visit(context, &hull);
}

static void visit_ramp_sides(const Table *table, int ramp, HullVisitor *visit, void *context)
{
    const Track *track = layer_track(table, ramp);
    for (int i = 0; track && i + 1 < track->count; i++) {
        const Station *station = &track->stations[i];
        for (int side = -1; side <= 1; side += 2) {
            float out = (float)side * (track->room + table->physics->ball.radius);
            Hull hull = {.a = vec_along(station[0].at, vec_right(station[0].tangent), out),
                         .b = vec_along(station[1].at, vec_right(station[1].tangent), out),
                         .element = ramp,
                         .layer = ramp,
                         .present = true};
            visit(context, &hull);
        }
    }
}

void physics_hulls(const Table *table, const PhysicsState *physics, HullVisitor *visit,
                   void *context)
{
    const World *world = table->world;
    PhysicsState start;
    if (!physics) {
        physics_reset(&start, table, 0);
        physics = &start;
    }
    for (int i = 0; i < world->colliders.count; i++) {
        visit_collider(table, physics, &world->colliders.items[i], visit, context);
    }
    for (int slot = 0; slot < table->devices.count; slot++) {
        visit_ramp_sides(table, table->devices.items[slot], visit, context);
    }
    creatures_visit_hulls(table, physics, visit, context);
    for (int i = 0; i < world->sensors.count; i++) {
        const Sensor *sensor = &world->sensors.items[i];
        Hull hull = {sensor->a,       sensor->b,     sensor->radius, sensor->radius,
                     sensor->element, sensor->layer, HULL_SENSOR,    true};
        visit(context, &hull);
    }
}

static bool is_on_layer(const Table *table, const Ball *ball)
{
    const Track *track = layer_track(table, ball->layer);
    if (track) {
        uint16_t station = ball->station;
        TrackPoint point = track_locate(track, ball->at, &station);
        return point.beyond == 0 && fabsf(point.sideways) <= track->room;
    }
    return ball->layer == NONE || path_contains(&table->elements.items[ball->layer].path, ball->at);
}

static bool is_inside_block(const PhysicsState *physics, const Table *table, const Ball *ball)
{
    for (int i = 0; i < table->elements.count; i++) {
        const Element *element = &table->elements.items[i];
        bool there = element->type == ELEMENT_SLING ||
                     (element->type == ELEMENT_WALL &&
                      (element->slot == NONE || physics->devices[element->slot].engaged));
        if (there && element->layer == ball->layer && wall_encloses(element, ball->at)) {
            return true;
        }
    }
    return false;
}

bool physics_ball_fits(const PhysicsState *physics, const Table *table, Vec2 at, int layer)
{
    if (!box_holds((Box){{0, 0}, table->size}, at)) {
        return false;
    }
    const Solver *solver = solver_of(table);
    if (solver->ball_fits && !solver->ball_fits(table, physics, at)) {
        return false;
    }
    Ball ball = {.at = at, .height = ANY_HEIGHT};
    layer_enter(table, &ball, layer);
    GridCell cell = grid_cell(&table->world->collider_grid, at);
    for (const uint32_t *item = cell.first; item < cell.end; item++) {
        Contact contact;
        const Collider *collider = &table->world->colliders.items[*item];
        if (contact_with(table, physics, collider, &ball, at, 0, &contact)) {
            return false;
        }
    }
    return is_on_layer(table, &ball) && !is_inside_block(physics, table, &ball);
}
