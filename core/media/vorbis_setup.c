/* Reads Vorbis headers before stb_vorbis does. It refuses what would make that library go outside
 * its arrays or take long, and bounds its memory. Encoders write none of what is refused, and the
 * library's own checks are not repeated. Fields are in the order of the Vorbis I specification. */
#include <string.h>

#include "base/bytes.h"
#include "base/vec.h"
#include "media/vorbis.h"

#define UNUSUAL                                                                                    \
    "expected an Ogg Vorbis file from a usual encoder: this one is damaged or too complex"
#define SIGNATURE_SIZE 7
#define BOOK_PATTERN 0x564342
#define MAX_BOOKS 256
#define MAX_ENTRIES 16384
#define MAX_DIMENSIONS 16
#define LONGEST_CODE 30
/* Keeps every sum of a book's values finite. */
#define LARGEST_EXPONENT 796
#define MAX_FLOOR_CLASSES 16
#define SMALLEST_PARTITION 4
#define MAX_SUBMAPS 15
#define MAX_MEMORY (1 << 20)

/* Upper bounds on what stb_vorbis allocates, in bytes, with 64-bit pointers. */
#define FIXED_BYTES 16384
#define BLOCK_FRAME_BYTES 40
#define BOOK_BYTES 2200
#define ENTRY_BYTES 5
#define USED_ENTRY_BYTES 9
#define FLOOR_BYTES 1700
#define RESIDUE_BYTES 1100
#define CLASS_ENTRY_BYTES 24

typedef struct Book {
    int dimensions, entries, used;
} Book;

typedef struct SetupReader {
    const uint8_t *bytes;
    size_t bit, bit_count;
    bool failed;
    VorbisSetup *setup;
    size_t passing_memory; /* the most that one book takes while it is read */
    int book_count;
    Book books[MAX_BOOKS];
} SetupReader;

static void demand(SetupReader *reader, bool condition) { reader->failed |= !condition; }

/* Up to 24. After a failure they are all 0. */
static int read_bits(SetupReader *reader, int count)
{
    int value = 0;
    demand(reader, reader->bit + count <= reader->bit_count);
    for (int i = 0; i < count && !reader->failed; i++, reader->bit++) {
        value |= (reader->bytes[reader->bit / 8] >> reader->bit % 8 & 1) << i;
    }
    return value;
}

static int bits_for(int value)
{
    int bits = 0;
    while (value >> bits) {
        bits++;
    }
    return bits;
}

/* A code that leaves some bits unassigned would make the library search the whole book for them. */
static void read_code_lengths(SetupReader *reader, Book *book)
{
    bool ordered = read_bits(reader, 1);
    bool sparse = !ordered && read_bits(reader, 1);
    int length = ordered ? read_bits(reader, 5) : 0;
    uint64_t filled = 0;
    for (int entry = 0; entry < book->entries && !reader->failed;) {
        int count = ordered ? read_bits(reader, bits_for(book->entries - entry)) : 1;
        entry += count;
        if (!sparse || read_bits(reader, 1)) {
            length = 1 + (ordered ? length : read_bits(reader, 5));
            demand(reader, length <= LONGEST_CODE && entry <= book->entries);
            filled += (uint64_t)count << (32 - length);
            book->used += count;
        }
    }
    demand(reader, book->used <= 1 || filled == (uint64_t)1 << 32);
}

static void read_packed_float(SetupReader *reader)
{
    int mantissa = read_bits(reader, 21);
    int exponent = read_bits(reader, 10);
    read_bits(reader, 1);
    demand(reader, mantissa == 0 || exponent <= LARGEST_EXPONENT);
}

/* The greatest number whose power is no more than the entries. */
static int lattice_side(const Book *book)
{
    for (int side = 1;; side++) {
        int power = 1;
        for (int i = 0; i < book->dimensions && power <= book->entries; i++) {
            power *= side + 1;
        }
        if (power > book->entries) {
            return side;
        }
    }
}

static void read_book(SetupReader *reader, Book *book)
{
    demand(reader, read_bits(reader, 24) == BOOK_PATTERN);
    book->dimensions = read_bits(reader, 16);
    book->entries = read_bits(reader, 24);
    demand(reader, book->dimensions >= 1 && book->dimensions <= MAX_DIMENSIONS &&
                       book->entries >= 1 && book->entries <= MAX_ENTRIES);
    read_code_lengths(reader, book);
    int lookup = read_bits(reader, 4);
    if (reader->failed) {
        return;
    }
    size_t values = lookup == 0   ? 0
                    : lookup == 1 ? lattice_side(book)
                                  : book->entries * book->dimensions;
    if (lookup > 0) {
        read_packed_float(reader);
        read_packed_float(reader);
        int value_bits = read_bits(reader, 4) + 1;
        reader->bit += 1 + values * value_bits;
    }
    /* The library keeps only the used entries of a book that uses under a quarter of them. */
    size_t kept = book->used < book->entries / 4 ? book->used : book->entries;
    size_t vectors = lookup == 0 ? 0 : lookup == 1 ? kept : (size_t)book->entries;
    size_t passing = (size_t)book->entries * USED_ENTRY_BYTES + 2 * values;
    reader->passing_memory = passing > reader->passing_memory ? passing : reader->passing_memory;
    reader->setup->memory += BOOK_BYTES + kept * ENTRY_BYTES +
                             (size_t)book->used * USED_ENTRY_BYTES +
                             vectors * book->dimensions * sizeof(float);
}

