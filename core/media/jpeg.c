/* Walks a JPEG file's segments, for what stb_image does not check or does not read. */
#include "media/jpeg.h"

#include <stdbool.h>
#include <string.h>

/* Each scan of a progressive file takes a pass over the picture. Encoders write about ten. */
#define MAX_SCANS 40
/* stb_image writes past its tables at 257, and uses 255 to mean none. */
#define MAX_HUFFMAN_CODES 255
#define HUFFMAN_HEADER_SIZE 17
#define EXIF_ENTRY_SIZE 12
#define EXIF_ORIENTATION 0x112

enum {
    BASELINE_FRAME = 0xc0,
    PROGRESSIVE_FRAME = 0xc2,
    HUFFMAN_TABLES = 0xc4,
    LAST_FRAME = 0xcf,
    FIRST_RESTART = 0xd0,
    LAST_RESTART = 0xd7,
    END_OF_IMAGE = 0xd9,
    SCAN = 0xda,
    EXIF = 0xe1,
    ADOBE_COLOURS = 0xee,
};

typedef struct Segment {
    int marker;
    const uint8_t *body;
    size_t size;
    size_t start, end; /* in the file; a scan's coded data lie between it and the next segment */
} Segment;

static size_t number_at(const uint8_t *at, int size, bool big_endian)
{
    size_t value = 0;
    for (int i = 0; i < size; i++) {
        value = value << 8 | at[big_endian ? i : size - 1 - i];
    }
    return value;
}

static bool begins_segment(const uint8_t *at)
{
    return at[0] == 0xff && at[1] != 0 && at[1] != 0xff &&
           (at[1] < FIRST_RESTART || at[1] > LAST_RESTART);
}

/* Moves on from the last segment. False if the file ends first. */
static bool next_segment(const uint8_t *bytes, size_t size, Segment *segment)
{
    size_t at = segment->end;
    while (at + 2 <= size && !begins_segment(bytes + at)) {
        at++;
    }
    if (at + 2 <= size && bytes[at + 1] == END_OF_IMAGE) {
        *segment = (Segment){END_OF_IMAGE, .start = at, .end = at + 2};
        return true;
    }
    size_t length = at + 4 <= size ? number_at(bytes + at + 2, 2, true) : 0;
    if (length < 2 || length > size - at - 2) {
        return false;
    }
    *segment = (Segment){bytes[at + 1], bytes + at + 4, length - 2, at, at + 2 + length};
    return true;
}

static bool huffman_tables_fit(Segment segment)
{
    size_t at = 0;
    while (at + HUFFMAN_HEADER_SIZE <= segment.size) {
        size_t codes = 0;
        for (size_t length = 1; length < HUFFMAN_HEADER_SIZE; length++) {
            codes += segment.body[at + length];
        }
        if (codes > MAX_HUFFMAN_CODES) {
            return false;
        }
        at += HUFFMAN_HEADER_SIZE + codes;
    }
    return at == segment.size;
}

/* Faulty EXIF data are passed over, as picture viewers pass over them. */
static void read_orientation(Segment segment, int *orientation)
{
    if (segment.size < 14 || memcmp(segment.body, "Exif\0", 5) != 0) {
        return;
    }
    const uint8_t *tiff = segment.body + 6;
    size_t size = segment.size - 6;
    bool big_endian = tiff[0] == 'M';
    size_t at = number_at(tiff + 4, 4, big_endian);
    size_t entries = at < size - 2 ? number_at(tiff + at, 2, big_endian) : 0;
    for (at += 2; entries > 0 && at + EXIF_ENTRY_SIZE <= size; entries--, at += EXIF_ENTRY_SIZE) {
        size_t value = number_at(tiff + at + 8, 2, big_endian);
        if (number_at(tiff + at, 2, big_endian) == EXIF_ORIENTATION && value >= 1 && value <= 8) {
            *orientation = (int)value;
        }
    }
}

static bool is_unusual_frame(Segment segment)
{
    bool is_frame = segment.marker >= BASELINE_FRAME && segment.marker <= LAST_FRAME &&
                    segment.marker != HUFFMAN_TABLES;
    return is_frame &&
           (segment.marker > PROGRESSIVE_FRAME || (segment.size > 0 && segment.body[0] != 8));
}

const char *jpeg_check(const uint8_t *bytes, size_t size, int *orientation)
{
    Segment segment = {.end = 2};
    int scans = 0;
    while (segment.marker != END_OF_IMAGE) {
        if (!next_segment(bytes, size, &segment) ||
            (segment.marker == HUFFMAN_TABLES && !huffman_tables_fit(segment))) {
            return JPEG_DAMAGED;
        }
        if (is_unusual_frame(segment)) {
            return "expected an ordinary 8-bit JPEG file, not a lossless, 12-bit or arithmetic one";
        }
        if (segment.marker == EXIF) {
            read_orientation(segment, orientation);
        }
        scans += segment.marker == SCAN;
    }
    if (scans > MAX_SCANS) {
        return "expected a JPEG file of fewer scans: save it as a baseline one";
    }
    return scans > 0 ? NULL : JPEG_DAMAGED;
}

size_t jpeg_copy_picture(const uint8_t *bytes, size_t size, uint8_t *out)
{
    Segment last = {.end = 2};
    Segment segment = last;
    size_t copied = last.end;
    memcpy(out, bytes, copied);
    for (; last.marker != END_OF_IMAGE && next_segment(bytes, size, &segment); last = segment) {
        bool wanted = segment.marker < EXIF || segment.marker == ADOBE_COLOURS;
        size_t from = last.marker == SCAN ? last.end : segment.start;
        size_t to = wanted ? segment.end : segment.start;
        memcpy(out + copied, bytes + from, to - from);
        copied += to - from;
    }
    return copied;
}
