/* A chunk is a four-letter tag, a 32-bit length and that many bytes. */
#include "support/saved_state.h"

#include <string.h>

#include "base/bytes.h"
#include "engine/snapshot.h"
#include "support/check.h"

#define TAG_SIZE 4
#define CHUNK_HEADER 8

size_t saved_length(const uint8_t state[OUTLANE_STATE_SIZE])
{
    return (size_t)bytes_get(state + SNAPSHOT_LENGTH_AT, 8);
}

SavedChunk saved_chunk(const uint8_t state[OUTLANE_STATE_SIZE], const char *tag)
{
    for (size_t at = SNAPSHOT_CHUNKS_AT; at < saved_length(state);) {
        SavedChunk chunk = {at + CHUNK_HEADER, (size_t)bytes_get(state + at + TAG_SIZE, 4)};
        if (memcmp(state + at, tag, TAG_SIZE) == 0) {
            return chunk;
        }
        at = chunk.at + chunk.size;
    }
    check_fail("the state has no chunk %s", tag);
}
