/* Looks up the names of a table's devices, objects and waits. */
#include "table/state_names.h"

int names_find_device(const StateNames *names, Key key)
{
    for (int slot = 0; slot < names->device_count; slot++) {
        if (names->devices[slot] == key) {
            return slot;
        }
    }
    return NONE;
}

const NamedObject *names_find_object(const StateNames *names, Key key)
{
    for (int i = 0; i < names->object_count; i++) {
        if (names->objects[i].key == key) {
            return &names->objects[i];
        }
    }
    return NULL;
}

int names_map_index(NamedIndices from, NamedIndices to, int index)
{
    for (const NamedIndex *old = from.items; old < from.items + from.count; old++) {
        for (int i = 0; old->index == index && i < to.count; i++) {
            if (to.items[i].key == old->key) {
                return to.items[i].index;
            }
        }
    }
    return NONE;
}
