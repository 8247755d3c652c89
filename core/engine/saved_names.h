/* Saves and loads StateNames, and finds those of release 1's states, which hold none. */
#ifndef OUTLANE_ENGINE_SAVED_NAMES_H
#define OUTLANE_ENGINE_SAVED_NAMES_H

#include "base/archive.h"
#include "game/machine.h"
#include "table/state_names.h"

#define MAX_SAVED_WAITS 255

/* Names that were read back, with the room that their lists point into. */
typedef struct SavedNames {
    StateNames names;
    NamedIndex elements[MAX_DEVICES];
    NamedIndex waits[MAX_SAVED_WAITS];
} SavedNames;

/* Writes the chunk of names. It lists the elements and waits that the machine refers to, or with a
   NULL machine all of them. */
void saved_names_write(Archive *archive, const StateNames *names, const Machine *machine);
/* Reads only the play hash and the layouts, which is much quicker than reading everything. */
void saved_names_read_hashes(Archive *archive, StateNames *names);
void saved_names_read(Archive *archive, SavedNames *saved);

/* A table that release 1 shipped is kept as its fingerprint, the hash of its id, and a chunk of
   names. Returns the size of that, or 0 if there is no room. */
size_t released_names_write(uint8_t *out, size_t size, const Table *table);
/* False if release 1 shipped no table with that fingerprint. The names may be NULL. */
bool released_names_find(uint64_t fingerprint, uint64_t *id_hash, SavedNames *saved);
/* The names under which release 1 saved states of this very table. */
void names_as_in_release_1(StateNames *names, const Table *table);

#endif
