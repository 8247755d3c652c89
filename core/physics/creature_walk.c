/* Where a creature is. A walker's place follows from the clock, so it costs nothing until asked
 * for, and a procession keeps its spacing whoever dies. */
#include "physics/creatures.h"

CreatureSpot creature_spot_at(const Element *creature, float share)
{
    if (creature->path.count == 0) {
        return (CreatureSpot){creature->at};
    }
    const Contour *line = creature->path.contours;
    const float *distances = creature->creature.distances;
    bool turns_back = !line->closed && !creature->creature.once;
    bool returning = turns_back && share > 0.5f;
    share = !turns_back ? share : returning ? 2 - 2 * share : 2 * share;
    int edge = 0;
    int end = contour_edges(line);
    float distance = share * distances[end];
    while (end - edge > 1) {
        int middle = (edge + end) / 2;
        *(distances[middle] <= distance ? &edge : &end) = middle;
    }
    Vec2 along = vec_unit(vec_sub(contour_edge_end(line, edge), line->points[edge]));
    return (CreatureSpot){vec_along(line->points[edge], along, distance - distances[edge]),
                          vec_scale(along, returning ? -1 : 1)};
}

CreatureSpot creature_spot(const Element *creature, const PhysicsState *physics)
{
    const Device *device = &physics->devices[creature->slot];
    if (creature->creature.once) {
        return creature_spot_at(creature, device->position);
    }
    uint32_t clock = device->creature.life == LIFE_DEAD ? device->struck_at : physics->clock;
    uint32_t trip = creature->creature.trip_steps;
    float share = (float)(clock % trip) / (float)trip + creature->creature.phase;
    return creature_spot_at(creature, share >= 1 ? share - 1 : share);
}

void creatures_visit_hulls(const Table *table, const PhysicsState *physics, HullVisitor *visit,
                           void *context)
{
    const ElementList *creatures = &table->world->creatures;
    for (int i = 0; i < creatures->count; i++) {
        const Element *creature = &table->elements.items[creatures->items[i]];
        const Device *device = &physics->devices[creature->slot];
        const Species *species = creature_species(table, device);
        const Contour *line = creature->path.contours;
        Hull hull = {.element = creatures->items[i], .layer = creature->layer, .role = HULL_SENSOR};
        for (int edge = 0; creature->path.count > 0 && edge < contour_edges(line); edge++) {
            hull.a = line->points[edge];
            hull.b = contour_edge_end(line, edge);
            visit(context, &hull);
        }
        hull.a = hull.b = creature_spot(creature, physics).at;
        hull.radius_a = hull.radius_b = species->radius;
        hull.role = species->solid ? HULL_MOVING : HULL_SENSOR;
        hull.present = device->engaged;
        visit(context, &hull);
    }
}
