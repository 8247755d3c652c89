/* The format of a creature, and its Kind. physics/creatures.h has its behaviour. */
#include <string.h>

#include "format/reader_internal.h"
#include "physics/creatures.h"
#include "physics/kinds/common.h"

#define MAX_PATH_POINTS 1024
#define LONGEST_TRIP (600.0f * STEPS_PER_SECOND)

static bool measure_path(Reader *reader, Element *creature)
{
    const Contour *line = creature->path.contours;
    int edges = contour_edges(line);
    float *distances = reader_take(reader, (size_t)edges + 1, sizeof *distances);
    if (!distances) {
        return false;
    }
    for (int i = 0; i < edges; i++) {
        distances[i + 1] = distances[i] + vec_distance(line->points[i], contour_edge_end(line, i));
    }
    float trip = distances[edges] * (line->closed || creature->creature.once ? 1.0f : 2.0f);
    float steps = trip / creature->speed * STEPS_PER_SECOND;
    creature->creature.distances = distances;
    creature->creature.trip_steps = (uint32_t)clampf(steps + 0.5f, 1, LONGEST_TRIP);
    return steps <= LONGEST_TRIP ||
           reader_error(reader, creature->place,
                        "expected a higher \"speed\": its trip would take over ten minutes");
}

/* Sets each copy of a repeat ahead of the last. */
static void spread_copies(const Reader *reader, const Node *node, Element *creature)
{
    const Placement *placement = &reader->placement;
    float stagger = node_member(node, "stagger") ? creature->creature.stagger
                                                 : 1 / (float)maxi(placement->copies, 1);
    float phase = creature->creature.phase + stagger * (float)placement->copy;
    creature->creature.phase = creature->creature.once ? 0 : phase - (float)floori(phase);
}

static bool finish_creature(Reader *reader, const Node *node, void *out)
{
    Element *creature = out;
    const Table *table = reader_table(reader);
    const Path *path = &creature->path;
    bool walks = node_member(node, "path") != NULL;
    finish_part(reader, node, out);
    if (walks == (node_member(node, "at") != NULL) ||
        (walks && (path->count != 1 || contour_edges(path->contours) < 1))) {
        return reader_error(reader, reader_place(node, "path"),
                            "expected either \"at\" or a \"path\" of one line");
    }
    if (path_point_count(path) > MAX_PATH_POINTS) {
        return reader_error(reader, reader_place(node, "path"),
                            "expected a simpler path: at most %d points", MAX_PATH_POINTS);
    }
    if (creature->creature.once && !walks) {
        return reader_error(reader, reader_place(node, "once"),
                            "expected a \"path\" for it to go along once");
    }
    if (!node_member(node, "species")) {
        creature->creature.species = table->species.count - 1;
    }
    /* An unknown species is reported when the section ends. */
    if (creature->creature.species != NONE) {
        creature->radius = table->species.items[creature->creature.species].radius;
    }
    creature->creature.trip_steps = 1;
    if (walks && !measure_path(reader, creature)) {
        return false;
    }
    spread_copies(reader, node, creature);
    creature->at = creature_spot_at(creature, creature->creature.phase).at;
    return true;
}

static size_t family_name_length(const char *name)
{
    size_t length = strlen(name);
    while (length > 0 && text_is_digit(name[length - 1])) {
        length--;
    }
    return length;
}

/* Lists it, and puts it in the ring of those whose names differ only in a final number. */
static bool join_family(Builder *builder)
{
    World *world = builder->world;
    const Element *creature = builder->element;
    size_t length = family_name_length(creature->name);
    if (!world->creatures.items) {
        world->creatures.items = reader_take(builder->reader, MAX_CREATURES, sizeof(int));
    }
    if (!world->creatures.items) {
        return false;
    }
    world->next_in_bank[creature->slot] = builder->index;
    for (int i = 0; i < world->creatures.count; i++) {
        const Element *other = &builder->table->elements.items[world->creatures.items[i]];
        if (family_name_length(other->name) == length &&
            strncmp(other->name, creature->name, length) == 0) {
            world->next_in_bank[creature->slot] = world->next_in_bank[other->slot];
            world->next_in_bank[other->slot] = builder->index;
            break;
        }
    }
    world->creatures.items[world->creatures.count++] = builder->index;
    return true;
}

/* A state holds half as much again for a creature as for another device, and must still fit. */
static bool prepare_creature(Builder *builder)
{
    int room = 2 * (MAX_DEVICES - builder->table->devices.count);
    return join_family(builder) && (builder->world->creatures.count != room + 1 ||
                                    reader_error(builder->reader, builder->element->place,
                                                 "the table has more than %d switches and moving "
                                                 "parts, among which two creatures count as three",
                                                 MAX_DEVICES));
}

static const Field creature_fields[] = {
    {"species", FIELD_REFERENCE, offsetof(Element, creature.species),
     "Its body and art, as each ball begins. Without one it is small and plain.",
     .names = &species_names},
    {"at", FIELD_POINT, offsetof(Element, at), "Where it stands, if it has no path."},
    {"path", FIELD_PATH, offsetof(Element, path),
     "The line that it walks: round and round if it is closed, or else there and back."},
    NUMBER_FIELD("speed", speed, 60, 1, 2000, "How far it walks in a second."),
    NUMBER_FIELD("phase", creature.phase, 0, 0, 1,
                 "The share of its round trip at which it starts."),
    VARYING_FIELD("stagger", creature.stagger, 0, -1, 1,
                  "The share of the trip between the copies of a `repeat`. If left out, they are "
                  "spread evenly."),
    NUMBER_FIELD("respawn", delay, 0, 0, 60,
                 "Seconds after its death until it comes back; 0 to leave that to the rules."),
    {"once", FIELD_FLAG, offsetof(Element, creature.once),
     "It is unseen until it is fired, and then goes along its path once."},
    {NULL},
};

const Record creature_record = {
    "creature", "An animated enemy that stands or walks, takes hits and dies, while it is active.",
    sizeof(Element), creature_fields, .finish = finish_creature};

const Kind creature_kind = {
    .traits = {.retracts = true,
               .travels = true,
               .worth = 10,
               .hit_sound = {CUE_CREATURE_HIT, LOUDNESS_SWITCH},
               .hit_rumble = {0.35f, 0.45f}},
    .events = BIT(EVENT_HIT) | BIT(EVENT_DIE) | BIT(EVENT_CLEARED) | BIT(EVENT_MADE) |
              BIT(EVENT_MOVE) | BIT(EVENT_IMPACT),
    .commands = ALL_COMMANDS,
    .obeys_again = true,
    .material = MATERIAL_TARGET,
    .most = MAX_CREATURES,
    .prepare = prepare_creature,
    .begin = creature_begin,
    .tick = creature_tick,
    .obey = creature_obey,
};
