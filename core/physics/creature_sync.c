/* Saves each creature's life, health and species. A species is saved by a key of its name, so that
 * it outlasts an edit. */
#include "physics/creatures.h"

#include "base/hash.h"
#include "table/state_names.h"

#define UNKNOWN_SPECIES UINT8_MAX

static uint32_t species_key(const Table *table, int species)
{
    return (uint32_t)hash_any_case(table->species.items[species].name, 0);
}

static uint8_t species_with_key(const Table *table, uint32_t key)
{
    for (int i = 0; i < table->species.count; i++) {
        if (species_key(table, i) == key) {
            return (uint8_t)i;
        }
    }
    return UNKNOWN_SPECIES;
}

static void sync_creature(Archive *archive, Device *device, const Table *table)
{
    uint32_t key = archive->in ? 0 : species_key(table, device->creature.species);
    archive_u8(archive, &device->creature.life, LIFE_ATTACKING);
    archive_u8(archive, &device->creature.full_health, MAX_HEALTH);
    archive_u8(archive, &device->creature.health, device->creature.full_health);
    archive_u32(archive, &key);
    if (archive->in) {
        device->creature.species = species_with_key(table, key);
    }
}

void creatures_sync(Archive *archive, PhysicsState *physics, const Table *table,
                    const StateNames *names)
{
    const ElementList *creatures = &table->world->creatures;
    bool edited = names != table->names;
    uint8_t count = archive->in ? 0 : (uint8_t)creatures->count;
    archive_u8(archive, &count, edited ? MAX_CREATURES : creatures->count);
    for (int i = 0; i < count && !archive->failed; i++) {
        int own_slot = edited ? 0 : table->elements.items[creatures->items[i]].slot;
        uint8_t slot = (uint8_t)own_slot;
        archive_u8(archive, &slot, names->device_count - 1);
        /* A flipper keeps its drive in the same bytes. */
        archive_require(archive, edited ? !(names->devices[slot] & KEY_FLIPPER) : slot == own_slot);
        Device device = physics->devices[slot];
        sync_creature(archive, &device, table);
        archive_require(archive, edited || device.creature.species != UNKNOWN_SPECIES);
        if (archive->in && !archive->failed) {
            physics->devices[slot] = device;
        }
    }
}

void creature_carry_over(const Table *table, const Element *creature, Device *device)
{
    if (device->creature.species >= table->species.count) {
        *device = (Device){.active = device->active};
        creature_begin(table, creature, device);
    }
}
