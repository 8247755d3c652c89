/* Pictures embedded in a table as base64 PNG. */
#include <stb_image.h>
#include <string.h>

#include "base/memory.h"
#include "format/reader.h"
#include "load/art/records.h"

#define MAX_IMAGE_SIDE 2048
#define CHANNELS 4

const NameSpace art_image_names = {"image", true};

typedef struct Decoder {
    uint8_t *bytes;
    int count;
    uint32_t bits;
    int bit_count;
    uint8_t ranks[256]; /* each digit's value plus 1, and 0 for other characters */
} Decoder;

static bool decode(Reader *reader, Decoder *decoder, const Node *piece)
{
    const uint8_t *ranks = decoder->ranks;
    for (const char *c = piece->text; *c; c++) {
        if (ranks[(uint8_t)*c]) {
            decoder->bits = decoder->bits << 6 | (ranks[(uint8_t)*c] - 1U);
            decoder->bit_count += 6;
        } else if (!strchr("= \t\r\n", *c)) {
            return reader_error(reader, piece->place, "expected base64, which character %d is not",
                                (int)(c - piece->text) + 1);
        }
        if (decoder->bit_count >= 8) {
            decoder->bit_count -= 8;
            decoder->bytes[decoder->count++] = (uint8_t)(decoder->bits >> decoder->bit_count);
        }
    }
    return true;
}

/* The caller frees the decoder's bytes, even after an error. */
static bool read_base64(Reader *reader, const Node *node, Decoder *decoder)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    bool listed = node->type == NODE_LIST;
    const Node *first = listed ? node->first : node;
    size_t length = 1;
    for (const Node *piece = first; piece; piece = listed ? piece->next : NULL) {
        if (piece->type != NODE_TEXT) {
            return reader_error(reader, piece->place, "expected base64 text");
        }
        length += strlen(piece->text);
    }
    *decoder = (Decoder){memory_alloc(length / 4 * 3 + 3)};
    for (int i = 0; digits[i]; i++) {
        decoder->ranks[(uint8_t)digits[i]] = (uint8_t)(i + 1);
    }
    bool good = decoder->bytes || reader_error(reader, node->place, "there is not enough memory");
    for (const Node *piece = first; good && piece; piece = listed ? piece->next : NULL) {
        good = decode(reader, decoder, piece);
    }
    return good;
}

static bool decode_png(Reader *reader, const Node *node, Decoder png, Canvas *out)
{
    int width = 0;
    int height = 0;
    if (!stbi_info_from_memory(png.bytes, png.count, &width, &height, NULL)) {
        return reader_error(reader, node->place, "expected a PNG file, in base64");
    }
    if (width > MAX_IMAGE_SIDE || height > MAX_IMAGE_SIDE || width * height > MAX_IMAGE_PIXELS) {
        return reader_error(reader, node->place,
                            "expected at most %d pixels, and %d on a side, not %d by %d",
                            MAX_IMAGE_PIXELS, MAX_IMAGE_SIDE, width, height);
    }
    Pixel *pixels = reader_take(reader, (size_t)width * height, sizeof(Pixel));
    if (!pixels) {
        return false;
    }
    uint8_t *rgba = stbi_load_from_memory(png.bytes, png.count, &width, &height, NULL, CHANNELS);
    if (!rgba) {
        return reader_error(reader, node->place,
                            "expected a whole PNG file, but this one is damaged");
    }
    for (int i = 0; i < width * height; i++) {
        const uint8_t *p = rgba + i * CHANNELS;
        pixels[i] = pixel_of(colour_of(p[0], p[1], p[2], p[3]));
    }
    stbi_image_free(rgba);
    *out = (Canvas){pixels, {0, 0, width, height}, width};
    return true;
}

static bool read_png(Reader *reader, const Node *node, void *out)
{
    ArtImage *image = out;
    Decoder png = {0};
    bool read = read_base64(reader, node, &png) && decode_png(reader, node, png, &image->picture);
    image->file_size = png.count;
    memory_free(png.bytes);
    return read;
}

static const CustomType png_type = {
    "base64 text, or a list of pieces of it",
    "{\"type\": [\"string\", \"array\"], \"items\": {\"type\": \"string\"}}", sizeof(ArtImage),
    read_png, .is_media = true};

const Record art_image_record = {
    "embedded_image", "A picture held in the table file, as `outlane embed` writes it.",
    sizeof(ArtImage),
    (const Field[]){{"png", FIELD_CUSTOM, 0, "A PNG file of at most 2,048 pixels a side.",
                     .required = true, .custom = &png_type},
                    {0}},
    .shorthand = "png"};
