/* Keeps the last frames that were decoded. A packet's samples follow from it and the one before, so
 * what is read never depends on what was read earlier: only the time that it takes does. */
#include "base/memory.h"
#include "base/vec.h"
#include "media/vorbis.h"

/* More than any packet gives, and enough that run-ahead and rollback decode nothing again. */
#define KEPT_FRAMES 16384U

struct VorbisStream {
    const VorbisFile *file;
    VorbisDecoder *decoder;
    int next;           /* packet */
    int32_t begin, end; /* of the frames that are kept */
    int16_t kept[KEPT_FRAMES][MAX_RECORDING_CHANNELS];
};

static int packet_with(const VorbisFile *file, int32_t frame)
{
    int low = 0;
    int high = file->count - 1;
    while (low < high) {
        int middle = (low + high + 1) / 2;
        if (file->packets[middle].frame <= frame) {
            low = middle;
        } else {
            high = middle - 1;
        }
    }
    return low;
}

static void seek(VorbisStream *stream, int packet)
{
    vorbis_decoder_reset(stream->decoder);
    if (packet > 0) {
        vorbis_decode(stream->decoder, packet - 1);
    }
    stream->next = packet;
    stream->begin = stream->end = stream->file->packets[packet].frame;
}

static void decode_next(VorbisStream *stream)
{
    float *const *channels = vorbis_decode(stream->decoder, stream->next++);
    int32_t count = stream->file->packets[stream->next].frame - stream->end;
    for (int channel = 0; channel < stream->file->setup.channels; channel++) {
        for (int32_t i = 0; i < count; i++) {
            stream->kept[(uint32_t)(stream->end + i) % KEPT_FRAMES][channel] =
                sample_of_float(channels ? channels[channel][i] : 0);
        }
    }
    stream->end += count;
    stream->begin = maxi(stream->begin, stream->end - (int32_t)KEPT_FRAMES);
}

static void bring_in(VorbisStream *stream, int32_t frame)
{
    if (frame < stream->begin || frame >= stream->end) {
        int packet = packet_with(stream->file, frame);
        if (packet != stream->next) {
            seek(stream, packet);
        }
        decode_next(stream);
    }
}

VorbisStream *vorbis_stream_open(const VorbisFile *file)
{
    VorbisStream *stream = memory_zeroed(1, sizeof *stream);
    VorbisDecoder *decoder = stream ? vorbis_decoder_open(file) : NULL;
    if (!decoder) {
        memory_free(stream);
        return NULL;
    }
    stream->file = file;
    stream->decoder = decoder;
    seek(stream, 0);
    return stream;
}

void vorbis_stream_close(VorbisStream *stream)
{
    if (stream) {
        vorbis_decoder_close(stream->decoder);
        memory_free(stream);
    }
}

void vorbis_stream_read(VorbisStream *stream, int32_t first, int32_t count, int16_t *out)
{
    int channels = stream->file->setup.channels;
    for (int32_t frame = first; frame < first + count;) {
        bring_in(stream, frame);
        for (int32_t end = mini(stream->end, first + count); frame < end;
             frame++, out += channels) {
            const int16_t *kept = stream->kept[(uint32_t)frame % KEPT_FRAMES];
            out[0] = kept[0];
            out[channels - 1] = kept[channels - 1];
        }
    }
}
