/* The fuzzers' target for pictures and sound files. It links only the readers. */
#include <stdlib.h>
#include <string.h>

#include "base/vec.h"
#include "media/jpeg.h"
#include "media/picture.h"
#include "media/vorbis.h"
#include "support/fuzz.h"

/* Less than a table may hold, so that each input is quick. */
#define MOST_PIXELS (1 << 14)
#define MOST_FRAMES 24000
#define EXCERPT_FRAMES 300

static void promise(bool kept)
{
    if (!kept) {
        abort();
    }
}

/* The copy that `embed` would keep must be the same picture. */
static void check_copy(const PictureFile *file)
{
    uint8_t *bytes = malloc(file->size);
    promise(bytes);
    PictureFile copy;
    promise(!picture_file_open(&copy, bytes, jpeg_copy_picture(file->bytes, file->size, bytes)));
    promise(copy.orientation == 1 && copy.width * copy.height == file->width * file->height);
    free(bytes);
}

static bool read_picture(const uint8_t *data, size_t size)
{
    PictureFile file;
    bool read = !picture_file_open(&file, data, size) &&
                (int64_t)file.width * file.height <= MOST_PIXELS && !picture_file_decode(&file);
    if (read) {
        picture_file_pixel(&file, 0, 0);
        picture_file_pixel(&file, file.width - 1, file.height - 1);
    }
    if (read && file.format == PICTURE_JPEG) {
        check_copy(&file);
    }
    picture_file_close(&file);
    return read;
}

/* Reading after a jump must give what reading in order does. */
static void check_stream(const Recording *recording)
{
    static int16_t whole[MOST_FRAMES * MAX_RECORDING_CHANNELS];
    int16_t excerpt[EXCERPT_FRAMES * MAX_RECORDING_CHANNELS];
    int frames = mini(recording->frames, MOST_FRAMES);
    VorbisStream *stream = vorbis_stream_open(recording->vorbis);
    promise(stream);
    vorbis_stream_read(stream, recording->frames - 1, 1, excerpt);
    vorbis_stream_read(stream, 0, frames, whole);
    vorbis_stream_close(stream);
    stream = vorbis_stream_open(recording->vorbis);
    promise(stream);
    for (int quarter = 3; quarter >= 0; quarter--) {
        int first = frames * quarter / 4;
        int count = mini(frames - first, EXCERPT_FRAMES);
        vorbis_stream_read(stream, first, count, excerpt);
        promise(memcmp(excerpt, whole + first * recording->channels,
                       sizeof *excerpt * count * recording->channels) == 0);
    }
    vorbis_stream_close(stream);
}

static bool read_recording(const uint8_t *data, size_t size)
{
    Recording recording = {0};
    Arena arena = {.limit = 1 << 24};
    uint8_t *bytes = malloc(size + (size == 0));
    promise(bytes);
    bool read = !recording_read(&recording, memcpy(bytes, data, size), size, &arena);
    if (read && recording.vorbis) {
        check_stream(&recording);
    }
    arena_free(&arena);
    free(bytes);
    return read;
}

int fuzz_media(const uint8_t *data, size_t size)
{
    return read_picture(data, size) || read_recording(data, size);
}
