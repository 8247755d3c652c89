/* Reads WAV and Ogg Vorbis files. Nothing in them is trusted. */
#ifndef OUTLANE_MEDIA_RECORDING_H
#define OUTLANE_MEDIA_RECORDING_H

#include <stdbool.h>
#include <stdint.h>

#include "base/arena.h"

#define MAX_RECORDING_CHANNELS 2
#define LOWEST_RECORDING_RATE 4000
#define HIGHEST_RECORDING_RATE 192000
#define MAX_RECORDING_SECONDS 600

typedef enum RecordingFormat { RECORDING_UNKNOWN, RECORDING_WAV, RECORDING_OGG } RecordingFormat;

typedef struct VorbisFile VorbisFile;

/* A frame is one sample of each channel. */
typedef struct Recording {
    const char *name;
    int file_size;
    int channels, rate;
    int32_t frames;
    const int16_t *samples;   /* interleaved; NULL until a Vorbis file is decoded */
    const VorbisFile *vorbis; /* NULL for a WAV file */
    float peak;               /* of the samples, from 0 to 1 */
    bool streamed;            /* a tune plays it, and it is decoded only as it plays */
} Recording;

RecordingFormat recording_format(const uint8_t *bytes, size_t size);
/* These two return what is wrong, worded as a diagnostic, or NULL. The first rearranges the bytes,
   which must be aligned and last as long as the recording does. */
const char *recording_read(Recording *recording, uint8_t *bytes, size_t size, Arena *arena);
/* Gives it samples, if it has none. */
const char *recording_decode(Recording *recording, Arena *arena);

/* For the readers of each format. */
#define RECORDING_TOO_LARGE "expected less recorded sound: there is not enough memory for it"
#define RECORDING_TOO_LONG "expected a recording of at most ten minutes"
const char *recording_check_form(int64_t channels, int64_t rate);
const char *wav_read(Recording *recording, uint8_t *bytes, size_t size, Arena *arena);
const char *ogg_read(Recording *recording, uint8_t *bytes, size_t size, Arena *arena);

/* From -1 to 1. Anything else is clipped, and a NaN becomes silence. */
static inline int16_t sample_of_float(float value)
{
    float shifted = value * 32768 + 32768.5f;
    if (shifted >= 0 && shifted < 65536) {
        return (int16_t)((int32_t)shifted - 32768);
    }
    return (int16_t)(value > 0 ? INT16_MAX : value < 0 ? INT16_MIN : 0);
}

#endif
