/* A checked Vorbis file, and a decoder that gives the same samples wherever it starts. */
#ifndef OUTLANE_MEDIA_VORBIS_H
#define OUTLANE_MEDIA_VORBIS_H

#include "media/recording.h"

#define VORBIS_DAMAGED "expected a whole Ogg Vorbis file, but this one is damaged or cut short"
#define VORBIS_IDENTITY_SIZE 30
#define OGG_HEADER_SIZE 27
#define OGG_SEGMENT_SIZE 255
/* What one page can hold. An encoder's packets are a few kilobytes at most. */
#define MAX_VORBIS_PACKET (OGG_SEGMENT_SIZE * OGG_SEGMENT_SIZE - 1)

typedef struct VorbisSetup {
    int channels, rate;
    int block_sizes[2]; /* short and long */
    int mode_count, mode_bits;
    uint64_t long_modes; /* a bit for each */
    size_t memory;       /* at least what stb_vorbis needs */
} VorbisSetup;

typedef struct VorbisPacket {
    uint32_t offset;
    int32_t frame; /* the first that it gives; negative if the recording starts later */
} VorbisPacket;

struct VorbisFile {
    VorbisSetup setup;
    /* The identification header, the setup header, and the packets of sound, end to end. */
    const uint8_t *bytes;
    const VorbisPacket *packets; /* one more than the count, to say where the last ends */
    int count;
    size_t largest; /* of the packets and headers */
};

/* These return why stb_vorbis must not be given the header, or NULL. */
const char *vorbis_read_identity(VorbisSetup *setup, const uint8_t *packet, size_t size);
const char *vorbis_read_setup(VorbisSetup *setup, const uint8_t *packet, size_t size);

/* stb_vorbis, one packet at a time. Only opening allocates. */
typedef struct VorbisDecoder VorbisDecoder;

/* NULL if memory runs out, or if stb_vorbis refuses the headers. */
VorbisDecoder *vorbis_decoder_open(const VorbisFile *file);
void vorbis_decoder_close(VorbisDecoder *decoder);
/* Forgets the last packet. */
void vorbis_decoder_reset(VorbisDecoder *decoder);
/* Each channel's samples, or NULL for silence. They are right if the last packet was the one
 * before. */
float *const *vorbis_decode(VorbisDecoder *decoder, int packet);

/* A decoder that can be read at any frame, and is quickest near the last reading. */
typedef struct VorbisStream VorbisStream;

VorbisStream *vorbis_stream_open(const VorbisFile *file);
void vorbis_stream_close(VorbisStream *stream);
/* Interleaved. The frames must lie within the recording. */
void vorbis_stream_read(VorbisStream *stream, int32_t first, int32_t count, int16_t *out);

#endif
