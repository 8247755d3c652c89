/* Checks an Ogg file's pages, and indexes the Vorbis packets in them. stb_vorbis never sees the
 * file itself: not its pages, its positions, or its comments. */
#include <string.h>

#include "base/bytes.h"
#include "base/vec.h"
#include "media/vorbis.h"

#define CHECKSUM_POLYNOMIAL 0x04c11db7U
#define NO_POSITION UINT64_MAX

enum {
    FLAGS_AT = 5,
    POSITION_AT = 6,
    SERIAL_AT = 14,
    NUMBER_AT = 18,
    CHECKSUM_AT = 22,
    SEGMENTS_AT = 26
};
enum { CONTINUES_PACKET = 1, LAST_PAGE = 4 };
enum { IDENTITY_HEADER, COMMENT_HEADER, SETUP_HEADER, HEADER_COUNT };

typedef struct Page {
    size_t body, end; /* in the file */
    int flags, segments;
    uint64_t position; /* in frames, after the last packet that ends on it */
    uint8_t lengths[OGG_SEGMENT_SIZE];
} Page;

typedef struct Indexer {
    VorbisFile *file;
    VorbisPacket *packets;
    uint8_t *bytes;
    size_t start, end; /* of the packet being gathered */
    int headers;
    int overlap;     /* of the last packet with the next, in frames */
    int64_t centre;  /* of the last packet's block; the first one's is 0 */
    int64_t reached; /* the frame after the last that the packets give */
} Indexer;

/* False if there is no whole page there. */
static bool read_page(const uint8_t *bytes, size_t size, size_t at, Page *page)
{
    const uint8_t *header = bytes + at;
    if (size - at < OGG_HEADER_SIZE || memcmp(header, "OggS\0", 5) != 0 ||
        size - at - OGG_HEADER_SIZE < header[SEGMENTS_AT]) {
        return false;
    }
    page->flags = header[FLAGS_AT];
    page->segments = header[SEGMENTS_AT];
    page->position = bytes_get(header + POSITION_AT, 8);
    page->body = page->end = at + OGG_HEADER_SIZE + page->segments;
    for (int i = 0; i < page->segments; i++) {
        page->lengths[i] = header[OGG_HEADER_SIZE + i];
        page->end += page->lengths[i];
    }
    return page->end <= size;
}

static void fill_checksum_table(uint32_t table[256])
{
    for (uint32_t i = 0; i < 256; i++) {
        table[i] = i << 24;
        for (int bit = 0; bit < 8; bit++) {
            table[i] = table[i] << 1 ^ (table[i] >> 31 ? CHECKSUM_POLYNOMIAL : 0);
        }
    }
}

/* It is taken with zeros in its own place. A fuzzer could get nothing past it. */
static bool checksum_matches(const uint32_t table[256], uint8_t *page, size_t size)
{
    uint32_t stated = (uint32_t)bytes_get(page + CHECKSUM_AT, 4);
    uint32_t sum = 0;
    bytes_put(page + CHECKSUM_AT, 4, 0);
    for (size_t i = 0; i < size; i++) {
        sum = sum << 8 ^ table[sum >> 24 ^ page[i]];
    }
#ifdef FUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION
    stated = sum;
#endif
    return sum == stated;
}

/* Checks every page up to the last, and counts the packets. */
static const char *check_pages(uint8_t *bytes, size_t size, size_t *packets)
{
    const char *const several =
        "expected an Ogg file of one sound, but this one has several streams";
    uint32_t table[256];
    fill_checksum_table(table);
    Page page = {0};
    bool continues = false;
    for (uint32_t number = 0; !(page.flags & LAST_PAGE); number++) {
        size_t at = page.end;
        if (!read_page(bytes, size, at, &page) ||
            !checksum_matches(table, bytes + at, page.end - at)) {
            return VORBIS_DAMAGED;
        }
        if (bytes_get(bytes + at + SERIAL_AT, 4) != bytes_get(bytes + SERIAL_AT, 4)) {
            return several;
        }
        if (bytes_get(bytes + at + NUMBER_AT, 4) != number ||
            continues != (page.flags & CONTINUES_PACKET)) {
            return VORBIS_DAMAGED;
        }
        for (int i = 0; i < page.segments; i++) {
            continues = page.lengths[i] == OGG_SEGMENT_SIZE;
            *packets += !continues;
        }
    }
    return read_page(bytes, size, page.end, &page) ? several : NULL;
}

/* A long block's window is narrowed on a side where its neighbour is short. The packet gives the
   frames from where its window opens to where it begins to close. */
