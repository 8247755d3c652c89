/* Turns a table's elements into its World, and checks that the table can be played. */
#include "physics/kind.h"
#include "physics/layers.h"
#include "physics/solver.h"

/* Many times what a real table needs, yet quick to index. */
#define MAX_COLLIDERS 150000
#define MAX_SENSORS 20000

static Builder builder_for(Reader *reader, World *world, int index)
{
    const Table *table = reader_table(reader);
    const Element *element = &table->elements.items[index];
    return (Builder){reader, table, world, index, element, element->layer, COLLIDER_FIXED, 0};
}

static bool check_layer(Reader *reader, const Table *table, int index)
{
    const Element *element = &table->elements.items[index];
    if (element->layer == NONE) {
        return true;
    }
    const Element *layer = &table->elements.items[element->layer];
    if (element->layer == index || !element_is_layer(layer)) {
        return reader_error(reader, element->place,
                            "expected \"layer\" to name another ramp or platform, but \"%s\" is "
                            "not one",
                            layer->name);
    }
    return true;
}

/* Wherever an element can put a ball must be on the table. */
static bool check_place(Reader *reader, const Table *table, const Element *element)
{
    Box whole = {{0, 0}, table->size};
    bool inside = true;
    if (element->type == ELEMENT_RAMP) {
        inside = box_holds(whole, element->path.bounds.min) &&
                 box_holds(whole, element->path.bounds.max);
    } else if (element->type == ELEMENT_PLUNGER || element_traits(element)->holds_balls) {
        inside = box_holds(whole, element->at);
    }
    return inside ||
           reader_error(reader, element->place, "expected this %s to lie within the table's size",
                        element_type_name(element->type));
}

static bool check_elements(Reader *reader, const Node *elements)
{
    const Table *table = reader_table(reader);
    int counts[ELEMENT_TYPE_COUNT] = {0};
    int moving = 0;
    bool sound = true;
    for (int i = 0; i < table->elements.count; i++) {
        const Element *element = &table->elements.items[i];
        if (kinds[element->type]->move && ++moving > MAX_MOVING_PARTS) {
            return reader_error(reader, element->place,
                                "expected at most %d flippers, diverters, movers, captives, slides "
                                "and vari-targets in all",
                                MAX_MOVING_PARTS);
        }
        int most = kinds[element->type]->most;
        if (++counts[element->type] > most && most > 0) {
            return reader_error(reader, element->place, "expected at most %d of type \"%s\"", most,
                                element_type_name(element->type));
        }
        sound = check_layer(reader, table, i) && check_place(reader, table, element) && sound;
    }
    Place place = reader_place(elements, "elements");
    if (counts[ELEMENT_DRAIN] == 0) {
        sound = reader_error(reader, place,
                             "expected a drain: add a \"drain\" or a \"lower_playfield\"");
    }
    if (counts[ELEMENT_PLUNGER] == 0) {
        sound =
            reader_error(reader, place, "expected a plunger: add a \"plunger\" or a \"cabinet\"");
    }
    return sound;
}

static bool take_list(Reader *reader, ElementList *list, int room)
{
    list->items = reader_take(reader, room + 1, sizeof *list->items);
    return list->items != NULL;
}

static bool list_devices(Reader *reader, World *world)
{
    const Table *table = reader_table(reader);
    int count = table->devices.count;
    world->tracks = reader_take(reader, count + 1, sizeof *world->tracks);
    world->bats = reader_take(reader, count + 1, sizeof *world->bats);
    world->next_in_bank = reader_take(reader, count + 1, sizeof *world->next_in_bank);
    if (!world->tracks || !world->bats || !world->next_in_bank ||
        !take_list(reader, &world->moving, count) || !take_list(reader, &world->ticking, count) ||
        !take_list(reader, &world->settling, count) || !take_list(reader, &world->hiding, count) ||
        !take_list(reader, &world->discs, count) || !take_list(reader, &world->platforms, count)) {
        return false;
    }
    world->plunger = NONE;
    for (int slot = 0; slot < count; slot++) {
        int index = table->devices.items[slot];
        int type = table->elements.items[index].type;
        world->tracks[slot].feeder = NONE;
        if (kinds[type]->move) {
            world->moving.items[world->moving.count++] = index;
        }
        if (kinds[type]->tick) {
            world->ticking.items[world->ticking.count++] = index;
        }
        if (kinds[type]->settle) {
            world->settling.items[world->settling.count++] = slot;
        }
        if (table->elements.items[index].mount.hides) {
            world->hiding.items[world->hiding.count++] = index;
        }
        if (type == ELEMENT_DISC) {
            world->discs.items[world->discs.count++] = index;
        }
        if (type == ELEMENT_PLATFORM) {
            world->platforms.items[world->platforms.count++] = index;
        }
        if (type == ELEMENT_PLUNGER && world->plunger == NONE) {
            world->plunger = index;
        }
    }
    return true;
}

