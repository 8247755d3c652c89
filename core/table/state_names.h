/* What the indices in a save state stand for, by name.
 *
 * A state holds devices, cells and actions by their position in the table. It also holds these
 * names, so that its game can be carried over to a table in which the positions have changed.
 */
#ifndef OUTLANE_TABLE_STATE_NAMES_H
#define OUTLANE_TABLE_STATE_NAMES_H

#include "table/rules.h"

/* A name's hash, cut to this many bits so that a table at every limit still fits in a state. */
typedef uint32_t Key;
#define KEY_MASK 0xffffffU
/* Set in the key of a flipper, whose device is saved with one more field than the others. */
#define KEY_FLIPPER 1U

/* Bytes in a state for the objects and their members. The members of whichever sets and sequences
   do not fit are left unnamed, and are carried over by position. */
#define OBJECT_NAME_BYTES 1700
#define MAX_MEMBER_KEYS (OBJECT_NAME_BYTES / 2)

/* A rule object that has cells. Their cells follow each other in the order of this list. */
typedef struct NamedObject {
    Key key;
    uint8_t kind, per, size; /* as in RuleObject */
    uint8_t member_count;    /* of those that have keys: all of its members, or none */
    int16_t first_member;    /* in StateNames.members */
    int16_t cell;
} NamedObject;

/* An element or an action that a state refers to by its index. */
typedef struct NamedIndex {
    int16_t index;
    Key key;
} NamedIndex;

typedef LIST_OF(NamedIndex) NamedIndices;

struct StateNames {
    /* Of all that decides the ball and the score, and none of the words, art, looks and sound. */
    uint64_t play_hash;
    /* Where these match, indices mean the same: those of the sound bank, and all the others. */
    uint64_t sound_layout, layout;
    uint8_t model;
    uint16_t element_count, action_count, cell_count;

    uint16_t device_count, object_count, member_count;
    Key devices[MAX_DEVICES]; /* by slot */
    NamedObject objects[MAX_CELLS];
    uint16_t members[MAX_MEMBER_KEYS];

    NamedIndices elements; /* the devices, with their keys as above */
    NamedIndices waits;    /* the actions that follow a "wait" */
};

/* The slot of the device that has that key, or NONE. */
int names_find_device(const StateNames *names, Key key);
/* NULL if there is none with that key. */
const NamedObject *names_find_object(const StateNames *names, Key key);
/* The index in one list of what has this index in another; NONE if either list lacks it. */
int names_map_index(NamedIndices from, NamedIndices to, int index);

#endif