static const char *index_sound(Indexer *indexer)
{
    VorbisFile *file = indexer->file;
    const VorbisSetup *setup = &file->setup;
    const uint8_t *packet = indexer->bytes + indexer->start;
    unsigned bits = (unsigned)bytes_get(packet, indexer->end - indexer->start > 1 ? 2 : 1);
    unsigned mode = bits >> 1 & ((1U << setup->mode_bits) - 1);
    unsigned is_long = setup->long_modes >> mode & 1;
    unsigned neighbours = is_long ? bits >> (1 + setup->mode_bits) : 0;
    int half = setup->block_sizes[is_long] / 2;
    int before = setup->block_sizes[neighbours & 1] / 2;
    int after = setup->block_sizes[neighbours >> 1 & 1] / 2;
    if (bits & 1 || mode >= (unsigned)setup->mode_count ||
        (file->count > 0 && before != indexer->overlap)) {
        return VORBIS_DAMAGED;
    }
    int64_t first = file->count > 0 ? indexer->reached : -(half + before) / 2;
    indexer->packets[file->count++] = (VorbisPacket){(uint32_t)indexer->start, (int32_t)first};
    indexer->centre = first + (half + before) / 2;
    indexer->reached = indexer->centre + (half - after) / 2;
    indexer->overlap = after;
    return first > (int64_t)MAX_RECORDING_SECONDS * setup->rate ? RECORDING_TOO_LONG : NULL;
}

static const char *finish_packet(Indexer *indexer)
{
    VorbisFile *file = indexer->file;
    const uint8_t *packet = indexer->bytes + indexer->start;
    size_t size = indexer->end - indexer->start;
    int header = indexer->headers;
    indexer->headers = mini(header + 1, HEADER_COUNT);
    if (header == COMMENT_HEADER || (header == HEADER_COUNT && size == 0)) {
        indexer->end = indexer->start;
        return NULL;
    }
    const char *problem = size > MAX_VORBIS_PACKET ? VORBIS_DAMAGED
                          : header == IDENTITY_HEADER
                              ? vorbis_read_identity(&file->setup, packet, size)
                          : header == SETUP_HEADER ? vorbis_read_setup(&file->setup, packet, size)
                                                   : index_sound(indexer);
    file->largest = size > file->largest ? size : file->largest;
    indexer->start = indexer->end;
    return problem;
}

/* Moves the page's share of its packets down to join those before. */
static const char *gather_page(Indexer *indexer, const Page *page)
{
    const char *problem = NULL;
    size_t at = page->body;
    for (int i = 0; i < page->segments && !problem; i++) {
        memmove(indexer->bytes + indexer->end, indexer->bytes + at, page->lengths[i]);
        indexer->end += page->lengths[i];
        at += page->lengths[i];
        problem = page->lengths[i] < OGG_SEGMENT_SIZE ? finish_packet(indexer) : NULL;
    }
    return problem;
}

/* A first position that is less than its packets give trims the start, and a last one the end. */
static const char *index_pages(Indexer *indexer, size_t size, int32_t *frames)
{
    Page page = {0};
    int64_t origin = 0; /* the position of the first packet's centre */
    bool has_origin = false;
    int64_t end = 0;
    while (!(page.flags & LAST_PAGE) && read_page(indexer->bytes, size, page.end, &page)) {
        const char *problem = gather_page(indexer, &page);
        if (problem) {
            return problem;
        }
        if (indexer->file->count > 0 && page.position != NO_POSITION) {
            int64_t position = (int64_t)(page.position & (INT64_MAX >> 1));
            origin = has_origin || page.flags & LAST_PAGE ? origin : position - indexer->centre;
            has_origin = true;
            end = position - origin;
        }
    }
    int32_t skipped = origin < 0 ? (int32_t)-origin : 0;
    VorbisFile *file = indexer->file;
    indexer->packets[file->count] =
        (VorbisPacket){(uint32_t)indexer->start, (int32_t)indexer->reached};
    for (int i = 0; i <= file->count; i++) {
        indexer->packets[i].frame -= skipped;
    }
    *frames =
        end < skipped ? 0 : (int32_t)(end < indexer->centre ? end : indexer->centre) - skipped;
    return indexer->headers == HEADER_COUNT ? NULL : VORBIS_DAMAGED;
}

const char *ogg_read(Recording *recording, uint8_t *bytes, size_t size, Arena *arena)
{
    size_t count = 0;
    const char *problem = check_pages(bytes, size, &count);
    if (problem) {
        return problem;
    }
    VorbisFile *file = arena_take(arena, 1, sizeof *file);
    VorbisPacket *packets = arena_take(arena, count + 1, sizeof *packets);
    if (!file || !packets) {
        return RECORDING_TOO_LARGE;
    }
    *file = (VorbisFile){.bytes = bytes, .packets = packets};
    problem = index_pages(&(Indexer){file, packets, bytes}, size, &recording->frames);
    if (problem) {
        return problem;
    }
    recording->channels = file->setup.channels;
    recording->rate = file->setup.rate;
    recording->vorbis = file;
    VorbisDecoder *trial = vorbis_decoder_open(file);
    problem = trial ? NULL : VORBIS_DAMAGED;
    vorbis_decoder_close(trial);
    return problem;
}
