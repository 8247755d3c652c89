/* What WAV and Ogg Vorbis recordings share. */
#include "media/recording.h"

#include <stdlib.h>
#include <string.h>

#include "base/vec.h"
#include "media/vorbis.h"

RecordingFormat recording_format(const uint8_t *bytes, size_t size)
{
    if (size >= 12 && memcmp(bytes, "RIFF", 4) == 0 && memcmp(bytes + 8, "WAVE", 4) == 0) {
        return RECORDING_WAV;
    }
    return size >= 4 && memcmp(bytes, "OggS", 4) == 0 ? RECORDING_OGG : RECORDING_UNKNOWN;
}

const char *recording_check_form(int64_t channels, int64_t rate)
{
    if (channels < 1 || channels > MAX_RECORDING_CHANNELS) {
        return "expected a mono or stereo recording";
    }
    return rate >= LOWEST_RECORDING_RATE && rate <= HIGHEST_RECORDING_RATE
               ? NULL
               : "expected a recording at 4,000 to 192,000 samples a second";
}

static void measure_peak(Recording *recording)
{
    int peak = 0;
    for (int32_t i = 0; i < recording->frames * recording->channels; i++) {
        peak = maxi(peak, abs(recording->samples[i]));
    }
    recording->peak = (float)peak / 32768;
}

const char *recording_read(Recording *recording, uint8_t *bytes, size_t size, Arena *arena)
{
    RecordingFormat format = recording_format(bytes, size);
    if (format == RECORDING_UNKNOWN || size > INT32_MAX) {
        return "expected a WAV or Ogg Vorbis file";
    }
    recording->file_size = (int)size;
    const char *problem =
        (format == RECORDING_WAV ? wav_read : ogg_read)(recording, bytes, size, arena);
    if (problem) {
        return problem;
    }
    if (recording->samples) {
        measure_peak(recording);
    }
    return recording->frames > 0 ? NULL : "expected some sound, but the recording is empty";
}

const char *recording_decode(Recording *recording, Arena *arena)
{
    if (recording->samples) {
        return NULL;
    }
    int16_t *samples =
        arena_take(arena, (size_t)recording->frames, sizeof *samples * recording->channels);
    VorbisStream *stream = samples ? vorbis_stream_open(recording->vorbis) : NULL;
    if (!stream) {
        return RECORDING_TOO_LARGE;
    }
    vorbis_stream_read(stream, 0, recording->frames, samples);
    vorbis_stream_close(stream);
    recording->samples = samples;
    measure_peak(recording);
    return NULL;
}
