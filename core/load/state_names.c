/* Gives keys to a table's devices, rule objects and waits, and hashes its layout. */
#include "load/play_hash.h"
#include "table/display_spec.h"
#include "table/sound_bank.h"

/* What the parts of OBJECT_NAME_BYTES cost in a state. */
#define OBJECT_BYTES 4
#define MEMBER_LIST_BYTES 3
#define MEMBER_BYTES 2

/* The same key, unless an earlier entry has it: unnamed twins then differ by their order. Steps of
   two leave KEY_FLIPPER as it is. */
static Key unused_key(const NamedIndex *earlier, int count, Key key)
{
    for (int i = 0; i < count; i++) {
        if (earlier[i].key == key) {
            key = (key + 2) & KEY_MASK;
        }
    }
    return key;
}

static void name_devices(StateNames *names, const Table *table)
{
    for (int slot = 0; slot < table->devices.count; slot++) {
        int element = table->devices.items[slot];
        Key key = (Key)(element_identity(table, element) & KEY_MASK & ~KEY_FLIPPER);
        key |= table->elements.items[element].type == ELEMENT_FLIPPER ? KEY_FLIPPER : 0;
        names->devices[slot] = unused_key(names->elements.items, slot, key);
        names->elements.items[slot] = (NamedIndex){(int16_t)element, names->devices[slot]};
    }
    names->elements.count = table->devices.count;
    names->device_count = (uint16_t)table->devices.count;
}

/* A member is known by the first of the signals that make it. */
static void name_members(StateNames *names, NamedObject *named, const RuleObject *object,
                         const Table *table)
{
    named->first_member = (int16_t)names->member_count;
    named->member_count = (uint8_t)object->member_count;
    for (int i = object->members.count - 1; i >= 0; i--) {
        const Trigger *trigger = &object->members.items[i];
        names->members[named->first_member + trigger->member] =
            (uint16_t)signal_identity(table, trigger->signal);
    }
    names->member_count += named->member_count;
}

static void name_objects(StateNames *names, const Table *table)
{
    const Rules *rules = table->rules;
    int bytes_left = OBJECT_NAME_BYTES;
    for (int i = 0; i < rules->objects.count; i++) {
        bytes_left -= rules->objects.items[i]->size > 0 ? OBJECT_BYTES : 0;
    }
    for (int i = 0; i < rules->objects.count; i++) {
        const RuleObject *object = rules->objects.items[i];
        if (object->size == 0) {
            continue;
        }
        Key key = (Key)(object_identity(rules, i) & KEY_MASK);
        while (names_find_object(names, key)) {
            key = (key + 1) & KEY_MASK;
        }
        NamedObject *named = &names->objects[names->object_count++];
        *named = (NamedObject){key, (uint8_t)object->kind, (uint8_t)object->per,
                               (uint8_t)object->size, .cell = (int16_t)object->cell};
        int member_bytes = MEMBER_LIST_BYTES + MEMBER_BYTES * object->member_count;
        if (object->member_count > 0 && member_bytes <= bytes_left) {
            name_members(names, named, object, table);
            bytes_left -= member_bytes;
        }
    }
}

static uint64_t hash_sound_layout(const SoundBank *bank)
{
    uint64_t hash = 0;
    for (int i = 0; i < bank->instruments.count; i++) {
        hash = hash_any_case(bank->instruments.items[i].name, hash);
    }
    for (int i = 0; i < bank->sounds.count; i++) {
        hash = hash_any_case(bank->sounds.items[i].name, hash);
    }
    for (int i = 0; i < bank->tunes.count; i++) {
        hash = hash_any_case(bank->tunes.items[i].name, hash);
    }
    return hash;
}

/* Covers every list that the game, its messages and its lamps hold an index into. */
static uint64_t hash_layout(const Table *table)
{
    const Rules *rules = table->rules;
    const int counts[] = {rules->shows.count, rules->shots.count, rules->meters.count,
                          table->sound->tunes.count, table->display->animations.count};
    uint64_t hash = 0;
    for (int i = 0; i < COUNT_OF(counts); i++) {
        hash = hash_add(hash, counts[i]);
    }
    for (int i = 0; i < table->elements.count; i++) {
        const Element *element = &table->elements.items[i];
        hash = hash_any_case(element->name, hash_add(hash, element->slot));
    }
    for (int i = 0; i < rules->objects.count; i++) {
        hash = hash_add(hash_add(hash, object_identity(rules, i)), rules->objects.items[i]->cell);
    }
    for (int i = 0; i < rules->actions.count; i++) {
        hash = hash_add(hash, rules->actions.items[i].verb);
    }
    for (int i = 0; i < rules->phrases.count; i++) {
        hash = hash_add(hash, rules->phrases.items[i].value_count);
    }
    return hash;
}

void state_names_build(Reader *reader)
{
    Table *table = reader_table(reader);
    StateNames *names = reader_take(reader, 1, sizeof *names);
    NamedIndex *elements = reader_take(reader, MAX_DEVICES, sizeof *elements);
    if (!names || !elements) {
        return;
    }
    names->play_hash = hash_add(hash_machine(table), hash_rules(reader, &names->waits));
    names->layout = hash_layout(table);
    names->sound_layout = hash_sound_layout(table->sound);
    names->model = (uint8_t)table->model;
    names->element_count = (uint16_t)table->elements.count;
    names->action_count = (uint16_t)table->rules->actions.count;
    names->cell_count = (uint16_t)table->rules->cell_count;
    names->elements.items = elements;
    name_devices(names, table);
    name_objects(names, table);
    for (int i = 0; i < names->waits.count; i++) {
        names->waits.items[i].key = unused_key(names->waits.items, i, names->waits.items[i].key);
    }
    table->names = names;
}
