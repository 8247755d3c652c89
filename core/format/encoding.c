/* Recognising and converting text encodings. */
#include "format/encoding.h"

#include <string.h>

#include "base/memory.h"
#include "base/text.h"

#define BYTE_ORDER_MARK 0xfeffU
#define REPLACEMENT_CHARACTER 0xfffdU
#define DOS_END_OF_FILE 0x1a

typedef struct Source {
    const uint8_t *at, *end;
    Encoding encoding;
} Source;

/* Sets *valid to false on a malformed sequence. */
static uint32_t next_utf8(Source *source, bool *valid)
{
    if (*source->at < 0x80) {
        return *source->at++;
    }
    char window[5] = {0};
    size_t left = (size_t)(source->end - source->at);
    memcpy(window, source->at, left < 4 ? left : 4);
    const char *after = window;
    uint32_t code = text_next(&after);
    source->at += after - window;
    *valid &= after - window > 1;
    return code;
}

static uint32_t next_unit(Source *source)
{
    if (source->end - source->at < 2) {
        source->at = source->end;
        return 0;
    }
    uint32_t first = *source->at++;
    uint32_t second = *source->at++;
    return source->encoding == UTF_16_BIG ? first << 8 | second : second << 8 | first;
}

static uint32_t next_utf16(Source *source)
{
    uint32_t high = next_unit(source);
    if (high < 0xd800 || high >= 0xe000) {
        return high;
    }
    Source ahead = *source;
    uint32_t low = next_unit(&ahead);
    if (high >= 0xdc00 || low < 0xdc00 || low >= 0xe000) {
        return REPLACEMENT_CHARACTER;
    }
    *source = ahead;
    return 0x10000 + ((high - 0xd800) << 10) + (low - 0xdc00);
}

static uint32_t next_windows_1252(Source *source)
{
    /* The only bytes that differ from Latin-1. */
    static const uint16_t from_0x80[32] = {
        0x20ac, 0xfffd, 0x201a, 0x0192, 0x201e, 0x2026, 0x2020, 0x2021, 0x02c6, 0x2030, 0x0160,
        0x2039, 0x0152, 0xfffd, 0x017d, 0xfffd, 0xfffd, 0x2018, 0x2019, 0x201c, 0x201d, 0x2022,
        0x2013, 0x2014, 0x02dc, 0x2122, 0x0161, 0x203a, 0x0153, 0xfffd, 0x017e, 0x0178,
    };
    uint32_t byte = *source->at++;
    return byte >= 0x80 && byte < 0xa0 ? from_0x80[byte - 0x80] : byte;
}

static uint32_t next_character(Source *source)
{
    bool valid = true;
    switch (source->encoding) {
    case UTF_8:
        return next_utf8(source, &valid);
    case WINDOWS_1252:
        return next_windows_1252(source);
    default:
        return next_utf16(source);
    }
}

/* JSON starts with an ASCII character, so UTF-16 without a byte-order mark has a zero in its first
   two bytes. */
Encoding encoding_of_start(const uint8_t *bytes, size_t size)
{
    if (size >= 2 && ((bytes[0] == 0xff && bytes[1] == 0xfe) || (bytes[0] && !bytes[1]))) {
        return UTF_16_LITTLE;
    }
    if (size >= 2 && ((bytes[0] == 0xfe && bytes[1] == 0xff) || (!bytes[0] && bytes[1]))) {
        return UTF_16_BIG;
    }
    return UTF_8;
}

/* The printable ASCII characters that come next, which every 8-bit encoding leaves as they are.
   Embedded media make megabytes of them. */
static size_t plain_length(const Source *source)
{
    const uint8_t *at = source->at;
    if (source->encoding == UTF_16_LITTLE || source->encoding == UTF_16_BIG) {
        return 0;
    }
    while (at < source->end && *at >= ' ' && *at < 0x80) {
        at++;
    }
    return (size_t)(at - source->at);
}

static Encoding recognise(const uint8_t *bytes, size_t size)
{
    if (encoding_of_start(bytes, size) != UTF_8) {
        return encoding_of_start(bytes, size);
    }
    bool valid = true;
    for (Source source = {bytes, bytes + size, UTF_8}; valid && source.at < source.end;) {
        next_utf8(&source, &valid);
        source.at += plain_length(&source);
    }
    bool marked = size >= 3 && memcmp(bytes, "\xef\xbb\xbf", 3) == 0;
    return valid || marked ? UTF_8 : WINDOWS_1252;
}

/* Stops before the character that would be written at offset `stop`, and returns the length. With a
 * NULL out it only measures. */
static size_t convert(Source *source, char *out, size_t stop)
{
    size_t length = 0;
    size_t without_padding = 0;
    uint32_t previous = 0;
    while (source->at < source->end) {
        const uint8_t *character = source->at;
        size_t plain = length < stop ? plain_length(source) : 0;
        if (plain > 0) {
            plain = plain < stop - length ? plain : stop - length;
            if (out) {
                memcpy(out + length, character, plain);
            }
            source->at += plain;
            without_padding = length += plain;
            previous = ' ';
            continue;
        }
        uint32_t code = next_character(source);
        bool skipped =
            (code == '\n' && previous == '\r') || (code == BYTE_ORDER_MARK && length == 0);
        previous = code;
        if (skipped) {
            continue;
        }
        if (length >= stop) {
            source->at = character;
            break;
        }
        char unused[4];
        uint32_t written = code == '\r' ? '\n' : code == 0 ? 1 : code;
        length += (size_t)text_put(out ? out + length : unused, written);
        if (code != 0 && code != DOS_END_OF_FILE) {
            without_padding = length;
        }
    }
    return out ? without_padding : length;
}

char *encoding_to_utf8(const void *bytes, size_t size, size_t *length)
{
    const uint8_t *start = size > 0 ? bytes : (const void *)"";
    Source source = {start, start + size, recognise(start, size)};
    char *text = memory_alloc(convert(&source, NULL, SIZE_MAX) + 4);
    if (text) {
        source.at = start;
        *length = convert(&source, text, SIZE_MAX);
        text[*length] = '\0';
    }
    return text;
}

size_t encoding_file_offset(const void *bytes, size_t size, size_t offset)
{
    const uint8_t *start = bytes;
    Source source = {start, start + size, recognise(start, size)};
    convert(&source, NULL, offset);
    return (size_t)(source.at - start);
}
