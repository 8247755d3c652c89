/* The chunk "NAME": hashes, counts, devices, objects, their members, then elements and waits. */
#include "engine/saved_names.h"

#include <string.h>

#include "api/file.h"

/* An object's kind, per and size share a byte. */
#define KIND_MASK 15
#define PER_SHIFT 4
#define PER_MASK 3
#define SIZE_SHIFT 6

#define RELEASE_1_PHRASES 5
#define RELEASE_1_SHOWS 7

extern const OutlaneFile embedded_released_names[];
extern const int embedded_released_names_count;

static void sync_hashes(Archive *archive, StateNames *names)
{
    archive_begin(archive, "NAME");
    archive_u64(archive, &names->play_hash);
    archive_u64(archive, &names->layout);
    archive_u64(archive, &names->sound_layout);
}

static int cells_of(const NamedObject *object)
{
    return object->size * (object->per == PER_PLAYER ? OUTLANE_MAX_PLAYERS : 1);
}

static void sync_objects(Archive *archive, StateNames *names)
{
    int cell = 0;
    archive_u16(archive, &names->object_count, MAX_CELLS);
    for (NamedObject *object = names->objects; object < names->objects + names->object_count;
         object++) {
        uint8_t shape =
            (uint8_t)(object->kind | object->per << PER_SHIFT | object->size << SIZE_SHIFT);
        archive_u24(archive, &object->key);
        archive_u8(archive, &shape, UINT8_MAX);
        object->kind = shape & KIND_MASK;
        object->per = shape >> PER_SHIFT & PER_MASK;
        object->size = shape >> SIZE_SHIFT;
        object->cell = (int16_t)cell;
        cell += cells_of(object);
        archive_require(archive, object->kind < OBJECT_KIND_COUNT && cell <= MAX_CELLS);
    }
    names->cell_count = (uint16_t)mini(cell, MAX_CELLS);
}

/* Each list is its object's index, its length and its keys. An index past the last ends them. */
static void sync_members(Archive *archive, StateNames *names)
{
    int first = 0;
    for (uint16_t index = 0; index <= names->object_count; index++) {
        while (archive->out && index < names->object_count &&
               names->objects[index].member_count == 0) {
            index++;
        }
        uint16_t least = index;
        archive_u16(archive, &index, names->object_count);
        archive_require(archive, index >= least);
        if (index == names->object_count || archive->failed) {
            return;
        }
        NamedObject *object = &names->objects[index];
        archive_u8(archive, &object->member_count, mini(MAX_MEMBERS, MAX_MEMBER_KEYS - first));
        object->first_member = (int16_t)first;
        for (int i = 0; i < object->member_count; i++) {
            archive_u16(archive, &names->members[first++], UINT16_MAX);
        }
    }
}

static void sync_indices(Archive *archive, NamedIndices *list, int room)
{
    uint16_t count = (uint16_t)list->count;
    archive_u16(archive, &count, room);
    list->count = count;
    for (int i = 0; i < count; i++) {
        archive_i16(archive, &list->items[i].index, 0, INT16_MAX);
        archive_u24(archive, &list->items[i].key);
    }
}

static void sync_names(Archive *archive, StateNames *names)
{
    sync_hashes(archive, names);
    archive_u8(archive, &names->model, UINT8_MAX);
    archive_u16(archive, &names->element_count, MAX_ELEMENTS);
    archive_u16(archive, &names->action_count, MAX_ACTIONS);
    archive_u16(archive, &names->device_count, MAX_DEVICES);
    for (int slot = 0; slot < names->device_count; slot++) {
        archive_u24(archive, &names->devices[slot]);
    }
    sync_objects(archive, names);
    sync_members(archive, names);
    sync_indices(archive, &names->elements, MAX_DEVICES);
    sync_indices(archive, &names->waits, MAX_SAVED_WAITS);
    archive_end(archive);
}