static bool prepare_elements(Reader *reader, World *world)
{
    bool sound = true;
    for (int i = 0; i < reader_table(reader)->elements.count; i++) {
        Builder builder = builder_for(reader, world, i);
        const Kind *kind = kinds[builder.element->type];
        sound = (!kind->prepare || kind->prepare(&builder)) && sound;
    }
    return sound;
}

static bool build_elements(Reader *reader, World *world)
{
    world->colliders.count = world->sensors.count = 0;
    for (int i = 0; i < reader_table(reader)->elements.count; i++) {
        Builder builder = builder_for(reader, world, i);
        const Kind *kind = kinds[builder.element->type];
        if (kind->build) {
            kind->build(&builder);
        }
        if (world->colliders.count > MAX_COLLIDERS || world->sensors.count > MAX_SENSORS) {
            return reader_error(reader, builder.element->place,
                                "expected at most %d solid edges and %d sensing ones in a table",
                                MAX_COLLIDERS, MAX_SENSORS);
        }
    }
    return true;
}

static bool build_world(Reader *reader, World *world)
{
    if (!build_elements(reader, world)) {
        return false;
    }
    world->colliders.items = reader_take(reader, world->colliders.count + 1, sizeof(Collider));
    world->sensors.items = reader_take(reader, world->sensors.count + 1, sizeof(Sensor));
    return world->colliders.items && world->sensors.items && build_elements(reader, world);
}

static bool index_world(Reader *reader, World *world)
{
    const Table *table = reader_table(reader);
    float radius = table->physics->ball.radius;
    int most = maxi(world->colliders.count, world->sensors.count);
    Footprint *prints = reader_scratch(reader, most + 1, sizeof *prints);
    if (!prints) {
        return false;
    }
    for (int i = 0; i < world->colliders.count; i++) {
        const Collider *collider = &world->colliders.items[i];
        prints[i] = (Footprint){collider->from, collider_end(collider),
                                collider->radius + radius * (1 + RESTING_GAP),
                                table->elements.items[collider->element].place};
    }
    /* Small cells hold few edges of a curve, and leave most of the floor empty. */
    float cell_size = 0.4f * radius;
    if (!grid_build(reader, &world->collider_grid, cell_size, prints, world->colliders.count)) {
        return false;
    }
    for (int i = 0; i < world->sensors.count; i++) {
        const Sensor *sensor = &world->sensors.items[i];
        prints[i] = (Footprint){sensor->a, sensor->b, sensor->radius + radius * SWEEP_REACH,
                                table->elements.items[sensor->element].place};
    }
    if (!grid_build(reader, &world->sensor_grid, cell_size, prints, world->sensors.count)) {
        return false;
    }
    world->clearances = grid_clearances(reader, &world->collider_grid, &world->sensor_grid);
    return world->clearances != NULL;
}

bool physics_prepare(Reader *reader, const Node *elements)
{
    const Solver *solver = solver_of(reader_table(reader));
    World *world = reader_take(reader, 1, sizeof *world);
    reader_table(reader)->world = world;
    return world && check_elements(reader, elements) && list_devices(reader, world) &&
           prepare_elements(reader, world) && build_world(reader, world) &&
           index_world(reader, world) &&
           (!solver->prepare || solver->prepare(reader, reader_place(elements, "elements")));
}
