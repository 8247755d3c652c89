/* The layout of a save state: a header, state_sync's chunks, the table's names, then zeros. */
#ifndef OUTLANE_ENGINE_SNAPSHOT_H
#define OUTLANE_ENGINE_SNAPSHOT_H

#include "outlane.h"

#define SNAPSHOT_VERSION 2

/* Byte offsets. */
enum {
    SNAPSHOT_MAGIC_AT = 0,    /* "OLST" */
    SNAPSHOT_VERSION_AT = 4,  /* u32; it changes only if an older release must refuse the state */
    SNAPSHOT_CHECKSUM_AT = 8, /* u64, of everything from the next field to the last chunk's end */
    SNAPSHOT_LENGTH_AT = 16,  /* u64: where the chunks end */
    SNAPSHOT_TABLE_AT = 24,   /* u64: the table's fingerprint; 0 on the list and error screens */
    SNAPSHOT_ID_AT = 32,      /* u64: the hash of its id */
    SNAPSHOT_ORIGIN_AT =
        40, /* u64: the content's identity, when something else is on show; else 0 */
    SNAPSHOT_CHUNKS_AT = 48,
};

/* Writes the checksum. The length must be in place and within the state. */
void snapshot_seal(uint8_t state[OUTLANE_STATE_SIZE]);

#endif
