/* Reads a WAV file of integers or floats into 16-bit samples. */
#include <string.h>

#include "base/bytes.h"
#include "media/recording.h"

#define DAMAGED "expected a whole WAV file, but this one is damaged or cut short"
#define FIRST_CHUNK 12
#define CHUNK_HEADER_SIZE 8
#define FORMAT_SIZE 16
#define EXTENSIBLE_SIZE 26
/* A program that writes to a pipe cannot know the length, and gives 0 or at least this. */
#define UNKNOWN_LENGTH 0x7ff00000

enum { INTEGERS = 1, FLOATS = 3, EXTENSIBLE = 0xfffe };

typedef struct Chunk {
    const uint8_t *body; /* NULL if the file lacks it, or ends inside it */
    size_t size;
} Chunk;

static Chunk find_chunk(const uint8_t *bytes, size_t size, const char *tag)
{
    for (size_t at = FIRST_CHUNK; at + CHUNK_HEADER_SIZE <= size;) {
        size_t left = size - at - CHUNK_HEADER_SIZE;
        size_t length = (size_t)bytes_get(bytes + at + 4, 4);
        if (memcmp(bytes + at, "data", 4) == 0 && (length == 0 || length >= UNKNOWN_LENGTH)) {
            length = left;
        }
        if (length > left) {
            break;
        }
        if (memcmp(bytes + at, tag, 4) == 0) {
            return (Chunk){bytes + at + CHUNK_HEADER_SIZE, length};
        }
        at += CHUNK_HEADER_SIZE + length + length % 2;
    }
    return (Chunk){0};
}

static int16_t read_float(const uint8_t *at, size_t width)
{
    if (width == sizeof(float)) {
        return sample_of_float(bits_float((uint32_t)bytes_get(at, sizeof(float))));
    }
    uint64_t bits = bytes_get(at, sizeof bits);
    double value;
    memcpy(&value, &bits, sizeof value);
    return sample_of_float(value > 1 ? 1 : value < -1 ? -1 : (float)value);
}

/* Only bytes are unsigned. Wider samples keep their top 16 bits. */
static int16_t read_integer(const uint8_t *at, size_t width)
{
    return (int16_t)(width == 1 ? (at[0] - 128) * 256
                                : (int8_t)at[width - 1] * 256 + at[width - 2]);
}

const char *wav_read(Recording *recording, uint8_t *bytes, size_t size, Arena *arena)
{
    Chunk format = find_chunk(bytes, size, "fmt ");
    Chunk data = find_chunk(bytes, size, "data");
    if (!format.body || format.size < FORMAT_SIZE || !data.body) {
        return DAMAGED;
    }
    uint64_t kind = bytes_get(format.body, 2);
    size_t channels = (size_t)bytes_get(format.body + 2, 2);
    size_t rate = (size_t)bytes_get(format.body + 4, 4);
    size_t frame_size = (size_t)bytes_get(format.body + 12, 2);
    if (kind == EXTENSIBLE && format.size >= EXTENSIBLE_SIZE) {
        kind = bytes_get(format.body + 24, 2);
    }
    const char *problem = recording_check_form((int64_t)channels, (int64_t)rate);
    if (problem || (kind != INTEGERS && kind != FLOATS)) {
        return problem ? problem
                       : "expected a WAV file of PCM or floats, but this one is compressed";
    }
    size_t width = frame_size / channels;
    if (frame_size % channels != 0 ||
        !(kind == FLOATS ? width == 4 || width == 8 : width >= 1 && width <= 4)) {
        return DAMAGED;
    }
    size_t frames = data.size / frame_size;
    if (frames > MAX_RECORDING_SECONDS * rate) {
        return RECORDING_TOO_LONG;
    }
    /* Samples that do not grow overwrite the file from its start, behind those still to be read. */
    int16_t *samples = width > 1 ? (void *)bytes : arena_take(arena, frames, 2 * channels);
    for (size_t i = 0; samples && i < frames * channels; i++) {
        const uint8_t *at = data.body + i * width;
        samples[i] = (int16_t)(kind == FLOATS ? read_float(at, width) : read_integer(at, width));
    }
    recording->channels = (int)channels;
    recording->rate = (int)rate;
    recording->frames = (int32_t)frames;
    recording->samples = samples;
    return samples ? NULL : RECORDING_TOO_LARGE;
}
