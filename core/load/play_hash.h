/* The play hash: a hash of all in a table that decides the ball and the score.
 *
 * Save states hold it, so it must stay the same from release to release. Parts and rule objects
 * count by name and never by index, and a field that has its default adds nothing.
 */
#ifndef OUTLANE_LOAD_PLAY_HASH_H
#define OUTLANE_LOAD_PLAY_HASH_H

#include "base/bytes.h"
#include "base/hash.h"
#include "table/state_names.h"

static inline uint64_t hash_add(uint64_t hash, uint64_t value)
{
    uint8_t bytes[sizeof value];
    bytes_put(bytes, sizeof bytes, value);
    return hash_bytes(bytes, sizeof bytes, hash);
}

/* What an element is known by: its type and name, or its type and place. 0 for NONE. */
uint64_t element_identity(const Table *table, int element);
/* The same for a rule object, which is known by its name alone. */
uint64_t object_identity(const Rules *rules, int object);
uint64_t signal_identity(const Table *table, int signal);

/* The part of the play hash that covers the model, the physics and the parts. */
uint64_t hash_machine(const Table *table);
/* The part that covers the rules. Also lists every action that follows a "wait", with a key for
   its place in the rules. */
uint64_t hash_rules(Reader *reader, NamedIndices *waits);

/* Fills Table.names, once every section has been read without an error. */
void state_names_build(Reader *reader);

#endif
