/* A chunk is a four-letter tag, a 32-bit length and that many bytes. */
#include "base/archive.h"

#include "base/bytes.h"

#define TAG_SIZE 4
#define CHUNK_HEADER 8

Archive archive_saving(uint8_t *out, size_t size)
{
    return (Archive){.out = out, .size = size, .chunk_end = size};
}

Archive archive_loading(const uint8_t *in, size_t size)
{
    return (Archive){.in = in, .size = size, .chunk_end = size};
}

/* A missing chunk reads as an empty one. */
static void find_chunk(Archive *archive, const char *tag)
{
    archive->at = archive->chunk_end = 0;
    for (size_t at = 0; at < archive->size;) {
        size_t left = archive->size - at;
        if (left < CHUNK_HEADER ||
            bytes_get(archive->in + at + TAG_SIZE, 4) > left - CHUNK_HEADER) {
            archive->failed = true;
            return;
        }
        size_t end = at + CHUNK_HEADER + (size_t)bytes_get(archive->in + at + TAG_SIZE, 4);
        if (memcmp(archive->in + at, tag, TAG_SIZE) == 0) {
            archive->at = at + CHUNK_HEADER;
            archive->chunk_end = end;
            return;
        }
        at = end;
    }
}

void archive_begin(Archive *archive, const char *tag)
{
    if (archive->in) {
        find_chunk(archive, tag);
    } else {
        uint8_t header[CHUNK_HEADER] = {0};
        memcpy(header, tag, TAG_SIZE);
        archive_bytes(archive, header, sizeof header);
    }
    archive->chunk_start = archive->at;
}

void archive_end(Archive *archive)
{
    if (archive->out && !archive->failed) {
        bytes_put(archive->out + archive->chunk_start - 4, 4, archive->at - archive->chunk_start);
    }
}

void archive_require(Archive *archive, bool condition)
{
    if (archive->in && !condition) {
        archive->failed = true;
    }
}

/* Whether the next bytes are there. A chunk that is being loaded may end between fields. */
static inline bool has_room(Archive *archive, size_t size)
{
    size_t left = archive->chunk_end - archive->at;
    if (left < size && (left > 0 || archive->out)) {
        archive->failed = true;
    }
    return left >= size;
}

/* Returns true when it has loaded new bits. */
static inline bool transfer(Archive *archive, uint64_t *bits, size_t size)
{
    if (!has_room(archive, size)) {
        return false;
    }
    size_t at = archive->at;
    archive->at += size;
    if (archive->out) {
        bytes_put(archive->out + at, size, *bits);
        return false;
    }
    *bits = bytes_get(archive->in + at, size);
    return true;
}

static inline bool accept(Archive *archive, bool in_range)
{
    archive->failed |= !in_range;
    return in_range;
}

void archive_bool(Archive *archive, bool *value)
{
    uint64_t bits = *value;
    if (transfer(archive, &bits, 1) && accept(archive, bits <= 1)) {
        *value = bits;
    }
}

void archive_u8(Archive *archive, uint8_t *value, int most)
{
    uint64_t bits = *value;
    if (transfer(archive, &bits, 1) && accept(archive, (int)bits <= most)) {
        *value = (uint8_t)bits;
    }
}

void archive_u16(Archive *archive, uint16_t *value, int most)
{
    uint64_t bits = *value;
    if (transfer(archive, &bits, 2) && accept(archive, (int)bits <= most)) {
        *value = (uint16_t)bits;
    }
}

void archive_i16(Archive *archive, int16_t *value, int least, int most)
{
    uint64_t bits = (uint16_t)*value;
    if (transfer(archive, &bits, 2) &&
        accept(archive, (int16_t)bits >= least && (int16_t)bits <= most)) {
        *value = (int16_t)bits;
    }
}

void archive_i32(Archive *archive, int32_t *value, int32_t least, int32_t most)
{
    uint64_t bits = (uint32_t)*value;
    if (transfer(archive, &bits, 4) &&
        accept(archive, (int32_t)bits >= least && (int32_t)bits <= most)) {
        *value = (int32_t)bits;
    }
}

void archive_u24(Archive *archive, uint32_t *value)
{
    uint64_t bits = *value;
    if (transfer(archive, &bits, 3)) {
        *value = (uint32_t)bits;
    }
}

void archive_u32(Archive *archive, uint32_t *value)
{
    uint64_t bits = *value;
    if (transfer(archive, &bits, 4)) {
        *value = (uint32_t)bits;
    }
}

void archive_i64(Archive *archive, int64_t *value, int64_t least, int64_t most)
{
    uint64_t bits = (uint64_t)*value;
    if (transfer(archive, &bits, 8) &&
        accept(archive, (int64_t)bits >= least && (int64_t)bits <= most)) {
        *value = (int64_t)bits;
    }
}

void archive_u64(Archive *archive, uint64_t *value) { transfer(archive, value, 8); }

void archive_float(Archive *archive, float *value, float least, float most)
{
    uint64_t bits = float_bits(*value);
    if (transfer(archive, &bits, 4)) {
        float loaded = bits_float((uint32_t)bits);
        if (accept(archive, loaded >= least && loaded <= most)) {
            *value = loaded;
        }
    }
}

void archive_vec(Archive *archive, Vec2 *value, float reach)
{
    archive_float(archive, &value->x, -reach, reach);
    archive_float(archive, &value->y, -reach, reach);
}

void archive_bytes(Archive *archive, void *bytes, size_t count)
{
    if (!has_room(archive, count)) {
        return;
    }
    if (archive->out) {
        memcpy(archive->out + archive->at, bytes, count);
    } else if (archive->in) {
        memcpy(bytes, archive->in + archive->at, count);
    }
    archive->at += count;
}