static void start_lists(SavedNames *saved)
{
    saved->names.elements = (NamedIndices){saved->elements, 0};
    saved->names.waits = (NamedIndices){saved->waits, 0};
}

/* Copies the entry for an index from one list to another, unless it is there already. */
static void refer(NamedIndices *to, NamedIndices from, int index)
{
    if (index == NONE || names_map_index(*to, *to, index) != NONE) {
        return;
    }
    for (int i = 0; i < from.count; i++) {
        if (from.items[i].index == index) {
            to->items[to->count++] = from.items[i];
        }
    }
}

void saved_names_write(Archive *archive, const StateNames *names, const Machine *machine)
{
    SavedNames saved;
    saved.names = *names;
    if (machine) {
        start_lists(&saved);
        for (const Ball *ball = machine->physics.balls; ball < machine->physics.balls + MAX_BALLS;
             ball++) {
            refer(&saved.names.elements, names->elements, ball->layer);
            refer(&saved.names.elements, names->elements, ball->holder);
            refer(&saved.names.elements, names->elements, ball->ignored_hole);
        }
        for (const Wait *wait = machine->game.rules.waits;
             wait < machine->game.rules.waits + MAX_WAITS; wait++) {
            refer(&saved.names.elements, names->elements, wait->left > 0 ? wait->element : NONE);
            refer(&saved.names.waits, names->waits, wait->left > 0 ? wait->action : NONE);
        }
    }
    sync_names(archive, &saved.names);
}

void saved_names_read_hashes(Archive *archive, StateNames *names)
{
    names->play_hash = names->layout = names->sound_layout = 0;
    sync_hashes(archive, names);
}

void saved_names_read(Archive *archive, SavedNames *saved)
{
    memset(saved, 0, sizeof *saved);
    start_lists(saved);
    sync_names(archive, &saved->names);
    archive_require(archive, saved->names.element_count > 0);
}

static void sync_identity(Archive *archive, uint64_t *fingerprint, uint64_t *id_hash)
{
    archive_begin(archive, "TABL");
    archive_u64(archive, fingerprint);
    archive_u64(archive, id_hash);
    archive_end(archive);
}

size_t released_names_write(uint8_t *out, size_t size, const Table *table)
{
    Archive archive = archive_saving(out, size);
    uint64_t fingerprint = table->fingerprint;
    uint64_t id_hash = table->id_hash;
    StateNames names;
    names_as_in_release_1(&names, table);
    sync_identity(&archive, &fingerprint, &id_hash);
    saved_names_write(&archive, &names, NULL);
    return archive.failed ? 0 : archive.at;
}

bool released_names_find(uint64_t fingerprint, uint64_t *id_hash, SavedNames *saved)
{
    for (int i = 0; i < embedded_released_names_count; i++) {
        Archive archive =
            archive_loading(embedded_released_names[i].bytes, embedded_released_names[i].size);
        uint64_t found = 0;
        sync_identity(&archive, &found, id_hash);
        if (found == fingerprint) {
            if (saved) {
                saved_names_read(&archive, saved);
            }
            return true;
        }
    }
    return false;
}

void names_as_in_release_1(StateNames *names, const Table *table)
{
    const int later_variables = BUILTIN_VARIABLE_COUNT - RELEASE_1_VARIABLES;
    const int later_phrases = BUILTIN_PHRASE_COUNT - RELEASE_1_PHRASES;
    const int later_shows = BUILTIN_SHOW_COUNT - RELEASE_1_SHOWS;
    *names = *table->names;
    names->object_count = (uint16_t)(names->object_count - later_variables);
    names->cell_count = (uint16_t)(names->cell_count - later_variables);
    for (int i = RELEASE_1_VARIABLES; i < names->object_count; i++) {
        names->objects[i] = table->names->objects[i + later_variables];
        names->objects[i].cell = (int16_t)(names->objects[i].cell - later_variables);
    }
    /* Built-in variables, texts and shows come before a table's own, so each one moves those. */
    names->layout += (uint64_t)(later_variables + later_phrases + later_shows);
}
