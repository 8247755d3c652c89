/* Saves and loads State through one description: each module's `_sync` function.
 *
 * Values are little-endian, in tagged chunks. A field that an older state lacks keeps the value
 * that a reset gave it, so new fields go at the end of their chunk. Loading checks each value
 * against its range; saving does not. Whatever passes must be safe to step and draw.
 */
#ifndef OUTLANE_BASE_ARCHIVE_H
#define OUTLANE_BASE_ARCHIVE_H

#include <stddef.h>
#include <stdint.h>

#include "base/vec.h"

typedef struct Archive {
    uint8_t *out;      /* when saving */
    const uint8_t *in; /* when loading */
    size_t size;
    size_t at, chunk_start, chunk_end;
    bool failed;
} Archive;

Archive archive_saving(uint8_t *out, size_t size);
Archive archive_loading(const uint8_t *in, size_t size);
/* state_sync brackets each module's fields with these. A tag has four letters; chunks do not nest.
 */
void archive_begin(Archive *archive, const char *tag);
void archive_end(Archive *archive);
/* Refuses the state being loaded unless the condition holds. */
void archive_require(Archive *archive, bool condition);

/* A value out of range fails the archive and is not stored, so it is safe as a loop's count. */
void archive_bool(Archive *archive, bool *value);
void archive_u8(Archive *archive, uint8_t *value, int most);
void archive_u16(Archive *archive, uint16_t *value, int most);
void archive_i16(Archive *archive, int16_t *value, int least, int most);
void archive_i32(Archive *archive, int32_t *value, int32_t least, int32_t most);
void archive_u24(Archive *archive, uint32_t *value);
void archive_u32(Archive *archive, uint32_t *value);
void archive_i64(Archive *archive, int64_t *value, int64_t least, int64_t most);
void archive_u64(Archive *archive, uint64_t *value);
void archive_float(Archive *archive, float *value, float least, float most);
/* Each component lies within ±reach. */
void archive_vec(Archive *archive, Vec2 *value, float reach);
/* Bytes for which every value is valid. */
void archive_bytes(Archive *archive, void *bytes, size_t count);

#endif