static const Book *book_at(SetupReader *reader, int index)
{
    demand(reader, index < reader->book_count);
    return &reader->books[index];
}

/* The library follows a null pointer if it reads a number from an empty book. */
static const Book *number_book(SetupReader *reader, int index)
{
    demand(reader, book_at(reader, index)->used > 0);
    return &reader->books[index];
}

static void read_floor(SetupReader *reader)
{
    demand(reader, read_bits(reader, 16) == 1);
    int uses[MAX_FLOOR_CLASSES] = {0};
    int classes = 0;
    int points = 0;
    for (int partitions = read_bits(reader, 5); partitions > 0; partitions--) {
        int kind = read_bits(reader, 4);
        uses[kind]++;
        classes = maxi(classes, kind + 1);
    }
    for (int kind = 0; kind < classes; kind++) {
        points += uses[kind] * (read_bits(reader, 3) + 1);
        int subclass_bits = read_bits(reader, 2);
        if (subclass_bits > 0) {
            number_book(reader, read_bits(reader, 8));
        }
        for (int i = 0; i < 1 << subclass_bits; i++) {
            int book = read_bits(reader, 8);
            if (book > 0) {
                number_book(reader, book - 1);
            }
        }
    }
    read_bits(reader, 2);
    reader->bit += (size_t)points * read_bits(reader, 4);
    reader->setup->memory += FLOOR_BYTES;
}

/* The library reads past a vector that does not end with its partition. */
static void read_residue(SetupReader *reader)
{
    reader->bit += 16 + 24 + 24;
    int partition = read_bits(reader, 24) + 1;
    int classes = read_bits(reader, 6) + 1;
    const Book *class_book = number_book(reader, read_bits(reader, 8));
    demand(reader, partition >= SMALLEST_PARTITION);
    int books = 0;
    for (int i = 0; i < classes; i++) {
        int passes = read_bits(reader, 3);
        passes |= read_bits(reader, 1) ? read_bits(reader, 5) << 3 : 0;
        for (; passes > 0; passes >>= 1) {
            books += passes & 1;
        }
    }
    for (; books > 0; books--) {
        const Book *book = book_at(reader, read_bits(reader, 8));
        demand(reader, !reader->failed && partition % book->dimensions == 0);
    }
    reader->setup->memory += RESIDUE_BYTES + (size_t)class_book->entries * CLASS_ENTRY_BYTES;
}

static void read_mapping(SetupReader *reader)
{
    int channels = reader->setup->channels;
    read_bits(reader, 16);
    int submaps = read_bits(reader, 1) ? read_bits(reader, 4) + 1 : 1;
    int couplings = read_bits(reader, 1) ? read_bits(reader, 8) + 1 : 0;
    demand(reader, submaps <= MAX_SUBMAPS);
    reader->bit += couplings * 2 * bits_for(channels - 1) + 2 + (submaps > 1 ? 4 * channels : 0) +
                   24 * submaps;
}

static void read_modes(SetupReader *reader)
{
    VorbisSetup *setup = reader->setup;
    setup->mode_count = read_bits(reader, 6) + 1;
    setup->mode_bits = bits_for(setup->mode_count - 1);
    for (int mode = 0; mode < setup->mode_count; mode++) {
        setup->long_modes |= (uint64_t)read_bits(reader, 1) << mode;
        reader->bit += 16 + 16 + 8;
    }
    demand(reader, read_bits(reader, 1));
}

static void read_list(SetupReader *reader, void (*read)(SetupReader *reader))
{
    for (int count = read_bits(reader, 6) + 1; count > 0 && !reader->failed; count--) {
        read(reader);
    }
}

const char *vorbis_read_setup(VorbisSetup *setup, const uint8_t *packet, size_t size)
{
    if (size < SIGNATURE_SIZE || memcmp(packet, "\5vorbis", SIGNATURE_SIZE) != 0) {
        return VORBIS_DAMAGED;
    }
    SetupReader reader = {packet, (size_t)8 * SIGNATURE_SIZE, 8 * size, .setup = setup};
    setup->memory = FIXED_BYTES + (size_t)BLOCK_FRAME_BYTES * setup->block_sizes[1];
    reader.book_count = read_bits(&reader, 8) + 1;
    for (int i = 0; i < reader.book_count && !reader.failed; i++) {
        read_book(&reader, &reader.books[i]);
    }
    size_t time_transforms = read_bits(&reader, 6) + 1;
    reader.bit += 16 * time_transforms;
    read_list(&reader, read_floor);
    read_list(&reader, read_residue);
    read_list(&reader, read_mapping);
    read_modes(&reader);
    setup->memory += reader.passing_memory;
    return reader.failed || setup->memory > MAX_MEMORY ? UNUSUAL : NULL;
}

const char *vorbis_read_identity(VorbisSetup *setup, const uint8_t *packet, size_t size)
{
    if (size != VORBIS_IDENTITY_SIZE || memcmp(packet, "\1vorbis", SIGNATURE_SIZE) != 0) {
        return "expected Vorbis in this Ogg file, and not Opus, FLAC or video";
    }
    int64_t rate = (int64_t)bytes_get(packet + 12, 4);
    int short_bits = packet[28] & 15;
    int long_bits = packet[28] >> 4;
    const char *problem = recording_check_form(packet[11], rate);
    if (problem || short_bits < 6 || short_bits > long_bits || long_bits > 13) {
        return problem ? problem : VORBIS_DAMAGED;
    }
    *setup = (VorbisSetup){packet[11], (int)rate, {1 << short_bits, 1 << long_bits}};
    return NULL;
}
